//! Each reason is given where the board shows it, and withheld where it doesn't. Black moves.

use dango_rules::{Action, Board, Color, Decision, Game, Point, PointSet, Settings};

use super::super::outlook::Outlook;
use super::super::reasons::ReasonKind::{self, *};
use super::super::reasons::{Alternatives, Outcome};

/// `at_stake` names the points that are Black's after the best move. After the move that was played
/// they are White's, or still Black's if marked `+`, or open if marked `?`. Those marked `-` are
/// open after the best move, and White's after the other.
fn reasons(diagram: &str, played: &str, best: &str, at_stake: &str) -> Vec<(ReasonKind, usize)> {
    let board: Board = diagram.parse().unwrap();
    let mut settings = Settings::go(board.size());
    settings.start = board;
    let before = Game::new(settings).unwrap();
    let after = |vertex: &str, is_best: bool| {
        let points = Vec::from_iter(vertex.parse::<Point>().ok());
        let mut game = before.clone();
        game.apply(Color::Black, Action::Play(points.clone())).unwrap();
        let lines = usize::from(board.size().lines());
        let mut ownership = vec![0; lines * lines];
        for name in at_stake.split_whitespace() {
            let point: Point = name.trim_start_matches(['+', '?', '-']).parse().unwrap();
            let share = match (&name[..1], is_best) {
                ("?", false) | ("-", true) => 0,
                ("+", _) | (_, true) => 95,
                _ => -95,
            };
            for point in (board.groups_at(point) | PointSet::from(point)).iter() {
                let (row, column) = (usize::from(point.row()), usize::from(point.column()));
                ownership[(lines - 1 - row) * lines + column] = share;
            }
        }
        (Decision::Play { points }, game, Outlook { lead: 0.0, ownership, candidates: Vec::new() })
    };
    let (played, best) = (after(played, false), after(best, true));
    let alternatives = Alternatives {
        before: &before,
        color: Color::Black,
        played_action: &played.0,
        played: Outcome { game: &played.1, outlook: &played.2 },
        best_action: &best.0,
        best: Outcome { game: &best.1, outlook: &best.2 },
        cost: 5.0,
    };
    alternatives.reasons().into_iter().map(|reason| (reason.kind, reason.stones.len())).collect()
}

const ATARI: &str = "
    . . . . . . .
    . . . . . . .
    . . O O . . .
    . O X X . X .
    . . O O . . .
    . . . . . . .
    . . . . . . .";

#[test]
fn stones_that_were_left_in_atari_are_named_only_if_the_best_move_saves_them() {
    assert_eq!(reasons(ATARI, "A1", "E4", "C4"), [(LeftInAtari, 2)]);
    assert_eq!(reasons(ATARI, "A1", "G7", ""), []);
    assert_eq!(reasons(ATARI, "A1", "E4", ""), [], "they are no better off for it");
}

#[test]
fn a_capture_is_missed_only_if_the_best_move_makes_it() {
    let swapped = with_colours_swapped(ATARI);
    assert_eq!(reasons(&swapped, "A1", "E4", ""), [(MissedCapture, 2)]);
    assert_eq!(reasons(&swapped, "A1", "G7", ""), []);
}

#[test]
fn a_self_atari_is_named_unless_the_points_come_back() {
    let diagram = "
        . . . . .
        . . . . .
        . . . . .
        O O . . .
        X . . . .";
    assert_eq!(reasons(diagram, "B1", "D4", "A1 B1"), [(SelfAtari, 2)]);
    assert_eq!(reasons(diagram, "B1", "D4", "+A1 +B1"), []);
}

/// A ladder runs from the white stone at C3 to the upper right, past the stone that `?` stands for.
fn ladder(breaker: char) -> String {
    "
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . ? . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X O . . . . . .
    . . X X . . . . .
    . . . . . . . . ."
        .replace('?', &breaker.to_string())
}

fn with_colours_swapped(diagram: &str) -> String {
    diagram.replace('X', "x").replace('O', "X").replace('x', "O")
}

#[test]
fn a_ladder_fails_only_if_something_breaks_it() {
    assert_eq!(reasons(&ladder('O'), "C4", "E3", ""), [(FailedLadder, 1)]);
    assert_eq!(reasons(&ladder('.'), "C4", "E3", ""), []);
}

#[test]
fn an_atari_that_no_ladder_would_follow_is_no_failed_ladder() {
    let diagram = ladder('O').replace(". . X X", ". . X .");
    assert_eq!(reasons(&diagram, "C4", "E3", ""), []);
}

#[test]
fn a_ladder_is_missed_only_if_it_works() {
    assert_eq!(reasons(&ladder('.'), "J1", "C4", "C3"), [(MissedLadder, 1)]);
    assert_eq!(reasons(&ladder('O'), "J1", "C4", "C3"), [(MissedKill, 1)]);
}

#[test]
fn a_ladder_against_the_player_is_named_only_if_it_works() {
    let (open, broken) = (with_colours_swapped(&ladder('.')), with_colours_swapped(&ladder('O')));
    assert_eq!(reasons(&open, "J1", "C4", "C3"), [(AllowedLadder, 1)]);
    assert_eq!(reasons(&broken, "J1", "C4", "C3"), [(GroupDies, 1)]);

    let in_atari = |diagram: &str| {
        let mut board: Board = diagram.parse().unwrap();
        board.set("C4".parse::<Point>().unwrap(), Some(Color::White));
        board.to_string()
    };
    assert_eq!(reasons(&in_atari(&open), "D3", "E5", "D3"), [(RanInLadder, 2)]);
    assert_eq!(reasons(&in_atari(&broken), "D3", "E5", "D3"), []);
}

#[test]
fn stones_whose_fate_is_open_are_in_danger_and_not_dead() {
    let diagram = ladder('.');
    assert_eq!(reasons(&diagram, "F2", "E3", "C2"), [(GroupDies, 2)]);
    assert_eq!(reasons(&diagram, "F2", "E3", "?C2"), [(GroupInDanger, 2)]);
    assert_eq!(
        reasons(&with_colours_swapped(&ladder('O')), "F2", "E3", "-C2"),
        [(MissedAttack, 2)]
    );
    assert_eq!(reasons(&diagram, "F2", "E3", "-C2"), [], "they were not safe in any case");
}

#[test]
fn a_bigger_point_must_be_far_away_and_win_the_difference_around_itself() {
    let diagram = ladder('.');
    assert_eq!(reasons(&diagram, "A1", "G7", "G8 H8 H7"), [(BiggerPoint, 0)]);
    assert_eq!(reasons(&diagram, "G6", "G7", "G8 H8 H7"), []);
    assert_eq!(reasons(&diagram, "A1", "G7", "A2 A3 A4"), []);
    assert_eq!(reasons(&diagram, "pass", "G7", ""), [(EarlyPass, 0)]);
}

#[test]
fn an_attack_is_needless_only_if_the_stones_die_without_it() {
    assert_eq!(reasons(&ladder('.'), "C4", "G7", "+C3"), [(AlreadyDead, 1)]);
    assert_eq!(reasons(&ladder('.'), "C4", "G7", ""), []);
}
