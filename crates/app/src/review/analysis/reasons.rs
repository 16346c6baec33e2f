//! Why a move is worse than the best one. Each reason is a check of the boards after the two moves.

use dango_bot::{ladder_captures, ladder_starts};
use dango_rules::{Action, Board, Color, Decision, Game, Point, PointSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::outlook::Outlook;
use crate::listed;

pub(super) const MOST_REASONS: usize = 2;
/// From this mean ownership, stones count as surely one side's: four chances in five.
const SURE: f32 = 0.6;
/// The stones of a reason must fare this much better after the best move, or they are not the point.
const CLEAR_DIFFERENCE: f32 = 0.5;
/// Stones are in danger when their owner's chances have fallen by this much: two in five.
const DANGER: f32 = 0.8;
/// How many steps along the lines count as near a point.
const NEARBY: usize = 4;

/// A checked fact about a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MistakeReason)]
pub(crate) struct Reason {
    pub(super) kind: ReasonKind,
    /// The stones that it is about, which stand on the board after the mistake.
    pub(super) stones: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ReasonKind {
    MissedCapture,
    LeftInAtari,
    SelfAtari,
    RanInLadder,
    AllowedLadder,
    FailedLadder,
    MissedLadder,
    GroupDies,
    MissedKill,
    GroupInDanger,
    MissedAttack,
    AlreadyDead,
    EarlyPass,
    BiggerPoint,
}

/// The game after a move, and what a search expects of it.
#[derive(Clone, Copy)]
pub(super) struct Outcome<'a> {
    pub(super) game: &'a Game,
    pub(super) outlook: &'a Outlook,
}

/// The move that was played and the best one.
pub(super) struct Alternatives<'a> {
    pub(super) before: &'a Game,
    pub(super) color: Color,
    pub(super) played_action: &'a Decision,
    pub(super) played: Outcome<'a>,
    pub(super) best_action: &'a Decision,
    pub(super) best: Outcome<'a>,
    /// What the best move gains.
    pub(super) cost: f32,
}

impl Alternatives<'_> {
    /// The reasons in plain Go, the most concrete first.
    pub(super) fn reasons(&self) -> Vec<Reason> {
        let checks = [
            (ReasonKind::MissedCapture, self.missed_capture()),
            (ReasonKind::LeftInAtari, self.left_in_atari()),
            (ReasonKind::SelfAtari, self.self_atari()),
            (ReasonKind::RanInLadder, self.ran_in_ladder()),
            (ReasonKind::AllowedLadder, self.allowed_ladder()),
            (ReasonKind::FailedLadder, self.failed_ladder()),
            (ReasonKind::MissedLadder, self.missed_ladder()),
            (ReasonKind::GroupDies, self.changing_owner(self.color)),
            (ReasonKind::MissedKill, self.changing_owner(self.color.opponent())),
            (ReasonKind::GroupInDanger, self.put_in_doubt(self.color)),
            (ReasonKind::MissedAttack, self.put_in_doubt(self.color.opponent())),
            (ReasonKind::AlreadyDead, self.already_dead()),
        ];
        let (mut reasons, mut named) = (Vec::new(), PointSet::new());
        for (kind, stones) in checks {
            if let Some(stones) = stones.filter(|stones| !(*stones - named).is_empty()) {
                named = named | stones;
                reasons.push(Reason { kind, stones: listed(stones) });
            }
        }
        let played = point_of(self.played_action);
        if played.is_none() && point_of(self.best_action).is_some() {
            reasons.push(Reason { kind: ReasonKind::EarlyPass, stones: Vec::new() });
        } else if reasons.iter().all(|reason| reason.kind == ReasonKind::AlreadyDead)
            && self.is_bigger_elsewhere()
        {
            reasons.push(Reason { kind: ReasonKind::BiggerPoint, stones: Vec::new() });
        }
        reasons.truncate(MOST_REASONS);
        reasons
    }

    /// A card can undo an atari or a ladder, so only a capture is certain.
    pub(super) fn reasons_with_cards(&self) -> Vec<Reason> {
        let reason = |stones| Reason { kind: ReasonKind::MissedCapture, stones: listed(stones) };
        self.missed_capture().map(reason).into_iter().collect()
    }

    /// The best move captures stones that the move left on the board.
    fn missed_capture(&self) -> Option<PointSet> {
        let captured = self.best.game.steps().last()?.completed.as_ref()?.captured;
        let enemy = self.color.opponent();
        let stones =
            captured & self.before.board().stones(enemy) & self.played.game.board().stones(enemy);
        (!stones.is_empty()).then_some(stones)
    }

    /// A chain was in atari, the opponent can now capture it, and the best move saves it.
    fn left_in_atari(&self) -> Option<PointSet> {
        largest_chain(self.before.board(), self.color, |chain, stone| {
            liberties(self.before.board(), stone) == 1
                && self.played.game.board().groups_at(stone) == chain
                && self.can_be_captured(stone)
                && self.is_saved_by_best(chain)
        })
    }

    /// The move's own chain can be captured at once, and the search doesn't expect the points back.
    fn self_atari(&self) -> Option<PointSet> {
        let (point, chain) = self.played_chain()?;
        let has_captured = self.played.game.prisoners() != self.before.prisoners();
        (!has_captured && self.can_be_captured(point) && self.share(self.played, chain) < 0.0)
            .then_some(chain)
    }

    /// The move extends a chain out of atari, and a ladder still captures it.
    fn ran_in_ladder(&self) -> Option<PointSet> {
        let (point, chain) = self.played_chain()?;
        let was_in_atari = |stone| liberties(self.before.board(), stone) == 1;
        ((chain - point.into()).iter().any(was_in_atari)
            && is_caught_in_ladder(self.played.game.board(), point)
            && self.share(self.played, chain) < 0.0)
            .then_some(chain)
    }

    /// The opponent can now capture a chain in a ladder, and the best move saves it.
    fn allowed_ladder(&self) -> Option<PointSet> {
        let board = self.played.game.board();
        largest_chain(board, self.color, |chain, stone| {
            (chain - self.before.board().stones(self.color)).is_empty()
                && is_caught_in_ladder(board, stone)
                && self.is_saved_by_best(chain)
        })
    }

    /// The move gives an atari that would start a ladder if only the stones nearby were there, but
    /// on the whole board the chain escapes.
    fn failed_ladder(&self) -> Option<PointSet> {
        let (point, _) = self.played_chain()?;
        let board = self.played.game.board();
        largest_chain(board, self.color.opponent(), |chain, stone| {
            let mut alone = *board;
            alone.set(board.size().points() - board.groups_at(around(chain, 2)), None);
            chain.neighbors().contains(point)
                && liberties(board, stone) == 1
                && liberties(&alone, stone) == 1
                && ladder_captures(&alone, stone)
                && !ladder_captures(board, stone)
        })
    }

    /// The best move starts a ladder that captures a chain.
    fn missed_ladder(&self) -> Option<PointSet> {
        let (point, board) = (point_of(self.best_action)?, self.before.board());
        largest_chain(board, self.color.opponent(), |chain, stone| {
            liberties(board, stone) == 2
                && ladder_starts(board, stone).contains(point)
                && self.played.game.board().get(stone).is_some()
                && self.fares_better(chain)
        })
    }

    /// The stones that are surely the player's after the best move, and surely the opponent's after
    /// the move that was played.
    fn changing_owner(&self, color: Color) -> Option<PointSet> {
        self.chains_where(color, |best, played| best >= SURE && played <= -SURE)
    }

    /// Several stones that surely live after one of the two moves, and may well die after the other.
    fn put_in_doubt(&self, color: Color) -> Option<PointSet> {
        let stones = self.chains_where(color, |best, played| {
            let (safe, doubtful) =
                if color == self.color { (best, played) } else { (-played, -best) };
            safe >= SURE && safe - doubtful >= DANGER && doubtful > -SURE
        });
        stones.filter(|stones| stones.len() > 1)
    }

    /// All chains of a colour whose ownerships, after the best move and after the move that was
    /// played, pass a test.
    fn chains_where(&self, color: Color, test: impl Fn(f32, f32) -> bool) -> Option<PointSet> {
        let standing = self.before.board().stones(color) & self.played.game.board().stones(color);
        let passes =
            |&chain: &PointSet| test(self.share(self.best, chain), self.share(self.played, chain));
        standing.components().filter(passes).reduce(|all, chain| all | chain)
    }

    /// The move is next to a chain of the opponent's that is dead even if the player plays elsewhere.
    fn already_dead(&self) -> Option<PointSet> {
        let (played, best) = (point_of(self.played_action)?, point_of(self.best_action)?);
        largest_chain(self.played.game.board(), self.color.opponent(), |chain, _| {
            chain.neighbors().contains(played)
                && !around(chain, NEARBY).contains(best)
                && self.share(self.best, chain) >= (1.0 + SURE) / 2.0
        })
    }

    /// The best move is far away, and what it wins around itself is at least the difference.
    fn is_bigger_elsewhere(&self) -> bool {
        let (Some(played), Some(best)) = (point_of(self.played_action), point_of(self.best_action))
        else {
            return false;
        };
        let area = around(best.into(), NEARBY) & self.before.board().size().points();
        let gain =
            (self.share(self.best, area) - self.share(self.played, area)) * area.len() as f32;
        !area.contains(played) && gain >= self.cost
    }

    /// The move's point and the chain that its stone belongs to, unless it passed or was suicide.
    fn played_chain(&self) -> Option<(Point, PointSet)> {
        let point = point_of(self.played_action)?;
        let chain = self.played.game.board().groups_at(point);
        (!chain.is_empty()).then_some((point, chain))
    }

    /// Whether the opponent can legally capture this stone right after the move that was played.
    fn can_be_captured(&self, stone: Point) -> bool {
        let (game, board) = (self.played.game, self.played.game.board());
        let last_liberty = board.liberties(&board.groups_at(stone)).first();
        last_liberty.is_some_and(|liberty| {
            let capture = game.preview(self.color.opponent(), &Action::stone(liberty));
            capture.is_ok_and(|after| after.board.get(stone).is_none())
        })
    }

    /// Whether the best move leaves these stones out of atari and of any ladder, and likely to live.
    fn is_saved_by_best(&self, chain: PointSet) -> bool {
        let board = self.best.game.board();
        let is_free = |stone| liberties(board, stone) > 1 && !is_caught_in_ladder(board, stone);
        chain.first().is_some_and(is_free)
            && self.share(self.best, chain) > 0.0
            && self.fares_better(chain)
    }

    fn fares_better(&self, points: PointSet) -> bool {
        self.share(self.best, points) - self.share(self.played, points) >= CLEAR_DIFFERENCE
    }

    /// The mean ownership of these points: from 1, surely the player's, to −1.
    fn share(&self, outcome: Outcome<'_>, points: PointSet) -> f32 {
        let size = self.before.board().size();
        outcome.outlook.balance(points, self.color, size) / points.len() as f32
    }
}

/// The largest chain of a colour that passes a test, which is given one of its stones too.
fn largest_chain(
    board: &Board,
    color: Color,
    test: impl Fn(PointSet, Point) -> bool,
) -> Option<PointSet> {
    let chains = board.stones(color).components();
    let passing = chains.filter(|&chain| chain.first().is_some_and(|stone| test(chain, stone)));
    passing.max_by_key(PointSet::len)
}

fn point_of(action: &Decision) -> Option<Point> {
    if let Decision::Play { points } = action { points.first().copied() } else { None }
}

fn liberties(board: &Board, stone: Point) -> usize {
    board.liberties(&board.groups_at(stone)).len()
}

/// Whether the opponent, moving next, captures this stone's chain by a series of ataris.
fn is_caught_in_ladder(board: &Board, stone: Point) -> bool {
    liberties(board, stone) == 2 && !ladder_starts(board, stone).is_empty()
}

/// The points within this many steps along the lines.
fn around(points: PointSet, steps: usize) -> PointSet {
    (0..steps).fold(points, |area, _| area | area.neighbors())
}
