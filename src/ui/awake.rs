//! Keeps the screen on during a match, when hands may be off the laptop for minutes.

use std::convert::Infallible;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use deruijter_core::i18n::{Language, t};
use iced::Subscription;
use iced::futures::stream;

use super::background::alarm;

/// After this long without anyone acting, the family has gone to bed.
pub const PATIENCE: Duration = Duration::from_mins(30);

/// The screen stays on for as long as this is subscribed to. It rings when that is to end.
pub fn keep_awake(until: Instant, lang: Language) -> Subscription<()> {
    Subscription::batch([alarm(until), Subscription::run_with(lang, |&it| stream::once(hold(it)))])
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
