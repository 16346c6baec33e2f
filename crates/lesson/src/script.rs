//! Positions and moves as a file writes them: a diagram, and lines such as `W keima C3 E4`.

use dango_rules::{
    Action, Blocked, Board, Card, Color, Deck, Game, Point, Settings, SettingsError, Size,
};

use crate::Fault;
use crate::error::excerpt;

/// How many `any-move` and `miss-turn` cards are added to the deck: enough for the deepest search.
const SPARE_CARDS: usize = 32;

/// One line of a script: what one player does.
pub(crate) struct Line {
    text: String,
    color: Color,
    actions: Vec<Action>,
}

impl Line {
    pub(crate) fn read(text: &str, size: Size) -> Result<Self, Fault> {
        let (color, rest) = text.trim().split_once(' ').ok_or(Fault::WhoseTurn)?;
        let color = color.parse().map_err(|_| Fault::WhoseTurn)?;
        Ok(Self { text: excerpt(text), color, actions: actions(rest, size)? })
    }

    pub(crate) fn of(color: Color, actions: Vec<Action>) -> Self {
        Self { text: color.name().to_owned(), color, actions }
    }

    pub(crate) fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub(crate) fn play(&self, game: &mut Game) -> Result<(), Fault> {
        for action in &self.actions {
            game.apply(self.color, action.clone()).map_err(|refusal| Fault::Illegal {
                text: self.text.clone(),
                cause: refusal.to_string(),
            })?;
        }
        Ok(())
    }
}

/// Reads cards to draw, the points to play after each, `pass`, `free` and `block`.
pub(crate) fn actions(text: &str, size: Size) -> Result<Vec<Action>, Fault> {
    let mut actions = Vec::new();
    for word in text.split_whitespace() {
        match (word, point(word, size), actions.last_mut()) {
            (_, Ok(point), Some(Action::Play(points))) => points.push(point),
            (_, Ok(point), _) => actions.push(Action::stone(point)),
            ("pass", ..) => actions.push(Action::pass()),
            ("free", ..) => actions.push(Action::Free),
            ("block", ..) => actions.push(Action::Block(Blocked::Last)),
            _ => actions.push(Action::Draw(card(word)?)),
        }
    }
    Ok(actions)
}

pub(crate) fn point(word: &str, size: Size) -> Result<Point, Fault> {
    let point = latin(word).parse().ok().filter(|&point| size.contains(point));
    point.ok_or_else(|| Fault::Word(excerpt(word)))
}

pub(crate) fn card(id: &str) -> Result<Card, Fault> {
    Deck::standard().card(id).ok_or_else(|| Fault::Word(excerpt(id)))
}

pub(crate) fn board(diagram: &str) -> Result<Board, Fault> {
    latin(diagram).parse().map_err(|cause| Fault::Diagram(format!("{cause}")))
}

/// Converts to capitals, and replaces Cyrillic letters by the Latin ones that look the same.
fn latin(text: &str) -> String {
    let twin =
        |letter| "АВЕКМНОРСТХ".chars().zip("ABEKMHOPCTX".chars()).find(|pair| pair.0 == letter);
    text.to_uppercase().chars().map(|letter| twin(letter).map_or(letter, |pair| pair.1)).collect()
}

/// The cards that some actions draw.
pub(crate) fn drawn(actions: &[Action]) -> impl Iterator<Item = &Card> {
    actions.iter().filter_map(|action| match action {
        Action::Draw(card) => Some(card),
        _ => None,
    })
}

/// A game on this board, ready for the script: Dango if anyone is to draw these cards, else Go.
pub(crate) fn game<'a>(
    board: Board,
    first: Color,
    script: &[Line],
    cards: impl Iterator<Item = &'a Card>,
) -> Result<Game, Fault> {
    let mut ids: Vec<&str> = cards.map(Card::id).collect();
    let mut settings =
        if ids.is_empty() { Settings::go(board.size()) } else { Settings::dango(board.size()) };
    settings.start = board;
    settings.first = script.first().map_or(first, |line| line.color);
    settings.free_order = ids.is_empty();
    if let Some(rules) = &mut settings.cards {
        ids.extend([Card::AnyMove.id(), Card::MissTurn.id()].repeat(SPARE_CARDS));
        rules.deck = ids.join(",").parse().map_err(|_| Fault::Range("cards"))?;
        rules.rounds = 1;
    }
    Game::new(settings).map_err(|cause| match cause {
        SettingsError::NoLiberty(point) => Fault::NoLiberty(point),
        other => Fault::Diagram(other.to_string()),
    })
}
