//! A record's marks and labels, as a page gets them and sends them back.

use dango_record::Mark;
use dango_rules::{Color, Point, Size};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Error;

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Markup {
    at: Point,
    kind: MarkKind,
    /// Of `territory`.
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Color>,
    /// Of a `label`.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// The end of an `arrow` or a `line`.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Point>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum MarkKind {
    Circle,
    Square,
    Triangle,
    Cross,
    Selected,
    Dimmed,
    Territory,
    Label,
    Arrow,
    Line,
}

impl Markup {
    pub(crate) fn of((at, mark): (Point, Mark)) -> Option<Self> {
        let plain = |kind| Self { at, kind, color: None, text: None, to: None };
        Some(match mark {
            Mark::Circle => plain(MarkKind::Circle),
            Mark::Square => plain(MarkKind::Square),
            Mark::Triangle => plain(MarkKind::Triangle),
            Mark::Cross => plain(MarkKind::Cross),
            Mark::Selected => plain(MarkKind::Selected),
            Mark::Dimmed => plain(MarkKind::Dimmed),
            Mark::Territory(color) => Self { color: Some(color), ..plain(MarkKind::Territory) },
            Mark::Label(text) => Self { text: Some(text), ..plain(MarkKind::Label) },
            Mark::Arrow(to) => Self { to: Some(to), ..plain(MarkKind::Arrow) },
            Mark::Line(to) => Self { to: Some(to), ..plain(MarkKind::Line) },
            _ => return None,
        })
    }

    /// The mark as a record takes it.
    pub(crate) fn on_board(&self, size: Size) -> Result<(Point, Mark), Error> {
        let to = self.to.filter(|&to| size.contains(to));
        let mark = match self.kind {
            MarkKind::Circle => Some(Mark::Circle),
            MarkKind::Square => Some(Mark::Square),
            MarkKind::Triangle => Some(Mark::Triangle),
            MarkKind::Cross => Some(Mark::Cross),
            MarkKind::Selected => Some(Mark::Selected),
            MarkKind::Dimmed => Some(Mark::Dimmed),
            MarkKind::Territory => self.color.map(Mark::Territory),
            MarkKind::Label => self.text.clone().map(Mark::Label),
            MarkKind::Arrow => to.map(Mark::Arrow),
            MarkKind::Line => to.map(Mark::Line),
        };
        let cause = "a mark is off the board, or lacks its color, text or end";
        (mark.filter(|_| size.contains(self.at)).map(|mark| (self.at, mark)))
            .ok_or_else(|| Error::illegal("bad-request", cause))
    }
}
