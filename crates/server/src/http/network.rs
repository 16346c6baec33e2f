//! Whether this node has the neural network, and getting it.

use std::net::SocketAddr;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};

use super::Shared;
use crate::error::Problem;
use crate::network::NetworkStatus;

/// Whether this node has a neural network, and how far its download has come.
#[utoipa::path(get, path = "/api/network", responses(
    (status = OK, description = "The status", body = NetworkStatus),
))]
pub(super) async fn network_status(
    State(games): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<NetworkStatus> {
    Json(games.network.status(games.reach.is_own_machine(peer.ip(), &headers)))
}

/// Starts this node's download of the network, unless it is there or under way. Only the server's
/// own machine may ask, since the network changes what the server spends on everyone.
#[utoipa::path(post, path = "/api/network/download", responses(
    (status = OK, description = "The status; ask again for the progress", body = NetworkStatus),
    (status = FORBIDDEN, description = "`no-download`: asked from elsewhere, or switched off", body = Problem),
))]
pub(super) async fn download_network(
    State(games): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Result<Json<NetworkStatus>, Problem> {
    let refusal = |cause| Problem::new(StatusCode::FORBIDDEN, "no-download", cause);
    if !games.reach.is_own_machine(peer.ip(), &headers) {
        return Err(refusal("only whoever runs the server can add the network: dango network"));
    }
    if !games.network.allows_download() {
        return Err(refusal("this server was started with its own choice of network"));
    }
    games.network.start_download();
    Ok(Json(games.network.status(true)))
}
