//! Clubs: who belongs to one, and in what role.

mod games;
mod homework;
mod names;
mod recovery;
mod results;
mod showing;

use axum::http::StatusCode;
use dango_app::table::Entrant;
use dango_club::{Kind, Rating};
pub(crate) use games::{ClubEnding, ClubGame, ClubSide, OpenGame};
pub(crate) use homework::{Homework, HomeworkTask, Progress, Title};
pub(crate) use names::{ListedName, NameList};
pub use recovery::{ListedClub, Recovered, RecoveryError, list_clubs, recover_club};
pub(crate) use results::{ResultsLanguage, results_csv};
use serde::{Deserialize, Serialize};
pub(crate) use showing::{Exhibit, Showing};
use utoipa::ToSchema;

use crate::error::Problem;
use crate::players::{NewPlayer, OwnRatings, WeakTheme};
use crate::random;

pub(crate) const MAX_MEMBERS: usize = 500;
pub(crate) const MAX_CLUBS_OF_A_PLAYER: usize = 20;
/// A page visits every few seconds, but a phone's stops while its screen is off.
pub(crate) const HERE_FOR_MS: i64 = 90_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Teacher,
    Pupil,
    /// Has left, and is only named in results.
    Former,
}

pub(crate) struct Club {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) has_chat: bool,
    pub(crate) has_invitation: bool,
    /// Grows when members change or are paired. A write that names it fails once it has grown.
    pub(crate) revision: i64,
    pub(crate) showing: Option<Showing>,
}

/// A player's place in a club.
pub(crate) struct Membership {
    /// The member's id.
    pub(crate) id: String,
    pub(crate) role: Role,
    pub(crate) club: Club,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Member {
    pub(crate) id: String,
    /// Empty once the player is erased.
    pub(crate) name: String,
    pub(crate) role: Role,
    /// Whether they have had a page open in the last 90 seconds.
    pub(crate) here: bool,
    pub(crate) ratings: ClubRatings,
    /// Their finished games in the club.
    pub(crate) games: i64,
    pub(crate) wins: i64,
    /// Only for teachers, and for the member.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) notes: Option<MemberNotes>,
    #[serde(skip)]
    pub(crate) player: Option<String>,
    /// The game that was last on their screen.
    #[serde(skip)]
    pub(crate) playing: Option<String>,
}

/// They follow the club's games. Until the first, they are the player's own, or a newcomer's.
#[derive(Clone, Copy, Serialize, ToSchema)]
pub(crate) struct ClubRatings {
    pub(crate) dango: Rating,
    pub(crate) go: Rating,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct MemberNotes {
    /// Milliseconds since 1970; null if their card has never been used.
    pub(crate) seen: Option<i64>,
    pub(crate) own_ratings: OwnRatings,
    /// Up to three, the weakest first.
    pub(crate) weak_themes: Vec<WeakTheme>,
}

/// A member who is not stored yet, with a player of the club's making.
pub(crate) struct NewMember {
    pub(crate) id: String,
    pub(crate) player: NewPlayer,
    pub(crate) role: Role,
    pub(crate) ratings: Option<ClubRatings>,
}

impl Membership {
    pub(crate) fn teaches(&self) -> bool {
        self.role == Role::Teacher
    }
}

impl Member {
    pub(crate) fn entrant(&self) -> Entrant<'_> {
        Entrant { member: &self.id, name: &self.name }
    }
}

impl ClubRatings {
    /// From one of the catalog's `strengths`.
    pub(crate) fn guessed(strength: &str) -> Result<Self, Problem> {
        let [dango, go] = dango_app::first_guess(strength)?;
        Ok(Self { dango, go })
    }

    pub(crate) fn of(self, kind: Kind) -> Rating {
        if kind == Kind::Dango { self.dango } else { self.go }
    }
}

impl NewMember {
    pub(crate) fn new(name: &str, role: Role, strength: Option<&str>) -> Result<Self, Problem> {
        let ratings = strength.map(ClubRatings::guessed).transpose()?;
        Ok(Self { id: random::id()?, player: NewPlayer::named(name)?, role, ratings })
    }
}

/// An outsider is not told that the club exists.
pub(crate) fn no_such_club() -> Problem {
    Problem::new(StatusCode::NOT_FOUND, "no-such-club", "you are in no club with this id")
}

pub(crate) fn not_in_club() -> Problem {
    let cause = "the club has no member, game, homework or tournament with this id";
    Problem::new(StatusCode::NOT_FOUND, "not-in-club", cause)
}

pub(crate) fn teachers_only() -> Problem {
    Problem::new(StatusCode::FORBIDDEN, "teachers-only", "only the club's teachers may do this")
}

pub(crate) fn club_changed() -> Problem {
    let cause = "somebody else has just changed the club: try again";
    Problem::new(StatusCode::CONFLICT, "club-changed", cause)
}

pub(crate) fn club_full() -> Problem {
    Problem::illegal("club-full", format_args!("a club has at most {MAX_MEMBERS} members"))
}
