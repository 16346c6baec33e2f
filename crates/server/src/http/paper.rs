//! Printing, deck files and dealing for a real board.

use utoipa_axum::router::OpenApiRouter;

pub(super) fn routes() -> OpenApiRouter<std::sync::Arc<crate::games::Games>> {
    OpenApiRouter::new()
}
