//! Captions: the English sentences at the start of a Dango node's comment, which describe the cards
//! for programs that don't know them.

use dango_rules::{Action, Color, Effect, Idle, Language, Step};

use crate::Node;

pub(super) const INTRODUCTION: &str = "A game of Dango, which is Go with cards. The work of each card is shown as \
    stones added and removed, so other programs don't count its prisoners.";

const KEPT: &str = "The card is kept.";
const DECLINED: &str = "The card is passed.";
const IMPOSSIBLE: &str = "The card can't be played.";
const NOTHING: &str = "Nothing happens.";
const CAPTURED: &str = "Stones captured: ";

/// The sentences that name a step's card and say what the stones don't show.
pub(super) fn describe_step(step: &Step) -> impl Iterator<Item = String> {
    let outcome = step.completed.as_ref().filter(|made| made.card.is_some()).and_then(|made| {
        match made.effect {
            Effect::Idle(Idle::Kept) => Some(KEPT.into()),
            Effect::Idle(Idle::Declined) => Some(DECLINED.into()),
            Effect::Idle(Idle::Impossible) => Some(IMPOSSIBLE.into()),
            Effect::Idle(_) => Some(NOTHING.into()),
            _ => (!made.captured.is_empty()).then(|| format!("{CAPTURED}{}.", made.captured.len())),
        }
    });
    action_sentence(step.color, &step.action).into_iter().chain(outcome)
}

fn action_sentence(color: Color, action: &Action) -> Option<String> {
    let player = color.name();
    match action {
        Action::Draw(card) => {
            Some(format!("{player} draws {} ({card}).", card.name(Language::English)))
        }
        Action::Free => Some(format!("{player} uses a Free card, and moves twice.")),
        Action::Block(_) => Some(format!("{player} uses a Free block, and cancels a move.")),
        Action::Resume => Some(format!("{player} resumes play.")),
        Action::Play(_) => None,
    }
}

/// Splits a node's comment into our caption and the rest. Only the exact sentences that we write
/// count as a caption.
pub(crate) fn split<'a>(node: Node<'_>, comment: &'a str) -> (&'a str, &'a str) {
    if node.record.cards().is_none() {
        return ("", comment);
    }
    let actions = node.actions().unwrap_or_default();
    let action_sentences =
        actions.iter().filter_map(|(color, action)| action_sentence(*color, action));
    let sentences =
        (node.index == 0).then(|| INTRODUCTION.to_owned()).into_iter().chain(action_sentences);
    let mut rest = sentences.fold(comment, |rest, sentence| {
        rest.trim_start_matches(' ').strip_prefix(&sentence).unwrap_or(rest)
    });
    if rest.len() < comment.len() && !actions.is_empty() {
        rest = after_outcome(rest.trim_start_matches(' ')).unwrap_or(rest);
    }
    let caption = &comment[..comment.len() - rest.len()];
    (caption, if caption.is_empty() { rest } else { rest.trim_start() })
}

fn after_outcome(text: &str) -> Option<&str> {
    let captures = || {
        text.strip_prefix(CAPTURED)?
            .trim_start_matches(|digit: char| digit.is_ascii_digit())
            .strip_prefix('.')
    };
    [KEPT, DECLINED, IMPOSSIBLE, NOTHING]
        .iter()
        .find_map(|sentence| text.strip_prefix(sentence))
        .or_else(captures)
}
