//! The komi and the handicap that a controller implies without naming them.

use dango_rules::{Action, Board, Color, Game, Step};

use super::failure::{Failure, Reply};
use super::state::KomiSetting;
use super::{Engine, args, games};

impl Engine {
    pub(super) fn komi(&mut self, args: &[&str]) -> Reply {
        self.komi = KomiSetting::Named(args::single(args)?);
        Ok(String::new())
    }

    /// Brings the game's handicap and komi up to date, after any command.
    pub(super) fn update_terms(&mut self) -> Result<(), Failure> {
        if let Some(stones) = handicap_sent_as_moves(&self.game)
            && stones != self.game.settings().handicap
        {
            let mut settings = self.game.settings().clone();
            settings.handicap = stones;
            self.game = games::replayed_with(&self.game, settings)?;
        }
        let settings = self.game.settings();
        self.game.set_komi(match self.komi {
            KomiSetting::Default(_) if settings.handicap > 0 => settings.default_komi(),
            KomiSetting::Default(komi) | KomiSetting::Named(komi) => komi,
        });
        Ok(())
    }
}

/// Some controllers send a handicap as Black's moves. So in plain Go from an empty board, two or
/// more black stones before White's first move count as a handicap. Returns `None` in any other
/// game, and once White has moved.
fn handicap_sent_as_moves(game: &Game) -> Option<u32> {
    let (settings, steps) = (game.settings(), game.steps());
    let is_open = settings.cards.is_none()
        && settings.start == Board::new(settings.size())
        && steps.iter().all(|step| step.color == Color::Black);
    let is_stone = |step: &&Step| step.action != Action::pass();
    let stones = is_open.then(|| steps.iter().filter(is_stone).count() as u32)?;
    Some(if stones < 2 { 0 } else { stones })
}
