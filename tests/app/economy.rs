//! Random runs of commands, held against a ledger that is kept from the game's words and the rules' prices.

use std::collections::BTreeSet;

use chrono::{NaiveDate, TimeDelta};
use lastlawn::content::Dice;

use crate::driver::{Game, World};

const MOST: i64 = 2_000_000_000;
const DAILY_OFFER: &str = "shop buy -i daily -n 1";

/// Commands that pay or spend, each after a way to its menu. A word in braces is drawn at random.
const MOVES: [&str; 16] = [
    "menu cheat add {count} coin",
    "menu cheat add {count} gem",
    "menu greenhouse; enter shop; shop buy -i {item} -n {count}",
    "menu greenhouse; enter shop; shop buy -i chosen-seeds -n {count} -t {plant}",
    "menu greenhouse; enter shop; shop buy -i daily -n 1",
    "menu greenhouse; plant pot at {pot}; grow {pot}; collect {pot}",
    "menu greenhouse; collect {pot}; collect {pot}",
    "menu collection purchase-plant -p {plant}",
    "menu collection upgrade-plant -p {plant}",
    "menu greenhouse; menu exit; menu enter chapter -c allotments -l 1; add plant -t Ribwort; start game",
    "resume level",
    "retry level; add plant -t Ribwort; start game",
    "cheat remove-cooldown; plant plant -t Ribwort -l {pot}; plant plant -t Ribwort -l {pot}",
    "advance time -t {count} ticks; release the nuke",
    "menu exit",
    "give up",
];
const WORDS: [(&str, &[&str]); 4] = [
    ("{count}", &["1", "1", "2", "3", "400", "10000", "1000000000", "0", "-1", "100000000000000000000"]),
    ("{item}", &["pot", "plant-food", "random-seeds", "coins", "daily"]),
    ("{plant}", &["Bittercress", "Daisy", "Thistle", "Willow"]),
    ("{pot}", &["1,1", "2,1", "1,2"]),
];

#[derive(Default)]
struct Ledger {
    coins: i64,
    gems: i64,
    /// Each reward that comes once, with its day if it comes once a day.
    paid: BTreeSet<(String, Option<NaiveDate>)>,
}

impl Ledger {
    /// Books every "N coins" and "N gems" in a text.
    fn book(&mut self, text: &str, sign: i64) {
        let words: Vec<&str> = text.split([' ', ',', '.']).collect();
        for pair in words.windows(2) {
            let balance = match pair[1] {
                "coin" | "coins" => &mut self.coins,
                "gem" | "gems" => &mut self.gems,
                _ => continue,
            };
            *balance = (*balance + sign * pair[0].parse::<i64>().unwrap()).min(MOST);
        }
    }

    fn once(&mut self, reward: &str, day: Option<NaiveDate>) {
        assert!(self.paid.insert((reward.into(), day)), "paid twice: {reward}");
    }

    fn charge(&mut self, line: &str) {
        let Some(order) = line.strip_prefix("shop buy -i ") else { return };
        let words: Vec<&str> = order.split(' ').collect();
        let price = match words[0] {
            "pot" => "2000 coins",
            "plant-food" => "3 gems",
            "random-seeds" => "1000 coins",
            "daily" => "1600 coins",
            _ => "5 gems",
        };
        self.book(price, -words[2].parse::<i64>().unwrap());
    }

    fn read(&mut self, line: &str, today: NaiveDate) {
        let after = |start: &str| line.strip_prefix(start);
        if let Some((quest, reward)) = after("Quest done: ").and_then(|rest| rest.split_once(". You get ")) {
            let lasts = ["losing at most", "The Allotments", "within 30 s", "Finish a", "with geese"];
            self.once(quest, Some(today).filter(|_| !lasts.iter().any(|words| quest.contains(words))));
            self.book(reward, 1);
        } else if let Some(gain) =
            ["Added ", "Bought ", "Harvested ", "Rewards: "].into_iter().find_map(after)
        {
            if line.starts_with("Rewards: 500 coins") {
                self.once("the first win", None);
            }
            self.book(gain, 1);
        } else if let Some((drop, _)) = after("A zombie dropeed a ").and_then(|rest| rest.split_once(';')) {
            self.book(&drop.replace("coin", "50 coins").replace("diamond", "1 gem"), 1);
        } else if line.starts_with("You bought ") {
            self.once(line, None);
            self.book("2000 coins", -1);
        } else if let Some((_, level)) = line.split_once(" is now level ") {
            self.once(line, None);
            self.book(
                ["500 coins", "1500 coins", "4000 coins"][level[..1].parse::<usize>().unwrap() - 2],
                -1,
            );
        } else if let Some((_, price)) = line.split_once(" is ready, for ") {
            self.book(price, -1);
        }
    }

    fn follow(&mut self, game: &mut Game, line: &str, today: NaiveDate) {
        let said = game.type_in(line);
        if !said.iter().any(|line| line.starts_with("Error: ")) {
            self.charge(line);
            if line == DAILY_OFFER {
                self.once(line, Some(today));
            }
        }
        said.iter().for_each(|line| self.read(line, today));
        let (coins, gems) = game.wallet();
        assert_eq!((coins.into(), gems.into()), (self.coins, self.gems), "{line}: {said:#?}");
    }
}

#[test]
fn no_run_of_commands_overdraws_overflows_or_pays_twice() {
    let mut rewards = 0;
    for seed in 0..6 {
        let (mut world, mut dice, mut ledger) = (World::new(), Dice::new(seed, 0), Ledger::default());
        world.seed = seed;
        let (mut game, mut today) = (world.player("dale"), NaiveDate::MIN);
        for _ in 0..300 {
            if dice.percent(15) {
                world.wait(TimeDelta::hours(dice.pick(&[-30, -1, 1, 9, 30]).unwrap()));
            }
            today = today.max(game.app.now().date_naive());
            if dice.percent(4) {
                game.close();
                game = world.player("dale");
            }
            let wins = dice.percent(10);
            while wins && game.app.play().is_some() {
                ledger.follow(&mut game, "release the nuke", today);
                ledger.follow(&mut game, "advance time -t 50 ticks", today);
            }
            for line in dice.pick(&MOVES).unwrap().split("; ") {
                let fill = |line: String, (gap, words): &(&str, &[&str])| {
                    line.replace(gap, dice.pick(words).unwrap())
                };
                ledger.follow(&mut game, &WORDS.iter().fold(line.to_owned(), fill), today);
            }
        }
        rewards += ledger.paid.len();
    }
    assert!(rewards > 60, "the runs earned only {rewards} rewards");
}
