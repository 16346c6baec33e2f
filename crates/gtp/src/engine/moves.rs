//! The commands by which the controller acts for a player.

use dango_rules::{Action, Blocked, Card, Color, Refusal};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::failure::{Failure, Reply};
use super::{Engine, args};

impl Engine {
    pub(super) fn play(&mut self, args: &[&str]) -> Reply {
        let [color, vertex] = args::exactly(args)?;
        let (color, points) = (args::value(color)?, args::move_points(&[vertex])?);
        self.check_ordinary_move(color)?;
        self.act(color, Action::Play(points))
    }

    pub(super) fn undo(&mut self, args: &[&str]) -> Reply {
        let [] = args::exactly(args)?;
        self.game.undo().map(|_| String::new()).ok_or(Failure::CannotUndo)
    }

    pub(super) fn dango_draw(&mut self, args: &[&str]) -> Reply {
        let (color, named) = args::leading(args)?;
        let cards = self.game.settings().cards.as_ref().ok_or(Failure::NotDango)?;
        self.check_turn(color)?;
        let card = match named {
            [] => self.random_card(color).ok_or(if self.game.drawn_card().is_some() {
                Refusal::CardPending
            } else {
                Refusal::NoCardsLeft
            })?,
            [id] => cards.card(id).ok_or_else(|| Failure::UnknownCard((*id).into()))?,
            _ => return Err(Failure::syntax("expected a colour and at most one card")),
        };
        self.act(color, Action::Draw(card.clone())).map(|_| card.to_string())
    }

    pub(super) fn dango_play(&mut self, args: &[&str]) -> Reply {
        let (color, points) = args::leading(args)?;
        self.act(color, Action::Play(args::move_points(points)?))
    }

    pub(super) fn dango_free(&mut self, args: &[&str]) -> Reply {
        self.act(args::single(args)?, Action::Free)
    }

    pub(super) fn dango_block(&mut self, args: &[&str]) -> Reply {
        let (color, which) = args::leading(args)?;
        let blocked = match which {
            [] => Blocked::Last,
            [word] if word.eq_ignore_ascii_case("first") => Blocked::First,
            _ => return Err(Failure::syntax("expected a colour and at most the word first")),
        };
        self.act(color, Action::Block(blocked))
    }

    pub(super) fn dango_resume(&mut self, args: &[&str]) -> Reply {
        let [] = args::exactly(args)?;
        self.game.apply(self.game.turn(), Action::Resume)?;
        Ok(String::new())
    }

    pub(super) fn act(&mut self, color: Color, action: Action) -> Reply {
        let is_go_move = !self.is_dango() && matches!(action, Action::Play(_));
        match self.game.apply(color, action) {
            Ok(_) => Ok(String::new()),
            Err(_) if is_go_move => Err(Failure::IllegalMove),
            Err(refusal) => Err(refusal.into()),
        }
    }

    pub(super) fn check_turn(&self, color: Color) -> Result<(), Refusal> {
        if !self.is_dango() {
            Ok(())
        } else if self.game.is_over() {
            Err(Refusal::GameOver)
        } else if self.game.turn() != color {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    /// Checks that the player may make an ordinary Go move. The standard GTP commands know nothing
    /// of cards, so they can't carry one out.
    pub(super) fn check_ordinary_move(&self, color: Color) -> Result<(), Refusal> {
        self.check_turn(color)?;
        if self.game.drawn_card().is_some() {
            Err(Refusal::CardPending)
        } else if !self.game.pile(color).is_empty() {
            Err(Refusal::MustDraw)
        } else {
            Ok(())
        }
    }

    /// A random card of the pile. Each draw of each game reads its own part of the seed's random
    /// stream, so neither a refused command nor `undo` changes the cards to come.
    fn random_card(&self, color: Color) -> Option<Card> {
        let pile = self.game.pile(color);
        let draw =
            u128::from(self.game.round(color)) << 16 | (pile.len() as u128) << 1 | color as u128;
        let mut chance = ChaCha8Rng::seed_from_u64(self.options.bot.seed);
        chance.set_stream(self.deals);
        chance.set_word_pos(draw << 4);
        pile.choose(&mut chance).cloned()
    }
}
