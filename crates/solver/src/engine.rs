//! Puts a fight into the smallest window that holds it, and asks the search about it.

use dango_rules::{Point, PointSet};

use crate::aims::{Aim, Area, Capture, Connection, Life};
use crate::bits::{Bits, Square, Strip, Whole};
use crate::field::{ATTACKER, DEFENDER, Field};
use crate::fight::{Fight, Goal, Position};
use crate::region::is_on_edge;
use crate::search::Search;
use crate::state::{PASS, State};
use crate::window::Window;

/// Enough to win a two-step ko. A ko that needs more counts as lost.
const THREATS: u8 = 2;

/// A yes-or-no question about the defender's stones. Each is harder to pass than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    /// They survive if the defender has the ko threats.
    WithThreats,
    /// They survive if nobody has any.
    WithoutThreats,
    /// They survive if the attacker has them.
    AgainstThreats,
    /// They even get two eyes.
    TwoEyes,
}

pub(crate) struct Proof {
    pub(crate) defender_wins: bool,
    pub(crate) size: f32,
    pub(crate) zone: PointSet,
}

pub(crate) trait Engine {
    fn nodes(&self) -> usize;
    fn set_node_limit(&mut self, nodes: usize);
    fn prove(&mut self, position: &Position, test: Test) -> Option<Proof>;
    /// After [`Self::prove`]: the move that wins or those that fail, with the sizes of their proofs.
    fn proved_moves(&self, position: &Position, test: Test) -> Vec<(Point, f32)>;
}

pub(crate) fn for_fight(fight: &Fight) -> Box<dyn Engine> {
    Windowed::<Square>::boxed(fight)
        .or_else(|| Windowed::<Strip>::boxed(fight))
        .or_else(|| Windowed::<Whole>::boxed(fight))
        .expect("the largest window holds the largest board")
}

struct Windowed<B> {
    fight: Fight,
    window: Window,
    search: Search<B>,
}

impl<B: Bits> Windowed<B> {
    fn boxed(fight: &Fight) -> Option<Box<dyn Engine>> {
        let Fight { region, board, defender, stones, is_thorough, .. } = *fight;
        let window = Window::around::<B>(region.points)?;
        let bits = |points: PointSet| window.bits::<B>(points & region.points);
        let field = Field {
            points: bits(region.points),
            safe: [defender.opponent(), defender].map(|color| bits(region.safe[color])),
            edge: bits(region.points.iter().filter(|&point| is_on_edge(&board, point)).collect()),
        };
        let aim: Box<dyn Aim<B>> = match fight.goal {
            Goal::Life => {
                Box::new(Life { key_stones: bits(stones), reads_under_stones: is_thorough })
            }
            Goal::Capture => {
                Box::new(Capture { prey: bits(stones), most_liberties: 3 + u32::from(is_thorough) })
            }
            Goal::Connection => {
                let first = board.groups_at(stones.first()?) & stones;
                Box::new(Connection { ends: [bits(first), bits(stones - first)] })
            }
            Goal::Area(points) => Box::new(Area { points: points as u32 }),
        };
        Some(Box::new(Self { fight: *fight, window, search: Search::new(field, aim) }))
    }

    fn state(&self, position: &Position, test: Test) -> State<B> {
        let Fight { goal, defender, region, is_thorough, .. } = self.fight;
        let bits = |color| self.window.bits(position.board.stones(color) & region.points);
        let ko = position.ko.filter(|&point| region.points.contains(point));
        let (prover, budget) = match goal {
            Goal::Life => (if test == Test::TwoEyes { DEFENDER } else { ATTACKER }, 6),
            Goal::Capture => (ATTACKER, 3),
            Goal::Connection => (DEFENDER, 6),
            Goal::Area(_) => (DEFENDER, 4),
        };
        State {
            stones: [defender.opponent(), defender].map(bits),
            turn: if position.turn == defender { DEFENDER } else { ATTACKER },
            ko: ko.map_or(PASS, |point| self.window.index::<B>(point)),
            threats: match test {
                Test::WithThreats => [0, THREATS],
                Test::WithoutThreats => [0, 0],
                Test::AgainstThreats | Test::TwoEyes => [THREATS, 0],
            },
            prover,
            budget: budget + i8::from(is_thorough),
        }
    }
}

impl<B: Bits> Engine for Windowed<B> {
    fn nodes(&self) -> usize {
        self.search.nodes()
    }

    fn set_node_limit(&mut self, nodes: usize) {
        self.search.node_limit = nodes;
    }

    fn prove(&mut self, position: &Position, test: Test) -> Option<Proof> {
        let (winner, size, zone) = self.search.solve(&self.state(position, test))?;
        let zone = (zone & self.search.field.points).indices();
        let zone = zone.filter_map(|index| self.window.point::<B>(index)).collect();
        Some(Proof { defender_wins: winner == DEFENDER, size, zone })
    }

    fn proved_moves(&self, position: &Position, test: Test) -> Vec<(Point, f32)> {
        let moves = self.search.proved_moves(&self.state(position, test)).into_iter();
        let stones = moves.filter(|&(at, _)| at != PASS);
        stones.filter_map(|(at, size)| Some((self.window.point::<B>(at)?, size))).collect()
    }
}
