use dango_rules::*;

use crate::script::*;

#[test]
fn of_two_doubles_in_a_row_the_first_is_lost() {
    let mut game = dango("double,double,any-move", EMPTY);
    game.run("b double, b double, b any-move");
    game.refuses("b A1 B1 C1", Refusal::TooManyPoints { most: 2 });
    game.run("b A1 B1");
}

#[test]
fn an_expired_double_spends_one_of_two_free_moves() {
    let mut game = dango_with("free-card,double", EMPTY, |rules| rules.rounds = 2);
    let made = game.run("b free-card, w free-card, b free, b double").unwrap();
    assert_eq!(made.effect, Effect::Idle(Idle::DoubleExpired));
    assert_eq!((game.turn(), game.free_moves_left(), game.is_doubled()), (Color::Black, 1, false));
    assert_eq!(
        game.pile(Color::Black),
        [Card::Double, Card::FreeCard],
        "the announced card is a discard"
    );
}

#[test]
fn the_next_round_waits_for_the_end_of_the_move() {
    let mut game = dango_with("any-move", EMPTY, |rules| rules.rounds = 2);
    game.run("b any-move");
    assert_eq!((game.round(Color::Black), game.pile(Color::Black).len()), (1, 0));
    game.refuses("b any-move", Refusal::CardPending);
    game.run("b C3");
    assert_eq!((game.round(Color::Black), game.pile(Color::Black).len()), (2, 1));
}

#[test]
fn rounds_with_no_cards_are_skipped() {
    let mut game = dango_with("free-block", EMPTY, |rules| rules.rounds = 3);
    game.run("b free-block, w free-block, b C3, w block, b A1, w B1");
    assert_eq!(game.round(Color::White), 3);
}

#[test]
fn a_pass_as_the_first_of_two_moves_ends_the_game_and_the_second_is_still_owed() {
    let mut game = dango("free-card", EMPTY);
    game.run("b free-card, w free-card, b pass, w free, w pass");
    assert!(game.is_over());
    game.run("b resume, w C3");
    assert_eq!(game.turn(), Color::Black);
}

#[test]
fn two_passes_under_a_free_card_wait_for_the_opponents() {
    let mut game = dango("free-card", EMPTY);
    game.run("b free-card, w free-card, b free, b pass, b pass");
    assert!(!game.is_over());
    game.run("w pass");
    assert!(game.is_over());
}

#[test]
fn passing_on_a_card_is_no_step_towards_the_end() {
    let mut game = dango("remove-own-3", EMPTY);
    game.run("b remove-own-3, b pass, w remove-own-3, w pass, b pass");
    assert!(!game.is_over());
}

#[test]
fn dango_takes_no_other_rule_set_and_needs_a_round() {
    let mut settings = Settings::dango(size(13));
    settings.rules = RuleSet::NewZealand;
    assert_eq!(Game::new(settings), Err(SettingsError::CardsNeedSimpleRules));
    let mut settings = Settings::dango(size(13));
    settings.cards.as_mut().unwrap().rounds = 0;
    assert_eq!(Game::new(settings), Err(SettingsError::Rounds));
}
