//! The game so far, as facts that the page puts into words.

use dango_rules::{
    Action, Blocked, Board, ByColor, Color, Doubling, Effect, Game, Idle, Point, Refusal, Step,
    Task, Verb,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::listed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct LogEntry {
    by: Color,
    event: LogEvent,
    /// The move's number, from 1; absent for what is no move.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u32>,
    /// The card that made the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubling: Option<Doubling>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum LogEvent {
    /// Stones were placed, removed or recoloured.
    Stones {
        verb: Verb,
        color: Color,
        points: Vec<Point>,
        /// How many stones `color` captured.
        captured: usize,
        /// How many of its own it lost, where suicide is allowed.
        lost: usize,
        /// The stones that an Alternative left, because they would have had no liberty.
        spared: Vec<Point>,
        /// Whether the card asked for more than could be played.
        short: bool,
    },
    /// A move was cancelled, which changed these points.
    Block { first: bool, points: Vec<Point> },
    /// The move left the board alone.
    Idle { why: Idle },
    /// A Free card was announced.
    Free,
    /// Play went on after two passes.
    Resume,
    /// The player's discards were shuffled for this round.
    Round { round: u32 },
    /// The player has drawn their last card, and plays ordinary Go from here.
    CardsOut,
}

impl LogEntry {
    /// A move of a Go record, which may break the rules, with the prisoners that it gave each side.
    pub(crate) fn ordinary(
        by: Color,
        number: u32,
        point: Option<Point>,
        taken: ByColor<u32>,
    ) -> Self {
        let event = point.map_or(LogEvent::Idle { why: Idle::Passed }, |point| LogEvent::Stones {
            verb: Verb::Place,
            color: by,
            points: vec![point],
            captured: taken[by] as usize,
            lost: taken[by.opponent()] as usize,
            spared: Vec::new(),
            short: false,
        });
        Self { by, event, number: Some(number), card: None, doubling: None }
    }
}

/// A game with the number of its moves, which gives the log's entries for each action.
#[derive(Clone, Debug)]
pub(crate) struct LogWriter {
    game: Game,
    moves: u32,
}

impl From<Game> for LogWriter {
    fn from(game: Game) -> Self {
        let moves = game.steps().iter().filter(|step| step.completed.is_some()).count() as u32;
        Self { game, moves }
    }
}

impl LogWriter {
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Takes an action. One that is refused has no entry.
    pub(crate) fn apply(&mut self, by: Color, action: Action) -> Vec<LogEntry> {
        apply(&mut self.game, &mut self.moves, by, action).unwrap_or_default()
    }
}

/// Takes an action, counts the move that it completes, and gives its entries. An action that only
/// begins a move has none.
pub(crate) fn apply(
    game: &mut Game,
    moves: &mut u32,
    by: Color,
    action: Action,
) -> Result<Vec<LogEntry>, Refusal> {
    let (board, task, round) = (*game.board(), game.task(), game.round(by));
    let step = game.apply(by, action)?.clone();
    let Some(event) = event(&step, task, &board, game.board()) else { return Ok(Vec::new()) };
    let note = |event| LogEntry { by, event, number: None, card: None, doubling: None };
    let Some(made) = step.completed else { return Ok(vec![note(event)]) };

    *moves += 1;
    let card = made.card.as_ref().map(ToString::to_string);
    let mut entries =
        vec![LogEntry { by, event, number: Some(*moves), card, doubling: made.doubling }];
    let drew = made.card.is_some() && !matches!(made.effect, Effect::Blocked(_));
    if drew && game.pile(by).is_empty() {
        entries.push(note(LogEvent::CardsOut));
    } else if game.round(by) > round {
        entries.push(note(LogEvent::Round { round: game.round(by) }));
    }
    Ok(entries)
}

fn event(step: &Step, task: Option<Task>, before: &Board, after: &Board) -> Option<LogEvent> {
    let Some(made) = &step.completed else {
        return match step.action {
            Action::Free => Some(LogEvent::Free),
            Action::Resume => Some(LogEvent::Resume),
            _ => None,
        };
    };
    Some(match made.effect {
        Effect::Changed(change) => LogEvent::Stones {
            verb: change.verb,
            color: change.color,
            points: listed(change.points),
            captured: made.captured.len(),
            lost: made.suicidal.len(),
            spared: listed(made.spared),
            short: task.is_some_and(|task| {
                !task.optional && change.points.len() < task.pieces * task.piece_size()
            }),
        },
        Effect::Blocked(blocked) => LogEvent::Block {
            first: blocked == Blocked::First,
            points: listed(before.differences(after)),
        },
        Effect::Idle(why) => LogEvent::Idle { why },
    })
}
