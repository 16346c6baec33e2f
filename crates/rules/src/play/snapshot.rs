use serde::Serialize;

use crate::{ByColor, Color};

/// The state of a game as plain data, for JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Snapshot {
    /// The rows from the top: `X` is Black, `O` White, `.` empty.
    pub board: Vec<String>,
    /// What each side has captured.
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub prisoners: ByColor<u32>,
    /// Who is to act or, once the game is over, would be if it resumed.
    pub turn: Color,
    /// Whether two passes have ended play.
    pub over: bool,
    /// The drawn card that waits to be carried out.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub card: Option<String>,
    /// True from the draw of a Double until that move ends.
    pub doubled: bool,
    /// The cards that each side keeps, sorted by id.
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub held: ByColor<Vec<String>>,
    /// Each side's undrawn cards of this round, sorted by id.
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub pile: ByColor<Vec<String>>,
    /// The round that each side is in.
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub round: ByColor<u32>,
}
