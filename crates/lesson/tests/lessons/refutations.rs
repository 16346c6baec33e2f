//! A wrong answer is refuted on the board, and the refutation shows the reason.

use dango_lesson::{Attempt, AttemptError, Mistake, Verdict};
use dango_rules::{Color, Refusal};

use crate::{answers, exercise, set};

fn wrong(name: &str, given: &str, mistake: Mistake) -> Attempt {
    let attempt = exercise(name).attempt(&answers(given)).unwrap();
    assert_eq!(attempt.verdict, Verdict::Wrong(mistake), "{name}");
    attempt
}

/// Checks the mistake, and that `reply` lists the white stones that were not there at the start.
fn assert_reply(name: &str, given: &str, mistake: Mistake, reply: &str) -> Attempt {
    let white = |attempt: &Attempt| attempt.game.board().stones(Color::White);
    let attempt = wrong(name, given, mistake);
    let start = exercise(name).attempt(&[]).unwrap();
    assert_eq!(white(&attempt) - white(&start), set(reply), "{name}");
    attempt
}

#[test]
fn white_takes_the_point_that_the_learner_missed() {
    assert_reply("board/fence", "G1", Mistake::Territory(0), "C2");
    assert_reply("groups/connect", "A1", Mistake::Cut, "C3");
    assert_reply("capture/one-stone", "A1", Mistake::Escaped, "C2");
    assert_reply("capture/to-the-edge", "D1", Mistake::Escaped, "E2");
    assert_reply("ko/threat", "A7", Mistake::Escaped, "D1");
    assert_reply("life/live", "G7", Mistake::OneEye, "B1");
    assert_eq!(assert_reply("life/kill", "G7", Mistake::Lives, "A1").evidence, set("A2 B1"));
}

#[test]
fn stones_that_run_the_wrong_way_are_captured() {
    let attempt = assert_reply("capture/fight-back", "A1", Mistake::Lost, "A2");
    assert_eq!(attempt.game.prisoners().white, 3);
}

#[test]
fn white_makes_no_move_that_would_not_help_it() {
    assert_reply("forbidden/capture-first", "E5", Mistake::NotCaptured, "");
    assert_reply("surprises/three-eyes", "draw, A4 B4 C4", Mistake::NotCaptured, "");
}

#[test]
fn white_answers_a_ko_threat_rather_than_lose_three_stones() {
    let attempt = exercise("ko/threat").attempt(&answers("E4")).unwrap();
    assert_eq!(attempt.verdict, Verdict::Open);
    assert_eq!(attempt.game.board().get("F5".parse().unwrap()), Some(Color::White));
}

#[test]
fn a_stone_in_place_of_a_pass_costs_a_point() {
    let lead = |attempt: Attempt| attempt.count.unwrap().margin().lead_of(Color::Black);
    let passed = lead(exercise("count/pass").attempt(&answers("pass")).unwrap());
    for needless in ["B2", "G2"] {
        assert_eq!(lead(wrong("count/pass", needless, Mistake::NoGain)), passed - 1.0);
    }
}

#[test]
fn a_forgotten_liberty_keeps_the_stone_alive() {
    let attempt = assert_reply("liberties/edge", "mark B1 C2", Mistake::StillBreathes(1), "B1 C2");
    assert_eq!(attempt.evidence, set("D1"));
}

#[test]
fn a_wrong_mark_is_named_with_its_reason() {
    assert_eq!(wrong("liberties/middle", "mark B3 B2", Mistake::NoLiberty).blamed, set("B2"));
    assert_eq!(wrong("capture/spot-atari", "mark F5", Mistake::NoAtari(2)).evidence, set("F6 G5"));
    assert_eq!(wrong("life/dead", "mark A8", Mistake::Alive).evidence, set("A9 C9"));
    wrong("capture/spot-atari", "mark C7", Mistake::Missed(1));
    let played = wrong("forbidden/find-all", "mark A1", Mistake::Allowed);
    assert_eq!(played.game.prisoners().black, 3);
}

#[test]
fn an_illegal_or_unasked_answer_gets_no_verdict() {
    let error = |name, given| exercise(name).attempt(&answers(given)).unwrap_err();
    assert_eq!(error("ko/threat", "D1"), Refusal::Ko.into());
    assert_eq!(error("life/one-eye", "A1"), Refusal::Suicide.into());
    assert_eq!(error("help/place-2", "C4 E4"), Refusal::MustDraw.into());
    assert_eq!(error("liberties/edge", "mark Z9").code(), "off-board");
    assert_eq!(error("capture/one-stone", "C2, A1"), AttemptError::Unasked);
    assert_eq!(error("capture/one-stone", "score 3"), AttemptError::Unasked);
    assert_eq!(error("count/score", "A1"), AttemptError::Unasked);
}
