//! The one voice, which outlives the screens.

use std::time::Instant;

use deruijter_core::i18n::t;

use super::{App, Screen};
use crate::speech::Report;
use crate::ui::notice::Notice;

impl App {
    /// Lets the announcer catch up with the screen, and says whether play must wait for it.
    pub(super) fn announce(&mut self) -> bool {
        self.tune_voice();
        self.voice.reports().into_iter().for_each(|report| self.hear(report));
        self.voice.tick(self.cx.now);
        let Screen::Table(table) = &mut self.screen else { return false };
        table.announce(&mut self.voice, self.sheet.is_some(), &self.cx);
        table.is_announcing(&self.voice)
    }

    /// Whoever turns the announcer on hears it at once, or reads why not.
    pub(super) fn try_voice(&mut self) {
        self.tune_voice();
        self.voice.say(t!(self.cx.lang, "speech-on"), self.cx.now);
    }

    pub fn hear(&mut self, report: Report) {
        if let Some(trouble) = self.voice.hear(report, self.cx.now) {
            self.notice = Some(Notice::of(trouble).lasting());
        }
    }

    pub(super) fn voice_wake(&self) -> Option<Instant> {
        let Screen::Table(table) = &self.screen else { return None };
        self.voice.busy_until().into_iter().chain(table.announcer_wake(&self.voice)).min()
    }

    fn tune_voice(&mut self) {
        self.voice.set_language(self.cx.settings.announcer.then_some(self.cx.lang));
    }

    #[cfg(test)]
    pub fn unplug_voice(&mut self) -> std::sync::mpsc::Receiver<crate::speech::Order> {
        let orders;
        (self.voice, orders) = crate::speech::Voice::unplugged();
        orders
    }
}
