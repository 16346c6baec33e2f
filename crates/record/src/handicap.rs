//! Works out a game's real handicap, and where its stones are if the record doesn't say.

use dango_rules::{Board, Change, Color, Point, PointSet, Size};

use crate::problem::Warnings;
use crate::tree::{Property, Tree};
use crate::{Error, Fault, Oddity, value};

/// The handicap of a record that declares two stones or more.
pub(crate) fn check_declared(
    tree: &mut Tree,
    size: Size,
    declared: u32,
    line: u32,
    warnings: &mut Warnings,
) -> Result<u32, Error> {
    let (set_up, moves) = opening(tree, size);
    if set_up == 0 && moves == 0 {
        warnings.add(line, Oddity::HandicapAdded { stones: declared });
        add_fixed(tree, size, declared, line, warnings)?;
        return Ok(declared);
    }
    let stones = if set_up >= declared { set_up } else { set_up + moves };
    if stones != declared {
        warnings.add(line, Oddity::HandicapMismatch { declared, stones });
    }
    Ok(if stones < 2 { 0 } else { stones.min(declared) })
}

/// How many stones Black sets up, and how many Black plays, before White's first stone. Some servers
/// have White pass between the stones of a free handicap.
fn opening(tree: &Tree, size: Size) -> (u32, u32) {
    let (mut set_up, mut moves) = (PointSet::new(), 0);
    for node in tree.main_line() {
        set_up = tree
            .values(node, "AB")
            .filter_map(|stones| value::points(stones.raw, size))
            .fold(set_up, |all, more| all | more);
        match stone(tree, node, size) {
            Some((Color::White, _)) => break,
            Some((Color::Black, _)) => moves += 1,
            None => {}
        }
    }
    (set_up.len() as u32, moves)
}

/// The handicap of a record that declares none: two or more black moves on an empty board, before
/// White's first move.
pub(crate) fn played_as_moves(tree: &Tree, size: Size) -> Option<u32> {
    let mut stones = 0;
    for Property { name, raw, .. } in tree.main_line().flat_map(|node| tree.properties(node)) {
        match name {
            "B" if value::point(raw, size).is_some() => stones += 1,
            "W" => return (stones >= 2).then_some(stones),
            "AB" | "AW" if !raw.trim().is_empty() => return None,
            _ => {}
        }
    }
    None
}

/// Sets up the stones on the usual points, once the tree has its moves.
///
/// Servers differ over the third stone, D16 or Q4, and over which two sides get the fifth and sixth.
/// One layout is the other reflected in the diagonal, and the moves may show which it was.
pub(crate) fn add_fixed(
    tree: &mut Tree,
    size: Size,
    stones: u32,
    line: u32,
    warnings: &mut Warnings,
) -> Result<(), Error> {
    let usual = u8::try_from(stones).ok().and_then(|stones| size.handicap_points(stones));
    let mut points = usual.ok_or(Fault::HandicapUnplaced { stones }.at(line))?;
    let reflect =
        |point: Point| Point::new(point.row(), point.column()).expect("boards are square");
    let reflected: Vec<Point> = points.iter().copied().map(reflect).collect();
    if points.iter().any(|point| !reflected.contains(point))
        && let Some(point) = first_move_onto_a_stone(tree, size, &points)
        && first_move_onto_a_stone(tree, size, &reflected).is_none()
        && points.contains(&point)
    {
        warnings.add(line, Oddity::HandicapMoved { point, instead: reflect(point) });
        points = reflected;
    }
    for point in points {
        tree.add(0, "AB", &value::spell_point(point, size));
    }
    Ok(())
}

fn first_move_onto_a_stone(tree: &Tree, size: Size, handicap: &[Point]) -> Option<Point> {
    let mut board = Board::new(size);
    board.set(handicap.iter().copied().collect::<PointSet>(), Some(Color::Black));
    for (color, point) in tree.main_line().filter_map(|node| stone(tree, node, size)) {
        let Ok(landing) = board.after(&Change::place(color, point)) else { return Some(point) };
        board = landing.board;
    }
    None
}

/// The node's move, unless it is a pass.
fn stone(tree: &Tree, node: usize, size: Size) -> Option<(Color, Point)> {
    tree.properties(node)
        .find_map(|played| Some((value::mover(played.name)?, value::point(played.raw, size)?)))
}
