//! One player's game: a command goes in, and replies and events come out. It uses `arcade`, `battle`, `bot`, `command`,
//! `content`, `editor`, `hub`, `matches`, `player`, `replays`, `store` and `year`.
//!
//! The full screen, plain mode, SSH, the built-in player and the tests all drive this.

mod account;
mod advance;
mod arcade;
mod autoplay;
mod challenges;
mod cinema;
mod collection;
mod coop;
mod darkroom;
mod debrief;
mod editing;
mod error;
mod garden;
mod gate;
mod guest;
mod journal;
mod kept;
mod lineup;
mod lobby;
mod menus;
mod narrate;
mod network;
mod output;
mod pause;
mod play;
mod playing;
mod profile;
mod registration;
mod reports;
mod result;
mod saving;
mod scorecard;
mod viewing;
mod year;

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

pub use account::Step;
pub use arcade::scores::minutes;
pub use arcade::{ArcadeGame, Cabinet, climbing, kicking, scores};
#[cfg(feature = "internals")]
pub use autoplay::Pilot;
pub use autoplay::{Target, autoplay};
pub use cinema::MOST_STARRED;
pub use collection::{machine_facts, plant_facts};
pub use coop::{Pairing, Partner};
pub use debrief::{Debrief, Showing};
pub use editing::{Bookmark, Desk, EditorError, Jury, MOST_LEVELS, Mine, Posted, Stake, published_line};
pub use error::Error;
pub use garden::time_left;
pub use gate::{Gate, Quotas};
pub use journal::Board;
pub use lineup::{BOOST_GEMS, Lineup};
pub use menus::Visit;
pub use network::HOW_TO_HOST;
pub use output::Output;
pub use play::Play;
pub use result::Finished;
pub use scorecard::{Placing, Scorecard};
pub use viewing::Viewing;
pub use year::{pay_in_words, verdict};

use crate::command::{self, Account, Command, Menu, Secret};
use crate::content::{Dice, LevelId, PlantId, QuestPage};
use crate::hub::{Clock, Hub};
use crate::player::{Now, Player, Settings};
use crate::store::{Identity, Lease, Saves};

/// How often to look in on a password being hashed.
const WHILE_BUSY: Duration = Duration::from_millis(15);

#[derive(Clone)]
pub struct Options {
    pub saves: Saves,
    pub clock: Clock,
    /// The same seed and input give the same game.
    pub seed: Option<u64>,
    pub identity: Identity,
    /// Outside the sandbox, where they always work.
    pub allow_cheats: bool,
    pub keeps_replays: bool,
    /// Shared by the players of a server.
    pub hub: Option<Arc<dyn Hub>>,
    /// A server's limits on guesses and new accounts.
    pub gate: Option<Gate>,
}

impl Options {
    /// A local game by the system clock.
    pub fn new(saves: Saves) -> Self {
        let clock = Arc::new(|| chrono::Local::now().fixed_offset());
        Self {
            saves,
            clock,
            seed: None,
            identity: Identity::Local,
            allow_cheats: true,
            keeps_replays: true,
            hub: None,
            gate: None,
        }
    }
}

type Reply = Result<(), Error>;
/// The rest of a command, once its slow part is done.
type Sequel = Box<dyn FnOnce(&mut App) -> Reply + Send>;

pub struct App {
    options: Options,
    /// A blank one until someone has come in.
    player: Player,
    is_in: bool,
    /// A player with none is never saved.
    lease: Option<Lease>,
    is_unsaved: bool,
    saving: saving::Saving,
    has_failed_to_save: bool,
    /// It is shown on a screen, which must not stand still for long.
    has_frames: bool,
    /// The menus that `menu exit` goes back through; the last is the current one.
    trail: Vec<Menu>,
    visit: Visit,
    pending: Option<account::Pending>,
    job: Option<JoinHandle<Sequel>>,
    advancing: Option<advance::Advance>,
    lineup: Option<Lineup>,
    play: Option<Play>,
    finished: Option<Finished>,
    /// Won or bought, and not yet presented.
    new_plants: Vec<PlantId>,
    last_level: Option<LevelId>,
    quest_page: QuestPage,
    board: Board,
    center: network::Center,
    cabinets: arcade::Cabinets,
    editing: editing::Editing,
    cinema: cinema::Cinema,
    darkroom: darkroom::Darkroom,
    /// Apart, so that nothing done in a menu changes the next level.
    level_seeds: Dice,
    luck: Dice,
    output: Vec<Output>,
    is_done: bool,
}

impl App {
    /// Starts at `register`, or at `main` for a player who chose to stay logged in.
    pub fn new(options: Options) -> Self {
        let seed = options.seed.unwrap_or_else(rand::random);
        let mut app = Self {
            options,
            player: Player::default(),
            is_in: false,
            lease: None,
            is_unsaved: false,
            saving: Default::default(),
            has_failed_to_save: false,
            has_frames: false,
            trail: vec![Menu::Register],
            visit: Visit::default(),
            pending: None,
            job: None,
            advancing: None,
            lineup: None,
            play: None,
            finished: None,
            new_plants: Vec::new(),
            last_level: None,
            quest_page: QuestPage::Story,
            board: Board::default(),
            center: network::Center::default(),
            cabinets: arcade::Cabinets::default(),
            editing: editing::Editing::default(),
            cinema: Default::default(),
            darkroom: Default::default(),
            level_seeds: Dice::new(seed, 3),
            luck: Dice::new(seed, 4),
            output: Vec::new(),
            is_done: false,
        };
        app.attempt(Self::welcome_back);
        app.visit.from = None;
        app
    }

    pub fn run_line(&mut self, line: &str) {
        self.settle();
        if self.wants_secret() && line.len() <= command::MAX_LINE_BYTES {
            return self.run(Account::NewPassword(Secret::new(line.trim_end_matches(['\r', '\n']))).into());
        }
        match command::parse(line, self.menu()) {
            Ok(command) => self.run(command),
            Err(error) => self.output.push(Output::Error(error.into())),
        }
    }

    /// Carries out a command, or refuses it with one error and changes nothing.
    pub fn run(&mut self, command: Command) {
        self.settle();
        let was_saved = self.is_saved();
        self.attempt(|app| app.check_claim(true));
        if was_saved && !self.is_saved() {
            return;
        }
        self.catch_up();
        self.attempt(|app| {
            command.check(app.menu())?;
            app.check_level_waiting(&command)?;
            match command {
                Command::General(command) => app.general(command),
                Command::Shortcut(menu) => app.open(menu),
                Command::Account(command) => app.account(command),
                Command::Wallet(command) => app.wallet(command),
                Command::Settings(command) => app.change_settings(command),
                Command::Profile(command) => app.profile(command),
                Command::News(command) => app.news(command),
                Command::TravelLog(page) => app.travel_log(&page),
                Command::Leaderboard(command) => app.leaderboard(command),
                Command::Collection(command) => app.collection(command),
                Command::Greenhouse(command) => app.greenhouse(command),
                Command::Editor(command) => app.editor(command),
                Command::Drawing(command) => app.drawing(command),
                Command::Shop(command) => app.shop(command),
                Command::Arcade(command) => app.arcade(command),
                Command::Network(command) => app.network(command),
                Command::Lobby(command) => app.lobby(command),
                Command::Replays(command) => app.replays(command),
                Command::Viewer(command) => app.viewer(command),
                Command::Seeds(command) => app.seeds(command),
                Command::Kept(command) => app.kept(command),
                Command::Lawn(command) => app.lawn(command),
                Command::Coop(command) => app.coop(command),
                Command::Year(command) => app.long_year(command),
                Command::Order(order) => app.order(order),
            }
        });
    }

    /// The same, for a screen that shows the result itself: the lines of the reply are left out.
    pub fn run_quietly(&mut self, command: Command) {
        let told = self.output.len();
        self.run(command);
        self.output.extract_if(told.., |output| matches!(output, Output::Line(_))).for_each(drop);
    }

    /// Reports a refusal, and saves whatever has changed.
    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Reply) {
        let results = [work(self), self.save()];
        self.output.extend(results.into_iter().filter_map(Result::err).map(Output::Error));
    }

    /// The player, for a change that is to be saved.
    fn edit(&mut self) -> &mut Player {
        self.is_unsaved = true;
        &mut self.player
    }

    /// Does slow work on another thread, so that frames go on.
    fn defer<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) -> Reply + Send + 'static,
    ) -> Reply {
        let job = std::thread::Builder::new().spawn(move || {
            let result = work();
            Box::new(move |app: &mut Self| then(app, result)) as Sequel
        });
        self.job = Some(job.map_err(|_| Error::Hashing)?);
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || self.is_advancing()
    }

    /// Waits for the last command to finish.
    pub fn settle(&mut self) {
        while self.is_advancing() {
            self.attempt(Self::advance_a_slice);
        }
        if let Some(job) = self.job.take() {
            self.attempt(|app| job.join().map_err(|_| Error::Hashing)?(app));
        }
    }

    /// Does a slice of long work, or takes in what has happened by itself: a finished hash, the time, and other
    /// players' doings.
    pub fn poll(&mut self) {
        if self.is_advancing() {
            return self.attempt(Self::advance_a_slice);
        }
        if self.job.as_ref().is_some_and(JoinHandle::is_finished) {
            self.settle();
        }
        self.catch_up();
    }

    /// How soon [`App::poll`] may have something to do, if ever.
    pub fn next_poll(&self) -> Option<Duration> {
        if self.is_busy() {
            Some(WHILE_BUSY)
        } else {
            [self.next_look_at_center(), self.next_look_at_jury(), self.next_look_at_saving()]
                .into_iter()
                .flatten()
                .min()
        }
    }

    fn catch_up(&mut self) {
        if !self.is_in {
            return;
        }
        self.attempt(|app| {
            let day = app.player.today();
            app.player.see_time(app.now(), &mut app.luck);
            app.is_unsaved |= app.player.today() != day;
            app.look_at_jury()?;
            app.look_at_center()?;
            app.check_claim(false)
        });
    }

    pub fn now(&self) -> Now {
        (self.options.clock)()
    }

    fn say(&mut self, line: impl Into<String>) -> Reply {
        self.output.push(Output::Line(line.into()));
        Ok(())
    }

    fn say_all(&mut self, lines: impl IntoIterator<Item = String>) -> Reply {
        self.output.extend(lines.into_iter().map(Output::Line));
        Ok(())
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }

    /// The player, once someone has logged in or come in as a guest.
    pub fn player(&self) -> Option<&Player> {
        self.is_in.then_some(&self.player)
    }

    pub fn settings(&self) -> &Settings {
        &self.player.settings
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Suspends any level, saves, and frees the account.
    pub fn close(&mut self) {
        self.advancing = None;
        self.settle();
        self.attempt(Self::sign_out);
        self.is_done = true;
    }
}
