//! Capture and escape. The prey has escaped when it has too many liberties, or the attacker has
//! used up the moves that are no atari.

use super::{Aim, Candidate, Look, last_liberties, list};
use crate::bits::Bits;
use crate::field::{ATTACKER, DEFENDER, Field};
use crate::state::State;

pub(crate) struct Capture<B> {
    /// Capturing any of these stones wins.
    pub(crate) prey: B,
    /// A chain that has more liberties at the attacker's turn is free.
    pub(crate) most_liberties: u32,
}

impl<B: Bits> Aim<B> for Capture<B> {
    fn look(&self, field: &Field<B>, state: &State<B>, moves: &mut Vec<Candidate>) -> Look<B> {
        let [hunters, own] = state.stones;
        let empty = field.empty(state.stones);
        if !(self.prey - own - state.ko_point()).is_empty() {
            return Look::Won { winner: ATTACKER, zone: self.prey };
        }
        if self.prey.meets(state.ko_point()) {
            moves.push(Candidate { at: state.ko, merit: 0 });
            return Look::Forced { zone: state.ko_point().with_neighbors().with_neighbors() };
        }
        let most = self.most_liberties.min(2 + state.budget.max(0) as u32);
        let weak =
            own.parts_at(self.prey).filter(|chain| (chain.neighbors() & empty).len() <= most);
        let weak = weak.fold(B::NONE, |all, chain| all | chain);
        if weak.is_empty() {
            return Look::Won {
                winner: DEFENDER,
                zone: own.connected_to(self.prey).with_neighbors(),
            };
        }

        let liberties = weak.neighbors() & empty;
        let [last, _] = last_liberties(own, weak, empty);
        let [captures, ataris] = last_liberties(hunters, weak.neighbors(), empty);
        let first = moves.len();
        let mut look = Look::Open;
        if state.turn == DEFENDER && !last.is_empty() && state.threats[DEFENDER] == 0 {
            let in_atari = weak.connected_to(last.neighbors());
            list(last | captures, &[(captures, 6)], moves);
            look = Look::Forced { zone: in_atari.with_neighbors() };
        } else {
            let near = liberties.with_neighbors();
            let [takes_helpers, _] =
                last_liberties(own - weak, hunters.connected_to(near).neighbors(), empty);
            let [takes_guards, presses_guards] = last_liberties(hunters, near, empty);
            let tactics = captures | ataris | takes_helpers | takes_guards;
            let likely = match state.turn {
                DEFENDER if !last.is_empty() => last | captures,
                ATTACKER if !last.is_empty() => last | tactics,
                ATTACKER if state.budget <= 0 => liberties,
                ATTACKER => near | tactics,
                _ => near | tactics | presses_guards,
            };
            let merits =
                [(last, 20), (liberties, 8), (captures, 10), (ataris, 3), (takes_guards, 3)];
            list(likely & empty, &merits, moves);
        }
        for Candidate { at, merit } in &mut moves[first..] {
            let beside = B::at(*at).neighbors();
            *merit += 2 * (beside & empty).len() as i32 + 2 * (beside & liberties).len() as i32;
            *merit += 3 * i32::from(beside.meets(own - weak) && liberties.meets(B::at(*at)));
        }
        look
    }

    fn is_slow(&self, field: &Field<B>, state: &State<B>) -> bool {
        let own = state.stones[DEFENDER];
        let [last, _] = last_liberties(own, self.prey, field.empty(state.stones));
        last.is_empty() && (self.prey - own).is_empty()
    }
}
