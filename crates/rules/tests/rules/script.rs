//! A short way to write games down.

use dango_rules::*;

pub(crate) fn point(vertex: &str) -> Point {
    vertex.parse().unwrap()
}

pub(crate) fn points(vertices: &str) -> PointSet {
    vertices.split_whitespace().map(point).collect()
}

pub(crate) fn size(lines: u8) -> Size {
    Size::new(lines).unwrap()
}

pub(crate) const EMPTY: &str = ".....\n.....\n.....\n.....\n.....";

/// Go from a diagram, with either colour free to move.
pub(crate) fn go(rules: RuleSet, diagram: &str) -> Game {
    let mut settings = Settings::go(size(5));
    settings.start = diagram.parse().unwrap();
    settings.rules = rules;
    settings.free_order = true;
    Game::new(settings).unwrap()
}

pub(crate) fn dango(deck: &str, diagram: &str) -> Game {
    dango_with(deck, diagram, |_| {})
}

pub(crate) fn dango_with(
    deck: &str,
    diagram: &str,
    house_rules: impl FnOnce(&mut CardRules),
) -> Game {
    let mut settings = Settings::dango(size(5));
    settings.start = diagram.parse().unwrap();
    let cards = settings.cards.as_mut().unwrap();
    cards.deck = deck.parse().unwrap();
    house_rules(cards);
    Game::new(settings).unwrap()
}

/// Reads `b keima`, `b C3 E4`, `b pass`, `b free`, `b block`, `b block first` or `b resume`.
fn action(line: &str) -> (Color, Action) {
    let (color, rest) = line.trim().split_once(' ').unwrap();
    let action = match rest {
        "pass" => Action::pass(),
        "free" => Action::Free,
        "block" => Action::Block(Blocked::Last),
        "block first" => Action::Block(Blocked::First),
        "resume" => Action::Resume,
        _ => match Deck::standard().card(rest) {
            Some(card) => Action::Draw(card),
            None => Action::Play(rest.split(' ').map(point).collect()),
        },
    };
    (color.parse().unwrap(), action)
}

pub(crate) trait Script {
    /// Takes actions between commas, and gives the last completed move.
    fn run(&mut self, script: &str) -> Option<Move>;
    fn refuses(&mut self, line: &str, why: Refusal);
    fn shows(&self, diagram: &str);
}

impl Script for Game {
    #[track_caller]
    fn run(&mut self, script: &str) -> Option<Move> {
        let mut last = None;
        for line in script.split(',') {
            let (color, action) = action(line);
            match self.apply(color, action) {
                Ok(step) => last = step.completed.clone(),
                Err(why) => panic!("`{line}` was refused: {why}"),
            }
        }
        last
    }

    #[track_caller]
    fn refuses(&mut self, line: &str, why: Refusal) {
        let before = self.clone();
        let (color, action) = action(line);
        assert_eq!(self.apply(color, action).err(), Some(why));
        assert_eq!(*self, before);
    }

    #[track_caller]
    fn shows(&self, diagram: &str) {
        assert_eq!(*self.board(), diagram.parse().unwrap());
    }
}
