use dango_rules::*;

use crate::script::*;

#[test]
fn stones_that_are_each_suicide_kill_together() {
    let mut game = dango(
        "place-3",
        ". . . . .
         . . . . .
         X X X X X
         O O O O O
         . O . O .",
    );
    game.run("b place-3");
    assert!(!game.placements().contains(&points("A1")));
    assert!(game.placements_beside(points("A1 C1")).contains(&points("E1")));
    game.refuses("b A1 C1 E5", Refusal::Suicide);
    assert_eq!(game.run("b A1 C1 E1").unwrap().captured.len(), 7);
}

#[test]
fn a_card_may_be_passed_when_no_single_stone_is_legal_though_three_would_be() {
    let mut game = dango(
        "place-3",
        "O O O O O
         O O O O O
         O O O O O
         O O O O O
         . O . O .",
    );
    game.run("b place-3");
    assert_eq!(game.clone().run("b pass").unwrap().effect, Effect::Idle(Idle::Impossible));
    assert_eq!(game.run("b A1 C1 E1").unwrap().captured.len(), 22);
}

#[test]
fn a_move_says_how_much_is_still_to_place() {
    let mut game = dango("double,place-3", EMPTY);
    game.refuses("b A1", Refusal::MustDraw);
    game.run("b double, b place-3");
    game.refuses("b A1 B1", Refusal::Unfinished { missing: 4 });
    game.refuses("b A1 B1 C1 D1 E1 A1", Refusal::RepeatedPoint(point("A1")));
    game.refuses("b A1 B1 C1 D1 E1 A2 B2", Refusal::TooManyPoints { most: 6 });
    assert_eq!(game.run("b A1 B1 C1 D1 E1 A2").unwrap().doubling, Some(Doubling::Used));
}

#[test]
fn two_copies_of_a_shape_may_interlock_and_lie_differently() {
    let mut game = dango("double,one-point-jump", EMPTY);
    game.run("b double, b one-point-jump");
    game.refuses("b A1 C1 E1", Refusal::NotThisShape);
    game.refuses("b A1 C1 A3 B3", Refusal::NotThisShape);
    game.clone().run("b A1 B1 C1 D1");
    game.run("b B3 D3 C2 C4");
}

#[test]
fn one_copy_of_a_doubled_shape_is_enough_only_if_it_leaves_no_room_for_another() {
    let mut game = dango(
        "double,dango",
        "X X X X .
         X X X X X
         X X X X X
         . . . . X
         . . . . X",
    );
    game.run("b double, b dango");
    game.refuses("b A1 A2 B1 B2", Refusal::Unfinished { missing: 1 });
    game.run("b B1 B2 C1 C2");
}

#[test]
fn ko_binds_a_card_that_places_stones_but_not_replace() {
    let ko = ". . . . .
              . X O . .
              X O . O .
              . X O . .
              . . . . .";
    let mut game = dango("any-move,miss-turn", ko);
    game.run("b any-move, b C3, w any-move");
    game.refuses("w B3", Refusal::Ko);

    let mut game = dango("replace", ko);
    game.run("b replace, b C4 C2, w replace, w C4 C2");
    game.shows(ko);
}

#[test]
fn a_card_that_acts_on_stones_names_the_point_that_has_none() {
    let mut game = dango("remove-opponent-3", ".....\n.....\n.....\n.....\nXO...");
    game.run("b remove-opponent-3");
    game.refuses("b A1", Refusal::NoSuchStone { point: point("A1"), wanted: Color::White });
    game.refuses("b pass", Refusal::Unfinished { missing: 3 });
    game.run("b B1");
}

#[test]
fn passing_frees_only_the_cards_that_give_the_player_stones() {
    let board = ".....\n.....\n.....\n.....\nXO...";
    for card in ["keima", "place-3", "place-2", "any-move", "replace"] {
        let mut game = dango_with(card, board, |rules| rules.passing = true);
        assert_eq!(
            game.run(&format!("b {card}, b pass")).unwrap().effect,
            Effect::Idle(Idle::Declined)
        );
    }
    for card in ["place-opponent-3", "remove-own-3", "remove-opponent-3"] {
        let mut game = dango_with(card, board, |rules| rules.passing = true);
        game.run(&format!("b {card}"));
        game.refuses("b pass", Refusal::Unfinished { missing: 3 });
    }
}

#[test]
fn alternative_captures_for_the_colour_that_the_stones_take() {
    let mut game = dango(
        "any-move,alternative",
        ". . . . .
         . . . . .
         . . . . .
         O . . . .
         X . . . .",
    );
    let made = game.run("b any-move, b B1, w alternative").unwrap();
    assert_eq!(made.captured, points("A1"));
    assert_eq!(game.prisoners(), ByColor { black: 0, white: 1 });
    game.run("b alternative");
    assert_eq!(game.board().get(point("B1")), Some(Color::Black));
}

#[test]
fn alternative_says_why_it_did_nothing() {
    let mut game = dango("any-move,alternative", ".....\n.....\n.....\nX....\n.X...");
    assert_eq!(
        game.clone().run("b alternative").unwrap().effect,
        Effect::Idle(Idle::NothingPutDown)
    );
    let made = game.run("b any-move, b A1, w alternative").unwrap();
    assert_eq!((made.effect, made.spared), (Effect::Idle(Idle::NoLiberty), points("A1")));
}

#[test]
fn alternative_leaves_stones_that_changed_in_your_own_first_move() {
    let mut game = dango("free-card,place-3,replace,alternative", EMPTY);
    game.run("b free-card, w place-3, w A1 C3 E5, b free, b replace, b A1 C3, b alternative");
    assert_eq!(game.board().stones(Color::Black), points("A1 C3 E5"));
}

#[test]
fn alternative_acts_on_the_second_of_two_moves_and_once_after_a_double() {
    let mut game = dango("free-card,any-move,stretch,miss-turn,double,alternative", EMPTY);
    game.run("b free-card, w miss-turn, b free, b any-move, b A1, b stretch, b C3 D3");
    assert_eq!(game.run("w double, w alternative").unwrap().doubling, Some(Doubling::Lost));
    assert_eq!(game.board().stones(Color::White), points("C3 D3"));
}
