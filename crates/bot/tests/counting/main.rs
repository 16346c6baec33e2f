//! Dead stones and open borders. In a diagram, small letters are the stones that are dead.

mod corpus;

use dango_bot::{dead_stones, dead_stones_on, open_borders, open_borders_on};
use dango_record::Record;
use dango_rules::{Board, Color, Count, Game, PointSet, RuleSet, Settings, Size, Terms};
use dango_test_inputs::{needs, path_to};

fn board(diagram: &str) -> Board {
    diagram.to_uppercase().replace('?', ".").parse().unwrap()
}

/// The points of a diagram that hold one of these marks.
fn marked(diagram: &str, marks: &str) -> PointSet {
    let only = |mark: char| {
        if mark.is_whitespace() {
            mark
        } else if marks.contains(mark) {
            'X'
        } else {
            '.'
        }
    };
    board(&diagram.chars().map(only).collect::<String>()).stones(Color::Black)
}

#[track_caller]
fn assert_dead(diagram: &str) {
    for turn in Color::BOTH {
        assert_eq!(dead_stones_on(&board(diagram), turn, RuleSet::Japanese), marked(diagram, "xo"));
    }
}

fn result(game: &Game, rules: RuleSet) -> String {
    let dead = dead_stones_on(game.board(), game.turn(), rules);
    Count::new(game.board(), &dead, &Terms { rules, ..game.terms() }).margin().to_string()
}

fn game(sgf: &str) -> Game {
    Record::read(sgf.as_bytes()).unwrap().game().unwrap()
}

#[test]
fn eyes_in_seki_count_under_every_rule_set_but_japanese() {
    let seki =
        game("(;SZ[5]KM[0.5]AB[ba][ab][bb][dd][ed][de]AW[da:ea][cb:eb][ac:ec][ad:cd][ae:be])");
    assert_eq!((dead_stones(&seki), open_borders(&seki)), (PointSet::new(), PointSet::new()));
    let results: Vec<String> = RuleSet::ALL.iter().map(|&rules| result(&seki, rules)).collect();
    assert_eq!(results, ["B+1.5", "W+0.5", "W+7.5", "W+7.5", "W+7.5", "W+7.5"]);
}

#[test]
fn the_points_under_dead_stones_are_territory() {
    let game = game("(;SZ[7]KM[0.5]AB[da:dg]AW[ea:eg][ca][cb];B[];W[])");
    let results: Vec<String> = RuleSet::ALL.iter().map(|&rules| result(&game, rules)).collect();
    assert_eq!(results, ["B+8.5", "B+8.5", "B+6.5", "B+6.5", "B+6.5", "W+16.5"]);
}

#[test]
fn a_group_with_one_large_eye_of_a_killing_shape_is_dead() {
    assert_dead(
        ". O . x O . . . .
         x x x x O . . . .
         O O O O O . . . .
         . . . . O O O O O
         O O O O X X X X X
         X X X X X . . . .
         o o o o X . . . .
         . X X o X . . . .
         o . X o X . . . .",
    );
}

#[test]
fn three_stones_in_a_straight_five_are_a_seki() {
    assert_dead(
        "X . O O O . X O .
         X X X X X X X O .
         O O O O O O O O .
         . . . . . . . . .
         O O O O O O O O O
         X X X X X X X X X
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .",
    );
}

#[test]
fn two_groups_with_an_eye_each_and_a_shared_liberty_are_a_seki() {
    assert_dead(
        ". . X O . . .
         . . X O . . .
         . . X O . . .
         . . X O . . .
         X X X O O O O
         O O O X X X X
         . O . X . X X",
    );
}

#[test]
fn bent_four_in_the_corner_is_dead() {
    assert_dead(
        "O O . x O . . . .
         O x x x O . . . .
         . x O O O . . . .
         x x O . . . . . .
         O O O O O O O O O
         X X X X X X X X X
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .",
    );
}

#[test]
fn an_eye_beats_no_eye_in_a_capturing_race() {
    assert_dead(
        ". X . o o X . . .
         X X X o o X . . .
         O O O X X X . . .
         . . O X . . . . .
         . . O X . . . . .
         . . O X . . . . .
         . . O X . . . . .
         . . O X . . . . .
         . . O X . . . . .",
    );
}

#[test]
fn nothing_is_dead_in_the_opening() {
    for sgf in [
        "(;SZ[5])",
        "(;SZ[9];B[ee])",
        "(;SZ[9];B[ee];W[cc])",
        "(;SZ[13]HA[4];W[cf];B[fc];W[kf])",
        "(;SZ[19]HA[9];W[cf])",
        "(;SZ[9]HA[4];W[ee];B[ec];W[ce])",
        "(;SZ[25];B[dd];W[vv];B[vd];W[fc])",
    ] {
        assert_eq!(dead_stones(&game(sgf)), PointSet::new(), "{sgf}");
    }
}

#[test]
fn set_up_stones_without_liberties_are_dead() {
    let diagram = "o X . . .\nX X . . .\n. . . . .\n. . X . .\n. . . . .";
    assert_dead(diagram);
    let mut full = Board::new(Size::new(5).unwrap());
    full.set(full.empty_points(), Some(Color::White));
    assert_eq!(dead_stones_on(&full, Color::Black, RuleSet::Chinese).len(), 25);
}

#[test]
fn a_gap_in_a_wall_is_shown_and_neutral_points_are_not() {
    let open = ". . . X O . . . .
                . . . X O . . . .
                . . . X O . . . .
                . . . X . O . . .
                . . . X . O . . .
                . . . X O O . . .
                . . X X O . . . .
                . . X O O . . . .
                . ? ? O . . . . .";
    let shown = open_borders_on(&board(open), Color::Black);
    assert!(!(shown & marked(open, "?")).is_empty(), "{shown:?}");
    assert!(shown.iter().all(|point| point.row() < 3 && point.column() < 3), "{shown:?}");
    assert_eq!(open_borders_on(&board(&open.replace("? ?", ". X")), Color::Black), PointSet::new());
}

#[test]
fn the_point_that_closes_a_wall_is_among_those_shown() {
    let open = ". . . ? O . .
                . . . X O . .
                . . . X O . .
                . . . X O . .
                . . . X O . .
                . . . X O . .
                . . X X O . .";
    for turn in Color::BOTH {
        assert_eq!(marked(open, "?") - open_borders_on(&board(open), turn), PointSet::new());
    }
}

#[test]
fn an_empty_board_is_wide_open() {
    let game = Game::new(Settings::dango(Size::new(25).unwrap())).unwrap();
    assert!(open_borders(&game).len() > 500);
}

#[needs(public_data)]
#[test]
fn every_fifth_finished_game_is_counted_as_recorded() {
    let games = ["gnugo-games/counted", "finished-9x9"]
        .map(|folder| corpus::counted_games(&path_to!(public_data).join(folder)).unwrap());
    let sample: Vec<_> = games.iter().flatten().step_by(5).collect();
    let missed: Vec<_> = sample
        .iter()
        .filter(|game| game.error(&game.dead_stones()).abs() > 1.0)
        .map(|game| &game.name)
        .collect();
    assert_eq!(sample.len(), 47);
    assert!(missed.len() <= 2, "{missed:?}");
    assert_eq!(sample[0].dead_stones(), dead_stones(&sample[0].record.game().unwrap()));
}

#[needs(public_data)]
#[test]
fn the_marked_positions_are_right_and_their_gaps_are_shown() {
    let folder = path_to!(public_data).join("goban-autoscore");
    let positions = corpus::marked_positions(&folder).unwrap();
    let wrong: Vec<_> = positions
        .iter()
        .filter(|position| !position.mistakes().is_empty())
        .map(|position| &position.name)
        .collect();
    assert!(positions.len() - wrong.len() >= 29, "{wrong:?}");
    for position in positions.iter().filter(|position| !position.unsealed().is_empty()) {
        let (gaps, shown) = (position.unsealed(), open_borders_on(&position.board, Color::Black));
        assert!(!(shown & (gaps | gaps.neighbors())).is_empty(), "{}", position.name);
    }
}
