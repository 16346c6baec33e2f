//! Reviewing records. None is stored: the page keeps the SGF, and sends it when it is asked to.

pub mod analysis;
mod edit;
mod evaluation;
mod file;
mod game_end;
mod hands;
mod limits;
mod listing;
mod markup;
mod outline;
mod place;
mod play_on;
mod reliability;
mod steps;
mod tree;
mod trial;

pub use edit::{Edit, Edited};
pub use evaluation::{Evaluation, Question};
pub use file::{OpenOptions, Opened, copy_unread_games};
pub use listing::{GameHeadings, ListGames};
pub(crate) use markup::Markup;
use place::Place;
pub use place::Records;
pub use play_on::PlayOn;
pub use reliability::classical_search_is_reliable;
pub use steps::{AnalysisStep, Annotate, Annotated, NextStep};
use tree::Review;
pub use trial::{Trial, Tried};

use crate::Error;

impl From<dango_record::Error> for Error {
    fn from(error: dango_record::Error) -> Self {
        Self::illegal("bad-record", &error).with_detail(&error)
    }
}
