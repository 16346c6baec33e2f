//! One look at one node: its position, and its move beside the best one.

use dango_record::{Node, Setup};
use dango_rules::{Action, Color, Decision, Effect, Game, Idle};

use super::finding::{Comparison, Examined, Finding, Look, Played};
use super::outlook::{Outlook, resumed, rounded};
use super::reasons::{Alternatives, Outcome};
use super::reviewer::{Evaluator, Reviewer};
use crate::Error;

/// A node's move, with the game as the player saw it.
struct Choice {
    /// The game before the node.
    start: Game,
    /// Who was to move there.
    expected: Color,
    /// The game after a Free card was announced, if one was.
    announced: Option<Game>,
    /// The game before the last action, and so after any draws.
    before: Game,
    color: Color,
    action: Action,
    /// The node's actions before the last.
    earlier: Vec<Decision>,
    has_drawn: bool,
}

pub(crate) fn examine(reviewer: &Reviewer, node: Node<'_>, look: Look) -> Result<Examined, Error> {
    let (game, position) = (node.game()?, node.position()?);
    let searched = Outlook::search(reviewer, &game, position.turn, look);
    let is_counted = game.is_over() && !is_followed_by_moves(node);
    let mut finding = Examined::blank(node.index(), look).finding;

    if let Some(choice) = Choice::at(node)
        && let Some(action) = Decision::leading_to(&choice.action)
    {
        let explains_swing = choice.color == choice.expected
            && !choice.start.is_over()
            && !is_counted
            && reviewer.evaluator(&choice.start) == reviewer.evaluator(&game);
        let is_graded = matches!(choice.action, Action::Play(_) | Action::Block(_))
            && !choice.places_handicap()
            && !ends_with_unplayable_card(&game)
            && reviewer.gives_advice(&choice.before)
            && reviewer.gives_advice(&game);
        // Otherwise the two nodes' leads tell enough for a first look.
        let needs_comparison = look > Look::First || !explains_swing || choice.has_drawn;
        if is_graded && needs_comparison {
            let played = Outcome { game: &game, outlook: &searched };
            finding.comparisons.extend(choice.compare(reviewer, &action, played, look));
        }
        finding.announced = (choice.announced.as_ref())
            .map(|game| Outlook::search(reviewer, game, game.turn(), look).lead);
        let Choice { color, earlier, has_drawn, .. } = choice;
        let number = position.moves;
        finding.played =
            Some(Played { color, number, action, earlier, has_drawn, is_graded, explains_swing });
    }
    let outlook = if is_counted { Outlook::count(&game) } else { searched };
    let next = outlook.candidates.first().map(|candidate| candidate.advice.clone());
    let finding = Finding { lead: Some(outlook.lead), next, ..finding };
    Ok(Examined { node: node.index(), finding, outlook: Some(outlook) })
}

/// Two passes that the players went on from are no end, and their board is not ready for a count.
fn is_followed_by_moves(node: Node<'_>) -> bool {
    let mut later = std::iter::successors(node.children().next(), |node| node.children().next());
    later.any(|node| node.actions().is_ok_and(|actions| !actions.is_empty()))
}

/// The player of a card that fits nowhere has to pass.
fn ends_with_unplayable_card(game: &Game) -> bool {
    let last_move = game.steps().last().and_then(|step| step.completed.as_ref());
    last_move.is_some_and(|made| made.effect == Effect::Idle(Idle::Impossible))
}

impl Choice {
    /// There is none in the root, or where set-up stones come with the move: the record then has no
    /// node for the position before it. In Dango such stones only show what the card did.
    fn at(node: Node<'_>) -> Option<Self> {
        let parent = node.parent()?;
        let mut actions = node.actions().ok()?;
        let (color, action) = actions.pop()?;
        let start = parent.game().ok()?;
        if start.settings().cards.is_none() && node.setup() != Setup::default() {
            return None;
        }
        let (mut before, mut announced) = (resumed(&start), None);
        let (mut earlier, mut has_drawn) = (Vec::new(), matches!(action, Action::Draw(_)));
        for (color, action) in actions.into_iter().filter(|(_, action)| *action != Action::Resume) {
            earlier.extend(match &action {
                Action::Draw(card) => Some(Decision::Draw { card: Some(card.to_string()) }),
                other => Decision::leading_to(other),
            });
            has_drawn |= matches!(action, Action::Draw(_));
            if before.apply(color, action).ok()?.action == Action::Free {
                announced = Some(before.clone());
            }
        }
        let expected = parent.position().ok()?.turn;
        Some(Self { start, expected, announced, before, color, action, earlier, has_drawn })
    }

    /// Some servers write the handicap stones as moves.
    fn places_handicap(&self) -> bool {
        let (board, handicap) = (self.before.board(), self.before.settings().handicap);
        self.color == Color::Black
            && handicap > 1
            && board.stones(Color::White).is_empty()
            && board.stones(Color::Black).len() < handicap as usize
    }

    /// Finds the best move, and searches it as the move that was played has been searched. The
    /// search that chose it would overrate it, having picked it for its high figures.
    fn compare(
        &self,
        reviewer: &Reviewer,
        action: &Decision,
        played: Outcome<'_>,
        look: Look,
    ) -> Option<Comparison> {
        let choices = Outlook::search(reviewer, &self.before, self.color, look);
        let mut best = choices.candidates.into_iter().next()?.advice;
        if best.is(action) {
            return Some(Comparison { look, best, cost: 0.0, reasons: Vec::new() });
        }
        let mut game = self.before.clone();
        game.apply(self.color, best.action.action(&self.before)?).ok()?;
        if reviewer.evaluator(&game) != reviewer.evaluator(played.game) {
            return None;
        }
        let outlook = Outlook::search(reviewer, &game, game.turn(), look);
        if let (&[first, ..], [reply, ..]) = (&best.line[..], &outlook.candidates[..])
            && reply.advice.line.len() >= best.line.len()
        {
            best.line = [&[first], &reply.advice.line[..]].concat();
        }
        let cost = rounded(self.color.sign() * (outlook.lead - played.outlook.lead));
        let alternatives = Alternatives {
            before: &self.before,
            color: self.color,
            played_action: action,
            played,
            best_action: &best.action,
            best: Outcome { game: &game, outlook: &outlook },
            cost,
        };
        let reasons = match (look, reviewer.evaluator(&self.before)) {
            (Look::First, _) => Vec::new(),
            (_, Evaluator::Cards) => alternatives.reasons_with_cards(),
            _ => alternatives.reasons(),
        };
        Some(Comparison { look, best, cost, reasons })
    }
}
