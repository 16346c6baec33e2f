//! KataGo's network, asked about one board at a time through its GTP extensions.

use std::time::Duration;

use dango_gtp::{Controller, ControllerError, EngineCommand};
use dango_rules::{Board, Color, Point, Size};

const QUESTION: &str = "kata-raw-nn";

/// The network's evaluation of a board, for the player to move.
#[derive(Debug, PartialEq)]
pub(super) struct Evaluation {
    /// The lead in points, without komi or earlier prisoners.
    pub(super) lead: f32,
    /// The policy's probability of a pass.
    pub(super) pass: f32,
    /// The policy's probability of each point, row by row from the top.
    policy: Vec<f32>,
    lines: usize,
}

impl Evaluation {
    fn read(answer: &str, size: Size) -> Option<Self> {
        let numbers = |key: &'static str| {
            let words = answer.split_whitespace().skip_while(move |&word| word != key).skip(1);
            words.map_while(|word| word.parse::<f32>().ok())
        };
        let number = |key| numbers(key).next().filter(|number| number.is_finite());
        // An illegal point has NAN, which `max` drops.
        let policy: Vec<f32> = numbers("policy").map(|chance| chance.max(0.0)).collect();
        let (lead, pass) = (-number("whiteLead")?, number("policyPass")?);
        let lines = usize::from(size.lines());
        (policy.len() == lines * lines).then_some(Self { lead, pass, policy, lines })
    }

    /// The policy's probability of a stone on this point.
    pub(super) fn chance(&self, point: Point) -> f32 {
        let from_top = self.lines - 1 - usize::from(point.row());
        self.policy[from_top * self.lines + usize::from(point.column())]
    }
}

pub(super) struct Network(Controller);

impl Network {
    pub(super) fn start(
        command: &EngineCommand,
        size: Size,
        timeout: Duration,
    ) -> Result<Self, ControllerError> {
        let mut engine = Controller::spawn(command, timeout)?;
        for line in [&format!("boardsize {size}"), "kata-set-rules japanese", "komi 0"] {
            engine.ask(line)?;
        }
        Ok(Self(engine))
    }

    pub(super) fn ask(
        &mut self,
        board: &Board,
        mover: Color,
    ) -> Result<Evaluation, ControllerError> {
        // Black moves first in a position that is set, so the mover's stones are called black.
        let sides = [("b", mover), ("w", mover.opponent())];
        let stones = sides.into_iter().flat_map(|(name, color)| {
            board.stones(color).iter().map(move |point| format!(" {name} {point}"))
        });
        self.0.ask(&format!("set_position{}", stones.collect::<String>()))?;
        let answer = self.0.ask(&format!("{QUESTION} 0"))?;
        Evaluation::read(&answer, board.size()).ok_or_else(|| ControllerError::Nonsense {
            command: QUESTION.into(),
            answer: answer.chars().take(80).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(lead: &str, first_row: &str) -> Option<Evaluation> {
        let rows = "0 0 0 0 0\n".repeat(4);
        let text = format!("whiteLead {lead}\npolicy\n{first_row}\n{rows}policyPass 0.25");
        Evaluation::read(&text, Size::new(5).unwrap())
    }

    #[test]
    fn an_answer_is_read_from_the_top_row_and_for_the_mover() {
        let evaluation = answer("-13.5", "NAN 0.75 0 0 0").unwrap();
        let chances = ["A5", "B5", "B1"].map(|vertex| evaluation.chance(vertex.parse().unwrap()));
        assert_eq!((evaluation.lead, evaluation.pass, chances), (13.5, 0.25, [0.0, 0.75, 0.0]));
    }

    #[test]
    fn an_answer_with_a_number_missing_is_no_opinion() {
        assert_eq!(answer("1", "0 0 0 0"), None);
        assert_eq!(answer("NAN", "0 0 0 0 0"), None);
    }
}
