//! The commands that show the position.

use dango_rules::{Board, Card, Color, Game, Point};

use super::failure::{Failure, Reply};
use super::{Engine, args};

impl Engine {
    pub(super) fn showboard(&mut self, args: &[&str]) -> Reply {
        let [] = args::exactly(args)?;
        let game = &self.game;
        let sides = Color::BOTH.map(|color| side(game, color)).join("\n");
        Ok(format!("\n{}\n{sides}\n{}", diagram(game.board()), status(game)))
    }

    pub(super) fn dango_state(&mut self, args: &[&str]) -> Reply {
        let [] = args::exactly(args)?;
        serde_json::to_string(&self.game.snapshot()).map_err(Failure::syntax)
    }
}

fn diagram(board: &Board) -> String {
    let lines = board.size().lines();
    let bottom_row = (0..lines).filter_map(|column| Point::new(column, 0));
    let letters: String = bottom_row.map(|point| format!(" {:.1}", point.to_string())).collect();
    let rows = board.rows().into_iter().zip((1..=lines).rev()).map(|(row, number)| {
        let marks: String = row.chars().flat_map(|mark| [' ', mark]).collect();
        format!("{number:2}{marks} {number}\n")
    });
    format!("  {letters}\n{}  {letters}", rows.collect::<String>())
}

fn side(game: &Game, color: Color) -> String {
    let mark = if color == Color::Black { 'X' } else { 'O' };
    let mut line = format!("{} ({mark}) has captured {}", color.name(), game.prisoners()[color]);
    if game.settings().cards.is_some() {
        line += &format!("; round {}, {} to draw", game.round(color), game.pile(color).len());
    }
    let held: Vec<&str> = game.held(color).iter().map(Card::id).collect();
    if !held.is_empty() {
        line += &format!("; holds {}", held.join(", "));
    }
    line
}

fn status(game: &Game) -> String {
    let player = game.turn().name();
    let doubled = if game.is_doubled() { ", doubled" } else { "" };
    let next = match game.drawn_card() {
        _ if game.is_over() => "two passes have ended play".into(),
        Some(card) => format!("{player} to play {card}{doubled}"),
        None if game.task().is_none() => format!("{player} to draw{doubled}"),
        None => format!("{player} to play"),
    };
    format!("Komi {}; {next}", game.settings().komi)
}
