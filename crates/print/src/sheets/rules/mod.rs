//! The rules: one text, set either with a picture for each rule or on one page.
//!
//! Each line of the text is a `# Heading`, a rule written as `id: Bold lead| the rest`, or `@id` with
//! optional further words. The last prints that action's rule from its card, if the deck has the card.
//! The id names the rule's figure, and words in `[brackets]` at the end are about that figure.
//! `{handicap}` stands for the deck's cards in the order in which a handicap takes them, and
//! `{small-board}` for how this deck is played on 9×9.

mod figure;
mod lessons;
pub(crate) mod pictured;
pub(crate) mod summary;

use dango_rules::Card;

use crate::Printout;
use crate::faces::Face;

struct Section {
    heading: &'static str,
    rules: Vec<Rule>,
}

struct Rule {
    id: &'static str,
    lead: String,
    rest: String,
    about_figure: &'static str,
    /// The action that it explains.
    card: Option<Card>,
}

/// Go, Dango, and the actions if the deck has any.
fn sections(printout: &Printout) -> Vec<Section> {
    let section = |text: &'static str| {
        let mut lines = text.lines();
        let heading = lines.next()?;
        let rules = Vec::from_iter(lines.filter_map(|line| Rule::read(line, printout)));
        (!rules.is_empty()).then_some(Section { heading, rules })
    };
    printout.words().rules.split("# ").filter_map(section).collect()
}

impl Rule {
    fn read(line: &'static str, printout: &Printout) -> Option<Self> {
        let (line, about_figure) = line.split_once(" [").unwrap_or((line, ""));
        let about_figure = about_figure.trim_end_matches(']');
        if let Some(entry) = line.strip_prefix('@') {
            let (id, more) = entry.split_at(entry.find(' ').unwrap_or(entry.len()));
            let card = printout.deck.card(id).filter(|card| !matches!(card, Card::Shape(_)))?;
            let lead = format!("{}. ", card.name(printout.language));
            let rest = format!("{}{more}", Face::of(&card).rule(printout.language));
            return Some(Self { id, lead, rest, about_figure, card: Some(card) });
        }
        let (id, line) = line.split_once(": ")?;
        let (lead, rest) = line.split_once('|')?;
        let words = printout.words();
        let small_board = if printout.has_marks() { words.marked_on_9 } else { words.whole_on_9 };
        let rest = rest
            .replace("{small-board}", small_board)
            .replace("{handicap}", &handicap_order(printout));
        Some(Self { id, lead: lead.into(), rest, about_figure, card: None })
    }
}

/// Shapes are not listed, since a deck may have a hundred and the rule orders them.
fn handicap_order(printout: &Printout) -> String {
    let mut cards = printout.deck.handicap_cards();
    let has_shapes = cards.iter().any(|card| matches!(card, Card::Shape(_)));
    cards.retain(|card| !matches!(card, Card::Shape(_)));
    cards.dedup();
    let names = cards.iter().map(|card| card.name(printout.language));
    Vec::from_iter(names.chain(has_shapes.then_some(printout.words().then_shapes))).join(", ")
}
