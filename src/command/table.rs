//! Every command: where it works, how it is spelled, what it does and what it becomes.

use std::sync::LazyLock;

use super::args::{Args, whole};
use super::entry::{Entry, entries};
use super::form::{Form, Hidden};
use super::types::*;
use super::{Menu, ParseError, Scope};
use crate::battle::{Cheat, MAX_SUN, Order, SunKind};
use crate::content::{GameId, LevelId, Named, Pack, PlaceId, Time};
use crate::matches::{HANDFUL, Planned, SPEEDS};
use crate::player::{QUESTIONS, Trays};
use crate::year::Seed;

pub const MAX_TICKS: u32 = 100_000;
const MAX_CHEAT_MONEY: u32 = 1_000_000_000;
const MAX_PURCHASE: u32 = 10_000;

pub(super) fn forms() -> impl DoubleEndedIterator<Item = &'static Form> {
    TABLE.iter().map(|entry| &entry.form)
}

pub(super) fn build(form: &Form, args: &Args) -> Result<Command, ParseError> {
    let entry = TABLE.iter().find(|entry| std::ptr::eq(&entry.form, form));
    entry.map_or(Err(ParseError::UnknownCommand { nearest: None }), |entry| (entry.build)(args))
}

static TABLE: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut table = entries! { |a|
        Scope::Anywhere {
            "menu enter <menu>", "Go to a menu; from the lawn, only to main" => enter(a)?;
            "menu show current", "Name the menu you are in" => General::ShowCurrent;
            "menu exit", "Go back; on the lawn, suspend the level" => General::Exit;
            "help [command]", "List this menu's commands, or explain one"
                => General::Help(a.has("").then(|| a.text("")));
            "quit", "Save and leave the game" => General::Quit;
        }
        Scope::REGISTER {
            "register -u <username> -p <password> <password_confirm> -n <nickname> -e <email> -g <gender>",
            "Start a new account", passwords = Hidden::Passwords("-p", 2) => Account::Register(Registration {
                username: a.text("-u"),
                password: passwords(0),
                confirm: passwords(1),
                nickname: a.text("-n"),
                email: a.text("-e"),
                gender: a.text("-g"),
            });
            "pick question -q <number> -a <answer> -c <answer_confirm>",
            "Choose a security question, and finish the account",
            answer = Hidden::Answer("-a"), confirm = Hidden::Answer("-c") => Account::PickQuestion {
                number: a.number("-q", "the question's number", 1..=QUESTIONS.len() as u8)?.into(),
                answer: answer(0),
                confirm: confirm(0),
            };
        }
        Scope::ENTRANCE {
            "guest", "Play at once from the start, with no account and no save" => Account::Guest;
            "continue", "Play as a guest who is saved, from where you left off" => Account::Continue;
            "delete guest", "Delete the saved guest's progress" => Account::ForgetGuest;
            "play here", "Take over a game that is open somewhere else, when that is offered" => Account::TakeOver;
        }
        Scope::LOGIN {
            "login -u <username> -p <password> [-stay-logged-in]", "Log in",
            password = Hidden::Passwords("-p", 1) => Account::Login {
                username: a.text("-u"),
                password: password(0),
                stay: a.has("-stay-logged-in"),
            };
            "forget password -u <username> -e <email>", "Ask for your security question"
                => Account::ForgetPassword { username: a.text("-u"), email: a.text("-e") };
            "answer -a <answer>", "Answer it; the next line is your new password",
            answer = Hidden::Answer("-a") => Account::Answer(answer(0));
        }
        Scope::MAIN {
            "menu logout", "Log out" => Account::Logout;
        }
        Scope::SEEDS {
            "show all plants", "List every plant in the game" => Seeds::ShowAll;
            "show available plants", "List the plants you can take into this level" => Seeds::ShowAvailable;
            "add plant -t <plant>", "Take a packet" => Seeds::Add(a.seed("-t")?);
            "remove plant -t <plant>", "Put a packet back" => Seeds::Remove(a.seed("-t")?);
            "boost plant -t <plant>", "Pay gems to have it fed whenever it is planted"
                => Seeds::Boost(a.seed("-t")?);
            "keep choice -n <title> [-s <slot>]", "Keep the chosen plants under a name, in slot 1 or 2" => Kept::Keep {
                name: a.text("-n"),
                slot: a.optional("-s", |a, flag| a.number(flag, "the slot", 1..=Trays::COUNT))?,
            };
            "use choice -n <title>", "Take a kept choice, by its name or its slot" => Kept::Use(a.text("-n"));
            "show choices", "List the kept choices" => Kept::Show;
            "start game", "Go to the lawn" => Seeds::Start;
        }
        Scope::SIGHT {
            "show map", "Draw the lawn" => Lawn::ShowMap;
            "show sun amount", "Say how much sun you have" => Lawn::ShowSun;
            "show tile status -l (<x>, <y>)", "Describe a tile and all that is on it"
                => Lawn::ShowTile(a.tile("-l")?);
            "zombies info", "Describe every zombie on the lawn" => Lawn::ShowMachines;
        }
        Scope::LAWN {
            "advance time -t <count> ticks", "Let time pass, ten ticks to a second"
                => Lawn::Advance(a.number("-t", "the count of ticks", 1..=MAX_TICKS)?);
            "plant plant -t <plant> -l (<x>, <y>)", "Plant in column x of row y"
                => Order::Plant { plant: a.seed("-t")?, at: a.tile("-l")? };
            "pluck plant -l (<x>, <y>)", "Dig a plant up" => Order::Pluck(a.tile("-l")?);
            "feed plant -l (<x>, <y>)", "Give a plant one plant food" => Order::Feed(a.tile("-l")?);
            "collect sun [-l (<x>, <y>)]", "Collect a tile's sun, or all but falling radioactive sun"
                => a.optional("-l", Args::tile)?.map_or(Order::CollectAllSun, Order::CollectSun);
            "start zombie waves", "Call the next wave now; doing so early pays 25 sun" => Order::StartWaves;
            "give up", "End the level as lost" => Order::GiveUp;
            "restart level", "Throw this game away, and start the level again" => Lawn::Restart;
            "queue plant -t <plant> -l (<x>, <y>)", "Plan to plant there as soon as time moves"
                => Lawn::Plan(Planned::Plant(a.seed("-t")?, a.tile("-l")?));
            "queue zombie -t <zombie> -l (<x>, <y>)", "Night Shift: send a zombie as soon as time moves"
                => Lawn::Plan(Planned::Machine(a.name("-t")?, a.tile("-l")?));
            "unqueue -l (<x>, <y>)", "Take a tile out of the plan" => Lawn::Unplan(a.tile("-l")?);
            "show queue", "List what is planned" => Lawn::ShowPlan;
            "set speed -p <percent>", "Run the full screen's levels at the nearest of 50, 100, 150, 200 and 300"
                => Lawn::Speed(a.number("-p", "the speed, in percent,", SPEEDS[0]..=SPEEDS[SPEEDS.len() - 1])?);
            "show plants status", "List your packets, their costs and their recharges" => Lawn::ShowPlants;
            "pass sun [-n <amount>]", "Co-op: give your partner sun; by default 50" => Order::PassSun(
                a.optional("-n", |a, flag| a.number(flag, "the amount", 1..=MAX_SUN))?.unwrap_or(HANDFUL));
            "mark tile -l (<x>, <y>)", "Co-op: point a tile out to your partner" => Coop::Mark(a.tile("-l")?);
            "say -m <phrase>", "Co-op: send help, sun, mine, ready, thanks or sorry" => Coop::Say(a.name("-m")?);
            "ask pause", "Co-op: ask for a pause, which comes once you both have" => Coop::Pause(true);
            "end pause", "Co-op: go on" => Coop::Pause(false);
            "show partner", "Co-op: show your partner's sun and packets" => Coop::Show;
            "open parcel -l (<x>, <y>)", "Lost Property: open a parcel" => Order::OpenParcel(a.tile("-l")?);
            "collect seed -l (<x>, <y>)", "Lost Property: pick up a packet" => Order::CollectSeed(a.tile("-l")?);
            "place zombie -t <zombie> -l (<x>, <y>)", "Night Shift and versus: send a zombie"
                => Order::PlaceMachine { machine: a.name("-t")?, at: a.tile("-l")? };
            "swap -l (<x>, <y>) (<x>, <y>)", "Crop Rotation: swap two neighbours"
                => a.places("-l").map(|[one, other]| Order::Swap(one, other))?;
            "upgrade -t <plant>", "Crop Rotation: upgrade every plant of a type" => Order::Upgrade(a.name("-t")?);
            "cheat add -n <count> suns", "Get sun"
                => Order::Cheat(Cheat::AddSun(a.number("-n", "the amount of sun", 1..=MAX_SUN)?));
            "cheat remove-cooldown", "End recharging for the rest of the level"
                => Order::Cheat(Cheat::RemoveCooldown);
            "cheat add-plant-food", "Get a plant food" => Order::Cheat(Cheat::AddCompost);
            "cheat drop-sun [-t <sun>] -l (<x>, <y>)", "Drop a normal, special or radioactive sun"
                => Order::Cheat(Cheat::DropSun {
                    kind: a.optional("-t", Args::name)?.unwrap_or(SunKind::Normal),
                    at: a.tile("-l")?,
                });
            "cheat spawn-zombie -t <zombie> -l (<x>, <y>)", "Put a zombie on the lawn; x may be a fraction" => {
                let (machine, (x, row)) = (a.name("-t")?, a.point("-l")?);
                Order::Cheat(Cheat::SpawnMachine { machine, x, row })
            };
            "cheat pave -l (<x>, <y>)", "Pave a tile" => Order::Cheat(Cheat::Pave(a.tile("-l")?));
            "release the nuke", "Cheat: kill every zombie on the lawn" => Order::Cheat(Cheat::Nuke);
        }
        Scope::GREENHOUSE {
            "show greenhouse", "Show every pot" => Greenhouse::Show;
            "plant pot at (<x>, <y>)", "Sow an empty pot" => Greenhouse::Plant(a.tile("")?);
            "collect (<x>, <y>)", "Harvest a pot that is ready" => Greenhouse::Collect(a.tile("")?);
            "grow (<x>, <y>)", "Finish a pot now, for a gem per hour left" => Greenhouse::Grow(a.tile("")?);
            "enter shop", "Go to the shop" => Greenhouse::EnterShop;
        }
        Scope::SHOP {
            "shop list", "List what is for sale" => Shop::List;
            "shop daily", "Show today's offer" => Shop::Daily;
            "shop buy -i <item_id> -n <count> [-t <plant>]", "Buy; -t names the plant of chosen-seeds"
                => Shop::Buy {
                    item: a.text("-i"),
                    count: a.number("-n", "the count", 1..=MAX_PURCHASE)?,
                    plant: a.optional("-t", Args::name)?,
                };
        }
        Scope::TRAVEL_LOG {
            "travel log page <page>", "Show a page of quests, or all of one priority" => Command::TravelLog(a.text(""));
            "play minigame -n <minigame> [-l <level>]", "Play a mini-game"
                => side_game(a)?;
            "play challenge -l <level>", "Play a challenge"
                => Lobby::Level(level(a, "-l", LevelId::challenges())?);
        }
        Scope::LEADERBOARD {
            "show leaderboard", "List every player" => Leaderboard::Show;
            "sort -c <column> [asc/desc]", "Sort by a column" => sort(a)?;
        }
        Scope::VIEWER {
            "step [-t <time>]", "Go on by ten seconds, or some other time, and tell what happens"
                => Viewer::Step(a.optional("-t", Args::time)?.unwrap_or(Time::secs(10)));
            "seek -t <time>", "Go to a time, such as 1:30" => Viewer::Seek(a.time("-t")?);
            "next mark", "Go on to the next wave or loss, and tell what happens" => Viewer::NextMark;
            "previous mark", "Go back to the last wave or loss" => Viewer::LastMark;
            "show timeline", "List the waves and the losses" => Viewer::ShowTimeline;
            "check replay", "Play its orders again, to see that they give this game" => Viewer::Check;
        }
        Scope::YEAR {
            "start year [-s <seed>]", "Begin a run; the seed is any word or number"
                => Year::Start(a.optional("-s", |a, flag| Ok(Seed::parse(&a.text(flag))?))?);
            "start weekly year", "Begin a run with the seed that everyone has this week" => Year::StartWeekly;
            "start month", "Go to the lawn, for a new month or the one that you left" => Year::StartMonth;
            "take offer -n <number>", "Take one of the offers"
                => Year::Take(Some(a.number("-n", "the offer's number", 1..=3u8)?.into()));
            "decline offers", "Take none of them" => Year::Take(None);
            "choose forecast -n <number>", "Choose the next month's weather"
                => Year::Choose(a.number("-n", "the forecast's number", 1..=2u8)?.into());
            "show year", "Say how the run stands, and what it is waiting for" => Year::Show;
            "abandon year", "End the run; the months survived still count" => Year::Abandon;
        }
        Scope::YEAR_OR_LAWN {
            "show tools", "List the tools that you hold, and what each does" => Year::ShowTools;
        }
        Scope::ARCADE {
            "play springtail [-daily]", "Play Springtail, or its daily course (full screen only)"
                => Arcade::Springtail { daily: a.has("-daily") };
            "play kick", "Play Goal Kick (full screen only)" => Arcade::Kick;
            "show scores", "Show your best results" => Arcade::ShowScores;
        }
        Scope::NETWORK {
            "who", "List who is online" => Network::Who;
            "watch -u <username>", "Watch a player's lawn" => Network::Watch(a.text("-u"));
            "send -u <username> -m <text>", "Send a message to a player's News"
                => Network::Send { to: a.text("-u"), text: a.text("-m") };
            "block -u <username>", "Refuse a player's messages and challenges" => Network::Block(a.text("-u"));
            "unblock -u <username>", "Take a block off" => Network::Unblock(a.text("-u"));
            "challenge -u <username> [-s plants/zombies]", "Offer a versus match; -s is your side"
                => Network::Challenge { username: a.text("-u"), side: a.optional("-s", Args::name)? };
            "challenge bot [-s plants/zombies]", "Play versus against the built-in player"
                => Network::ChallengeBot(a.optional("-s", Args::name)?);
            "coop [-u <username>] [-l <level_id>]", "Play a level with a friend, or else with the built-in player"
                => Network::Coop { partner: a.has("-u").then(|| a.text("-u")), level: a.optional("-l", Args::name)? };
            "accept", "Accept a challenge" => Network::Accept;
            "decline", "Decline a challenge" => Network::Decline;
        }
        Scope::LoggedIn {
            "menu enter chapter -c <chapter> [-l <level>]", "Play a level; by default the first not yet won"
                => place(a, "-c")?;
            "show places", "List the places, with their leaves and locks" => Lobby::ShowPlaces;
            "show levels -c <chapter>", "List a place's levels, with their leaves and locks"
                => Lobby::ShowLevels(a.name("-c")?);
            "menu enter sandbox [-c <chapter>]", "Try any plant on a lawn with no waves"
                => Lobby::Sandbox(a.optional("-c", Args::name)?);
            "resume level [-l <level_id>] [-coop]", "Go on with a suspended level; by default the latest"
                => Lobby::Resume { level: a.optional("-l", Args::name)?, is_coop: a.has("-coop") };
            "show result", "Review the level just finished, plant by plant"
                => Lobby::ShowResult;
            "retry level", "Play the level just finished again" => Lobby::Retry;
            "next level", "Play the level after the one just won" => Lobby::Next;
            "show replays", "List your replays, newest first" => Replays::Show;
            "watch replay [-n <number>]", "Watch a replay; by default the newest" => Replays::Watch(replay(a)?);
            "watch best -u <username>", "Watch the game behind a score on the leaderboard"
                => Replays::Best(a.text("-u"));
            "star replay [-n <number>]", "Keep a replay for good" => Replays::Star(replay(a)?, true);
            "unstar replay [-n <number>]", "Take a replay's star off" => Replays::Star(replay(a)?, false);
            "take over [-last]", "Play on, unranked, from here in a replay; or from before your last game's end"
                => Replays::TakeOver { is_last: a.has("-last") };
            "menu greenhouse", "Go to the greenhouse" => Command::Shortcut(Menu::Greenhouse);
            "menu travel-log", "Go to the travel log" => Command::Shortcut(Menu::TravelLog);
            "menu leaderboard", "Go to the leaderboard" => Command::Shortcut(Menu::Leaderboard);
            "menu coin-wallet", "Say how many coins you have" => Wallet::Show(Currency::Coin);
            "menu gem-wallet", "Say how many gems you have" => Wallet::Show(Currency::Diamond);
            "menu cheat add <n> <coin/diamond>", "Get coins or gems" => add_money(a)?;
            "menu cheat unlock-all", "Open every level, plant and zombie" => Wallet::CheatUnlockAll;
            "menu settings change-difficulty -l <level>", "Set the difficulty, from 1 to 5"
                => Settings::Difficulty(a.number("-l", "the difficulty", 1..=5)?);
            "menu settings show", "List the settings" => Settings::Show;
            "menu settings set -s <name> -v <value>", "Change a setting"
                => Settings::Set { name: a.text("-s"), value: a.text("-v") };
            "menu news show-unread", "Show unread news, and mark it read" => News::ShowUnread;
            "menu news show-all", "Show all news" => News::ShowAll;
            "menu profile change-username -u <username>", "Change your username"
                => Profile::Username(a.text("-u"));
            "menu profile change-nickname -u <nickname>", "Change your nickname"
                => Profile::Nickname(a.text("-u"));
            "menu profile change-email -e <email>", "Change your email" => Profile::Email(a.text("-e"));
            "menu profile change-password -p <new> -o <old>", "Change your password",
            new = Hidden::Passwords("-p", 1), old = Hidden::Passwords("-o", 1)
                => Profile::Password { new: new(0), old: old(0) };
            "menu profile change-avatar -p <plant>", "Choose a plant you own as your picture"
                => Profile::Avatar(a.name("-p")?);
            "menu profile show-info", "Show your profile" => Profile::Show;
            "menu collection show-plants", "List the plants you own" => Collection::ShowPlants;
            "menu collection show-all-plants", "List every plant" => Collection::ShowAllPlants;
            "menu collection show-zombies", "List the zombies you have met" => Collection::ShowMachines;
            "menu collection show-all-zombies", "List every zombie" => Collection::ShowAllMachines;
            "menu collection show-plant -p <plant>", "Describe a plant" => Collection::ShowPlant(a.name("-p")?);
            "menu collection show-zombie -z <zombie>", "Describe a zombie"
                => Collection::ShowMachine(a.name("-z")?);
            "menu collection upgrade-plant -p <plant>", "Raise a plant's level, for coins and packets"
                => Collection::Upgrade(a.name("-p")?);
            "menu collection purchase-plant -p <plant>", "Buy a plant" => Collection::Purchase(a.name("-p")?);
            "menu collection favourite -p <plant>", "Mark a plant as a favourite, or unmark it"
                => Collection::Favourite(a.name("-p")?);
            "order plants -b <order>", "Sort seeds by family, cost, recharge, level or name"
                => Collection::Sort(a.name("-b")?);
        }
    };
    table.extend(super::editing::editing_entries());
    table
});

/// A place's name, or the id of one of its levels, works as the name of a menu.
fn enter(args: &Args) -> Result<Command, ParseError> {
    match (args.name::<PlaceId>(""), args.name("")) {
        (Ok(_), _) | (_, Ok(LevelId::Story(..))) => Ok(place(args, "")?.into()),
        _ => Ok(General::Enter(args.name("")?).into()),
    }
}

fn place(args: &Args, flag: &str) -> Result<Lobby, ParseError> {
    let (place, named): (PlaceId, _) = match args.name(flag) {
        Ok(id @ LevelId::Story(place, _)) => (place, Some(id)),
        _ => (args.name(flag)?, None),
    };
    let former = Pack::current().former();
    if former.successor::<PlaceId>(&args.text(flag)).is_some() {
        let last = former.levels_of(place).count() as u8;
        return Ok(Lobby::Former(
            place,
            args.optional("-l", |args, flag| args.number(flag, "the level", 1..=last))?,
        ));
    }
    let numbered = args.optional("-l", |args, flag| level(args, flag, place.levels()))?;
    Ok(numbered.or(named).map_or(Lobby::Place(place), Lobby::Level))
}

/// Takes a game and a number, or a level's own id.
fn side_game(args: &Args) -> Result<Lobby, ParseError> {
    let (game, named): (GameId, _) = match args.name("-n") {
        Ok(id @ LevelId::Minigame(game, _)) => (game, Some(id)),
        _ => (args.name("-n")?, None),
    };
    let numbered = args.optional("-l", |args, flag| level(args, flag, game.levels()))?;
    Ok(numbered.or(named).map_or(Lobby::Game(game), Lobby::Level))
}

/// Takes a number in a series, or the id of one of its levels.
fn level(args: &Args, flag: &str, series: impl Iterator<Item = LevelId>) -> Result<LevelId, ParseError> {
    let series: Vec<LevelId> = series.collect();
    if let Some(named) = args.name(flag).ok().filter(|id| series.contains(id)) {
        return Ok(named);
    }
    let last = series.last().and_then(|last| last.number()).unwrap_or(1);
    let number = args.number(flag, "the level", 1..=last)?;
    series
        .into_iter()
        .find(|id| id.number() == Some(number))
        .ok_or_else(|| args.misuse("there is no such level"))
}

fn replay(args: &Args) -> Result<Option<usize>, ParseError> {
    args.optional("-n", |args, flag| args.number(flag, "the replay's number", 1..=u8::MAX).map(usize::from))
}

fn add_money(args: &Args) -> Result<Wallet, ParseError> {
    let [amount, currency] = args.words("")[..] else {
        return Err(args.misuse("give an amount, then coin or diamond"));
    };
    Ok(Wallet::CheatAdd(whole(amount, "the amount", 1..=MAX_CHEAT_MONEY)?, Currency::parse(currency)?))
}

fn sort(args: &Args) -> Result<Leaderboard, ParseError> {
    let mut words = args.words("-c");
    let direction = words.last().filter(|_| words.len() > 1).and_then(|last| Direction::parse(last).ok());
    words.truncate(words.len() - usize::from(direction.is_some()));
    Ok(Leaderboard::Sort { column: words.join(" "), direction })
}
