//! Life and death: the group lives if one of its key stones does.

use super::eyes::{Wall, is_one_eye, living};
use super::{Aim, Candidate, Look, last_liberties, list};
use crate::bits::Bits;
use crate::field::{ATTACKER, DEFENDER, Field};
use crate::state::State;

pub(crate) struct Life<B> {
    pub(crate) key_stones: B,
    /// Whether to allow for eyes where the defender's own stones stand now.
    pub(crate) reads_under_stones: bool,
}

impl<B: Bits> Life<B> {
    /// The defender's stones that are taken never to give way to an eye.
    fn lasting(&self, own: B, group: B, empty: B) -> B {
        let is_one_chain = group.parts_at(group).nth(1).is_none();
        let key = if is_one_chain { group } else { B::NONE };
        if self.reads_under_stones {
            return key;
        }
        let roomy = own.parts_at(own - key).filter(|chain| (chain.neighbors() & empty).len() > 1);
        roomy.fold(key, |all, chain| all | chain)
    }
}

impl<B: Bits> Aim<B> for Life<B> {
    fn look(&self, field: &Field<B>, state: &State<B>, moves: &mut Vec<Candidate>) -> Look<B> {
        let stones = state.stones;
        let (own, empty) = (stones[DEFENDER], field.empty(stones));
        let key = self.key_stones & (own | state.ko_point());
        if key.is_empty() {
            return Look::Won { winner: ATTACKER, zone: self.key_stones };
        }
        let group = own.connected_to(key);
        if group.meets(field.safe[DEFENDER]) {
            return Look::Won { winner: DEFENDER, zone: group.connected_to(field.safe[DEFENDER]) };
        }
        let wall = Wall::of(field, stones);
        let reach = (field.points - wall.stones).connected_to(key);
        let barred = wall.stones.neighbors() | field.safe[ATTACKER];
        let space = reach - barred - self.lasting(own, group, empty);
        let real = space - wall.false_points(field.edge);
        let exits = reach & field.safe[DEFENDER];
        if exits.is_empty() && is_one_eye(stones, empty, space, real) {
            let linked = wall.stones & wall.links.neighbors();
            // The defender's own stones are part of the reason, where they fill what could be an eye.
            return Look::Won { winner: ATTACKER, zone: (reach - barred) | wall.links | linked };
        }
        let alive = living(field, stones);
        if alive.meets(key) {
            return Look::Won { winner: DEFENDER, zone: alive };
        }

        let (mover, other) = (state.turn, 1 - state.turn);
        let mortal = |side| stones[side] - field.safe_stones(stones, side);
        let [saves, strengthens] = last_liberties(mortal(mover), reach, empty);
        let [captures, ataris] = last_liberties(mortal(other), reach, empty);
        let own = own & reach;
        let loose = (stones[ATTACKER] - wall.stones) & reach;
        let mut likely = space.with_neighbors() | real.diagonals() | (own | loose).neighbors();
        let mut way_out = B::NONE;
        if !exits.is_empty() {
            let near = (own.neighbors() & reach).with_neighbors();
            way_out = near & (exits.with_neighbors() & reach).with_neighbors();
            likely = likely | near;
        }

        // An eye that lacks one stone, which is then the vital point for both sides.
        let gaps = field.points - own;
        let (left, right, up, down) = (gaps.left(), gaps.right(), gaps.up(), gaps.down());
        let two_gaps = (left & right) | (up & down) | ((left | right) & (up | down));
        let closing = (real - two_gaps).neighbors();
        let eyes = empty - gaps.neighbors();
        let first = moves.len();
        let merits = [
            (captures, 8),
            (saves, 6),
            (ataris, 2),
            (strengthens, 1),
            (closing, 6),
            (way_out, 4),
            (real, if mover == ATTACKER { 2 } else { 0 }),
            (barred, if mover == ATTACKER { 4 } else { -2 }),
            (eyes - captures - saves, -12),
        ];
        list(likely & empty, &merits, moves);
        for Candidate { at, merit } in &mut moves[first..] {
            let point = B::at(*at);
            *merit += 3 * (point.neighbors() & real).len() as i32;
            *merit += 2 * (point.diagonals() & real).len() as i32;
            let is_helped = point.meets(captures | field.safe[mover] | stones[mover].neighbors());
            if !is_helped && (point.neighbors() & empty).len() < 2 {
                *merit -= 3;
            }
        }
        Look::Open
    }

    fn is_life(&self) -> bool {
        true
    }
}
