//! Turns a printout into a PDF, part by part.

use crate::pages::Pages;
use crate::sheets::{board, cards, pack, rules, small_cards, stones};
use crate::{Part, Printout, Worksheet};

/// Why there is no PDF.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No part was chosen, or a worksheet has no problems.
    #[error("nothing was chosen to print")]
    NoParts,
    /// The deck has this many cards, which is more than a pack can stand for.
    #[error("a pack has {most} cards, and this deck has {0}", most = pack::CARDS)]
    LargerThanPack(usize),
    /// The number of sets, or that of the first, is out of range.
    #[error(
        "there are 1 to {} sets, and the first is numbered 1 to {}",
        Printout::MAX_SETS,
        Printout::MAX_FIRST_SET
    )]
    Sets,
    /// The sets have this many cards together, which is too many.
    #[error("one PDF holds {most} cards, and these sets have {0}: print fewer at a time", most = Printout::MAX_CARDS)]
    TooManyCards(usize),
    /// The worksheet has this many problems, which is too many.
    #[error("a worksheet holds {most} problems, and this one has {0}", most = Worksheet::MAX_PROBLEMS)]
    TooManyProblems(usize),
    /// The PDF writer failed.
    #[error("the PDF could not be written: {0}")]
    Pdf(String),
}

impl Printout {
    /// The same printout always gives the same bytes. See [`unprintable`](crate::unprintable) for
    /// characters that the font lacks.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        let mut parts = self.parts.clone();
        parts.sort_unstable();
        parts.dedup();
        let all_cards = 2 * usize::from(self.sets) * self.deck.cards().len();
        let has_cards = parts.contains(&Part::Cards) || parts.contains(&Part::SmallCards);
        if parts.is_empty() {
            return Err(Error::NoParts);
        } else if !(1..=Self::MAX_SETS).contains(&self.sets)
            || !(1..=Self::MAX_FIRST_SET).contains(&self.first_set)
        {
            return Err(Error::Sets);
        } else if has_cards && all_cards > Self::MAX_CARDS {
            return Err(Error::TooManyCards(all_cards));
        } else if parts.contains(&Part::PackTable) && self.deck.cards().len() > pack::CARDS {
            return Err(Error::LargerThanPack(self.deck.cards().len()));
        }

        let title = Vec::from_iter([self.words().dango].into_iter().chain(self.own_deck_name()));
        let mut pages = Pages::new(&title.join(": "), self.language, self.paper);
        pages.is_two_sided = self.backs;
        for part in parts {
            match part {
                Part::Cards => cards::add(&mut pages, self),
                Part::SmallCards => small_cards::add(&mut pages, self),
                Part::Rules => rules::pictured::add(&mut pages, self),
                Part::RulesSummary => pages.add(|canvas| rules::summary::draw(canvas, self)),
                Part::PackTable => pages.add(|canvas| pack::draw(canvas, self)),
                Part::Board9 => board::add_9(&mut pages, self),
                Part::Board13 => board::add_13(&mut pages, self),
                Part::SmallBoard13 => board::add_small_13(&mut pages, self),
                Part::Stones => stones::add_full(&mut pages, self),
                Part::SmallStones => stones::add_small(&mut pages, self),
            }
        }
        pages.finish().map_err(Error::Pdf)
    }
}
