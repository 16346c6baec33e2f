//! What a record fixes for the whole game: size, rules, komi, handicap and who starts.
//!
//! Whatever had to be mended is mended in the tree too, so that it is written as it was understood.

use dango_rules::{Color, Komi, PointSet, RuleSet, Size};

use crate::formats::sgf_write::APPLICATION;
use crate::games::private;
use crate::komi::{self, Writer};
use crate::problem::{Warnings, excerpt};
use crate::tree::Tree;
use crate::{Error, Fault, Oddity, value};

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

/// A value that describes the game. It may stand in any node of the main line.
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

struct Facts(Vec<Fact>);

impl Facts {
    fn of(tree: &Tree) -> Self {
        let mut facts = Vec::new();
        for node in tree.main_line() {
            for property in tree.properties(node).filter(|property| property.name.len() == 2) {
                let known = ["GM", "SZ", "RU", "KM", "KO", "HA", "AP"]
                    .into_iter()
                    .find(|&name| name == property.name);
                let fact = known.map(|name| Fact {
                    node,
                    name,
                    text: value::simple_text(property.raw),
                    line: property.line,
                });
                facts.extend(fact.filter(|fact| !fact.text.is_empty()));
            }
        }
        Self(facts)
    }

    fn all(&self, name: &str) -> impl Iterator<Item = &Fact> {
        self.0.iter().filter(move |fact| fact.name == name)
    }

    /// The first value, with a warning if a later one differs.
    fn one(&self, name: &str, warnings: &mut Warnings) -> Option<&Fact> {
        let first = self.all(name).next()?;
        if let Some(other) = self.all(name).find(|other| other.text != first.text) {
            warnings.add(
                other.line,
                Oddity::Repeated { property: name.into(), value: excerpt(&other.text) },
            );
        }
        Some(first)
    }

    /// Leaves the main line with this one value of a property.
    fn settle(&self, tree: &mut Tree, name: &str, raw: &str) {
        let mut nodes: Vec<usize> = self.all(name).map(|fact| fact.node).collect();
        nodes.dedup();
        tree.set(nodes.first().copied().unwrap_or(0), name, Some(raw));
        for &node in nodes.iter().skip(1) {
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
        let rules =
            facts.one("RU", warnings).map_or_else(RuleSet::default, |fact| rules(fact, warnings));
        let komi = settle_komi(tree, &facts, rules, warnings);
        let handicap = settle_handicap(tree, &facts, size, warnings)?;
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

/// The value of `RU` for a rule set.
pub(crate) fn rules_name(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Japanese => "Japanese",
        RuleSet::Chinese => "Chinese",
        RuleSet::Aga => "AGA",
        RuleSet::NewZealand => "NZ",
        RuleSet::TrompTaylor => "Tromp-Taylor",
        other => other.id(),
    }
}

fn rules(fact: &Fact, warnings: &mut Warnings) -> RuleSet {
    let letters = fact.text.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let nearest = match letters.strip_suffix("rules").unwrap_or(&letters) {
        "simple" => return RuleSet::Simple,
        "japanese" | "japan" | "jp" | "jpn" | "korean" | "японские" | "日本" => {
            return RuleSet::Japanese;
        }
        "chinese" | "china" | "cn" | "китайские" | "中国" => return RuleSet::Chinese,
        "aga" | "american" | "bga" | "french" => return RuleSet::Aga,
        "nz" | "newzealand" => return RuleSet::NewZealand,
        "tromptaylor" | "tt" => return RuleSet::TrompTaylor,
        "ing" | "goe" | "inggoe" => RuleSet::Chinese,
        _ => RuleSet::Simple,
    };
    warnings.add(fact.line, Oddity::UnknownRules { value: excerpt(&fact.text), rules: nearest });
    nearest
}

fn settle_komi(tree: &mut Tree, facts: &Facts, rules: RuleSet, warnings: &mut Warnings) -> Komi {
    // The Nihon Ki-in writes komi as `KO`, which elsewhere has no value.
    let Some(fact) =
        facts.one("KM", warnings).or_else(|| facts.all("KO").find(|fact| fact.node == 0))
    else {
        return Komi::default();
    };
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
        return Komi::default();
    };
    if !is_literal {
        warnings.add(fact.line, Oddity::Komi { value: excerpt(&fact.text), komi: komi.points() });
    }
    facts.settle(tree, "KM", &komi.to_string());
    komi
}

/// The handicap that the game was really played with.
fn settle_handicap(
    tree: &mut Tree,
    facts: &Facts,
    size: Size,
    warnings: &mut Warnings,
) -> Result<u32, Error> {
    let Some(fact) = facts.one("HA", warnings) else { return Ok(0) };
    let Ok(declared) = fact.text.parse::<u32>() else {
        fact.ignored(warnings);
        return Ok(0);
    };
    if private::is_exact(tree) {
        return Ok(declared);
    } else if declared < 2 {
        return Ok(0);
    }
    let (set_up, moves) = opening(tree, size);
    if set_up == 0 && moves == 0 {
        add_fixed_handicap(tree, size, declared, fact.line)?;
        warnings.add(fact.line, Oddity::HandicapAdded { stones: declared });
        return Ok(declared);
    }
    let stones = if set_up >= declared { set_up } else { set_up + moves };
    if stones != declared {
        warnings.add(fact.line, Oddity::HandicapMismatch { declared, stones });
    }
    Ok(if stones < 2 { 0 } else { stones.min(declared) })
}

/// How many stones Black sets up, and how many moves Black makes, before White's first move.
fn opening(tree: &Tree, size: Size) -> (u32, u32) {
    let (mut set_up, mut moves) = (PointSet::new(), 0);
    for node in tree.main_line() {
        set_up = tree
            .values(node, "AB")
            .filter_map(|stones| value::points(stones.raw, size))
            .fold(set_up, |all, more| all | more);
        match mover(tree, node) {
            Some(Color::White) => break,
            Some(Color::Black) => moves += 1,
            None => {}
        }
    }
    (set_up.len() as u32, moves)
}

pub(crate) fn add_fixed_handicap(
    tree: &mut Tree,
    size: Size,
    stones: u32,
    line: u32,
) -> Result<(), Error> {
    let points = u8::try_from(stones).ok().and_then(|stones| size.handicap_points(stones));
    for point in points.ok_or(Fault::HandicapUnplaced { stones }.at(line))? {
        tree.add(0, "AB", &value::spell_point(point, size));
    }
    Ok(())
}
