//! Every card has an example in which it does what it says.

use dango_lesson::Example;
use dango_rules::{Card, Color, Deck};

use crate::set;

#[test]
fn each_example_is_one_turn_of_blacks_with_that_card() {
    let deck = Deck::standard();
    for card in deck.cards() {
        let Example { before, after, caption, .. } = Example::of(&deck, card.id()).unwrap();
        assert_eq!((before.turn(), after.turn()), (Color::Black, Color::White), "{card}");
        assert!(after.dealt(Color::Black).contains(card), "{card}");
        assert_eq!(before.board() == after.board(), *card == Card::MissTurn, "{card}");
        assert_eq!(caption.is_none(), matches!(card, Card::Shape(_)), "{card}");
    }
}

#[test]
fn the_captions_that_speak_of_a_capture_have_one() {
    let prisoners = |id| Example::of(&Deck::standard(), id).unwrap().after.prisoners();
    for (id, taken) in
        [("place-3", 7), ("place-2", 1), ("free-card", 1), ("alternative", 1), ("ponnuki", 1)]
    {
        assert_eq!(prisoners(id).black, taken, "{id}");
    }
    let block = Example::of(&Deck::standard(), "free-block").unwrap();
    assert_eq!((block.before.prisoners().white, block.after.prisoners().white), (2, 0));
    assert_eq!(block.after.board().stones(Color::Black), set("B3 C3"));
}

#[test]
fn any_shape_lands_whole_in_its_example() {
    let own = Deck::from_toml(
        r#"name = "own"
        [shapes]
        dot = { picture = ["X"] }
        wall = { picture = ["XXXXXXX"] }
        ring = { picture = ["XXX", "X.X", "XXX"] }
        corners = { picture = ["X.....X", ".......", ".......", ".......", ".......", ".......", "X.....X"] }"#,
    );
    for deck in [own.unwrap(), Deck::standard()] {
        for card in deck.cards() {
            let Card::Shape(shape) = card else { continue };
            let Example { before, after, .. } = Example::of(&deck, card.id()).unwrap();
            let new = after.board().stones(Color::Black) - before.board().stones(Color::Black);
            assert_eq!(shape.fits(new, true).collect::<Vec<_>>(), [new], "{card}");
        }
    }
}
