//! Last Lawn: a lawn-defence game for the terminal.
