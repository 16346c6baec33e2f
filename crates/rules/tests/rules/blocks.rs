use dango_rules::*;

use crate::script::*;

const DECK: &str =
    "free-card,free-block,any-move,any-move,remove-own-3,replace,miss-turn,alternative";

/// Black has announced a Free card, and White holds a Free block.
fn under_a_free_card(diagram: &str) -> Game {
    let mut game = dango(DECK, diagram);
    game.run("b free-card, w free-block, b free");
    game
}

#[test]
fn a_block_can_be_blocked() {
    let mut game = dango(DECK, ".....\n.....\n.....\nX....\nO....");
    game.run("b free-block, w free-block, b any-move, b B1, w block");
    assert_eq!(game.prisoners().black, 0);
    game.run("b block");
    game.shows(".....\n.....\n.....\nX....\n.X...");
    assert_eq!(game.prisoners().black, 1);
    assert_eq!(game.run("w alternative").unwrap().effect, Effect::Idle(Idle::NothingPutDown));
}

#[test]
fn a_block_needs_a_move_that_changed_the_board_and_a_turn_not_yet_begun() {
    let mut game = dango(DECK, EMPTY);
    game.run("b free-block, w miss-turn");
    game.refuses("b block", Refusal::NothingToBlock);
    game.run("b free-card, w any-move, w C3");
    game.refuses("b block first", Refusal::NoFirstMove);
    game.run("b free");
    game.refuses("b block", Refusal::TurnUnderWay);
}

#[test]
fn blocking_the_first_move_works_out_the_captures_of_the_second_afresh() {
    let mut game = under_a_free_card(".....\n.....\n.....\n.....\nO....");
    game.run("b any-move, b A2, b any-move, b B1, w block first");
    game.shows(".....\n.....\n.....\n.....\nOX...");
    assert_eq!(game.prisoners().black, 0);
}

#[test]
fn the_first_move_stands_if_the_second_filled_a_point_that_it_cleared() {
    let mut game = under_a_free_card(".....\n.....\n.....\nX....\nO....");
    game.run("b any-move, b B1, b any-move, b A1");
    game.refuses("w block first", Refusal::SecondNeedsFirst);
    game.run("w block");
}

#[test]
fn the_first_move_stands_if_the_second_removed_its_stone() {
    let mut game = under_a_free_card(EMPTY);
    game.run("b any-move, b C3, b remove-own-3, b C3");
    game.refuses("w block first", Refusal::SecondNeedsFirst);
}

#[test]
fn the_first_move_stands_if_the_second_would_be_suicide_without_it() {
    let mut game = under_a_free_card(".....\n.....\n.....\nO....\n.O...");
    game.run("b replace, b A2 B1, b any-move, b A1");
    game.refuses("w block first", Refusal::SecondNeedsFirst);
}
