//! All that needs no window, as one program: each file directly in `tests/` is linked apart.

mod board;
mod commands;
mod examples;
mod export;
mod messages;
#[path = "../program/mod.rs"]
mod program;
mod releases;
mod serve;
mod simulate;
