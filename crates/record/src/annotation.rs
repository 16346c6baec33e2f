//! Adding a review's notes to a record. Nothing that a node holds already is changed or removed.

use dango_rules::{Point, PointSet};

use crate::{Error, Node, Record, value};

/// SGF's annotations of a move, of which a node may have one.
const MOVE_ANNOTATIONS: [&str; 4] = ["TE", "DO", "BM", "IT"];

/// What an annotation says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveQuality {
    /// `TE[1]`.
    Good,
    /// `DO[]`.
    Doubtful,
    /// `BM[1]`.
    Bad,
    /// `BM[2]`.
    VeryBad,
}

/// Notes for one node. Start from the default and set the fields.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Annotation {
    /// A paragraph for the end of the comment.
    pub comment: String,
    /// Written only beside an ordinary move, as SGF requires.
    pub quality: Option<MoveQuality>,
    /// Black's estimated lead, for `V`.
    pub lead: Option<f32>,
    /// The points to mark with triangles.
    pub triangles: Vec<Point>,
}

impl Node<'_> {
    /// What the record's author says of the node's move.
    pub fn quality(self) -> Option<MoveQuality> {
        self.properties().find_map(|property| match (property.name, property.raw.trim()) {
            ("TE", _) => Some(MoveQuality::Good),
            ("DO", _) => Some(MoveQuality::Doubtful),
            ("BM", "2") => Some(MoveQuality::VeryBad),
            ("BM", _) => Some(MoveQuality::Bad),
            _ => None,
        })
    }
}

impl Record {
    /// Adds those of the notes that the node has room for: its own annotation, value and marks
    /// stay. Adding the same notes again changes nothing.
    pub fn annotate(&mut self, index: usize, notes: &Annotation) -> Result<(), Error> {
        let (node, size) = (self.existing(index)?, self.size());
        let has = |name| self.tree.get(index, name).is_some();
        let mut added = Vec::new();
        if let Some(quality) = notes.quality
            && node.stone().is_some()
            && !MOVE_ANNOTATIONS.into_iter().any(has)
        {
            added.push(match quality {
                MoveQuality::Good => ("TE", "1".to_owned()),
                MoveQuality::Doubtful => ("DO", String::new()),
                MoveQuality::Bad => ("BM", "1".to_owned()),
                MoveQuality::VeryBad => ("BM", "2".to_owned()),
            });
        }
        if let Some(lead) = notes.lead.filter(|lead| lead.is_finite() && !has("V")) {
            added.push(("V", format!("{lead:.1}")));
        }
        let marked: PointSet = node.marks().into_iter().map(|(point, _)| point).collect();
        let unmarked = (PointSet::from_iter(notes.triangles.clone()) & size.points()) - marked;
        added.extend(unmarked.iter().map(|point| ("TR", value::spell_point(point, size))));
        let comment = node.comment().unwrap_or_default();
        if !comment.contains(&notes.comment) {
            // A node's comments are joined by one line break, so this leaves an empty line.
            let gap = if comment.is_empty() { "" } else { "\n" };
            added.push(("C", format!("{gap}{}", value::escape(&notes.comment))));
        }
        for (name, raw) in added {
            self.tree.add(index, name, &raw);
        }
        Ok(())
    }
}
