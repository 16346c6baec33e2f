//! A board's chains and empty regions.

use dango_rules::{Board, Color};

use super::fit::Rows;
use super::setup::{Setup, Spot};

/// What stands on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Black,
    White,
    Empty,
    Outside,
}

impl From<Color> for Content {
    fn from(color: Color) -> Self {
        if color == Color::Black { Self::Black } else { Self::White }
    }
}

/// A chain of stones, or a region of empty points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) content: Content,
    pub(super) size: u16,
    pub(super) liberties: u16,
    /// How many of a chain's stones touch a liberty.
    pub(super) stones_on_liberties: u16,
    /// One bit for each [`Content`] next to the group.
    borders: u8,
    first_member: u16,
    first_liberty: u16,
}

impl Group {
    pub(super) fn touches(&self, content: Content) -> bool {
        self.borders >> content as u8 & 1 == 1
    }
}

/// The groups of one board. Its buffers are reused for the next board.
#[derive(Clone, Debug)]
pub(super) struct GroupMap {
    /// What each spot holds, with one more entry for the outside.
    contents: Vec<Content>,
    /// For each spot, the index of its group in `groups`.
    pub(super) group_of: Vec<u16>,
    pub(super) groups: Vec<Group>,
    /// Black's points, White's, and the empty ones.
    rows: [Rows; 3],
    members: Vec<Spot>,
    liberties: Vec<Spot>,
    /// The last group to have counted each spot as a liberty.
    counted_by: Vec<u16>,
}

const NO_GROUP: u16 = u16::MAX;

impl GroupMap {
    pub(super) fn new(setup: &Setup) -> Self {
        let area = setup.area();
        Self {
            contents: vec![Content::Outside; area + 1],
            group_of: vec![NO_GROUP; area],
            groups: Vec::with_capacity(area),
            rows: [Rows::EMPTY; 3],
            members: Vec::with_capacity(area),
            liberties: Vec::with_capacity(4 * area),
            counted_by: vec![NO_GROUP; area],
        }
    }

    pub(super) fn read(&mut self, setup: &Setup, board: &Board) {
        self.rows = [Rows::EMPTY; 3];
        let [black, white] = Color::BOTH.map(|color| board.stones(color));
        for (content, &point) in self.contents.iter_mut().zip(&setup.points) {
            let code = usize::from(black.contains(point)) + 2 * usize::from(white.contains(point));
            *content = [Content::Empty, Content::Black, Content::White, Content::Empty][code];
            self.rows[*content as usize].insert(point);
        }
        self.group_of.fill(NO_GROUP);
        self.counted_by.fill(NO_GROUP);
        self.groups.clear();
        self.members.clear();
        self.liberties.clear();
        for spot in 0..setup.outside() {
            if self.group_of[usize::from(spot)] == NO_GROUP {
                self.trace_group(setup, spot);
            }
        }
    }

    fn trace_group(&mut self, setup: &Setup, start: Spot) {
        let (id, content) = (self.groups.len() as u16, self.at(start));
        let (first_member, first_liberty) = (self.members.len(), self.liberties.len());
        let (mut next, mut borders, mut stones_on_liberties) = (first_member, 0, 0);
        self.group_of[usize::from(start)] = id;
        self.members.push(start);
        while let Some(&member) = self.members.get(next) {
            next += 1;
            let mut touched = 0;
            for near in setup.neighbours(member) {
                let (index, found) = (usize::from(near), self.at(near));
                touched |= 1 << found as u8;
                if found == content {
                    if std::mem::replace(&mut self.group_of[index], id) != id {
                        self.members.push(near);
                    }
                } else if found == Content::Empty
                    && std::mem::replace(&mut self.counted_by[index], id) != id
                {
                    self.liberties.push(near);
                }
            }
            borders |= touched;
            stones_on_liberties += u16::from(touched >> Content::Empty as u8 & 1);
        }
        self.groups.push(Group {
            content,
            size: (next - first_member) as u16,
            liberties: (self.liberties.len() - first_liberty) as u16,
            stones_on_liberties,
            borders,
            first_member: first_member as u16,
            first_liberty: first_liberty as u16,
        });
    }

    pub(super) fn at(&self, spot: Spot) -> Content {
        self.contents[usize::from(spot)]
    }

    pub(super) fn group_at(&self, spot: Spot) -> &Group {
        &self.groups[usize::from(self.group_of[usize::from(spot)])]
    }

    /// The points with this content, which must not be [`Content::Outside`].
    pub(super) fn rows(&self, content: Content) -> &Rows {
        &self.rows[content as usize]
    }

    pub(super) fn members(&self, group: &Group) -> &[Spot] {
        &self.members[group.first_member.into()..][..group.size.into()]
    }

    pub(super) fn liberties(&self, group: &Group) -> &[Spot] {
        &self.liberties[group.first_liberty.into()..][..group.liberties.into()]
    }
}
