//! The browser front end: `hangman serve`.
//!
//! The routes under `/api` are internal. They serve the embedded page alone, and change with it.
//! The server keeps no game in memory: each request restores one from the store, and a move is
//! acknowledged only once it is saved there.

mod address;
mod auth;
mod catalogue;
mod gates;
mod guard;
mod join;
mod limits;
mod page;
mod play;
mod problem;
mod results;
mod screen;
mod teach;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use axum::extract::DefaultBodyLimit;
use axum::routing::{delete, get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use tokio::signal;

use crate::lists::WordList;
use crate::output;
use crate::store::Store;
use address::Addresses;
pub use address::PublicUrl;

struct Server {
    store: Store,
    addresses: Addresses,
    teacher_secret: String,
    /// The lists named on the command line.
    files: Vec<Arc<WordList>>,
    gates: gates::Gates,
    wrong_codes: Mutex<join::WrongCodes>,
}

type State = axum::extract::State<Arc<Server>>;

pub fn serve(listen: SocketAddr, public: Option<PublicUrl>, files: Vec<WordList>) -> Result<()> {
    let store = Store::open()?;
    let listener = TcpListener::bind(listen)
        .with_context(|| format!("cannot listen on {listen}; choose another with --listen"))?;
    let server = Arc::new(Server {
        teacher_secret: store.teacher_secret()?,
        store,
        addresses: Addresses::new(listener.local_addr()?, public),
        files: files.into_iter().map(Arc::new).collect(),
        gates: gates::Gates::default(),
        wrong_codes: Mutex::default(),
    });
    server.expire()?;
    // Whoever reads the address and closes the pipe still wants the server.
    output::print(server.addresses.announcement(&server.teacher_secret)).ok();

    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .max_blocking_threads(limits::THREADS)
        .build()?;
    runtime.block_on(run(Arc::clone(&server), listener))?;
    // A search still under way has acknowledged nothing, so it is not waited for.
    runtime.shutdown_background();
    server.store.empty_log()
}

async fn run(server: Arc<Server>, listener: TcpListener) -> Result<()> {
    tokio::spawn(keep_house(Arc::clone(&server)));
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
    let service = router(server).into_make_service_with_connect_info::<SocketAddr>();
    tokio::select! {
        served = axum::serve(listener, service) => Ok(served?),
        stopped = told_to_stop() => Ok(stopped?),
    }
}

/// Ctrl-C, or a service manager's signal.
#[cfg(unix)]
async fn told_to_stop() -> io::Result<()> {
    use signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        interrupted = signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn told_to_stop() -> io::Result<()> {
    signal::ctrl_c().await
}

fn router(server: Arc<Server>) -> Router {
    let teacher = Router::new()
        .route("/lists", post(teach::preview))
        .route("/rooms", get(teach::rooms).post(teach::open))
        .route(
            "/rooms/{code}",
            get(results::progress).delete(teach::delete),
        )
        .route("/rooms/{code}/invitation", get(teach::invitation))
        .route("/rooms/{code}/close", post(teach::close))
        .route("/rooms/{code}/pupils/{id}", delete(teach::remove_pupil))
        .route("/rooms/{code}/results.csv", get(results::csv))
        .route_layer(middleware::from_fn_with_state(
            Arc::clone(&server),
            auth::teacher_only,
        ));
    let api = Router::new()
        .route("/catalogue", get(catalogue::show))
        .route("/scores", get(play::scores))
        .route("/join", post(join::join))
        .route("/game", get(play::show).post(play::begin))
        .route("/game/moves", post(play::make_move))
        .route("/game/next", post(play::next_round))
        .route("/game/review", get(play::review))
        .merge(teacher);
    Router::new()
        .nest("/api", api)
        .fallback(get(page::file))
        .layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
        .layer(middleware::from_fn_with_state(
            Arc::clone(&server),
            guard::guard,
        ))
        .with_state(server)
}

async fn keep_house(server: Arc<Server>) {
    loop {
        tokio::time::sleep(limits::HOUR).await;
        // A failing store is reported by every request as well.
        server.blocking(|server| Ok(server.expire()?)).await.ok();
    }
}

impl Server {
    fn expire(&self) -> Result<()> {
        self.store.close_idle_rooms(limits::IDLE)?;
        self.store.forget_idle_browsers(limits::IDLE)
    }
}
