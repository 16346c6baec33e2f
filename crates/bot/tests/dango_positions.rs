//! What the bot does with particular cards. Black is to move in every diagram.

use dango_bot::{Analysis, Bot, Budget, Decision, Options};
use dango_rules::{Action, Color, Deck, Game, Point, Settings};

const BUDGET: Budget = Budget::playouts(600);

fn game(diagram: &str, deck: &str) -> Game {
    let board: dango_rules::Board = diagram.parse().unwrap();
    let mut settings = Settings::dango(board.size());
    settings.start = board;
    settings.cards.as_mut().unwrap().deck = deck.parse().unwrap();
    Game::new(settings).unwrap()
}

/// Takes actions such as `keima`, `C3 E4`, `free` or `pass`, separated by commas.
fn after(mut game: Game, script: &str) -> Game {
    for word in script.split(", ") {
        let action = match (word, Deck::standard().card(word)) {
            (_, Some(card)) => Action::Draw(card),
            ("free", _) => Action::Free,
            ("pass", _) => Action::pass(),
            _ => Action::Play(word.split(' ').map(|point| point.parse().unwrap()).collect()),
        };
        game.apply(game.turn(), action).unwrap();
    }
    game
}

fn bot() -> Bot {
    let mut options = Options::default();
    options.threads = 1;
    Bot::new(options)
}

fn decide(game: &Game) -> Decision {
    bot().decide(game, game.turn(), BUDGET)
}

fn analyze(game: &Game) -> Analysis {
    bot().analyze(game, game.turn(), BUDGET)
}

/// How many stones the bot's move captures.
fn captures(game: &Game) -> usize {
    let Decision::Play { points } = decide(game) else { panic!("a card is waiting") };
    game.preview(game.turn(), &Action::Play(points)).unwrap().completed.unwrap().captured.len()
}

const THREE_EYES: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . O . . O . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X X X . .
    O O O O O O X . .
    . O . O . O X . .";

const FEW_CARDS: &str = "place-3,double,one-point-jump,keima,stretch,replace,miss-turn";

#[test]
fn three_stones_land_at_once_and_kill_a_three_eyed_group() {
    assert_eq!(captures(&after(game(THREE_EYES, FEW_CARDS), "place-3")), 9);
}

#[test]
fn a_doubled_card_kills_with_two_copies_that_are_each_suicide() {
    let four_eyes = "
        . . . . . . . . .
        . . . . . . . . .
        . . O . . O . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        X X X X X X X X X
        O O O O O O O O X
        . O . O . O . O X";
    for card in ["one-point-jump", "place-3"] {
        let game = after(game(four_eyes, FEW_CARDS), &format!("double, {card}"));
        assert_eq!(captures(&game), 12, "{card}");
    }
}

#[test]
fn replace_cuts_a_chain_off_from_its_liberties() {
    let neck = "
        . . . . . . . . .
        . . . . . . . . .
        . . X . . . O . .
        . . . . . . . . .
        . . . . . . O O .
        X X X X X X O . .
        O O O O O X O . .
        O O O O O O O . .
        O O O O O O O . .";
    assert!(captures(&after(game(neck, "replace"), "replace")) >= 15);
}

#[test]
fn the_opponents_stones_are_not_placed_where_they_capture() {
    let in_atari = "
        . . . . . . . . .
        . . . . . . . . .
        . . X . . X . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        O O O O O . . . .
        X X X X X . . X .
        X X X X X O . . .";
    let game = after(game(in_atari, "place-opponent-3,keima,stretch"), "place-opponent-3");
    assert_eq!(captures(&game), 0);
}

const BLACK_HAS_THREE_EYES: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . X . . X . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O O O O O O O . .
    X X X X X X O . .
    . X . X . X O . .";

const HELD_CARDS: &str = "free-block,free-card,place-3,any-move,miss-turn,keima,diagonal";

#[test]
fn a_free_block_undoes_a_disaster() {
    let game = after(game(BLACK_HAS_THREE_EYES, HELD_CARDS), "free-block, place-3, A1 C1 E1");
    assert_eq!(decide(&game), Decision::Block { first: false });
}

#[test]
fn a_free_block_is_not_wasted_on_a_trifle() {
    let game = after(game(BLACK_HAS_THREE_EYES, HELD_CARDS), "free-block, any-move, J1");
    assert_eq!(decide(&game), Decision::Draw { card: None });
}

#[test]
fn of_two_moves_the_harmful_one_is_blocked() {
    let ready = after(game(BLACK_HAS_THREE_EYES, HELD_CARDS), "free-block, free-card, miss-turn");
    let kill_first = after(ready.clone(), "free, place-3, A1 C1 E1, any-move, J1");
    assert_eq!(decide(&kill_first), Decision::Block { first: true });
    let kill_last = after(ready, "free, any-move, J1, place-3, A1 C1 E1");
    assert_eq!(decide(&kill_last), Decision::Block { first: false });
}

#[test]
fn a_free_card_captures_a_chain_with_two_liberties_after_the_cards() {
    let two_liberties = "
        . . . . X O . . .
        . . X . X O . O .
        . . . . X O . . .
        . . X X X O . O .
        X X X X X O . . .
        O O O O X O . O .
        O O O O X O . . .
        O O O O . O O . .
        O O O O . O . . .";
    let mut game = after(game(two_liberties, "free-card"), "free-card, free-card");
    assert_eq!(decide(&game), Decision::Free {});
    game.apply(Color::Black, Action::Free).unwrap();
    for _ in 0..2 {
        let Decision::Play { points } = decide(&game) else { panic!("two stones are due") };
        game.apply(Color::Black, Action::Play(points)).unwrap();
    }
    assert_eq!(game.prisoners().black, 16);
}

#[test]
fn the_lead_before_a_draw_is_the_mean_of_the_leads_after_it() {
    let before = game(THREE_EYES, FEW_CARDS);
    let blacks_lead_after = |card| {
        let game = after(before.clone(), card);
        analyze(&game).lead * if game.turn() == Color::Black { 1.0 } else { -1.0 }
    };
    let leads: Vec<f32> = FEW_CARDS.split(',').map(blacks_lead_after).collect();
    let mean = leads.iter().sum::<f32>() / leads.len() as f32;
    let expected = analyze(&before);
    assert_eq!(expected.candidates[0].decision, Decision::Draw { card: None });
    assert!((expected.lead - mean).abs() < 3.0, "{} against {leads:?}", expected.lead);
}

#[test]
fn an_analysis_names_the_kill_and_gives_its_points_to_the_killer() {
    let analysis = analyze(&after(game(THREE_EYES, FEW_CARDS), "place-3"));
    let point = |name: &str| name.parse::<Point>().unwrap();
    assert_eq!(
        analysis.candidates[0].decision,
        Decision::Play { points: ["A1", "C1", "E1"].map(point).into() }
    );
    assert_eq!(analysis.ownership.len(), 81);
    assert!(analysis.ownership.iter().any(|&(at, owner)| at == point("B1") && owner > 0.5));
    assert!(analysis.lead > analysis.candidates[1].lead);
    assert!(analysis.win_rate > analysis.candidates[1].win_rate);
}
