//! Keeps what is tried after a game's last move out of the game.
//!
//! In SGF a node's first child is always the main line. So the main line is closed with a node that
//! has a name and no move, and the tries become its siblings, which any program shows as variations.

use dango_record::{Node, Record, Setup};

use super::outline;
use crate::Error;

const NAME: &str = "End of the game";

/// The node that closes the main line, unless there is none or someone has since put more in it.
pub(super) fn closing_node(record: &Record) -> Option<Node<'_>> {
    let last = record.last();
    let is_bare = last.actions().is_ok_and(|actions| actions.is_empty())
        && last.setup() == Setup::default()
        && last.comment().is_none()
        && last.marks().is_empty();
    (last.parent().is_some() && last.values("N").eq([NAME]) && is_bare).then_some(last)
}

/// The record with its main line closed after this node, and the node's index in it. Whatever
/// followed the node becomes variations.
pub(super) fn close_after(record: &Record, node: Node<'_>) -> Result<(Record, usize), Error> {
    let depth = record.main_line().position(|other| other.index() == node.index());
    let depth =
        depth.ok_or_else(|| Error::illegal("no-such-node", "the main line has no such node"))?;
    let mut sgf = record.to_sgf();
    let closed_after = closing_node(record).and_then(Node::parent);
    if closed_after.is_none_or(|last| last.index() != node.index()) {
        sgf = with_closing_node(&sgf, depth)
            .ok_or_else(|| Error::internal("a written record lacks a node of its main line"))?;
    }
    // The main line is written first, so its nodes are numbered by their depth.
    Ok((Record::read(sgf.as_bytes())?, depth))
}

/// Removes a node, and the closing node with the last try beside it. Gives the parent's new index.
pub(super) fn remove(record: &mut Record, node: usize) -> Result<usize, Error> {
    let parent = record.remove_node(node)?;
    let is_alone = |closing: &Node<'_>| {
        closing.parent().is_some_and(|end| end.index() == parent && end.children().count() == 1)
    };
    match closing_node(record).filter(is_alone).map(Node::index) {
        Some(closing) => Ok(record.remove_node(closing)?),
        None => Ok(parent),
    }
}

/// Leads the main line through a node, and gives its new index. A try after the game's last move
/// takes the closing node's place.
pub(super) fn promote(record: &mut Record, mut node: usize) -> Result<usize, Error> {
    let is_passed = |closing: &Node<'_>| {
        let end = closing.parent().map(Node::index);
        std::iter::successors(record.node(node).and_then(Node::parent), |above| above.parent())
            .any(|above| Some(above.index()) == end)
    };
    if let Some(closing) = closing_node(record).filter(is_passed).map(Node::index) {
        record.remove_node(closing)?;
        // Nodes are numbered as they are written, and the closing node comes before the tries.
        node -= 1;
    }
    Ok(record.promote(node)?)
}

fn with_closing_node(sgf: &str, depth: usize) -> Option<String> {
    let (start, _) = outline::punctuation(sgf).filter(|&(_, sign)| sign == b';').nth(depth)?;
    let (length, next) = outline::punctuation(&sgf[start..]).nth(1)?;
    let (head, tail) = sgf.split_at(start + length);
    if next != b';' {
        return Some(format!("{head}(;N[{NAME}]){tail}"));
    }
    // An only child has no brackets of its own yet. It runs to the end of its parent's.
    let bracketed = format!("({tail}");
    let variation = outline::trees(&bracketed).next()?;
    let rest = &bracketed[variation.len()..];
    Some(format!("{head}(;N[{NAME}]){variation}){rest}"))
}
