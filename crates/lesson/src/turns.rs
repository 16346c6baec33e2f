//! Move generation for the search: every turn that a player can make, nearest to the marked stones
//! first.

use std::cell::Cell;

use dango_rules::{Action, Blocked, Card, Game, Point, PointSet, Size};

use crate::Exercise;

/// The most moves that may be tried for one verdict, or in checking a whole chapter. It keeps a
/// teacher's file from occupying a core for long.
pub(crate) const MAX_TRIES: usize = 200_000;
/// Listing this many places for a piece costs about as much as trying one.
const PLACES_PER_TRY: usize = 16;

pub(crate) struct Turns<'a> {
    exercise: &'a Exercise,
    tries: &'a Cell<usize>,
    /// For each point, how far it is from the marked stones, or else from the middle.
    distances: [[u8; Size::MAX as usize]; Size::MAX as usize],
}

/// A test of the game after a whole turn. Returning true ends the search.
type Test<'a> = &'a mut dyn FnMut(&Game) -> bool;

impl<'a> Turns<'a> {
    pub(crate) fn new(exercise: &'a Exercise, tries: &'a Cell<usize>) -> Self {
        let size = exercise.start.board().size();
        let middle = Point::new(size.lines() / 2, size.lines() / 2).into_iter().collect();
        let mut near = if exercise.marked.is_empty() { middle } else { exercise.marked };
        let mut distances = [[0; _]; _];
        for _ in 0..2 * size.lines() {
            for point in (size.points() - near).iter() {
                distances[usize::from(point.row())][usize::from(point.column())] += 1;
            }
            near = near | near.neighbors();
        }
        Self { exercise, tries, distances }
    }

    /// Whether the limit was reached, after which nothing is found and no result can be trusted.
    pub(crate) fn ran_out(&self) -> bool {
        self.tries.get() > MAX_TRIES
    }

    /// The draw for the player to move. The learner draws the exercise's cards in order; after
    /// those, and for the opponent, the card is `any-move`.
    pub(crate) fn draw(&self, game: &Game) -> Action {
        let Exercise { start, cards, learner, .. } = self.exercise;
        let drawn = game.dealt(*learner).len().saturating_sub(start.dealt(*learner).len());
        let card = cards.get(drawn).filter(|_| game.turn() == *learner);
        Action::Draw(card.cloned().unwrap_or(Card::AnyMove))
    }

    /// The game after a turn that does nothing: a pass, or a missed turn.
    pub(crate) fn idle(&self, game: &Game) -> Option<Game> {
        let has_cards = game.settings().cards.is_some();
        self.after(game, if has_cards { Action::Draw(Card::MissTurn) } else { Action::pass() })
    }

    /// The game after a single stone, for which in Dango `any-move` is drawn.
    pub(crate) fn stone(&self, game: &Game, point: Point) -> Option<Game> {
        if game.task().is_some() {
            return self.after(game, Action::stone(point));
        }
        self.after(&self.after(game, Action::Draw(Card::AnyMove))?, Action::stone(point))
    }

    /// The game after the first turn that passes the test.
    pub(crate) fn find(&self, game: &Game, mut test: impl FnMut(&Game) -> bool) -> Option<Game> {
        self.search(game, game.board().size().points(), &mut test)
    }

    /// Like [`Self::find`], with no stone played outside `room`.
    pub(crate) fn search(&self, game: &Game, room: PointSet, test: Test) -> Option<Game> {
        let mut go_on = |action| {
            let next = self.after(game, action)?;
            if next.turn() == game.turn() {
                self.search(&next, room, test)
            } else {
                test(&next).then_some(next)
            }
        };
        let Some(task) = game.task() else {
            let held = [Action::Free, Action::Block(Blocked::Last)];
            let held = held.into_iter().filter(|_| game.turn() == self.exercise.learner);
            return held.chain([self.draw(game)]).find_map(go_on);
        };
        let targets = game.board().targets(task.verb, task.color) & room;
        let mut pieces: Vec<PointSet> = task.fits(targets).collect();
        self.tries.update(|tries| tries + pieces.len() / PLACES_PER_TRY);
        pieces.sort_by_cached_key(|piece| {
            piece.iter().map(|point| self.distance(point)).sum::<u32>()
        });
        // A card may have to place fewer pieces than it asks for, or none. Without a card, a pass
        // is not tried.
        let fewest = usize::from(game.drawn_card().is_none());
        (fewest..=task.pieces).rev().find_map(|wanted| {
            self.combine(&pieces, wanted, PointSet::new(), &mut |points| {
                go_on(Action::Play(points.iter().collect()))
            })
        })
    }

    /// Tries each combination of `wanted` more pieces. All combinations of the first n pieces come
    /// before any with piece n + 1.
    fn combine(
        &self,
        pieces: &[PointSet],
        wanted: usize,
        chosen: PointSet,
        play: &mut dyn FnMut(PointSet) -> Option<Game>,
    ) -> Option<Game> {
        if wanted == 0 {
            return play(chosen);
        }
        let indices = (wanted - 1..pieces.len()).take_while(|_| self.may_try());
        indices
            .filter(|&last| (pieces[last] & chosen).is_empty())
            .find_map(|last| self.combine(&pieces[..last], wanted - 1, chosen | pieces[last], play))
    }

    fn may_try(&self) -> bool {
        self.tries.set(self.tries.get() + 1);
        !self.ran_out()
    }

    fn after(&self, game: &Game, action: Action) -> Option<Game> {
        let mut next = game.clone();
        next.apply(game.turn(), action).ok()?;
        Some(next)
    }

    fn distance(&self, point: Point) -> u32 {
        self.distances[usize::from(point.row())][usize::from(point.column())].into()
    }
}
