//! The engine's state, on which the commands act.

use dango_bot::{Bot, Budget};
use dango_rules::{ByColor, Game, Komi, RuleSet, Size};

use super::clock::Clock;
use super::games;

/// How an [`Engine`] plays. Start from the default and change the fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct EngineOptions {
    /// The rule set of plain Go. Dango is always under [`RuleSet::Simple`].
    pub rules: RuleSet,
    /// The bot's strength, network and threads. Its seed also decides the random draws.
    pub bot: dango_bot::Options,
    /// The most that a decision may spend. A clock can only lower it.
    pub budget: Budget,
    /// The reply to `name`, if not `Dango`. Some programs choose their commands by it.
    pub name: Option<String>,
}

/// The rules and the bot behind GTP. It starts with plain Go on 19×19.
#[derive(Debug)]
pub struct Engine {
    pub(super) options: EngineOptions,
    pub(super) game: Game,
    pub(super) komi: KomiSetting,
    pub(super) bot: Bot,
    /// A second bot for analysis, so that analysing changes none of the first one's moves.
    pub(super) analyst: Bot,
    /// How many Dango games have been started; each has its own deal.
    pub(super) deals: u64,
    /// What each player has at the start of a game, if time is limited.
    pub(super) full_clock: Option<Clock>,
    pub(super) clocks: ByColor<Option<Clock>>,
}

/// The komi setting, which carries over to the next game: `boardsize` and `clear_board` don't reset
/// it.
#[derive(Clone, Copy, Debug)]
pub(super) enum KomiSetting {
    /// Set by the `komi` command or a record. It applies whatever the rules and the handicap.
    Named(Komi),
    /// The default of the rule set or of `dango-new`. A handicap game uses 0.5 instead.
    Default(Komi),
}

impl Engine {
    /// An engine with an empty board.
    pub fn new(options: EngineOptions) -> Self {
        let size = Size::new(19).expect("19 is a size");
        let settings = games::plain_go(size, options.rules);
        Self {
            komi: KomiSetting::Default(settings.komi),
            game: Game::new(settings).expect("the board is empty"),
            bot: Bot::new(options.bot.clone()),
            analyst: Bot::new(options.bot.clone()),
            options,
            deals: 0,
            full_clock: None,
            clocks: ByColor::default(),
        }
    }

    pub(super) fn start(&mut self, game: Game) {
        self.game = game;
        self.deals += u64::from(self.is_dango());
        self.clocks = ByColor::from_fn(|_| self.full_clock);
    }

    pub(super) fn size(&self) -> Size {
        self.game.settings().size()
    }

    pub(super) fn is_dango(&self) -> bool {
        self.game.settings().cards.is_some()
    }
}
