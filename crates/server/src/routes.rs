//! Which function answers which request. The routes under `/api` are private to our own page.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_extractor_with_state, from_fn_with_state};
use axum::routing::{get, post};

use crate::state::Server;
use crate::{ask, auth, csv, guard, join, limits, page, rooms, seat, upload};

pub fn router(server: Arc<Server>) -> Router {
    let teachers = Router::new()
        .route("/rooms", get(rooms::list).post(rooms::begin_game))
        .route("/rooms/{code}", get(rooms::wall).delete(rooms::delete))
        .route("/rooms/{code}/games", post(rooms::begin_game))
        .route("/rooms/{code}/acts", post(rooms::act))
        .route("/rooms/{code}/review", get(rooms::review))
        .route("/rooms/{code}/invitation", get(rooms::invitation))
        .route("/rooms/{code}/results.csv", get(csv::download))
        .route("/shelf", post(ask::adopt_own_shelf))
        .route("/secret", post(auth::renew))
        .route_layer(from_extractor_with_state::<auth::Teacher, _>(
            server.clone(),
        ));
    let api = Router::new()
        .route("/ask", post(ask::ask))
        .route("/teach", post(ask::teach))
        .route("/adopt", post(ask::adopt_local_storage))
        .route("/read", post(upload::read))
        .route("/ticket", post(auth::redeem))
        .route("/door", post(join::knock))
        .route("/join", post(join::join))
        .route("/seat", get(seat::show))
        .route("/seat/moves", post(seat::play))
        .route("/seat/next", post(seat::next_round))
        .route("/seat/review", get(seat::review))
        .merge(teachers);
    Router::new()
        .nest("/api", api)
        .fallback(get(page::file))
        .layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
        .layer(from_fn_with_state(server.clone(), guard::guard))
        .with_state(server)
}
