//! Benson's algorithm: what lives even if its owner passes for ever.

use crate::{Board, Color, PointSet};

/// A connected part of the board without the player's stones.
struct Region {
    points: PointSet,
    /// The points on which the opponent could come to play.
    playable: PointSet,
    /// The player's stones around it.
    wall: PointSet,
}

impl Board {
    /// The points that are this colour's whatever the opponent does with single stones: the groups
    /// that can't be captured, and the regions inside them in which no eye can be made.
    ///
    /// ```
    /// use dango_rules::{Board, Color};
    ///
    /// let board: Board = ". X . X .
    ///                     X X X X .
    ///                     O O O O O
    ///                     . . . . .
    ///                     . . . . .".parse()?;
    /// assert_eq!(board.unconditional_area(Color::Black).len(), 8);
    /// assert!(board.unconditional_area(Color::White).is_empty());
    /// # Ok::<(), dango_rules::DiagramError>(())
    /// ```
    pub fn unconditional_area(&self, color: Color) -> PointSet {
        let (alive, regions) = self.benson(color, self.empty_points());
        let beside = alive.neighbors();
        let eyeless = regions
            .iter()
            .filter(|region| !region.wall.is_empty() && (region.playable - beside).is_empty());
        eyeless.fold(alive, |area, region| area | region.points)
    }

    /// This colour's stones that can't be captured even if it passes for ever. Suicide lets the
    /// opponent clear its own stones out of an eye, so fewer groups are safe where it is allowed.
    pub fn unconditionally_alive(&self, color: Color, allows_suicide: bool) -> PointSet {
        self.benson(color, if allows_suicide { self.size().points() } else { self.empty_points() })
            .0
    }

    /// The living stones, and the regions that only they enclose.
    fn benson(&self, color: Color, playable: PointSet) -> (PointSet, Vec<Region>) {
        let stones = self.stones(color);
        let mut regions: Vec<Region> = (self.size().points() - stones)
            .components()
            .map(|points| Region {
                points,
                playable: points & playable,
                wall: points.neighbors() & stones,
            })
            .collect();
        let mut alive = stones;
        loop {
            let has_two_eyes = |group: &PointSet| {
                let beside = group.neighbors();
                let is_vital = |region: &&Region| {
                    !(region.wall & *group).is_empty() && (region.playable - beside).is_empty()
                };
                regions.iter().filter(is_vital).nth(1).is_some()
            };
            let survivors = alive
                .components()
                .filter(has_two_eyes)
                .fold(PointSet::new(), |all, group| all | group);
            regions.retain(|region| (region.wall - survivors).is_empty());
            if survivors == alive {
                return (alive, regions);
            }
            alive = survivors;
        }
    }
}
