//! Problems and their answers.

use dango_print::{DiagramMark, Error, Paper, Worksheet, WorksheetProblem};
use dango_rules::Color::{Black, White};
use dango_rules::{Board, Deck, Language, Point, PointSet, Size};

use crate::languages_and_papers;
use crate::reader::{Page, read};

fn points(vertices: &str) -> Vec<Point> {
    vertices.split_whitespace().map(|vertex| vertex.parse().unwrap()).collect()
}

fn problem(lines: u8) -> WorksheetProblem {
    let mut board = Board::new(Size::new(lines).unwrap());
    board.set(PointSet::from_iter(points("A3 B3 C3 D2 D1")), Some(Black));
    board.set(PointSet::from_iter(points("A2 B2 C2")), Some(White));
    let marks =
        [DiagramMark::Triangle, DiagramMark::Circle, DiagramMark::Square, DiagramMark::Cross];
    WorksheetProblem {
        board,
        task: "Capture them.".into(),
        marks: points("A2 A3 E4 D4").into_iter().zip(marks).collect(),
        cards: Vec::new(),
        answer: vec![(Black, points("B1"))],
        answer_note: "The vital point.".into(),
    }
}

fn sheet(problems: Vec<WorksheetProblem>) -> Worksheet {
    Worksheet { title: "Week 3".into(), language: Language::English, paper: Paper::A4, problems }
}

fn pages(sheet: &Worksheet) -> Vec<Page> {
    read(&sheet.to_pdf().unwrap())
}

#[test]
fn six_problems_share_a_page_and_their_answers_follow_apart() {
    for (language, paper) in languages_and_papers() {
        let pages = pages(&Worksheet { language, paper, ..sheet(vec![problem(9); 13]) });
        let counts = |words| Vec::from_iter(pages.iter().map(|page| page.count(words)));
        assert_eq!(counts("Capture them."), [6, 6, 1, 0, 0]);
        assert_eq!(counts("The vital point."), [0, 0, 0, 12, 1]);
        assert_eq!(
            counts(if language == Language::Russian { "Имя" } else { "Name" }),
            [1, 1, 1, 0, 0]
        );
        assert_eq!(counts("13."), [0, 0, 1, 0, 1]);
    }
}

#[test]
fn a_large_board_is_cropped_to_its_stones_and_its_answer() {
    let stone_width = |problem| {
        let figures = pages(&sheet(vec![problem])).remove(0).figures;
        let round = figures.iter().filter(|it| (it.width() - it.height()).abs() < 0.02);
        round.map(|it| it.width()).filter(|&width| width < 10.0).fold(0.0, f64::max)
    };
    assert!(stone_width(problem(19)) > 8.0);
    assert!(
        stone_width(WorksheetProblem { answer: vec![(Black, points("R17"))], ..problem(19) }) < 4.0
    );
}

#[test]
fn turns_that_a_diagram_cannot_show_are_named_below_it() {
    let turns = [(Black, "A1 B1"), (White, "C1"), (Black, "B1"), (White, ""), (Black, "C1 B2")];
    let answer = turns.map(|(color, vertices)| (color, points(vertices))).to_vec();
    let page = &pages(&sheet(vec![WorksheetProblem { answer, ..problem(13) }; 2]))[1];
    assert_eq!(page.count("3 at 1b. 4: pass. 5 at 2. The vital point."), 2);
    assert_eq!(page.count("A ringed number"), 1);
}

#[test]
fn any_text_and_any_points_stay_on_the_page() {
    let texts = [
        "",
        " \n\t",
        &"Щ".repeat(9000),
        &"много слов ".repeat(900),
        &"\u{200b}".repeat(900),
        "碁\u{202e}🙂",
    ];
    let problems = texts.iter().zip([5, 9, 13, 19, 25, 6]).zip([1, 2, 3, 36, 0, 1]);
    let problems = problems.map(|((text, lines), cards)| WorksheetProblem {
        task: text.to_string(),
        answer_note: text.to_string(),
        marks: points("A1 Z25")
            .into_iter()
            .map(|at| (at, DiagramMark::Label(text.to_string())))
            .collect(),
        cards: Deck::standard().cards().iter().rev().take(cards).cloned().collect(),
        answer: vec![(White, points("Z25 B1 B1"))],
        ..problem(lines)
    });
    let pages = pages(&Worksheet { title: "Long ".repeat(900), ..sheet(problems.collect()) });
    assert_eq!(pages[0].count("+30"), 1);
    for page in pages {
        assert!(page.count("…") >= 3, "the title and two texts");
        assert!(page.pens.iter().all(|&pen| page.size.to_rect().inset(-10.0).contains(pen)));
    }
}

#[test]
fn no_problems_or_too_many_are_refused() {
    assert_eq!(sheet(Vec::new()).to_pdf(), Err(Error::NoParts));
    assert_eq!(sheet(vec![problem(5); 201]).to_pdf(), Err(Error::TooManyProblems(201)));
}
