//! Keeps the screen on during a match, when hands may be off the laptop for minutes.

use std::convert::Infallible;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use deruijter_core::i18n::{Language, t};
use iced::Subscription;
use iced::futures::stream;

use super::background::alarm;

/// After this long without anyone acting, the family has gone to bed.
const PATIENCE: Duration = Duration::from_mins(30);

pub struct KeepAwake {
    last_act: Instant,
    /// When to look whether the patience has run out. An alarm takes a thread,
    /// so it is not set anew for each act.
    next_look: Option<Instant>,
}

impl KeepAwake {
    pub fn new(now: Instant) -> Self {
        Self { last_act: now, next_look: Some(now + PATIENCE) }
    }

    pub fn follow(&mut self, has_acted: bool, now: Instant) {
        if has_acted {
            self.last_act = now;
        }
        let ahead = |due: &Instant| *due > now;
        self.next_look =
            self.next_look.filter(ahead).or(Some(self.last_act + PATIENCE).filter(ahead));
    }

    pub fn is_kept(&self) -> bool {
        self.next_look.is_some()
    }

    /// The screen stays on for as long as this is subscribed to. It rings for the next look.
    pub fn subscription(&self, lang: Language) -> Subscription<()> {
        let look = self.next_look.map_or_else(Subscription::none, alarm);
        Subscription::batch([look, Subscription::run_with(lang, |&lang| stream::once(hold(lang)))])
    }
}

/// On a thread, because the desktop may be slow to answer, and Windows ties the request to one.
async fn hold(lang: Language) {
    let (_wanted, until_dropped) = mpsc::channel::<Infallible>();
    // Where this fails, the screen sleeps as it would have.
    _ = std::thread::Builder::new().spawn(move || {
        let _inhibition = inhibit(&t!(lang, "app-name"), &t!(lang, "awake-reason"));
        _ = until_dropped.recv();
    });
    std::future::pending::<()>().await;
}

#[cfg(not(target_os = "linux"))]
fn inhibit(name: &str, reason: &str) -> Option<keepawake::KeepAwake> {
    keepawake::Builder::default().display(true).app_name(name).reason(reason).create().ok()
}

/// The freedesktop screen saver, on X11 and Wayland alike. `keepawake` panics when that has gone.
/// The inhibition ends when the connection does, and so also when the program is killed.
#[cfg(target_os = "linux")]
fn inhibit(name: &str, reason: &str) -> Option<rustbus::RpcConn> {
    use rustbus::connection::{Timeout, ll_conn};

    const SERVICE: &str = "org.freedesktop.ScreenSaver";
    let mut bus = rustbus::RpcConn::session_conn(Timeout::Infinite).ok()?;
    let call = rustbus::MessageBuilder::new().call("Inhibit").with_interface(SERVICE);
    let mut call = call.on("/org/freedesktop/ScreenSaver").at(SERVICE).build();
    call.body.push_param2(name, reason).ok()?;
    bus.send_message(&mut call).ok()?.write_all().map_err(ll_conn::force_finish_on_error).ok()?;
    Some(bus)
}
