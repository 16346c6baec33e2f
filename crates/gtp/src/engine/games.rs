//! Building the games that the engine holds.

use dango_rules::{Game, RuleSet, Settings, Size};

use super::failure::Failure;

/// Go as GTP plays it: either colour at any time.
pub(super) fn plain_go(size: Size, rules: RuleSet) -> Settings {
    let mut settings = Settings::go(size);
    settings.rules = rules;
    settings.komi = settings.default_komi();
    settings.free_order = true;
    settings
}

/// The same moves as plain Go under a rule set.
pub(super) fn replayed(game: &Game, rules: RuleSet) -> Result<Game, Failure> {
    let mut settings = game.settings().clone();
    settings.rules = rules;
    settings.free_order = true;
    replayed_with(game, settings)
}

/// The same moves with other settings.
pub(super) fn replayed_with(game: &Game, settings: Settings) -> Result<Game, Failure> {
    let mut replay = Game::new(settings)?;
    for step in game.steps() {
        replay.apply(step.color, step.action.clone())?;
    }
    Ok(replay)
}
