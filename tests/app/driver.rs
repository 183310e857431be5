//! A save folder and a clock that the test sets, and games to type into.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use chrono::TimeDelta;
use lastlawn::app::{App, Options, Output, Pilot};
use lastlawn::bot::Skill;
use lastlawn::content::{LevelId, Named, Pack, PlantId};
use lastlawn::hub::{Hub, LocalHub};
use lastlawn::player::{Account, AccountId, Gender, Hash, Now, Player, Username};
use lastlawn::store::{Identity, Saves};
use tempfile::TempDir;

pub const PASSWORD: &str = "Mossy#123";
/// Made once, since each takes 80 ms: those of the password and of the answer.
static HASHES: LazyLock<[Hash; 2]> = LazyLock::new(|| [PASSWORD, "leek"].map(|it| Hash::of(it).unwrap()));

/// Each place that tests play in starts with the same plain level.
static PACK: LazyLock<bool> = LazyLock::new(|| {
    let level = |place| {
        let text = include_str!("levels/allotments-1.yaml").replace("allotments", place);
        (format!("levels/{place}-1.yaml"), text.into_bytes())
    };
    Pack::load_as(["allotments", "lido", "underpass"].map(level).into(), true).unwrap().install()
});

pub struct World {
    folder: TempDir,
    now: Arc<Mutex<Now>>,
    hub: Option<Arc<dyn Hub>>,
    /// In place of the folder.
    pub elsewhere: Option<Saves>,
    pub seed: u64,
}

impl World {
    /// At noon on 1 May 2030.
    pub fn new() -> Self {
        assert!(*PACK, "a test used the pack before it made its world");
        let now = Arc::new(Mutex::new("2030-05-01T12:00:00Z".parse().unwrap()));
        Self { folder: tempfile::tempdir().unwrap(), now, hub: None, elsewhere: None, seed: 7 }
    }

    pub fn hosted() -> Self {
        Self { hub: Some(Arc::new(LocalHub::default())), ..Self::new() }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), bytes).unwrap();
    }

    pub fn saves(&self) -> Saves {
        self.elsewhere.clone().unwrap_or_else(|| Saves::new(self.folder.path()))
    }

    /// The path of a player's account.
    pub fn save_of(&self, name: &str) -> String {
        let account = self.saves().peek(&Username::new(name).unwrap()).unwrap().account.unwrap();
        format!("accounts/{}.yaml", account.id.0)
    }

    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().unwrap();
        let mut names: Vec<String> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn set_clock(&self, time: &str) {
        *self.now.lock().unwrap() = time.parse().unwrap();
    }

    pub fn wait(&self, time: TimeDelta) {
        *self.now.lock().unwrap() += time;
    }

    pub fn options(&self) -> Options {
        let now = self.now.clone();
        let clock = Arc::new(move || *now.lock().unwrap());
        Options { seed: Some(self.seed), clock, hub: self.hub.clone(), ..Options::new(self.saves()) }
    }

    /// Starts the program.
    pub fn start(&self) -> Game {
        Game::new(self.options())
    }

    pub fn guest(&self) -> Game {
        self.start().after("guest")
    }

    /// Makes an account, whose nickname is "Nick" and its name, and changes it before it is first saved.
    pub fn add_player(&self, name: &str, change: impl FnOnce(&mut Player)) {
        let [password, answer] = HASHES.clone();
        let account = Account {
            id: AccountId(name.bytes().fold(0, |id, byte| id << 8 | u64::from(byte))),
            username: Username::new(name).unwrap(),
            nickname: format!("Nick {name}"),
            email: format!("{name}@example.com"),
            gender: Gender::Male,
            password,
            question: 0,
            answer,
        };
        let mut player = Player::default().with_account(account.clone());
        change(&mut player);
        self.saves().create(&account.username, &player).unwrap();
        self.saves().remember(&Identity::Key(name.into()), Some(&account)).unwrap();
    }

    pub fn ensure_player(&self, name: &str) {
        if !self.saves().has_player(&Username::new(name).unwrap()) {
            self.add_player(name, |_| ());
        }
    }

    /// Starts the program for a player who stays logged in, and whose account is made if need be.
    pub fn player(&self, name: &str) -> Game {
        self.ensure_player(name);
        Game::new(Options { identity: Identity::Key(name.into()), ..self.options() })
    }
}

pub struct Game {
    pub app: App,
    /// All that it has said.
    pub log: Vec<String>,
}

impl Game {
    pub fn new(options: Options) -> Self {
        let mut game = Self { app: App::new(options), log: Vec::new() };
        game.hear();
        game
    }

    /// What the game has to say with nothing typed.
    pub fn hear(&mut self) -> Vec<String> {
        self.app.settle();
        self.app.poll();
        self.app.flush();
        let texts: Vec<String> = self.app.take_output().iter().filter_map(Output::text).collect();
        self.log.extend(texts.clone());
        texts
    }

    /// The reply to one line, whether or not it is refused.
    pub fn type_in(&mut self, line: &str) -> Vec<String> {
        self.app.run_line(line);
        self.hear()
    }

    /// The replies to commands that are parted by `; `, none of which may be refused.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> Vec<String> {
        let mut said = Vec::new();
        for line in script.split("; ") {
            said.extend(self.type_in(line));
            assert_eq!(said.iter().find(|text| text.starts_with("Error: ")), None, "{line}");
        }
        said
    }

    #[track_caller]
    pub fn after(mut self, script: &str) -> Self {
        self.run(script);
        self
    }

    #[track_caller]
    pub fn says(&mut self, script: &str, expected: &[&str]) {
        assert_eq!(self.run(script), expected, "{script}");
    }

    /// Checks that one of the lines of the reply is this one.
    #[track_caller]
    pub fn says_among(&mut self, script: &str, expected: &str) {
        let said = self.run(script);
        assert!(said.iter().any(|line| line == expected), "{script}: no {expected:?} in {said:#?}");
    }

    /// Checks that a line gets this error and no other reply, and changes nothing.
    #[track_caller]
    pub fn refuses(&mut self, line: &str, reason: &str) {
        self.hear();
        let before = self.state();
        assert_eq!(self.type_in(line), [format!("Error: {reason}")], "{line}");
        assert!(self.state() == before, "{line} changed something");
    }

    /// Checks that a line is refused because its game is open elsewhere, with the offer to take that over.
    #[track_caller]
    pub fn offers_take_over(&mut self, line: &str, whose: &str) {
        let offer = "\"play here\" takes the game over from there, in the same level.";
        assert_eq!(
            self.type_in(line),
            [&format!("Error: {whose} is already being played somewhere else."), offer]
        );
    }

    /// The menu, the player, the seed choice and the lawn.
    pub fn state(&self) -> String {
        let (app, view) = (&self.app, self.app.play().map(|play| play.view()));
        let lineup = app.lineup().map(|lineup| (&lineup.chosen, &lineup.boosts));
        format!("{} {lineup:?} {:?} {view:?}", app.menu(), app.player())
    }

    pub fn menu(&self) -> &'static str {
        self.app.menu().name()
    }

    pub fn player(&self) -> &Player {
        self.app.player().unwrap()
    }

    /// For what another server does in its own time.
    #[track_caller]
    pub fn wait_until(&mut self, mut is_so: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        self.hear();
        while !is_so(self) {
            assert!(Instant::now() < deadline, "{:#?}", &self.log[self.log.len().saturating_sub(12)..]);
            std::thread::sleep(Duration::from_millis(10));
            self.hear();
        }
    }

    pub fn sun(&self) -> i32 {
        self.app.play().map(|play| play.view().sun(play.side)).unwrap()
    }

    /// Of the level in play.
    pub fn seconds(&self) -> i32 {
        self.app.play().unwrap().view().now.whole_secs()
    }

    /// Coins and gems.
    pub fn wallet(&self) -> (u32, u32) {
        (self.player().wallet.coins(), self.player().wallet.gems())
    }

    pub fn packets(&self, plant: &str) -> u32 {
        self.player().plants.packets(PlantId::parse(plant).unwrap())
    }

    /// What follows `start` in each line so far that has it.
    pub fn heard(&self, start: &str) -> Vec<&str> {
        self.log.iter().filter_map(|line| line.strip_prefix(start)).collect()
    }

    /// A column of the leaderboard, from the top; the ranks are column 0.
    pub fn column(&mut self, index: usize) -> Vec<String> {
        let rows = self.run("show leaderboard");
        rows[1..].iter().map(|row| row.split_whitespace().nth(index).unwrap_or("").to_owned()).collect()
    }

    /// Takes these plants, parted by `, `, from the seed choice to the lawn.
    #[track_caller]
    pub fn start_with(&mut self, plants: &str) {
        for plant in plants.split(", ") {
            self.run(&format!("add plant -t {plant}"));
        }
        self.run("start game");
    }

    /// From the main menu or the map to the first level of a place.
    #[track_caller]
    pub fn enter(&mut self, place: &str, plants: &str) {
        if self.menu() == "main" {
            self.run("menu enter game");
        }
        self.run(&format!("menu enter chapter -c {place} -l 1"));
        self.start_with(plants);
    }

    /// Plants on each tile, with the sun and the recharge made good by cheats.
    #[track_caller]
    pub fn plant(&mut self, plant: &str, tiles: &[(i32, i32)]) {
        for (x, y) in tiles {
            self.run(&format!(
                "cheat add -n 500 suns; cheat remove-cooldown; plant plant -t {plant} -l {x},{y}"
            ));
        }
    }

    #[track_caller]
    pub fn spawn(&mut self, count: usize, x: f32, row: i32) {
        for _ in 0..count {
            self.run(&format!("cheat spawn-zombie -t Toaster -l {x},{row}"));
        }
    }

    #[track_caller]
    pub fn advance(&mut self, ticks: u32) -> Vec<String> {
        self.run(&format!("advance time -t {ticks} ticks"))
    }

    /// Kills each wave as it comes, before it can do anything.
    pub fn win(&mut self) {
        while let Some(play) = self.app.play() {
            let is_clear = !play.view().machines().any(|machine| machine.hostile);
            self.run(if is_clear { "advance time -t 1 ticks" } else { "release the nuke" });
        }
        assert!(self.app.finished().unwrap().is_won);
    }

    /// Has the built-in player pick a level and win it, with no cheat.
    pub fn win_fairly(&mut self, level: &str) {
        let mut pilot = Pilot::new(&mut self.app, Skill::Average);
        pilot.pick(LevelId::parse(level).unwrap());
        assert!(pilot.play());
        self.log.extend(pilot.transcript.lines().map(String::from));
    }

    pub fn close(mut self) {
        self.app.close();
        assert_eq!(self.hear().iter().find(|line| line.starts_with("Error: ")), None);
    }
}
