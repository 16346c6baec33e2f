//! Reads and writes the rule set in `RU`, given as a name or as KataGo's list of options.

use dango_rules::{Repetition, RuleSet};

/// The value of `RU` that other programs know. They have no name for `simple`, which differs from
/// Japanese rules only in seki.
pub(crate) fn standard_name(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Chinese => "Chinese",
        RuleSet::Aga => "AGA",
        RuleSet::NewZealand => "NZ",
        RuleSet::TrompTaylor => "Tromp-Taylor",
        _ => "Japanese",
    }
}

/// What a value of `RU` means.
pub(crate) struct Reading {
    /// The nearest of our rule sets.
    pub(crate) rules: RuleSet,
    /// Whether it counts a game as the named rules do.
    pub(crate) counts_alike: bool,
    /// KataGo's rule strings may include komi.
    pub(crate) komi: Option<f64>,
}

pub(crate) fn read(value: &str, handicap: u32) -> Reading {
    let value = value.to_lowercase();
    spelled_out(&value, handicap).unwrap_or_else(|| {
        let (rules, counts_alike) = named(&value);
        Reading { rules, counts_alike, komi: None }
    })
}

fn named(value: &str) -> (RuleSet, bool) {
    let letters = value.replace(|letter: char| !letter.is_alphabetic(), "");
    match letters.strip_suffix("rules").unwrap_or(&letters) {
        "simple" => (RuleSet::Simple, true),
        "japanese" | "japan" | "jp" | "jpn" | "korean" | "ko" | "kr" | "японские" | "日本" => {
            (RuleSet::Japanese, true)
        }
        "chinese" | "chineseogs" | "chinesekgs" | "china" | "cn" | "ch" | "chn" | "китайские"
        | "中国" => (RuleSet::Chinese, true),
        "aga" | "american" | "bga" | "french" => (RuleSet::Aga, true),
        "nz" | "newzealand" => (RuleSet::NewZealand, true),
        "tromptaylor" | "tt" => (RuleSet::TrompTaylor, true),
        "ing" | "goe" | "inggoe" => (RuleSet::Chinese, false),
        "agabutton" => (RuleSet::Aga, false),
        "stonescoring" | "ancientarea" => (RuleSet::NewZealand, false),
        "ancientterritory" => (RuleSet::Japanese, false),
        _ => (RuleSet::Simple, false),
    }
}

const SWITCH: &[&str] = &["1", "true", "0", "false"];

/// KataGo's options: each one's spellings and values. Where one word starts another, the longer is
/// first.
const OPTIONS: [(&[&str], &[&str]); 7] = [
    (&["ko"], &["simple", "positional", "situational", "spight"]),
    (&["scoring", "score"], &["area", "territory"]),
    (&["tax"], &["none", "seki", "all"]),
    (&["suicide", "sui"], SWITCH),
    (&["hasbutton", "button"], SWITCH),
    (&["whitehandicapbonus", "whb"], &["0", "n-1", "n"]),
    (&["friendlypassok", "fpok"], SWITCH),
];

/// Reads `koPOSITIONALscoreAREAtaxNONEsui1`, or the same as JSON: without its punctuation, that is
/// a row of options and values too.
fn spelled_out(value: &str, handicap: u32) -> Option<Reading> {
    let bare = value.replace(|mark: char| !mark.is_alphanumeric() && !".-".contains(mark), "");
    let mut rest = Some(bare.as_str()).filter(|bare| !bare.is_empty())?;
    let (mut chosen, mut komi) = ([None; OPTIONS.len()], None);
    while !rest.is_empty() {
        if take_word(&mut rest, &["komi"]).is_some() {
            let (number, after) =
                rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
            (komi, rest) = (Some(number.parse().ok()?), after);
        } else {
            let option =
                OPTIONS.iter().position(|(names, _)| take_word(&mut rest, names).is_some())?;
            chosen[option] = Some(take_word(&mut rest, OPTIONS[option].1)?);
        }
    }
    let [ko, scoring, tax, suicide, button, bonus, _] = chosen;
    let is_on = |switch| matches!(switch, Some("1" | "true"));
    let (rules, is_tax_alike) = match (scoring, tax) {
        (Some("territory"), Some("none")) => (RuleSet::Simple, true),
        (Some("territory"), _) => (RuleSet::Japanese, tax != Some("all")),
        _ => {
            let rules = nearest_by_area(ko, suicide.is_none() || is_on(suicide), bonus, handicap);
            (rules, matches!(tax, None | Some("none")))
        }
    };
    let has_odd_bonus = !rules.counts_area() && handicap > 0 && !matches!(bonus, None | Some("0"));
    Some(Reading { rules, counts_alike: is_tax_alike && !is_on(button) && !has_odd_bonus, komi })
}

fn take_word(text: &mut &str, words: &[&'static str]) -> Option<&'static str> {
    let word = words.iter().find(|&word| text.starts_with(word))?;
    *text = &text[word.len()..];
    Some(word)
}

/// The count matters most, then which moves are legal. `tromp-taylor` is never chosen: KataGo ends a
/// game with dead stones still inside settled territory, and takes them off in its count.
fn nearest_by_area(ko: Option<&str>, suicide: bool, bonus: Option<&str>, handicap: u32) -> RuleSet {
    let compensation = match bonus {
        Some("n") => handicap,
        Some("n-1") => handicap.saturating_sub(1),
        _ => 0,
    };
    let differences = |rules: &RuleSet| {
        (
            rules.handicap_compensation(handicap) != compensation,
            rules.allows_suicide() != suicide,
            (rules.repetition() == Repetition::SituationalSuperko) != (ko == Some("situational")),
        )
    };
    let candidates = [RuleSet::Chinese, RuleSet::Aga, RuleSet::NewZealand];
    candidates.into_iter().min_by_key(differences).expect("there are three")
}
