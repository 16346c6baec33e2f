//! One game of a match, from the deal to the count.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use dango_gtp::{Controller, ControllerError, EngineCommand};
use dango_rules::{Action, ByColor, Color, Decision, Game, PointSet, Refusal, Settings};

use crate::chance::{self, ShuffledDecks};
use crate::played::{Ending, Played, Seat, seat_of};
use crate::players::{self, EagerBlocker, Player};
use crate::{Entrant, Match, MatchError};

pub(crate) struct Referee<'a> {
    contest: &'a Match,
    start: Game,
    max_moves: usize,
    stopped: &'a AtomicBool,
    /// The player, if any, who must spend a Free block at the first chance.
    pub(crate) eager_blocker: Option<Seat>,
}

impl<'a> Referee<'a> {
    /// Tries every outside engine first, so that a mistyped command is an error and not a hundred
    /// forfeits.
    pub(crate) fn new(contest: &'a Match, stopped: &'a AtomicBool) -> Result<Self, MatchError> {
        let start = Game::new(contest.settings.clone())?;
        let set_up = |command: &EngineCommand, game: &Game| {
            Controller::spawn(&players::seeded(command, 1), contest.timeout)?.set_up(game)
        };
        let blame =
            |command: &EngineCommand, fault| MatchError::Engine { command: command.clone(), fault };
        for entrant in [&contest.first, &contest.second] {
            let (command, trial) = match entrant {
                Entrant::Engine(command) => (command, set_up(command, &start)),
                Entrant::Lookahead(command) => {
                    let size = contest.settings.size();
                    (command, players::create(entrant, size, 1, contest.timeout).map(drop))
                }
                Entrant::Bot(..) | Entrant::Random | Entrant::Greedy => continue,
            };
            trial.map_err(|fault| blame(command, fault))?;
        }
        if let Some(judge) = &contest.referee {
            set_up(judge, &final_position(&start)).map_err(|fault| blame(judge, fault))?;
        }
        let max_moves = contest.max_moves.map_or(usual_cap(&start), |moves| moves as usize);
        Ok(Self { contest, start, max_moves, stopped, eager_blocker: None })
    }

    /// Plays one game, unless the match is stopped on the way.
    pub(crate) fn play(&self, index: u32) -> Option<Played> {
        let deal = if self.contest.black.is_some() { index } else { index / 2 };
        let mut current = GameInProgress {
            game: self.start.clone(),
            decks: ShuffledDecks::new(self.contest.seed, deal),
            players: ByColor::from_fn(|color| self.player(index, color)),
            thinking: ByColor::default(),
            moves: 0,
        };
        let ending = loop {
            if self.stopped.load(Ordering::Relaxed) {
                return None;
            } else if current.game.is_over() || current.moves >= self.max_moves {
                break self.count(&current.game);
            } else if let Err(ending) = current.take_decision() {
                break ending;
            }
        };
        let black = self.contest.black_in(index);
        Some(Played { index, game: current.game, ending, thinking: current.thinking, black })
    }

    fn player(&self, index: u32, color: Color) -> Result<Box<dyn Player>, ControllerError> {
        let seat = seat_of(self.contest.black_in(index), color);
        let seed = chance::player_seed(self.contest.seed, index, color);
        let (entrant, size) = (self.contest.entrant(seat), self.contest.settings.size());
        let player = players::create(entrant, size, seed, self.contest.timeout)?;
        Ok(if self.eager_blocker == Some(seat) { Box::new(EagerBlocker(player)) } else { player })
    }

    fn count(&self, game: &Game) -> Ending {
        match self.dead_stones(game) {
            Ok(dead) => {
                Ending::Counted { margin: game.count(&dead).margin(), capped: !game.is_over() }
            }
            Err(fault) => Ending::Unjudged { cause: fault.to_string() },
        }
    }

    fn dead_stones(&self, game: &Game) -> Result<PointSet, ControllerError> {
        let timeout = self.contest.timeout;
        match &self.contest.referee {
            _ if !game.settings().rules.removes_dead_stones() => Ok(PointSet::new()),
            None => Ok(dango_bot::dead_stones(game)),
            Some(command) => Controller::spawn(&players::seeded(command, 1), timeout)?
                .dead_stones(&final_position(game), timeout),
        }
    }
}

struct GameInProgress {
    game: Game,
    decks: ShuffledDecks,
    /// An engine that did not start forfeits at its first turn.
    players: ByColor<Result<Box<dyn Player>, ControllerError>>,
    thinking: ByColor<Duration>,
    moves: usize,
}

impl GameInProgress {
    fn take_decision(&mut self) -> Result<(), Ending> {
        let color = self.game.turn();
        let forfeit =
            |cause: &dyn ToString| Ending::Forfeited { by: color, cause: cause.to_string() };
        let player = self.players[color].as_mut().map_err(|fault| forfeit(fault))?;
        let asked = Instant::now();
        let decision = player.decide(&self.game, color);
        self.thinking[color] += asked.elapsed();
        let action = match decision.map_err(|fault| forfeit(&fault))? {
            Decision::Draw { card: None } => {
                let card = self.decks.deal(&self.game, color);
                Action::Draw(card.ok_or_else(|| forfeit(&Refusal::NoCardsLeft))?)
            }
            other => other.action(&self.game).ok_or(Ending::Resigned(color))?,
        };
        let step = self.game.apply(color, action).map_err(|refusal| forfeit(&refusal))?;
        self.moves += usize::from(step.completed.is_some());
        Ok(())
    }
}

fn usual_cap(game: &Game) -> usize {
    let settings = game.settings();
    let cards =
        settings.cards.as_ref().map_or(0, |cards| cards.rounds as usize * cards.deck.cards().len());
    3 * settings.size().points().len() + 2 * cards
}

/// The final board as a game of Go without moves, so that any engine can load it, whatever cards or
/// suicides led to it.
fn final_position(game: &Game) -> Game {
    let mut settings = Settings::go(game.settings().size());
    settings.start = *game.board();
    settings.first = game.turn();
    settings.komi = game.settings().komi;
    settings.rules = game.settings().rules;
    Game::new(settings).expect("every group of a game has a liberty")
}
