//! Solves a problem diagram that names no goal: finds the fight that the side to move must answer.

use dango_rules::{Point, PointSet};

use crate::fight::{Fight, Goal, Position, Status};
use crate::reader::{ReadMove, Reader, Unknown};
use crate::region::{Margin, meets};
use crate::survey::main_fights;

/// A reader works for this many nodes before the clock is looked at.
const SLICE: usize = 20_000;
/// The most nodes of one reader, which bounds its memory.
const MOST_NODES: usize = 2_000_000;
/// Of several ways to win a small fight, one is preferred that also wins one of so many smaller ones.
const FURTHER_FIGHTS: usize = 4;
const MOST_COMPARED: usize = 6;
/// So many captures get a hundredth of the effort each, before any group is read.
const QUICK_FIGHTS: usize = 8;
/// A capture of this many stones is an answer even beside a group that can't be read.
const LARGE_CAPTURE: usize = 2;

/// A fight that the side to move wins only by playing in it now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The goal and the region.
    pub fight: Fight,
    /// The best result that can be forced.
    pub status: Status,
    /// The moves that force it, the most direct first; never empty.
    pub moves: Vec<ReadMove>,
}

/// How long to go on.
pub struct Effort<'a> {
    /// The positions to look at in all.
    pub nodes: usize,
    /// Asked now and then; true ends the reading.
    pub must_stop: &'a dyn Fn() -> bool,
}

/// The solution of a diagram, or `None` if it holds no problem or can't be read out in time.
pub fn solve(position: &Position, effort: &mut Effort) -> Option<Solution> {
    let fights = main_fights(&position.board);
    // Open groups can take all the time, where the problem is a race that is read at once.
    let mut captures = fights.iter().filter(|fight| fight.goal == Goal::Capture).take(QUICK_FIGHTS);
    let quick =
        captures.find_map(|fight| solve_fight(position, fight, effort.nodes / 100, effort).ok()?);
    let mut fights = fights.into_iter();
    let mut unread = PointSet::new();
    let found = fights.by_ref().find_map(|fight| {
        let is_life = fight.goal == Goal::Life;
        if effort.is_spent() || (is_life && meets(fight.region(), unread)) {
            return None;
        }
        // An open group beside the real problem must not use up the time.
        let share = effort.nodes / if is_life { 2 } else { 10 };
        let found = solve_with_margins(position, &fight, share, effort).or_else(|Unknown| {
            let tight =
                Some(fight.with_margin(Margin::Tight)).filter(|_| is_life).ok_or(Unknown)?;
            solve_fight(position, &tight, effort.nodes * 2 / 3, effort)
        });
        if found.is_err() && is_life {
            unread = unread | fight.stones;
        }
        found.ok()?
    });
    // A small fight is no answer to a diagram whose main group could not be read.
    let is_main = |found: &Solution| 2 * found.fight.stones.len() > unread.len();
    let is_large = |found: &Solution| found.fight.stones.len() >= LARGE_CAPTURE;
    let quick = quick.filter(|found| is_large(found) || is_main(found));
    let mut found = found.filter(is_main).or(quick)?;
    if found.fight.goal != Goal::Life && found.moves.len() > 1 {
        let mut wins_more = PointSet::new();
        for fight in fights.filter(|fight| fight.goal == Goal::Capture).take(FURTHER_FIGHTS) {
            let other = solve_fight(position, &fight, SLICE, effort).ok().flatten();
            wins_more = wins_more
                | other.iter().flat_map(|other| &other.moves).map(|one| one.point).collect();
        }
        found.moves.sort_by_key(|one| !wins_more.contains(one.point));
    }
    Some(found)
}

/// Reads a group with the usual margin, and lets a wider one settle what that leaves in doubt.
fn solve_with_margins(
    position: &Position,
    fight: &Fight,
    nodes: usize,
    effort: &mut Effort,
) -> Result<Option<Solution>, Unknown> {
    let usual = solve_fight(position, fight, nodes, effort)?;
    if fight.goal != Goal::Life {
        return Ok(usual);
    }
    let mut read = |fight: Fight| {
        solve_fight(position, &fight, nodes.min(effort.nodes) / 4, effort).ok().flatten()
    };
    let thorough = Fight { is_thorough: true, ..*fight };
    let Some(mut found) = usual else {
        let others = [fight.with_margin(Margin::Wide), thorough, fight.with_margin(Margin::Open)];
        return Ok(others.into_iter().find_map(read));
    };
    if matches!(found.status, Status::Ko | Status::Seki) || found.moves.len() > 1 {
        found = read(thorough).unwrap_or(found);
    }
    Ok(Some(match read(found.fight.with_margin(Margin::Wide)) {
        Some(wider) if wider.status == found.status => {
            let is_sure = |one: &ReadMove| wider.moves.iter().any(|other| other.point == one.point);
            let moves: Vec<ReadMove> = found.moves.iter().copied().filter(is_sure).collect();
            if moves.is_empty() { wider } else { Solution { moves, ..found } }
        }
        Some(wider) => wider,
        None => found,
    }))
}

/// The solution, if moving first in this fight is better than waiting. It looks at no more than `nodes`.
pub fn solve_fight(
    position: &Position,
    fight: &Fight,
    nodes: usize,
    effort: &mut Effort,
) -> Result<Option<Solution>, Unknown> {
    let mover = position.turn;
    let mut work = Work { reader: Reader::new(fight, 0), nodes: nodes.min(MOST_NODES), effort };
    let status = work.run(|reader| reader.status(position))?;
    // A move that is proved to win is an answer even if the time is too short to show that it is needed.
    if work.run(|reader| reader.gets(&position.passed(), mover, status)) == Ok(true) {
        return Ok(None);
    }
    let mut moves = work.run(|reader| reader.winning_moves(position, status));
    if moves.is_err() {
        work.reader.allow(0);
        moves =
            work.reader.main_moves(position, status).map(|moves| moves.into_iter().rev().collect());
    }
    let mut moves = moves?;
    // A forcing move that only puts the real one off is right too, but nobody would call it the answer.
    let all: PointSet = moves.iter().map(|one| one.point).collect();
    let mut only_delays = |point: Point| {
        let next = position.after(point)?;
        let hope = work.reader.better(next.turn, status)?;
        let reply = work.run(|reader| reader.main_moves(&next, hope)).ok()?.first()?.point;
        let again = next.after(reply).filter(|_| !all.contains(reply))?;
        let answers = work.run(|reader| reader.winning_moves(&again, status)).ok()?;
        Some(!answers.is_empty() && answers.iter().all(|one| all.contains(one.point)))
    };
    if (2..=MOST_COMPARED).contains(&moves.len()) {
        moves.sort_by_cached_key(|one| only_delays(one.point) == Some(true));
    }
    if status == Status::Ko && moves.len() > 1 {
        let mut takes_first = |point: Point| {
            let next = position.after(point);
            next.is_some_and(|next| {
                work.run(|reader| reader.takes_ko_first(&next, mover)) == Ok(true)
            })
        };
        moves.sort_by_cached_key(|one| !takes_first(one.point));
    }
    Ok((!moves.is_empty()).then_some(Solution { fight: *fight, status, moves }))
}

impl Effort<'_> {
    /// So many nodes, however long they take.
    pub fn of(nodes: usize) -> Self {
        Self { nodes, must_stop: &|| false }
    }

    fn is_spent(&self) -> bool {
        self.nodes == 0 || (self.must_stop)()
    }
}

/// A reader with its share of the effort.
struct Work<'a, 'b> {
    reader: Reader,
    nodes: usize,
    effort: &'a mut Effort<'b>,
}

impl Work<'_, '_> {
    fn run<T>(
        &mut self,
        mut question: impl FnMut(&mut Reader) -> Result<T, Unknown>,
    ) -> Result<T, Unknown> {
        loop {
            let before = self.reader.nodes();
            let slice = SLICE.min(self.nodes.saturating_sub(before)).min(self.effort.nodes);
            self.reader.allow(slice);
            let answer = question(&mut self.reader);
            let used = self.reader.nodes() - before;
            self.effort.nodes = self.effort.nodes.saturating_sub(used);
            if answer.is_ok() || slice == 0 || used < slice || self.effort.is_spent() {
                return answer;
            }
        }
    }
}
