//! The bot's public interface, shared by GTP, the command line and the application.

use dango_rules::{Color, Decision, Game};

use crate::dango::{self, Outcome};
use crate::rng::Rng;
use crate::{Analysis, Budget, Options, go, network};

/// A player of Go and Dango. Keep one for a whole game: it reuses its Go tree and the buffers of
/// its Dango search from move to move.
pub struct Bot {
    options: Options,
    rng: Rng,
    go: go::Player,
    dango: dango::Player,
    network: Option<network::Player>,
}

impl Bot {
    /// A bot that has seen no game yet.
    pub fn new(mut options: Options) -> Self {
        options.threads = options.threads.clamp(1, Options::MAX_THREADS);
        let (go, dango) = (go::Player::new(options.clone()), dango::Player::default());
        Self { rng: Rng::new(options.seed), go, dango, network: None, options }
    }

    /// The options that it plays with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Changes all the options but the seed. The bot keeps its Go tree and its Dango buffers.
    pub fn set_options(&mut self, mut options: Options) {
        options.threads = options.threads.clamp(1, Options::MAX_THREADS);
        self.go.options = options.clone();
        self.options = options;
    }

    /// What `color` should do now. The game accepts it whenever `color` may act.
    pub fn decide(&mut self, game: &Game, color: Color, budget: Budget) -> Decision {
        match self.dango.decide(game, &self.options, budget, &mut self.rng) {
            Outcome::Answer(decision) => decision,
            Outcome::PlainGo(rest) => self.decide_go(game, color, rest, false),
        }
    }

    /// Like [`Self::decide`] for plain Go, but it neither resigns nor passes before it has
    /// captured the opponent's dead stones.
    pub fn decide_cleanup(&mut self, game: &Game, color: Color, budget: Budget) -> Decision {
        self.decide_go(game, color, budget, true)
    }

    fn decide_go(&mut self, game: &Game, color: Color, budget: Budget, cleanup: bool) -> Decision {
        let Self { options, rng, .. } = self;
        match options.network_for(game).zip(options.rank) {
            Some((network, rank)) => {
                let player = network::Player::kept_in(&mut self.network, network);
                player.decide((game, color), (rank, cleanup), options, budget, rng)
            }
            None => self.go.decide(game, color, budget, cleanup, rng),
        }
    }

    /// Searches with `color` to move, at full strength whatever the level, and with the network if
    /// there is one. Asked about the same position again, it adds the budget to its last search.
    ///
    /// While there are cards to play, it searches for the player whose turn it is. Before a draw,
    /// the lead is the mean over all the cards of the pile. So the difference between the leads
    /// before and after a draw measures how lucky the draw was.
    pub fn analyze(&mut self, game: &Game, color: Color, budget: Budget) -> Analysis {
        let Self { options, rng, .. } = self;
        match (self.dango.analyze(game, options, budget, rng), options.network_for(game)) {
            (Outcome::Answer(analysis), _) => analysis,
            (Outcome::PlainGo(rest), Some(network)) => {
                let player = network::Player::kept_in(&mut self.network, network);
                player.analyze((game, color), options, rest, rng)
            }
            (Outcome::PlainGo(rest), None) => self.go.analyze(game, color, rest, rng),
        }
    }
}

impl std::fmt::Debug for Bot {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Bot").field("options", &self.options).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
