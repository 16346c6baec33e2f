//! Which handicap gives two levels even chances?
//!
//! The model is that Black's log-odds are the worth of the steps, less the distance between the
//! two levels, of which the part that comes from searching fades with the steps. One fit over all pairs gives every level's place, and so the whole table.

use dango_bot::Level;
use dango_club::{Kind, Ladder};
use dango_rules::{Color, Game, Verb};

use super::Samples;
use crate::estimate::Estimate;
use crate::lab::journal::Sample;
use crate::lab::trial::score;
use crate::lab::{Finding, Plan, Trial, Unit};
use crate::logistic::Logistic;

/// A trial plays each pair this often. After each game the handicap moves towards the loser, so that
/// it finds the even one for an unusual deck too.
const GAMES: usize = 3;
/// It moves a step for so many points of margin: a third of what would have evened that game.
const POINTS_TO_MOVE: f64 = 9.0;
/// Trials start up to this many steps on either side of the advice.
const SPREAD: u32 = 2;
/// Cards differ, so a step's worth may change at each of these handicaps.
const BENDS: [u32; 4] = [9, 18, 27, 36];
/// A small feature needs a large weight, which the fit resists. So few games leave the worth straight.
const BEND_SCALE: f64 = 5e-4;
/// A figure that may be off by more Elo than this is one that these pairs can't tell.
const LARGEST_DOUBT: f64 = 1000.0;
const ELO_FOR_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;

pub(super) fn sample(trial: &Trial) -> Option<Sample> {
    let (study, mut sample) = (trial.study, Sample::new());
    let most = study.settings.cards.as_ref()?.deck.most_handicap_steps();
    let ladder = Ladder::new(Kind::Dango, study.settings.size().lines());
    for (place, &pair) in (0..).zip(&study.pairs) {
        let levels = weaker_first(pair);
        let [black, white] = levels.map(|level| Kind::Dango.level(level.get()));
        let start = ladder.even_steps(black, white) + trial.number % (2 * SPREAD + 1);
        let mut steps = start.saturating_sub(SPREAD).min(most);
        for game in 0..GAMES {
            let settings = study.design.apply(&study.settings, steps)?;
            let outcome = trial.play_as_black(levels, &settings, place * GAMES + game)?;
            let values = [steps.into(), outcome.margin, placing_share(&outcome.game)];
            sample.extend(names(pair.map(Level::get), game).into_iter().zip(values));
            let next = f64::from(steps) - outcome.margin / POINTS_TO_MOVE;
            steps = (next.round() as u32).min(most);
        }
    }
    Some(sample)
}

/// The share of White's moves that put white stones on empty points.
fn placing_share(game: &Game) -> f64 {
    let whites = game.steps().iter().filter(|step| step.color == Color::White);
    let moves = Vec::from_iter(whites.filter_map(|step| step.completed.as_ref()));
    let changes = moves.iter().filter_map(|made| made.change());
    let placing = changes.filter(|it| it.verb == Verb::Place && it.color == Color::White);
    placing.count() as f64 / moves.len().max(1) as f64
}

pub(super) fn findings(plan: &Plan, samples: &Samples) -> Vec<Option<Finding>> {
    let mut levels = plan.pairs.concat();
    levels.sort_unstable();
    levels.dedup();
    // Black's disadvantage, the steps, the fading, the bends, and each level but the lowest.
    let features = |steps: f64, [black, white]: [u8; 2]| {
        let side = |&level| f64::from(level == black) - f64::from(level == white);
        let searching = |level| (f64::from(level) - Kind::FIRST_TO_SEARCH).max(0.0);
        let fading = BEND_SCALE * steps * (searching(white) - searching(black));
        let bends = BENDS.map(|bend| BEND_SCALE * (steps - f64::from(bend)).max(0.0));
        Vec::from_iter(
            [1.0, steps, fading].into_iter().chain(bends).chain(levels.iter().skip(1).map(side)),
        )
    };

    let (mut games, mut observed) = (Vec::new(), Vec::new());
    for &pair in &plan.pairs {
        let column = |index: usize| {
            Vec::from_iter((0..GAMES).flat_map(|game| samples.column(&names(pair, game)[index])))
        };
        let (steps, scores) = (column(0), Vec::from_iter(column(1).into_iter().map(score)));
        let (pair, subject) = (weaker_first(pair), subject(weaker_first(pair)));
        games.extend(steps.iter().zip(&scores).map(|(&it, &score)| (features(it, pair), score)));
        let topics = [
            (("The steps that were played", Unit::Number), Estimate::mean(&steps)),
            (("Games that the weaker level won", Unit::Share), Estimate::share(&scores)),
            (("Turns in which White placed stones", Unit::Share), Estimate::mean(&column(2))),
        ];
        observed.extend(topics.map(|(topic, found)| Finding::new(topic, &subject, "", found)));
    }

    let Some(fit) = Logistic::fit(&games) else { return observed };
    let (most, lowest) = (plan.deck.most_handicap_steps(), levels[0]);
    let mut findings = Vec::new();
    for (index, &black) in levels.iter().enumerate() {
        for &white in &levels[index + 1..] {
            let even = fit.to_even(most, |steps| features(steps, [black, white]));
            let topic = ("The even handicap, in steps", Unit::Number);
            findings.push(Finding::new(topic, &subject([black, white]), "", even));
        }
    }
    let elo = |features: Vec<f64>| {
        let elo = fit.odds(&Vec::from_iter(features.iter().map(|it| it * ELO_FOR_LOG_ODDS)));
        Some(elo).filter(|elo| elo.interval[1] - elo.value < LARGEST_DOUBT)
    };
    for &level in &levels[1..] {
        // Without the first feature, which is Black's disadvantage.
        let place = [&[0.0], &features(0.0, [level, lowest])[1..]].concat();
        let topic = ("Places above the lowest level, in Elo", Unit::Number);
        findings.push(Finding::new(topic, &format!("level {level}"), "", elo(place)));
    }
    for steps in [0].into_iter().chain(BENDS).chain([most]).filter(|&steps| steps <= most) {
        let topic = ("Black's advantage between equal levels, in Elo", Unit::Number);
        let worth = elo(features(steps.into(), [lowest; 2]));
        findings.push(Finding::new(topic, &format!("{steps} steps"), "", worth));
    }
    if levels.iter().any(|&level| f64::from(level) > Kind::FIRST_TO_SEARCH) {
        let mut fading = vec![0.0; features(0.0, [lowest; 2]).len()];
        fading[2] = BEND_SCALE;
        let topic = ("What a step takes from each level above 5, in Elo", Unit::Number);
        findings.push(Finding::new(topic, "fading", "", elo(fading)));
    }
    findings.into_iter().chain(observed).collect()
}

fn weaker_first<T: Ord>(mut pair: [T; 2]) -> [T; 2] {
    pair.sort();
    pair
}

fn subject([black, white]: [u8; 2]) -> String {
    format!("level {black} against level {white}")
}

fn names([first, second]: [u8; 2], game: usize) -> [String; 3] {
    ["steps", "margin", "placing"].map(|what| format!("{first}:{second} {game} {what}"))
}

#[cfg(test)]
mod tests {
    use dango_rules::{Settings, Size};
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::lab::{Question, Study};

    #[test]
    fn the_table_has_the_true_handicap_also_of_levels_that_did_not_meet() {
        let study = Study::new(Question::Handicap, Settings::dango(Size::new(13).unwrap()));
        let (plan, mut chance) = (Plan::of(&study).unwrap(), ChaCha8Rng::seed_from_u64(1));
        // Each level is five steps above the one before.
        let trial = |_| {
            let mut sample = Sample::new();
            for (&pair, game) in plan.pairs.iter().flat_map(|it| (0..GAMES).map(move |n| (it, n))) {
                let off: f64 = chance.random_range(-5.0..5.0);
                let margin = 3.0 * off + chance.random_range(-40.0..40.0);
                let steps = 5.0 * f64::from(pair[0] - pair[1]) + off;
                sample.extend(names(pair, game).into_iter().zip([steps, margin, 0.7]));
            }
            sample
        };
        let samples = Vec::from_iter((0..60).map(trial));
        let found = Vec::from_iter(
            findings(&plan, &Samples(samples.iter().collect())).into_iter().flatten(),
        );
        let table = Vec::from_iter(found.iter().filter(|it| it.topic.contains("even handicap")));
        assert_eq!(table.len(), 28);
        let unmet = table.iter().find(|it| it.subject == subject([2, 6])).unwrap();
        assert!((unmet.estimate - 20.0).abs() < 2.0, "{unmet:?}");
    }
}
