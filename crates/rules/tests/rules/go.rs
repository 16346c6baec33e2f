use dango_rules::*;

use crate::script::*;

const KO: &str = ". . . . .
                  . X O . .
                  X O . O .
                  . X O . .
                  . . . . .";

#[test]
fn a_refusal_names_its_cause() {
    let mut game = Game::new(Settings::go(size(9))).unwrap();
    game.refuses("w E5", Refusal::NotYourTurn);
    game.refuses("b K1", Refusal::OffBoard(point("K1")));
    game.refuses("b A1 A2", Refusal::TooManyPoints { most: 1 });
    game.refuses("b keima", Refusal::NoCardsLeft);
    game.refuses("b free", Refusal::NotHeld(Card::FreeCard));
    game.refuses("b resume", Refusal::NotOver);
    game.run("b E5");
    game.refuses("w E5", Refusal::Occupied(point("E5")));
    game.run("w pass, b pass");
    game.refuses("w A1", Refusal::GameOver);
}

#[test]
fn a_ko_is_not_retaken_at_once_under_any_rule_set() {
    for &rules in RuleSet::ALL {
        let mut game = go(rules, KO);
        game.run("b C3");
        game.refuses("w B3", Refusal::Ko);
        game.run("w E5, b E1, w B3");
        assert_eq!(game.prisoners(), ByColor { black: 1, white: 1 });
    }
}

#[test]
fn passes_lift_a_ko_but_not_a_superko() {
    for &rules in RuleSet::ALL {
        let mut game = go(rules, KO);
        game.run("b C3, w pass, b pass, w resume");
        if rules.repetition() == Repetition::Ko {
            game.run("w B3");
        } else {
            game.refuses("w B3", Refusal::Superko);
        }
    }
}

#[test]
fn sending_two_and_returning_one_repeats_the_position_but_not_the_situation() {
    for &rules in RuleSet::ALL {
        let mut game = go(
            rules,
            ". . . . .
             . . . . .
             . . . . .
             O O X . .
             . X . X .",
        );
        game.run("b A1, w C1");
        if rules.repetition() == Repetition::PositionalSuperko {
            game.refuses("b B1", Refusal::Superko);
        } else {
            game.run("b B1");
            assert_eq!(*game.board(), game.settings().start);
        }
    }
}

#[test]
fn a_suicide_of_several_stones_gives_the_opponent_prisoners_where_it_is_allowed() {
    let mut game = go(RuleSet::NewZealand, EMPTY);
    let made = game.run("b A1, w A2, w B2, w C1, b B1").unwrap();
    assert_eq!(made.suicidal, points("A1 B1"));
    assert_eq!(game.prisoners(), ByColor { black: 0, white: 2 });
}

#[test]
fn two_passes_by_one_player_end_nothing() {
    let mut game = go(RuleSet::Simple, EMPTY);
    game.run("b pass, b pass");
    assert!(!game.is_over());
    game.run("w pass");
    assert!(game.is_over());
    game.run("b C3");
    assert!(!game.is_over());
}

#[test]
fn handicap_stones_stand_where_gtp_puts_them() {
    let placed = |lines, stones| size(lines).handicap_points(stones).map(PointSet::from_iter);
    assert_eq!(placed(19, 2), Some(points("D4 Q16")));
    assert_eq!(placed(19, 3), Some(points("D4 Q16 D16")));
    assert_eq!(placed(19, 5), Some(points("D4 Q16 D16 Q4 K10")));
    assert_eq!(placed(19, 6), Some(points("D4 Q16 D16 Q4 D10 Q10")));
    assert_eq!(placed(9, 8), Some(points("C3 G7 C7 G3 C5 G5 E3 E7")));
    assert_eq!(placed(13, 9), Some(points("D4 K10 D10 K4 D7 K7 G4 G10 G7")));
    assert_eq!(
        [placed(19, 1), placed(19, 10), placed(7, 5), placed(10, 5), placed(6, 2)],
        [None; 5]
    );
}

#[test]
fn white_moves_first_against_a_handicap_and_is_paid_for_it_by_rule_set() {
    let expected = [0, 0, 3, 2, 0, 0];
    for (&rules, compensation) in RuleSet::ALL.iter().zip(expected) {
        let mut settings = Settings::go(size(9)).with_fixed_handicap(3).unwrap();
        settings.rules = rules;
        let game = Game::new(settings).unwrap();
        assert_eq!(game.turn(), Color::White);
        assert_eq!(game.count(&PointSet::new()).tally.white.compensation, compensation, "{rules}");
    }
}

#[test]
fn no_game_starts_with_a_group_that_has_no_liberty() {
    let mut settings = Settings::go(size(5));
    settings.start = ".....\n.....\n.....\nX....\nOX...".parse().unwrap();
    assert_eq!(Game::new(settings), Err(SettingsError::NoLiberty(point("A1"))));
}

#[test]
fn texts_that_are_no_vertex_komi_or_size_are_refused() {
    for text in ["", "A", "I5", "A0", "A26", "A+1", "Я1", "A1 ", "5A", "A999"] {
        assert!(text.parse::<Point>().is_err(), "{text:?}");
    }
    for text in ["", "nan", "inf", "1e9", "6,5"] {
        assert!(text.parse::<Komi>().is_err(), "{text:?}");
    }
    assert!([-1, 4, 26, 261].iter().all(|&lines| Size::new(lines).is_err()));
}

#[test]
fn the_default_komi_follows_the_game_the_board_the_rule_set_and_the_handicap() {
    let komi_of_go = RuleSet::ALL.iter().map(|&rules| {
        let mut settings = Settings::go(size(9));
        settings.rules = rules;
        settings.default_komi().points()
    });
    assert_eq!(komi_of_go.collect::<Vec<_>>(), [6.5, 6.5, 7.5, 7.5, 7.0, 7.5]);
    for (lines, komi) in [(5, 1.5), (9, 1.5), (10, 10.5), (13, 10.5), (19, 10.5)] {
        let settings = Settings::dango(size(lines));
        assert_eq!((settings.komi.points(), settings.default_komi().points()), (komi, komi));
    }
    for settings in [Settings::go(size(9)), Settings::dango(size(13))] {
        assert_eq!(settings.with_fixed_handicap(2).unwrap().default_komi().points(), 0.5);
    }
}
