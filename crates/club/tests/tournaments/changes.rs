use dango_club::tournament::{Handicaps, Points, Refusal};

use super::*;

/// Anything that an organiser might try, legal or not.
fn meddle(tournament: &mut Tournament, rng: &mut ChaCha8Rng) -> Result<(), Refusal> {
    let [one, other] = [(); 2].map(|()| rng.random_range(0..=tournament.entrants().len()));
    let handicaps = rng.random::<bool>().then(|| Handicaps::stones(1));
    match rng.random_range(0..12) {
        0 => tournament.enter(anybody(tournament, rng)).map(drop),
        1 => tournament.entrant_mut(one).map(|entrant| entrant.withdrawn ^= true),
        2 => tournament.remove(one),
        3 | 4 => tournament.pair_by_hand([one, other], None, handicaps.as_ref()),
        5 => tournament.give_bye(one, handicaps.as_ref()),
        6 => tournament.unpair(one),
        7 => tournament.unpair_round(),
        8 => tournament.record(rng.random_range(0..3), [one, other], Some(Verdict::Neither), true),
        9 if !tournament.rounds().is_empty() => {
            play(tournament, rng);
            Ok(())
        }
        _ => tournament.pair_round(handicaps.as_ref()).inspect(|()| {
            let mut paired = tournament.rounds().last().unwrap().paired();
            assert!(paired.all(|player| !tournament.entrants()[player].withdrawn));
        }),
    }
}

#[test]
fn no_run_of_changes_breaks_a_law_and_a_refusal_changes_nothing() {
    for (seed, mut rng) in seeded(150) {
        let mut tournament =
            field(System::ALL[seed as usize % 3], rng.random_range(0..10), &mut rng);
        for _ in 0..80 {
            let before = tournament.clone();
            if meddle(&mut tournament, &mut rng).is_err() {
                assert_eq!(tournament, before, "seed {seed}");
            }
            assert_lawful(&tournament, seed);
        }
        let stored = serde_json::to_string(&tournament).unwrap();
        assert_eq!(serde_json::from_str::<Tournament>(&stored).unwrap(), tournament);
    }
}

fn five() -> Tournament {
    read("1 A a 1k 3?/b\n2 B b 2k 4?/b\n3 C c 3k 1?/w\n4 D d 4k 2?/w\n5 E e 5k 0+", System::Swiss)
}

#[test]
fn those_who_lose_an_opponent_meet_each_other_or_take_the_bye() {
    let mut tournament = five();
    tournament.pair_by_hand([1, 0], Some(2), None).unwrap();
    assert_eq!(pairs(&tournament), [[0, 1], [2, 3]]);
    assert_eq!(tournament.game(0, [1, 0]).unwrap().handicap, 2);

    tournament.pair_by_hand([4, 0], None, None).unwrap();
    assert_eq!(
        (pairs(&tournament), &*tournament.rounds()[0].byes),
        (vec![[0, 4], [2, 3]], &[1][..])
    );

    tournament.give_bye(3, None).unwrap();
    assert_eq!(
        (pairs(&tournament), &*tournament.rounds()[0].byes),
        (vec![[0, 4], [1, 2]], &[3][..])
    );
}

#[test]
fn a_hand_can_make_no_rematch_or_second_bye_and_undo_no_result() {
    let mut tournament = five();
    assert_eq!(tournament.pair_round(None), Err(Refusal::ResultsMissing));
    tournament.record(0, [0, 2], Some(Verdict::Black), false).unwrap();
    assert_eq!(tournament.pair_by_hand([0, 1], None, None), Err(Refusal::HasResult));
    assert_eq!(tournament.unpair_round(), Err(Refusal::HasResult));
    tournament.record(0, [1, 3], Some(Verdict::Black), false).unwrap();
    tournament.pair_round(None).unwrap();
    assert_eq!(tournament.pair_by_hand([2, 0], None, None), Err(Refusal::Rematch));
    assert_eq!(tournament.give_bye(4, None), Err(Refusal::SecondBye));
    assert_eq!(tournament.remove(4), Err(Refusal::HasPlayed));
}

#[test]
fn a_late_entry_to_mcmahon_gets_half_a_point_a_round_and_moves_nobody_else() {
    let (_, mut rng) = seeded(1).next().unwrap();
    let mut tournament = field(System::McMahon, 8, &mut rng);
    for _ in 0..2 {
        tournament.pair_round(None).unwrap();
        play(&mut tournament, &mut rng);
    }
    let scores = |tournament: &Tournament| {
        let mut lines = tournament.standings();
        lines.sort_by_key(|line| line.player);
        Vec::from_iter(lines.iter().map(|line| (line.score, line.sos)))
    };
    let before = scores(&tournament);
    for rank in ["9p", "9p", "9p", "25k"] {
        tournament.enter(Entrant::new("Late", rank.parse().unwrap())).unwrap();
    }
    assert_eq!(scores(&tournament)[..8], before);
    assert_eq!(scores(&tournament)[11], (Points::whole(6), Points::whole(10)));
}
