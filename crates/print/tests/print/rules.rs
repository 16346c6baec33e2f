//! The printed rules, and their QR code.

use dango_print::{LessonsUrl, Paper, Part};
use dango_rules::{Card, Deck, Language};

use crate::reader::{Page, pages};
use crate::{languages_and_papers, only};

/// The dark modules of the QR code are the only square figure that is this large.
fn codes(page: &Page) -> usize {
    let is_code = |it: &&kurbo::Rect| {
        (it.width() - it.height()).abs() < 0.02 && (19.0..40.0).contains(&it.width())
    };
    page.filled.iter().filter(is_code).count()
}

#[test]
fn the_rules_fit_their_pages_and_explain_every_term_and_action() {
    let longest = format!("https://go.example/{}", "w".repeat(181));
    for (language, paper) in languages_and_papers() {
        let mut printout = only(Part::Rules, Deck::standard(), language, paper);
        printout.parts.push(Part::RulesSummary);
        printout.lessons_url = Some(longest.parse().unwrap());
        let pages = pages(&printout);
        let [go, dango, actions, summary] = &pages[..] else { panic!("three pages, and one") };
        let [eyes, dead, nigiri] = if language == Language::Russian {
            ["Глаза —", "Мёртвые камни окружены", "Нигири —"]
        } else {
            ["Eyes are", "Dead stones are", "Nigiri chooses"]
        };
        for (page, term) in [(go, eyes), (go, dead), (dango, nigiri), (go, &longest)] {
            assert_eq!((page.count(term), summary.count(term)), (1, 1), "{term}");
        }
        for name in Card::ACTIONS.map(|card| format!("{}.", card.name(language))) {
            assert!(actions.count(&name) > 0 && summary.count(&name) > 0, "{name}");
        }
        assert_eq!(Vec::from_iter(pages.iter().map(codes)), [1, 0, 0, 1]);
        for page in &pages {
            assert!(page.pens.iter().all(|&pen| page.size.to_rect().inset(-10.0).contains(pen)));
        }
    }
}

#[test]
fn actions_that_the_deck_lacks_are_left_out() {
    let rules =
        |deck: &str| pages(&only(Part::Rules, deck.parse().unwrap(), Language::English, Paper::A4));
    let actions = &rules("gataulin")[2];
    assert_eq!((actions.count("Any move"), actions.count("Replace.")), (0, 1));
    assert_eq!(rules("keima").len(), 2);
}

#[test]
fn without_an_address_for_phones_there_is_no_code_and_the_page_says_so() {
    for url in [None, Some("http://127.0.0.1:8361/learn")] {
        let mut printout =
            only(Part::Rules, "keima".parse().unwrap(), Language::English, Paper::A4);
        printout.lessons_url = url.map(|url| url.parse().unwrap());
        let page = &pages(&printout)[0];
        assert_eq!((codes(page), page.count("http"), page.count("There is no QR code")), (0, 0, 1));
    }
}

#[test]
fn an_address_is_on_the_web_and_short() {
    let is_loopback = |text: &str| text.parse::<LessonsUrl>().map(|url| url.is_loopback()).ok();
    for host in ["LOCALHOST.", "a.localhost", "127.1", "0.0.0.0:80", "[::1]", "[::ffff:127.0.0.1]"]
    {
        assert_eq!(is_loopback(&format!("http://{host}/")), Some(true), "{host}");
    }
    for text in ["http://192.168.1.5:8361/learn", "https://го.example/dango/?/learn"] {
        assert_eq!(is_loopback(text), Some(false), "{text}");
    }
    let long = format!("https://go.example/{}", "w".repeat(182));
    for text in ["", "go.example", "file:///learn", "http://a:b@go.example", &long] {
        assert_eq!(is_loopback(text), None, "{text}");
    }
}
