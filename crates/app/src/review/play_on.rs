//! Games that start from a place in a record.

use dango_rules::{Action, Color, Game, Komi, Settings};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Place, Records};
use crate::table::{MAX_ENTRIES, Opponent, Setup};
use crate::{Context, Error};

/// A longer history of Go is dropped, since it is replayed whenever the game is loaded.
const MAX_KEPT_STEPS: usize = 2_000;
/// Dango can't drop its history, which says what cards are left. The opening counts against the
/// game's limit of actions, and must leave half of them to play with.
const MAX_OPENING_STEPS: usize = MAX_ENTRIES as usize / 2;

/// A game to make from a place in a record, which gives the board, komi, rules and cards.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayOn {
    place: Place,
    opponent: Option<Opponent>,
    /// The person's colour against the computer. If left out, as in a new game.
    color: Option<Color>,
}

impl PlayOn {
    /// The settings of the game.
    pub fn into_setup(self, records: &Records, context: &mut Context) -> Result<Setup, Error> {
        let setup = Setup::continuing(&game_at(&self.place, records)?);
        let maker = setup.makers_color(self.color, context);
        setup.against(self.opponent.unwrap_or_default(), maker)
    }
}

/// The game at a place in a record, ready to be played on in turn.
fn game_at(place: &Place, records: &Records) -> Result<Game, Error> {
    let record = place.record(records)?;
    let node = place.node_in(&record)?;
    let (recorded, turn) = (node.game()?, node.position()?.turn);
    let mut settings = recorded.settings().clone();
    settings.free_order = false;

    let is_short = settings.cards.is_some() || recorded.steps().len() <= MAX_KEPT_STEPS;
    let with_history = is_short.then(|| replayed(settings.clone(), &recorded)).flatten();
    let game = with_history
        .filter(|game| game.turn() == turn)
        .map_or_else(|| from_board(settings, &recorded, turn), Ok)?;
    if game.steps().len() > MAX_OPENING_STEPS {
        let cause = format!("a game can be played on from at most {MAX_OPENING_STEPS} actions");
        return Err(Error::illegal("opening-too-long", cause));
    }
    Ok(game)
}

/// Keeps the prisoners, the ko and the log, if the record's players took turns.
fn replayed(settings: Settings, recorded: &Game) -> Option<Game> {
    let mut game = Game::new(settings).ok()?;
    for step in recorded.steps().iter().filter(|step| step.action != Action::Resume) {
        game.apply(step.color, step.action.clone()).ok()?;
        if game.is_over() {
            game.apply(game.turn(), Action::Resume).ok()?;
        }
    }
    Some(game)
}

/// Starts from the bare board. Where prisoners count, komi stands in for them.
fn from_board(mut settings: Settings, recorded: &Game, turn: Color) -> Result<Game, Error> {
    let unplayable = |cause: &dyn std::fmt::Display| Error::illegal("bad-settings", cause);
    (settings.start, settings.first) = (*recorded.board(), turn);
    if !settings.rules.counts_area() {
        let prisoners = recorded.prisoners();
        let komi = settings.komi.points() + f64::from(prisoners.white) - f64::from(prisoners.black);
        settings.komi = Komi::new(komi).map_err(|cause| unplayable(&cause))?;
    }
    Game::new(settings).map_err(|cause| unplayable(&cause))
}
