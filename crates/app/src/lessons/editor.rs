//! A position from the board editor, as a record or as a proved problem.

use dango_lesson::{Fault, Goal, Problem};
use dango_record::{Info, Mark, Record};
use dango_rules::{Board, Card, Color, Deck, Game, Settings, SettingsError};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::faulty;
use crate::Error;
use crate::review::Markup;

/// What the editor holds.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Composition {
    /// The rows from the top, of `X`, `O` and `.`.
    board: Vec<String>,
    turn: Color,
    #[serde(default)]
    marks: Vec<Markup>,
    /// Ids of standard cards: in a record those that each side has left, in a problem those of its task.
    #[serde(default)]
    cards: Vec<String>,
    comment: Option<String>,
    /// Asks for a problem, about the stones with a triangle: `best-move`, `capture`, `trap`, `escape`, `link`,
    /// `cut`, `live`, `kill`, `endgame` or `mark-safe`.
    goal: Option<String>,
}

/// A record to show or to play from, or a problem.
#[derive(Serialize, ToSchema)]
pub struct Composed {
    sgf: String,
}

impl Composition {
    /// Writes the SGF. A problem is refused unless the solver can prove it.
    pub fn run(self) -> Result<Composed, Error> {
        let board: Board = self
            .board
            .join("\n")
            .parse()
            .map_err(|cause| faulty(Fault::Diagram(format!("{cause}"))))?;
        let marks: Vec<_> =
            self.marks.iter().map(|mark| mark.on_board(board.size())).collect::<Result<_, _>>()?;
        let unknown = |word: &String| faulty(Fault::Word(word.chars().take(40).collect()));
        let card = |id| Deck::standard().card(id).ok_or_else(|| unknown(&id.to_owned()));
        let cards: Vec<Card> = self.cards.iter().map(|id| card(id)).collect::<Result<_, _>>()?;
        let comment = self.comment.filter(|words| !words.trim().is_empty());
        let Some(goal) = &self.goal else {
            let mut record = Record::from_game(
                &game(board, self.turn, cards).map_err(faulty)?,
                &Info::default(),
            );
            record.set_marks(0, &marks)?;
            if let Some(comment) = comment {
                record.set_comment(0, &comment)?;
            }
            return Ok(Composed { sgf: record.to_sgf() });
        };
        let goal: Goal = goal.parse().map_err(|_| unknown(goal))?;
        let is_marked =
            |(point, mark): &(_, Mark)| *mark == Mark::Triangle && board.get(*point).is_some();
        let (marked, marks): (Vec<_>, Vec<_>) = marks.into_iter().partition(is_marked);
        let mut problem = Problem::new(
            board,
            self.turn,
            goal,
            marked.into_iter().map(|(point, _)| point).collect(),
        );
        (problem.marks, problem.cards, problem.comment) = (marks, cards, comment);
        Ok(Composed { sgf: problem.proved().and_then(|proved| proved.to_sgf()).map_err(faulty)? })
    }
}

fn game(board: Board, turn: Color, cards: Vec<Card>) -> Result<Game, Fault> {
    let mut settings =
        if cards.is_empty() { Settings::go(board.size()) } else { Settings::dango(board.size()) };
    (settings.start, settings.first) = (board, turn);
    if let Some(rules) = &mut settings.cards {
        let ids = Vec::from_iter(cards.iter().map(Card::id)).join(",");
        (rules.deck, rules.rounds) = (ids.parse().map_err(|_| Fault::Range("cards"))?, 1);
    }
    Game::new(settings).map_err(|cause| match cause {
        SettingsError::NoLiberty(point) => Fault::NoLiberty(point),
        other => Fault::Diagram(other.to_string()),
    })
}
