//! A teacher's file opens, or is refused with its line and cause.

use dango_lesson::{Answer, Chapter, Course, LessonError, Verdict};

use crate::answers;

const CLUB: &str = include_str!("club.toml");
const ATARI: &str = r#"board = ".....\n..X..\n.XOX.\n.....\n.....""#;

fn open(file: &str) -> Result<Chapter, LessonError> {
    Chapter::from_toml(file).and_then(|chapter| chapter.check().map(|()| chapter))
}

/// A file of one exercise, whose id is on line 4, goal on line 6, and further keys from line 7.
fn file(goal: &str, keys: &str) -> String {
    format!(
        "id = 'c'\ntitle.en = 'T'\n[[exercise]]\nid = 'e'\ntask.en = 'T'\ngoal = '{goal}'\n{keys}"
    )
}

#[test]
fn a_file_with_every_key_and_goal_opens_whole() {
    let chapter = open(CLUB).unwrap();
    assert_eq!((chapter.exercises.len(), chapter.title.en.as_str()), (18, "Задачи клуба"));
    assert_eq!(chapter.exercises[0].right.as_ref().unwrap().ru, "Похвала.");
    assert_eq!(chapter.exercises[1].solution().unwrap(), answers("C2"));
    assert_eq!(chapter.exercises[2].solution().unwrap(), [Answer::Score(13.0)]);
    assert_eq!(chapter.exercises[2].terms().unwrap().komi.points(), 0.5);
}

#[test]
fn every_built_in_chapter_opens_as_a_teachers_file() {
    for chapter in Course::go()
        .chapters()
        .iter()
        .chain(Course::dango().chapters())
        .chain(Course::further().chapters())
    {
        open(Course::find(&chapter.id).unwrap().1).unwrap();
    }
}

#[test]
fn a_file_saved_on_windows_opens() {
    open(&format!("\u{feff}{}", Course::find("ko").unwrap().1.replace('\n', "\r\n"))).unwrap();
}

#[test]
fn a_fault_is_named_with_its_line() {
    let with_board = |keys: &str| format!("{keys}\n{ATARI}");
    let faults = [
        (file("capture", "board = "), 7, "syntax"),
        (file("win", ATARI), 6, "syntax"),
        (file("capture", &with_board("colour = 'w'")), 7, "syntax"),
        (file("capture", "board = '..\t.'"), 7, "diagram"),
        (file("capture", r#"board = "OX...\nX....\n.....\n.....\n.....""#), 7, "no-liberty"),
        (file("capture", &with_board("marked = 'F6'")), 7, "word"),
        (file("capture", &with_board("marked = 'B3'")), 7, "no-stone"),
        (file("capture", &with_board("cards = ['joker']")), 7, "word"),
        (file("capture", &with_board("turns = 31")), 7, "range"),
        (file("capture", &with_board("komi = 6.5")), 7, "unused"),
        (file("score", &with_board("komi = nan")), 7, "range"),
        (file("save", ATARI), 6, "needs"),
        (file("capture", &with_board("before = [\n'B A1',\n'W A1']")), 9, "illegal"),
        (file("capture", &with_board("before = ['B A1']")), 7, "whose-turn"),
        (file("cut", &with_board("marked = 'C3'")), 6, "not-two-chains"),
        (file("capture", &with_board("learner = 'red'")), 7, "word"),
        (file("capture", &with_board("count = 2")), 4, "unsolvable"),
        (file("forbidden", ATARI), 4, "unsolvable"),
        (
            file("capture", &with_board("count = 2\nturns = 2\ncards = ['double', 'place-3']")),
            4,
            "too-hard",
        ),
        (file("capture", ATARI).replace("'e'", "'My first'"), 4, "id"),
        (CLUB.replace("\"counted\"", "\"every-text\""), 27, "id"),
        ("id = 'c'\ntitle.en = 'T'".to_owned(), 1, "exercise-count"),
        ("#".repeat(Chapter::MAX_FILE_BYTES + 1), 1, "too-large"),
    ];
    for (text, line, code) in faults {
        let error = open(&text).unwrap_err();
        assert_eq!((error.line, error.fault.code()), (line, code), "{error}");
    }
}

#[test]
fn a_file_with_any_one_line_lost_opens_or_is_refused() {
    let lines: Vec<&str> = CLUB.lines().collect();
    for lost in 0..lines.len() {
        let text = [&lines[..lost], &lines[lost + 1..]].concat().join("\n");
        match Chapter::from_toml(&text) {
            Err(error) => assert!(error.line <= lines.len(), "{error}"),
            Ok(chapter) => {
                for exercise in &chapter.exercises {
                    if let Ok(solution) = exercise.solution() {
                        assert_eq!(exercise.attempt(&solution).unwrap().verdict, Verdict::Right);
                    }
                }
            }
        }
    }
}
