//! The stored form of what happens at a table. Old rows must keep reading: only add to these types.

use dango_rules::{ByColor, Color, Point};
use serde::{Deserialize, Serialize};

use super::Setup;

/// All that is fixed when a game is made.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub(crate) id: String,
    pub(crate) created_ms: i64,
    pub(crate) setup: Setup,
    pub(crate) seed: String,
    pub(crate) token_hashes: ByColor<Option<String>>,
}

/// One accepted action.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) by: Color,
    #[serde(flatten)]
    pub(crate) deed: Deed,
    /// The dead stones that the computer suggested, on the pass that ended play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) suggested: Vec<Point>,
}

/// An action with all that the server decided about it, so that replay decides nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Deed {
    Draw {
        card: String,
    },
    Play {
        points: Vec<Point>,
    },
    Free,
    Block {
        first: bool,
    },
    Resume,
    Mark {
        dead: Vec<Point>,
    },
    Accept,
    Resign,
    /// The table returns to how it stood at this `seq`.
    Undo {
        to: u32,
    },
}
