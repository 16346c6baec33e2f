//! The one path by which games are made and changed: judge, store, then tell.

use std::sync::Arc;

use dango_rules::{ByColor, Color};

use crate::Config;
use crate::computer::Computer;
use crate::error::Problem;
use crate::hub::Hub;
use crate::secret;
use crate::store::{self, Store};
use crate::table::{Action, Header, Opponent, Setup, Table};
use crate::thinking::Thinking;
use crate::view::View;

pub(crate) struct Games {
    pub(crate) store: Store,
    pub(crate) hub: Hub,
    pub(crate) thinking: Thinking,
    pub(crate) computer: Computer,
}

impl Games {
    pub(crate) fn new(store: Store, config: &Config) -> Self {
        Self {
            store,
            hub: Hub::default(),
            thinking: Thinking::new(),
            computer: Computer::new(config),
        }
    }

    /// Makes a game, and gives the tokens of the seats that people take.
    pub(crate) async fn create(
        self: &Arc<Self>,
        setup: Setup,
    ) -> Result<(String, ByColor<Option<String>>), Problem> {
        if let Opponent::Engine { name } = &setup.opponent {
            self.computer.engines.check_offered(name)?;
        }
        let mut tokens = ByColor::default();
        for color in Color::BOTH.into_iter().filter(|&color| setup.computer != Some(color)) {
            tokens[color] = Some(secret::random_hex::<24>()?);
        }
        let header = Header {
            id: secret::random_hex::<8>()?,
            created_ms: store::now_ms(),
            setup,
            seed: secret::random_hex::<32>()?,
            token_hashes: ByColor::from_fn(|color| tokens[color].as_deref().map(secret::hash)),
        };
        let table = Table::replay(header, Vec::new())?;
        self.store.create(&table.header).await?;
        Ok((table.header.id, tokens))
    }

    pub(crate) async fn find(&self, id: &str) -> Result<Option<Table>, Problem> {
        let Some((header, entries)) = self.store.load(id).await? else { return Ok(None) };
        let damaged = |problem: Problem| {
            Problem::internal(format_args!("game {id} does not replay: {}", problem.message))
        };
        Table::replay(header, entries).map(Some).map_err(damaged)
    }

    pub(crate) async fn load(&self, id: &str) -> Result<Table, Problem> {
        self.find(id).await?.ok_or_else(Problem::no_such_game)
    }

    /// The view of a game that someone is looking at. The computer goes on if it is to move, which
    /// is also how it finds its games again after a restart.
    pub(crate) async fn open(self: &Arc<Self>, id: &str) -> Result<View, Problem> {
        Ok(self.tell(&self.load(id).await?))
    }

    pub(crate) fn view(&self, table: &Table) -> View {
        View::of(table, self.computer.trouble(table))
    }

    /// Shows a table to its open pages and to the computer.
    pub(crate) fn tell(self: &Arc<Self>, table: &Table) -> View {
        let view = self.view(table);
        self.hub.publish(&view);
        self.wake_computer(table);
        view
    }

    /// Takes an action. It is on disk before anyone hears of it.
    pub(crate) async fn act(
        self: &Arc<Self>,
        table: &Table,
        by: Color,
        action: Action,
    ) -> Result<View, Problem> {
        let (mut next, mut entry) = table.after(by, action)?;
        if next.game.is_over() && next.game.steps().len() > table.game.steps().len() {
            next.suggest(&mut entry, self.thinking.dead_stones(next.game.clone()).await?);
        }
        // A task of its own, so that a client that hangs up can't stop it between storing and telling.
        let games = self.clone();
        let commit = tokio::spawn(async move {
            games.store.append(&next.header.id, next.seq, &entry).await?;
            Ok(games.tell(&next))
        });
        commit.await.map_err(Problem::internal)?
    }
}
