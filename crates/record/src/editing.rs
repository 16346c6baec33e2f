//! Changing a record that someone has written. Each edit keeps all that it wasn't asked to change.

use std::collections::HashSet;

use dango_rules::Point;

use crate::composing::MARKUP;
use crate::tree::{Property, Tree};
use crate::{Error, Fault, Info, Mark, Node, Record, sgf_write, value};

/// The properties that describe the whole game, which any node of the main line may hold.
const GAME_INFO: [&str; 23] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PB", "PC", "PW", "RE",
    "RO", "RU", "SO", "TM", "US", "WR", "WT",
];

impl Record {
    /// Removes a node with all that follows it, and gives the new index of its parent. The nodes
    /// are numbered anew. The root can't be removed.
    pub fn remove_node(&mut self, index: usize) -> Result<usize, Error> {
        let parent = self.existing(index)?.parent().ok_or(Fault::NoSuchNode { index }.at(1))?;
        self.rearrange(parent.index(), |children| children.retain(|&child| child != index))
    }

    /// Leads the main line through a node, and gives its new index. The other variations keep
    /// their order, and the nodes are numbered anew.
    pub fn promote(&mut self, index: usize) -> Result<usize, Error> {
        let path: HashSet<usize> = self.existing(index)?.path().map(Node::index).collect();
        self.rearrange(index, |children| children.sort_by_key(|child| !path.contains(child)))
    }

    /// Replaces the fields that `changes` has. An empty one is removed.
    pub fn change_info(&mut self, mut changes: Info) -> Result<(), Error> {
        let later_nodes: Vec<usize> = self.tree.main_line().skip(1).collect();
        for (name, text) in changes.fields() {
            let Some(text) = text else { continue };
            later_nodes.iter().for_each(|&node| self.tree.set(node, name, None));
            self.set_text(0, name, text)?;
        }
        Ok(())
    }

    /// Replaces the marks that [`Node::marks`] gives. Unlike [`Self::set_marks`], it keeps the
    /// markup that names no point of the board, such as the `DD[]` that ends a dimming.
    pub fn change_marks(&mut self, node: usize, marks: &[(Point, Mark)]) -> Result<(), Error> {
        let size = self.size();
        let is_shown = |&Property { name, raw, .. }: &Property<'_>| match name {
            "LB" => raw.split(':').next().and_then(|at| value::point(at, size)).is_some(),
            "AR" | "LN" => raw.contains(':') && value::points(raw, size).is_some(),
            _ => value::points(raw, size).is_some_and(|points| !points.is_empty()),
        };
        let unshown: Vec<(String, String)> = (self.existing(node)?.properties())
            .filter(|property| MARKUP.contains(&property.name) && !is_shown(property))
            .map(|Property { name, raw, .. }| (name.into(), raw.into()))
            .collect();
        self.set_marks(node, marks)?;
        for (name, raw) in unshown {
            // An empty list can't stand beside points.
            if !raw.is_empty() || self.tree.get(node, &name).is_none() {
                self.tree.add(node, &name, &raw);
            }
        }
        Ok(())
    }

    /// Lets `arrange` order and thin out each node's children, and gives the new index of `followed`.
    fn rearrange(
        &mut self,
        followed: usize,
        arrange: impl Fn(&mut Vec<usize>),
    ) -> Result<usize, Error> {
        let mut tree = Tree::new(self.tree.line(0));
        let mut copies = vec![None; self.tree.len()];
        // In the order of writing, so that reading the record back keeps the indices.
        let mut waiting = vec![(0, None)];
        while let Some((index, parent)) = waiting.pop() {
            let node = self.existing(index)?;
            let copy = parent.map_or(0, |parent| tree.add_child(parent, node.line()));
            node.properties().for_each(|property| tree.push(copy, property));
            copies[index] = Some(copy);
            let mut children = node.children().map(Node::index).collect();
            arrange(&mut children);
            waiting.extend(children.into_iter().rev().map(|child| (child, Some(copy))));
        }
        self.keep_game_info(&mut tree, &copies);
        // The header depends on the main line, so it is read again.
        *self = Self::read(sgf_write::write(&tree, self.size()).as_bytes())?;
        Ok(copies[followed].unwrap_or(0))
    }

    /// Moves to the copy's root what the game would lose with the nodes that left its main line.
    fn keep_game_info(&self, copy: &mut Tree, copies: &[Option<usize>]) {
        let holder =
            |tree: &Tree, name| tree.main_line().find(|&node| tree.get(node, name).is_some());
        for name in GAME_INFO {
            let (Some(node), None) = (holder(&self.tree, name), holder(copy, name)) else {
                continue;
            };
            self.tree.values(node, name).for_each(|property| copy.push(0, property));
            if let Some(moved_from) = copies[node] {
                copy.set(moved_from, name, None);
            }
        }
    }
}
