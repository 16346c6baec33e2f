//! Life and death that need no reading.

use crate::bits::Bits;
use crate::field::{ATTACKER, DEFENDER, Field, Stones};

/// The attacker's stones that can't be captured.
pub(super) struct Wall<B> {
    pub(super) stones: B,
    /// The pairs of points by which some of them connect: if one is taken, the attacker takes the other.
    pub(super) links: B,
}

impl<B: Bits> Wall<B> {
    pub(super) fn of(field: &Field<B>, stones: Stones<B>) -> Self {
        let empty = field.empty(stones);
        let mut wall = Self { stones: field.safe_stones(stones, ATTACKER), links: B::NONE };
        loop {
            let before = wall.stones;
            let beside = (wall.stones.neighbors() | field.safe[ATTACKER]) & empty;
            for chain in
                (stones[ATTACKER] - wall.stones).parts_at((beside - wall.links).neighbors())
            {
                let links = (chain.neighbors() & beside) - wall.links;
                if links.len() >= 2 {
                    wall = Self { stones: wall.stones | chain, links: wall.links | links.take(2) };
                }
            }
            if wall.stones == before {
                return wall;
            }
        }
    }

    /// The points on which the wall makes an eye false.
    pub(super) fn false_points(&self, edge: B) -> B {
        let (left, right) = (self.stones.left(), self.stones.right());
        let (either, both) = (left | right, left & right);
        both.up() | both.down() | (either.up() & either.down()) | (self.stones.diagonals() & edge)
    }
}

/// Whether the defender can get neither two eyes nor a seki. `space` is all that could become part
/// of an eye, and `real` those of its points that are not false.
pub(super) fn is_one_eye<B: Bits>(stones: Stones<B>, empty: B, space: B, real: B) -> bool {
    let mut eye = B::NONE;
    if real.len() > 2 || (real.len() == 2 && !real.meets(real.neighbors())) {
        eye = space.connected_to(real.take(1));
        if !(real - eye).is_empty()
            || eye.meets(stones[DEFENDER])
            || !is_nakade(eye, stones[ATTACKER])
        {
            return false;
        }
    }
    let mut others = stones[ATTACKER].parts_at(space - eye);
    others.all(|chain| (chain.neighbors() & empty & space).len() < 2)
}

/// Whether the attacker holds the vital point of a big eye, and can go on to fill it with dead shapes.
fn is_nakade<B: Bits>(eye: B, attackers: B) -> bool {
    let is_vital = |point: B| {
        let far = eye - point.with_neighbors();
        let tail = eye - point - far.with_neighbors();
        let completes_square = far.len() == 1 && (far.neighbors() & eye).len() == 2;
        far.is_empty() || (completes_square && !(attackers.meets(far) && attackers.meets(tail)))
    };
    eye.len() <= 5 && (eye & attackers).indices().any(|at| is_vital(B::at(at)))
}

/// The defender's chains that live even if their owner passes for ever, with their eyes (Benson).
pub(super) fn living<B: Bits>(field: &Field<B>, stones: Stones<B>) -> B {
    let (own, empty) = (stones[DEFENDER], field.empty(stones));
    let others = field.points - own;
    let open = field.safe[ATTACKER] | (empty - own.neighbors());
    let mut eyes = others - others.connected_to(open);
    if eyes.parts_at(eyes).nth(1).is_none() {
        return B::NONE;
    }
    loop {
        let has_two_eyes = |chain: &B| {
            let beside = chain.neighbors();
            eyes.parts_at(beside)
                .filter(|&eye| ((eye & empty) - beside).is_empty())
                .nth(1)
                .is_some()
        };
        let alive = own.parts_at(eyes.neighbors()).filter(has_two_eyes);
        let alive = alive.fold(B::NONE, |all, chain| all | chain);
        let spoilt = eyes.connected_to((own - alive).neighbors());
        if spoilt.is_empty() || alive.is_empty() {
            return if alive.is_empty() { alive } else { alive | eyes };
        }
        eyes = eyes - spoilt;
    }
}
