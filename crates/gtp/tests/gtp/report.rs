//! Reading an analysis report as a Go program does.

use std::collections::HashMap;

#[derive(Debug)]
pub(crate) struct Report {
    pub(crate) moves: Vec<Info>,
    pub(crate) root: Option<Info>,
    pub(crate) ownership: Vec<f64>,
}

/// The fields of one move, or of the root.
#[derive(Debug)]
pub(crate) struct Info(HashMap<String, Vec<String>>);

impl Report {
    pub(crate) fn read(line: &str) -> Self {
        let (line, ownership) = line.split_once(" ownership ").unwrap_or((line, ""));
        let (line, root) = line.split_once(" rootInfo ").unwrap_or((line, ""));
        Self {
            moves: line
                .strip_prefix("info ")
                .expect(line)
                .split(" info ")
                .map(Info::read)
                .collect(),
            root: (!root.is_empty()).then(|| Info::read(root)),
            ownership: ownership.split_whitespace().map(|word| word.parse().unwrap()).collect(),
        }
    }

    pub(crate) fn names(&self) -> Vec<&str> {
        self.moves.iter().map(|info| info.text("move")).collect()
    }

    pub(crate) fn visits(&self) -> f64 {
        self.moves.iter().map(|info| info.number("visits")).sum()
    }
}

impl Info {
    fn read(text: &str) -> Self {
        let (mut fields, mut words) = (HashMap::new(), text.split(' ').peekable());
        while let Some(key) = words.next() {
            let mut values = vec![words.next().expect(text).to_owned()];
            while let Some(word) = words.next_if(|w| key.starts_with("pv") && !w.starts_with("pv"))
            {
                values.push(word.into());
            }
            fields.insert(key.into(), values);
        }
        Self(fields)
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub(crate) fn list(&self, key: &str) -> &[String] {
        self.0.get(key).unwrap_or_else(|| panic!("no {key} in {self:?}"))
    }

    pub(crate) fn text(&self, key: &str) -> &str {
        &self.list(key)[0]
    }

    pub(crate) fn number(&self, key: &str) -> f64 {
        self.text(key).parse().unwrap()
    }
}
