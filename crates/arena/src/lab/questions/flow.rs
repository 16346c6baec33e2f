//! Measures the flow of a game: the board when the cards run out, cards that do nothing or do harm,
//! and changes of the lead.

use dango_rules::{Action, Color, Effect, Game, Idle, Move, Step};

use super::Samples;
use crate::estimate::Estimate;
use crate::lab::draws::replay;
use crate::lab::journal::Sample;
use crate::lab::trial::for_color;
use crate::lab::{Finding, Trial, Unit};

/// A side leads once it is this many points ahead, so that the bot's noise changes no lead.
const CLEAR_LEAD: f64 = 5.0;
/// A move harms its player if it is this many points worse than doing nothing.
const HARM: f64 = 2.0;

const BOARD: (&str, Unit) = ("The board when the cards run out", Unit::Share);
const LENGTH: (&str, Unit) = ("Stones and moves in a game", Unit::Number);
const CARDS: (&str, Unit) = ("Cards in a game, of both players, that", Unit::Number);
const LEAD: (&str, Unit) = ("The lead", Unit::Number);
const MARGIN: (&str, Unit) = ("The final margin, in points", Unit::Points);
const COMEBACK: (&str, Unit) = ("Games lost by the side that leads", Unit::Share);

/// Each measurement's name in a sample, with its topic and subject in the report.
const MEASURES: [(&str, (&str, Unit), &str); 11] = [
    ("fullness", BOARD, "points with a stone"),
    ("stones", LENGTH, "stones when the cards run out"),
    ("go moves", LENGTH, "ordinary moves after that"),
    ("prisoners", LENGTH, "prisoners of both sides"),
    ("impossible", CARDS, "can't be played"),
    ("declined", CARDS, "are declined"),
    ("harmful", CARDS, "harm their owner"),
    ("lead changes", LEAD, "changes in a game"),
    ("margin", MARGIN, "mean size"),
    ("upset half-way", COMEBACK, "half-way through the cards"),
    ("upset late", COMEBACK, "when the cards run out"),
];

pub(super) fn sample(trial: &Trial) -> Option<Sample> {
    let outcome = trial.self_play(None)?;
    let (game, margin) = (&outcome.game, outcome.margin);
    let cards_end = end_of_cards(game);
    let at_end = game.rewound_to(cards_end);
    let points = game.board().size().points().len();
    let stones = points - at_end.board().empty_points().len();
    let is_stone = |step: &&Step| matches!(&step.action, Action::Play(at) if !at.is_empty());
    let idle = |cause| moves(game).filter(|made| made.effect == Effect::Idle(cause)).count();
    let (mut leads, harmful) = leads_and_harm(&at_end);
    let is_upset = |lead: Option<&f64>| f64::from(lead.is_some_and(|lead| lead * margin < 0.0));
    let upsets = [is_upset(leads.get(leads.len() / 2)), is_upset(leads.last())];
    leads.push(margin.signum() * CLEAR_LEAD);
    let values = [
        stones as f64 / points as f64,
        stones as f64,
        game.steps()[cards_end..].iter().filter(is_stone).count() as f64,
        f64::from(game.prisoners().black + game.prisoners().white),
        idle(Idle::Impossible) as f64,
        idle(Idle::Declined) as f64,
        harmful as f64,
        changes(&leads) as f64,
        margin.abs(),
        upsets[0],
        upsets[1],
    ];
    Some(MEASURES.into_iter().map(|(name, ..)| name.into()).zip(values).collect())
}

pub(super) fn findings(samples: &Samples) -> Vec<Option<Finding>> {
    let finding = |(name, topic, subject)| {
        let estimate = if topic == COMEBACK { Estimate::share } else { Estimate::mean };
        Finding::new(topic, subject, "", estimate(&samples.column(name)))
    };
    MEASURES.map(finding).into()
}

fn moves(game: &Game) -> impl Iterator<Item = &Move> {
    game.steps().iter().filter_map(|step| step.completed.as_ref())
}

/// How many steps it took until the game's last card was carried out.
fn end_of_cards(game: &Game) -> usize {
    let steps = game.steps();
    let last_draw = steps.iter().rposition(|step| matches!(step.action, Action::Draw(_)));
    let end =
        |draw: usize| draw + steps[draw..].iter().take_while(|s| s.completed.is_none()).count() + 1;
    last_draw.map_or(0, end).min(steps.len())
}

/// Black's expected lead after each move, and how many cards harmed the player who drew them.
fn leads_and_harm(game: &Game) -> (Vec<f64>, usize) {
    let (mut leads, mut harmful, mut if_wasted) = (Vec::new(), 0, None);
    replay(game, |before, step| {
        if let Action::Draw(card) = &step.action {
            let drawn = dango_bot::prospects(before).into_iter().find(|p| p.card == *card);
            if_wasted = drawn.map(|prospect| f64::from(prospect.wasted));
        }
        let mut after = before.clone();
        if let Some(made) = &step.completed
            && after.apply(step.color, step.action.clone()).is_ok()
        {
            let lead = f64::from(dango_bot::expected_lead(&after));
            let is_harm = |wasted: f64| for_color(step.color, wasted - lead) >= HARM;
            harmful +=
                usize::from(if_wasted.take().is_some_and(is_harm) && made.change().is_some());
            leads.push(lead);
        }
    });
    (leads, harmful)
}

fn changes(leads: &[f64]) -> usize {
    let leader =
        |lead: &f64| (lead.abs() >= CLEAR_LEAD).then(|| Color::BOTH[usize::from(*lead < 0.0)]);
    let leaders: Vec<_> = leads.iter().filter_map(leader).collect();
    leaders.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

#[cfg(test)]
mod tests {
    use super::changes;

    #[test]
    fn only_a_clear_lead_changes_hands() {
        assert_eq!(changes(&[1.0, -2.0, 3.0, 8.0, -4.0, 9.0]), 0);
        assert_eq!(changes(&[6.0, 0.0, -6.0, -20.0, 4.0, 5.0]), 2);
    }
}
