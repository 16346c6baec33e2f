//! What a club needs: small cards in numbered sets, paper stones, and the marks for 9×9.

use dango_print::{Error, Paper, Part, Printout};
use dango_rules::{Deck, Language};
use kurbo::Point;

use crate::reader::pages;
use crate::{is_near, languages_and_papers, only, own_deck};

/// The picture on a small card.
const PICTURE: (f64, f64) = (15.5, 15.5);

fn english(part: Part, deck: &str) -> Printout {
    only(part, deck.parse().unwrap(), Language::English, Paper::A4)
}

#[test]
fn two_small_decks_fit_one_sheet() {
    for (language, paper) in languages_and_papers() {
        let [page] = &pages(&only(Part::SmallCards, Deck::standard(), language, paper))[..] else {
            panic!("a set is one sheet");
        };
        assert_eq!((page.figures_of(PICTURE).len(), page.count("9×9")), (72, 40));
        for card in Deck::standard().cards() {
            assert!(page.count(card.name(language)) >= 2, "{card}");
        }
        let printable = page.size.to_rect().inset(-6.35);
        assert_eq!(
            page.figures_of((192.0, 0.0))
                .iter()
                .filter(|cut| printable.contains_rect(**cut))
                .count(),
            10
        );
        assert!(page.pens.iter().all(|&pen| printable.contains(pen)));
    }
}

#[test]
fn every_card_bears_its_sets_number_and_no_small_deck_is_split() {
    let mut printout = english(Part::SmallCards, "short");
    (printout.sets, printout.first_set) = (2, 57);
    let counts = |printout: &Printout| {
        Vec::from_iter(pages(printout).iter().map(|page| (page.count("57"), page.count("58"))))
    };
    assert_eq!(counts(&printout), [(40, 20), (0, 20)]);
    (printout.parts, printout.deck) = (vec![Part::Cards], "keima,double".parse().unwrap());
    assert_eq!(counts(&printout), [(2, 0), (2, 0), (0, 2), (0, 2)]);
}

#[test]
fn a_small_back_lies_behind_its_face() {
    let mut printout = english(Part::SmallCards, "keima");
    printout.backs = true;
    let [front, back] = &pages(&printout)[..] else { panic!("one sheet has two sides") };
    assert_eq!(front.figures_of(PICTURE).len(), 2);
    for face in front.figures_of(PICTURE) {
        let behind = Point::new(front.size.width - face.center().x, face.center().y + 0.7);
        assert!(back.figures.iter().any(|it| is_near(it.center(), behind)));
    }
}

#[test]
fn too_many_sets_or_cards_are_refused() {
    let mut printout = english(Part::SmallCards, &["keima"; 41].join(","));
    for (sets, first_set, error) in [
        (0, 1, Error::Sets),
        (21, 1, Error::Sets),
        (1, 0, Error::Sets),
        (20, 255, Error::Sets),
        (20, 80, Error::TooManyCards(1640)),
    ] {
        (printout.sets, printout.first_set) = (sets, first_set);
        assert_eq!(printout.to_pdf(), Err(error));
    }
}

#[test]
fn paper_stones_are_narrower_than_the_lines_are_apart_and_fit_the_paper() {
    for paper in [Paper::A4, Paper::Letter] {
        for (part, width, each) in [(Part::Stones, 16.8, 54), (Part::SmallStones, 11.76, 117)] {
            let page = pages(&only(part, Deck::standard(), Language::Russian, paper)).remove(0);
            // Every stone has a rim, and a black one is filled too.
            assert_eq!(page.figures_of((width, width)).len(), 3 * each);
            assert!(
                page.figures.iter().all(|it| page.size.to_rect().inset(-6.35).contains_rect(*it))
            );
        }
    }
}

#[test]
fn the_pack_table_marks_the_short_deck() {
    let page = pages(&english(Part::PackTable, "standard")).remove(0);
    for card in Deck::standard().cards() {
        let is_in_short = Deck::named("short").unwrap().cards().contains(card);
        let name = card.name(Language::English);
        assert_eq!(page.count(&format!("9×9 {name}")) > 0, is_in_short, "{card}");
    }
    let light = pages(&english(Part::PackTable, "light")).remove(0);
    assert_eq!(light.figures_of((7.4, 4.0)).len(), 20, "one of several copies");
}

#[test]
fn only_a_deck_that_has_the_marks_speaks_of_them() {
    for language in [Language::English, Language::Russian] {
        for (deck, mentions) in [(Deck::standard(), 3), (own_deck("Ours", &["Hook"]), 0)] {
            let mut printout = only(Part::Rules, deck, language, Paper::A4);
            printout.parts.extend([Part::RulesSummary, Part::PackTable]);
            let quoted =
                pages(&printout).into_iter().map(|page| page.count("“9×9”") + page.count("«9×9»"));
            assert_eq!(quoted.sum::<usize>(), mentions);
        }
    }
}
