use std::sync::Arc;

use crate::{Language, Point, PointSet};

/// The stones that a shape card puts down, with the card's names. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape(Arc<Inner>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Inner {
    id: String,
    english: String,
    russian: String,
    /// The distinct rotations, then the distinct reflections that are not among them.
    orientations: Vec<Vec<Point>>,
    rotations: usize,
}

impl Shape {
    /// The most points along a side of a shape's picture.
    pub const MAX_SIDE: usize = 7;
    /// The most stones in a shape.
    pub const MAX_STONES: usize = 9;

    pub(crate) fn new(id: String, english: String, russian: String, stones: &[Point]) -> Self {
        let mut cells: Vec<(i8, i8)> =
            stones.iter().map(|stone| (stone.column() as i8, stone.row() as i8)).collect();
        let mut orientations = Vec::new();
        let mut rotations = 0;
        for turn in 0..8 {
            if turn == 4 {
                rotations = orientations.len();
                cells.iter_mut().for_each(|(x, _)| *x = -*x);
            }
            let orientation = pushed_into_corner(&cells);
            if !orientations.contains(&orientation) {
                orientations.push(orientation);
            }
            cells.iter_mut().for_each(|(x, y)| (*x, *y) = (*y, -*x));
        }
        Self(Arc::new(Inner { id, english, russian, orientations, rotations }))
    }

    pub(crate) fn id(&self) -> &str {
        &self.0.id
    }

    pub(crate) fn name(&self, language: Language) -> &str {
        match language {
            Language::English => &self.0.english,
            Language::Russian => &self.0.russian,
        }
    }

    /// The stones as the card pictures them, in order, pushed into the bottom left corner.
    pub fn stones(&self) -> &[Point] {
        &self.0.orientations[0]
    }

    /// Each distinct way to turn the shape, and with `mirror` to reflect it, like [`Self::stones`].
    pub fn orientations(&self, mirror: bool) -> &[Vec<Point>] {
        if mirror { &self.0.orientations } else { &self.0.orientations[..self.0.rotations] }
    }

    /// The picture's rows from the top, with `X` for a stone.
    pub fn picture(&self) -> Vec<String> {
        let stones = self.stones();
        let right = stones.iter().map(|stone| stone.column()).max().unwrap_or(0);
        let top = stones.iter().map(|stone| stone.row()).max().unwrap_or(0);
        let mark = |point| if stones.contains(&point) { 'X' } else { '.' };
        (0..=top)
            .rev()
            .map(|row| (0..=right).map(|column| mark(Point::at(column, row))).collect())
            .collect()
    }

    /// Every placement of one copy of the shape on `room`'s points, legal or not.
    pub fn fits(&self, room: PointSet, mirror: bool) -> impl Iterator<Item = PointSet> + '_ {
        self.orientations(mirror).iter().flat_map(move |stones| {
            let corners =
                stones.iter().map(|&stone| room.shifted_back(stone)).reduce(|all, next| all & next);
            corners.unwrap_or_default().iter().map(move |corner| {
                let moved = |stone: &Point| {
                    Point::at(corner.column() + stone.column(), corner.row() + stone.row())
                };
                stones.iter().map(moved).collect()
            })
        })
    }

    /// Whether the points can be divided into whole copies of the shape, each in any orientation.
    pub(crate) fn tiles(&self, points: PointSet, mirror: bool) -> bool {
        let Some(first) = points.first() else { return true };
        self.fits(points, mirror)
            .any(|copy| copy.contains(first) && self.tiles(points - copy, mirror))
    }
}

fn pushed_into_corner(cells: &[(i8, i8)]) -> Vec<Point> {
    let left = cells.iter().map(|&(x, _)| x).min().unwrap_or(0);
    let bottom = cells.iter().map(|&(_, y)| y).min().unwrap_or(0);
    let mut stones: Vec<Point> =
        cells.iter().map(|&(x, y)| Point::at((x - left) as u8, (y - bottom) as u8)).collect();
    stones.sort_unstable();
    stones
}
