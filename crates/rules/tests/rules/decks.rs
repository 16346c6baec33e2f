use dango_rules::*;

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
fn a_deck_saved_by_notepad_is_the_same_deck() {
    let file = format!("\u{feff}{}", Deck::standard().to_toml().replace('\n', "\r\n"));
    assert_eq!(Deck::from_toml(&file), Ok(Deck::standard()));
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
    ] {
        assert_eq!(fault(&with_shape(entry)), (4, expected), "{entry}");
    }
    let (line, typo) = fault(&with_shape("a = { picture = ['X'], cuont = 2 }"));
    assert!(line == 4 && typo.to_string().contains("cuont"), "{line}: {typo}");
}

#[test]
fn a_list_of_cards_names_the_one_that_is_unknown() {
    assert_eq!("keima,kiema".parse::<Deck>(), Err(DeckFault::UnknownCard("kiema".into())));
}
