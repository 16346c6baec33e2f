//! Between trees and games: playing a record through, and recording a game.

mod caption;
mod dango;
mod go;
mod replaying;
mod save;

use dango_rules::{Action, Color, Game, Terms};
pub use replaying::Position;
pub(crate) use save::add_setup;

use crate::header::Header;
use crate::{Error, Info, Node, Record, Warning, value};

/// A record, played through.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Replay {
    /// The end of the main line.
    pub position: Position,
    /// All that is odd in the file and in the moves.
    pub warnings: Vec<Warning>,
}

impl Record {
    /// What the count of one of this record's positions depends on besides the board.
    pub fn terms(&self, position: &Position) -> Terms {
        let Header { rules, komi, handicap, .. } = self.header;
        Terms { rules, komi, handicap, prisoners: position.prisoners }
    }

    /// Plays the record through. A move that can't be made is an error in the main line, and a
    /// warning in a variation.
    pub fn replay(&self) -> Result<Replay, Error> {
        let mut warnings = self.warnings.clone();
        let position = match self.cards {
            Some(_) => self.last().position()?,
            None => go::check_tree(self, &mut warnings)?,
        };
        Ok(Replay { position, warnings: warnings.0 })
    }

    /// The position after each node, by index, in one pass; `None` where a line can't be followed.
    pub fn positions(&self) -> Vec<Option<Position>> {
        let mut positions = vec![None; self.tree.len()];
        let found = |node: Node<'_>, position| positions[node.index] = Some(position);
        match self.cards {
            Some(_) => dango::visit_all(self, found),
            None => go::visit_all(self, found),
        }
        positions
    }

    /// The game at the end of the main line: see [`Node::game`].
    pub fn game(&self) -> Result<Game, Error> {
        self.last().game()
    }

    /// The record of a game so far, from which [`Self::game`] restores it exactly.
    pub fn from_game(game: &Game, info: &Info) -> Self {
        let mut record = save::record_of(game);
        for (name, text) in info.clone().fields() {
            if let Some(text) = text {
                record.tree.add(0, name, &value::escape(text));
            }
        }
        record
    }

    /// Adds a move after a node, as its last variation, and gives the index of the node that it
    /// ends in. A move that is there already is not added again; an illegal one changes nothing.
    ///
    /// In Go a move is one action. In Dango it is the draws and then the play, or any part of that.
    pub fn add_move(
        &mut self,
        after: usize,
        color: Color,
        actions: &[Action],
    ) -> Result<usize, Error> {
        save::add_move(self, after, color, actions)
    }

    /// Replaces a node's [remark](Node::remark), and keeps the sentences that name its cards.
    pub fn set_remark(&mut self, node: usize, text: &str) -> Result<(), Error> {
        let existing = self.existing(node)?;
        let comment = existing.comment().unwrap_or_default();
        let (caption, _) = caption::split(existing, &comment);
        let paragraphs: Vec<&str> =
            [caption, text].into_iter().filter(|part| !part.trim().is_empty()).collect();
        self.set_comment(node, &paragraphs.join("\n\n"))
    }
}

impl Node<'_> {
    /// The board, the prisoners and the turn after this node. It replays the way from the root.
    pub fn position(self) -> Result<Position, Error> {
        match self.record.cards {
            Some(_) => dango::play_to(self).map(|(_, position)| position),
            None => go::position(self),
        }
    }

    /// The game after this node, to analyse or to play on from. It replays the way from the root.
    ///
    /// A [`Game`] holds only legal moves, so after set-up stones or an illegal move it starts afresh
    /// from that board. Under territory rules, the prisoners taken before then move its komi, so
    /// that it still counts right. A record from another program lets either colour move.
    pub fn game(self) -> Result<Game, Error> {
        match self.record.cards {
            Some(_) => dango::play_to(self).map(|(game, _)| game),
            None => go::game(self),
        }
    }

    /// The players' actions in this node, in order: one move in Go, and in Dango the draws too.
    pub fn actions(self) -> Result<Vec<(Color, Action)>, Error> {
        replaying::actions(self, 0)
    }

    /// The comment without the sentences that name a Dango move's cards for other programs.
    pub fn remark(self) -> Option<String> {
        let comment = self.comment()?;
        Some(caption::split(self, &comment).1.to_owned()).filter(|remark| !remark.is_empty())
    }
}
