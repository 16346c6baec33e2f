//! What a seat may ask for.

use dango_rules::{Card, Color, Decision, Point, Refusal};
use serde::{Deserialize, Deserializer};
use utoipa::ToSchema;

use super::{Dealer, Event, Table};
use crate::{Context, Error, json};

/// An action, and the moment of the game that it is meant for.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Submission {
    /// The `seq` of the view that the player saw.
    pub seq: u64,
    /// What the player does.
    pub action: Action,
}

/// One thing that a player does.
#[derive(Clone, Debug, ToSchema)]
pub struct Action(ActionKind);

/// One thing that a player does.
#[derive(Clone, Debug, ToSchema)]
#[serde(untagged)]
enum ActionKind {
    Decision(Decision),
    Request(Request),
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        json::decision_or(input, ActionKind::Decision, ActionKind::Request).map(Self)
    }
}

impl From<Decision> for Action {
    fn from(decision: Decision) -> Self {
        Self(ActionKind::Decision(decision))
    }
}

impl Action {
    /// Whether it may make a new game.
    pub fn is_rematch(&self) -> bool {
        matches!(self.0, ActionKind::Request(Request::Rematch {}))
    }
}

/// An action that is no move.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
enum Request {
    /// While counting: the groups at these points are dead, and no others. Clears both acceptances.
    Mark {
        dead: Vec<Point>,
    },
    /// While counting: agrees to the marking.
    Accept {},
    /// While counting: goes back to play.
    Resume {},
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

impl Table {
    /// Judges all but the rules of the game, which speak when the event is applied, and decides what
    /// the action leaves open, such as the card.
    pub(super) fn event(
        &self,
        by: Color,
        Action(action): Action,
        context: &mut Context,
    ) -> Result<Event, Error> {
        let request = match action {
            ActionKind::Request(request) => request,
            ActionKind::Decision(decision) => {
                self.check_is_open()?;
                return match decision {
                    Decision::Draw { card } => self.drawing(by, card),
                    other => Ok(Event::Decision(other)),
                };
            }
        };
        let is_before_or_after_play = match request {
            Request::Rematch {} | Request::DeclineRematch {} => true,
            Request::Cancel {} => self.waiting().is_some(),
            _ => false,
        };
        if !is_before_or_after_play {
            self.check_is_open()?;
        }
        match request {
            Request::Rematch {} => self.wanting_rematch(by, context),
            Request::DeclineRematch {} => self.declining_rematch(),
            Request::Cancel {} if self.waiting().is_some() => Ok(Event::Cancel),
            Request::Cancel {} if self.can_annul() => Ok(Event::Annul),
            Request::Cancel {} => Err(Error::illegal("already-started", "the game has started")),
            Request::Mark { dead } => self.marking(by, dead),
            Request::Accept {} => self.accepting(by),
            Request::Resume {} => self.resuming(by),
            Request::Undo {} => self.undoing(),
            Request::AskTakeback { r#move } => self.asking_back(by, r#move),
            Request::GrantTakeback {} => self.granting_takeback(by),
            Request::DeclineTakeback {} => self.declining_takeback(),
            Request::Claim {} => self.claiming(by, context.now),
        }
    }

    /// Refuses a game that has ended, or still waits for its second player.
    fn check_is_open(&self) -> Result<(), Error> {
        if self.ending.is_some() {
            Err(Refusal::GameOver.into())
        } else if self.waiting().is_some() {
            Err(Error::illegal("not-started", "nobody has taken the other seat yet"))
        } else {
            Ok(())
        }
    }

    fn drawing(&self, by: Color, named: Option<String>) -> Result<Event, Error> {
        let card = match (self.header.setup.dealer, named) {
            // Without a card to name, the rules must still get to say why none can be drawn.
            (Dealer::Server, None) => {
                self.deal().next_card(&self.game, by).unwrap_or(Card::MissTurn)
            }
            (Dealer::Server, Some(_)) => {
                return Err(Error::illegal("server-deals", "the server deals in this game"));
            }
            (Dealer::Hand, None) => {
                return Err(Error::illegal("card-needed", "name the card that you drew"));
            }
            (Dealer::Hand, Some(id)) => {
                let cards = self.game.settings().cards.as_ref();
                cards.and_then(|cards| cards.card(&id)).ok_or_else(|| {
                    Error::illegal("not-in-pile", "this game's deck has no such card")
                })?
            }
        };
        self.game.preview(by, &dango_rules::Action::Draw(card.clone()))?;
        Ok(Event::Decision(Decision::Draw { card: Some(card.to_string()) }))
    }

    fn undoing(&self) -> Result<Event, Error> {
        let cause = if self.header.setup.is_casual() {
            "there is no move to undo"
        } else {
            "between two people, ask for a takeback"
        };
        let to = self.undo_target().ok_or_else(|| Error::illegal("cannot-undo", cause))?;
        Ok(Event::Undo { to })
    }
}
