use dango_club::tournament::Points;

use super::*;

/// Each line as its player, place, wins, score, SOS and SOSOS.
fn table(tournament: &Tournament) -> Vec<String> {
    let lines = tournament.standings().into_iter().map(|it| {
        let name = &tournament.entrants()[it.player].name;
        format!("{name} {} {} {} {} {}", it.place, it.wins, it.score, it.sos, it.sosos)
    });
    lines.collect()
}

const PLAYED: &str = "1 A 2d 2+ 3=\n2 B 1d 1- 4+\n3 C 1k 4+ 1=\n4 D 3k 3- 2-\n5 E 5k 0+ 0=";

#[test]
fn in_a_swiss_a_round_without_an_opponent_adds_nothing_to_sos() {
    let expected = [
        "A 1 1.5 1.5 2.5 3",
        "C 2 1.5 1.5 1.5 5",
        "E 3 1 1.5 0 0",
        "B 4 1 1 1.5 5",
        "D 5 0 0 2.5 3",
    ];
    assert_eq!(table(&read(PLAYED, System::Swiss)), expected);
}

#[test]
fn mcmahon_starts_from_the_rank_up_to_the_bar_and_rounds_down() {
    let mut tournament = read(PLAYED, System::McMahon);
    assert_eq!(tournament.bar(), "1d".parse().ok());
    let expected = [
        "A 1 1.5 31 61 116",
        "B 2 1 31 58 122",
        "C 3 1.5 30 58 122",
        "D 4 0 27 61 116",
        "E 5 1 26 50 100",
    ];
    assert_eq!(table(&tournament), expected);
    set_bar(&mut tournament, "5k");
    assert_eq!(tournament.standings()[0].score, Points::whole(26));
}

#[test]
fn players_level_on_everything_share_a_place() {
    let places = read("1 A 1k 3+\n2 B 1k 4+\n3 C 1k 1-\n4 D 1k 2-", System::Swiss).standings();
    assert_eq!(Vec::from_iter(places.iter().map(|line| line.place)), [1, 1, 3, 3]);
}

#[test]
fn standings_are_sorted_hold_every_point_and_forget_a_corrected_result() {
    for (seed, mut rng) in seeded(60) {
        let mut tournament =
            field(System::ALL[seed as usize % 3], rng.random_range(8..30), &mut rng);
        for _ in 0..4 {
            tournament.pair_round(None).unwrap();
            play(&mut tournament, &mut rng);
        }
        let lines = tournament.standings();
        assert!(
            lines.iter().rev().is_sorted_by_key(|it| (it.score, it.sos, it.sosos)),
            "seed {seed}"
        );
        let given = tournament.rounds().iter().map(|round| round.games.len() + round.byes.len());
        let wins: Points = lines.iter().map(|line| line.wins).sum();
        assert_eq!(wins, Points::whole(given.sum::<usize>() as i64), "seed {seed}");

        let game = tournament.rounds()[0].games[0].clone();
        tournament.record(0, game.players(), Some(Verdict::Neither), true).unwrap();
        assert_ne!(tournament.standings(), lines);
        tournament.record(0, game.players(), game.result, false).unwrap();
        assert_eq!(tournament.standings(), lines, "seed {seed}");
    }
}
