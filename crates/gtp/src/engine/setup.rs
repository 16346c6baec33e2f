//! The commands that start a game and set it up. Their effects are not actions, so `undo` doesn't
//! take them back.

use dango_rules::{
    Board, CardRules, Change, Color, Game, Komi, Point, PointSet, Refusal, Settings, Size,
};

use super::failure::{Failure, Reply};
use super::games::{plain_go, replayed};
use super::state::KomiSetting;
use super::{Engine, args};
use crate::words;

impl Engine {
    pub(super) fn boardsize(&mut self, args: &[&str]) -> Reply {
        let [lines] = args::exactly(args)?;
        self.start_go(Size::new(args::whole(lines)?).map_err(|_| Failure::UnacceptableSize)?)
    }

    pub(super) fn clear_board(&mut self, args: &[&str]) -> Reply {
        let [] = args::exactly(args)?;
        self.start_go(self.size())
    }

    fn start_go(&mut self, size: Size) -> Reply {
        self.start(Game::new(plain_go(size, self.options.rules))?);
        Ok(String::new())
    }

    /// Sets the rule set for later games of Go and for the current one, whose moves must be legal
    /// under it.
    pub(super) fn kgs_rules(&mut self, args: &[&str]) -> Reply {
        let [name] = args::exactly(args)?;
        let rules = args::value(&name.replace('_', "-"))?;
        if !self.is_dango() {
            self.game = replayed(&self.game, rules)?;
            if let KomiSetting::Default(komi) = &mut self.komi {
                *komi = Komi::for_go(rules);
            }
        }
        self.options.rules = rules;
        Ok(String::new())
    }

    pub(super) fn dango_new(&mut self, args: &[&str]) -> Reply {
        let (mut cards, mut steps) = (CardRules::usual_for(self.size()), 0);
        for option in args {
            match option.split_once('=') {
                Some(("deck", deck)) => cards.deck = args::value(deck)?,
                Some(("rounds", rounds)) => cards.rounds = args::whole(rounds)?,
                Some(("steps", count)) => steps = args::whole(count)?,
                Some(("mirror", answer @ ("yes" | "no"))) => cards.mirror = answer == "yes",
                Some(("passing", answer @ ("yes" | "no"))) => cards.passing = answer == "yes",
                _ => {
                    return Err(Failure::syntax(
                        "the options are deck=NAME|CARD,CARD,... rounds=N steps=N mirror=yes|no passing=yes|no",
                    ));
                }
            }
        }
        let mut settings = Settings::dango(self.size());
        settings.cards = Some(cards);
        self.start(Game::new(settings.with_handicap_steps(steps)?)?);
        self.komi = KomiSetting::Default(self.game.settings().komi);
        Ok(String::new())
    }

    pub(super) fn dango_setup(&mut self, args: &[&str]) -> Reply {
        let (color, vertices): (Color, _) = args::leading(args)?;
        let points = distinct(&args::vertices(vertices)?)?;
        if points.is_empty() {
            return Err(Failure::syntax("expected a vertex"));
        } else if !self.game.steps().is_empty() {
            return Err(Failure::Begun);
        }
        let mut settings = self.game.settings().clone();
        // Only for its check that the points are empty: set-up stones capture nothing.
        settings.start.after(&Change::place(color, points))?;
        settings.start.set(points, Some(color));
        self.game = Game::new(settings)?;
        Ok(String::new())
    }

    pub(super) fn fixed_handicap(&mut self, args: &[&str]) -> Reply {
        let [stones] = args::exactly(args)?;
        let stones = u8::try_from(args::whole(stones)?).ok();
        self.check_empty()?;
        let points = stones.and_then(|stones| self.size().handicap_points(stones));
        self.give_handicap(points.ok_or(Failure::InvalidNumberOfStones)?)
    }

    pub(super) fn place_free_handicap(&mut self, args: &[&str]) -> Reply {
        let [stones] = args::exactly(args)?;
        let stones = args::whole(stones)? as usize;
        self.check_empty()?;
        if !(2..self.size().points().len()).contains(&stones) {
            return Err(Failure::InvalidNumberOfStones);
        }
        self.give_handicap(spread_handicap(self.size(), stones))
    }

    pub(super) fn set_free_handicap(&mut self, args: &[&str]) -> Reply {
        if args.iter().any(|word| word.eq_ignore_ascii_case("pass")) {
            return Err(Failure::BadVertexList);
        }
        let points = args::vertices(args)?;
        self.check_empty()?;
        let room = self.size().points();
        let fits = distinct(&points).is_ok_and(|set| (set - room).is_empty());
        if !fits || !(2..room.len()).contains(&points.len()) {
            return Err(Failure::BadVertexList);
        }
        self.give_handicap(points).map(|_| String::new())
    }

    fn check_empty(&self) -> Result<(), Failure> {
        let is_empty =
            self.game.steps().is_empty() && *self.game.board() == Board::new(self.size());
        if is_empty { Ok(()) } else { Err(Failure::BoardNotEmpty) }
    }

    fn give_handicap(&mut self, points: Vec<Point>) -> Reply {
        let settings = self.game.settings().clone();
        self.game = Game::new(settings.with_handicap_at(points.iter().copied().collect()))?;
        Ok(words::vertices(points))
    }
}

fn distinct(points: &[Point]) -> Result<PointSet, Refusal> {
    let mut set = PointSet::new();
    match points.iter().find(|&&point| !set.insert(point)) {
        Some(&twice) => Err(Refusal::RepeatedPoint(twice)),
        None => Ok(set),
    }
}

/// Chooses a free handicap: first the fixed points, then each further stone where it has the most
/// room. Stones stay apart and off the edge, so a very large handicap gets fewer stones than asked
/// for, as GTP allows.
fn spread_handicap(size: Size, stones: usize) -> Vec<Point> {
    let fixed = stones.min(size.max_handicap().into()) as u8;
    let mut points = size.handicap_points(fixed).unwrap_or_default();
    while points.len() < stones {
        let room = |point: &Point| {
            let (column, row) = (u32::from(point.column()), u32::from(point.row()));
            let far = u32::from(size.lines()) - 1;
            let to_edge = column.min(row).min(far - column).min(far - row);
            let to_stones = points.iter().map(|stone| {
                column.abs_diff(stone.column().into()).pow(2)
                    + row.abs_diff(stone.row().into()).pow(2)
            });
            to_stones.fold(3 * to_edge * to_edge, u32::min)
        };
        match size.points().iter().max_by_key(room).filter(|best| room(best) > 1) {
            Some(best) => points.push(best),
            None => break,
        }
    }
    points
}
