//! The SGF writer: FF[4] in UTF-8, with every property that was read.

use std::collections::HashMap;

use dango_rules::Size;

use crate::tree::{Property, Tree};
use crate::value;

/// What `AP` starts with in our own files.
pub(crate) const APPLICATION: &str = "Dango:";

/// These describe the file rather than the game, so they are written anew.
const FILE_PROPERTIES: [&str; 5] = ["GM", "FF", "CA", "AP", "SZ"];

const LINE_BYTES: usize = 72;

pub(crate) fn write(tree: &Tree, size: Size) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let out = format!("(;GM[1]FF[4]CA[UTF-8]AP[{APPLICATION}{version}]SZ[{size}]");
    let mut writer = Writer { tree, size, out, line_start: 0 };
    writer.properties(0);
    writer.break_line();
    let mut node = 0;
    while let Some(next) = tree.first_child(node).or_else(|| writer.close_variations(node)) {
        node = next;
        if writer.is_variation(node) {
            writer.break_line();
            writer.out.push('(');
        } else if writer.out.len() - writer.line_start > LINE_BYTES {
            writer.break_line();
        }
        writer.out.push(';');
        writer.properties(node);
    }
    writer.out + ")\n"
}

struct Writer<'a> {
    tree: &'a Tree,
    size: Size,
    out: String,
    line_start: usize,
}

impl Writer<'_> {
    fn break_line(&mut self) {
        if self.line_start != self.out.len() {
            self.out.push('\n');
            self.line_start = self.out.len();
        }
    }

    fn is_variation(&self, node: usize) -> bool {
        let eldest = self.tree.parent(node).and_then(|parent| self.tree.first_child(parent));
        eldest.is_some_and(|eldest| self.tree.next_sibling(eldest).is_some())
    }

    /// Closes every variation that ends at this leaf, and finds the one to write next.
    fn close_variations(&mut self, mut node: usize) -> Option<usize> {
        loop {
            if self.is_variation(node) {
                self.out.push(')');
            }
            if let Some(sibling) = self.tree.next_sibling(node) {
                return Some(sibling);
            }
            node = self.tree.parent(node)?;
        }
    }

    fn properties(&mut self, node: usize) {
        let tree = self.tree;
        let mut properties: Vec<Property<'_>> = tree
            .properties(node)
            .filter(|property| !FILE_PROPERTIES.contains(&property.name))
            .collect();
        // FF[4] allows a name once in a node, so its values are brought together.
        if properties.len() > 2 {
            let mut first_seen = HashMap::new();
            for (index, property) in properties.iter().enumerate() {
                first_seen.entry(modern_name(property.name)).or_insert(index);
            }
            properties.sort_by_cached_key(|property| first_seen[modern_name(property.name)]);
        }
        for values in properties.chunk_by(|a, b| modern_name(a.name) == modern_name(b.name)) {
            self.property(values);
        }
    }

    fn property(&mut self, values: &[Property<'_>]) {
        let name = modern_name(values[0].name);
        self.out.push_str(name);
        if name == "C" {
            for (index, paragraph) in values.iter().enumerate() {
                self.out.extend([if index == 0 { "[" } else { "\n" }, paragraph.raw]);
            }
            return self.out.push(']');
        }
        let mut letters = ('a'..='z').cycle();
        for &Property { name, raw, .. } in values {
            self.out.push('[');
            match name {
                "B" | "W" if value::is_pass(raw, self.size) => {}
                "B" | "W" | "AB" | "AW" | "AE" => match value::point(raw, self.size) {
                    Some(point) => self.out.push_str(&value::spell_point(point, self.size)),
                    None => self.out.push_str(raw),
                },
                "L" => self.out.extend(raw.chars().chain([':']).chain(letters.next())),
                _ => self.out.push_str(raw),
            }
            self.out.push(']');
        }
    }
}

/// FF[4] has replaced the letters and marks of FF[1].
fn modern_name(name: &str) -> &str {
    match name {
        "L" => "LB",
        "M" => "MA",
        other => other,
    }
}
