//! The reader's changes to a record.

use dango_record::{Info, Node, Record};
use dango_rules::{ByColor, Decision, clean_name};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game_end::{self, close_after, closing_node};
use super::markup::Markup;
use super::trial::try_actions;
use super::{Place, Records, Review, limits};
use crate::Error;

/// A change to a record at a node.
#[derive(Debug, Deserialize, ToSchema)]
pub struct Edit(EditKind);

#[derive(Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
enum EditKind {
    /// Adds a move after the node, unless it is there already. After the game's last move it is a
    /// variation too. It extends the main line only if `node` is left out and the game has no result.
    Move { place: Place, actions: Vec<Decision> },
    /// Replaces the node's comment.
    Comment { place: Place, text: String },
    /// Ends the game at a node of the main line. The moves after it become a variation.
    EndGame { place: Place },
    /// Replaces the node's marks and labels.
    Marks { place: Place, marks: Vec<Markup> },
    /// Changes what the record says of the game.
    Info { place: Place, info: InfoChanges },
    /// Removes the node with all that follows it.
    Delete { place: Place },
    /// Leads the main line through the node.
    Promote { place: Place },
}

/// A field that is left out stays as it is, and an empty one is removed.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct InfoChanges {
    black: Option<String>,
    white: Option<String>,
    black_rank: Option<String>,
    white_rank: Option<String>,
    title: Option<String>,
    /// As `2026-03-08`.
    date: Option<String>,
    /// As `B+3.5`, `W+R` or `0`.
    result: Option<String>,
}

/// A record after an edit.
#[derive(Debug, Serialize, ToSchema)]
pub struct Edited {
    review: Review,
    /// The node that was added or changed, or the parent of a deleted one. Other indices may have
    /// changed too.
    node: usize,
}

impl Edit {
    /// Gives the changed record.
    pub fn run(self, records: &Records) -> Result<Edited, Error> {
        let (EditKind::Move { place, .. }
        | EditKind::Comment { place, .. }
        | EditKind::EndGame { place }
        | EditKind::Marks { place, .. }
        | EditKind::Info { place, .. }
        | EditKind::Delete { place }
        | EditKind::Promote { place }) = &self.0;
        let mut record = Record::clone(&*place.record(records)?);
        let named = place.node_in(&record)?;
        // The closing node stands for the position before it, and must stay bare.
        let is_closing =
            closing_node(&record).is_some_and(|closing| closing.index() == named.index());
        let node = named.parent().filter(|_| is_closing).unwrap_or(named);
        let (named, mut index) = (named.index(), node.index());
        match &self.0 {
            EditKind::Move { actions, .. } => {
                let (_, color, actions) = try_actions(node, actions)?;
                if !actions.is_empty() && is_after_the_game(place, &record, node) {
                    (record, index) = close_after(&record, node)?;
                }
                index = record.add_move(index, color, &actions)?;
            }
            EditKind::Comment { text, .. } => record.set_remark(index, text)?,
            EditKind::EndGame { .. } => (record, index) = close_after(&record, node)?,
            EditKind::Marks { marks, .. } => {
                limits::MARKS.check(marks.len())?;
                let marks: Result<Vec<_>, _> =
                    marks.iter().map(|markup| markup.on_board(record.size())).collect();
                record.change_marks(index, &marks?)?;
            }
            EditKind::Info { info, .. } => record.change_info(info.cleaned())?,
            EditKind::Delete { .. } if named == 0 => {
                return Err(Error::illegal("bad-request", "the root can't be deleted"));
            }
            EditKind::Delete { .. } => {
                index = game_end::remove(&mut record, named)?;
                check_main_line(&record)?;
            }
            EditKind::Promote { .. } => {
                index = game_end::promote(&mut record, index)?;
                check_main_line(&record)?;
            }
        }
        let (review, node) =
            Review::of(&record, record.node(index).unwrap_or(record.root()), records)?;
        limits::EDITED_BYTES.check(review.sgf.len())?;
        Ok(Edited { review, node })
    }
}

impl InfoChanges {
    fn cleaned(&self) -> Info {
        let clean = |text: &Option<String>| Some(clean_name(text.as_ref()?).unwrap_or_default());
        let mut info = Info::default();
        info.players = ByColor { black: clean(&self.black), white: clean(&self.white) };
        info.ranks = ByColor { black: clean(&self.black_rank), white: clean(&self.white_rank) };
        info.title = clean(&self.title);
        info.date = clean(&self.date);
        info.result = clean(&self.result);
        info
    }
}

fn is_after_the_game(place: &Place, record: &Record, node: Node<'_>) -> bool {
    let continues_game = place.node.is_none() && record.info().result.is_none();
    node.index() == record.last().index() && !continues_game
}

/// A variation may have a move that can't be made, but with one in its main line a record no
/// longer opens.
fn check_main_line(record: &Record) -> Result<(), Error> {
    let cause = "the main line would then have a move that can't be made";
    record.last().position().map(drop).map_err(|_| Error::illegal("broken-main-line", cause))
}
