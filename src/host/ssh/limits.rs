//! The server's limits, each with its option.

use std::time::Duration;

use clap::{Args, value_parser};
use ratatui::layout::Size;

use crate::app::Quotas;
use crate::host::{Patience, Terms};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Connections in all
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,
    /// Connections from one address
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = value_parser!(u32).range(1..))]
    pub max_per_address: u32,
    /// Time for a client to connect and ask for a shell
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub handshake_timeout: Duration,
    /// Time to log in, or to start as a guest
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = seconds)]
    pub login_timeout: Duration,
    /// Time with no key or click
    #[arg(long, value_name = "SECONDS", default_value = "1800", value_parser = seconds)]
    pub idle_timeout: Duration,
    /// Time for which a client may take no output
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub write_timeout: Duration,
    /// Input bytes a second; 8 seconds' worth may come at once
    #[arg(long, value_name = "BYTES", default_value_t = 8192, value_parser = value_parser!(u32).range(64..))]
    pub max_input_rate: u32,
    /// Columns drawn; a wider window has the game in its middle
    #[arg(long, value_name = "N", default_value_t = 250, value_parser = value_parser!(u16).range(80..))]
    pub max_columns: u16,
    /// Rows drawn
    #[arg(long, value_name = "N", default_value_t = 80, value_parser = value_parser!(u16).range(24..))]
    pub max_rows: u16,
    /// Frames a second
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=60))]
    pub max_fps: u32,
    /// Output bytes a second, over which a visitor's lawn is drawn without decoration
    #[arg(long, value_name = "BYTES", default_value_t = 40_000, value_parser = value_parser!(u32).range(1..))]
    pub output_allowance: u32,
    /// New accounts from one address in an hour, and as many new saved guests
    #[arg(long, value_name = "N", default_value_t = 10)]
    pub max_registrations: u32,
    /// Saved guests in all; 0 saves no new one
    #[arg(long, value_name = "N", default_value_t = 5000)]
    pub max_guests: u32,
    /// Days for which a guest who stays away is kept
    #[arg(long, value_name = "DAYS", default_value_t = 90, value_parser = value_parser!(u16).range(1..))]
    pub guest_days: u16,
    /// Wrong passwords or answers for one account in 15 minutes
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pub max_wrong_per_account: u32,
    /// Wrong passwords or answers from one address in 15 minutes
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    pub max_wrong_per_address: u32,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (1..=1_000_000).contains(seconds));
    seconds.map(Duration::from_secs).ok_or("expected a whole number from 1 to 1000000".into())
}

impl Limits {
    pub fn quotas(&self) -> Quotas {
        Quotas {
            wrong_per_account: self.max_wrong_per_account,
            wrong_per_address: self.max_wrong_per_address,
            registrations: self.max_registrations,
            guests: self.max_guests,
            guest_days: self.guest_days,
        }
    }

    pub fn patience(&self) -> Patience {
        Patience { idle: Some(self.idle_timeout), login: Some(self.login_timeout) }
    }

    pub fn terms(&self, window: Size) -> Terms {
        Terms {
            window,
            largest: Size::new(self.max_columns, self.max_rows),
            frame_time: Duration::from_secs(1) / self.max_fps,
            allowance: Some(self.output_allowance),
            patience: self.patience(),
        }
    }
}
