//! Swiss and McMahon. The vertices are the places of those present, and one more for the bye if
//! their number is odd.

use super::{Field, Pair, heaviest_matching};
use crate::tournament::{Refusal, Round};

// What a pair costs, from the least important. Each far outweighs the one before.
const FOR_SEEDING: i64 = 10_000;
const FOR_A_COLOR: i64 = 1_000_000;
/// Times the square of the gap in half points, so that two small gaps are better than a large one.
const FOR_A_GAP: i64 = 1_000_000_000;
const WIDEST_GAP: i64 = 200;
/// Three more games with one colour than with the other are worse than two gaps of a point.
const FOR_A_THIRD_COLOR: i64 = 10 * FOR_A_GAP;
const FOR_A_BYE_AFTER_ABSENCE: i64 = 2 * WIDEST_GAP * WIDEST_GAP * FOR_A_GAP;
/// More than a whole round can cost, so that the heaviest matching leaves out nobody whom it could pair.
const FOR_ANY_PAIR: i64 = 100_000_000_000_000_000;

/// With `another_follows`, it avoids a round after which none is legal.
pub(super) fn pair(field: &Field, another_follows: bool) -> Result<Round, Refusal> {
    let costs = Costs::of(field);
    let mut best = costs.cheapest_without(&[]).ok_or(Refusal::NoLegalRound)?;
    // By Dirac's theorem there is always a round while each has met fewer than half of the others.
    let may_run_out = 2 * (field.rounds + 2) > costs.vertices;
    let leads_on = |pairs: &Vec<Pair>| costs.cheapest_without(pairs).is_some();
    if another_follows && may_run_out && !leads_on(&best) {
        let others = best.iter().filter_map(|&pair| costs.cheapest_without(&[pair]));
        let total = |pairs: &Vec<Pair>| pairs.iter().filter_map(|&it| costs.cost(it)).sum::<i64>();
        best = others.filter(leads_on).min_by_key(total).unwrap_or(best);
    }
    let mut round = Round::default();
    for [upper, lower] in best {
        match field.present.get(lower) {
            Some(&opponent) => round.games.push(field.game(field.present[upper], opponent)),
            None => round.byes.push(field.present[upper]),
        }
    }
    Ok(round)
}

struct Costs<'a> {
    field: &'a Field,
    vertices: usize,
    /// For each place, how many have its score.
    group_sizes: Vec<i64>,
}

impl<'a> Costs<'a> {
    fn of(field: &'a Field) -> Self {
        let score = |player: &usize| field.players[*player].score;
        let groups = field.present.chunk_by(|one, other| score(one) == score(other));
        let group_sizes = groups.flat_map(|group| vec![group.len() as i64; group.len()]).collect();
        Self { field, vertices: field.present.len().next_multiple_of(2), group_sizes }
    }

    /// The cheapest round that pairs everybody, if there is one.
    fn cheapest_without(&self, barred: &[Pair]) -> Option<Vec<Pair>> {
        let pairs = heaviest_matching(self.vertices, |pair| {
            let cost = self.cost(pair).filter(|_| !barred.contains(&pair));
            cost.map_or(0, |cost| FOR_ANY_PAIR - cost)
        });
        (2 * pairs.len() == self.vertices).then_some(pairs)
    }

    /// None if the pair is illegal.
    fn cost(&self, places @ [upper, lower]: Pair) -> Option<i64> {
        if lower == self.field.present.len() {
            return self.of_a_bye(upper);
        }
        let [one, other] = self.field.at(places);
        (!self.field.have_met(one, other))
            .then(|| self.of_the_gap(places) + self.of_colors(places) + self.of_seeding(places))
    }

    /// The bye goes to the lowest player who has missed no round.
    fn of_a_bye(&self, place: usize) -> Option<i64> {
        let player = Some(self.field.present[place]).filter(|&it| !self.field.had_bye(it))?;
        let last = self.field.present.iter().rposition(|&it| !self.field.had_bye(it))?;
        let record = &self.field.players[player];
        // The bye stands a point below the last who may have it, so that saving a gap doesn't earn it.
        let cost = record.rounds_missed.min(1) * FOR_A_BYE_AFTER_ABSENCE
            + (self.gap([place, last]) + 2).pow(2) * FOR_A_GAP
            + record.balance.pow(2) * FOR_A_COLOR
            + (last - place) as i64 * FOR_SEEDING;
        Some(cost)
    }

    fn gap(&self, places: Pair) -> i64 {
        let [upper, lower] = self.field.at(places).map(|player| self.field.players[player].score);
        (upper - lower).halves.min(WIDEST_GAP)
    }

    fn of_the_gap(&self, places: Pair) -> i64 {
        self.gap(places).pow(2) * FOR_A_GAP
    }

    /// By the squares of the balances that the game would leave.
    fn of_colors(&self, places: Pair) -> i64 {
        let [one, other] = self.field.at(places);
        let game = self.field.game(one, other);
        let [black, white] = game.players().map(|player| self.field.players[player].balance);
        let step = i64::from(game.handicap == 0);
        // The leaders must meet whatever their colours.
        let is_lopsided = step == 1 && (black >= 2 || white <= -2) && self.gap([0, places[1]]) > 0;
        ((black + step).pow(2) + (white - step).pow(2)) * FOR_A_COLOR
            + i64::from(is_lopsided) * FOR_A_THIRD_COLOR
    }

    /// Within a score, the upper half meets the lower half in order. Between two scores, the nearest meet.
    fn of_seeding(&self, places @ [upper, lower]: Pair) -> i64 {
        let distance = (lower - upper) as i64;
        let off =
            if self.gap(places) == 0 { distance - self.group_sizes[upper] / 2 } else { distance };
        off.pow(2).min(FOR_SEEDING)
    }
}
