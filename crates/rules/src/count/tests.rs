//! Seki, false eyes and unconditional life. In a diagram, small letters are dead stones.

use super::*;

fn board(diagram: &str) -> Board {
    diagram.to_uppercase().replace('!', ".").parse().unwrap()
}

fn marked(diagram: &str, marks: &str) -> PointSet {
    let only = |mark: char| match mark {
        _ if mark.is_whitespace() => mark,
        _ if marks.contains(mark) => 'X',
        _ => '.',
    };
    board(&diagram.chars().map(only).collect::<String>()).stones(Color::Black)
}

/// Checks that the points marked `!`, and no others, score under `simple` but not under `japanese`.
#[track_caller]
fn assert_uncounted(diagram: &str) {
    let [simple, japanese] = [RuleSet::Simple, RuleSet::Japanese].map(|rules| {
        let terms = Terms { rules, ..Terms::default() };
        let territory = Count::new(&board(diagram), &marked(diagram, "xo"), &terms).territory;
        territory.black | territory.white
    });
    assert_eq!(simple.len() - japanese.len(), marked(diagram, "!").len());
    assert_eq!(simple - japanese, marked(diagram, "!"));
}

#[test]
fn eyes_in_seki_are_no_territory() {
    assert_uncounted(
        "! X . O ! O X
         X X X O O O X
         O O O X X X X
         . . O X . . .
         . . O X . . .
         . . O X . . .
         . . O X . . .",
    );
}

#[test]
fn a_false_eye_that_must_be_filled_is_no_territory() {
    assert_uncounted(
        ". . . X ! X .
         . . . X X O O
         . . . X O O .
         . o . X O . .
         . . . X O . .
         . . . X O . .
         . . . X O . .",
    );
}

#[test]
fn a_point_between_two_groups_with_eyes_need_not_be_filled() {
    assert_uncounted(
        ". . X . X . .
         . . X X O X .
         . . X O O X .
         X X X O O X X
         O O O O O O O
         . . . . . . .
         . . . . . . .",
    );
}

#[test]
fn an_eye_that_is_joined_to_its_group_across_neutral_points_counts() {
    assert_uncounted(
        ". X O O O O .
         X X . X X O .
         O X . X X O .
         O O O X X O .
         X X X X O O .
         . . . X O . .
         . . . X O . .",
    );
}

#[test]
fn a_group_that_has_captured_a_living_shape_is_not_in_seki() {
    assert_uncounted(
        "o o o o . X O
         X X X X X X O
         O O O O O O O
         . . . . . . .
         . . . . . . .
         . . . . . . .
         . . . . . . .",
    );
}

#[test]
fn only_real_eyes_give_unconditional_life() {
    let alive = "! X ! o X . .
                 X X X X X . .
                 . . . . . . .
                 . . . . . . .
                 O O O . . . .
                 . O O X . . .
                 O O . O . . .";
    assert_eq!(
        board(alive).unconditional_area(Color::Black),
        marked(alive, "!o")
            | board(alive)
                .groups_at(marked(alive, "!").neighbors() & board(alive).stones(Color::Black))
    );
    assert_eq!(board(alive).unconditional_area(Color::White), PointSet::new());
}
