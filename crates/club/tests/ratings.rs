//! The ladders and the ratings, by their laws.

use dango_club::{Handicapped, Kind, Ladder, Outcome, Rating};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const KINDS: [Kind; 2] = [Kind::Dango, Kind::Go];

#[test]
fn a_weaker_black_never_gets_fewer_steps_on_any_board() {
    for (kind, lines) in KINDS.into_iter().flat_map(|kind| (5..=25).map(move |it| (kind, it))) {
        let ladder = Ladder::new(kind, lines);
        let steps = |gap: u8| ladder.even_steps(2900.0 - f64::from(gap) * 28.0, 2900.0);
        assert!((0..=100).map(steps).is_sorted(), "{kind:?} {lines}");
        assert_eq!(
            (1..=8).map(|level| kind.level_for(kind.level(level))).collect::<Vec<_>>(),
            [1, 2, 3, 4, 5, 6, 7, 8]
        );
        assert_eq!([0.0, 5000.0].map(|rating| kind.level_for(rating)), [1, 8]);
    }
}

#[test]
fn on_the_full_board_go_has_a_stone_for_each_rank() {
    let ladder = Ladder::new(Kind::Go, 19);
    let handicap = |black, white| {
        ladder.stones_and_points(ladder.even_steps(Kind::Go.rank(black), Kind::Go.rank(white)), 9)
    };
    assert_eq!(handicap(10, 10), (0, 0.0));
    assert_eq!(handicap(10, 11), (0, 6.0));
    assert_eq!(handicap(10, 15), (5, 6.0));
    assert_eq!(handicap(11, 22), (9, 30.0));
}

#[test]
fn stones_and_points_come_back_to_their_steps() {
    for (lines, most) in [(5, 0), (7, 4), (9, 9), (13, 9), (19, 9)] {
        let ladder = Ladder::new(Kind::Go, lines);
        for steps in 0..1000 {
            let (stones, points) = ladder.stones_and_points(steps, most);
            assert!(stones != 1 && stones <= most);
            assert_eq!(ladder.steps_of(stones, points), f64::from(steps));
        }
    }
}

#[test]
fn a_handicap_takes_from_what_a_win_earns_and_a_margin_adds_to_it() {
    let (ladder, player) = (Ladder::new(Kind::Dango, 13), Rating::measured(2000.0));
    let after = |steps, margin| {
        let side = Handicapped { is_black: true, steps };
        ladder.rate(player, player, side, (Outcome::Win, margin)).value()
    };
    assert!(after(10.0, None) < after(0.0, None));
    assert!(after(0.0, Some(1.5)) < after(0.0, Some(90.5)));
}

#[test]
fn any_result_gives_a_valid_rating_that_a_win_does_not_lower_nor_a_loss_raise() {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..20_000 {
        let ladder = Ladder::new(KINDS[chance.random_range(0..2)], chance.random_range(5..=25));
        let [player, opponent] = [(); 2].map(|()| {
            let json = serde_json::json!({
                "value": chance.random_range(100..=5000),
                "deviation": chance.random_range(100..=900),
                "volatility": chance.random_range(0.01..=0.3),
            });
            serde_json::from_value::<Rating>(json).unwrap()
        });
        let side =
            Handicapped { is_black: chance.random(), steps: chance.random_range(-9.0..300.0) };
        let margin: f64 =
            chance.random_range(-10_000.0..10_000.0) / chance.random_range(1.0..500.0);
        let outcome = if margin > 0.0 { Outcome::Win } else { Outcome::Loss };
        let after = ladder.rate(
            player,
            opponent,
            side,
            (outcome, chance.random_bool(0.7).then_some(margin)),
        );
        assert!((after.value() - player.value()) * margin >= 0.0);
        assert!(serde_json::from_value::<Rating>(serde_json::json!(after)).is_ok(), "{after:?}");
    }
}

#[test]
fn a_rating_out_of_range_is_refused() {
    for json in [r#"{"value":-1}"#, r#"{"value":1e9}"#, r#"{"value":500,"deviation":0}"#, "{}"] {
        assert!(serde_json::from_str::<Rating>(json).is_err(), "{json}");
    }
    assert_eq!(serde_json::from_str::<Rating>(r#"{"value":700}"#).unwrap(), Rating::guessed(700.0));
}

/// The games are drawn from the ladder's own model. `examples/keeping_up.rs` in the arena plays real ones.
#[test]
fn the_computer_finds_a_player_of_any_level_within_eight_games() {
    let (kind, mut chance) = (Kind::Dango, ChaCha8Rng::seed_from_u64(2));
    for (lines, level) in [9, 13].into_iter().flat_map(|it| (0..=8).map(move |level| (it, level))) {
        let (ladder, truth) = (Ladder::new(kind, lines), kind.level(level));
        let (fair, mut wins) = (f64::from(ladder.even_steps(truth, truth)), 0);
        for _ in 0..400 {
            let mut rating = Rating::guessed(kind.newcomer());
            for game in 1..=8 {
                let computer = kind.level(kind.level_for(rating.value()));
                let is_black = rating.value() <= computer;
                // Black's steps that this player would need, or below 0 give, for even chances.
                let needed = |player: f64| match player <= computer {
                    true => f64::from(ladder.even_steps(player, computer)),
                    false => 2.0 * fair - f64::from(ladder.even_steps(computer, player)),
                };
                let luck: f64 = (0..4).map(|_| chance.random_range(-28.0..28.0)).sum();
                let given = needed(rating.value());
                let margin = 3.0 * (given - needed(truth)) + luck;
                wins += u32::from(game == 8 && margin > 0.0);
                let outcome = if margin > 0.0 { Outcome::Win } else { Outcome::Loss };
                let side = Handicapped {
                    is_black,
                    steps: if is_black { given } else { 2.0 * fair - given },
                };
                rating =
                    ladder.rate(rating, Rating::measured(computer), side, (outcome, Some(margin)));
            }
        }
        assert!((160..=240).contains(&wins), "level {level} on {lines} lines won {wins} of 400");
    }
}
