//! The colours of a round robin. All its games are known, so a round can take colours that let everybody
//! end with as many games as Black as with White, or one more.

use std::collections::VecDeque;

use super::{Field, Pair};
use crate::tournament::Game;

/// The games of these pairs of places. They get the usual colours, unless the later games can't make up
/// for those.
pub(super) fn balanced_in_the_end(field: &Field, round: &[Pair]) -> Vec<Game> {
    let usual = |places: Pair| {
        let [one, other] = field.at(places);
        field.game(one, other)
    };
    let count = field.players.len();
    let balances = field.players.iter().map(|player| player.balance).collect();
    let mut plan = Plan { is_black: vec![vec![false; count]; count], balances };
    let mut games = Vec::from_iter(round.iter().copied().map(usual));
    let even_now = Vec::from_iter(games.iter().filter(|it| it.handicap == 0).map(Game::players));
    even_now.iter().for_each(|&players| plan.count(players, 1));

    for places @ [upper, lower] in field.unplayed().filter(|it| round.binary_search(it).is_err()) {
        if usual(places).handicap == 0 {
            // Like a chessboard, this is nearly balanced from the start.
            let [black, white] =
                field.at(if (upper + lower) % 2 == 0 { places } else { [lower, upper] });
            plan.is_black[black][white] = true;
            plan.count([black, white], 1);
        }
    }
    plan.even_out();
    even_now.iter().for_each(|&[black, white]| plan.is_black[black][white] = true);
    plan.even_out();

    for game in games.iter_mut().filter(|game| plan.is_black[game.white][game.black]) {
        std::mem::swap(&mut game.black, &mut game.white);
    }
    games
}

/// Colours for the even games that are to come.
struct Plan {
    /// Whether one player has Black against another, in the games whose colours may be changed.
    is_black: Vec<Vec<bool>>,
    /// Each player's balance after the last round.
    balances: Vec<i64>,
}

impl Plan {
    fn count(&mut self, [black, white]: Pair, times: i64) {
        self.balances[black] += times;
        self.balances[white] -= times;
    }

    /// Changing the colours along a chain of games moves a Black from one end of it to the other, and
    /// leaves the rest as they were. When no chain helps, no colours are more even.
    fn even_out(&mut self) {
        while let Some(chain) = (0..self.balances.len()).find_map(|from| self.chain_from(from)) {
            for [black, white] in chain {
                (self.is_black[black][white], self.is_black[white][black]) = (false, true);
                self.count([black, white], -2);
            }
        }
    }

    /// The shortest chain of games, each White being the next one's Black, to a player who needs a
    /// Black more than this one does.
    fn chain_from(&self, start: usize) -> Option<Vec<Pair>> {
        let is_short = |balance: &i64| balance + 2 < self.balances[start];
        if !self.balances.iter().any(is_short) {
            return None;
        }
        let mut reached_from = vec![None; self.balances.len()];
        let mut queue = VecDeque::from([start]);
        while let Some(black) = queue.pop_front() {
            for white in (0..self.balances.len()).filter(|&it| self.is_black[black][it]) {
                if white == start || reached_from[white].is_some() {
                    continue;
                }
                reached_from[white] = Some(black);
                if is_short(&self.balances[white]) {
                    let earlier = |&[white, _]: &Pair| reached_from[white].map(|it| [it, white]);
                    return Some(std::iter::successors(Some([black, white]), earlier).collect());
                }
                queue.push_back(white);
            }
        }
        None
    }
}
