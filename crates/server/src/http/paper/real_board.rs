//! Deals for a game whose stones are on a real board. The page keeps the game and sends it whole.

use axum::Json;
use axum::extract::State;
use dango_record::Deal;
use dango_rules::{
    ByColor, Card, CardRules, Color, Dealing, Dealt, Doubling, Idle, Refusal, Size, Task,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::decks;
use crate::error::Problem;
use crate::http::Shared;
use crate::http::extract::Body;
use crate::view::DeckView;

const MAX_ROUNDS: u32 = 5;
/// More than the largest deck can take in that many rounds.
const MAX_TAPS: usize = 5000;
const MAX_SEED_CHARS: usize = 64;

/// A game at a real board.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RealGame {
    /// A built-in deck, or ids of standard cards between commas. By default `standard`.
    deck: Option<String>,
    /// The text of a deck file, instead of `deck`.
    deck_file: Option<String>,
    #[schema(minimum = 1, maximum = 5)]
    rounds: u32,
    /// Fixes the order of the cards, whatever the players do.
    #[schema(max_length = 64)]
    seed: String,
    #[schema(max_items = 5000)]
    taps: Vec<Tap>,
}

/// What a player did.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Tap {
    by: Color,
    #[serde(rename = "type")]
    kind: TapKind,
}

/// `play` is an ordinary move, by a player with no cards left.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum TapKind {
    Draw,
    Play,
    Free,
    Block,
}

/// The cards after the last tap. Nothing in it tells the order of a pile.
#[derive(Serialize, ToSchema)]
pub(super) struct RealView {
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
struct Dealer {
    deal: Deal,
    dealing: Dealing,
}

impl Dealer {
    fn is_ordinary_go(&self) -> bool {
        let is_out = |color| self.dealing.pile(color).is_empty();
        Color::BOTH.into_iter().all(is_out) && self.dealing.free_moves_left() == 0
    }

    fn take(&mut self, tap: Tap) -> Result<Tapped, Refusal> {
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

    fn take_in_turn(&mut self, tap: Tap) -> Result<Tapped, Refusal> {
        let dealing = &mut self.dealing;
        if tap.by != dealing.turn() {
            return Err(Refusal::NotYourTurn);
        }
        let (round, free_moves_left) = (dealing.round(tap.by), dealing.free_moves_left());
        let mut dealt = Dealt::default();
        let card = match tap.kind {
            TapKind::Draw => {
                let (pile, gone) = (dealing.pile(tap.by), dealing.dealt(tap.by));
                let card = self.deal.top_card(tap.by, round, pile, gone);
                dealt = dealing.draw(card.as_ref().ok_or(Refusal::NoCardsLeft)?)?;
                card
            }
            TapKind::Play => dealing.play().map(|()| None)?,
            TapKind::Free => dealing.free().map(|()| Some(Card::FreeCard))?,
            TapKind::Block => dealing.block().map(|()| Some(Card::FreeBlock))?,
        };
        let is_doubled = dealt.doubling == Some(Doubling::Used);
        let task = |card| Task::for_card(card, tap.by, is_doubled, dealing.rules());
        Ok(Tapped {
            tap,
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
        let kinds = [TapKind::Draw, TapKind::Play, TapKind::Free, TapKind::Block];
        let taps = Color::BOTH.into_iter().flat_map(|by| kinds.map(|kind| Tap { by, kind }));
        RealView {
            deck: DeckView::of(&dealing.rules().deck),
            turn: (!self.is_ordinary_go()).then(|| dealing.turn()),
            doubled: dealing.is_doubled(),
            free_moves_left: dealing.free_moves_left(),
            pile: ByColor::from_fn(|color| ids(dealing.pile(color))),
            held: ByColor::from_fn(|color| ids(dealing.held(color))),
            round: ByColor::from_fn(|color| dealing.round(color)),
            last,
            allowed: taps.filter(|&tap| self.clone().take(tap).is_ok()).collect(),
        }
    }
}

impl RealGame {
    fn replay(&self) -> Result<RealView, Problem> {
        let past_limit = |cause: String| Err(Problem::illegal("bad-request", cause));
        if !(1..=MAX_ROUNDS).contains(&self.rounds) {
            return past_limit(format!("a game at a real board has 1 to {MAX_ROUNDS} rounds"));
        } else if self.taps.len() > MAX_TAPS {
            return past_limit(format!("a game has at most {MAX_TAPS} taps"));
        } else if self.seed.chars().count() > MAX_SEED_CHARS {
            return past_limit(format!("a seed has at most {MAX_SEED_CHARS} characters"));
        }
        let mut rules = CardRules::usual_for(Size::new(13).map_err(Problem::internal)?);
        rules.deck = decks::chosen(self.deck.as_deref(), self.deck_file.as_deref())?;
        rules.rounds = self.rounds;
        let dealing = Dealing::new(rules).map_err(Problem::internal)?;
        let mut dealer = Dealer { deal: Deal::new(&self.seed, 0), dealing };
        let mut last = None;
        for (&tap, number) in self.taps.iter().zip(1..) {
            last = Some(dealer.take(tap).map_err(|refusal| {
                Problem::illegal(refusal.code(), format_args!("tap {number}: {refusal}"))
            })?);
        }
        Ok(dealer.view(last))
    }
}

/// Deals the cards of a game at a real board, and says where they stand after its taps.
#[utoipa::path(post, path = "/api/table", operation_id = "deal_at_real_board", request_body = RealGame, responses(
    (status = OK, description = "The cards after the last tap", body = RealView),
    (status = BAD_REQUEST, description = "`bad-json`", body = Problem),
    (status = FORBIDDEN, description = "`wrong-host` or `wrong-origin`", body = Problem),
    (status = PAYLOAD_TOO_LARGE, description = "`too-large`: over 384 KiB", body = Problem),
    (status = UNPROCESSABLE_ENTITY, description = "`bad-request`, `bad-deck`, or why a tap is illegal", body = Problem),
    (status = TOO_MANY_REQUESTS, description = "`too-much-work` or `server-busy`", body = Problem),
))]
pub(super) async fn deal(
    State(games): Shared,
    Body(game): Body<RealGame>,
) -> Result<Json<RealView>, Problem> {
    games.thinking.run(move || game.replay()).await?.map(Json)
}
