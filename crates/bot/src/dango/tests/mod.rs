//! Checks the search's `Position` against `dango-rules`, on seeded random games.

mod laws;
mod network;

use dango_rules::{Action, Card, Deck, Game, Settings, Size};

use super::position::Position;
use super::setup::Setup;
use crate::rng::Rng;

const ODD_SHAPES: &str = r#"
name = "odd"
actions = ["double", "double", "replace", "alternative", "free-card", "free-block"]
[shapes]
corners = { en = "Corners", ru = "Углы", picture = ["X.....X", ".......", "...X...", ".......", ".......", ".......", "X....XX"] }
nine = { en = "Nine", ru = "Девятка", picture = ["XXX", "XXX", "XXX"] }
hook = { en = "Hook", ru = "Крюк", picture = ["..X", "XXX"] }
"#;

/// Small boards mostly, with any mix of cards, rounds, house rules and handicap.
fn odd_settings(rng: &mut Rng) -> Settings {
    let size = Size::new([5, 5, 6, 7, 7, 8, 9, 9, 13, 17, 25][rng.below(11)]).unwrap();
    let mut settings = Settings::dango(size);
    let rules = settings.cards.as_mut().unwrap();
    let standard = Deck::standard();
    let mut card = || match rng.below(3) {
        0 => standard.cards()[rng.below(36)].id().to_owned(),
        _ => Card::ACTIONS[rng.below(12)].id().to_owned(),
    };
    let list = [(); 16].map(|()| card());
    match rng.below(5) {
        0 => rules.deck = Deck::from_toml(ODD_SHAPES).unwrap(),
        1 => {}
        _ => rules.deck = list[..=rng.below(16)].join(",").parse().unwrap(),
    }
    rules.rounds = 1 + rng.below(3) as u32;
    (rules.mirror, rules.passing) = (rng.percent(60), rng.percent(30));
    settings.clone().with_fixed_handicap(rng.below(6) as u8).unwrap_or(settings)
}

/// Any action that might be legal, and often isn't.
fn random_action(game: &Game, rng: &mut Rng) -> Action {
    let pile = game.pile(game.turn());
    match (rng.below(8), game.task()) {
        (0, _) => Action::Free,
        (1, _) => Action::Block(dango_rules::Blocked::First),
        (2, _) => Action::Block(dango_rules::Blocked::Last),
        (_, None) => Action::Draw(pile[rng.below(pile.len())].clone()),
        (3, _) => Action::pass(),
        _ => {
            let mut chosen = dango_rules::PointSet::new();
            while let pieces @ [_, ..] = &game.placements_beside(chosen)[..] {
                chosen = chosen | pieces[rng.below(pieces.len())];
            }
            Action::Play(chosen.iter().collect())
        }
    }
}

/// Plays this many random games, and calls `inspect` after every action with the game and the
/// search's position for it.
fn each_moment(games: u64, inspect: impl FnMut(&Game, &Setup, &Position, &mut Rng)) {
    each_moment_of(odd_settings, games, inspect);
}

fn with_handicap_steps(rng: &mut Rng) -> Settings {
    let settings = odd_settings(rng);
    settings.clone().with_handicap_steps(rng.below(24) as u32).unwrap_or(settings)
}

fn each_moment_of(
    settings: fn(&mut Rng) -> Settings,
    games: u64,
    mut inspect: impl FnMut(&Game, &Setup, &Position, &mut Rng),
) {
    for seed in 0..games {
        let mut rng = Rng::new(seed);
        let mut game = Game::new(settings(&mut rng)).unwrap();
        let setup = Setup::new(game.settings());
        let mut position = Position::new(&setup, game.settings());
        while !game.is_over() && game.steps().len() < 200 {
            let action = random_action(&game, &mut rng);
            if game.apply(game.turn(), action.clone()).is_ok() {
                position.follow(&setup, &action);
                inspect(&game, &setup, &position, &mut rng);
            }
        }
    }
}
