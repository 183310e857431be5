//! The game in a terminal: the bytes that go each way, and the real binary in a pty.

mod console;
mod decoder;
mod editor;
mod encoder;
mod full_screen;
mod jobs;
mod limits;
mod plain;
mod playing;
mod program;
mod replays;
mod session;
mod sound;
