//! The built-in puzzles.

use std::collections::HashSet;
use std::time::Duration;

use dango_gtp::{Controller, EngineCommand};
use dango_lesson::{Answer, Ask, Goal, Problem, Puzzle, Theme, Verdict};
use dango_rules::{Board, Color, Decision, Game, Language, Point, Settings};
use dango_solver::Status;
use dango_test_inputs::{needs, path_to};

/// What a slow phone does in 200 ms, in moves tried.
const MOST_WORK: usize = 3_300;

fn sample(every: usize) -> impl Iterator<Item = (&'static Puzzle, Problem)> {
    Puzzle::built_in().iter().step_by(every).map(|puzzle| (puzzle, puzzle.problem().unwrap()))
}

#[test]
fn there_are_enough_of_every_theme_for_both_colours_and_no_two_are_alike() {
    let all = Vec::from_iter(sample(1));
    assert!(
        all.len() >= 2_000
            && all.iter().filter(|(puzzle, _)| puzzle.theme.is_dango()).count() >= 300
    );
    for theme in Theme::all() {
        let learners = Vec::from_iter(
            all.iter()
                .filter(|(puzzle, _)| puzzle.theme == theme)
                .map(|(_, problem)| problem.learner),
        );
        assert!(
            learners.len() >= 30 && Color::BOTH.iter().all(|color| learners.contains(color)),
            "{theme:?}"
        );
    }
    for (puzzle, problem) in &all {
        assert_eq!(Puzzle::new(problem, puzzle.theme, puzzle.difficulty), **puzzle);
    }
    assert_eq!(
        HashSet::<&str>::from_iter(all.iter().map(|(puzzle, _)| &*puzzle.id)).len(),
        all.len()
    );
}

#[test]
fn an_id_is_the_same_for_stones_that_are_turned_shifted_or_swapped() {
    let id = |rows: &str| Puzzle::id_of(&rows.replace('/', "\n").parse::<Board>().unwrap());
    let first = id("...../...../.X.../.XO../.....");
    assert_eq!(
        [id("OO.../X..../...../...../....."), id("...../...../...../...X./..OX.")]
            .map(|other| other == first),
        [true, true]
    );
    assert_ne!(id("...../...../.X.../.OX../....."), first);
}

#[test]
fn every_puzzle_is_solved_by_its_solution_with_little_work() {
    for puzzle in Puzzle::built_in() {
        let exercise = puzzle.exercise().unwrap();
        let (attempt, work) = exercise.attempt_with_work(&exercise.solution().unwrap());
        assert!(
            attempt.unwrap().verdict == Verdict::Right && work <= MOST_WORK,
            "{}: {work}",
            puzzle.id
        );
    }
}

#[test]
fn any_move_gets_a_quick_answer_and_a_wrong_one_a_refutation() {
    let (mut wrong, mut refuted) = (0, 0);
    for (puzzle, problem) in sample(41).filter(|(puzzle, _)| !puzzle.theme.is_dango()) {
        let exercise = puzzle.exercise().unwrap();
        let listed = exercise.first_turns(problem.board.size().points()).unwrap().right;
        for point in problem.board.empty_points().iter() {
            let answers = vec![Answer::Decision(Decision::Play { points: vec![point] })];
            let (attempt, work) = exercise.attempt_with_work(&answers);
            let Ok(attempt) = attempt.inspect_err(|error| assert_eq!(error.code(), "suicide"))
            else {
                continue;
            };
            let is_wrong = matches!(attempt.verdict, Verdict::Wrong(_));
            assert!(
                work <= MOST_WORK && is_wrong != listed.contains(&answers),
                "{} at {point}: {work}",
                puzzle.id
            );
            wrong += usize::from(is_wrong);
            refuted += usize::from(is_wrong && attempt.game.steps().len() > 1);
        }
    }
    // A move that is its own refutation, such as filling an eye, needs no reply.
    assert!(refuted * 100 > wrong * 97, "{refuted} of {wrong}");
}

#[test]
fn every_puzzle_comes_back_from_its_sgf() {
    for (puzzle, problem) in sample(1) {
        let sgf = problem.to_solved_sgf(Language::Russian).expect(&puzzle.id);
        assert!(
            sgf.contains("PL[")
                && sgf.contains("C[RIGHT]")
                && sgf.contains(&format!("GN[{}]", puzzle.theme.code()))
        );
        assert_eq!(Problem::from_sgf(&sgf).unwrap(), problem, "{sgf}");
    }
}

#[test]
fn without_our_goal_a_puzzles_sgf_is_a_problem_with_the_same_answers() {
    for (puzzle, problem) in sample(37).filter(|(puzzle, _)| !puzzle.theme.is_dango()) {
        let foreign = problem.to_solved_sgf(Language::English).unwrap().replace("DG", "XX");
        let read = Problem::from_sgf(&foreign).unwrap().exercise().unwrap();
        assert_eq!(read.ask(), Ask::Move);
        // The file's line may go on after the judge is content.
        let (solution, exercise) = (read.solution().unwrap(), puzzle.exercise().unwrap());
        let verdict = |moves| exercise.attempt(&solution[..moves]).unwrap().verdict;
        assert_eq!(
            (1..=solution.len()).map(verdict).find(|&it| it != Verdict::Open),
            Some(Verdict::Right),
            "{foreign}"
        );
    }
}

/// Whether GNU Go agrees that the solution's first move works, and that it is needed.
fn gnu_go_agrees(gnugo: &mut Controller, puzzle: &Puzzle, problem: &Problem) -> Option<bool> {
    let questions = match problem.goal {
        Goal::Trap | Goal::Escape if puzzle.theme != Theme::DoubleAtari => ["attack", "defend"],
        Goal::Kill | Goal::Live if problem.cards.is_empty() => ["owl_attack", "owl_defend"],
        Goal::Link | Goal::Cut => ["disconnect", "connect"],
        _ => return None,
    };
    let is_defender =
        problem.result.filter(|result| matches!(result, Status::Dead | Status::Alive))?
            == Status::Alive;
    let [own, other] = if is_defender { [questions[1], questions[0]] } else { questions };
    let stones = Vec::from_iter(
        problem
            .marked
            .components()
            .filter_map(|chain| chain.first())
            .map(|stone| stone.to_string()),
    )
    .join(" ");
    let Answer::Decision(Decision::Play { points }) = puzzle.exercise()?.solution().ok()?.remove(0)
    else {
        return None;
    };
    let answer: Point = points[0];
    let mut settings = Settings::go(problem.board.size());
    settings.start = problem.board;
    gnugo.set_up(&Game::new(settings).unwrap()).unwrap();
    let works = |gnugo: &mut Controller, question| {
        gnugo.ask(&format!("{question} {stones}")).is_ok_and(|reply| !reply.starts_with('0'))
    };
    let is_unsettled = works(gnugo, own) && works(gnugo, other);
    gnugo.ask(&format!("play {} {answer}", problem.learner)).unwrap();
    Some(is_unsettled && !works(gnugo, other))
}

/// With `DANGO_SAMPLE=1` and `--nocapture` it asks about every puzzle, and lists the disagreements.
#[test]
#[needs(gnugo)]
fn gnu_go_agrees_on_most_of_a_sample() {
    let command = EngineCommand::new(path_to!(gnugo).to_str().unwrap(), ["--mode", "gtp"]);
    let mut gnugo = Controller::spawn(&command, Duration::from_secs(120)).unwrap();
    let every = std::env::var("DANGO_SAMPLE").map_or(23, |every| every.parse().unwrap());
    let (mut asked, mut agreed) = (0, 0);
    for (puzzle, problem) in sample(every) {
        let Some(agrees) = gnu_go_agrees(&mut gnugo, puzzle, &problem) else { continue };
        println!("{} {} {agrees}", puzzle.id, puzzle.theme.code());
        (asked, agreed) = (asked + 1, agreed + usize::from(agrees));
    }
    assert!(asked > 50 && agreed * 100 >= asked * 80, "{agreed} of {asked}");
}
