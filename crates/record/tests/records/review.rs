//! Walking and editing a tree, as a review does.

use dango_record::{Info, Mark, Node, Stone};
use dango_rules::{Action, Deck, Game, Settings, Size};

use super::*;

fn play(vertices: &str) -> Action {
    Action::Play(vertices.split_whitespace().map(|vertex| vertex.parse().unwrap()).collect())
}

fn children(node: Node<'_>) -> Vec<usize> {
    node.children().map(Node::index).collect()
}

#[test]
fn each_node_has_its_place_move_and_position() {
    let (record, _) = open("(;SZ[5]AW[aa];B[ab](;W[cc];B[ba])(;W[ba]))");
    let node = |index| record.node(index).unwrap();
    assert_eq!(
        (children(node(1)), node(4).parent().map(Node::index), record.last().index()),
        (vec![2, 4], Some(1), 3)
    );
    assert_eq!(node(0).setup().stones.white, points("A5"));
    assert_eq!(node(4).stone(), Some(Stone { color: Color::White, point: "B5".parse().ok() }));
    let [main, other] = [3, 4].map(|index| node(index).position().unwrap());
    assert_eq!((main.prisoners.black, main.turn, main.moves), (1, Color::White, 3));
    assert_eq!((other.prisoners.black, other.turn, other.moves), (0, Color::Black, 2));
    assert_eq!(*node(4).game().unwrap().board(), other.board);
    assert!(record.node(5).is_none());
    assert_eq!(record.positions()[3..], [Some(main), Some(other)]);
}

#[test]
fn comments_and_markup_are_plain_data() {
    let (record, _) =
        open("(;SZ[5]C[<b>one\\\r\n line</b>\r\ntwo]TR[aa:ba]TB[ee]CR[zz]LB[cc:a\\:b]AR[aa:bb])");
    assert_eq!(record.root().comment().unwrap(), "<b>one line</b>\ntwo");
    let at = |vertex: &str| vertex.parse().unwrap();
    let marks = [
        (at("A5"), Mark::Triangle),
        (at("B5"), Mark::Triangle),
        (at("E1"), Mark::Territory(Color::Black)),
        (at("C3"), Mark::Label("a:b".into())),
        (at("A5"), Mark::Arrow(at("B4"))),
    ];
    assert_eq!(record.root().marks(), marks);
}

#[test]
fn a_game_that_starts_afresh_after_a_set_up_still_counts_its_prisoners() {
    let (record, replay) = open("(;SZ[5]KM[0.5];B[ab];W[aa];B[ba];AW[ee];W[dd])");
    let (position, none) = (replay.position, PointSet::new());
    let count = dango_rules::Count::new(&position.board, &none, &record.terms(&position));
    assert_eq!(count.margin().to_string(), "B+1.5");
    assert_eq!(record.game().unwrap().count(&none).margin(), count.margin());
}

#[test]
fn a_new_move_becomes_a_variation_and_a_known_one_is_found() {
    let (mut record, _) = open("(;SZ[5];B[cc];W[bb])");
    assert_eq!(record.add_move(1, Color::White, &[play("B4")]), Ok(2));
    assert_eq!(record.add_move(1, Color::White, &[play("D2")]), Ok(3));
    record.set_comment(1, "Or [this]?").unwrap();
    assert_eq!(
        record.add_move(3, Color::Black, &[play("D2")]).unwrap_err().fault.code(),
        "refused"
    );
    assert_eq!(record.set_comment(9, "").unwrap_err().fault.code(), "no-such-node");
    assert!(record.to_sgf().ends_with(";B[cc]C[Or [this\\]?]\n(;W[bb])\n(;W[dd]))\n"));
    record.set_comment(1, " ").unwrap();
    assert_eq!(record.node(1).unwrap().comment(), None);
}

#[test]
fn a_dango_variation_may_try_another_card_or_another_place() {
    let draw = |id| Action::Draw(Deck::standard().card(id).unwrap());
    let game = Game::new(Settings::dango(Size::new(9).unwrap())).unwrap();
    let mut record = Record::from_game(&game, &Info::default());
    assert_eq!(record.add_move(0, Color::Black, &[draw("keima"), play("C3 E4")]), Ok(1));
    assert_eq!(record.add_move(0, Color::Black, &[draw("keima"), play("E4 C3")]), Ok(1));
    assert_eq!(record.add_move(0, Color::Black, &[draw("stretch")]), Ok(2));
    assert!(record.add_move(2, Color::Black, &[play("C3 E4")]).is_err());
    assert_eq!(record.add_move(2, Color::Black, &[play("C3 C4")]), Ok(3));

    let (again, _) = open(record.to_sgf());
    assert_eq!(
        again.positions(),
        again.nodes().map(|node| node.position().ok()).collect::<Vec<_>>()
    );
    let end = again.node(3).unwrap();
    assert_eq!(end.game().unwrap().board().stones(Color::Black), points("C3 C4"));
    assert_eq!((end.setup().stones.black, end.position().unwrap().moves), (points("C3 C4"), 1));
    assert_eq!(
        again.last().actions().unwrap(),
        [(Color::Black, draw("keima")), (Color::Black, play("C3 E4"))]
    );
}

#[test]
fn a_remark_is_the_comment_without_the_sentences_about_cards() {
    for seed in 0..30 {
        let mut record = Record::from_game(&saved_games::random_game(seed), &Info::default());
        if record.cards().is_none() {
            continue;
        }
        let plain = record.to_sgf();
        assert!(record.nodes().all(|node| node.remark().is_none()), "{plain}");
        let (nodes, remark) = (0..record.nodes().len(), "Nothing happens. [Жаль]");
        nodes.clone().for_each(|node| record.set_remark(node, remark).unwrap());
        let (again, _) = open(record.to_sgf());
        assert!(again.nodes().all(|node| node.remark().as_deref() == Some(remark)));
        nodes.for_each(|node| record.set_remark(node, "").unwrap());
        assert_eq!(record.to_sgf(), plain);
    }
    let (go, _) = open("(;;B[aa]C[Nothing happens.])");
    assert_eq!(go.last().remark(), go.last().comment());
}
