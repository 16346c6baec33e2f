use dango_club::Kind;
use dango_club::tournament::{Handicaps, Rank, Refusal, Turn};

use super::*;

fn balances(tournament: &Tournament) -> Vec<i64> {
    tournament.turns().iter().map(|turns| turns.iter().map(|it| it.color_sign()).sum()).collect()
}

/// By trying every legal round: the least sum of the squared gaps between the scores. `None` in
/// `waiting` is the bye, which is free.
fn least_gaps(tournament: &Tournament, scores: &[f64], waiting: &[Option<usize>]) -> Option<f64> {
    let [Some(first), rest @ ..] = waiting else { return Some(0.0) };
    let turns = &tournament.turns()[*first];
    let rounds = rest.iter().filter_map(|&second| {
        let gap = match second {
            None if turns.contains(&Turn::Bye) => return None,
            None => 0.0,
            Some(_) if turns.iter().any(|turn| turn.opponent() == second) => return None,
            Some(second) => (scores[*first] - scores[second]).powi(2),
        };
        let others = Vec::from_iter(rest.iter().copied().filter(|&other| other != second));
        Some(gap + least_gaps(tournament, scores, &others)?)
    });
    rounds.min_by(f64::total_cmp)
}

#[test]
fn a_round_is_refused_only_when_none_is_legal_and_else_has_the_closest_scores() {
    for (seed, mut rng) in seeded(150) {
        let players = rng.random_range(2..=8);
        let mut tournament =
            field([System::Swiss, System::McMahon][seed as usize % 2], players, &mut rng);
        let everybody =
            Vec::from_iter((0..players.next_multiple_of(2)).map(|it| (it < players).then_some(it)));
        loop {
            let mut scores = vec![0.0; players];
            tournament.standings().iter().for_each(|line| scores[line.player] = line.score.into());
            let least = least_gaps(&tournament, &scores, &everybody);
            let colors_may_matter = balances(&tournament).iter().any(|balance| balance.abs() > 1);
            let paired = tournament.pair_round(None);
            assert_eq!(paired.is_ok(), least.is_some(), "seed {seed}: {paired:?}");
            let Some(least) = least else { break };
            assert_eq!(tournament.rounds().last().unwrap().paired().count(), players);
            let gaps = pairs(&tournament).into_iter().map(|[a, b]| (scores[a] - scores[b]).powi(2));
            if players % 2 == 0 && !colors_may_matter {
                assert_eq!(gaps.sum::<f64>(), least, "seed {seed}");
            }
            play(&mut tournament, &mut rng);
        }
        assert_lawful(&tournament, seed);
    }
}

#[test]
fn hardly_anybody_gets_one_colour_three_times_more_than_the_other() {
    let (mut all, mut lopsided) = (0, 0);
    for (seed, mut rng) in seeded(100) {
        let system = [System::Swiss, System::McMahon][seed as usize % 2];
        let mut tournament = field(system, rng.random_range(14..60), &mut rng);
        for _ in 0..6 {
            tournament.pair_round(None).unwrap();
            play(&mut tournament, &mut rng);
            all += tournament.entrants().len();
            lopsided += balances(&tournament).iter().filter(|it| it.abs() > 2).count();
        }
        assert_lawful(&tournament, seed);
    }
    assert!(lopsided * 5000 < all, "{lopsided} of {all}");
}

#[test]
fn a_small_swiss_that_knows_its_rounds_reaches_the_last() {
    let mut dead_ends = 0;
    for (seed, mut rng) in seeded(100) {
        for planned in [None, Some(5)] {
            let mut tournament = field(System::Swiss, 5 + seed as usize % 2, &mut rng);
            tournament.set_rules(Rules { rounds: planned, ..Rules::default() }).unwrap();
            while tournament.pair_round(None).is_ok() {
                play(&mut tournament, &mut rng);
            }
            let ran_out = tournament.rounds().len() < 5;
            assert!(!ran_out || planned.is_none(), "seed {seed}");
            dead_ends += usize::from(ran_out);
        }
    }
    assert!(dead_ends > 0, "these cases no longer show the danger");
}

#[test]
fn a_round_robin_takes_the_fewest_rounds_and_evens_the_colours_even_if_renumbered_each_round() {
    for (seed, mut rng) in seeded(120) {
        let players = 2 + seed as usize % 24;
        let mut tournament = field(System::RoundRobin, players, &mut rng);
        while tournament.pair_round(None).is_ok() {
            play(&mut tournament, &mut rng);
            assert_eq!(pairs(&tournament).len(), players / 2, "seed {seed}");
            assert!(balances(&tournament).iter().all(|it| it.abs() <= 3), "seed {seed}");
            tournament =
                read(&wall_list::write(&tournament, &Default::default()), System::RoundRobin);
        }
        assert_eq!(tournament.pair_round(None), Err(Refusal::AllHaveMet));
        assert_eq!(tournament.rounds().len(), players.next_multiple_of(2) - 1, "seed {seed}");
        assert!(balances(&tournament).iter().all(|it| it.abs() <= 1), "seed {seed}");
        assert_lawful(&tournament, seed);
    }
}

#[test]
fn a_late_entry_to_a_round_robin_meets_everybody_without_a_rest() {
    for (seed, mut rng) in seeded(40) {
        let players = rng.random_range(4..12);
        let mut tournament = field(System::RoundRobin, players, &mut rng);
        (0..2).for_each(|_| tournament.pair_round(None).unwrap());
        tournament.enter(anybody(&tournament, &mut rng)).unwrap();
        while tournament.pair_round(None).is_ok() {}
        assert_eq!(tournament.rounds().len(), 2 + players, "seed {seed}");
        let games = tournament.rounds().iter().map(|round| round.games.len());
        assert_eq!(games.sum::<usize>(), players * (players + 1) / 2, "seed {seed}");
    }
}

const LADDER: &str = "1 A a 1k\n2 B b 2k\n3 C c 3k\n4 D d 7k\n5 E e 8k\n6 F f 20k\n7 G g 21k";

#[test]
fn a_swiss_starts_with_the_upper_half_against_the_lower_and_a_bye_for_the_weakest() {
    let tournament = read(LADDER, System::Swiss).with_next_round(None).unwrap();
    assert_eq!(pairs(&tournament), [[0, 3], [1, 4], [2, 5]]);
    assert_eq!(tournament.rounds()[0].byes, [6]);
}

#[test]
fn mcmahon_starts_with_neighbours_and_gives_the_weaker_a_handicap_less_the_reduction() {
    let round = read(LADDER, System::McMahon).next_round(Some(&Handicaps::stones(1))).unwrap();
    let games = Vec::from_iter(round.games.iter().map(|game| (game.players(), game.handicap)));
    assert_eq!(games, [([0, 1], 0), ([3, 2], 3), ([5, 4], 9)]);

    let two = read("1 A a 2d\n2 B b 4k", System::Swiss);
    for (handicaps, expected) in [
        (Handicaps::stones(0), 5),
        (Handicaps::stones(2), 3),
        (Handicaps::new(Kind::Go, 19, 0, 4), 4),
    ] {
        let game = &two.next_round(Some(&handicaps)).unwrap().games[0];
        assert_eq!((game.black, game.handicap), (1, expected));
    }
}

#[test]
fn the_bye_spares_whoever_has_already_missed_a_round() {
    let round = read("1 A a 1k 2+\n2 B b 2k 1-\n3 C c 9k 0-", System::Swiss).next_round(None);
    assert_eq!(round.unwrap().byes, [1]);
}

#[test]
fn a_rank_follows_from_a_rating() {
    let rank = |rating| Rank::of_rating(Kind::Go, rating).to_string();
    let ratings = [Kind::Go.newcomer(), Kind::Go.rank(0), Kind::Go.rank(20), 5000.0];
    assert_eq!(ratings.map(rank), ["30k", "20k", "1d", "9d"]);
}
