//! The PDF, read back.

mod kit;
mod reader;
mod rules;
mod worksheet;

use dango_print::{Error, Paper, Part, Printout, unprintable};
use dango_rules::{Deck, Language};
use kurbo::{Point, Rect, Size};
use reader::{Page, pages};

const POKER: (f64, f64) = (63.0, 88.0);

fn only(part: Part, deck: Deck, language: Language, paper: Paper) -> Printout {
    let mut printout = Printout::new(deck, language, paper);
    printout.parts = vec![part];
    printout
}

fn languages_and_papers() -> impl Iterator<Item = (Language, Paper)> {
    let papers = |language| [Paper::A4, Paper::Letter].map(|paper| (language, paper));
    [Language::English, Language::Russian].into_iter().flat_map(papers)
}

fn own_deck(name: &str, shapes: &[&str]) -> Deck {
    let shape = |(id, name)| format!("s{id} = {{ en = '{name}', picture = ['X.....X'] }}\n");
    let shapes: String = shapes.iter().enumerate().map(shape).collect();
    Deck::from_toml(&format!("name = '{name}'\n[shapes]\n{shapes}")).unwrap()
}

fn is_near(a: Point, b: Point) -> bool {
    a.distance(b) < 0.05
}

#[test]
fn both_decks_come_at_poker_size_nine_to_a_sheet_with_every_name() {
    let deck = Deck::standard();
    for (language, paper) in languages_and_papers() {
        let pages = pages(&Printout::new(deck.clone(), language, paper));
        assert_eq!(pages.len(), 11);
        let size = if paper == Paper::A4 { (210.0, 297.0) } else { (215.9, 279.4) };
        assert!(pages.iter().all(|page| is_near(page.size.to_vec2().to_point(), size.into())));

        let sides = if language == Language::Russian {
            ["Чёрные", "Белые"]
        } else {
            ["Black", "White"]
        };
        for (sheets, side) in pages.chunks(4).zip(sides) {
            for (page, cards) in sheets.iter().zip(deck.cards().chunks(9)) {
                let outlines = page.figures_of(POKER);
                assert_eq!(outlines.len(), 9);
                let printable = page.size.to_rect().inset(-6.35);
                assert!(outlines.iter().all(|outline| printable.contains_rect(*outline)));
                assert_eq!(page.count(side), 10, "on each card, and in the margin");
                for card in cards {
                    assert!(page.count(card.name(language)) > 0, "{card} in {language:?}");
                }
            }
        }
    }
}

#[test]
fn a_card_has_its_instruction_and_its_stones() {
    let printout = only(Part::Cards, "keima".parse().unwrap(), Language::English, Paper::A4);
    let page = &pages(&printout)[0];
    assert_eq!(page.count("Keima Put this shape on empty points, in your colour."), 1);
    let is_stone = |figure: &&Rect| {
        (figure.aspect_ratio_width() - 1.0).abs() < 0.01 && (10.0..16.0).contains(&figure.width())
    };
    let stones: Vec<Point> = page.figures.iter().filter(is_stone).map(Rect::center).collect();
    let jump = stones[stones.len() - 1] - stones[0];
    assert!((jump.x / jump.y - 2.0).abs() < 0.01, "two to the right and one up: {stones:?}");
}

#[test]
fn every_cut_has_a_crop_mark_at_both_ends() {
    let page = &pages(&only(Part::Cards, Deck::standard(), Language::English, Paper::Letter))[0];
    let block = page.figures_of(POKER).into_iter().reduce(|all, card| all.union(card)).unwrap();
    let has = |size, centre: (f64, f64)| {
        page.figures_of(size).iter().any(|mark| is_near(mark.center(), centre.into()))
    };
    for cut in [0.0, 1.0, 2.0, 3.0] {
        let (x, y) = (block.x0 + cut * POKER.0, block.y0 + cut * POKER.1);
        assert!(has((0.0, 5.0), (x, block.y0 - 2.5)) && has((0.0, 5.0), (x, block.y1 + 2.5)));
        assert!(has((5.0, 0.0), (block.x0 - 2.5, y)) && has((5.0, 0.0), (block.x1 + 2.5, y)));
    }
}

#[test]
fn each_back_lies_behind_its_face_also_on_a_sheet_that_is_not_full() {
    for paper in [Paper::A4, Paper::Letter] {
        let mut printout =
            only(Part::Cards, Deck::named("short").unwrap(), Language::English, paper);
        printout.backs = true;
        let pages = pages(&printout);
        assert_eq!(pages.len(), 12);
        for (sheet, [front, back]) in pages.as_chunks().0.iter().enumerate() {
            let (faces, mut backs) = (front.figures_of(POKER), back.figures_of((55.0, 80.0)));
            backs.dedup();
            assert_eq!((faces.len(), backs.len()), if sheet % 3 == 2 { (2, 2) } else { (9, 9) });
            assert_eq!(back.count(if sheet < 3 { "Black" } else { "White" }), faces.len());
            for (face, back) in faces.iter().zip(backs) {
                let flipped = Point::new(front.size.width - face.center().x, face.center().y);
                assert!(is_near(flipped, back.center()), "sheet {sheet}");
            }
        }
    }
}

#[test]
fn the_fonts_are_embedded_and_nothing_is_a_bitmap() {
    let mut printout = Printout::new(Deck::standard(), Language::Russian, Paper::A4);
    (printout.parts, printout.backs) = (Part::ALL.to_vec(), true);
    let document = reader::document(&printout);
    let dictionaries = || document.objects.values().flat_map(|object| object.as_dict());
    let fonts: Vec<_> = dictionaries().filter(|it| it.has_type(b"FontDescriptor")).collect();
    assert!(fonts.len() == 2 && fonts.iter().all(|font| font.has(b"FontFile2")));
    let mut streams = document.objects.values().flat_map(|object| object.as_stream());
    assert!(!streams.any(|stream| stream.dict.has(b"BitsPerComponent")));
}

#[test]
fn the_pack_table_gives_each_of_36_cards_one_meaning() {
    let table =
        |deck, language| pages(&only(Part::PackTable, deck, language, Paper::Letter)).remove(0);
    let deck = Deck::standard();
    let (actions, shapes) = deck.cards().split_at(12);
    for (language, ranks) in
        [(Language::English, "6 7 8 9 10 J Q K A"), (Language::Russian, "6 7 8 9 10 В Д К Т")]
    {
        let page = table(deck.clone(), language);
        let pack = ranks.split(' ').flat_map(|rank| "♠♣♦♥".chars().map(move |suit| (rank, suit)));
        for ((rank, suit), card) in pack.zip(shapes.iter().chain(actions)) {
            let cell = |mark| page.count(&format!("{rank}{suit} {mark} {}", card.name(language)));
            assert_eq!(cell("") + cell("9×9"), 1, "{card}");
        }
    }
    assert_eq!(
        table(Deck::named("short").unwrap(), Language::English).count("Leave this card out"),
        16
    );

    let large = ["keima"; 37].join(",").parse().unwrap();
    let refusal = only(Part::PackTable, large, Language::English, Paper::A4).to_pdf();
    assert_eq!(refusal, Err(Error::LargerThanPack(37)));
}

#[test]
fn the_boards_have_their_lines_and_fit_the_paper() {
    let lines = |page: &Page, grid: Size| {
        let (down, across) =
            (page.figures_of((0.0, grid.height)), page.figures_of((grid.width, 0.0)));
        let printable = page.size.to_rect().inset(-6.35);
        assert!(down.iter().chain(&across).all(|line| printable.contains_rect(*line)));
        (down.len(), across.len())
    };
    for paper in [Paper::A4, Paper::Letter] {
        for (part, grid, expected) in [
            (Part::Board9, Size::new(8.0, 8.0) * 22.0, &[(9, 9)][..]),
            (Part::Board13, Size::new(6.0, 12.0) * 22.0, &[(7, 13), (7, 13)]),
            (Part::SmallBoard13, Size::new(12.0, 12.0) * 15.0, &[(13, 13)]),
        ] {
            let pages = pages(&only(part, Deck::standard(), Language::English, paper));
            assert_eq!(pages.iter().map(|page| lines(page, grid)).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn on_both_sides_of_the_paper_no_board_shares_its_sheet() {
    let mut printout = only(Part::RulesSummary, Deck::standard(), Language::English, Paper::A4);
    printout.parts.push(Part::Board13);
    printout.backs = true;
    let is_used: Vec<_> = pages(&printout).iter().map(|page| !page.figures.is_empty()).collect();
    assert_eq!(is_used, [true, false, true, false, true]);
}

#[test]
fn long_and_odd_names_stay_whole_and_on_their_cards() {
    let names = [
        &"W".repeat(40),
        &"Щ".repeat(40),
        "A very long name for one very small card",
        "(a) \\ <b> ) Tj %PDF \"c\" & /d",
        "Тәрәзә Ελληνικά Việt",
    ];
    let deck = own_deck(&"Ж".repeat(40), &names);
    let page = &pages(&only(Part::Cards, deck.clone(), Language::English, Paper::A4))[0];
    for name in names {
        assert!(page.count(name) > 0, "{name}");
    }
    // Lines are centred or end at the margin, so one that is too wide begins in the margin.
    let cards = page.figures_of(POKER);
    let is_inside =
        |pen: &&Point| cards.iter().any(|card| card.inflate(-3.9, -3.0).contains(**pen));
    assert_eq!(page.pens.len() - page.pens.iter().filter(is_inside).count(), 2, "the captions");
    assert!(unprintable(&deck, Language::English).is_empty());
}

#[test]
fn characters_that_the_font_lacks_are_reported_and_break_nothing() {
    let accents = format!("e{}", "\u{301}".repeat(39));
    let names = ["桂馬 keima", "🙂\u{fe0f}", "שלום", "\u{202e}a\u{200b}", "\u{301} a  b", &accents];
    let deck = own_deck("碁", &names);
    let missing: String = unprintable(&deck, Language::Russian).into_iter().collect();
    assert_eq!(missing, "ולםש桂碁馬🙂");

    let mut printout = Printout::new(deck, Language::English, Paper::A4);
    printout.parts = Part::ALL.to_vec();
    assert_eq!(pages(&printout)[0].figures_of(POKER).len(), names.len());
}
