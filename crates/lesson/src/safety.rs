//! Which groups the opponent's next card could capture, whichever of those left it is.

use dango_rules::{Action, Board, Card, Game, Point, PointSet, Task, Verb};

use crate::Exercise;

/// The marked groups that no card of the exercise captures.
pub(crate) fn safe_groups(exercise: &Exercise) -> PointSet {
    let groups = exercise.board().groups_at(exercise.marked).components();
    let safe = groups.filter(|&group| capture_of(exercise, group).is_none());
    safe.fold(PointSet::new(), |all, group| all | group)
}

/// Plays the card that captures the group at this point.
pub(crate) fn play_capture(exercise: &Exercise, point: Point, game: &mut Game) {
    if let Some(after) = capture_of(exercise, exercise.board().groups_at(point)) {
        *game = after;
    }
}

fn capture_of(exercise: &Exercise, group: PointSet) -> Option<Game> {
    exercise.cards.iter().find_map(|card| capture_with(&exercise.start, card, group))
}

fn capture_with(start: &Game, card: &Card, group: PointSet) -> Option<Game> {
    let (mut game, color) = (start.clone(), start.turn());
    game.apply(color, Action::Draw(card.clone())).ok()?;
    let task = game.task().filter(|task| game.turn() == color && task.color == color)?;
    let play = Action::Play(winning_points(&game, &task, group)?.iter().collect());
    game.apply(color, play).ok()?;
    Some(game)
}

/// A legal move that captures stones of the group.
fn winning_points(game: &Game, task: &Task, group: PointSet) -> Option<PointSet> {
    let board: &Board = game.board();
    let liberties = board.liberties(&group);
    let mut tries: Vec<PointSet> = match task.verb {
        Verb::Place if task.shape.is_some() => task
            .fits(board.empty_points())
            .filter(|&piece| (liberties - piece).is_empty())
            .collect(),
        Verb::Place if liberties.len() <= task.pieces => vec![liberties],
        // All of the group's stones beside a liberty have to turn, or those that join a part to them.
        Verb::Recolor => {
            let pairs = |one: Point| {
                group.iter().filter(move |&other| other <= one).map(move |other| [one, other])
            };
            group.iter().flat_map(pairs).map(PointSet::from_iter).collect()
        }
        _ => Vec::new(),
    };
    tries.retain(|&points| {
        board
            .after(&task.change(points))
            .is_ok_and(|landing| !(landing.captured & group).is_empty())
    });
    // A card must be carried out in full, so its other stones go wherever they can.
    tries.into_iter().find_map(|mut points| {
        while points.len() < task.pieces * task.piece_size() {
            let Some(&piece) = game.placements_beside(points).first() else { break };
            points = points | piece;
        }
        game.preview(game.turn(), &Action::Play(points.iter().collect())).ok().map(|_| points)
    })
}
