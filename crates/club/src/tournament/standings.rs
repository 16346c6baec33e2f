//! Scores and tie-breaks.

use std::cmp::Reverse;

use super::{Points, Rank, System, Tournament, Turn};

/// A line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose line it is.
    pub player: usize,
    /// From 1. Players who are level on the score and both tie-breaks share it.
    pub place: usize,
    /// A bye counts as a win, and a jigo as half of one.
    pub wins: Points,
    /// The starting score, the wins, and the halves for missed rounds. McMahon rounds it down.
    pub score: Points,
    /// The sum of the opponents' scores.
    pub sos: Points,
    /// The sum of the opponents' SOS.
    pub sosos: Points,
}

impl Tournament {
    /// In McMahon, the rank from which players start level. Unless it was set, a third of the field
    /// reaches it, but at least 2 players and at most 8, and any others of that rank.
    pub fn bar(&self) -> Option<Rank> {
        let from_the_field = || {
            let mut ranks = Vec::from_iter(self.entrants.iter().map(|entrant| entrant.rank));
            ranks.sort_by_key(|&rank| Reverse(rank));
            ranks.iter().take((ranks.len() / 3).clamp(2, 8)).next_back().copied()
        };
        self.rules.bar.or_else(from_the_field).filter(|_| self.rules.system == System::McMahon)
    }

    pub(super) fn starting_scores(&self) -> Vec<Points> {
        let bar = self.bar();
        let starts = self.entrants.iter().map(|entrant| match bar {
            Some(bar) => entrant.start.map_or(entrant.rank.level().min(bar.level()), i64::from),
            None => 0,
        });
        starts.map(Points::whole).collect()
    }

    /// Every player's line, the leader first. Those who share a place stay in the order of entry.
    pub fn standings(&self) -> Vec<Standing> {
        let (turns, starts) = (self.turns(), self.starting_scores());
        let players = 0..turns.len();
        let scores = Vec::from_iter(players.clone().map(|player| {
            let score = starts[player] + earned(&turns[player]);
            if self.rules.system == System::McMahon { Points::whole(score.floor()) } else { score }
        }));
        // As the EGF has it, a round with no opponent counts as a game against one's own starting score.
        let over_opponents = |figures: &[Points], starts_in_a_figure: usize| -> Vec<Points> {
            let sums = turns.iter().zip(&starts).map(|(turns, start)| {
                let nobody = start.times(starts_in_a_figure);
                turns.iter().map(|turn| turn.opponent().map_or(nobody, |it| figures[it])).sum()
            });
            sums.collect()
        };
        let sos = over_opponents(&scores, 1);
        let sosos = over_opponents(&sos, self.rounds.len());

        let key = |player: usize| Reverse((scores[player], sos[player], sosos[player]));
        let mut order = Vec::from_iter(players);
        order.sort_by_key(|&player| key(player));
        let lines = order.iter().map(|&player| Standing {
            player,
            place: order.partition_point(|&other| key(other) < key(player)) + 1,
            wins: earned(turns[player].iter().filter(|&&turn| turn != Turn::Excused)),
            score: scores[player],
            sos: sos[player],
            sosos: sosos[player],
        });
        lines.collect()
    }
}

pub(super) fn earned<'a>(turns: impl IntoIterator<Item = &'a Turn<'a>>) -> Points {
    turns.into_iter().filter_map(|turn| turn.points()).sum()
}
