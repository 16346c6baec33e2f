//! Checks that each exercise accepts exactly the answers that its text asks for. The answers here
//! were worked out from the diagrams, without the solver.

use std::collections::HashSet;

use dango_lesson::{Answer, Course, Exercise, Verdict};
use dango_rules::{Action, Card, Color, Decision, Game, PointSet, Settings};

use crate::{answers, exercise, exercises, set};

/// For each exercise: a right answer, and a wrong one unless every answer is right.
const WAYS: &[(&str, &str, Option<&str>)] = &[
    ("board/first-stone", "A1", None),
    ("board/take-turns", "G7, C3, G3", None),
    ("board/fence", "C2", Some("B2")),
    ("liberties/middle", "mark C4 B3 D3 C2", Some("mark C4 B3 D3 C2 D4")),
    ("liberties/edge", "mark B1 D1 C2", Some("mark B1 D1")),
    ("liberties/corner", "E5", Some("E4")),
    ("liberties/crowded", "mark D3 C2", Some("mark D3 C2 B3")),
    ("liberties/take-one", "B3", Some("B2")),
    ("groups/find", "mark C4 D4 E4", Some("mark C4 D4 E4 F3")),
    ("groups/shared", "mark A3 B4 B2 C2 D3", Some("mark B4 B2 C2 D3")),
    ("groups/connect", "C3", Some("B2")),
    ("groups/connect-three", "D4", Some("D3")),
    ("capture/one-stone", "C2", Some("B2")),
    ("capture/whole-group", "E4", Some("C6")),
    ("capture/give-atari", "C3", Some("E5")),
    ("capture/spot-atari", "mark C7 B1", Some("mark C7 B1 A1 F5")),
    ("capture/run", "E4", Some("E5")),
    ("capture/fight-back", "E1", Some("A1")),
    ("capture/double-atari", "D4, E5", Some("C3")),
    ("capture/to-the-edge", "E2, E1, C1", Some("D1")),
    ("forbidden/no-air", "C3", Some("B2")),
    ("forbidden/last-liberty", "A1", Some("D1")),
    ("forbidden/capture-first", "A1", Some("D1")),
    ("forbidden/find-all", "mark A7 F7", Some("mark A7 F7 A1")),
    ("ko/take", "D4", Some("E5")),
    ("ko/not-at-once", "D4", Some("F6")),
    ("ko/threat", "F5, D1", Some("A7")),
    ("ko/finish", "C1", Some("B2")),
    ("count/territory", "mark A1 A2 A3 A4 A5 B1", Some("mark A1 A2 A3 A4 A5")),
    ("count/border", "D3", Some("C3")),
    ("count/pass", "pass", Some("B2")),
    ("count/score", "score 17", Some("score 14")),
    ("count/komi", "winner w", Some("winner b")),
    ("life/one-eye", "D1, A1", Some("G7")),
    ("life/two-eyes", "C1", Some("F1")),
    ("life/live", "B1", Some("A1")),
    ("life/kill", "A1", Some("A2")),
    ("life/dead", "mark H8 B2", Some("mark H8 B2 A8")),
    ("life/final-count", "score 15", Some("score 14")),
    ("shapes/keima", "draw, G7 E6", None),
    ("shapes/turn-it", "draw, C5 D3", Some("draw, C5 A6")),
    ("help/any-move", "draw, E3", Some("draw, A1")),
    ("help/place-2", "draw, C4 E4", Some("draw, C4 A1")),
    ("help/place-3", "draw, C3 E5 F4", Some("draw, C3 E5 A1")),
    ("help/remove-opponent-3", "draw, C1 F6 F4", Some("draw, F2 F6 F4")),
    ("harm/remove-own-3", "draw, B2 F1 D3", Some("draw, B2 F1 D4")),
    ("harm/place-opponent-3", "draw, A1 A7 G7", Some("draw, B7 A7 G7")),
    ("harm/miss-turn", "draw", None),
    ("tricks/double", "draw, draw, C4 E4 D3 D5", Some("draw, draw, C4 E4 A1 A3")),
    ("tricks/alternative", "draw", None),
    ("tricks/free-card", "free, draw, E4, draw, D3", Some("draw, E4")),
    ("tricks/free-block", "block", Some("draw, A1")),
    ("tricks/replace", "draw, C4 D4", Some("draw, C5 D5")),
    ("surprises/three-eyes", "draw, A1 C1 E1", Some("draw, A4 B4 C4")),
    ("surprises/five-for-five", "draw, D2 D3", Some("draw, D3 E3")),
];

/// Every first move that is not wrong, where the task leaves a choice of one point.
const FIRST_MOVES: &[(&str, &str)] = &[
    ("board/fence", "C2 D2"),
    ("liberties/corner", "A1 A5 E1 E5"),
    ("liberties/take-one", "B3 D3 C2 C4"),
    ("groups/connect", "C3"),
    ("groups/connect-three", "D4"),
    ("capture/one-stone", "C2"),
    ("capture/whole-group", "E4"),
    ("capture/give-atari", "C3 E4"),
    ("capture/run", "E4"),
    ("capture/fight-back", "E1"),
    ("capture/double-atari", "D4"),
    ("capture/to-the-edge", "E2"),
    ("forbidden/no-air", "C3"),
    ("forbidden/last-liberty", "A1"),
    ("forbidden/capture-first", "A1"),
    ("ko/take", "D4"),
    ("ko/not-at-once", "D4"),
    ("ko/threat", "E4 F5"),
    ("ko/finish", "C1"),
    ("count/border", "D3"),
    ("count/pass", ""),
    ("life/one-eye", "D1"),
    ("life/two-eyes", "A1 C1"),
    ("life/live", "B1"),
    ("life/kill", "A1"),
];

fn verdict(exercise: &Exercise, answers: &[Answer]) -> Verdict {
    exercise.attempt(answers).unwrap_or_else(|error| panic!("{}: {error}", exercise.id)).verdict
}

#[test]
fn each_exercise_has_a_right_answer_and_a_wrong_one_fails() {
    let named: Vec<String> = exercises().map(|(name, _)| name).collect();
    assert_eq!(named, WAYS.iter().map(|way| way.0).collect::<Vec<_>>());
    for &(name, right, wrong) in WAYS {
        assert_eq!(verdict(exercise(name), &[]), Verdict::Open, "{name}");
        assert_eq!(verdict(exercise(name), &answers(right)), Verdict::Right, "{name}");
        if let Some(wrong) = wrong {
            assert!(
                matches!(verdict(exercise(name), &answers(wrong)), Verdict::Wrong(_)),
                "{name}"
            );
        }
    }
}

#[test]
fn the_solution_on_offer_is_right() {
    for (name, exercise) in exercises() {
        let solution = exercise.solution().unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(verdict(exercise, &solution), Verdict::Right, "{name}");
    }
}

#[test]
fn of_all_first_moves_just_the_promised_ones_are_accepted() {
    for &(name, promised) in FIRST_MOVES {
        let exercise = exercise(name);
        let empty = exercise.attempt(&[]).unwrap().game.board().empty_points();
        let accepted = empty.iter().filter(|&point| {
            let attempt =
                exercise.attempt(&[Answer::Decision(Decision::Play { points: vec![point] })]);
            attempt.is_ok_and(|attempt| !matches!(attempt.verdict, Verdict::Wrong(_)))
        });
        assert_eq!(accepted.collect::<PointSet>(), set(promised), "{name}");
    }
}

/// Plays the drawn card in every legal way within `room`, and checks each verdict against
/// `is_right`.
fn try_all(name: &str, room: Option<&str>, is_right: impl Fn(PointSet) -> bool) {
    let exercise = exercise(name);
    let mut drawn = vec![Answer::Decision(Decision::Draw { card: None })];
    while exercise.attempt(&drawn).unwrap().game.task().is_none() {
        drawn.push(Answer::Decision(Decision::Draw { card: None }));
    }
    let game = exercise.attempt(&drawn).unwrap().game;
    let task = game.task().unwrap();
    let targets = game.board().targets(task.verb, task.color);
    let pieces: Vec<PointSet> = task.fits(room.map_or(targets, set)).collect();
    let mut moves = HashSet::from([PointSet::new()]);
    for _ in 0..task.pieces {
        let grown = moves.iter().flat_map(|&chosen| {
            let apart = pieces.iter().filter(move |&&piece| (piece & chosen).is_empty());
            apart.map(move |&piece| piece | chosen)
        });
        moves = grown.collect();
    }
    let mut seen = HashSet::new();
    for points in moves {
        if game.preview(Color::Black, &Action::Play(points.iter().collect())).is_ok() {
            let all = [
                drawn.clone(),
                vec![Answer::Decision(Decision::Play { points: points.iter().collect() })],
            ]
            .concat();
            let is_accepted = verdict(exercise, &all) == Verdict::Right;
            assert_eq!(is_accepted, is_right(points), "{name}: {points:?}");
            seen.insert(is_accepted);
        }
    }
    assert_eq!(seen.len(), 2, "{name} met right and wrong answers");
}

#[test]
fn of_all_ways_to_play_a_card_just_the_promised_ones_are_accepted() {
    let just = |promised: &'static str| move |points| points == set(promised);
    let touches = |these: &'static str| move |points: PointSet| !(points & set(these)).is_empty();
    try_all("shapes/turn-it", None, just("C5 D3"));
    try_all("help/any-move", None, just("E3"));
    try_all("help/place-2", Some("C4 E4 B5 D5 F5 B3 D3 F3 A4 G4"), just("C4 E4"));
    try_all("help/place-3", Some("C3 E5 F4 B3 B5 F3 F5"), just("C3 E5 F4"));
    try_all("help/remove-opponent-3", None, touches("A3 B3 C2 C1"));
    try_all("harm/remove-own-3", None, |points| !touches("B4 C4 D4 E4 F4")(points));
    try_all("harm/place-opponent-3", Some("A1 C1 F1 F2 F3 A4 C4 E4 G7"), touches("A1 C1"));
    try_all("tricks/double", Some("C4 E4 D3 D5 C2 E2 B3 B5"), just("C4 E4 D3 D5"));
    try_all("tricks/replace", None, just("C4 D4"));
    try_all("surprises/three-eyes", Some("A1 C1 E1 A4 B4 C4"), just("A1 C1 E1"));
    try_all("surprises/five-for-five", None, just("D2 D3"));
}

#[test]
fn the_bot_agrees_on_the_dead_stones_of_every_finished_game() {
    let finished = [
        ("count/territory", ""),
        ("count/pass", ""),
        ("count/score", ""),
        ("count/komi", ""),
        ("life/dead", "H8 B2"),
        ("life/final-count", "B6"),
        ("surprises/five-for-five", "A1 B1 C1 D1 A2"),
    ];
    for (name, dead) in finished {
        let board = *exercise(name).attempt(&[]).unwrap().game.board();
        let mut settings = Settings::go(board.size());
        settings.start = board;
        assert_eq!(dango_bot::dead_stones(&Game::new(settings).unwrap()), set(dead), "{name}");
    }
}

#[test]
fn the_go_lesson_is_whole_in_both_languages() {
    let chapters = Course::go().chapters();
    assert_eq!(chapters.len(), 8);
    assert!(chapters.iter().map(|chapter| chapter.exercises.len()).sum::<usize>() >= 35);
    let is_cyrillic = |letter| ('а'..='я').contains(&letter);
    for (name, exercise) in exercises() {
        for text in [&exercise.idea, &Some(exercise.task.clone()), &exercise.hint, &exercise.right]
        {
            let text = text.as_ref().unwrap_or_else(|| panic!("{name} lacks a text"));
            assert!(text.ru.contains(is_cyrillic) && !text.en.contains(is_cyrillic), "{name}");
        }
    }
}

#[test]
fn the_tutorial_deals_the_learner_every_action_card() {
    let solved = Course::dango().chapters().iter().flat_map(|chapter| &chapter.exercises);
    let games =
        solved.map(|exercise| exercise.attempt(&exercise.solution().unwrap()).unwrap().game);
    let dealt: Vec<Card> = games.flat_map(|game| game.dealt(Color::Black).to_vec()).collect();
    for card in Card::ACTIONS {
        assert!(dealt.contains(&card), "{card}");
    }
}
