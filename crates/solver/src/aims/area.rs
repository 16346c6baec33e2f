//! The endgame: the defender must make sure of so many of the field's points, counted by area.

use super::{Aim, Candidate, Look, last_liberties, list};
use crate::bits::Bits;
use crate::field::{ATTACKER, DEFENDER, Field, Side, Stones};
use crate::state::State;

pub(crate) struct Area {
    pub(crate) points: u32,
}

/// A side's safe stones, and what they enclose with no room for the other side to live.
fn sure_area<B: Bits>(field: &Field<B>, stones: Stones<B>, side: Side) -> B {
    let safe = field.safe_stones(stones, side);
    let rest = field.points - safe;
    let enclosed = rest - rest.connected_to(field.safe[1 - side]);
    let inner = enclosed - safe.neighbors() - field.safe[side];
    let roomy = enclosed.parts_at(inner).filter(|&part| (part & inner).len() > 2);
    roomy.fold(safe | enclosed, |area, part| area - part)
}

impl<B: Bits> Aim<B> for Area {
    fn look(&self, field: &Field<B>, state: &State<B>, moves: &mut Vec<Candidate>) -> Look<B> {
        let stones = state.stones;
        let sure = [ATTACKER, DEFENDER].map(|side| sure_area(field, stones, side));
        if sure[DEFENDER].len() >= self.points {
            return Look::Won { winner: DEFENDER, zone: field.points };
        }
        if (field.points - sure[ATTACKER]).len() < self.points {
            return Look::Won { winner: ATTACKER, zone: field.points };
        }
        let empty = field.empty(stones);
        let open = empty - sure[ATTACKER] - sure[DEFENDER];
        let (mover, other) = (state.turn, 1 - state.turn);
        let [saves, _] = last_liberties(stones[mover] - sure[mover], field.points, empty);
        let [captures, _] = last_liberties(stones[other] - sure[other], field.points, empty);
        let merits = [
            (captures, 10),
            (saves, 8),
            (stones[mover].neighbors(), 4),
            (stones[other].neighbors(), 6),
            (open.neighbors(), 4),
        ];
        list(open, &merits, moves);
        Look::Open
    }
}
