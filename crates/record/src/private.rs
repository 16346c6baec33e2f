//! The private properties that restore a game exactly. `docs/records.md` describes them.

use dango_rules::{
    Action, Blocked, ByColor, Card, CardRules, Color, Deck, RuleSet, Settings, Size,
};

use crate::problem::{Warnings, excerpt};
use crate::tree::{Property, Tree};
use crate::{Deal, Error, Fault, Oddity, value};

const FORMAT: &str = "DGFORMAT";
const TURNS: &str = "DGTURNS";
const RULES: &str = "DGRULES";
const DECK: &str = "DGDECK";
const DECK_FILE: &str = "DGCARDS";
const OWN_DECK: ByColor<&str> = ByColor { black: "DGDECKB", white: "DGDECKW" };
const STEPS: &str = "DGSTEPS";
const ROUNDS: &str = "DGROUNDS";
const MIRROR: &str = "DGMIRROR";
const PASSING: &str = "DGPASS";
const DEAL_HASH: &str = "DGHASH";
const DEAL_SEED: &str = "DGSEED";
const DEAL_FROM: &str = "DGFROM";
const ACTION: &str = "DGACT";

const VERSION: &str = "1";

/// The longest seed that is read. The server's have 64 bytes, and checking a deal hashes the seed
/// many times for each card.
const MAX_SEED_BYTES: usize = 256;

pub(crate) fn write_settings(tree: &mut Tree, settings: &Settings) {
    let yes_or_no = |answer| if answer { "yes" } else { "no" };
    tree.add(0, FORMAT, VERSION);
    let Some(cards) = &settings.cards else {
        return tree.add(0, TURNS, yes_or_no(!settings.free_order));
    };
    if Deck::built_in().contains(&cards.deck) {
        tree.add(0, DECK, cards.deck.name());
    } else {
        tree.add(0, DECK_FILE, &value::escape(&cards.deck.to_toml()));
    }
    for color in Color::BOTH {
        if let Some(own) = &cards.own_decks[color] {
            let ids = Vec::from_iter(own.cards().iter().map(Card::id));
            tree.add(0, OWN_DECK[color], &ids.join(" "));
        }
    }
    if cards.handicap_steps > 0 {
        tree.add(0, STEPS, &cards.handicap_steps.to_string());
    }
    tree.add(0, ROUNDS, &cards.rounds.to_string());
    tree.add(0, MIRROR, yes_or_no(cards.mirror));
    tree.add(0, PASSING, yes_or_no(cards.passing));
}

/// Names the rule set `simple`, for which `RU` has no standard name. No other needs the property.
pub(crate) fn write_rules(tree: &mut Tree, rules: Option<RuleSet>) {
    tree.set(0, RULES, rules.filter(|&rules| rules == RuleSet::Simple).map(RuleSet::id));
}

pub(crate) fn read_rules(tree: &Tree) -> Option<RuleSet> {
    tree.get(0, RULES)?.raw.trim().parse().ok()
}

/// Whether Dango wrote the record from a game, in the version of the format that we know.
pub(crate) fn is_exact(tree: &Tree) -> bool {
    tree.get(0, FORMAT).is_some_and(|format| format.raw.trim() == VERSION)
}

fn setting<'a>(tree: &'a Tree, name: &str) -> Option<Property<'a>> {
    tree.get(0, name).filter(|_| is_exact(tree))
}

pub(crate) fn keeps_turns(tree: &Tree) -> bool {
    setting(tree, TURNS).is_some_and(|turns| turns.raw == "yes")
}

/// The deck and the house rules, if the record is of a Dango game.
pub(crate) fn read_cards(
    tree: &Tree,
    size: Size,
    warnings: &mut Warnings,
) -> Result<Option<CardRules>, Error> {
    let Some(format) = tree.get(0, FORMAT) else { return Ok(None) };
    if !is_exact(tree) {
        warnings.add(format.line, Oddity::NewerFormat { value: excerpt(format.raw) });
    }
    let mut cards = CardRules::usual_for(size);
    cards.deck = match (setting(tree, DECK_FILE), setting(tree, DECK)) {
        (Some(file), _) => Deck::from_toml(&value::text(file.raw))
            .map_err(|error| Fault::BadDeck { reason: error.to_string() }.at(file.line))?,
        (None, Some(name)) => Deck::named(name.raw.trim()).ok_or_else(|| bad(name))?,
        (None, None) => return Ok(None),
    };
    if let Some(steps) = setting(tree, STEPS) {
        let count = steps.raw.trim().parse().map_err(|_| bad(steps))?;
        cards = cards.with_handicap(count).map_err(|_| bad(steps))?;
    }
    for color in Color::BOTH {
        if let Some(ids) = setting(tree, OWN_DECK[color]) {
            cards.own_decks[color] = Some(own_deck(&cards.deck, ids.raw).ok_or_else(|| bad(ids))?);
        }
    }
    if let Some(rounds) = setting(tree, ROUNDS) {
        cards.rounds = rounds.raw.trim().parse().map_err(|_| bad(rounds))?;
    }
    for (name, rule) in [(MIRROR, &mut cards.mirror), (PASSING, &mut cards.passing)] {
        if let Some(answer) = setting(tree, name) {
            *rule = ["no", "yes"]
                .iter()
                .position(|&word| word == answer.raw.trim())
                .ok_or_else(|| bad(answer))?
                == 1;
        }
    }
    Ok(Some(cards))
}

fn own_deck(deck: &Deck, ids: &str) -> Option<Deck> {
    let card = |id| deck.card(id).or_else(|| Card::action(id));
    let cards = ids.split_whitespace().take(Deck::MAX_CARDS + 1).map(card);
    deck.with_cards(cards.collect::<Option<_>>()?).ok()
}

pub(crate) fn write_deal(tree: &mut Tree, deal: &Deal) {
    tree.set(0, DEAL_HASH, Some(&value::escape(&deal.hash)));
    tree.set(0, DEAL_SEED, deal.seed.as_deref().map(value::escape).as_deref());
    tree.set(0, DEAL_FROM, (deal.from > 0).then(|| deal.from.to_string()).as_deref());
}

pub(crate) fn read_deal(tree: &Tree) -> Result<Option<Deal>, Error> {
    let text = |name| setting(tree, name).map(|found| value::text(found.raw).trim().to_owned());
    if let Some(seed) = setting(tree, DEAL_SEED).filter(|seed| seed.raw.len() > MAX_SEED_BYTES) {
        return Err(bad(seed));
    }
    let from = setting(tree, DEAL_FROM).map(|from| from.raw.trim().parse().map_err(|_| bad(from)));
    let from = from.transpose()?.unwrap_or(0);
    Ok(text(DEAL_HASH).map(|hash| Deal { hash, seed: text(DEAL_SEED), from }))
}

fn bad(property: Property<'_>) -> Error {
    Fault::BadDangoValue { property: property.name.into(), value: excerpt(property.raw) }
        .at(property.line)
}

pub(crate) fn write_action(tree: &mut Tree, node: usize, color: Color, action: &Action) {
    let words = match action {
        Action::Draw(card) => format!("draw {card}"),
        Action::Play(points) if points.is_empty() => "pass".into(),
        Action::Play(points) => {
            points.iter().fold("play".into(), |words, point| format!("{words} {point}"))
        }
        Action::Free => "free".into(),
        Action::Block(Blocked::Last) => "block".into(),
        Action::Block(Blocked::First) => "block first".into(),
        Action::Resume => "resume".into(),
    };
    tree.add(node, ACTION, &format!("{color} {words}"));
}

/// The actions that the node spells out. In Go, only resuming needs that.
pub(crate) fn read_actions(
    tree: &Tree,
    node: usize,
    cards: Option<&CardRules>,
    has_stone: impl Fn() -> bool,
) -> Result<Vec<(Color, Action)>, Error> {
    let spelled = tree.values(node, ACTION);
    if cards.is_none() {
        let resumption = spelled
            .filter_map(|spelled| action(spelled.raw, None))
            .find(|(_, action)| *action == Action::Resume);
        return Ok(resumption.filter(|_| !has_stone()).into_iter().collect());
    }
    spelled.map(|spelled| action(spelled.raw, cards).ok_or_else(|| bad(spelled))).collect()
}

fn action(raw: &str, cards: Option<&CardRules>) -> Option<(Color, Action)> {
    let text = value::text(raw);
    // A play of more points than a board has is illegal whatever the rest are.
    let most_words = 3 + usize::from(Size::MAX).pow(2);
    let words: Vec<&str> = text.split_whitespace().take(most_words).collect();
    let action = match words.get(1..)? {
        ["draw", id] => Action::Draw(cards?.card(id)?),
        ["play", points @ ..] => {
            Action::Play(points.iter().map(|point| point.parse().ok()).collect::<Option<_>>()?)
        }
        ["pass"] => Action::pass(),
        ["free"] => Action::Free,
        ["block"] => Action::Block(Blocked::Last),
        ["block", "first"] => Action::Block(Blocked::First),
        ["resume"] => Action::Resume,
        _ => return None,
    };
    Some((words[0].parse().ok()?, action))
}
