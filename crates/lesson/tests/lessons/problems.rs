//! Problems from SGF files, from the editor, and from a game's mistakes.

use dango_lesson::{Attempt, Fault, Goal, Mistake, Problem, Verdict};
use dango_record::Record;
use dango_rules::{Action, Board, Card, Color, Game, Settings};
use dango_solver::Status;

use crate::{answers, points, set};

/// White has five stones on the second line, with an open end: B1 and E1 both kill.
const SETUP: &str = "SZ[9]AB[ag:fg][fh][fi]AW[ah:eh]";
/// Three in a row, where only B1 kills.
const THREE: &str = "SZ[9]AB[ag:eg][eh][ei]AW[ah:dh][di]";

fn attempt(sgf: &str, given: &str) -> Attempt {
    Problem::from_sgf(sgf).unwrap().exercise().unwrap().attempt(&answers(given)).unwrap()
}

#[test]
fn the_usual_marks_of_the_right_line_all_work() {
    let marks = [
        "C[RIGHT]",
        "C[Well done! RIGHT]",
        "C[Correct.]",
        "C[also correct]",
        "TE[1]",
        "C[Верно!]",
        "N[正解图]",
        "C[Правильный ответ]",
        "C[right]",
        ";C[RIGHT]",
    ];
    for mark in marks {
        let sgf =
            format!("(;{THREE}(;B[ai];W[bi]C[The right side is not correct.])(;B[bi]{mark}))");
        assert_eq!(attempt(&sgf, "B1").verdict, Verdict::Right, "{mark}");
        let wrong = attempt(&sgf, "A1");
        assert_eq!(
            (wrong.verdict, wrong.game.steps().len()),
            (Verdict::Wrong(Mistake::Refuted), 2),
            "{mark}"
        );
        assert_eq!(wrong.comment.unwrap(), "The right side is not correct.");
    }
}

#[test]
fn with_no_right_mark_the_main_line_or_whatever_is_not_wrong_is_right() {
    for moves in [
        "(;B[bi])(;B[ai];W[bi])",
        "(;B[ai];W[bi]C[Wrong])(;B[bi])",
        "(;B[ai]BM[1])(;B[bi])",
        "(;B[bi])(;B[ai];W[bi]TE[1])",
        "(;N[Wrong];B[ai])(;N[Correct];B[bi])",
    ] {
        let sgf = format!("(;{THREE}{moves})");
        assert_eq!(attempt(&sgf, "B1").verdict, Verdict::Right, "{moves}");
        assert!(matches!(attempt(&sgf, "A1").verdict, Verdict::Wrong(_)), "{moves}");
        let written = Problem::from_sgf(&sgf).unwrap().to_sgf().unwrap();
        assert_eq!(attempt(&written, "B1").verdict, Verdict::Right, "{written}");
    }
}

#[test]
fn a_line_is_followed_to_its_end_also_after_a_tesuji_mark() {
    let sgf = format!("(;{SETUP};B[ei]TE[1];W[di]C[Now?];B[bi])");
    let open = attempt(&sgf, "E1");
    assert_eq!((open.verdict, open.comment.as_deref()), (Verdict::Open, Some("Now?")));
    assert_eq!(attempt(&sgf, "E1, B1").verdict, Verdict::Right);
    assert_eq!(attempt(&sgf, "E1, A1").verdict, Verdict::Wrong(Mistake::Lives));
}

#[test]
fn the_solver_answers_a_move_that_the_file_lacks() {
    let sgf = format!("(;{SETUP};B[ei];W[di];B[bi]C[RIGHT])");
    let refuted = attempt(&sgf, "J9");
    assert!(refuted.verdict == Verdict::Wrong(Mistake::Lives) && refuted.game.steps().len() > 1);
    assert!(!matches!(attempt(&sgf, "B1").verdict, Verdict::Wrong(_)), "it kills too");
    let opening = "(;SZ[9]AB[cc]AW[gg];B[cg]C[RIGHT])";
    assert_eq!(attempt(opening, "E5").verdict, Verdict::Wrong(Mistake::NotInFile));
}

#[test]
fn a_diagram_with_no_moves_is_judged_by_the_solver_for_the_colour_that_it_names() {
    assert_eq!(attempt(&format!("(;{THREE}PL[W])"), "B1").verdict, Verdict::Right);
    assert_eq!(attempt(&format!("(;{THREE}PL[W])"), "A1").verdict, Verdict::Wrong(Mistake::OneEye));
    let nothing = Problem::from_sgf("(;SZ[9]AB[cc]AW[gg])").unwrap().exercise().unwrap();
    assert_eq!(nothing.attempt(&answers("E5")).unwrap_err().code(), "no-goal");
}

#[test]
fn problems_may_be_branches_of_one_record_and_a_game_is_none() {
    let book = "(;SZ[9]C[My book](;N[one]AB[cc]AW[dd];B[de])(;C[Chapter 2](;AB[ee]AW[ff];W[fe])(;AB[aa]AW[bb])))";
    let record = Record::read(book.as_bytes()).unwrap();
    let problems: Vec<Problem> = Problem::all_in(&record).map(Result::unwrap).collect();
    assert_eq!(
        Vec::from_iter(problems.iter().map(|problem| problem.learner)),
        [Color::Black, Color::White, Color::Black]
    );
    assert_eq!(
        (problems[0].title.as_deref(), problems[1].board.stones(Color::Black)),
        (Some("one"), set("E5"))
    );
    assert_eq!(Problem::from_sgf("(;SZ[9];B[cc];W[dd])").unwrap_err().fault, Fault::NoPosition);
}

#[test]
fn a_diagram_is_read_without_a_look_at_its_moves() {
    for moves in ["", ";W[bi]C[RIGHT]", ";B[zz]"] {
        let record = Record::read(format!("(;{THREE}{moves})").as_bytes()).unwrap();
        assert_eq!(Problem::diagram_in(&record).unwrap().1, Color::Black, "{moves}");
    }
}

#[test]
fn proving_names_the_goal_and_refuses_what_is_no_puzzle() {
    let proved = Problem::from_sgf(&format!("(;{THREE})")).unwrap().proved().unwrap();
    assert_eq!(
        (proved.goal, proved.result, proved.marked.len()),
        (Goal::Kill, Some(Status::Dead), 5)
    );
    let with = |stones: &str, goal: &str| {
        Problem::from_sgf(&format!("(;{THREE}{stones}TR[ah]DGGOAL[{goal}])")).unwrap().proved()
    };
    assert_eq!(with("AB[bi]", "kill"), Err(Fault::Settled));
    assert_eq!(with("AW[bi]", "kill"), Err(Fault::Unsolvable));
}

fn game_on(sgf: &str, card: Option<Card>) -> Game {
    let board: Board = Problem::from_sgf(sgf).unwrap().board;
    let mut settings =
        if card.is_some() { Settings::dango(board.size()) } else { Settings::go(board.size()) };
    settings.start = board;
    let mut game = Game::new(settings).unwrap();
    if let Some(card) = card {
        game.apply(Color::Black, Action::Draw(card)).unwrap();
    }
    game
}

#[test]
fn only_a_mistake_that_the_solver_can_prove_becomes_a_problem() {
    let game = game_on(&format!("(;{THREE})"), None);
    let problem = Problem::from_mistake(&game, &points("J9"), None).unwrap();
    assert_eq!(
        (problem.goal, problem.exercise().unwrap().solution().unwrap()),
        (Goal::Kill, answers("B1"))
    );
    assert_eq!(Problem::from_mistake(&game, &points("B1"), None), None);
    assert_eq!(Problem::from_mistake(&game, &points("J9"), Some(&points("E5"))), None);

    let game = game_on(&format!("(;{SETUP}AW[ei])"), Some(Card::Place2));
    let problem = Problem::from_mistake(&game, &points("H8 J9"), Some(&points("B1 C1"))).unwrap();
    let stored = problem.to_sgf().unwrap();
    assert_eq!(attempt(&stored, "draw, B1 C1").verdict, Verdict::Right);
    assert!(matches!(attempt(&stored, "draw, H8 J9").verdict, Verdict::Wrong(_)));
}
