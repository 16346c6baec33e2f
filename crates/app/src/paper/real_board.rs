//! Deals for a game whose stones are on a real board. The page keeps the game and sends it whole.

use dango_record::Deal;
use dango_rules::{
    ByColor, Card, CardRules, Color, Dealing, Dealt, Decision, Doubling, Idle, Refusal, Size, Task,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::{ObjectBuilder, Type};

use super::decks;
use crate::Error;
use crate::table::with_handicap;
use crate::view::DeckView;

const MAX_ROUNDS: u32 = 5;
/// More than the largest deck can take in that many rounds.
const MAX_TAPS: usize = 5000;
const MAX_SEED_CHARS: usize = 64;

/// A game at a real board.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RealGame {
    /// A built-in deck, or ids of standard cards between commas. By default `standard`.
    deck: Option<String>,
    /// The text of a deck file, instead of `deck`.
    deck_file: Option<String>,
    #[schema(minimum = 1, maximum = 5)]
    rounds: u32,
    /// Black's handicap.
    steps: Option<u32>,
    /// Fixes the order of the cards, whatever the players do.
    #[schema(max_length = 64)]
    seed: String,
    #[schema(max_items = 5000)]
    taps: Vec<Tap>,
}

/// What a player did: `draw`, `free`, `block`, or `play` for an ordinary move with no cards left.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Tap {
    by: Color,
    #[serde(rename = "type", with = "type_only")]
    #[schema(schema_with = tap_types)]
    decision: Decision,
}

/// The dealer sees no board, so of a decision only the type counts.
const TAPS: [(&str, Decision); 4] = [
    ("draw", Decision::Draw { card: None }),
    ("play", Decision::Play { points: Vec::new() }),
    ("free", Decision::Free {}),
    ("block", Decision::Block { first: false }),
];

fn tap_types() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(TAPS.map(|(name, _)| name)))
}

mod type_only {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Decision, TAPS};

    pub(super) fn serialize<S: Serializer>(tap: &Decision, out: S) -> Result<S::Ok, S::Error> {
        TAPS.iter().find(|(_, known)| known == tap).map(|(name, _)| name).serialize(out)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Decision, D::Error> {
        let name = String::deserialize(input)?;
        let found = TAPS.into_iter().find(|(known, _)| *known == name);
        found.map(|(_, tap)| tap).ok_or_else(|| Error::custom("a tap is draw, play, free or block"))
    }
}

/// The cards after the last tap. Nothing in it tells the order of a pile.
#[derive(Serialize, ToSchema)]
pub struct RealView {
    deck: DeckView,
    /// Null once both have run out of cards: ordinary moves are not followed.
    turn: Option<Color>,
    /// Whether a Double waits for its card.
    doubled: bool,
    /// The moves still to make under an announced Free card.
    free_moves_left: u8,
    /// This round's undrawn cards, sorted by id.
    pile: ByColor<Vec<String>>,
    held: ByColor<Vec<String>>,
    round: ByColor<u32>,
    last: Option<Tapped>,
    /// Every tap that may come next.
    allowed: Vec<Tap>,
}

/// What a tap came to.
#[derive(Serialize, ToSchema)]
struct Tapped {
    tap: Tap,
    /// The card that was drawn or spent.
    card: Option<String>,
    /// How many stones, or copies of the shape, the card asks for.
    pieces: Option<usize>,
    doubling: Option<Doubling>,
    /// Why the board stays as it is, where the cards alone can tell.
    idle: Option<Idle>,
    /// 1 or 2 in a move under a Free card.
    free_move: Option<u8>,
    /// Whether the player's discards were then shuffled for a new round.
    shuffled: bool,
}

#[derive(Clone)]
struct RealBoardCards {
    deal: Deal,
    dealing: Dealing,
}

impl RealBoardCards {
    fn is_ordinary_go(&self) -> bool {
        let is_out = |color| self.dealing.pile(color).is_empty();
        Color::BOTH.into_iter().all(is_out) && self.dealing.free_moves_left() == 0
    }

    fn take(&mut self, tap: &Tap) -> Result<Tapped, Refusal> {
        if !self.is_ordinary_go() {
            return self.take_in_turn(tap);
        }
        // Nobody need tap for ordinary moves now, so each tap is taken as made in its turn.
        self.dealing.play()?;
        if self.dealing.turn() != tap.by {
            self.dealing.play()?;
        }
        let tapped = self.take_in_turn(tap)?;
        while self.dealing.free_moves_left() > 0 {
            self.dealing.play()?;
        }
        Ok(tapped)
    }

    fn take_in_turn(&mut self, tap: &Tap) -> Result<Tapped, Refusal> {
        let dealing = &mut self.dealing;
        if tap.by != dealing.turn() {
            return Err(Refusal::NotYourTurn);
        }
        let (round, free_moves_left) = (dealing.round(tap.by), dealing.free_moves_left());
        let mut dealt = Dealt::default();
        let card = match tap.decision {
            Decision::Draw { .. } => {
                let (pile, gone) = (dealing.pile(tap.by), dealing.dealt(tap.by));
                let card = self.deal.top_card(tap.by, round, pile, gone);
                dealt = dealing.draw(card.as_ref().ok_or(Refusal::NoCardsLeft)?)?;
                card
            }
            Decision::Play { .. } => dealing.play().map(|()| None)?,
            Decision::Free {} => dealing.free().map(|()| Some(Card::FreeCard))?,
            Decision::Block { .. } => dealing.block().map(|()| Some(Card::FreeBlock))?,
            Decision::Resign {} => return Err(Refusal::GameOver),
        };
        let is_doubled = dealt.doubling == Some(Doubling::Used);
        let task = |card| Task::for_card(card, tap.by, is_doubled, dealing.rules());
        Ok(Tapped {
            tap: tap.clone(),
            pieces: card.as_ref().and_then(task).map(|task| task.pieces),
            card: card.as_ref().map(Card::to_string),
            doubling: dealt.doubling,
            idle: dealt.idle,
            free_move: (free_moves_left > 0).then(|| 3 - free_moves_left),
            shuffled: dealing.round(tap.by) > round && !dealing.pile(tap.by).is_empty(),
        })
    }

    fn view(&self, last: Option<Tapped>) -> RealView {
        let dealing = &self.dealing;
        let ids = |cards: &[Card]| cards.iter().map(Card::to_string).collect();
        let taps =
            Color::BOTH.into_iter().flat_map(|by| TAPS.map(|(_, decision)| Tap { by, decision }));
        RealView {
            deck: DeckView::in_game(dealing.rules()),
            turn: (!self.is_ordinary_go()).then(|| dealing.turn()),
            doubled: dealing.is_doubled(),
            free_moves_left: dealing.free_moves_left(),
            pile: ByColor::from_fn(|color| ids(dealing.pile(color))),
            held: ByColor::from_fn(|color| ids(dealing.held(color))),
            round: ByColor::from_fn(|color| dealing.round(color)),
            last,
            allowed: taps.filter(|tap| self.clone().take(tap).is_ok()).collect(),
        }
    }
}

impl RealGame {
    /// Deals the cards, and says where they stand after the taps.
    pub fn replay(&self) -> Result<RealView, Error> {
        let past_limit = |cause: String| Err(Error::illegal("bad-request", cause));
        if !(1..=MAX_ROUNDS).contains(&self.rounds) {
            return past_limit(format!("a game at a real board has 1 to {MAX_ROUNDS} rounds"));
        } else if self.taps.len() > MAX_TAPS {
            return past_limit(format!("a game has at most {MAX_TAPS} taps"));
        } else if self.seed.chars().count() > MAX_SEED_CHARS {
            return past_limit(format!("a seed has at most {MAX_SEED_CHARS} characters"));
        }
        let mut rules = CardRules::usual_for(Size::new(13).map_err(Error::internal)?);
        rules.deck = decks::chosen(self.deck.as_deref(), self.deck_file.as_deref())?;
        rules.rounds = self.rounds;
        let rules = with_handicap(rules, self.steps.unwrap_or(0))?;
        let dealing = Dealing::new(rules).map_err(Error::internal)?;
        let mut cards = RealBoardCards { deal: Deal::new(&self.seed, 0), dealing };
        let mut last = None;
        for (tap, number) in self.taps.iter().zip(1..) {
            last = Some(cards.take(tap).map_err(|refusal| {
                Error::illegal(refusal.code(), format_args!("tap {number}: {refusal}"))
            })?);
        }
        Ok(cards.view(last))
    }
}
