//! The game in a terminal: the bytes that go each way, and the real binary in a pty.

mod decoder;
mod encoder;
mod session;

/// Whether a terminal is back in the modes that a shell expects.
fn is_restored(screen: &vt100::Screen) -> bool {
    let is_mouse_off = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
    is_mouse_off && !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
}
