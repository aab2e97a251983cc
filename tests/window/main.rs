//! The real program in a real window.
#![cfg(target_os = "linux")]

mod awake;
mod desktop;
mod dialogs;
mod family;
mod fitting;
mod playing;
#[path = "../program/mod.rs"]
mod program;
mod starting;
