use std::fmt;

use crate::{Language, Shape};

/// A shape or one of the twelve actions. It prints as its [id](Self::id).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Card {
    /// Put all the shape's stones on empty points.
    Shape(Shape),
    /// Put three of your stones on any empty points.
    Place3,
    /// Put two of your stones on any empty points.
    Place2,
    /// Put one of your stones on any empty point.
    AnyMove,
    /// Take three of your stones off the board.
    RemoveOwn3,
    /// Take three of the opponent's stones off the board.
    RemoveOpponent3,
    /// Put three of the opponent's stones on any empty points.
    PlaceOpponent3,
    /// Nothing happens.
    MissTurn,
    /// Keep it; later, make two moves in one turn.
    FreeCard,
    /// Keep it; later, cancel the opponent's last move.
    FreeBlock,
    /// Draw the next card at once and use it twice.
    Double,
    /// The stones that the opponent's last move put down change colour.
    Alternative,
    /// Turn any two of the opponent's stones into yours.
    Replace,
}

impl Card {
    /// The twelve action cards, which are all the cards but the shapes.
    pub const ACTIONS: [Self; 12] = [
        Self::Place3,
        Self::Place2,
        Self::AnyMove,
        Self::RemoveOwn3,
        Self::RemoveOpponent3,
        Self::PlaceOpponent3,
        Self::MissTurn,
        Self::FreeCard,
        Self::FreeBlock,
        Self::Double,
        Self::Alternative,
        Self::Replace,
    ];

    /// The name in deck files, GTP and JSON, such as `keima` or `place-3`.
    pub fn id(&self) -> &str {
        self.words().0
    }

    /// The name printed on the card.
    pub fn name(&self, language: Language) -> &str {
        let (_, english, russian) = self.words();
        if language == Language::Russian { russian } else { english }
    }

    /// The action card with that id.
    pub fn action(id: &str) -> Option<Self> {
        Self::ACTIONS.into_iter().find(|card| card.id() == id)
    }

    fn words(&self) -> (&str, &str, &str) {
        match self {
            Self::Shape(shape) => {
                (shape.id(), shape.name(Language::English), shape.name(Language::Russian))
            }
            Self::Place3 => ("place-3", "Place 3 stones", "Поставь 3 своих камня"),
            Self::Place2 => ("place-2", "Place 2 stones", "Поставь 2 своих камня"),
            Self::AnyMove => ("any-move", "Any move", "Любой ход"),
            Self::RemoveOwn3 => ("remove-own-3", "Remove 3 of yours", "Убери 3 своих камня"),
            Self::RemoveOpponent3 => {
                ("remove-opponent-3", "Remove 3 of theirs", "Убери 3 камня соперника")
            }
            Self::PlaceOpponent3 => {
                ("place-opponent-3", "Place 3 of theirs", "Поставь 3 камня соперника")
            }
            Self::MissTurn => ("miss-turn", "Miss a turn", "Пропуск хода"),
            Self::FreeCard => ("free-card", "Free card", "Свободная карта"),
            Self::FreeBlock => ("free-block", "Free block", "Свободный блок"),
            Self::Double => ("double", "Double", "Дубль"),
            Self::Alternative => ("alternative", "Alternative", "Альтернатива"),
            Self::Replace => ("replace", "Replace", "Замена"),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
