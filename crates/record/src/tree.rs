//! A game tree in three flat arrays, so that nothing recurses when it is built, walked or dropped.

use std::iter;
use std::ops::Range;

use crate::{Error, Fault, MAX_DEPTH, MAX_NODE_VALUES, MAX_NODES, MAX_VALUES};

/// The root is no node's child or sibling, so its index can mean "no node".
const NONE: u32 = 0;

/// Nodes with their properties, which it does not interpret. Node 0 is the root.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    text: String,
    entries: Vec<Entry>,
    nodes: Vec<Links>,
}

/// One value of a property, as offsets into the text. Consecutive values share one copy of a long
/// name.
#[derive(Clone, Copy, Debug)]
struct Entry {
    name_start: u32,
    name_length: u8,
    start: u32,
    end: u32,
    line: u32,
}

#[derive(Clone, Debug, Default)]
struct Links {
    parent: u32,
    first_child: u32,
    last_child: u32,
    next_sibling: u32,
    depth: u32,
    line: u32,
    entries: Range<u32>,
}

/// One value of a property, as SGF spells it between the brackets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Property<'a> {
    pub(crate) name: &'a str,
    pub(crate) raw: &'a str,
    pub(crate) line: u32,
}

impl Tree {
    /// A bare root.
    pub(crate) fn new(line: u32) -> Self {
        Self {
            text: String::new(),
            entries: Vec::new(),
            nodes: vec![Links { line, ..Links::default() }],
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a last child, unless the tree is at a limit.
    pub(crate) fn try_add_child(&mut self, parent: usize, line: u32) -> Result<usize, Error> {
        if self.nodes.len() >= MAX_NODES {
            Err(Fault::TooManyNodes.at(line))
        } else if self.nodes[parent].depth as usize + 1 >= MAX_DEPTH {
            Err(Fault::TooDeep.at(line))
        } else {
            Ok(self.add_child(parent, line))
        }
    }

    pub(crate) fn add_child(&mut self, parent: usize, line: u32) -> usize {
        let child = self.nodes.len() as u32;
        match std::mem::replace(&mut self.nodes[parent].last_child, child) {
            NONE => self.nodes[parent].first_child = child,
            elder => self.nodes[elder as usize].next_sibling = child,
        }
        let depth = self.nodes[parent].depth + 1;
        let end = self.entries.len() as u32;
        self.nodes.push(Links {
            parent: parent as u32,
            depth,
            line,
            entries: end..end,
            ..Links::default()
        });
        child as usize
    }

    /// Appends a value from a file, unless the node or the tree is at a limit.
    pub(crate) fn try_push(&mut self, node: usize, property: Property<'_>) -> Result<(), Error> {
        if self.nodes[node].entries.len() >= MAX_NODE_VALUES || self.entries.len() >= MAX_VALUES {
            return Err(Fault::TooManyValues.at(property.line));
        }
        self.push(node, property);
        Ok(())
    }

    /// Appends a value, which must already be escaped.
    pub(crate) fn push(&mut self, node: usize, property: Property<'_>) {
        let range = &mut self.nodes[node].entries;
        if range.end as usize != self.entries.len() {
            // Only the node whose entries are last can grow, so this node's entries are moved to
            // the end.
            let moved_to = self.entries.len() as u32;
            self.entries.extend_from_within(range.start as usize..range.end as usize);
            *range = moved_to..self.entries.len() as u32;
        }
        range.end += 1;
        let entry = self.store(property);
        self.entries.push(entry);
    }

    fn store(&mut self, property: Property<'_>) -> Entry {
        let Property { name, raw, line } = property;
        let name_start = match self.entries.last() {
            Some(last) if name.len() > 2 && self.property(last).name == name => last.name_start,
            _ => {
                self.text.push_str(name);
                (self.text.len() - name.len()) as u32
            }
        };
        let start = self.text.len() as u32;
        self.text.push_str(raw);
        Entry {
            name_start,
            name_length: name.len() as u8,
            start,
            end: self.text.len() as u32,
            line,
        }
    }

    /// Appends a value on the node's own line.
    pub(crate) fn add(&mut self, node: usize, name: &str, raw: &str) {
        self.push(node, Property { name, raw, line: self.line(node) });
    }

    /// Leaves a property with this one value, where its first one stood, or with none.
    pub(crate) fn set(&mut self, node: usize, name: &str, mut raw: Option<&str>) {
        let range = self.nodes[node].entries.clone();
        let mut kept = range.start;
        for index in range {
            let mut entry = self.entries[index as usize];
            if self.property(&entry).name == name {
                let Some(raw) = raw.take() else { continue };
                entry = self.store(Property { name, raw, line: entry.line });
            }
            self.entries[kept as usize] = entry;
            kept += 1;
        }
        self.nodes[node].entries.end = kept;
        if let Some(raw) = raw {
            self.add(node, name, raw);
        }
    }

    fn property(&self, entry: &Entry) -> Property<'_> {
        Property {
            name: &self.text[entry.name_start as usize..][..entry.name_length.into()],
            raw: &self.text[entry.start as usize..entry.end as usize],
            line: entry.line,
        }
    }

    /// Every value of the node, in the file's order.
    pub(crate) fn properties(&self, node: usize) -> impl Iterator<Item = Property<'_>> {
        let range = &self.nodes[node].entries;
        self.entries[range.start as usize..range.end as usize]
            .iter()
            .map(|entry| self.property(entry))
    }

    pub(crate) fn values<'a>(
        &'a self,
        node: usize,
        name: &'a str,
    ) -> impl Iterator<Item = Property<'a>> {
        self.properties(node).filter(move |property| property.name == name)
    }

    pub(crate) fn get(&self, node: usize, name: &str) -> Option<Property<'_>> {
        self.properties(node).find(|property| property.name == name)
    }

    pub(crate) fn line(&self, node: usize) -> u32 {
        self.nodes[node].line
    }

    pub(crate) fn parent(&self, node: usize) -> Option<usize> {
        (node != 0).then(|| self.nodes[node].parent as usize)
    }

    pub(crate) fn first_child(&self, node: usize) -> Option<usize> {
        link(self.nodes[node].first_child)
    }

    pub(crate) fn next_sibling(&self, node: usize) -> Option<usize> {
        link(self.nodes[node].next_sibling)
    }

    /// The root, its first child, and so on.
    pub(crate) fn main_line(&self) -> impl Iterator<Item = usize> {
        iter::successors(Some(0), |&node| self.first_child(node))
    }

    /// The nodes from the root to this one.
    pub(crate) fn path_to(&self, node: usize) -> Vec<usize> {
        let mut path: Vec<usize> =
            iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }
}

fn link(index: u32) -> Option<usize> {
    (index != NONE).then_some(index as usize)
}
