//! The path, its further chapters, and Capture Go.

use dango_lesson::{Answer, Ask, Course, Mistake, Puzzle, Theme, Unit, UnitGame, Verdict};
use dango_rules::{Color, Decision, Point, PointSet};

use crate::{answers, set};

fn further(name: &str) -> &'static dango_lesson::Exercise {
    let (chapter, exercise) = name.split_once('/').unwrap();
    Course::find(chapter).unwrap().0.exercise(exercise).unwrap()
}

fn stone(point: Point) -> Answer {
    Answer::Decision(Decision::Play { points: vec![point] })
}

#[test]
fn the_units_use_every_chapter_and_theme_and_have_enough_puzzles() {
    let units = Unit::path();
    assert!(units.len() >= 20 && units.is_sorted_by(|one, next| one.kyu > next.kyu));
    assert!(matches!(units[0].game, UnitGame::CaptureGo { .. }));
    for unit in units {
        assert!(unit.chapters.iter().all(|id| Course::find(id).is_some()), "{}", unit.id);
        let themes: Vec<Theme> = unit.themes.iter().map(|code| code.parse().unwrap()).collect();
        assert!(
            Puzzle::built_in().iter().filter(|puzzle| themes.contains(&puzzle.theme)).count()
                > 4 * unit.puzzles
        );
        if let UnitGame::CaptureGo { exercise } = &unit.game {
            assert_eq!(further(&format!("capture-go/{exercise}")).ask(), Ask::Game);
        }
    }
    let chapters =
        [Course::go(), Course::dango(), Course::further()].into_iter().flat_map(Course::chapters);
    for chapter in chapters.filter(|chapter| chapter.id != "capture-go") {
        assert_eq!(
            units.iter().filter(|unit| unit.chapters.contains(&chapter.id)).count(),
            1,
            "{}",
            chapter.id
        );
    }
    assert!(
        Theme::all().all(|theme| units
            .iter()
            .any(|unit| unit.themes.iter().any(|code| code == theme.code())))
    );
}

#[test]
fn the_further_chapters_are_whole_in_both_languages() {
    for exercise in Course::further().chapters().iter().flat_map(|chapter| &chapter.exercises) {
        for text in [&exercise.idea, &Some(exercise.task.clone()), &exercise.hint, &exercise.right]
        {
            let text = text.as_ref().unwrap();
            assert!(
                text.en.chars().all(|letter| !('а'..='я').contains(&letter)) && !text.ru.is_ascii(),
                "{}",
                exercise.id
            );
        }
    }
}

#[test]
fn of_all_first_moves_just_those_of_the_text_are_accepted() {
    let promised = [
        ("double-atari/fork", "D4"),
        ("double-atari/crosscut", "C3"),
        ("ladder/breaker", "E5"),
        ("net/net", "E5 F5 E6"),
        ("connect-and-cut/cut", "D3"),
        ("connect-and-cut/under", "E1"),
        ("false-eyes/falsify", "D2"),
        ("false-eyes/make-real", "D2"),
        ("false-eyes/throw-in", "D1"),
        ("finish/close", "C1"),
        ("snapback/bait", "C1"),
        ("opening/empty-corner", "K3 K4 L3 L4"),
        ("capturing-race/outside-first", "G2"),
        ("dead-shapes/pyramid", "C1"),
        ("dead-shapes/bulky-five", "B1"),
        ("seki-and-ko/seki", "C1"),
        ("seki-and-ko/ko", "A2"),
        ("endgame/hane", "D1"),
    ];
    for (name, right) in promised {
        let exercise = further(name);
        let is_accepted = |&point: &Point| {
            exercise
                .attempt(&[stone(point)])
                .is_ok_and(|done| !matches!(done.verdict, Verdict::Wrong(_)))
        };
        assert_eq!(
            exercise.board().empty_points().iter().filter(is_accepted).collect::<PointSet>(),
            set(right),
            "{name}"
        );
    }
}

#[test]
fn white_can_be_the_learner_and_is_refuted_by_black() {
    let attempt = further("false-eyes/make-real").attempt(&answers("G7")).unwrap();
    assert_eq!(attempt.verdict, Verdict::Wrong(Mistake::OneEye));
    assert_eq!(
        attempt.game.steps().iter().map(|step| step.color).take(2).collect::<Vec<_>>(),
        [Color::White, Color::Black]
    );
    assert_eq!(attempt.game.board().get("D2".parse().unwrap()), Some(Color::Black));
}

#[test]
fn a_group_that_a_card_can_capture_is_captured_with_it() {
    let exercise = further("dango-tactics/cards-left");
    assert_eq!(exercise.attempt(&answers("mark B6")).unwrap().verdict, Verdict::Right);
    let attempt = exercise.attempt(&answers("mark B6 E2")).unwrap();
    assert_eq!(
        (attempt.verdict, attempt.game.prisoners().white),
        (Verdict::Wrong(Mistake::Unsafe), 2)
    );
}

#[test]
fn the_first_game_of_capture_go_is_won_by_taking_liberties_and_lost_by_throwing_stones_away() {
    let exercise = further("capture-go/first");
    let play = |first: Point, choose: &dyn Fn(&dango_rules::Game) -> Point| {
        let mut given = vec![stone(first)];
        loop {
            let attempt = exercise.attempt(&given).unwrap();
            if attempt.verdict != Verdict::Open {
                return (
                    attempt.verdict,
                    attempt.game.prisoners().black > 0,
                    attempt.game.prisoners().white > 0,
                );
            }
            given.push(stone(choose(&attempt.game)));
        }
    };
    // One plays on the weakest white group's liberty where that is no self-atari; the other throws its stones away.
    let by_liberties = |is_sensible: bool| {
        move |game: &dango_rules::Game| {
            let position = dango_solver::Position::of(game);
            let merit = |point: &Point| {
                let board = position.after(*point).unwrap().board;
                let fewest = |color| {
                    board
                        .stones(color)
                        .components()
                        .map(|chain| board.liberties(&chain).len() as i64)
                        .min()
                        .unwrap_or(0)
                };
                let captures =
                    board.stones(Color::White).len() < position.board.stones(Color::White).len();
                if is_sensible {
                    (captures, fewest(Color::Black).min(3) * 2 - fewest(Color::White))
                } else {
                    (!captures, -fewest(Color::Black))
                }
            };
            position
                .board
                .empty_points()
                .iter()
                .filter(|&point| position.after(point).is_some())
                .max_by_key(merit)
                .unwrap()
        }
    };
    let openings = set("C3 C4 C5 D3 D4 D5 E3 E4 E5 B3 F5 D6");
    let games = |is_sensible, end| {
        openings.iter().filter(|&first| play(first, &by_liberties(is_sensible)) == end).count()
    };
    let (won, lost) = (
        games(true, (Verdict::Right, true, false)),
        games(false, (Verdict::Wrong(Mistake::Beaten), false, true)),
    );
    assert!(won >= 9 && lost >= 9, "{won} won, {lost} lost of 12");
}
