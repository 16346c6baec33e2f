//! The tables that stay the same through a game: the board's geometry and the placements of the
//! deck's cards.

use std::ops::Range;

use dango_rules::{ByColor, Card, Point, Settings, Shape, Verb};

/// A point as its index in [`Setup::points`].
pub(super) type Spot = u16;
/// A kind of card as its index in [`Setup::kinds`].
pub(super) type KindId = u8;

/// One rotation or reflection of a piece, moved into the bottom left corner.
#[derive(Clone, Debug)]
pub(super) struct Orientation {
    /// Column and row of each stone, lowest row first and then leftmost.
    pub(super) cells: Vec<(u8, u8)>,
    /// The same stones as bits, eight to a row.
    pub(super) picture: u64,
    pub(super) width: u8,
    pub(super) height: u8,
}

impl Orientation {
    fn new(stones: &[Point]) -> Self {
        let mut cells: Vec<_> = stones.iter().map(|stone| (stone.column(), stone.row())).collect();
        cells.sort_by_key(|&(x, y)| (y, x));
        Self {
            picture: cells.iter().map(|&(x, y)| 1 << (8 * y + x)).sum(),
            width: cells.iter().map(|&(x, _)| x + 1).max().unwrap_or(0),
            height: cells.iter().map(|&(_, y)| y + 1).max().unwrap_or(0),
            cells,
        }
    }
}

/// What a card asks the player to do. It is the rules' `Task`, made independent of who draws the
/// card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CardTask {
    pub(super) verb: Verb,
    /// Whether the colour that is placed, removed or turned into is the mover's.
    pub(super) own: bool,
    pub(super) pieces: usize,
    pub(super) piece_size: usize,
    /// The piece's orientations, as indexes into [`Setup::orientations`].
    pub(super) orientations: Range<usize>,
    pub(super) optional: bool,
}

impl CardTask {
    /// The orientation of a piece that is one stone.
    const SINGLE: Range<usize> = 0..1;

    /// A move with no cards left.
    pub(super) const ORDINARY: Self = Self {
        verb: Verb::Place,
        own: true,
        pieces: 1,
        piece_size: 1,
        orientations: Self::SINGLE,
        optional: true,
    };

    /// The stones in a full move.
    pub(super) fn stones(&self) -> usize {
        self.pieces * self.piece_size
    }
}

/// All the copies of one card in the decks.
#[derive(Clone, Debug)]
pub(super) struct Kind {
    pub(super) card: Card,
    pub(super) copies: ByColor<u8>,
    /// `None` for the cards that act when drawn.
    pub(super) task: Option<CardTask>,
}

/// The board's geometry and the deck.
#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub(super) lines: usize,
    /// Every point of the board, row by row.
    pub(super) points: Vec<Point>,
    /// For each point, its four neighbours and then its four diagonal neighbours. Those off the
    /// board are [`Self::outside`].
    pub(super) around: Vec<[Spot; 8]>,
    pub(super) kinds: Vec<Kind>,
    pub(super) orientations: Vec<Orientation>,
    pub(super) deck_sizes: ByColor<usize>,
    pub(super) rounds: u32,
}

impl Setup {
    pub(super) fn new(settings: &Settings) -> Self {
        let lines = settings.size().lines();
        let points: Vec<Point> =
            (0..lines).flat_map(|y| (0..lines).filter_map(move |x| Point::new(x, y))).collect();
        let mut setup = Self {
            lines: lines.into(),
            around: points.iter().map(|&point| around(point, lines.into())).collect(),
            orientations: vec![Orientation::new(&points[..1])],
            points,
            kinds: Vec::new(),
            deck_sizes: ByColor::default(),
            rounds: 1,
        };
        let Some(rules) = &settings.cards else { return setup };
        setup.deck_sizes = ByColor::from_fn(|color| rules.deck_of(color).cards().len());
        setup.rounds = rules.rounds;
        let mover = settings.first;
        for card in rules.kinds() {
            let task =
                dango_rules::Task::for_card(&card, mover, false, rules).map(|task| CardTask {
                    verb: task.verb,
                    own: task.color == mover,
                    pieces: task.pieces,
                    piece_size: task.piece_size(),
                    orientations: setup.add_orientations(task.shape.as_ref(), rules.mirror),
                    optional: task.optional,
                });
            let copies = ByColor::from_fn(|color| rules.deck_of(color).copies(&card) as u8);
            setup.kinds.push(Kind { card, copies, task });
        }
        setup
    }

    fn add_orientations(&mut self, shape: Option<&Shape>, mirror: bool) -> Range<usize> {
        let Some(shape) = shape else { return CardTask::SINGLE };
        let start = self.orientations.len();
        self.orientations.extend(shape.orientations(mirror).iter().map(|o| Orientation::new(o)));
        start..self.orientations.len()
    }

    pub(super) fn area(&self) -> usize {
        self.points.len()
    }

    /// The spot that stands for everything off the board.
    pub(super) fn outside(&self) -> Spot {
        self.area() as Spot
    }

    pub(super) fn spot(&self, point: Point) -> Spot {
        (usize::from(point.row()) * self.lines + usize::from(point.column())) as Spot
    }

    pub(super) fn point(&self, spot: Spot) -> Point {
        self.points[usize::from(spot)]
    }

    pub(super) fn neighbours(&self, spot: Spot) -> [Spot; 4] {
        let [a, b, c, d, ..] = self.around[usize::from(spot)];
        [a, b, c, d]
    }

    pub(super) fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[usize::from(id)]
    }

    pub(super) fn kind_of(&self, card: &Card) -> Option<KindId> {
        self.kinds.iter().position(|kind| kind.card == *card).map(|id| id as KindId)
    }
}

fn around(point: Point, lines: i32) -> [Spot; 8] {
    [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(dx, dy)| {
        let (x, y) = (i32::from(point.column()) + dx, i32::from(point.row()) + dy);
        let is_inside = (0..lines).contains(&x) && (0..lines).contains(&y);
        (if is_inside { y * lines + x } else { lines * lines }) as Spot
    })
}
