//! The thread that drives an engine, and what goes to and from it.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use deruijter_core::i18n::Language;

use super::{Engine, Trouble};

/// How soon a line is cut short by the next order.
const ATTENTION: Duration = Duration::from_millis(20);
/// No line takes this long, at the slowest rate that a system can be set to.
const LONGEST_LINE: Duration = Duration::from_secs(45);

/// Each order ends the line that is being spoken, and only the latest one counts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Order {
    Say {
        number: u64,
        line: String,
        lang: Language,
    },
    Hush,
    /// Lets go of the system's speech.
    Leave,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Report {
    /// Of the line with this number.
    Began(u64),
    Ended(u64),
    Failed(Language, Trouble),
}

/// Carries out orders with the engines that `open` gives, until nobody is left to give any.
pub(super) fn run<E: Engine>(
    orders: &Receiver<Order>,
    open: impl Fn(Language) -> Result<E, Trouble>,
    report: impl Fn(Report),
) {
    let latest = || orders.try_iter().last();
    // Gives the order that cut the line short.
    let speak = |engine: &mut E, number, line: &str| {
        // Opening may have taken so long that this line is old news.
        if let Some(order) = latest() {
            return Ok(Some(order));
        }
        engine.begin(&plain(line))?;
        report(Report::Began(number));
        let began = Instant::now();
        while !engine.ends_within(ATTENTION)? {
            let next = latest();
            if next.is_some() || began.elapsed() > LONGEST_LINE {
                // An engine that cannot be stopped fails at its next line.
                _ = engine.stop();
                return next.map(Some).ok_or(Trouble::NoSpeech);
            }
        }
        report(Report::Ended(number));
        Ok(None)
    };

    let (mut kept, mut next) = (None, None);
    while let Some(order) = latest().or(next.take()).or_else(|| orders.recv().ok()) {
        let Order::Say { number, line, lang } = order else {
            kept.take_if(|_| order == Order::Leave);
            continue;
        };
        let with = |mut engine| speak(&mut engine, number, &line).map(|next| (engine, next));
        // If the kept engine fails, its server may only have been restarted since the last line.
        let old = kept.take().filter(|(speaks, _)| *speaks == lang);
        match old.and_then(|(_, it)| with(it).ok()).map_or_else(|| with(open(lang)?), Ok) {
            Ok((engine, order)) => (kept, next) = (Some((lang, engine)), order),
            Err(trouble) => report(Report::Failed(lang, trouble)),
        }
    }
}

/// On one line, and without the `[[ ]]` in which eSpeak and macOS take commands.
fn plain(line: &str) -> String {
    line.replace(char::is_control, " ").replace('[', "(").replace(']', ")")
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::sync::mpsc::{self, Sender};

    use super::*;

    /// Speaks at once, but for a line that says otherwise.
    struct Puppet<'a> {
        log: &'a RefCell<Vec<String>>,
        orders: Option<Sender<Order>>,
    }

    impl Engine for Puppet<'_> {
        fn begin(&mut self, line: &str) -> Result<(), Trouble> {
            self.log.borrow_mut().push(line.to_owned());
            if line == "fail" { Err(Trouble::NoSpeech) } else { Ok(()) }
        }

        fn ends_within(&mut self, _: Duration) -> Result<bool, Trouble> {
            let interrupter = self.orders.take();
            Ok(interrupter.is_none_or(|it| it.send(say(9, "next")).is_err()))
        }

        fn stop(&mut self) -> Result<(), Trouble> {
            self.log.borrow_mut().push("stop".to_owned());
            Ok(())
        }
    }

    fn say(number: u64, line: &str) -> Order {
        Order::Say { number, line: line.to_owned(), lang: Language::Dutch }
    }

    /// All that the engine and the window hear. `meddle` is called when an engine is opened, and
    /// what it leaves of the sender interrupts the first line.
    fn run(first: &[Order], meddle: fn(Sender<Order>) -> Option<Sender<Order>>) -> Vec<String> {
        let ((sender, orders), log) = (mpsc::channel(), RefCell::new(Vec::new()));
        for order in first {
            _ = sender.send(order.clone());
        }
        let sender = RefCell::new(Some(sender));
        let open = |_| {
            log.borrow_mut().push("open".to_owned());
            Ok(Puppet { log: &log, orders: sender.take().and_then(meddle) })
        };
        super::run(&orders, open, |report| log.borrow_mut().push(format!("{report:?}")));
        log.take()
    }

    #[test]
    fn lines_that_were_overtaken_while_the_engine_was_slow_are_never_spoken() {
        let heard =
            run(&[say(1, "old"), say(2, "stale")], |it| it.send(say(3, "new")).ok().and(None));
        assert_eq!(heard, ["open", "new", "Began(3)", "Ended(3)"]);
    }

    #[test]
    fn an_order_stops_the_line_that_is_being_spoken() {
        let heard = run(&[say(1, "long")], Some);
        assert_eq!(heard, ["open", "long", "Began(1)", "stop", "next", "Began(9)", "Ended(9)"]);
    }

    #[test]
    fn an_engine_that_fails_is_opened_once_more_before_that_is_reported() {
        let heard = run(&[say(1, "old")], |it| it.send(say(2, "fail")).ok().and(None));
        assert_eq!(heard, ["open", "fail", "open", "fail", "Failed(Dutch, NoSpeech)"]);
    }

    #[test]
    fn a_line_cannot_carry_commands() {
        assert_eq!(run(&[say(1, "[[volm 0]]\r\n.\r\nQUIT")], |_| None)[1], "((volm 0))  .  QUIT");
    }
}
