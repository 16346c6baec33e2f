//! The opponent's replies in a fight: from a problem's file as far as it goes, and else from the solver.

use dango_rules::{Action, Game, PointSet};

use crate::moves::{Judge, eyes};
use crate::reading::Reading;
use crate::search::played_since;
use crate::{Attempt, Mistake, Verdict};

/// What problem sites put into comments for their own programs.
const KEYWORDS: [&str; 4] = ["RIGHT", "CHOICE", "FORCE", "NOTTHIS"];

impl Judge<'_> {
    /// Judges the learner's last move by the file's variations.
    pub(crate) fn follow_file(&mut self, mut game: Game) {
        let variations = &self.exercise.variations;
        let played = played_since(&game, &self.turn_start).first();
        let mut known = self.step.take().into_iter().flat_map(|step| variations.after(step));
        let Some(mut step) = known.find(|&step| variations.step(step).point == played) else {
            return self.leave_file(game, Mistake::NotInFile);
        };
        let (is_right, moves_before) = (variations.step(step).is_right, game.steps().len());
        let mut comment = variations.step(step).comment.clone();
        // A right line waits for the learner after one reply. A wrong one is shown to its end.
        while let Some(next) = variations.after(step).next()
            && !variations.ends_right_line(step)
            && !(is_right && game.turn() == self.exercise.learner)
        {
            let action = variations.step(next).point.map_or(Action::pass(), Action::stone);
            if game.apply(game.turn(), action).is_err() {
                break;
            }
            (step, comment) = (next, variations.step(next).comment.clone().or(comment));
        }
        if !is_right && game.steps().len() == moves_before {
            self.leave_file(game, Mistake::Refuted);
        } else {
            let goes_on = game.turn() == self.exercise.learner && !variations.ends_right_line(step);
            let verdict = match (is_right, goes_on) {
                (false, _) => Verdict::Wrong(Mistake::Refuted),
                (true, false) => Verdict::Right,
                (true, true) => Verdict::Open,
            };
            (self.attempt, self.step) = (Attempt::new(game, verdict), Some(step));
        }
        self.attempt.comment = comment.map(|text| {
            KEYWORDS.iter().fold(text, |text, word| text.replace(word, "")).trim().to_owned()
        });
        self.attempt.comment.take_if(|text| text.is_empty());
    }

    /// Asks the solver about a move to which the file has no reply. It may only overrule a file's silence.
    fn leave_file(&mut self, game: Game, by_file: Mistake) {
        let tries_before = self.tries.get();
        let is_read = self.prepare() && self.search.is_met(&self.turn_start);
        if is_read && (by_file == Mistake::NotInFile || !self.search.is_met(&game)) {
            self.follow_solver(game.clone());
            if !self.search.turns.ran_out() {
                return;
            }
        }
        self.tries.set(tries_before);
        self.attempt = Attempt::new(game, Verdict::Wrong(by_file));
    }

    /// Judges the learner's last move by the solver, and goes on while the opponent has a real try.
    pub(crate) fn follow_solver(&mut self, game: Game) {
        let (Some(reading), turns) = (&self.search.reading, &self.search.turns) else { return };
        if !reading.is_won(&game) {
            return self.fail(game);
        }
        match (self.turns_left > 0).then(|| reading.resistance(turns, &game)).flatten() {
            Some(next) => self.attempt.game = next,
            None if reading.is_capture_by(self.exercise.learner) => {
                self.attempt = Attempt::new(reading.play_out(turns, game), Verdict::Right);
            }
            None => self.succeed(game),
        }
    }

    /// The attempt with the opponent's refutation played, at the learner's own key point if that works.
    pub(crate) fn refuted_by(&self, reading: &Reading, game: Game) -> Attempt {
        let (mistake, turns) = (reading.mistake(&game), &self.search.turns);
        let key = if self.is_plain_go() {
            reading.winning_move(&self.turn_start, PointSet::new()).into_iter().collect()
        } else {
            self.key_points()
        };
        let is_plain = !eyes(&game, reading.fight().stones).is_empty();
        let reply = (!is_plain).then(|| reading.winning_move(&game, key)).flatten();
        let refuted = reply.and_then(|point| turns.stone(&game, point));
        let game = match refuted {
            // Further single stones of the learner's would be mistaken for cards that they have.
            Some(refuted) if self.is_plain_go() => reading.play_out(turns, refuted),
            refuted => refuted.unwrap_or(game),
        };
        let evidence = if mistake == Mistake::Lives {
            eyes(&game, reading.fight().stones)
        } else {
            PointSet::new()
        };
        Attempt { evidence, ..Attempt::new(game, Verdict::Wrong(mistake)) }
    }
}
