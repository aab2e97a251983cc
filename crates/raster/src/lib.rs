//! Every loop over pixels, in a crate of its own so that each profile optimises it.
//!
//! resvg and iced's software renderer can draw anything, through a general pipeline. The game
//! needs little more than flat colours, which are drawn here as runs of pixels. The rest of a
//! drawing is still left to resvg.

pub mod art;
mod canvas;
pub mod window;
