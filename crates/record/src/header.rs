//! The settings of a recorded game: size, rules, komi, handicap and who starts.
//!
//! A value that had to be corrected is corrected in the tree too, so that the record is written as
//! it was understood.

use dango_rules::{Color, Komi, RuleSet, Size};

use crate::formats::sgf_write::APPLICATION;
use crate::games::private;
use crate::komi::{self, Writer};
use crate::problem::{Warnings, excerpt};
use crate::tree::Tree;
use crate::{Error, Fault, Oddity, handicap, rule_names, value};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Header {
    pub(crate) size: Size,
    pub(crate) rules: RuleSet,
    pub(crate) komi: Komi,
    pub(crate) handicap: u32,
    pub(crate) first: Color,
    /// Whether a game of Go was played strictly in turn.
    pub(crate) keeps_turns: bool,
}

/// One value of a property that describes the whole game. It may be in any node of the main line.
struct Fact {
    node: usize,
    name: &'static str,
    text: String,
    line: u32,
}

impl Fact {
    fn ignored(&self, warnings: &mut Warnings) {
        warnings.add(
            self.line,
            Oddity::Ignored { property: self.name.into(), value: excerpt(&self.text) },
        );
    }
}

/// The different values of each property that describes the game.
struct Facts {
    facts: Vec<Fact>,
    /// The nodes that have any of them.
    nodes: Vec<usize>,
}

impl Facts {
    /// The most values kept for one property. A warning needs only two, so a file full of them need
    /// not be copied.
    const MOST_OF_A_NAME: usize = 8;

    fn of(tree: &Tree) -> Self {
        let mut found = Self { facts: Vec::new(), nodes: Vec::new() };
        for node in tree.main_line() {
            for property in tree.properties(node).filter(|property| property.name.len() == 2) {
                let names = ["GM", "SZ", "RU", "KM", "KO", "HA", "AP"];
                let Some(name) = names.into_iter().find(|&name| name == property.name) else {
                    continue;
                };
                if found.nodes.last() != Some(&node) {
                    found.nodes.push(node);
                }
                if found.all(name).count() == Self::MOST_OF_A_NAME {
                    continue;
                }
                let text = value::simple_text(property.raw);
                if !text.is_empty() && found.all(name).all(|fact| fact.text != text) {
                    found.facts.push(Fact { node, name, text, line: property.line });
                }
            }
        }
        found
    }

    fn all(&self, name: &str) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(move |fact| fact.name == name)
    }

    /// The first value, with a warning if a later one differs.
    fn one(&self, name: &str, warnings: &mut Warnings) -> Option<&Fact> {
        let first = self.all(name).next()?;
        if let Some(other) = self.all(name).nth(1) {
            warnings.add(
                other.line,
                Oddity::Repeated { property: name.into(), value: excerpt(&other.text) },
            );
        }
        Some(first)
    }

    /// Leaves the main line with this one value of a property.
    fn settle(&self, tree: &mut Tree, name: &str, raw: &str) {
        let first = self.all(name).next().map_or(0, |fact| fact.node);
        tree.set(first, name, Some(raw));
        for &node in self.nodes.iter().filter(|&&node| node != first) {
            tree.set(node, name, None);
        }
    }
}

impl Header {
    pub(crate) fn read(tree: &mut Tree, warnings: &mut Warnings) -> Result<Self, Error> {
        let facts = Facts::of(tree);
        if let Some(game) = facts
            .all("GM")
            .find(|game| game.text.parse() != Ok(1) && !game.text.eq_ignore_ascii_case("go"))
        {
            return Err(Fault::NotGo { value: excerpt(&game.text) }.at(game.line));
        }
        let size = size(&facts)?;
        let handicap = settle_handicap(tree, &facts, size, warnings)?;
        let (rules, komi_of_rules) = settle_rules(tree, &facts, handicap, warnings);
        let komi = settle_komi(tree, &facts, rules, warnings).or(komi_of_rules).unwrap_or_default();
        let first_mover = tree.main_line().find_map(|node| mover(tree, node));
        let first = first_mover.unwrap_or(if handicap > 0 { Color::White } else { Color::Black });
        Ok(Self { size, rules, komi, handicap, first, keeps_turns: private::keeps_turns(tree) })
    }
}

fn mover(tree: &Tree, node: usize) -> Option<Color> {
    tree.properties(node).find_map(|property| value::mover(property.name))
}

fn size(facts: &Facts) -> Result<Size, Error> {
    let mut size = None;
    for fact in facts.all("SZ") {
        let (columns, rows) =
            fact.text.split_once([':', 'x', 'X', '×']).unwrap_or((&fact.text, &fact.text));
        let [columns, rows] =
            [columns, rows].map(|lines| Size::new(lines.trim().parse::<u8>().ok()?).ok());
        let Some(given) = columns.filter(|_| columns == rows) else {
            return Err(Fault::BoardSize { value: excerpt(&fact.text) }.at(fact.line));
        };
        let first = *size.get_or_insert(given);
        if first != given {
            return Err(
                Fault::TwoSizes { first: first.lines(), second: given.lines() }.at(fact.line)
            );
        }
    }
    Ok(size.unwrap_or_else(|| Size::new(19).expect("19 lines make a board")))
}

/// The rule set, and the komi if `RU` includes one.
fn settle_rules(
    tree: &mut Tree,
    facts: &Facts,
    handicap: u32,
    warnings: &mut Warnings,
) -> (RuleSet, Option<Komi>) {
    let Some(fact) = facts.one("RU", warnings) else { return (RuleSet::default(), None) };
    let reading = rule_names::read(&fact.text, handicap);
    // Our private property counts only if `RU` is still what we wrote with it. Another program that
    // changes the rules leaves private properties as they were.
    let is_current =
        |&rules: &RuleSet| fact.text.eq_ignore_ascii_case(rule_names::standard_name(rules));
    let ours = private::read_rules(tree).filter(is_current).or(fact.text.parse().ok());
    let rules = ours.unwrap_or(reading.rules);
    if ours.is_none() && !reading.counts_alike {
        warnings.add(fact.line, Oddity::UnknownRules { value: excerpt(&fact.text), rules });
    }
    if ours == Some(RuleSet::Simple) {
        facts.settle(tree, "RU", rule_names::standard_name(rules));
    }
    private::write_rules(tree, ours);
    (rules, reading.komi.and_then(|komi| Komi::new(komi).ok()))
}

fn settle_komi(
    tree: &mut Tree,
    facts: &Facts,
    rules: RuleSet,
    warnings: &mut Warnings,
) -> Option<Komi> {
    // The Nihon Ki-in writes komi as `KO`, which elsewhere has no value.
    let fact = facts.one("KM", warnings).or_else(|| facts.all("KO").find(|fact| fact.node == 0))?;
    let writer = if facts.all("AP").any(|fact| fact.text.to_ascii_lowercase().contains("foxwq")) {
        Writer::Fox
    } else if facts.all("AP").any(|fact| fact.text.starts_with(APPLICATION)) {
        Writer::Dango
    } else {
        Writer::Other
    };
    let Some((komi, is_literal)) = komi::read(fact.text.trim_start_matches('黒'), writer, rules)
    else {
        fact.ignored(warnings);
        return None;
    };
    if !is_literal {
        warnings.add(fact.line, Oddity::Komi { value: excerpt(&fact.text), komi: komi.points() });
    }
    facts.settle(tree, "KM", &komi.to_string());
    Some(komi)
}

/// The handicap that the game was really played with.
fn settle_handicap(
    tree: &mut Tree,
    facts: &Facts,
    size: Size,
    warnings: &mut Warnings,
) -> Result<u32, Error> {
    let fact = facts.one("HA", warnings);
    let declared = fact.map_or(0, |fact| {
        fact.text.parse::<u32>().inspect_err(|_| fact.ignored(warnings)).unwrap_or(0)
    });
    let line = fact.map_or(tree.line(0), |fact| fact.line);
    if private::is_exact(tree) {
        return Ok(declared);
    } else if declared >= 2 {
        return handicap::check_declared(tree, size, declared, line, warnings);
    }
    let Some(stones) = handicap::played_as_moves(tree, size) else { return Ok(0) };
    warnings.add(line, Oddity::HandicapAsMoves { stones });
    facts.settle(tree, "HA", &stones.to_string());
    Ok(stones)
}
