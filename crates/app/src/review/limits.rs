//! How much a record may expand to. A few bytes of SGF can mark or fill the whole board, so the
//! size of the file alone bounds neither the answer nor the work.

use dango_record::Record;

use crate::Error;
use crate::limits::RECORD_FILE_BYTES;

/// The most that a record may have of something.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    most: usize,
    what: &'static str,
}

pub(super) const GAMES: Limit = Limit { most: 50_000, what: "games in a file" };
/// Writing a game adds a header to it, and may turn one byte of an old encoding into three.
pub(super) const WRITTEN_BYTES: Limit =
    Limit { most: 3 * RECORD_FILE_BYTES, what: "bytes of SGF in an answer" };
/// An edited record must still open as a file.
pub(super) const EDITED_BYTES: Limit = Limit { most: RECORD_FILE_BYTES, what: "bytes in a game" };
/// Enough to mark every point after each of 500 moves on 19×19.
pub(super) const MARKS: Limit = Limit { most: 200_000, what: "marks and labels in a game" };
/// Ten for each node of the largest record.
pub(super) const CHANGED_POINTS: Limit =
    Limit { most: 500_000, what: "stones added and removed in a game" };

const GO_NODES: Limit = Limit { most: 50_000, what: "nodes in a game of Go" };
/// Lower than in Go, because a move with a card costs more to check.
const DANGO_NODES: Limit = Limit { most: 3_000, what: "nodes in a game of Dango" };
/// A node is usually a draw and its play, but may spell any number of actions.
const DANGO_ACTIONS: Limit = Limit { most: 12_000, what: "actions in a game of Dango" };
/// Each variation starts from a copy of the game, which holds all the actions before it.
const COPIED_ACTIONS: Limit = Limit {
    most: 200_000,
    what: "actions before the variations of a game of Dango, counted once for each variation",
};

/// Each is searched, and replayed from the root.
const ANALYSED_NODES: usize = 3_000;

impl Limit {
    pub(super) fn check(self, amount: usize) -> Result<(), Error> {
        let Self { most, what } = self;
        if amount > most {
            let cause = format!("the browser takes at most {most} {what}");
            return Err(Error::illegal("record-too-long", cause));
        }
        Ok(())
    }
}

/// Unlike the others, this limit holds on the command line too.
pub(super) fn check_analysed_nodes(nodes: usize) -> Result<(), Error> {
    if nodes > ANALYSED_NODES {
        let cause = format!("a review takes at most {ANALYSED_NODES} nodes");
        return Err(Error::illegal("too-long-to-analyse", cause));
    }
    Ok(())
}

/// About what a text takes in an answer: JSON spells a rare control character in six bytes.
pub(super) fn written_bytes(sgf: &str) -> usize {
    let is_spelled_out = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    sgf.len() + 5 * sgf.bytes().filter(is_spelled_out).count()
}

/// Refuses a record that would cost too much to replay, without replaying it.
pub(super) fn within_limits(record: Record) -> Result<Record, Error> {
    if record.cards().is_some() {
        DANGO_NODES.check(record.nodes().len())?;
        check_actions(&record)?;
    } else {
        GO_NODES.check(record.nodes().len())?;
    }
    Ok(record)
}

fn check_actions(record: &Record) -> Result<(), Error> {
    // By node: the actions from the root up to and including it.
    let mut line_lengths: Vec<usize> = Vec::new();
    let (mut total, mut copied) = (0, 0);
    for node in record.nodes() {
        // Replay reports a node whose actions can't be read.
        let actions = node.actions().map_or(0, |actions| actions.len());
        let line_length = actions + node.parent().map_or(0, |parent| line_lengths[parent.index()]);
        line_lengths.push(line_length);
        total += actions;
        copied += line_length * node.children().skip(1).count();
        DANGO_ACTIONS.check(total)?;
        COPIED_ACTIONS.check(copied)?;
    }
    Ok(())
}
