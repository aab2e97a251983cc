//! Where the table is told what to do, and does it.

pub mod bar;
pub mod companion;
pub mod controls;
pub mod timeline;
