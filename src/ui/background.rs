//! Work and waiting that happen off the window's thread.

use std::convert::Infallible;
use std::sync::mpsc;
use std::time::Instant;

use iced::futures::channel::oneshot;
use iced::futures::stream;
use iced::{Subscription, Task};

/// Does slow work on a thread of its own, so the window stays alive.
pub fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    Task::perform(on_a_thread(work), Result::ok).and_then(Task::done)
}

/// Rings once at this time, also in a window that is hidden and gets no frames.
pub fn alarm(due: Instant) -> Subscription<()> {
    Subscription::run_with(due, |&due| {
        stream::once(async move {
            // The thread ends with the subscription, or every match would leave one asleep.
            let (_wanted, until_dropped) = mpsc::channel::<Infallible>();
            let wait = due.saturating_duration_since(Instant::now());
            _ = on_a_thread(move || until_dropped.recv_timeout(wait)).await;
        })
    })
}

fn on_a_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> oneshot::Receiver<T> {
    let (sender, receiver) = oneshot::channel();
    std::thread::spawn(move || sender.send(work()));
    receiver
}
