//! All that a player needs for a forfeit: what to do, why, for how long, and what it earns.

use deruijter_rules::game::Forfeit;

use super::Narrator;
use crate::i18n::t;

impl Narrator<'_> {
    pub fn forfeit_why(&self, forfeit: Forfeit) -> String {
        t!(self.lang, ["forfeit-{}-why", forfeit.key()])
    }

    pub fn forfeit_terms(&self, forfeit: Forfeit) -> String {
        t!(self.lang, ["forfeit-{}-terms", forfeit.key()])
    }
}
