//! What can be laid over the table.

pub mod corrections;
pub mod step;
