use dango_rules::*;

const CLUB_DECK: &str = include_str!("../fixtures/club-deck.toml");

fn fault(file: &str) -> (usize, DeckFault) {
    let error = Deck::from_toml(file).unwrap_err();
    (error.line, error.fault)
}

fn with_shape(entry: &str) -> String {
    format!("name = 'club'\n\n[shapes]\n{entry}\n")
}

#[test]
fn the_smaller_decks_are_drawn_from_the_standard_one() {
    let standard = Deck::standard();
    assert_eq!(standard.kinds().count(), 36);
    let without_any_move: Vec<Card> =
        standard.cards().iter().filter(|card| **card != Card::AnyMove).cloned().collect();
    assert_eq!(Deck::named("gataulin").unwrap().cards(), without_any_move);

    let shapes =
        "stretch diagonal one-point-jump keima empty-triangle tigers-mouth bamboo-joint ponnuki";
    let short: Vec<Card> = Card::ACTIONS
        .into_iter()
        .chain(shapes.split(' ').flat_map(|id| standard.card(id)))
        .collect();
    assert_eq!(Deck::named("short").unwrap().cards(), short);
}

#[test]
fn the_light_deck_has_as_many_cards_as_the_standard_one_and_fewer_stones() {
    let (standard, light) = (Deck::standard(), Deck::named("light").unwrap());
    let stones = |deck: &Deck| -> usize {
        let in_shape = |card: &Card| match card {
            Card::Shape(shape) => shape.stones().len(),
            _ => 0,
        };
        deck.cards().iter().map(in_shape).sum()
    };
    assert_eq!((light.cards().len(), stones(&light), stones(&standard)), (36, 59, 72));
    assert!(light.cards().iter().all(|card| standard.cards().contains(card)));
}

#[test]
fn a_shape_has_as_many_orientations_as_its_symmetry_leaves() {
    for (id, turned, mirrored) in [
        ("ponnuki", 1, 1),
        ("stretch", 2, 2),
        ("keima", 2, 4),
        ("tigers-mouth", 4, 4),
        ("table", 4, 8),
    ] {
        let Some(Card::Shape(shape)) = Deck::standard().card(id) else { panic!("{id} is a shape") };
        assert_eq!(
            (shape.orientations(false).len(), shape.orientations(true).len()),
            (turned, mirrored),
            "{id}"
        );
    }
}

#[test]
fn a_written_deck_reads_back_the_same() {
    let own = with_shape(
        r#"hook = { ru = "Крюк \"1\" \\", picture = ["...", ".хХ", ".x."], count = 3 }"#,
    );
    let own = [Deck::from_toml(&own).unwrap(), "keima,double,keima".parse().unwrap()];
    for deck in Deck::built_in().iter().chain(&own) {
        assert_eq!(Deck::from_toml(&deck.to_toml()).as_ref(), Ok(deck));
    }
}

#[test]
fn a_deck_file_of_the_first_release_opens_whole() {
    let deck = Deck::from_toml(CLUB_DECK).unwrap();
    let describe = |(card, copies): (&Card, usize)| match card {
        Card::Shape(shape) => {
            let [en, ru] = [Language::English, Language::Russian].map(|it| card.name(it));
            format!("{copies} {card}: {en}, {ru}, {}", shape.picture().join("/"))
        }
        _ => format!("{copies} {card}"),
    };
    assert_eq!(deck.name(), "Клуб «Тэнгэн»");
    assert_eq!(
        deck.kinds().map(describe).collect::<Vec<_>>(),
        [
            "1 replace",
            "1 double",
            "2 miss-turn",
            "1 free-card",
            "1 free-block",
            "4 keima: Keima, Кэйма, ..X/X..",
            "2 hook: Крюк, Крюк, XX/X./X.",
            "1 bridge-7: bridge-7, bridge-7, X..X..X",
            "1 crab: Crab's eyes, Глаза краба, X.X/.../XXX",
        ]
    );
}

#[test]
fn a_deck_saved_by_notepad_is_the_same_deck() {
    let text = format!("\u{feff}{}", CLUB_DECK.replace('\n', "\r\n"));
    let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for file in [text.into_bytes(), little, big] {
        assert_eq!(Deck::from_bytes(&file), Ok(Deck::from_toml(CLUB_DECK).unwrap()));
    }
    let in_windows_1251 = b"# Ours\nname = '\xca\xeb\xf3\xe1'\nactions = ['double']";
    let error = Deck::from_bytes(in_windows_1251).unwrap_err();
    assert_eq!((error.line, error.fault), (2, DeckFault::Encoding));
}

#[test]
fn a_deck_typed_in_a_word_processor_is_the_same_deck() {
    let typed = "Name = “club”\nActions = [«Double»]\n[shapes]\na = { picture = [“X…X”] }";
    let plain = "name = 'club'\nactions = ['double']\n[shapes]\na = { picture = ['X...X'] }";
    assert_eq!(Deck::from_toml(typed), Ok(Deck::from_toml(plain).unwrap()));
    assert_eq!(fault(&typed.replace("X…X", "XO")), (4, DeckFault::PictureMark('O')));
}

#[test]
fn a_faulty_deck_file_names_the_line_and_the_cause() {
    assert_eq!(
        fault("name = 'a'\nactions = [\n'double',\n'triple']"),
        (4, DeckFault::UnknownAction("triple".into()))
    );
    assert_eq!(fault("name = 'a'"), (1, DeckFault::CardCount));
    assert_eq!(fault(&" ".repeat(Deck::MAX_FILE_BYTES + 1)), (1, DeckFault::FileTooLarge));
    for (entry, expected) in [
        ("a = { picture = ['XO'] }", DeckFault::PictureMark('O')),
        ("a = { picture = ['XX', 'X'] }", DeckFault::RaggedPicture),
        ("a = { picture = ['X......X'] }", DeckFault::PictureSize),
        ("a = { picture = [] }", DeckFault::StoneCount),
        ("a = { picture = ['XXXXX', 'XXXXX'] }", DeckFault::StoneCount),
        ("a = { picture = ['X'], count = 9999999999 }", DeckFault::CardCount),
        ("a = { picture = ['X'], en = ' ' }", DeckFault::Name),
        ("double = { picture = ['X'] }", DeckFault::ShapeId("double".into())),
        ("a = { picture = ['X'], cuont = 2 }", DeckFault::UnknownKey("cuont".into())),
        ("a = { picture = ['X'], en = 'A', EN = 'B' }", DeckFault::RepeatedKey("EN".into())),
        ("a = { en = 'A' }", DeckFault::MissingKey("picture".into())),
        ("a = { picture = ['X'], ru = 5 }", DeckFault::NotText("ru".into())),
        ("a = { picture = 'XX' }", DeckFault::NotList("picture".into())),
        ("a = ['XX']", DeckFault::NotTable("a".into())),
        ("a = { picture = ['X'], count = -1 }", DeckFault::NotCount),
        ("a = { picture = ['X'], count = '2' }", DeckFault::NotCount),
    ] {
        assert_eq!(fault(&with_shape(entry)), (4, expected), "{entry}");
    }
    let twice = with_shape("a = { picture = ['X'] }\na = { picture = ['XX'] }");
    assert_eq!(fault(&twice), (5, DeckFault::RepeatedKey("a".into())));
    assert_eq!(fault("actions = ['double']"), (1, DeckFault::MissingKey("name".into())));
    assert!(matches!(fault(&with_shape("a = { picture = ['X' 'X'] }")), (4, DeckFault::Syntax(_))));
}

#[test]
fn a_list_of_cards_names_the_one_that_is_unknown() {
    assert_eq!("keima,kiema".parse::<Deck>(), Err(DeckFault::UnknownCard("kiema".into())));
}
