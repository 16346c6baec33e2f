//! The organiser's changes to the last round's pairing. They keep to the laws of the automatic one.

use super::pairing::Field;
use super::{Game, Handicaps, Refusal, Round, System, Tournament};

/// The last round, with some players taken out of it.
struct Opened {
    round: Round,
    /// What was known before the round.
    field: Field,
    /// The boards that became free, in order, and the opponents who were left at them.
    boards: Vec<usize>,
    left_over: Vec<usize>,
    frees_a_bye: bool,
}

impl Opened {
    fn seat(&mut self, game: Game) {
        let board = if self.boards.is_empty() { usize::MAX } else { self.boards.remove(0) };
        self.round.games.insert(board.min(self.round.games.len()), game);
    }

    /// Finds a place for those who were left over, where the laws allow.
    fn close(mut self) -> Round {
        match self.left_over[..] {
            [one, other] if !self.field.have_met(one, other) => {
                self.seat(self.field.game(one, other));
            }
            [one] if self.frees_a_bye && !self.field.had_bye(one) => self.round.byes.push(one),
            _ => {}
        }
        self.round
    }
}

impl Tournament {
    /// Takes back the last round, if it has no results.
    pub fn unpair_round(&mut self) -> Result<(), Refusal> {
        let last = self.rounds.last().ok_or(Refusal::NoRound)?;
        if last.games.iter().any(|game| game.result.is_some()) {
            return Err(Refusal::HasResult);
        }
        self.rounds.pop();
        Ok(())
    }

    /// Makes a game of Black and White. The handicap is by default the usual one, and none if Black
    /// is the stronger. Their former opponents meet, or take over the bye, if the laws allow; otherwise
    /// they stay out of the round.
    pub fn pair_by_hand(
        &mut self,
        [black, white]: [usize; 2],
        handicap: Option<u8>,
        handicaps: Option<&Handicaps>,
    ) -> Result<(), Refusal> {
        let mut opened = self.open_last_round(&[black, white], handicaps)?;
        if black == white {
            return Err(Refusal::SamePlayer);
        } else if opened.field.have_met(black, white) {
            return Err(Refusal::Rematch);
        }
        let handicap = handicap.unwrap_or(opened.field.handicap(black, white));
        opened.seat(Game::new([black, white], handicap));
        self.replace_last_round(opened);
        Ok(())
    }

    /// Gives a player the bye. Their opponent meets whoever had it, if the laws allow.
    pub fn give_bye(
        &mut self,
        player: usize,
        handicaps: Option<&Handicaps>,
    ) -> Result<(), Refusal> {
        let mut opened = self.open_last_round(&[player], handicaps)?;
        if self.rules.system == System::RoundRobin {
            return Err(Refusal::NoByes);
        } else if opened.field.had_bye(player) {
            return Err(Refusal::SecondBye);
        }
        if let [opponent] = opened.left_over[..] {
            let can_meet = |holder: &mut usize| !opened.field.have_met(opponent, *holder);
            opened.left_over.extend(opened.round.byes.pop_if(can_meet));
        }
        opened.round.byes.push(player);
        self.replace_last_round(opened);
        Ok(())
    }

    /// Takes a player out of the last round, and with them their opponent.
    pub fn unpair(&mut self, player: usize) -> Result<(), Refusal> {
        self.open_last_round(&[player], None).map(|opened| self.replace_last_round(opened))
    }

    fn open_last_round(
        &self,
        players: &[usize],
        handicaps: Option<&Handicaps>,
    ) -> Result<Opened, Refusal> {
        if players.iter().any(|&player| player >= self.entrants.len()) {
            return Err(Refusal::NoSuchPlayer);
        }
        let mut before = self.clone();
        let mut round = before.rounds.pop().ok_or(Refusal::NoRound)?;
        let is_named = |player: &usize| players.contains(player);
        let is_undone = |game: &Game| game.players().iter().any(is_named);
        let boards =
            Vec::from_iter((0..round.games.len()).filter(|&it| is_undone(&round.games[it])));
        let undone = Vec::from_iter(round.games.extract_if(.., |game| is_undone(game)));
        if undone.iter().any(|game| game.result.is_some()) {
            return Err(Refusal::HasResult);
        }
        let stays = |player: &usize| !is_named(player) && !self.entrants[*player].withdrawn;
        let left_over = undone.iter().flat_map(Game::players).filter(stays).collect();
        let frees_a_bye = round.byes.extract_if(.., |player| is_named(player)).count() > 0;
        Ok(Opened { round, field: Field::of(&before, handicaps), boards, left_over, frees_a_bye })
    }

    fn replace_last_round(&mut self, opened: Opened) {
        let mut round = opened.close();
        self.excuse_the_absent(&mut round);
        self.rounds.pop();
        self.rounds.push(round);
    }
}
