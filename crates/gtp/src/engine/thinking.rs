//! The commands that ask the bot.

use std::time::Instant;

use dango_bot::{Budget, Decision};
use dango_rules::{Color, Refusal};

use super::failure::Reply;
use super::{Engine, args, clock};
use crate::words;

impl Engine {
    pub(super) fn genmove(&mut self, args: &[&str]) -> Reply {
        let color = args::single(args)?;
        self.check_ordinary_move(color)?;
        self.think_and_act(color, Self::ordinary_move)
    }

    pub(super) fn kgs_genmove_cleanup(&mut self, args: &[&str]) -> Reply {
        let color = args::single(args)?;
        self.check_ordinary_move(color)?;
        self.think_and_act(color, |engine, color, budget| {
            engine.bot.decide_cleanup(&engine.game, color, budget)
        })
    }

    pub(super) fn reg_genmove(&mut self, args: &[&str]) -> Reply {
        let color = args::single(args)?;
        self.check_ordinary_move(color)?;
        Ok(words::decision(&self.ordinary_move(color, self.budget(color))))
    }

    pub(super) fn dango_genmove(&mut self, args: &[&str]) -> Reply {
        let color = args::single(args)?;
        self.check_turn(color)?;
        self.think_and_act(color, |engine, color, budget| {
            engine.bot.decide(&engine.game, color, budget)
        })
    }

    fn think_and_act(
        &mut self,
        color: Color,
        think: fn(&mut Self, Color, Budget) -> Decision,
    ) -> Reply {
        let started = Instant::now();
        let decision = think(self, color, self.budget(color));
        self.carry_out(color, &decision, started)?;
        Ok(words::decision(&decision))
    }

    /// Applies the bot's decision, and charges its clock with the time since it `started` to think.
    pub(super) fn carry_out(
        &mut self,
        color: Color,
        decision: &Decision,
        started: Instant,
    ) -> Result<(), Refusal> {
        let mut ends_move = false;
        if let Some(action) = decision.action(&self.game) {
            ends_move = self.game.apply(color, action)?.completed.is_some();
        }
        if let Some(clock) = &mut self.clocks[color] {
            clock.spend(started.elapsed(), ends_move);
        }
        Ok(())
    }

    /// A stone, a pass or a resignation, even where the bot would rather use a held card.
    pub(super) fn ordinary_move(&mut self, color: Color, mut budget: Budget) -> Decision {
        if !self.game.held(color).is_empty() {
            // There may be two searches.
            budget.time = budget.time.map(|time| time / 2);
        }
        match self.bot.decide(&self.game, color, budget) {
            decision @ (Decision::Play { .. } | Decision::Resign {}) => decision,
            // This search is always of plain Go.
            _ => self.bot.decide_cleanup(&self.game, color, budget),
        }
    }

    pub(super) fn budget(&self, color: Color) -> Budget {
        let moves_left = clock::moves_left(&self.game, color);
        let allowance = self.clocks[color].map(|clock| clock.allowance(moves_left));
        let mut budget = self.options.budget;
        budget.time = budget.time.into_iter().chain(allowance).min();
        budget
    }
}
