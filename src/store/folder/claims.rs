//! A claim is a file that names its token and its process's bench. It is good while that bench is locked.
//!
//! A commit holds the lock of the claim's file, so a claim cannot be taken over in the middle of one.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::PathBuf;

use super::bench::Bench;
use super::{Folder, LOCKS, entries_of, lock, open_or_make};
use crate::store::{Manner, StoreError, Ticket, failed};

const ENDING: &str = "claim";

fn names(text: &str, ticket: &Ticket) -> bool {
    text.split(' ').next() == Some(&ticket.token.to_string())
}

impl Folder {
    fn claim_file(&self, name: &str) -> PathBuf {
        self.root.join(LOCKS).join(format!("{name}.{ENDING}"))
    }

    fn is_alive(&self, claim: &str) -> bool {
        claim.split(' ').nth(1).is_some_and(|bench| Bench::is_in_use(&self.root, bench))
    }

    pub(super) fn make_claim(&self, name: &str, manner: Manner) -> io::Result<Option<Ticket>> {
        let bench = self.bench()?;
        let _door = self.enter()?;
        let is_new = !self.claim_file(name).exists();
        // A dead holder's last commit is finished before its account can be read again.
        self.recover()?;
        let mut file = lock(open_or_make(&self.claim_file(name))?)?;
        let holder = io::read_to_string(&file).unwrap_or_default();
        if self.is_alive(&holder) {
            if manner == Manner::Yield {
                return Ok(None);
            }
        } else if !is_new {
            // It may have died only now.
            self.finish_abandoned()?;
        }
        let token = rand::random();
        file.rewind()?;
        file.set_len(0)?;
        file.write_all(format!("{token} {}", bench.name).as_bytes())?;
        Ok(Some(Ticket { name: name.into(), token }))
    }

    /// Keeps a claim from being taken over until the file is dropped.
    pub(super) fn hold(&self, ticket: &Ticket) -> Result<File, StoreError> {
        let read = |file| io::read_to_string(&file).map(|text| (text, file));
        let opened = File::options().read(true).write(true).open(self.claim_file(&ticket.name));
        match opened.and_then(lock).and_then(read) {
            Ok((text, file)) if names(&text, ticket) => Ok(file),
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(failed("lock", "the save".into())(error))
            }
            _ => Err(StoreError::TakenOver),
        }
    }

    /// On Windows the file cannot be read in the middle of a commit.
    pub(super) fn seems_held(&self, ticket: &Ticket) -> bool {
        match fs::read_to_string(self.claim_file(&ticket.name)) {
            Ok(text) => names(&text, ticket),
            Err(error) => error.kind() != io::ErrorKind::NotFound,
        }
    }

    pub(super) fn give_up(&self, ticket: &Ticket) -> io::Result<()> {
        if !self.claim_file(&ticket.name).exists() {
            return Ok(());
        }
        let _door = self.enter()?;
        let is_own = self.hold(ticket).is_ok();
        if is_own { fs::remove_file(self.claim_file(&ticket.name)) } else { Ok(()) }
    }

    /// Finishes the commits of processes that died, and removes their claims. The caller has the door.
    pub(super) fn recover(&self) -> io::Result<()> {
        if !self.finish_abandoned()? {
            return Ok(());
        }
        for path in entries_of(&self.root.join(LOCKS))?.iter().map(fs::DirEntry::path) {
            let is_claim = path.extension().is_some_and(|ending| ending == ENDING);
            if is_claim && fs::read_to_string(&path).is_ok_and(|claim| !self.is_alive(&claim)) {
                // Its holder may have died since the benches were looked at.
                self.finish_abandoned()?;
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}
