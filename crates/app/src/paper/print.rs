//! Cards, rules and boards as a PDF.

use std::str::FromStr;

use dango_print::{LessonsUrl, Paper, Part, Printout};
use dango_rules::Language;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{Array, ObjectBuilder, Type};

use super::decks;
use crate::Error;

/// What to print. All is optional.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PrintOrder {
    /// A built-in deck, or ids of standard cards between commas. By default `standard`.
    deck: Option<String>,
    /// The text of a deck file, instead of `deck`.
    deck_file: Option<String>,
    lang: Option<PrintLanguage>,
    paper: Option<PaperSize>,
    #[schema(schema_with = part_names)]
    parts: Option<Vec<String>>,
    /// Follow each page of cards with their backs, for printing on both sides.
    backs: Option<bool>,
    /// How many numbered sets of two decks; by default 1. Together they have at most 1,600 cards.
    #[schema(minimum = 1, maximum = 20)]
    sets: Option<u8>,
    /// The number of the first set; by default 1.
    #[schema(minimum = 1, maximum = 80)]
    first_set: Option<u8>,
    /// Where a phone opens the lessons, for a QR code on the rules. A loopback address gets none.
    lessons_url: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum PrintLanguage {
    En,
    Ru,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum PaperSize {
    A4,
    Letter,
}

pub(super) fn language_of(lang: Option<PrintLanguage>) -> Language {
    match lang {
        Some(PrintLanguage::En) | None => Language::English,
        Some(PrintLanguage::Ru) => Language::Russian,
    }
}

pub(super) fn paper_of(size: Option<PaperSize>) -> Paper {
    match size {
        Some(PaperSize::A4) | None => Paper::A4,
        Some(PaperSize::Letter) => Paper::Letter,
    }
}

fn part_names() -> Array {
    let names = Part::ALL.iter().map(|part| part.name());
    let name = ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names));
    let description = "By default `cards` and `rules`. Each is printed once.";
    let optional = SchemaType::from_iter([Type::Array, Type::Null]);
    Array::builder()
        .schema_type(optional)
        .items(name)
        .min_items(Some(1))
        .description(Some(description))
        .build()
}

impl PrintOrder {
    /// Makes the PDF.
    pub fn pdf(self) -> Result<Vec<u8>, Error> {
        let (language, paper) = (language_of(self.lang), paper_of(self.paper));
        let deck = decks::chosen(self.deck.as_deref(), self.deck_file.as_deref())?;
        let mut printout = Printout::new(deck, language, paper);
        printout.backs = self.backs.unwrap_or_default();
        (printout.sets, printout.first_set) = (self.sets.unwrap_or(1), self.first_set.unwrap_or(1));
        let lessons_url = self.lessons_url.as_deref().map(LessonsUrl::from_str).transpose();
        printout.lessons_url = lessons_url.map_err(|error| Error::illegal("bad-request", error))?;
        if let Some(names) = self.parts {
            let parts: Option<_> = names.iter().map(|name| Part::named(name)).collect();
            printout.parts = parts.ok_or_else(unknown_part)?;
        }
        printout.to_pdf().map_err(|error| match error {
            dango_print::Error::NoParts
            | dango_print::Error::Sets
            | dango_print::Error::TooManyCards(_) => Error::illegal("bad-request", error),
            dango_print::Error::LargerThanPack(_) => Error::illegal("larger-than-pack", error),
            _ => Error::internal(error),
        })
    }
}

fn unknown_part() -> Error {
    let names: Vec<_> = Part::ALL.iter().map(|part| part.name()).collect();
    Error::illegal("bad-request", format_args!("a part is one of {}", names.join(", ")))
}
