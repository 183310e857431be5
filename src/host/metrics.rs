//! A server's health and figures over HTTP, for a balancer and for Prometheus.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::anyhow;
use tiny_http::{Response, Server};

use super::ssh::Seats;
use crate::database::Database;
use crate::hub::Hub;
use crate::store::Saves;

pub struct Metrics {
    pub seats: Seats,
    pub saves: Saves,
    pub hub: Arc<dyn Hub>,
    pub database: Option<Database>,
}

impl Metrics {
    /// Answers on a thread of its own until the process ends. Gives the address that it listens on.
    pub fn serve(self, address: SocketAddr) -> anyhow::Result<String> {
        let server = Server::http(address).map_err(|error| anyhow!("cannot listen on {address}: {error}"))?;
        let bound = server.server_addr().to_string();
        std::thread::Builder::new().spawn(move || {
            for request in server.incoming_requests() {
                let (status, text) = self.answer(request.url().split('?').next().unwrap_or_default());
                // A client that has left needs no answer.
                request.respond(Response::from_string(text).with_status_code(status)).ok();
            }
        })?;
        Ok(bound)
    }

    fn answer(&self, path: &str) -> (u16, String) {
        match path {
            "/health" | "/healthz" if self.database.as_ref().is_none_or(Database::is_up) => {
                (200, "ok\n".into())
            }
            "/health" | "/healthz" => (503, "the database is away\n".into()),
            "/metrics" => (200, self.figures()),
            _ => (404, "there are /health and /metrics\n".into()),
        }
    }

    fn figures(&self) -> String {
        let traffic = self.saves.traffic();
        let (online, playing) =
            self.hub.hall().seats().fold((0, 0), |(all, playing), seat| {
                (all + 1, playing + u64::from(seat.presence.is_playing))
            });
        let figures = [
            ("connections", "Connections to this server.", self.seats.count() as u64),
            ("players_online", "Registered players on all servers.", online),
            ("players_in_levels", "Those of them who are on a lawn.", playing),
            ("saves_total", "Commits of players' games.", traffic.commits.load(Relaxed)),
            ("saved_bytes_total", "The bytes in those commits.", traffic.bytes.load(Relaxed)),
            (
                "save_failures_total",
                "Commits that failed, counting each try.",
                traffic.failures.load(Relaxed),
            ),
            ("saves_waiting", "Accounts with a save on its way.", traffic.waiting.load(Relaxed)),
        ];
        let database =
            self.database.as_ref().map(|it| ("database_up", "1 while it answers.", it.is_up().into()));
        let lines = |(name, help, value): (&str, &str, u64)| {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            format!("# HELP lastlawn_{name} {help}\n# TYPE lastlawn_{name} {kind}\nlastlawn_{name} {value}\n")
        };
        figures.into_iter().chain(database).map(lines).collect()
    }
}
