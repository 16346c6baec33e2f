//! What is on each card besides its name. The screen draws from the same data.

use std::collections::HashMap;
use std::sync::LazyLock;

use dango_rules::{Card, Language};
use serde::Deserialize;

use crate::canvas::Ink;

/// The face of each action by its id, and of all shapes under `shape`. It is for Dango's own
/// pages, and its form may change in any release.
pub const FACES_JSON: &str = include_str!("faces.json");

#[derive(Deserialize)]
pub(crate) struct Face {
    pub(crate) suit: Suit,
    en: String,
    ru: String,
    /// The action's picture, drawn on a square from -1.5 to 1.5 on which a stone is 1 across.
    pub(crate) emblem: Vec<Mark>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Suit {
    Shape,
    Help,
    Harm,
    Trick,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Mark {
    Stones { stones: Whose, at: Vec<(f64, f64)> },
    Path { path: String, look: Look },
    Text { text: String, size: f64, at: (f64, f64), look: Look },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Whose {
    Own,
    Other,
    White,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Look {
    Line,
    Thin,
    Solid,
    /// White, for use on a solid shape.
    Reversed,
    /// Filled like a black stone.
    Slate,
    /// A sign on one of the owner's stones.
    OnOwn,
    /// A sign on one of the opponent's stones.
    OnOther,
    /// The cross on a stone that is taken off.
    Removed,
}

impl Face {
    pub(crate) fn of(card: &Card) -> &'static Self {
        static FACES: LazyLock<HashMap<String, Face>> =
            LazyLock::new(|| serde_json::from_str(FACES_JSON).expect("the faces are tested"));
        &FACES[if matches!(card, Card::Shape(_)) { "shape" } else { card.id() }]
    }

    /// What the card does, in one sentence.
    pub(crate) fn rule(&self, language: Language) -> &str {
        if language == Language::Russian { &self.ru } else { &self.en }
    }
}

impl Suit {
    pub(crate) fn ink(self) -> Ink {
        Ink(match self {
            Self::Shape => 0x6b4a1f,
            Self::Help => 0x2c6b48,
            Self::Harm => 0xa5341f,
            Self::Trick => 0x34478a,
        })
    }

    /// Paler than on a screen, so that a grey print is clean and takes little toner.
    pub(crate) fn tint(self) -> Ink {
        Ink(match self {
            Self::Shape => 0xf7e3b9,
            Self::Help => 0xdfeedc,
            Self::Harm => 0xf8e1d7,
            Self::Trick => 0xe2e7f6,
        })
    }
}
