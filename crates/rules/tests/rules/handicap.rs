//! Dango's handicap. Stored games depend on the values here, which must never change.

use dango_rules::*;

use crate::script::size;

fn ids(cards: &[Card]) -> String {
    Vec::from_iter(cards.iter().map(Card::id)).join(" ")
}

fn with_steps(lines: u8, deck: &str, steps: u32) -> Result<Settings, SettingsError> {
    let mut settings = Settings::dango(size(lines));
    settings.cards.as_mut().unwrap().deck = deck.parse().unwrap();
    settings.with_handicap_steps(steps)
}

#[test]
fn the_strongest_actions_go_first_and_then_the_largest_shapes() {
    let actions = "replace remove-opponent-3 free-block double place-3 alternative";
    let standard = "mouth bamboo-joint dango farmers-hat ponnuki table trumpet \
                    big-bulge diagonal-three dogs-head empty-triangle";
    assert_eq!(ids(&Deck::standard().handicap_cards()), format!("{actions} {standard}"));
    let short = Deck::named("short").unwrap().handicap_cards();
    assert_eq!(ids(&short), format!("{actions} bamboo-joint ponnuki empty-triangle"));
}

#[test]
fn every_third_step_is_a_card_and_the_others_are_komi() {
    for (steps, missed, komi) in
        [(1, 0, 7.5), (2, 0, 4.5), (3, 1, 10.5), (7, 2, 7.5), (53, 17, 4.5)]
    {
        let game = Game::new(with_steps(13, "standard", steps).unwrap()).unwrap();
        let misses = |color| game.pile(color).iter().filter(|&it| *it == Card::MissTurn).count();
        assert_eq!(Color::BOTH.map(misses), [1, 1 + missed], "{steps}");
        assert_eq!(Color::BOTH.map(|color| game.pile(color).len()), [36, 36]);
        assert_eq!((game.settings().komi.points(), game.turn()), (komi, Color::Black));
    }
    assert_eq!(with_steps(9, "short", 29).unwrap().komi.points(), -4.5);
}

#[test]
fn no_steps_are_the_game_of_the_article() {
    assert_eq!(with_steps(13, "standard", 0), Ok(Settings::dango(size(13))));
    let undone = with_steps(13, "standard", 20).unwrap().with_handicap_steps(0);
    assert_eq!(undone, Ok(Settings::dango(size(13))));
}

#[test]
fn a_handicap_that_the_deck_cannot_carry_is_refused() {
    let too_many = |most| Err(SettingsError::HandicapSteps { most });
    assert_eq!(with_steps(13, "standard", 54), too_many(53));
    assert_eq!(with_steps(9, "short", u32::MAX), too_many(29));
    assert_eq!(with_steps(9, "any-move,any-move,place-2,free-card", 3), too_many(2));
    assert_eq!(with_steps(9, "replace,keima", 3), too_many(2));
    assert_eq!(Settings::go(size(9)).with_handicap_steps(1), Err(SettingsError::StepsNeedCards));
}

#[test]
fn white_misses_a_turn_in_every_round_with_a_deck_that_has_no_such_card() {
    let mut settings = with_steps(9, "replace,replace,double", 3).unwrap();
    let rules = settings.cards.as_mut().unwrap();
    rules.rounds = 2;
    assert_eq!(rules.card("miss-turn"), Some(Card::MissTurn));
    let mut dealing = Dealing::new(rules.clone()).unwrap();
    assert_eq!(dealing.draw(&Card::MissTurn), Err(Refusal::NotInPile(Card::MissTurn)));
    for card in [Card::Replace, Card::MissTurn, Card::Replace, Card::Replace, Card::Double] {
        dealing.draw(&card).unwrap();
    }
    dealing.draw(&Card::Double).unwrap();
    assert_eq!(ids(dealing.pile(Color::White)), "double miss-turn replace");
    assert_eq!(ids(dealing.pile(Color::Black)), "double replace replace");
}

#[test]
fn an_own_deck_may_not_bring_in_a_shape() {
    let mut settings = Settings::dango(size(9));
    settings.cards.as_mut().unwrap().own_decks.black = Some(Deck::standard());
    assert_eq!(Game::new(settings), Err(SettingsError::ForeignShape));
}
