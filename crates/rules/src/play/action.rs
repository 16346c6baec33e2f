use crate::{Card, Point};

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Draw this card from your pile. Cards that leave no choice act at once.
    Draw(Card),
    /// Carry out the drawn card at these points, in any order, or with no cards left put down one
    /// stone. No points is a pass.
    Play(Vec<Point>),
    /// Announce a held Free card.
    Free,
    /// Spend a held Free block on a move of the opponent's last turn.
    Block(Blocked),
    /// Resume play after two passes. Either player may do so.
    Resume,
}

impl Action {
    /// Plays at one point.
    pub fn stone(point: Point) -> Self {
        Self::Play(vec![point])
    }

    /// A pass, which is a play with no points.
    pub const fn pass() -> Self {
        Self::Play(Vec::new())
    }
}

/// Which move a block cancels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blocked {
    /// The very last move.
    Last,
    /// The first of two moves under a Free card.
    First,
}
