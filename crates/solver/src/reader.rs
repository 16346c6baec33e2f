//! Questions about one fight. The reader remembers what it has proved, so later ones are cheap.

use dango_rules::{Color, Point, PointSet};

use crate::engine::{self, Engine, Proof, Test};
use crate::fight::{Fight, Goal, Position, Status};

/// The reader has used up its nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unknown;

/// A move that has been read out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReadMove {
    /// Where it is played.
    pub point: Point,
    /// The number of positions in the proof that it works, or fails.
    pub proof_size: f32,
}

/// Reads out one [`Fight`], in any position that comes of it.
pub struct Reader {
    fight: Fight,
    engine: Box<dyn Engine>,
}

impl Reader {
    /// A reader that may look at this many positions in all. Each takes about 150 bytes.
    pub fn new(fight: &Fight, nodes: usize) -> Self {
        let mut reader = Self { fight: *fight, engine: engine::for_fight(fight) };
        reader.allow(nodes);
        reader
    }

    /// Lets it look at this many more positions from now on.
    pub fn allow(&mut self, nodes: usize) {
        self.engine.set_node_limit(self.nodes() + nodes);
    }

    /// How many positions it has looked at.
    pub fn nodes(&self) -> usize {
        self.engine.nodes()
    }

    /// What it reads.
    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    /// The result of best play.
    pub fn status(&mut self, position: &Position) -> Result<Status, Unknown> {
        let mut statuses = vec![Status::Dead, Status::Ko, Status::Seki, Status::Alive];
        statuses.retain(|&status| status != Status::Seki || self.fight.goal == Goal::Life);
        if position.turn == self.fight.defender {
            statuses.reverse();
        }
        for &status in &statuses[..statuses.len() - 1] {
            if self.gets(position, position.turn, status)? {
                return Ok(status);
            }
        }
        Ok(statuses[statuses.len() - 1])
    }

    /// Whether a colour can force this status, or one that it prefers.
    pub fn gets(
        &mut self,
        position: &Position,
        color: Color,
        status: Status,
    ) -> Result<bool, Unknown> {
        let Some(test) = self.test(color, status) else { return Ok(true) };
        Ok(self.passes(position, color, test)?.is_some())
    }

    /// The points on which it depends whether a colour gets this status.
    pub fn zone(
        &mut self,
        position: &Position,
        color: Color,
        status: Status,
    ) -> Result<PointSet, Unknown> {
        let Some(test) = self.test(color, status) else { return Ok(PointSet::new()) };
        Ok(self.prove(position, test)?.zone)
    }

    /// Every move by which the side to move gets this status, the most direct first.
    pub fn winning_moves(
        &mut self,
        position: &Position,
        status: Status,
    ) -> Result<Vec<ReadMove>, Unknown> {
        let points = self.moves_that_matter(position, status)?;
        self.winners_among(position, status, points)
    }

    /// Like [`Self::winning_moves`], among these points.
    pub fn winners_among(
        &mut self,
        position: &Position,
        status: Status,
        points: PointSet,
    ) -> Result<Vec<ReadMove>, Unknown> {
        let Some(test) = self.test(position.turn, status) else { return Ok(Vec::new()) };
        let mut winners = Vec::new();
        for point in points.iter() {
            let Some(next) = position.after(point) else { continue };
            if let Some(proof) = self.passes(&next, position.turn, test)? {
                winners.push(ReadMove { point, proof_size: proof.size });
            }
        }
        winners.sort_by(|one, other| one.proof_size.total_cmp(&other.proof_size));
        Ok(winners)
    }

    /// The moves of the proof about whether the side to move gets this status: one that does, or else
    /// the tries that fail, the most stubborn first. Empty where the matter needs no reading.
    pub fn main_moves(
        &mut self,
        position: &Position,
        status: Status,
    ) -> Result<Vec<ReadMove>, Unknown> {
        let Some(test) = self.test(position.turn, status) else { return Ok(Vec::new()) };
        self.prove(position, test)?;
        let proved = self.engine.proved_moves(position, test).into_iter();
        let legal = proved.filter(|&(point, _)| position.after(point).is_some());
        let mut moves: Vec<_> =
            legal.map(|(point, proof_size)| ReadMove { point, proof_size }).collect();
        moves.sort_by(|one, other| other.proof_size.total_cmp(&one.proof_size));
        Ok(moves)
    }

    /// The next better status for a colour, if there is one.
    pub fn better(&self, color: Color, status: Status) -> Option<Status> {
        let has_seki = self.fight.goal == Goal::Life;
        match (color == self.fight.defender, status) {
            (true, Status::Dead) | (false, Status::Seki) => Some(Status::Ko),
            (true, Status::Ko) | (false, Status::Alive) if has_seki => Some(Status::Seki),
            (true, Status::Ko | Status::Seki) => Some(Status::Alive),
            (false, Status::Alive) => Some(Status::Ko),
            (false, Status::Ko) => Some(Status::Dead),
            (true, Status::Alive) | (false, Status::Dead) => None,
        }
    }

    /// Whether a colour wins the ko without a threat, by being the first to take it.
    pub(crate) fn takes_ko_first(
        &mut self,
        position: &Position,
        color: Color,
    ) -> Result<bool, Unknown> {
        Ok(self.passes(position, color, Test::WithoutThreats)?.is_some())
    }

    /// If passing fails, so does every move that leaves the zone of its refutation alone.
    fn moves_that_matter(
        &mut self,
        position: &Position,
        status: Status,
    ) -> Result<PointSet, Unknown> {
        let (board, passed) = (&position.board, position.passed());
        let mut points = self.fight.region();
        if !self.gets(&passed, position.turn, status)? {
            let zone = self.zone(&passed, position.turn, status)?;
            points = points & (zone | zone.neighbors() | board.groups_at(zone).neighbors());
        }
        if self.fight.goal == Goal::Connection {
            // A cut is proved by exhaustion, so its zone is the whole board.
            let spread = |points: PointSet, _| points | points.neighbors();
            points = points & (0..3).fold(board.groups_at(self.fight.stones), spread);
        }
        Ok(points & board.empty_points())
    }

    /// The test that decides whether a colour gets a status; none for its worst.
    fn test(&self, color: Color, status: Status) -> Option<Test> {
        let defender = self.fight.defender;
        let bar = if color == defender { status } else { self.better(defender, status)? };
        match bar {
            Status::Dead => None,
            Status::Ko => Some(Test::WithThreats),
            Status::Alive if self.fight.goal == Goal::Life => Some(Test::TwoEyes),
            Status::Seki | Status::Alive => Some(Test::AgainstThreats),
        }
    }

    /// The proof, if the test goes this colour's way.
    fn passes(
        &mut self,
        position: &Position,
        color: Color,
        test: Test,
    ) -> Result<Option<Proof>, Unknown> {
        let proof = self.prove(position, test)?;
        Ok((proof.defender_wins == (color == self.fight.defender)).then_some(proof))
    }

    fn prove(&mut self, position: &Position, test: Test) -> Result<Proof, Unknown> {
        self.engine.prove(position, test).ok_or(Unknown)
    }
}
