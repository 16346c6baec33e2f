//! What a teacher decides about a tournament, and what that comes to in each game.

use dango_app::table::{NewGame, Odds};
use dango_club::Kind;
use dango_club::tournament::{Handicaps, Rank, Refusal, Rules, System, Tournament};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::{ClubTournament, Content};
use crate::error::Problem;
use crate::players::checked_name;
use crate::random;
use crate::uptime::wall_ms;

const MOST_STONES: u8 = 9;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TournamentSettings {
    name: String,
    /// It can't be changed once a round is paired, and neither can the game or the board.
    system: System,
    /// How many rounds are planned, up to 63. If left out, it goes on while a round is legal.
    rounds: Option<usize>,
    /// McMahon's bar, such as `2d`. If left out, it is chosen from the field.
    #[schema(value_type = Option<String>)]
    bar: Option<Rank>,
    /// Gives handicaps, for the difference in rank less this. If left out, games are even.
    #[schema(maximum = 255)]
    handicap: Option<u8>,
    /// The game, the board, the cards and the clock. The pairing sets the colours and the handicap.
    #[schema(value_type = NewGame)]
    game: Map<String, Value>,
}

impl TournamentSettings {
    fn rules(&self) -> Rules {
        Rules { system: self.system, rounds: self.rounds, bar: self.bar }
    }

    pub(crate) fn into_tournament(self, club: &str) -> Result<ClubTournament, Problem> {
        let content = Content {
            name: checked_name(&self.name)?,
            tournament: Tournament::new(self.rules())?,
            game: self.game,
            handicap: self.handicap,
            header: Default::default(),
        };
        content.game_with(0)?;
        let (id, club, online) = (random::id()?, club.to_owned(), Default::default());
        Ok(ClubTournament { id, club, created_ms: wall_ms(), revision: 0, content, online })
    }
}

impl Content {
    pub(super) fn settings(&self) -> TournamentSettings {
        let Rules { system, rounds, bar } = self.tournament.rules();
        let (name, game) = (self.name.clone(), self.game.clone());
        TournamentSettings { name, system, rounds, bar, handicap: self.handicap, game }
    }

    pub(super) fn change_settings(&mut self, settings: TournamentSettings) -> Result<(), Problem> {
        let board = self.board()?;
        self.tournament.set_rules(settings.rules())?;
        self.name = checked_name(&settings.name)?;
        (self.game, self.handicap) = (settings.game, settings.handicap);
        // The handicaps so far are steps of that game on that board.
        if self.board()? != board && !self.tournament.rounds().is_empty() {
            return Err(Refusal::HasStarted.into());
        }
        Ok(())
    }

    /// A game of this tournament, whose maker is Black and gets so many steps.
    pub(super) fn game_with(&self, steps: u8) -> Result<(NewGame, Odds), Problem> {
        let game: NewGame =
            dango_app::from_json(Value::from(self.game.clone()).to_string().as_bytes())?;
        Ok(game.handicapped(steps.into())?)
    }

    pub(super) fn board(&self) -> Result<(Kind, u8), Problem> {
        self.game_with(0).map(|(game, odds)| (game.rated_as(), odds.size))
    }

    /// The largest handicap that a game can have.
    pub(super) fn most_steps(&self) -> Result<u8, Problem> {
        Ok(match self.board()? {
            // Where a step is a stone, custom and the wall list stop at nine.
            (Kind::Go, 16..) => MOST_STONES,
            _ => self.game_with(u8::MAX)?.1.steps as u8,
        })
    }

    pub(super) fn handicaps(&self) -> Result<Option<Handicaps>, Problem> {
        let ((kind, size), most) = (self.board()?, self.most_steps()?);
        Ok(self.handicap.map(|reduction| Handicaps::new(kind, size, reduction, most)))
    }
}
