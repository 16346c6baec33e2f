//! The lessons, and the verdicts on their exercises.

use utoipa_axum::router::OpenApiRouter;

pub(super) fn routes() -> OpenApiRouter<std::sync::Arc<crate::games::Games>> {
    OpenApiRouter::new()
}
