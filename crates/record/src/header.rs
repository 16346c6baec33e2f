//! The settings of a recorded game: size, rules, komi, handicap and who starts.
//!
//! A value that had to be corrected is corrected in the tree too, so that the record is written as
//! it was understood.

use dango_rules::{Color, Komi, RuleSet, Size};

use crate::komi::{self, Writer};
use crate::private;
use crate::problem::{Warnings, excerpt};
use crate::sgf_write::APPLICATION;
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
struct GameProperty {
    node: usize,
    name: &'static str,
    text: String,
    line: u32,
}

impl GameProperty {
    fn ignored(&self, warnings: &mut Warnings) {
        warnings.add(
            self.line,
            Oddity::Ignored { property: self.name.into(), value: excerpt(&self.text) },
        );
    }
}

/// The different values of each property that describes the game.
struct GameProperties {
    properties: Vec<GameProperty>,
    /// The nodes that have any of them.
    nodes: Vec<usize>,
}

impl GameProperties {
    /// The most values kept for one property. A warning needs only two, so a file full of them need
    /// not be copied.
    const MOST_OF_A_NAME: usize = 8;

    fn of(tree: &Tree) -> Self {
        let mut found = Self { properties: Vec::new(), nodes: Vec::new() };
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
                if !text.is_empty() && found.all(name).all(|given| given.text != text) {
                    found.properties.push(GameProperty { node, name, text, line: property.line });
                }
            }
        }
        found
    }

    fn all(&self, name: &str) -> impl Iterator<Item = &GameProperty> {
        self.properties.iter().filter(move |given| given.name == name)
    }

    /// The first value, with a warning if a later one differs.
    fn one(&self, name: &str, warnings: &mut Warnings) -> Option<&GameProperty> {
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
    fn replace(&self, tree: &mut Tree, name: &str, raw: &str) {
        let first = self.all(name).next().map_or(0, |given| given.node);
        tree.set(first, name, Some(raw));
        for &node in self.nodes.iter().filter(|&&node| node != first) {
            tree.set(node, name, None);
        }
    }
}

impl Header {
    pub(crate) fn read(tree: &mut Tree, warnings: &mut Warnings) -> Result<Self, Error> {
        let properties = GameProperties::of(tree);
        if let Some(game) = properties
            .all("GM")
            .find(|game| game.text.parse() != Ok(1) && !game.text.eq_ignore_ascii_case("go"))
        {
            return Err(Fault::NotGo { value: excerpt(&game.text) }.at(game.line));
        }
        let size = size(&properties)?;
        let handicap = read_handicap(tree, &properties, size, warnings)?;
        let (rules, komi_of_rules) = read_rule_set(tree, &properties, handicap, warnings);
        let komi =
            read_komi(tree, &properties, rules, warnings).or(komi_of_rules).unwrap_or_default();
        let first_mover = tree.main_line().find_map(|node| mover(tree, node));
        let first = first_mover.unwrap_or(if handicap > 0 { Color::White } else { Color::Black });
        Ok(Self { size, rules, komi, handicap, first, keeps_turns: private::keeps_turns(tree) })
    }
}

fn mover(tree: &Tree, node: usize) -> Option<Color> {
    tree.properties(node).find_map(|property| value::mover(property.name))
}

fn size(properties: &GameProperties) -> Result<Size, Error> {
    let mut size = None;
    for given in properties.all("SZ") {
        let (columns, rows) =
            given.text.split_once([':', 'x', 'X', '×']).unwrap_or((&given.text, &given.text));
        let [columns, rows] =
            [columns, rows].map(|lines| Size::new(lines.trim().parse::<u8>().ok()?).ok());
        let Some(square) = columns.filter(|_| columns == rows) else {
            return Err(Fault::BoardSize { value: excerpt(&given.text) }.at(given.line));
        };
        let first = *size.get_or_insert(square);
        if first != square {
            return Err(
                Fault::TwoSizes { first: first.lines(), second: square.lines() }.at(given.line)
            );
        }
    }
    Ok(size.unwrap_or_else(|| Size::new(19).expect("19 lines make a board")))
}

/// The rule set, and the komi if `RU` includes one.
fn read_rule_set(
    tree: &mut Tree,
    properties: &GameProperties,
    handicap: u32,
    warnings: &mut Warnings,
) -> (RuleSet, Option<Komi>) {
    let Some(given) = properties.one("RU", warnings) else { return (RuleSet::default(), None) };
    let reading = rule_names::read(&given.text, handicap);
    // Our private property counts only if `RU` is still what we wrote with it. Another program that
    // changes the rules leaves private properties as they were.
    let is_current =
        |&rules: &RuleSet| given.text.eq_ignore_ascii_case(rule_names::standard_name(rules));
    let ours = private::read_rules(tree).filter(is_current).or(given.text.parse().ok());
    let rules = ours.unwrap_or(reading.rules);
    if ours.is_none() && !reading.counts_alike {
        warnings.add(given.line, Oddity::UnknownRules { value: excerpt(&given.text), rules });
    }
    if ours == Some(RuleSet::Simple) {
        properties.replace(tree, "RU", rule_names::standard_name(rules));
    }
    private::write_rules(tree, ours);
    (rules, reading.komi.and_then(|komi| Komi::new(komi).ok()))
}

fn read_komi(
    tree: &mut Tree,
    properties: &GameProperties,
    rules: RuleSet,
    warnings: &mut Warnings,
) -> Option<Komi> {
    // The Nihon Ki-in writes komi as `KO`, which elsewhere has no value.
    let given = properties
        .one("KM", warnings)
        .or_else(|| properties.all("KO").find(|given| given.node == 0))?;
    let writer =
        if properties.all("AP").any(|given| given.text.to_ascii_lowercase().contains("foxwq")) {
            Writer::Fox
        } else if properties.all("AP").any(|given| given.text.starts_with(APPLICATION)) {
            Writer::Dango
        } else {
            Writer::Other
        };
    let Some((komi, is_literal)) = komi::read(given.text.trim_start_matches('黒'), writer, rules)
    else {
        given.ignored(warnings);
        return None;
    };
    if !is_literal {
        warnings.add(given.line, Oddity::Komi { value: excerpt(&given.text), komi: komi.points() });
    }
    properties.replace(tree, "KM", &komi.to_string());
    Some(komi)
}

/// The handicap that the game was really played with.
fn read_handicap(
    tree: &mut Tree,
    properties: &GameProperties,
    size: Size,
    warnings: &mut Warnings,
) -> Result<u32, Error> {
    let given = properties.one("HA", warnings);
    let declared = given.map_or(0, |given| {
        given.text.parse::<u32>().inspect_err(|_| given.ignored(warnings)).unwrap_or(0)
    });
    let line = given.map_or(tree.line(0), |given| given.line);
    if private::is_exact(tree) {
        return Ok(declared);
    } else if declared >= 2 {
        return handicap::check_declared(tree, size, declared, line, warnings);
    }
    let Some(stones) = handicap::played_as_moves(tree, size) else { return Ok(0) };
    warnings.add(line, Oddity::HandicapAsMoves { stones });
    properties.replace(tree, "HA", &stones.to_string());
    Ok(stones)
}
