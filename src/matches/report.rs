//! A match's progress on standard error, and its results on standard output.

use std::io::{self, Write};
use std::time::Duration;

use dango_arena::{Ending, Match, MatchScore, Played, Seat};
use dango_rules::Color;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::progress;

pub(super) struct Report<'a> {
    contest: &'a Match,
    json: bool,
    bar: ProgressBar,
    score: MatchScore,
    games: u32,
    /// The thinking times of the first player and the second.
    thinking: [Duration; 2],
}

impl<'a> Report<'a> {
    pub(super) fn new(contest: &'a Match, json: bool) -> Self {
        let bar = progress::bar(0, contest.games, "");
        Self {
            contest,
            json,
            bar,
            score: MatchScore::default(),
            games: 0,
            thinking: Default::default(),
        }
    }

    pub(super) fn game(&mut self, played: &Played) -> io::Result<()> {
        self.games += 1;
        self.score.add(played);
        for (total, seat) in self.thinking.iter_mut().zip([Seat::First, Seat::Second]) {
            *total += played.thinking[played.color_of(seat)];
        }
        self.bar.set_message(win_rate(&self.score));
        self.bar.inc(1);
        // The bar is locked while it is suspended.
        let has_bar = !self.bar.is_hidden();
        self.bar.suspend(|| {
            // A closed standard error is no reason to stop the match.
            let _ = self.show_progress(played, has_bar);
            if self.json { writeln!(io::stdout(), "{}", game_json(played)) } else { Ok(()) }
        })
    }

    /// Prints any engine fault, and a line of progress if there is no terminal for the bar.
    fn show_progress(&self, played: &Played, has_bar: bool) -> io::Result<()> {
        let (number, mut errors) = (played.index + 1, io::stderr());
        match &played.ending {
            Ending::Forfeited { by, cause } => {
                let player = self.contest.entrant(played.seat_of(*by));
                writeln!(errors, "warning: game {number} is forfeited by {player}: {cause}")?;
            }
            Ending::Unjudged { cause } => {
                writeln!(errors, "warning: the referee did not count game {number}: {cause}")?;
            }
            _ => {}
        }
        if !has_bar {
            writeln!(errors, "{}/{}  {}", self.games, self.contest.games, win_rate(&self.score))?;
        }
        Ok(())
    }

    pub(super) fn finish(self) -> io::Result<()> {
        self.bar.finish_and_clear();
        let summary = if self.json { self.summary_json().to_string() } else { self.summary() };
        writeln!(io::stdout(), "{summary}")
    }

    fn summary(&self) -> String {
        let (Match { first, second, settings, seed, .. }, score) = (self.contest, &self.score);
        let game = if settings.cards.is_some() { "Dango" } else { "Go" };
        let (size, komi, rules) = (settings.size(), settings.komi, settings.rules);
        let [first_time, second_time] = self.seconds_a_game();
        let mut lines = vec![
            format!("{first} against {second}"),
            format!("{game} on {size}×{size}, {rules} rules, komi {komi}, seed {seed}"),
        ];
        if let Some(black) = self.contest.black {
            let handicap = match &settings.cards {
                Some(cards) => format!("steps: {}", cards.handicap_steps),
                None => format!("stones: {}", settings.handicap),
            };
            let black = self.contest.entrant(black);
            lines.push(format!("{black} is always Black; handicap {handicap}"));
        }
        lines.push(format!("Won {}, lost {}, tied {}", score.wins, score.losses, score.ties));
        lines.push(format!("Win rate: {}", win_rate(score)));
        lines.extend(score.mean_margin().map(|margin| format!("Mean margin: {margin:+.1}")));
        lines.push(format!("Thinking a game: {first_time:.2} s against {second_time:.2} s"));
        let counts = [
            ("Resigned, and not in the margin", score.resigned),
            ("Counted at the move cap", score.capped),
            ("Forfeited by the first player, and not in the rate", score.first_forfeits),
            ("Forfeited by the second player, and not in the rate", score.second_forfeits),
            ("Not counted by the referee, and not in the rate", score.unjudged),
        ];
        let counts = counts.into_iter().filter(|&(_, count)| count > 0);
        lines.extend(counts.map(|(label, count)| format!("{label}: {count}")));
        lines.join("\n")
    }

    fn summary_json(&self) -> Value {
        let (contest, score) = (self.contest, &self.score);
        let [first_time, second_time] = self.seconds_a_game();
        json!({
            "first": contest.first.to_string(),
            "second": contest.second.to_string(),
            "seed": contest.seed,
            "black": contest.black.map(seat_name),
            "steps": contest.settings.cards.as_ref().map(|cards| cards.handicap_steps),
            "handicap": contest.settings.handicap,
            "komi": contest.settings.komi.points(),
            "games": self.games,
            "wins": score.wins,
            "losses": score.losses,
            "ties": score.ties,
            "win_rate": score.win_rate(),
            "interval": score.interval(),
            "mean_margin": score.mean_margin(),
            "resigned": score.resigned,
            "capped": score.capped,
            "forfeits": { "first": score.first_forfeits, "second": score.second_forfeits },
            "unjudged": score.unjudged,
            "seconds_a_game": { "first": first_time, "second": second_time },
        })
    }

    fn seconds_a_game(&self) -> [f64; 2] {
        self.thinking.map(|total| (total / self.games.max(1)).as_millis() as f64 / 1000.0)
    }
}

/// The result as a game record spells it.
pub(super) fn result(ending: &Ending) -> String {
    let against = |loser: Color, how| format!("{:.1}+{how}", loser.opponent().name());
    match ending {
        Ending::Counted { margin, .. } => margin.to_string(),
        Ending::Resigned(color) => against(*color, 'R'),
        Ending::Forfeited { by, .. } => against(*by, 'F'),
        _ => "?".into(),
    }
}

fn seat_name(seat: Seat) -> &'static str {
    if seat == Seat::First { "first" } else { "second" }
}

fn game_json(played: &Played) -> Value {
    let fault = match &played.ending {
        Ending::Forfeited { cause, .. } | Ending::Unjudged { cause } => Some(cause),
        _ => None,
    };
    json!({
        "game": played.index + 1,
        "black": seat_name(played.seat_of(Color::Black)),
        "result": result(&played.ending),
        "winner": played.winner().map(seat_name),
        "moves": played.moves(),
        "capped": matches!(played.ending, Ending::Counted { capped: true, .. }),
        "fault": fault,
    })
}

fn win_rate(score: &MatchScore) -> String {
    let Some((rate, [low, high])) = score.win_rate().zip(score.interval()) else {
        return "no result".into();
    };
    format!("{:.1}% (95% interval {:.1}% to {:.1}%)", 100.0 * rate, 100.0 * low, 100.0 * high)
}
