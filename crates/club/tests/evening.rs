//! An evening's pairs, by their laws.

use std::collections::HashMap;

use dango_club::Evening;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[test]
fn everyone_plays_once_and_the_weaker_comes_first() {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    for players in 0..40 {
        let ratings =
            Vec::from_iter((0..players).map(|_| chance.random_range(1..9) as f64 * 300.0));
        let met = Vec::from_iter((0..61 * 61).map(|_| chance.random_range(0..3)));
        let Evening { pairs, odd } =
            Evening::pair(&ratings, |one, other| met[61 * one + other.unwrap_or(60)]);
        let mut all = Vec::from_iter(pairs.concat().into_iter().chain(odd));
        all.sort_unstable();
        assert_eq!(all, Vec::from_iter(0..players));
        assert!(pairs.iter().all(|&[weaker, stronger]| ratings[weaker] <= ratings[stronger]));
    }
}

#[test]
fn strangers_meet_their_neighbours_in_strength() {
    let evening = Evening::pair(&[900.0, 300.0, 2000.0, 1000.0, 1900.0], |_, _| 0);
    assert_eq!(evening, Evening { pairs: vec![[0, 3], [4, 2]], odd: Some(1) });
}

#[test]
fn over_three_rounds_nobody_meets_twice_or_is_left_over_twice() {
    let mut met = HashMap::<(usize, Option<usize>), u32>::new();
    for _ in 0..3 {
        let ratings = [1.0, 2.0, 3.0, 4.0, 5.0];
        let Evening { pairs, odd } =
            Evening::pair(&ratings, |one, other| *met.get(&(one, other)).unwrap_or(&0));
        let both_ways =
            pairs.iter().flat_map(|&[one, other]| [(one, Some(other)), (other, Some(one))]);
        for meeting in both_ways.chain(odd.map(|odd| (odd, None))) {
            assert_eq!(met.insert(meeting, 1), None, "{meeting:?}");
        }
    }
}
