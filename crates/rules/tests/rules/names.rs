use dango_rules::{Deck, Language, clean_name, printable};

#[test]
fn real_names_pass_unchanged() {
    for name in [
        "Аня",
        "علی\u{200c}رضا",
        "שָׂרָה\u{200f}",
        "ශ්\u{200d}රී",
        "Nguye\u{302}\u{303}n",
        "👩\u{200d}🚀",
        "❤\u{fe0f}",
        "井山\u{3000}裕太",
    ] {
        assert_eq!(clean_name(name).as_deref(), Some(name));
    }
}

#[test]
fn what_steers_a_terminal_or_turns_text_round_is_taken_out() {
    for mark in ('\u{202a}'..='\u{202e}').chain('\u{2066}'..='\u{2069}') {
        assert_eq!(printable(&format!("a{mark}b")), "ab");
    }
    assert_eq!(printable("a\u{1b}[2J\u{9b}b\nc\u{2028}d"), "a [2J b c d");
}

#[test]
fn a_text_that_shows_nothing_is_no_name() {
    for text in
        ["", " ", "\u{200b}", "\u{202e}", "\u{3164}", "\u{2800} \u{ad}", "\u{e0041}\u{fe0f}\u{7}"]
    {
        assert_eq!(clean_name(text), None, "{text:?}");
    }
}

#[test]
fn a_deck_with_unsafe_names_opens_with_clean_ones() {
    let file = "name = 'club\u{202e}'\n[shapes]\n\
        a = { en = 'one\u{2066}', ru = '\u{3164}', picture = ['X'] }\n\
        b = { en = '\u{2800}', picture = ['XX'] }";
    let deck = Deck::from_toml(file).unwrap();
    let names: Vec<&str> = deck.cards().iter().map(|card| card.name(Language::Russian)).collect();
    assert_eq!((deck.name(), names), ("club", vec!["one", "b"]));
    assert_eq!(Deck::from_toml(&deck.to_toml()), Ok(deck));
    assert_eq!(
        Deck::from_toml("name = '\u{3164}'\nactions = ['double']").unwrap().name(),
        "custom"
    );
}
