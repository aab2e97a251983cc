//! The game on paper.

mod account;
mod board;
mod document;
mod lettering;
mod money;
mod options;
mod page;
mod pawns;
mod poster;
mod prose;
mod rules;
mod squares;
#[cfg(test)]
mod tests;

pub use account::{evening_account, match_account};
pub use board::width as board_width;
use deruijter_core::i18n::{Explain, Language, t};
use document::Binder;
use lettering::Lettering;
pub use money::money_for;
pub use options::{Options, Paper, Part, Parts};
use page::Page;
pub use poster::png;

/// What the PDF or PNG encoder reported.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PrintError(String);

impl Explain for PrintError {
    fn explain(&self, lang: Language) -> String {
        t!(lang, "print-failed", cause = self.0.as_str())
    }
}

/// What is needed to play, but for the dice.
pub fn pdf(options: Options, lang: Language) -> Result<Vec<u8>, PrintError> {
    let pages: Vec<_> = options.parts.iter().flat_map(|part| pages(part, options, lang)).collect();
    Binder::new(lang, options.colouring, Lettering::default()).bind(t!(lang, "board-title"), &pages)
}

/// How many sheets of paper a part takes, without laying them out.
pub fn sheets(part: Part, options: Options) -> usize {
    match part {
        Part::Board | Part::Pawns => 1,
        Part::Tiles => 4,
        Part::Rules => 2,
        Part::Money => money::sheets(options.players),
    }
}

fn pages(part: Part, options: Options, lang: Language) -> impl Iterator<Item = Page> {
    let (paper, lettering) = (options.paper_for(part), &mut Lettering::default());
    let pages = match part {
        Part::Board => vec![board::whole(paper)],
        Part::Tiles => board::tiles(lettering, lang).collect(),
        Part::Rules => vec![rules::page(lettering, lang), squares::page(lettering, lang)],
        Part::Pawns => vec![pawns::page(lettering, options, lang)],
        Part::Money => money::pages(options.players, lang),
    };
    pages.into_iter().map(move |page| page.on(paper))
}
