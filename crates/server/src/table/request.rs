//! What a seat may ask for.

use dango_bot::Decision;
use dango_rules::{Card, Color, Point, Refusal};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Dealer, Deed, Table};
use crate::error::Problem;

/// One thing that a player does.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Action {
    /// The server deals one card. Where cards are dealt by hand, the player names it.
    Draw {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        card: Option<String>,
    },
    /// Carries out the drawn card, or makes an ordinary move. No points is a pass.
    Play {
        #[serde(default)]
        points: Vec<Point>,
    },
    /// Announces a held Free card.
    Free {},
    /// Blocks the very last move, or the first of two.
    Block {
        #[serde(default)]
        first: bool,
    },
    /// While counting: the groups at these points are dead, and no others. Clears both acceptances.
    Mark {
        dead: Vec<Point>,
    },
    /// While counting: agrees to the marking.
    Accept {},
    /// While counting: goes back to play.
    Resume {},
    Resign {},
    /// Against the computer or at one screen: takes back the last choice, and all that followed.
    Undo {},
    /// Asks to take back your last move, and all that followed. It lapses when a move is made.
    AskTakeback {
        /// The move's number, as `takeback.can_ask` gives it.
        r#move: u32,
    },
    GrantTakeback {},
    /// Refuses the request, or withdraws your own.
    DeclineTakeback {},
    /// Ends a game that the opponent has left, once the pulse's `claim` allows it.
    Claim {},
    /// Withdraws an invitation, or annuls a game between two people in which one has yet to move.
    Cancel {},
    /// After the end: offers another game, or accepts the offer. After an annulment: invites again.
    Rematch {},
    /// Refuses the offer, or withdraws your own.
    DeclineRematch {},
}

impl From<Decision> for Action {
    fn from(decision: Decision) -> Self {
        match decision {
            Decision::Play(points) => Self::Play { points },
            Decision::Draw => Self::Draw { card: None },
            Decision::Free => Self::Free {},
            Decision::Block { first } => Self::Block { first },
            Decision::Resign => Self::Resign {},
        }
    }
}

impl Table {
    /// Judges what the table has a say in, and settles what the action leaves to the server. What
    /// the rules of the game say shows when the deed is applied.
    pub(super) fn deed(&self, by: Color, action: Action, now: i64) -> Result<Deed, Problem> {
        match action {
            Action::Rematch {} => self.wanting_rematch(by),
            Action::DeclineRematch {} => self.declining_rematch(),
            _ if self.ending.is_some() => Err(Refusal::GameOver.into()),
            Action::Cancel {} if self.waiting().is_some() => Ok(Deed::Cancel),
            Action::Cancel {} if self.can_annul() => Ok(Deed::Annul),
            Action::Cancel {} => Err(Problem::illegal("already-started", "the game has started")),
            _ if self.waiting().is_some() => {
                Err(Problem::illegal("not-started", "nobody has taken the other seat yet"))
            }
            Action::Draw { card } => self.drawing(by, card),
            Action::Play { points } => Ok(Deed::Play { points }),
            Action::Free {} => Ok(Deed::Free),
            Action::Block { first } => Ok(Deed::Block { first }),
            Action::Mark { dead } => self.marking(by, dead),
            Action::Accept {} => self.accepting(by),
            Action::Resume {} => self.resuming(by),
            Action::Resign {} => Ok(Deed::Resign),
            Action::Undo {} => self.undoing(),
            Action::AskTakeback { r#move } => self.asking_back(by, r#move),
            Action::GrantTakeback {} => self.granting_takeback(by),
            Action::DeclineTakeback {} => self.declining_takeback(),
            Action::Claim {} => self.claiming(by, now),
        }
    }

    fn drawing(&self, by: Color, named: Option<String>) -> Result<Deed, Problem> {
        let card = match (self.header.setup.dealer, named) {
            // Without a card to name, the rules must still get to say why none can be drawn.
            (Dealer::Server, None) => {
                self.deal().next_card(&self.game, by).unwrap_or(Card::MissTurn)
            }
            (Dealer::Server, Some(_)) => {
                return Err(Problem::illegal("server-deals", "the server deals in this game"));
            }
            (Dealer::Hand, None) => {
                return Err(Problem::illegal("card-needed", "name the card that you drew"));
            }
            (Dealer::Hand, Some(id)) => {
                let cards = self.game.settings().cards.as_ref();
                cards.and_then(|cards| cards.deck.card(&id)).ok_or_else(|| {
                    Problem::illegal("not-in-pile", "this game's deck has no such card")
                })?
            }
        };
        self.game.preview(by, &dango_rules::Action::Draw(card.clone()))?;
        Ok(Deed::Draw { card: card.to_string() })
    }

    fn undoing(&self) -> Result<Deed, Problem> {
        let cause = if self.header.setup.is_casual() {
            "there is no move to undo"
        } else {
            "between two people, ask for a takeback"
        };
        let to = self.undo_target().ok_or_else(|| Problem::illegal("cannot-undo", cause))?;
        Ok(Deed::Undo { to })
    }
}
