//! The profile, the wallets and the settings.

use super::{App, Error, Reply};
use crate::command::{Currency, Profile, Secret, Settings, Wallet};
use crate::content::{Named, Theme, Unknown, names};
use crate::player::{
    Account, Field, Gain, Hash, Price, Setting, Username, check_email, check_nickname, check_password,
};

impl App {
    pub(super) fn own_account(&self) -> Result<&Account, Error> {
        self.player.account.as_ref().ok_or(Error::Guest)
    }

    pub(super) fn wallet(&mut self, command: Wallet) -> Reply {
        let wallet = self.player.wallet;
        match command {
            Wallet::Show(Currency::Coin) => self.say(format!("Coins: {}", wallet.coins())),
            Wallet::Show(Currency::Diamond) => self.say(format!("Gems: {}", wallet.gems())),
            _ if !self.options.allow_cheats => Err(Error::NoCheats),
            Wallet::CheatAdd(amount, currency) => {
                let (price, gain) = match currency {
                    Currency::Coin => (Price::Coins(amount), Gain::Coins(amount)),
                    Currency::Diamond => (Price::Gems(amount), Gain::Gems(amount)),
                };
                wallet.has_room_for(price)?;
                self.edit().gain(gain);
                self.edit().progress.note_cheat();
                self.say(format!("Added {gain}."))
            }
            Wallet::CheatUnlockAll => {
                self.edit().unlock_all();
                self.say("Every level, plant and zombie is unlocked.")
            }
        }
    }

    /// The profile's facts, each with its name.
    pub fn profile_facts(&self) -> Vec<(&'static str, String)> {
        let (player, progress) = (&self.player, &self.player.progress);
        vec![
            (
                "Username",
                player.account.as_ref().map_or("none (guest)".into(), |account| account.username.to_string()),
            ),
            ("Nickname", player.name().to_owned()),
            ("Games played", progress.games_played.to_string()),
            ("Coins", player.wallet.coins().to_string()),
            ("Gems", player.wallet.gems().to_string()),
            ("Levels passed", progress.story_won().count().to_string()),
            ("Best meowpoints", progress.best_meowpoints.to_string()),
            ("Best Springtail", player.arcade.best_climb().to_string()),
            ("Best Goal Kick", player.arcade.best_kick.to_string()),
        ]
    }

    pub(super) fn profile(&mut self, command: Profile) -> Reply {
        let differs = |field: Field, is_same: bool, what| {
            field.ensure(!is_same, &format!("that is already your {what}."))
        };
        match command {
            Profile::Show => {
                let avatar = self.player.avatar.map(|plant| ("Avatar", plant.to_string()));
                self.say_all(
                    self.profile_facts()
                        .into_iter()
                        .chain(avatar)
                        .map(|(name, value)| format!("{name}: {value}")),
                )
            }
            Profile::Avatar(plant) => {
                self.player.plants.level(plant)?;
                self.edit().avatar = Some(plant);
                self.say(format!("Your avatar is now {plant}."))
            }
            Profile::Username(username) => {
                let (account, username) = (self.own_account()?, Username::new(&username)?);
                differs(Field::Username, account.username.as_str() == username.as_str(), "username")?;
                self.change_account("Username", |account| account.username = username)
            }
            Profile::Nickname(nickname) => {
                differs(Field::Nickname, self.own_account()?.nickname == nickname, "nickname")?;
                check_nickname(&nickname)?;
                self.change_account("Nickname", |account| account.nickname = nickname)
            }
            Profile::Email(email) => {
                differs(Field::Email, self.own_account()?.email == email, "email")?;
                check_email(&email)?;
                self.change_account("Email", |account| account.email = email)
            }
            Profile::Password { new, old } => self.change_password(new, old),
        }
    }

    fn change_password(&mut self, new: Secret, old: Secret) -> Reply {
        let (hash, typed) = (self.own_account()?.password.clone(), (new.clone(), old.clone()));
        let id = self.own_account()?.id;
        self.count_guess(id)?;
        self.defer(
            move || hash.matches(old.expose()).then(|| Hash::of(new.expose())),
            move |app, hash| {
                let hash = hash
                    .ok_or(Field::OldPassword.invalid("the old password is wrong."))?
                    .ok_or(Error::Hashing)?;
                app.forgive_guess(id);
                Field::Password.ensure(typed.0 != typed.1, "the new password is the same as the old one.")?;
                check_password(typed.0.expose())?;
                app.change_account("Password", |account| account.password = hash)
            },
        )
    }

    /// The change is taken up only once it is on the disk. Staying logged in goes along with it.
    fn change_account(&mut self, what: &str, change: impl FnOnce(&mut Account)) -> Reply {
        let (before, lease) = (self.own_account()?, self.lease.as_ref().ok_or(Error::Guest)?);
        let mut account = before.clone();
        change(&mut account);
        let changed = self.snapshot().with_account(account.clone());
        self.options.saves.change_account(lease, before, &changed, &self.options.identity)?;
        self.player.account = Some(account);
        self.say(format!("{what} changed."))
    }

    /// The built-in themes, then the player's own.
    pub fn theme_names(&self) -> Vec<String> {
        let own = self.options.saves.theme_names().into_iter().filter(|name| Theme::built_in(name).is_none());
        Theme::names().into_iter().map(String::from).chain(own).collect()
    }

    /// A player's own theme comes before a built-in one of the same name.
    pub fn theme(&self, name: &str) -> Result<Theme, Error> {
        let Some(bytes) = self.options.saves.read_theme(name) else {
            let nearest = || names::nearest(name, Theme::names().into_iter().map(|name| (name, name)));
            return Ok(Theme::built_in(name).ok_or_else(|| Unknown {
                what: "theme",
                text: names::quote(name),
                nearest: nearest(),
            })?);
        };
        Theme::from_file(&bytes?)
            .map_err(|mistake| Error::Theme { name: names::quote(name), problem: mistake.to_string() })
    }

    pub(super) fn change_settings(&mut self, command: Settings) -> Reply {
        let (name, value) = match command {
            Settings::Show => {
                return self.say_all(
                    self.settings().listing().into_iter().map(|(name, value)| format!("{name}: {value}")),
                );
            }
            Settings::Difficulty(level) => (Setting::Difficulty.to_string(), level.to_string()),
            Settings::Set { name, value } => (name, value),
        };
        if Setting::parse(&name) == Ok(Setting::Theme) {
            self.theme(&value)?;
        }
        let (name, value) = self.edit().settings.set(&name, &value)?;
        self.say(format!("{name}: {value}"))
    }
}
