//! The real binary: in a pty, or between pipes.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::mpsc;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::console::{Console, script, signal};

pub const BINARY: &str = env!("CARGO_BIN_EXE_lastlawn");

pub fn command(saves: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments).env("LASTLAWN_SAVES", saves);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn piped(saves: &Path, arguments: &[&str], input: &[u8]) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).and_then(|()| std::io::Seek::rewind(&mut file)).unwrap();
    command(saves, arguments).stdin(file).output().unwrap()
}

/// What the game says to a script, which must end well.
pub fn dialogue(saves: &Path, lines: &[impl AsRef<str>]) -> String {
    let output = piped(saves, &[], script(lines).as_bytes());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub struct Running {
    pub console: Console,
    child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

pub fn in_terminal(saves: &Path, argv: &[&str], variables: &[(&str, &str)]) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(argv.iter().map(Into::into).collect());
    command.env("LASTLAWN_SAVES", saves);
    command.env("LASTLAWN_MUTE", "1");
    command.env("TERM", "xterm-256color");
    ["COLORTERM", "NO_COLOR", "STY", "TMUX"].iter().for_each(|name| command.env_remove(name));
    variables.iter().for_each(|(name, value)| command.env(name, value));
    command
}

impl Running {
    /// Starts a program in an 80×24 terminal.
    pub fn start(saves: &Path, argv: &[&str], variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let child = pair.slave.spawn_command(in_terminal(saves, argv, variables)).unwrap();
        let (mut reader, mut writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 16 * 1024];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = Box::new(move |keys: &[u8]| writer.write_all(keys).unwrap());
        Self { console: Console::new(keyboard, output, (80, 24)), child, pty: pair.master }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        // The emulator cannot be made smaller than a frame that is still on its way.
        let (old_rows, old_columns) = self.console.terminal.screen().size();
        self.console.terminal.set_size(rows.max(old_rows), columns.max(old_columns));
        self.pty.resize(size(columns, rows)).unwrap();
    }

    /// Whether the terminal edits and echoes lines, as a shell expects.
    pub fn is_cooked(&self) -> bool {
        format!("{:?}", self.pty.get_termios().unwrap().local_flags).contains("ICANON")
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// The first process of the job that has the terminal.
    pub fn foreground_job(&self) -> u32 {
        self.pty.process_group_leader().unwrap().try_into().unwrap()
    }

    pub fn signal(&self, name: &str) {
        signal(self.id(), name);
    }

    /// Waits for a successful exit, and returns all the output.
    pub fn finish(&mut self) -> String {
        let text = self.console.finish();
        assert!(self.child.wait().unwrap().success(), "{}", self.console.screen());
        text
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
