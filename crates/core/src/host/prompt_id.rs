use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

/// Names one occasion on which the table is asked something.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PromptId(u64);

impl PromptId {
    /// Unlike any other in this process, so an answer cannot stray into a rematch either.
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl fmt::Display for PromptId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
