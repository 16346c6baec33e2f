use serde::{Deserialize, Serialize};

/// The EGF's fields, in its order: class, event, place, dates, handicap, komi and time.
const TAGS: [&str; 7] = ["CL", "EV", "PC", "DT", "HA", "KM", "TM"];
const MAX_CHARS: usize = 200;

/// The fields above the table, such as `; EV[Spring cup]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header(std::collections::BTreeMap<String, String>);

impl Header {
    /// The value of a field.
    pub fn get(&self, tag: &str) -> Option<&str> {
        self.0.get(tag).map(String::as_str)
    }

    /// Sets a field, to as much of the value as can stand between its brackets.
    pub fn set(&mut self, tag: &str, value: &str) {
        let kept = value.trim().chars().take(MAX_CHARS).map(|letter| match letter {
            '[' => '(',
            ']' => ')',
            _ if letter.is_control() => ' ',
            _ => letter,
        });
        self.0.insert(tag.to_owned(), kept.collect());
    }

    /// Takes the fields that a comment has.
    pub(super) fn read(&mut self, comment: &str) {
        for (tag, value) in comment.split(']').filter_map(|field| field.split_once('[')) {
            let tag = tag.trim_start_matches(';').trim().to_uppercase();
            if TAGS.contains(&&*tag) && !value.trim().is_empty() {
                self.set(&tag, value);
            }
        }
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = String> {
        TAGS.into_iter().filter_map(|tag| Some(format!("; {tag}[{}]", self.get(tag)?)))
    }

    /// Where a result names no colour, the handicap was the difference in rank less this. `HA` says
    /// so, or else the file's ending. With `h9` there was none.
    pub(super) fn reduction(&self, file: &str) -> Option<u8> {
        let rule = self.get("HA").or(file.rsplit_once('.').map(|(_, ending)| ending))?;
        rule.strip_prefix(['h', 'H'])?.parse().ok().filter(|&reduction| reduction < 9)
    }
}
