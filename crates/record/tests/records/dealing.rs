use std::collections::HashMap;

use dango_record::{Deal, DealError, Record};
use dango_rules::{Action, Card, Color, Game, Settings, Size};

/// A whole game as the server of the first release saved it.
const DEALT: &str = include_str!("../fixtures/dealt-1.sgf");

fn check(sgf: &str) -> Result<usize, DealError> {
    let record = Record::read(sgf.as_bytes()).unwrap();
    record.deal().unwrap().unwrap().check(&record.game().unwrap())
}

fn game_with(deck: &str) -> Game {
    let mut settings = Settings::dango(Size::new(9).unwrap());
    settings.cards.as_mut().unwrap().deck = deck.parse().unwrap();
    Game::new(settings).unwrap()
}

#[test]
fn a_record_of_the_first_release_still_fits_its_seed() {
    assert_eq!(check(DEALT), Ok(40));
    assert_eq!(check(&Record::read(DEALT.as_bytes()).unwrap().to_sgf()), Ok(40));
}

#[test]
fn another_seed_or_none_is_found_out() {
    assert_eq!(check(&DEALT.replace("DGSEED[", "DGSEED[0")), Err(DealError::WrongSeed));
    assert_eq!(check(&DEALT.replace("DGSEED[", "XX[")), Err(DealError::Secret));
}

#[test]
fn a_card_that_was_not_on_top_is_named() {
    let (mut game, deal) = (game_with("miss-turn,alternative"), Deal::new("seed", 0));
    let due = deal.next_card(&game, Color::Black).unwrap();
    let other = if due == Card::MissTurn { Card::Alternative } else { Card::MissTurn };
    game.apply(Color::Black, Action::Draw(other.clone())).unwrap();
    assert_eq!(
        deal.check(&game).unwrap_err().to_string(),
        format!("in move 1, Black drew {other}, but the seed deals {due}")
    );
}

#[test]
fn every_order_is_as_likely_as_any_other_also_with_copies_and_after_another_dealer() {
    let mut begun = game_with("miss-turn,miss-turn,miss-turn,free-card,alternative");
    begun.apply(Color::Black, Action::Draw(Card::MissTurn)).unwrap();
    for start in [game_with("miss-turn,miss-turn,free-card,alternative"), begun] {
        let mut orders: HashMap<_, u32> = HashMap::new();
        for seed in 0..2400 {
            let (mut game, deal) =
                (start.clone(), Deal::new(&seed.to_string(), start.steps().len()));
            while let Some(card) = deal.next_card(&game, game.turn()) {
                game.apply(game.turn(), Action::Draw(card)).unwrap();
            }
            *orders.entry(game.dealt(Color::Black).to_vec()).or_default() += 1;
        }
        assert_eq!(orders.len(), 12);
        assert!(orders.values().all(|times| (150..250).contains(times)), "{orders:?}");
    }
}

#[test]
fn a_stored_record_with_a_handicap_opens_and_was_dealt_fairly() {
    let record = Record::read(include_bytes!("../fixtures/handicap-1.sgf")).unwrap();
    let game = record.game().unwrap();
    assert_eq!(record.cards().unwrap().handicap_steps, 25);
    assert_eq!(record.deal().unwrap().unwrap().check(&game), Ok(40));
}
