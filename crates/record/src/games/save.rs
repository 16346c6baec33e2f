//! Writing a game's actions as nodes that any Go program can show.

use dango_rules::{Action, Board, Color, Game, Step};

use super::caption::{INTRODUCTION, describe_step};
use super::replaying::refused;
use crate::header::Header;
use crate::private;
use crate::problem::Warnings;
use crate::tree::Tree;
use crate::{Error, Record, rule_names, value};

pub(crate) fn record_of(game: &Game) -> Record {
    let settings = game.settings();
    let size = settings.size();
    let mut tree = Tree::new(1);
    tree.add(0, "RU", rule_names::standard_name(settings.rules));
    private::write_rules(&mut tree, Some(settings.rules));
    tree.add(0, "KM", &settings.komi.to_string());
    if settings.handicap > 0 {
        tree.add(0, "HA", &settings.handicap.to_string());
    }
    add_setup(&mut tree, 0, &Board::new(size), &settings.start);
    let first_mover = game.steps().first().map_or(Color::Black, |step| step.color);
    if settings.first == Color::White || first_mover == Color::White || settings.handicap > 0 {
        tree.add(0, "PL", value::letter(settings.first));
    }
    private::write_settings(&mut tree, settings);
    if settings.cards.is_some() {
        tree.add(0, "C", INTRODUCTION);
    }
    let mut replay = game.rewound_to(0);
    let mut node = 0;
    for steps in game.steps().split_inclusive(ends_node) {
        let before = *replay.board();
        for step in steps {
            replay.apply(step.color, step.action.clone()).expect("replay is exact");
        }
        node = tree.add_child(node, 1);
        fill_node(&mut tree, node, steps, &before, &replay);
    }
    let header = Header {
        size,
        rules: settings.rules,
        komi: settings.komi,
        handicap: settings.handicap,
        first: settings.first,
        keeps_turns: !settings.free_order,
    };
    Record { tree, header, cards: settings.cards.clone(), warnings: Warnings::default() }
}

pub(crate) fn add_move(
    record: &mut Record,
    after: usize,
    color: Color,
    actions: &[Action],
) -> Result<usize, Error> {
    let parent = record.existing(after)?;
    let mut game = parent.game()?;
    let (number, line) = (parent.position()?.moves + 1, parent.line());
    let mut moves = Vec::new();
    let (mut before, mut taken) = (*game.board(), game.steps().len());
    for (index, action) in actions.iter().enumerate() {
        let step =
            game.apply(color, action.clone()).map_err(|refusal| refused(number, &refusal, line))?;
        if ends_node(step) || index + 1 == actions.len() {
            moves.push((taken, before, game.clone()));
            (before, taken) = (*game.board(), game.steps().len());
        }
    }
    let mut node = after;
    for (taken, before, game) in moves {
        let steps = &game.steps()[taken..];
        node = match child_with(record, node, steps) {
            Some(known) => known,
            None => {
                let child = record.tree.try_add_child(node, line)?;
                fill_node(&mut record.tree, child, steps, &before, &game);
                child
            }
        };
    }
    Ok(node)
}

fn child_with(record: &Record, parent: usize, steps: &[Step]) -> Option<usize> {
    let in_order = |(color, mut action): (Color, Action)| {
        if let Action::Play(points) = &mut action {
            points.sort();
        }
        (color, action)
    };
    let wanted = || steps.iter().map(|step| (step.color, step.action.clone())).map(in_order);
    let mut children = record.node(parent)?.children();
    let child = children.find(|child| {
        child.actions().is_ok_and(|actions| actions.into_iter().map(in_order).eq(wanted()))
    })?;
    Some(child.index())
}

/// Whether a step ends a node. A node holds a whole move, a resumption, or the unfinished last
/// move.
fn ends_node(step: &Step) -> bool {
    step.completed.is_some() || step.action == Action::Resume
}

fn fill_node(tree: &mut Tree, node: usize, steps: &[Step], before: &Board, after: &Game) {
    let ordinary = steps.last().and_then(|step| match (&step.action, &step.completed) {
        (Action::Play(points), Some(made)) if made.card.is_none() => {
            Some((step.color, points.first()))
        }
        _ => None,
    });
    if let Some((color, point)) = ordinary {
        let place = point.map(|&point| value::spell_point(point, before.size()));
        tree.add(node, value::letter(color), &place.unwrap_or_default());
        if steps.len() == 1 {
            return;
        }
    } else if after.settings().cards.is_some() {
        add_setup(tree, node, before, after.board());
        tree.add(node, "PL", value::letter(after.turn()));
    }
    for step in steps {
        private::write_action(tree, node, step.color, &step.action);
    }
    let sentences: Vec<String> = steps.iter().flat_map(describe_step).collect();
    if !sentences.is_empty() {
        tree.add(node, "C", &value::escape(&sentences.join(" ")));
    }
}

pub(crate) fn add_setup(tree: &mut Tree, node: usize, before: &Board, after: &Board) {
    let changed = before.differences(after);
    let lists = [
        ("AB", after.stones(Color::Black)),
        ("AW", after.stones(Color::White)),
        ("AE", after.empty_points()),
    ];
    for (name, points) in lists {
        for point in (points & changed).iter() {
            tree.add(node, name, &value::spell_point(point, after.size()));
        }
    }
}
