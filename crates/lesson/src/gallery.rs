//! What each card does, shown on a small board by playing it.

use std::collections::HashMap;
use std::sync::LazyLock;

use dango_rules::{Action, Board, Card, Color, Deck, Game, Point, PointSet, Settings, Size};
use serde::Deserialize;

use crate::script::{self, Line};
use crate::{Fault, Text};

/// A card in play: a game before Black uses it, and after.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Example {
    /// The game before.
    pub before: Game,
    /// The same game, one turn on.
    pub after: Game,
    /// An explanation of the example. Shapes have none, since they all work the same way.
    pub caption: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    caption: Text,
    board: String,
    #[serde(default)]
    before: Vec<String>,
    turn: String,
}

static ACTIONS: LazyLock<HashMap<String, Example>> = LazyLock::new(|| {
    const TESTED: &str = "the built-in examples are tested";
    let entries: HashMap<String, Entry> =
        toml::from_str(include_str!("../lessons/examples.toml")).expect(TESTED);
    entries.into_iter().map(|(id, entry)| (id, entry.play().expect(TESTED))).collect()
});

impl Entry {
    fn play(self) -> Result<Example, Fault> {
        let board = script::board(&self.board)?;
        let lines =
            self.before.iter().chain([&self.turn]).map(|line| Line::read(line, board.size()));
        let lines: Vec<Line> = lines.collect::<Result<_, _>>()?;
        let cards = lines.iter().map(Line::actions).flat_map(script::drawn);
        let mut after = script::game(board, Color::Black, &lines, cards)?;
        let mut before = after.clone();
        for line in &lines {
            before = after.clone();
            line.play(&mut after)?;
        }
        Ok(Example { before, after, caption: Some(self.caption) })
    }
}

impl Example {
    /// The example for the deck's card with this id. Any shape has one.
    pub fn of(deck: &Deck, id: &str) -> Option<Self> {
        match deck.card(id)? {
            Card::Shape(shape) => Self::of_shape(deck, id, shape.stones()),
            _ => ACTIONS.get(id).cloned(),
        }
    }

    /// Builds a shape's example: the shape is placed in the middle, next to one white stone that it
    /// touches on as many sides as possible. If that is two or more, black stones are set up on the
    /// other sides, so that the shape captures it.
    fn of_shape(deck: &Deck, id: &str, stones: &[Point]) -> Option<Self> {
        let width = stones.iter().map(|stone| stone.column() + 1).max()?;
        let height = stones.iter().map(|stone| stone.row() + 1).max()?;
        let size = Size::new((width.max(height) + 2).max(Size::MIN) | 1).ok()?;
        let lines = size.lines();
        let centred = |stone: &Point| {
            Point::new(stone.column() + (lines - width) / 2, stone.row() + (lines - height) / 2)
        };
        let shape: PointSet = stones.iter().filter_map(centred).collect();
        let around = |point: Point| PointSet::from(point).neighbors() & size.points();
        let victim = ((shape.neighbors() & size.points()) - shape).iter().max_by_key(|&point| {
            let from_middle = point.column().abs_diff(lines / 2) + point.row().abs_diff(lines / 2);
            ((around(point) & shape).len(), lines - from_middle)
        })?;

        let mut settings = Settings::dango(size);
        settings.cards.as_mut()?.deck = deck.clone();
        settings.start = Board::new(size);
        settings.start.set(victim, Some(Color::White));
        if (around(victim) & shape).len() > 1 {
            settings.start.set(around(victim) - shape, Some(Color::Black));
        }
        let before = Game::new(settings).ok()?;
        let mut after = before.clone();
        after.apply(Color::Black, Action::Draw(deck.card(id)?)).ok()?;
        after.apply(Color::Black, Action::Play(shape.iter().collect())).ok()?;
        Some(Self { before, after, caption: None })
    }
}
