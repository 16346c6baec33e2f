//! A game that belongs to a club. Its seats are held by members, and only a server makes one.

use dango_club::Rating;
use dango_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use super::setup::conflict;
use super::{Change, Entry, Event, NewGame, SavedGame, Table, Timeouts};
use crate::{Context, Error, secret, text};

/// Whose game it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClubTie {
    /// The club's id.
    pub club: String,
    /// The member in each seat; none in the computer's.
    pub members: ByColor<Option<String>>,
    /// The homework that it is played for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homework: Option<String>,
}

/// A member who is to play.
#[derive(Clone, Copy, Debug)]
pub struct Entrant<'a> {
    /// The member's id.
    pub member: &'a str,
    /// It is shortened to a nickname.
    pub name: &'a str,
}

/// Who is to play a club's game.
#[derive(Clone, Copy, Debug)]
pub struct Lineup<'a> {
    /// The club's id.
    pub club: &'a str,
    /// Stands for the game's maker, and so has its `color`.
    pub first: Entrant<'a>,
    /// None for the computer.
    pub second: Option<Entrant<'a>>,
    /// The homework that it is played for.
    pub homework: Option<&'a str>,
}

/// How a game has ended.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// As SGF writes it, such as `B+3.5`, `0` or `Void`.
    pub text: String,
    /// None in a tie, and in a game that was annulled.
    pub winner: Option<Color>,
    /// How many moves were made.
    pub moves: u32,
    /// Whether the game was annulled.
    pub is_void: bool,
}

impl NewGame {
    /// The game, with each seat held by its member's [token](secret::member_token).
    pub fn into_club_table(
        self,
        Lineup { club, first, second, homework }: Lineup<'_>,
        timeouts: Timeouts,
        context: &mut Context,
    ) -> Result<Table, Error> {
        let (mut setup, maker) = self.into_setup_and_color(context)?;
        let fits = if second.is_some() { !setup.is_casual() } else { setup.computer.is_some() };
        if !fits || setup.needs_server() {
            return Err(conflict("a club's game takes no opponent, and is no invitation"));
        }
        let seats = ByColor::from_fn(|color| if color == maker { Some(first) } else { second });
        let each = |part: fn(Entrant<'_>) -> String| ByColor::from_fn(|side| seats[side].map(part));
        setup.private.timeouts = timeouts;
        setup.private.names = each(|seat| text::shortened(seat.name));
        setup.private.club = Some(ClubTie {
            club: club.to_owned(),
            members: each(|seat| seat.member.to_owned()),
            homework: homework.map(str::to_owned),
        });
        let hashes = each(|seat| secret::hash(&secret::member_token(seat.member)));
        Table::new(secret::new_id(context), setup, hashes, context)
    }
}

impl Table {
    /// The club that the game belongs to, if it does.
    pub fn club(&self) -> Option<&ClubTie> {
        self.header.setup.private.club.as_ref()
    }

    /// Ends the game without a result, as a teacher may at any time.
    pub fn annul(&self, now: i64) -> Result<Change, Error> {
        if self.is_over() {
            return Err(Error::illegal("game-over", "the game has ended"));
        }
        self.change(self.game.turn(), Event::Annul, now)
    }

    /// Both players' ratings after this finished game, unless it is not rated.
    pub fn ratings_after(&self, before: ByColor<Rating>) -> Option<ByColor<Rating>> {
        let after =
            |color: Color| self.rating_after(color, before[color], Some(before[color.opponent()]));
        Some(ByColor { black: after(Color::Black).ok()?, white: after(Color::White).ok()? })
    }

    /// The id of the rematch that was agreed on.
    pub fn rematch_id(&self) -> Option<&str> {
        self.rematch.game.as_deref()
    }

    /// Whether it is a game against the computer, outside any club.
    pub fn is_practice(&self) -> bool {
        self.header.setup.computer.is_some() && self.club().is_none()
    }

    /// Whether anybody but the holder of one seat has had a part in the game.
    pub fn is_shared(&self) -> bool {
        !self.header.setup.is_casual() && self.free_seat.is_none()
    }
}

impl Change {
    /// How the game ends, if this is the entry that ends it.
    pub fn outcome(&self) -> Option<Outcome> {
        let (table, event) = (&self.next, &self.entry.event);
        if matches!(event, Event::OfferRematch | Event::DeclineRematch | Event::Rematch { .. }) {
            return None;
        }
        Some(Outcome {
            text: table.result()?,
            winner: table.winner_and_margin().0,
            moves: table.moves,
            is_void: table.erased_at().is_some(),
        })
    }
}

impl SavedGame {
    /// Takes a player's name out. If it came with an entry, gives that entry and its `seq`.
    pub fn forget_name(&mut self, color: Color) -> Option<(i64, Entry)> {
        self.header.setup.private.names[color] = None;
        (1..).zip(&mut self.entries).find_map(|(seq, entry)| {
            let Event::Join { name, .. } = &mut entry.event else { return None };
            name.take_if(|_| entry.by == color).map(|_| (seq, entry.clone()))
        })
    }
}
