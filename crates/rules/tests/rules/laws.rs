//! Properties that hold in every game, checked on seeded random ones.

use std::collections::HashSet;

use dango_rules::*;
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::naive;
use crate::script::size;

const GAMES: u64 = 3000;

pub(crate) fn random_settings(rng: &mut Random) -> Settings {
    let lines = *[5, 5, 5, 6, 7, 7, 9, 9, 9, 13].choose(rng).unwrap();
    let lines = if rng.random_ratio(1, 100) { rng.random_range(14..=25) } else { lines };
    let mut settings = Settings::dango(size(lines));
    let cards = settings.cards.as_mut().unwrap();
    cards.deck = Deck::built_in().choose(rng).unwrap().clone();
    if rng.random_bool(0.5) {
        // Small decks of mostly actions make their rare interactions common.
        let pool = &Deck::standard().cards()[..16].to_vec();
        let ids: Vec<&str> =
            (0..rng.random_range(1..12)).map(|_| pool.choose(rng).unwrap().id()).collect();
        cards.deck = ids.join(",").parse().unwrap();
    }
    cards.rounds = rng.random_range(1..=3);
    cards.mirror = rng.random_bool(0.7);
    cards.passing = rng.random_bool(0.3);
    let settings =
        settings.clone().with_handicap_steps(rng.random_range(0..24)).unwrap_or(settings);
    settings.clone().with_fixed_handicap(rng.random_range(0..20)).unwrap_or(settings)
}

/// A legal action, found piece by piece.
pub(crate) fn legal_action(game: &Game, rng: &mut Random) -> Action {
    let held = [Action::Free, Action::Block(Blocked::Last), Action::Block(Blocked::First)];
    if let Some(action) = held
        .into_iter()
        .find(|held| rng.random_bool(0.3) && game.preview(game.turn(), held).is_ok())
    {
        return action;
    }
    let Some(task) = game.task() else {
        return Action::Draw(game.pile(game.turn()).choose(rng).unwrap().clone());
    };
    let mut chosen = PointSet::new();
    while !(task.optional && rng.random_bool(0.3))
        && let Some(&piece) = game.placements_beside(chosen).choose(rng)
    {
        chosen = chosen | piece;
    }
    let mut points: Vec<Point> = chosen.iter().collect();
    points.shuffle(rng);
    Action::Play(points)
}

/// Any action at all, legal or not.
fn any_action(game: &Game, rng: &mut Random) -> Action {
    let past_the_edge = (game.board().size().lines() + 1).min(Size::MAX);
    match rng.random_range(0..8) {
        0 => Action::Draw(Deck::standard().cards().choose(rng).unwrap().clone()),
        1 => [Action::Free, Action::Resume].choose(rng).unwrap().clone(),
        2 => Action::Block(*[Blocked::Last, Blocked::First].choose(rng).unwrap()),
        _ => {
            let stones = rng.random_range(0..5);
            let mut line = || rng.random_range(0..past_the_edge);
            Action::Play((0..stones).flat_map(|_| Point::new(line(), line())).collect())
        }
    }
}

/// Tracks each of one player's cards from pile to hand to discards, independently of the game.
#[derive(Default)]
struct Ledger {
    discards: Vec<Card>,
    in_play: Vec<Card>,
    round: u32,
}

impl Ledger {
    fn check(&mut self, game: &Game, step: &Step) {
        match &step.action {
            Action::Draw(Card::FreeCard | Card::FreeBlock) | Action::Play(_) | Action::Resume => {}
            Action::Draw(card) => self.in_play.push(card.clone()),
            Action::Free => self.discards.push(Card::FreeCard),
            Action::Block(_) => self.discards.push(Card::FreeBlock),
        }
        if step.completed.is_some() {
            self.discards.append(&mut self.in_play);
        }
        if game.round(step.color) > self.round.max(1) {
            self.discards.clear();
            self.round = game.round(step.color);
        }
        let places = [game.pile(step.color), game.held(step.color), &self.discards, &self.in_play];
        let mut found: Vec<&str> = places.into_iter().flatten().map(Card::id).collect();
        let mut deck: Vec<&str> = game
            .settings()
            .cards
            .as_ref()
            .unwrap()
            .deck_of(step.color)
            .cards()
            .iter()
            .map(Card::id)
            .collect();
        found.sort_unstable();
        deck.sort_unstable();
        assert_eq!(found, deck, "no card is lost or made");
    }
}

fn check_board(before: &Game, after: &Game, made: &Move) {
    if let Some(change) = made.change() {
        assert_eq!(naive::land(*before.board(), change), (*after.board(), made.captured));
        let mut prisoners = before.prisoners();
        prisoners[change.color] += made.captured.len() as u32;
        assert_eq!(after.prisoners(), prisoners);
    } else if matches!(made.effect, Effect::Idle(_)) {
        assert_eq!((before.board(), before.prisoners()), (after.board(), after.prisoners()));
    }
    for color in Color::BOTH {
        assert!(naive::smothered(after.board(), color).is_empty(), "every group has a liberty");
    }
}

fn play_and_check(seed: u64, refusals: &mut HashSet<&'static str>) {
    let rng = &mut Random::seed_from_u64(seed);
    let mut game = Game::new(random_settings(rng)).unwrap();
    let mut ledgers = ByColor::<Ledger>::default();
    while !game.is_over() {
        assert!(game.steps().len() < 2000, "every game ends");
        let before = game.clone();
        let color = if rng.random_bool(0.1) { game.turn().opponent() } else { game.turn() };
        if let Err(refusal) = game.apply(color, any_action(&game, rng)) {
            refusals.insert(refusal.code());
            assert!(game == before, "a refusal changes nothing");
            game.apply(game.turn(), legal_action(&game, rng)).unwrap();
        }
        let step = game.steps().last().unwrap();
        ledgers[step.color].check(&game, step);
        if let Some(made) = &step.completed {
            check_board(&before, &game, made);
        }
        if rng.random_ratio(1, 50) {
            let mut undone = game.clone();
            undone.undo();
            assert!(undone == before, "undo restores the state");
        }
    }
    let mut replayed = Game::new(game.settings().clone()).unwrap();
    for step in game.steps() {
        replayed.apply(step.color, step.action.clone()).unwrap();
    }
    assert!(replayed == game, "replay gives the same state");
}

#[test]
fn random_dango_games_keep_every_law() {
    let mut refusals = HashSet::new();
    for seed in 0..GAMES {
        println!("seed {seed}");
        play_and_check(seed, &mut refusals);
    }
    assert!(
        refusals.len() >= 18,
        "the games should meet nearly every refusal, and met only {refusals:?}"
    );
}

#[test]
fn the_listed_placements_are_exactly_the_legal_ones() {
    for seed in 0..40 {
        let rng = &mut Random::seed_from_u64(seed);
        let mut settings = Settings::dango(size(7));
        settings.cards.as_mut().unwrap().mirror = seed % 2 == 0;
        let mut game = Game::new(settings).unwrap();
        while !game.is_over() {
            if game.task().is_some_and(|task| task.pieces == 1 && task.piece_size() == 2) {
                let all = size(7).points();
                let pairs = all
                    .iter()
                    .flat_map(|a| all.iter().filter(move |&b| a < b).map(move |b| vec![a, b]));
                let legal = pairs
                    .filter(|pair| game.preview(game.turn(), &Action::Play(pair.clone())).is_ok());
                let legal: HashSet<PointSet> = legal.map(PointSet::from_iter).collect();
                assert_eq!(game.placements().len(), legal.len(), "seed {seed}");
                assert_eq!(HashSet::from_iter(game.placements()), legal, "seed {seed}");
            }
            game.apply(game.turn(), legal_action(&game, rng)).unwrap();
        }
    }
}
