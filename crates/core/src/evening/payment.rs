//! A payment outside the books: at the end of the evening.

use deruijter_rules::game::{Name, Pawn};
use deruijter_rules::ledger::{Account, Guilders};

use super::settlement::fewest_payments;
use crate::i18n::{Language, id, t};
use crate::narration::money;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Party {
    /// Someone who no longer plays has no pawn.
    Player(Name, Option<Pawn>),
    /// The bank, the pot or the chest.
    Table(Account),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payment {
    pub from: Party,
    pub to: Party,
    pub amount: Guilders,
}

impl Party {
    fn words(&self, lang: Language) -> String {
        match self {
            Self::Player(name, _) => name.to_string(),
            Self::Table(account) => t!(lang, ["the-{}", account]),
        }
    }
}

impl Payment {
    /// The fewest that give each party its due. The bank makes up any difference.
    pub(super) fn settling(dues: impl IntoIterator<Item = (Party, Guilders)>) -> Vec<Self> {
        let (mut parties, mut dues): (Vec<_>, Vec<_>) = dues.into_iter().unzip();
        parties.push(Party::Table(Account::Bank));
        dues.push(-dues.iter().copied().sum::<Guilders>());
        let payment = |(from, to, amount): (usize, usize, _)| Self {
            from: parties[from].clone(),
            to: parties[to].clone(),
            amount,
        };
        fewest_payments(&dues).into_iter().map(payment).collect()
    }

    /// As a debt that is settled: "Bram pays Anna ƒ 25".
    pub fn sentence(&self, lang: Language) -> String {
        let id = match self.from {
            Party::Player(..) => id!("settle-pays"),
            Party::Table(_) => id!("settle-receives"),
        };
        t!(
            lang,
            id,
            from = self.from.words(lang),
            to = self.to.words(lang),
            amount = money(self.amount)
        )
    }
}
