use crate::{Card, Color, Point};

/// Why an action is illegal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Two passes have ended play.
    #[error("the game is over")]
    GameOver,
    /// There is nothing to resume.
    #[error("the game is not over")]
    NotOver,
    /// It is the other player's turn.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The board has no such point.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// A stone stands there.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// The card acts on stones of one colour, and the point holds none.
    #[error("{point} holds no stone of {}'s", wanted.name())]
    NoSuchStone {
        /// The point that was named.
        point: Point,
        /// The colour that the card acts on.
        wanted: Color,
    },
    /// The move names a point twice.
    #[error("{0} is named twice")]
    RepeatedPoint(Point),
    /// A group of the colour being placed would have no liberty.
    #[error("suicide: the stones would have no liberty")]
    Suicide,
    /// The move would bring back the board as it stood before the previous move.
    #[error("ko: the board would be as it was before the previous move")]
    Ko,
    /// The move would bring back an earlier board, which the rule set forbids.
    #[error("superko: the board would repeat an earlier one")]
    Superko,
    /// The points are not whole copies of the card's shape, in an orientation that the house rules
    /// allow.
    #[error("the points are not this shape")]
    NotThisShape,
    /// The move names more points than it has stones.
    #[error("too many points: this move takes at most {most}")]
    TooManyPoints {
        /// The most that it may name.
        most: usize,
    },
    /// The move stops short, though a further stone or copy of the shape could be added.
    #[error("the card must be carried out: {missing} more to play")]
    Unfinished {
        /// How many more stones, or copies of the shape, the card asks for.
        missing: usize,
    },
    /// The player has cards left and must draw one.
    #[error("draw a card first")]
    MustDraw,
    /// The drawn card has not been carried out.
    #[error("carry out the drawn card first")]
    CardPending,
    /// The player's pile is empty.
    #[error("no cards are left to draw")]
    NoCardsLeft,
    /// The card is not among the player's undrawn ones.
    #[error("{0} is not in the pile")]
    NotInPile(Card),
    /// The player does not hold this card.
    #[error("no {0} is held")]
    NotHeld(Card),
    /// A held card is used only at the start of a turn.
    #[error("a held card is used at the start of a turn, before drawing")]
    TurnUnderWay,
    /// The move did not change the board, or there was none.
    #[error("only a move that changed the board can be blocked")]
    NothingToBlock,
    /// The opponent's last turn was not two moves.
    #[error("the last turn was not two moves")]
    NoFirstMove,
    /// Without the first move, the second could not be made again.
    #[error("the second move can't be made without the first")]
    SecondNeedsFirst,
}

impl Refusal {
    /// A stable name for the cause, such as `not-this-shape`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::NotOver => "not-over",
            Self::NotYourTurn => "not-your-turn",
            Self::OffBoard(_) => "off-board",
            Self::Occupied(_) => "occupied",
            Self::NoSuchStone { .. } => "no-such-stone",
            Self::RepeatedPoint(_) => "repeated-point",
            Self::Suicide => "suicide",
            Self::Ko => "ko",
            Self::Superko => "superko",
            Self::NotThisShape => "not-this-shape",
            Self::TooManyPoints { .. } => "too-many-points",
            Self::Unfinished { .. } => "unfinished",
            Self::MustDraw => "must-draw",
            Self::CardPending => "card-pending",
            Self::NoCardsLeft => "no-cards-left",
            Self::NotInPile(_) => "not-in-pile",
            Self::NotHeld(_) => "not-held",
            Self::TurnUnderWay => "turn-under-way",
            Self::NothingToBlock => "nothing-to-block",
            Self::NoFirstMove => "no-first-move",
            Self::SecondNeedsFirst => "second-needs-first",
        }
    }
}
