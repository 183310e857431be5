//! The game in a terminal: the bytes that go each way, and the real binary in a pty.

mod decoder;
mod encoder;
