//! Running a server, and moving its saves between a folder and a database.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use russh::keys::PrivateKey;

use super::cli::{Common, DatabaseUrl, Hosting};
use super::full_screen::{describe_terminal, is_dumb};
use super::metrics::Metrics;
use super::plain::{Audience, run_plain};
use super::run_full_screen;
use super::ssh::{ChannelLink, Server, Visitor, log, new_host_key};
use crate::app::{App, Gate, Options};
use crate::database::Database;
use crate::hub::{Hub, LocalHub, Relay};
use crate::store::{Identity, Saves, transfer};
use crate::ui::Ui;

/// How long a server that is stopping waits for a database that is away.
const LAST_SAVES: Duration = Duration::from_secs(20);

impl DatabaseUrl {
    /// A variable that is set to nothing names none.
    pub fn connect(&self) -> anyhow::Result<Option<Database>> {
        Ok(self.database.as_deref().filter(|url| !url.is_empty()).map(Database::connect).transpose()?)
    }

    pub fn saves(&self) -> anyhow::Result<Saves> {
        Ok(Saves::in_database(
            &self.connect()?.context("name the database, with --database or LASTLAWN_DATABASE.")?,
        ))
    }
}

pub fn serve(hosting: Hosting, options: Options, common: Common) -> anyhow::Result<()> {
    let database = hosting.database.connect()?;
    let (saves, hub): (_, Arc<dyn Hub>) = match &database {
        Some(database) => {
            (Saves::in_database(database), Relay::start(database.clone(), options.clock.clone())?)
        }
        None => (options.saves.clone(), Arc::new(LocalHub::default())),
    };
    let host_key = PrivateKey::from_openssh(saves.host_key(new_host_key)?)
        .context("the saved ssh_host_key is not an OpenSSH private key")?;
    let options = Options {
        saves: saves.clone(),
        allow_cheats: hosting.allow_cheats,
        hub: Some(hub.clone()),
        ..options
    };
    let (gate, limits) = (Gate::new(hosting.limits.quotas()), hosting.limits.clone());
    let play = move |visitor: Visitor, link: &mut ChannelLink| {
        let identity = visitor.key.map_or(Identity::Anonymous, Identity::Key);
        let gate = Some(gate.for_address(visitor.address));
        let mut app = App::new(Options { identity, gate, ..options.clone() });
        let variable = |name: &str| visitor.variables.get(name).cloned();
        match visitor.window {
            None => run_plain(&mut app, link, limits.patience(), Audience::Script),
            Some(_) if is_dumb(variable) => {
                run_plain(&mut app, link, limits.patience(), Audience::RawTerminal)
            }
            Some(window) => {
                app.keep_frames_coming();
                run_full_screen(
                    &mut Ui::new(app, describe_terminal(variable, &common)),
                    link,
                    limits.terms(window),
                )
            }
        }
    };
    tokio::runtime::Runtime::new()?.block_on(async {
        let server = Server::bind(hosting.listen, host_key, hosting.limits, play)?;
        if let Some(address) = hosting.metrics {
            let metrics = Metrics { seats: server.seats(), saves: saves.clone(), hub, database };
            log(format_args!("health and metrics on http://{}", metrics.serve(address)?));
        }
        server.behind_proxy(hosting.proxy_protocol).run_until_signal().await
    })?;
    let (deadline, waiting) = (Instant::now() + LAST_SAVES, || saves.traffic().waiting.load(Relaxed));
    while waiting() > 0 && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(10));
    }
    ensure!(waiting() == 0, "the latest play of {} accounts could not be saved.", waiting());
    Ok(())
}

/// Gives what there is to print, and whether all of it is now there.
pub fn copy_saves(from: &Saves, to: &Saves) -> anyhow::Result<(String, bool)> {
    let report = transfer(from, to)?;
    let left_out: String = report.left_out.iter().map(|why| format!("Left out: {why}\n")).collect();
    let counts = format!(
        "Players copied: {}. Already there, and left as they are: {}.\n",
        report.copied, report.already_there
    );
    Ok((counts + &left_out, left_out.is_empty()))
}
