//! Komi as servers and people write it.

use dango_rules::{Komi, RuleSet};

/// Which program wrote the record, where that changes what its komi means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Writer {
    Fox,
    Dango,
    Other,
}

/// The komi that a value stands for, and whether that is its literal number.
pub(crate) fn read(value: &str, writer: Writer, rules: RuleSet) -> Option<(Komi, bool)> {
    let literal = value.parse::<f64>().ok();
    let written = literal.or_else(|| parse_loosely(value))?;
    let is_scaled = written % 25.0 == 0.0
        && match writer {
            Writer::Fox => true,
            // Fox's records are also passed on under other programs' names.
            Writer::Other => (200.0..=1000.0).contains(&written),
            Writer::Dango => false,
        };
    let unscaled = if is_scaled { written / 100.0 } else { written };
    // Chinese komi is counted in stones, of which 3¾ are 7½ points.
    let has_quarter = (unscaled * 4.0).rem_euclid(2.0) == 1.0;
    let is_chinese = rules == RuleSet::Chinese;
    let in_stones = if is_scaled {
        has_quarter || (is_chinese && unscaled.abs() <= 4.0)
    } else {
        is_chinese && writer != Writer::Dango && [2.75, 3.25, 3.75].contains(&unscaled)
    };
    let komi = Komi::new(if in_stones { 2.0 * unscaled } else { unscaled }).ok()?;
    Some((komi, literal == Some(komi.points())))
}

/// Reads spellings such as `5,5`, `−5.5`, `6½`, `6目半` and `6.5 points`.
fn parse_loosely(value: &str) -> Option<f64> {
    let mut number = value.replace(',', ".").replace(['−', '–'], "-");
    for (word, meaning) in [("目半", ".5"), (" 1/2", ".5"), ("½", ".5"), ("目", ""), ("points", "")]
    {
        number = number.replace(word, meaning);
    }
    number.trim().parse().ok()
}
