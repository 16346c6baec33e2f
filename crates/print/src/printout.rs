//! What to print, and the order of its pages.

use dango_rules::{Deck, Language};
use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use kurbo::Size;

use crate::canvas::Canvas;
use crate::fonts::Fonts;
use crate::paragraph::PT;
use crate::sheets::{board, cards, pack, rules};
use crate::words::{ENGLISH, RUSSIAN, Words};

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210×297 mm.
    A4,
    /// 8.5×11 inches.
    Letter,
}

/// Something to print. Parts come out in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Part {
    /// Both players' decks at poker size, nine to a sheet. Each deck starts a new sheet.
    Cards,
    /// The rules on one page.
    Rules,
    /// What each card of an ordinary 36-card pack means.
    PackTable,
    /// A 9×9 board for ordinary stones, on one sheet.
    Board9,
    /// A 13×13 board for ordinary stones, on two sheets to be joined.
    Board13,
    /// A 13×13 board for stones up to 15 mm, on one sheet.
    SmallBoard13,
}

impl Part {
    /// Every part, in order.
    pub const ALL: &[Self] = &[
        Self::Cards,
        Self::Rules,
        Self::PackTable,
        Self::Board9,
        Self::Board13,
        Self::SmallBoard13,
    ];

    /// Its name on the command line and in JSON, such as `pack-table`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Rules => "rules",
            Self::PackTable => "pack-table",
            Self::Board9 => "board-9",
            Self::Board13 => "board-13",
            Self::SmallBoard13 => "small-board-13",
        }
    }

    /// The part of that [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|part| part.name() == name)
    }
}

/// Why there is no PDF.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No part was chosen.
    #[error("nothing was chosen to print")]
    NoParts,
    /// The deck has this many cards, which is more than a pack can stand for.
    #[error("a pack has {most} cards, and this deck has {0}", most = pack::CARDS)]
    LargerThanPack(usize),
    /// The PDF writer failed.
    #[error("the PDF could not be written: {0}")]
    Pdf(String),
}

/// A document to print. Start from [`Self::new`] and change the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printout {
    /// The deck, of which each player gets a copy.
    pub deck: Deck,
    /// The language of the cards and all other text.
    pub language: Language,
    /// The size of the paper. Every page is in portrait orientation.
    pub paper: Paper,
    /// What to print. A part that is listed twice is printed once.
    pub parts: Vec<Part>,
    /// Lays the document out for both sides of the paper, flipped on the long edge: each page of
    /// cards is followed by their backs, and no board shares its sheet.
    pub backs: bool,
}

impl Printout {
    /// The cards' faces and the rules.
    pub fn new(deck: Deck, language: Language, paper: Paper) -> Self {
        Self { deck, language, paper, parts: vec![Part::Cards, Part::Rules], backs: false }
    }

    /// The same printout always gives the same bytes. See [`unprintable`](crate::unprintable) for
    /// characters that the font lacks.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        let mut parts = self.parts.clone();
        parts.sort_unstable();
        parts.dedup();
        if parts.is_empty() {
            return Err(Error::NoParts);
        } else if parts.contains(&Part::PackTable) && self.deck.cards().len() > pack::CARDS {
            return Err(Error::LargerThanPack(self.deck.cards().len()));
        }

        let mut pages = Pages::new(self);
        for part in parts {
            match part {
                Part::Cards => cards::add(&mut pages, self),
                Part::Rules => pages.add(|canvas| rules::draw(canvas, self)),
                Part::PackTable => pages.add(|canvas| pack::draw(canvas, self)),
                Part::Board9 => board::add_9(&mut pages, self),
                Part::Board13 => board::add_13(&mut pages, self),
                Part::SmallBoard13 => board::add_small_13(&mut pages, self),
            }
        }
        pages.document.finish().map_err(|cause| Error::Pdf(format!("{cause:?}")))
    }

    /// The size of a page, in millimetres.
    pub(crate) fn page(&self) -> Size {
        match self.paper {
            Paper::A4 => Size::new(210.0, 297.0),
            Paper::Letter => Size::new(215.9, 279.4),
        }
    }

    pub(crate) fn words(&self) -> &'static Words {
        if self.language == Language::Russian { &RUSSIAN } else { &ENGLISH }
    }

    /// The deck's name, unless it is a built-in one.
    pub(crate) fn own_deck_name(&self) -> Option<&str> {
        (!Deck::built_in().contains(&self.deck)).then(|| self.deck.name())
    }
}

/// The PDF document, to which pages are added one by one.
pub(crate) struct Pages {
    document: Document,
    fonts: Fonts,
    settings: PageSettings,
    count: usize,
    is_two_sided: bool,
}

impl Pages {
    fn new(printout: &Printout) -> Self {
        let words = printout.words();
        let title = printout.own_deck_name().into_iter();
        let title = [words.dango].into_iter().chain(title).collect::<Vec<_>>().join(": ");
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title).language(words.tag.to_owned()));
        let Size { width, height } = printout.page() / PT;
        let settings = PageSettings::from_wh(width as f32, height as f32).unwrap_or_default();
        Self { document, fonts: Fonts::new(), settings, count: 0, is_two_sided: printout.backs }
    }

    pub(crate) fn add(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let mut page = self.document.start_page_with(self.settings.clone());
        draw(&mut Canvas::new(page.surface(), &self.fonts));
        self.count += 1;
    }

    /// Adds a page on a new sheet, after a blank one if it would otherwise be the back of the last.
    pub(crate) fn add_sheet(&mut self, draw: impl FnOnce(&mut Canvas)) {
        if self.is_two_sided && self.count % 2 == 1 {
            self.add(|_| {});
        }
        self.add(draw);
    }
}
