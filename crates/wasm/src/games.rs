//! The routes that read and change stored games.

use std::cell::RefCell;
use std::rc::Rc;

use dango_app::advice::{AtSeq, Estimate, OpenBorders, Staged, WantedEstimate, check_hint};
use dango_app::computer::{Bots, PAUSE, Purpose, pause_after};
use dango_app::limits::BODY_BYTES;
use dango_app::recap::{MoveNumber, Recap};
use dango_app::review::analysis::Reviewer;
use dango_app::table::{
    Action, Activity, Change, Import, Imported, Opponent, RatingBefore, SavedGame, Setup,
    Submission, Table, Timeouts,
};
use dango_app::view::{Presence, Summary, ViewFormat, ViewedTable, listed_ids};
use dango_app::{Context, Error, secret};
use dango_bot::Network;
use dango_rules::Color;
use serde::Deserialize;
use serde_json::json;

use crate::protocol::{ComputerTurn, Outcome, Reply, Request, Write};

/// A stored game, read and replayed.
struct Loaded {
    json: String,
    saved: SavedGame,
    table: ViewedTable,
}

/// The game that was read or written last. The next request is nearly always about it.
#[derive(Default)]
pub(crate) struct LastGame(RefCell<Option<Rc<Loaded>>>);

/// One request's access to the stored games.
pub(crate) struct Games<'a> {
    pub(crate) request: &'a Request,
    pub(crate) context: Context,
    pub(crate) last: &'a LastGame,
    pub(crate) network: Option<Network>,
}

pub(crate) fn needs_server() -> Error {
    Error::illegal("needs-server", "playing on two devices needs a server")
}

impl Games<'_> {
    pub(crate) fn create(&mut self, setup: Setup) -> Outcome {
        if setup.needs_server() {
            return Err(needs_server().into());
        } else if let Opponent::Engine { .. } = setup.opponent {
            return Err(Error::illegal("no-such-engine", "a browser runs no outside engine").into());
        }
        setup.check_network(self.request.site_has_network)?;
        let (table, created) = Table::create(setup, Timeouts::USUAL, &mut self.context)?;
        Ok(Reply { writes: vec![write(&SavedGame::new(&table), None)], ..Reply::json(created) })
    }

    pub(crate) fn import(&self, import: Import) -> Outcome {
        let hashes = import.seats.hashes();
        let mut game = import.into_game(hashes, self.context.now)?;
        let existing = self.stored(&game.header.id)?.map(read).transpose()?;
        game.header.id = Import::id_for(&game, existing.as_ref());
        let is_new = self.stored(&game.header.id)?.is_none();
        let writes = Vec::from_iter(is_new.then(|| write(&game, None)));
        Ok(Reply { writes, ..Reply::json(Imported { id: game.header.id }) })
    }

    pub(crate) fn list(&self) -> Outcome {
        #[derive(Deserialize)]
        struct Wanted {
            ids: String,
        }
        let wanted: Wanted = self.request.query()?;
        let ids = listed_ids(&wanted.ids)?;
        self.check_are_read(&ids)?;
        let mut summaries = Vec::new();
        for id in ids {
            match self.load(id) {
                // Unknown and damaged games are left out.
                Err(stop) if stop.is_refusal => {}
                loaded => summaries.push(Summary::of(&loaded?.table)),
            }
        }
        Ok(Reply::json(summaries))
    }

    pub(crate) fn route(
        &mut self,
        id: &str,
        route: (&str, &[&str]),
        bots: &Bots,
        reviewer: &Reviewer,
    ) -> Outcome {
        let (request, game) = (self.request, self.load(id)?);
        let table = &game.table;
        let seat = || {
            let token = request.token.as_deref().ok_or_else(Error::no_token)?;
            table.seat(&secret::hash(token)).ok_or_else(Error::wrong_token)
        };
        let check_seq = || table.check_seq(request.json::<AtSeq>(BODY_BYTES)?.seq);
        let network = self.network.clone();
        let mut search = |purpose| {
            bots.decide(
                table,
                purpose,
                network.clone(),
                (1, reviewer.cancel.clone()),
                &mut self.context,
            )
        };
        Ok(match route {
            ("GET", []) => {
                Reply { computer_turn: computer_turn(table), ..Reply::json(table.view()) }
            }
            ("GET", ["sgf"]) => Reply::file(table.to_sgf()),
            ("GET", ["pulse"]) => Reply::json(Presence::of(table).at(request.now)),
            ("GET", ["seat"]) => Reply::json(json!({ "color": seat()? })),
            ("GET", ["export"]) => {
                Reply::json(seat().and_then(|_| game.saved.clone().export(table))?)
            }
            ("POST", ["actions"]) => {
                let (format, seat) = (request.query()?, seat()?);
                let Submission { seq, action } = request.json(BODY_BYTES)?;
                table.check_seq(seq)?;
                self.act(&game, seat, action, format)?
            }
            ("POST", ["computer-turn"]) => {
                check_seq()?;
                let turn = table.header.setup.bot_turn().filter(|_| table.awaits_computer());
                let decision = search(turn.ok_or_else(Error::stale)?);
                self.act(&game, table.game.turn(), decision.into(), ViewFormat { changes: true })?
            }
            ("POST", ["retry"]) => {
                seat().and_then(|_| check_seq())?;
                Reply::json(table.view())
            }
            ("POST", ["preview"]) => {
                Reply::json(request.json::<Staged>(BODY_BYTES)?.preview(table)?)
            }
            ("POST", ["placements"]) => {
                Reply::json(request.json::<Staged>(BODY_BYTES)?.placements(table)?)
            }
            ("POST", ["rating"]) => {
                Reply::json(request.json::<RatingBefore>(BODY_BYTES)?.rate(table)?)
            }
            ("POST", ["open-borders"]) => {
                seat().and_then(|_| check_seq())?;
                Reply::json(OpenBorders::of(table))
            }
            ("POST", ["hint"]) => {
                let seat = seat()?;
                check_seq().and_then(|()| check_hint(table, seat, network.is_some()))?;
                Reply::json(search(Purpose::Hint))
            }
            ("POST", ["estimate"]) => {
                seat().and_then(|_| request.json::<WantedEstimate>(BODY_BYTES)?.check(table))?;
                Reply::json(Estimate::of(table, reviewer))
            }
            ("POST", ["replay"]) => {
                Reply::json(request.json::<MoveNumber>(BODY_BYTES)?.replay(table)?)
            }
            ("GET", ["recap"]) => Reply::json(Recap::of(table)?),
            (_, ["join" | "chat" | "seat", ..]) => return Err(needs_server().into()),
            _ => return Err(Error::no_such_route().into()),
        })
    }

    fn act(&mut self, game: &Loaded, by: Color, action: Action, format: ViewFormat) -> Outcome {
        let change = game.table.after(by, action, &mut self.context)?;
        let rematch = change.rematch(&mut self.context)?;
        let (next, written) = self.apply(game, change);
        let answer = if format.changes {
            Reply::json(next.table.change_since(&game.table))
        } else {
            Reply::json(next.table.view())
        };
        let mut writes = vec![written];
        writes.extend(rematch.map(|table| write(&SavedGame::new(&table), None)));
        Ok(Reply { writes, computer_turn: computer_turn(&next.table), ..answer })
    }

    fn apply(&self, game: &Loaded, mut change: Change) -> (Rc<Loaded>, Write) {
        if let Some(stones) = change.stones_to_judge() {
            change.set_dead_stones(stones.find_dead());
        }
        let mut saved = game.saved.clone();
        saved.entries.push(change.entry);
        let written = write(&saved, Some(game.table.seq));
        (self.remember(written.json.clone(), saved, change.next), written)
    }

    /// Nothing runs while no page asks, so a deadline that has passed is stored here, first.
    fn load(&self, id: &str) -> Outcome<Rc<Loaded>> {
        let json = self.stored(id)?.ok_or_else(Error::no_such_game)?;
        let last = self.last.0.borrow().clone();
        let game = match last.filter(|last| last.json == json) {
            Some(last) => last,
            None => {
                let saved = read(json)?;
                let table = saved.replay(Activity::default()).map_err(Error::damaged)?;
                self.remember(json.to_owned(), saved, table)
            }
        };
        let Some(ending) = game.table.overdue(self.context.now)? else { return Ok(game) };
        let writes = vec![self.apply(&game, ending).1];
        Err(Box::new(Reply { writes, needs: vec![id.to_owned()], ..Reply::default() }))
    }

    fn remember(&self, json: String, saved: SavedGame, mut table: Table) -> Rc<Loaded> {
        // A game against an outside engine may have been loaded from a file.
        if table.awaits_computer() && table.header.setup.bot_turn().is_none() {
            table.activity.trouble = Some("no-such-engine".to_owned());
        }
        let game = Rc::new(Loaded { json, saved, table: table.into() });
        self.last.0.replace(Some(game.clone()));
        game
    }

    fn stored(&self, id: &str) -> Outcome<Option<&str>> {
        self.check_are_read(&[id])?;
        Ok(self.request.games[id].as_deref())
    }

    fn check_are_read(&self, ids: &[&str]) -> Outcome<()> {
        let unread = ids.iter().filter(|id| !self.request.games.contains_key(**id));
        let needs: Vec<String> = unread.map(|id| id.to_string()).collect();
        if needs.is_empty() { Ok(()) } else { Err(Box::new(Reply { needs, ..Reply::default() })) }
    }
}

fn read(json: &str) -> Result<SavedGame, Error> {
    serde_json::from_str(json).map_err(Error::damaged)
}

fn write(game: &SavedGame, replaces: Option<u32>) -> Write {
    let json = serde_json::to_string(game).expect("a game is plain data");
    Write { id: game.header.id.clone(), replaces, seq: game.entries.len() as u32, json }
}

fn computer_turn(table: &Table) -> Option<ComputerTurn> {
    table.awaits_computer().then(|| ComputerTurn {
        id: table.header.id.clone(),
        seq: table.seq,
        pause_ms: pause_after(table, PAUSE).as_millis() as u64,
        needs_network: matches!(table.header.setup.opponent, Opponent::Rank { .. }),
    })
}
