//! Pairs whoever has come to a club's evening. Handicaps even the games, so what counts is only
//! that opponents are near in strength, and change.

/// A pair costs the square of its distance in the order of strength. So a player would sooner go
/// six places up or down than meet the same opponent again.
const COST_OF_A_MEETING: i64 = 40;

/// Who plays whom, by their places in the list of ratings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evening {
    /// The weaker player comes first in each.
    pub pairs: Vec<[usize; 2]>,
    /// The one who is left over.
    pub odd: Option<usize>,
}

impl Evening {
    /// `meetings` says how often two have played each other lately or, with `None`, how often one
    /// was left over.
    pub fn pair(ratings: &[f64], meetings: impl Fn(usize, Option<usize>) -> u32) -> Self {
        let mut waiting = Vec::from_iter(0..ratings.len());
        waiting.sort_by(|&one, &other| ratings[one].total_cmp(&ratings[other]));
        let odd = (0..waiting.len())
            .filter(|_| waiting.len() % 2 == 1)
            .min_by_key(|&place| meetings(waiting[place], None))
            .map(|place| waiting.remove(place));
        let count = waiting.len();
        let mut costs = vec![0; count * count];
        for (one, other) in (0..count).flat_map(|one| (one + 1..count).map(move |it| (one, it))) {
            let met = i64::from(meetings(waiting[one], Some(waiting[other])));
            costs[one * count + other] = ((other - one) as i64).pow(2) + met * COST_OF_A_MEETING;
        }
        let mates = integer_blossom::min_weight_perfect_matching(&costs, count).into_iter();
        let pairs = mates.enumerate().filter(|(one, mate)| one < mate);
        Self { pairs: pairs.map(|(one, mate)| [waiting[one], waiting[mate]]).collect(), odd }
    }
}
