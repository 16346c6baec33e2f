//! A game written as SGF comes back exactly, and other programs see its stones.

use dango_record::Info;
use dango_rules::{Action, Blocked, Card, Deck, Game, Komi, RuleSet, Settings, Size};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;

pub(super) const CLUB_DECK: &str = r#"name = "клуб \\ [1]"
actions = ["double", "double", "replace", "free-card", "free-block", "alternative"]
[shapes]
hook = { en = "Hook ] \\", ru = "Крюк", picture = ["X.", "XX"], count = 3 }"#;

pub(super) fn random_game(seed: u64) -> Game {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(random_settings(rng)).unwrap();
    for _ in 0..rng.random_range(0..250) {
        let is_free = game.settings().free_order && rng.random_bool(0.1);
        let color = if is_free { game.turn().opponent() } else { game.turn() };
        // An illegal attempt changes nothing, and the next one is tried.
        game.apply(color, random_action(&game, rng)).ok();
    }
    game
}

fn random_settings(rng: &mut impl Rng) -> Settings {
    let size = Size::new(*[5, 7, 9, 21].choose(rng).unwrap()).unwrap();
    let mut settings =
        if rng.random_bool(0.7) { Settings::dango(size) } else { Settings::go(size) };
    settings.komi = Komi::new(*[0.0, -3.5, 3.75, 10.5, 375.0].choose(rng).unwrap()).unwrap();
    if let Some(cards) = &mut settings.cards {
        (cards.mirror, cards.passing, cards.rounds) =
            (rng.random(), rng.random(), rng.random_range(1..3));
        if rng.random() {
            cards.deck = Deck::from_toml(CLUB_DECK).unwrap();
        }
        if rng.random() {
            *cards = cards.clone().with_handicap(rng.random_range(1..12)).unwrap();
        }
        if rng.random_bool(0.2) {
            cards.own_decks.black = cards.deck.with_cards(vec![Card::AnyMove, Card::Place2]).ok();
        }
    } else {
        (settings.rules, settings.free_order) = (*RuleSet::ALL.choose(rng).unwrap(), rng.random());
    }
    match rng.random_range(0..6) {
        0 => return settings.with_handicap_at(points("B2 D4 B4")),
        1 => return settings.with_handicap_at(points("C3")),
        2 => settings.start.set(points("A1 C3"), Some(Color::White)),
        3 => settings.first = Color::White,
        _ => {}
    }
    settings
}

fn random_action(game: &Game, rng: &mut impl Rng) -> Action {
    let rare = [
        Action::Free,
        Action::Block(Blocked::Last),
        Action::Block(Blocked::First),
        Action::Resume,
        Action::pass(),
    ];
    if rng.random_bool(0.3) {
        return rare.choose(rng).unwrap().clone();
    }
    if game.task().is_none() {
        return game.pile(game.turn()).choose(rng).cloned().map_or(Action::Resume, Action::Draw);
    }
    let mut chosen = PointSet::new();
    while let Some(&piece) = game.placements_beside(chosen).choose(rng) {
        chosen = chosen | piece;
    }
    Action::Play(chosen.iter().collect())
}

#[test]
fn any_game_comes_back_exactly() {
    for seed in 0..300 {
        let game = random_game(seed);
        let sgf = Record::from_game(&game, &Info::default()).to_sgf();
        let (record, replay) = open(&sgf);
        assert!(record.game().unwrap() == game, "seed {seed}: {sgf}");
        assert_eq!(
            (replay.position.board, replay.position.prisoners),
            (*game.board(), game.prisoners())
        );
        assert!(game.settings().free_order || replay.warnings.is_empty(), "{:?}", replay.warnings);
    }
}

#[test]
fn a_program_that_knows_no_cards_sees_the_same_stones() {
    for seed in 0..100 {
        let game = random_game(seed);
        let (record, replay) =
            open(Record::from_game(&game, &Info::default()).to_sgf().replace("DG", "XX"));
        assert_eq!(record.cards(), None);
        assert_eq!(replay.position.board, *game.board());
    }
}

fn keima_game() -> Game {
    let mut game = Game::new(Settings::dango(Size::new(9).unwrap())).unwrap();
    let draw = |id| Action::Draw(Deck::standard().card(id).unwrap());
    game.apply(Color::Black, draw("keima")).unwrap();
    game.apply(Color::Black, Action::Play(points("C3 E4").iter().collect())).unwrap();
    game.apply(Color::White, draw("alternative")).unwrap();
    game.apply(Color::Black, draw("double")).unwrap();
    game
}

#[test]
fn the_format_is_as_documented() {
    let sgf = Record::from_game(&keima_game(), &Info::default()).to_sgf();
    assert!(sgf.contains(
        "SZ[9]RU[Japanese]DGRULES[simple]KM[1.5]DGFORMAT[1]DGDECK[short]DGROUNDS[1]DGMIRROR[yes]DGPASS[no]"
    ));
    assert_eq!(
        sgf.lines().skip(1).collect::<Vec<_>>(),
        [
            ";AB[cg][ef]PL[W]DGACT[b draw keima][b play C3 E4]C[Black draws Keima (keima).]",
            ";AW[cg][ef]PL[B]DGACT[w draw alternative]C[White draws Alternative (alternative).]",
            ";PL[B]DGACT[b draw double]C[Black draws Double (double).])",
        ]
    );
}

#[test]
fn a_dango_record_that_was_tampered_with_is_refused() {
    let sgf = Record::from_game(&keima_game(), &Info::default()).to_sgf();
    for (from, to, message) in [
        (
            "AB[cg]",
            "AB[dg]",
            "line 2: move 1: the stones at C3 are not those that the cards lead to",
        ),
        ("play C3 E4", "play C3 C4", "line 2: move 1 is illegal: the points are not this shape"),
        (
            "draw keima",
            "draw kiema",
            "line 2: DGACT[b draw kiema] is not a valid part of a Dango record",
        ),
        (
            "DGDECK[short]",
            "DGDECK[long]",
            "line 1: DGDECK[long] is not a valid part of a Dango record",
        ),
    ] {
        assert_eq!(refusal(sgf.replace(from, to)), message);
    }
}

#[test]
fn a_later_version_of_the_format_still_shows_its_stones() {
    let sgf = Record::from_game(&keima_game(), &Info::default()).to_sgf();
    let (_, replay) = open(sgf.replace("DGFORMAT[1]", "DGFORMAT[2]"));
    assert_eq!(codes(&replay), ["newer-format"]);
    assert_ends(&replay, 0, "", "C3 E4");
}

#[test]
fn names_stay_text() {
    let mut info = Info::default();
    info.players.black = Some(r"];B[aa]C[\".into());
    info.players.white = Some("Аня".into());
    info.date = Some("2026-03-08".into());
    info.result = Some("W+R".into());
    assert_eq!(open(Record::from_game(&keima_game(), &info).to_sgf()).0.info(), info);
}
