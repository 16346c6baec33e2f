//! Cards, rules and boards as a PDF.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use dango_print::{Error, Paper, Part, Printout};
use dango_rules::Language;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{Array, ObjectBuilder, Type};

use super::decks;
use crate::error::Problem;
use crate::http::Shared;
use crate::http::extract::Body;

/// What to print. All is optional.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PrintOrder {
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
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum PrintLanguage {
    En,
    Ru,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum PaperSize {
    A4,
    Letter,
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
    fn pdf(self) -> Result<Vec<u8>, Problem> {
        let language = match self.lang {
            Some(PrintLanguage::En) | None => Language::English,
            Some(PrintLanguage::Ru) => Language::Russian,
        };
        let paper = match self.paper {
            Some(PaperSize::A4) | None => Paper::A4,
            Some(PaperSize::Letter) => Paper::Letter,
        };
        let deck = decks::chosen(self.deck.as_deref(), self.deck_file.as_deref())?;
        let mut printout = Printout::new(deck, language, paper);
        printout.backs = self.backs.unwrap_or_default();
        if let Some(names) = self.parts {
            let parts: Option<_> = names.iter().map(|name| Part::named(name)).collect();
            printout.parts = parts.ok_or_else(unknown_part)?;
        }
        printout.to_pdf().map_err(|error| match error {
            Error::NoParts => Problem::illegal("bad-request", error),
            Error::LargerThanPack(_) => Problem::illegal("larger-than-pack", error),
            _ => Problem::internal(error),
        })
    }
}

fn unknown_part() -> Problem {
    let names: Vec<_> = Part::ALL.iter().map(|part| part.name()).collect();
    Problem::illegal("bad-request", format_args!("a part is one of {}", names.join(", ")))
}

/// Makes a PDF of cards, rules, boards or the table for an ordinary pack.
#[utoipa::path(post, path = "/api/print", request_body = PrintOrder, responses(
    (status = OK, description = "The PDF", content(("application/pdf"))),
    (status = BAD_REQUEST, description = "`bad-json`", body = Problem),
    (status = FORBIDDEN, description = "`wrong-host` or `wrong-origin`", body = Problem),
    (status = PAYLOAD_TOO_LARGE, description = "`too-large`: over 384 KiB", body = Problem),
    (status = UNPROCESSABLE_ENTITY, description = "`bad-request`, `bad-deck`, or `larger-than-pack`: the table is for up to 36 cards", body = Problem),
    (status = TOO_MANY_REQUESTS, description = "`too-much-work` or `server-busy`", body = Problem),
))]
pub(super) async fn print(
    State(games): Shared,
    Body(order): Body<PrintOrder>,
) -> Result<impl IntoResponse, Problem> {
    let pdf = games.thinking.run(|| order.pdf()).await??;
    let headers = [
        (header::CONTENT_TYPE, "application/pdf"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"dango.pdf\""),
    ];
    Ok((headers, pdf))
}
