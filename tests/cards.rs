//! `dango cards`.

#[expect(dead_code, reason = "this command prints no JSON")]
mod common;

use std::fs;

use common::dango;
use dango_print::{Paper, Part, Printout};
use dango_rules::{Deck, Language};

const CLUB_DECK: &str =
    "name = 'club'\n[shapes]\nhook = { en = '鉤 Hook', picture = ['XX', 'X.'] }";

struct Folder(tempfile::TempDir);

impl Folder {
    fn with_deck(file: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path("club deck"), file).unwrap();
        folder
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }
}

#[test]
fn the_flags_choose_what_is_printed() {
    let folder = Folder::with_deck("");
    let out = folder.path("cards.pdf");
    let usual = Printout::new(Deck::standard(), Language::English, Paper::A4);
    let mut all = Printout::new(Deck::named("short").unwrap(), Language::Russian, Paper::Letter);
    (all.parts, all.backs) = (Part::ALL.to_vec(), true);
    all.parts.retain(|part| ![Part::SmallCards, Part::RulesSummary].contains(part));
    let mut pupils = usual.clone();
    (pupils.parts, pupils.sets, pupils.first_set) = (vec![Part::SmallCards, Part::Rules], 2, 7);
    pupils.lessons_url = "https://go.example/learn".parse().ok();
    let mut two = usual.clone();
    two.parts = vec![Part::PackTable, Part::Board9];
    for (flags, expected) in [
        ("", usual),
        ("--deck short --lang ru --paper letter --backs --boards --stones --pack-table", all),
        ("--small --sets 2 --first-set 7 --lessons-url https://go.example/learn", pupils),
        ("--only board-9,pack-table", two),
    ] {
        let arguments: Vec<_> =
            ["cards", "--out", &out].into_iter().chain(flags.split_whitespace()).collect();
        let run = dango(&arguments, "");
        assert_eq!((run.code, &*run.out, &*run.err), (Some(0), "", ""), "{flags}");
        assert!(fs::read(&out).unwrap() == expected.to_pdf().unwrap(), "{flags}");
    }
}

#[test]
fn a_deck_file_is_printed_with_a_warning_for_what_the_font_lacks() {
    let folder = Folder::with_deck(CLUB_DECK);
    let out = folder.path("club.pdf");
    let run = dango(&["cards", "--deck", &folder.path("club deck"), "--out", &out], "");
    assert!(run.code == Some(0) && run.err.contains("the font lacks '鉤'"), "{}", run.err);
    let expected = Printout::new(Deck::from_toml(CLUB_DECK).unwrap(), Language::English, Paper::A4);
    assert!(fs::read(out).unwrap() == expected.to_pdf().unwrap());
}

#[test]
fn bad_input_names_its_cause_and_overwrites_nothing() {
    let folder = Folder::with_deck(CLUB_DECK);
    let [deck, faulty, nowhere] =
        ["club deck", "faulty.toml", "no/x.pdf"].map(|it| folder.path(it));
    fs::write(&faulty, CLUB_DECK.replace("X.", "X")).unwrap();
    for (from, to, cause) in [
        (&*faulty, &deck, "faulty.toml: line 3: the rows of a picture must be equally long"),
        ("stanard", &deck, "the built-in decks are standard, gataulin, short, light"),
        (&deck, &deck, "is the deck file"),
        ("short", &nowhere, "can't write"),
    ] {
        let run = dango(&["cards", "--deck", from, "--out", to], "");
        assert!(run.code == Some(1) && run.err.contains(cause), "{}", run.err);
        assert_eq!(fs::read_to_string(&deck).unwrap(), CLUB_DECK);
    }
    for flag in ["--paper=a5", "--sets=0", "--first-set=81", "--lessons-url=go.example"] {
        assert_eq!(dango(&["cards", flag, "--out", &deck], "").code, Some(2), "{flag}");
    }
}

#[test]
fn an_address_that_no_phone_can_open_gets_a_warning() {
    let folder = Folder::with_deck("");
    let out = folder.path("rules.pdf");
    let run =
        dango(&["cards", "--only=rules", "--lessons-url=http://localhost:8361", "--out", &out], "");
    assert!(run.code == Some(0) && run.err.contains("there is no QR code"), "{}", run.err);
}
