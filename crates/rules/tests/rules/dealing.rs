//! The cards without the board.

use std::collections::HashSet;

use dango_rules::*;
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::laws::{legal_action, random_settings};
use crate::script::size;

/// Applies a game's action to the `Dealing`. That takes a card as played when it is drawn, so the
/// play of a drawn card is skipped.
fn follow(dealing: &mut Dealing, game: &Game, action: &Action) -> Result<Option<Dealt>, Refusal> {
    match action {
        Action::Draw(card) => return dealing.draw(card).map(Some),
        Action::Play(_) if game.drawn_card().is_none() => dealing.play()?,
        Action::Free => dealing.free()?,
        Action::Block(_) => dealing.block()?,
        Action::Play(_) | Action::Resume => {}
    }
    Ok(None)
}

fn assert_same_cards(dealing: &Dealing, game: &Game) {
    assert_eq!(
        (dealing.turn(), dealing.is_doubled(), dealing.free_moves_left()),
        (game.turn(), game.is_doubled(), game.free_moves_left())
    );
    for color in Color::BOTH {
        assert_eq!(
            (dealing.pile(color), dealing.held(color), dealing.dealt(color), dealing.round(color)),
            (game.pile(color), game.held(color), game.dealt(color), game.round(color))
        );
    }
}

/// Only a block can be refused for what is on the board, so only there may the two differ.
fn assert_same_refusals(dealing: &Dealing, game: &Game, seen: &mut HashSet<&'static str>) {
    let draw = Action::Draw(Card::Double);
    for action in [draw, Action::Free, Action::pass(), Action::Block(Blocked::Last)] {
        let mut tried = dealing.clone();
        let refusal = follow(&mut tried, game, &action).err();
        let in_game = game.preview(game.turn(), &action).err();
        if refusal.is_some() || in_game != Some(Refusal::NothingToBlock) {
            assert_eq!(refusal, in_game, "{action:?}");
        }
        if let Some(refusal) = refusal {
            assert_eq!(&tried, dealing, "a refusal changes nothing");
            seen.insert(refusal.code());
        }
    }
}

#[test]
fn the_cards_go_without_a_board_as_they_go_in_a_game() {
    let mut refusals = HashSet::new();
    for seed in 0..400 {
        println!("seed {seed}");
        let rng = &mut Random::seed_from_u64(seed);
        let mut settings = random_settings(rng);
        settings.first = Color::Black;
        let mut dealing = Dealing::new(settings.cards.clone().unwrap()).unwrap();
        let mut game = Game::new(settings).unwrap();
        let mut dealt = None;
        while !game.is_over() {
            if game.drawn_card().is_none() {
                assert_same_cards(&dealing, &game);
                assert_same_refusals(&dealing, &game, &mut refusals);
            }
            let action = legal_action(&game, rng);
            dealt = follow(&mut dealing, &game, &action).unwrap().or(dealt);
            let step = game.apply(game.turn(), action).unwrap();
            if let Some(made) = &step.completed
                && let Some(dealt) = dealt.take()
            {
                assert_eq!(dealt.doubling, made.doubling);
                assert!(dealt.idle.is_none_or(|why| made.effect == Effect::Idle(why)), "{made:?}");
            }
        }
    }
    assert_eq!(refusals.len(), 6, "{refusals:?}");
}

/// The standard deck after these draws, with `free` for announcing a Free card.
fn after(script: &str) -> Dealing {
    let mut dealing = Dealing::new(CardRules::usual_for(size(13))).unwrap();
    for word in script.split(' ') {
        match Deck::standard().card(word) {
            Some(card) => drop(dealing.draw(&card).unwrap()),
            None => dealing.free().unwrap(),
        }
    }
    dealing
}

#[test]
fn a_turn_that_surely_changed_nothing_cannot_be_blocked() {
    for turn in ["miss-turn", "free-card", "alternative", "double miss-turn"] {
        let refusal = after(&format!("free-block {turn}")).block();
        assert_eq!(refusal, Err(Refusal::NothingToBlock), "{turn}");
    }
    assert_eq!(after("free-block remove-own-3").block(), Ok(()));
    assert_eq!(after("free-block free-card keima free keima miss-turn").block(), Ok(()));
}

#[test]
fn alternative_is_idle_after_a_move_that_surely_put_no_stones_down() {
    let idle = |script| after(script).draw(&Card::Alternative).unwrap().idle;
    assert_eq!(idle("remove-opponent-3"), Some(Idle::NothingPutDown));
    assert_eq!(idle("replace"), None);
    assert_eq!(idle("free-card keima free miss-turn"), None);
}
