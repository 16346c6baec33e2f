//! What a handicap in steps comes to, for a game that somebody else pairs.

use serde::Serialize;
use utoipa::ToSchema;

use super::Setup;
use super::setup::conflict;
use crate::Error;

/// What two players at a real board need to know.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct Odds {
    /// The board's.
    pub size: u8,
    /// The handicap. In Go its steps come to the stones and komi.
    pub steps: u32,
    /// Black's stones on the fixed points.
    pub stones: u8,
    /// What White adds.
    pub komi: f64,
}

impl Odds {
    pub(super) fn of(mut setup: Setup, steps: u32) -> Result<Self, Error> {
        if setup.is_casual() || setup.needs_server() {
            return Err(conflict("a tournament's game takes no opponent, and is no invitation"));
        }
        // An even game keeps a komi that was chosen.
        let steps = if steps == 0 { setup.start().map(|_| 0) } else { setup.set_steps(steps) }?;
        Ok(Self { size: setup.size, steps, stones: setup.handicap, komi: setup.komi })
    }
}
