//! Which question each path asks.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use dango_app::computer::Bots;
use dango_app::limits::{
    DECK_FILE_BYTES, NEW_GAME_BYTES, PAPER_BYTES, RECORD_BODY_BYTES, RECORD_FILE_BYTES,
    WORKSHEET_BYTES,
};
use dango_app::paper::{PrintOrder, ReadDeck, RealGame, WorksheetOrder};
use dango_app::review::analysis::{Effort, Reviewer};
use dango_app::review::{
    Annotate, Edit, ListGames, NextStep, Opened, PlayOn, Question, Records, Trial,
};
use dango_app::table::NewGame;
use dango_app::view::GameTerms;
use dango_app::{Catalog, Context, Error};
use dango_bot::{Cancel, Network};

use crate::games::{Games, LastGame, needs_server};
use crate::protocol::{Outcome, Reply, Request};

/// The opponent, and the giver of hints.
const IDLE_BOTS: usize = 2;

/// What one Worker remembers between requests. All but the network only saves time.
pub struct App {
    network: OnceCell<Network>,
    records: Records,
    bots: Bots,
    last_game: LastGame,
}

impl Default for App {
    fn default() -> Self {
        Self {
            network: OnceCell::new(),
            records: Records::default(),
            bots: Bots::new(IDLE_BOTS),
            last_game: LastGame::default(),
        }
    }
}

impl App {
    /// Answers any route but those of [`answer_paper`] and [`Teacher`](crate::Teacher). `cancel` stops a search.
    pub fn answer(&self, request: &Request, cancel: Cancel) -> Reply {
        self.route(request, cancel).unwrap_or_else(|reply| *reply)
    }

    /// The network, once the page has posted its file to `network`.
    fn network(&self) -> Option<Network> {
        self.network.get().cloned()
    }

    /// A Worker has one thread, which is several times slower than a native one.
    fn reviewer(&self, cancel: Cancel) -> Reviewer {
        let mut reviewer = Reviewer::new(self.network(), cancel);
        reviewer.effort = Effort::Quick;
        reviewer
    }

    fn route(&self, request: &Request, cancel: Cancel) -> Outcome {
        let context = Context::new(request.now, request.now, request.seed);
        let mut games = Games { request, context, last: &self.last_game, network: self.network() };
        let (records, (method, path)) = (&self.records, request.route());
        Ok(match (method, &path[..]) {
            ("GET", ["catalog"]) => Reply::json(Catalog::new(BTreeMap::new(), false)),
            ("POST", ["network"]) => {
                let network = Network::from_bytes(&request.body)
                    .map_err(|cause| Error::illegal("bad-network", cause))?;
                Reply::json(self.network.get_or_init(|| network).name())
            }
            ("GET", ["games"]) => games.list()?,
            ("POST", ["games"]) => {
                let wanted: NewGame = request.json(NEW_GAME_BYTES)?;
                let setup = wanted.into_setup(&mut games.context)?;
                games.create(setup)?
            }
            ("POST", ["terms"]) => {
                Reply::json(GameTerms::of(request.json(NEW_GAME_BYTES)?, &mut games.context)?)
            }
            (_, ["games", id, rest @ ..]) => {
                games.route(id, (method, rest), &self.bots, &self.reviewer(cancel))?
            }
            ("POST", ["import"]) => games.import(request.json(RECORD_BODY_BYTES)?)?,
            (_, ["lobby" | "address" | "qr"] | ["players" | "me" | "clubs", ..]) => {
                return Err(needs_server().into());
            }

            ("POST", ["records", "open"]) => Reply::json(Opened::of(
                request.file(RECORD_FILE_BYTES)?,
                request.query()?,
                records,
            )?),
            ("POST", ["records", "list"]) => {
                Reply::json(request.json::<ListGames>(RECORD_BODY_BYTES)?.run()?)
            }
            ("POST", ["records", "trial"]) => {
                Reply::json(request.json::<Trial>(RECORD_BODY_BYTES)?.run(records)?)
            }
            ("POST", ["records", "edit"]) => {
                Reply::json(request.json::<Edit>(RECORD_BODY_BYTES)?.run(records)?)
            }
            ("POST", ["records", "evaluate"]) => {
                let question: Question = request.json(RECORD_BODY_BYTES)?;
                Reply::json(question.answer(records, &self.reviewer(cancel))?)
            }
            ("POST", ["records", "analyse"]) => {
                let step: NextStep = request.json(RECORD_BODY_BYTES)?;
                Reply::json(step.run(records, &self.reviewer(cancel))?)
            }
            ("POST", ["records", "annotate"]) => {
                let wanted: Annotate = request.json(RECORD_BODY_BYTES)?;
                Reply::json(wanted.run(records, &self.reviewer(cancel))?)
            }
            ("POST", ["records", "play-on"]) => {
                let wanted: PlayOn = request.json(RECORD_BODY_BYTES)?;
                let setup = wanted.into_setup(records, &mut games.context)?;
                games.create(setup)?
            }

            ("POST", ["table"]) => Reply::json(request.json::<RealGame>(PAPER_BYTES)?.replay()?),
            _ => return Err(Error::no_such_route().into()),
        })
    }
}

/// Answers `print`, `worksheet` and `decks/read`, which need the fonts.
pub fn answer_paper(request: &Request) -> Reply {
    let (method, path) = request.route();
    let reply = match (method, &path[..]) {
        ("POST", ["print"]) => request.json(PAPER_BYTES).and_then(PrintOrder::pdf).map(Reply::file),
        ("POST", ["worksheet"]) => {
            request.json(WORKSHEET_BYTES).and_then(WorksheetOrder::pdf).map(Reply::file)
        }
        ("POST", ["decks", "read"]) => {
            request.file(DECK_FILE_BYTES).and_then(ReadDeck::of).map(Reply::json)
        }
        _ => Err(Error::no_such_route()),
    };
    reply.unwrap_or_else(|error| *Box::<Reply>::from(error))
}
