//! The commands that set a game's position up in an engine.

use std::collections::HashSet;

use dango_rules::{Action, Blocked, CardRules, Color, Deck, Game, RuleSet, Settings, Step};

use super::error::ControllerError;
use crate::words;

/// If `game` continues `known`, the number of steps that they share.
pub(super) fn shared_steps(known: &Game, game: &Game) -> Option<usize> {
    let goes_on = known.settings() == game.settings() && game.steps().starts_with(known.steps());
    goes_on.then_some(known.steps().len())
}

/// The commands that name the rule set, the most exact first. An engine needs only one of them.
pub(super) fn rules(rules: RuleSet, commands: &HashSet<String>) -> [String; 2] {
    let for_katago = match rules {
        // As KataGo's `japanese`, but eyes in seki count.
        RuleSet::Simple => concat!(
            r#"{"ko":"SIMPLE","scoring":"TERRITORY","tax":"NONE","suicide":false,"#,
            r#""hasButton":false,"whiteHandicapBonus":"0"}"#
        ),
        // KataGo's own `chinese` has no superko.
        RuleSet::Chinese => "chinese-kgs",
        _ => rules.id(),
    };
    // KGS has only four rule sets.
    let for_kgs = match rules {
        _ if commands.contains("dango-state") => rules.id(),
        RuleSet::Simple => "japanese",
        RuleSet::NewZealand | RuleSet::TrompTaylor => "new_zealand",
        _ => rules.id(),
    };
    [format!("kata-set-rules {for_katago}"), format!("kgs-rules {for_kgs}")]
}

/// The commands that come before the first move: size, cards, komi, handicap and set-up stones.
pub(super) fn opening(
    settings: &Settings,
    commands: &HashSet<String>,
) -> Result<Vec<String>, ControllerError> {
    let mut lines = vec![format!("boardsize {}", settings.size()), "clear_board".into()];
    if let Some(cards) = &settings.cards {
        if !commands.contains("dango-genmove") {
            return Err(ControllerError::NoDango);
        }
        lines.push(dango_new(cards)?);
    }
    lines.push(format!("komi {}", settings.komi));

    let mut board = settings.start;
    let handicap: Vec<_> =
        board.stones(Color::Black).iter().take(settings.handicap as usize).collect();
    if handicap.len() >= 2 && commands.contains("set_free_handicap") {
        lines.push(format!("set_free_handicap {}", words::vertices_or_pass(&handicap)));
        handicap.into_iter().for_each(|point| board.set(point, None));
    }
    for color in Color::BOTH.into_iter().filter(|&color| !board.stones(color).is_empty()) {
        let stones = board.stones(color).iter();
        if commands.contains("dango-setup") {
            lines.push(format!("dango-setup {color} {}", words::vertices(stones)));
        } else {
            // In the final set-up every group has a liberty, so no stone is captured while they are
            // played one by one.
            lines.extend(stones.map(|point| format!("play {color} {point}")));
        }
    }
    Ok(lines)
}

fn dango_new(cards: &CardRules) -> Result<String, ControllerError> {
    let standard = Deck::standard();
    let is_standard = cards.deck.cards().iter().all(|card| standard.cards().contains(card));
    // GTP can give a side its own deck only by a handicap.
    if !is_standard || cards.clone().with_handicap(cards.handicap_steps).as_ref() != Ok(cards) {
        return Err(ControllerError::CustomDeck);
    }
    let deck = if Deck::built_in().contains(&cards.deck) {
        cards.deck.name().into()
    } else {
        cards.deck.cards().iter().map(|card| card.id()).collect::<Vec<_>>().join(",")
    };
    let answer = |yes| if yes { "yes" } else { "no" };
    let (rounds, mirror, passing) = (cards.rounds, answer(cards.mirror), answer(cards.passing));
    let line = format!("dango-new deck={deck} rounds={rounds} mirror={mirror} passing={passing}");
    Ok(match cards.handicap_steps {
        0 => line,
        steps => format!("{line} steps={steps}"),
    })
}

/// The command for a step. Plain GTP needs none to go on after two passes.
pub(super) fn step(step: &Step, is_dango: bool) -> Option<String> {
    let color = step.color;
    let play = if is_dango { "dango-play" } else { "play" };
    Some(match &step.action {
        Action::Play(points) => format!("{play} {color} {}", words::vertices_or_pass(points)),
        Action::Draw(card) => format!("dango-draw {color} {card}"),
        Action::Free => format!("dango-free {color}"),
        Action::Block(Blocked::Last) => format!("dango-block {color}"),
        Action::Block(Blocked::First) => format!("dango-block {color} first"),
        Action::Resume => return is_dango.then(|| "dango-resume".into()),
    })
}
