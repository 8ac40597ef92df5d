//! The browser front end: `hangman serve` and `teach`. It turns HTTP into the mid end's requests.
//!
//! The server keeps no game in memory: each request restores one from the store, and a move is
//! acknowledged only once it is saved there.

mod address;
mod auth;
mod changes;
mod commits;
mod connections;
mod first_release;
mod gates;
mod guard;
mod join;
mod launch;
mod limits;
mod page;
mod problem;
mod results;
mod seat;
mod solo;
mod teach;
mod upload;

use std::net::TcpListener;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use anyhow::Result;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use game::class::Class;
use lists::WordList;
use tokio::signal;

use crate::store::Database;
use crate::system;
use address::Addresses;
pub use address::PublicUrl;
pub use launch::{CLASSROOM, serve, teach};

struct Server {
    store: Database,
    addresses: Addresses,
    teacher: Mutex<auth::Keys>,
    /// The lists named on the command line.
    files: Vec<Arc<WordList>>,
    gates: gates::Gates,
    changes: changes::Changes,
    newcomers: Mutex<solo::Newcomers>,
    wrong_codes: Mutex<join::WrongCodes>,
}

type State = axum::extract::State<Arc<Server>>;

impl Server {
    fn new(
        listener: &TcpListener,
        public_url: Option<PublicUrl>,
        renews_secret: bool,
        files: Vec<WordList>,
    ) -> Result<Arc<Self>> {
        let mut store = Database::open()?;
        let teacher = auth::Keys::new(&store, renews_secret)?.into();
        store.defer_commits();
        Ok(Arc::new(Self {
            teacher,
            store,
            addresses: Addresses::new(listener.local_addr()?, public_url),
            files: files.into_iter().map(Arc::new).collect(),
            gates: gates::Gates::default(),
            changes: changes::Changes::default(),
            newcomers: Mutex::default(),
            wrong_codes: Mutex::default(),
        }))
    }

    /// Answers requests until the program is told to stop.
    fn run(self: Arc<Self>, listener: TcpListener) -> Result<()> {
        let housekeeper = Arc::clone(&self);
        thread::spawn(move || keep_house(&housekeeper.store).map_err(output::note));
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .enable_all()
            .max_blocking_threads(limits::THREADS)
            .build()?;
        runtime.block_on(async {
            tokio::select! {
                served = connections::accept(listener, router(Arc::clone(&self))) => served,
                stopped = told_to_stop() => stopped,
            }
        })?;
        // A search still under way has acknowledged nothing, so it is not waited for.
        runtime.shutdown_background();
        Ok(self.store.empty_log()?)
    }

    fn class(&self) -> Class<'_> {
        Class {
            store: &self.store,
            now: system::steady_now(),
        }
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
        .route("/rooms", get(teach::rooms))
        .route("/lessons", post(teach::open))
        .route("/rooms/{code}", get(results::wall).delete(teach::delete))
        .route("/rooms/{code}/games", post(teach::next_game))
        .route("/rooms/{code}/acts", post(teach::act))
        .route("/rooms/{code}/review", get(teach::review))
        .route("/rooms/{code}/invitation", get(teach::invitation))
        .route("/rooms/{code}/results.csv", get(results::csv))
        .route("/secret", post(auth::renew))
        .merge(first_release::teacher_routes())
        .route_layer(middleware::from_fn_with_state(
            Arc::clone(&server),
            auth::teacher_only,
        ));
    let api = Router::new()
        .route("/ask", post(solo::ask))
        .route("/read", post(upload::read))
        .route("/ticket", post(auth::redeem))
        .route("/door", post(join::knock))
        .route("/join", post(join::join))
        .route("/game", get(seat::show))
        .route("/game/moves", post(seat::make_move))
        .route("/game/next", post(seat::next_round))
        .route("/game/review", get(seat::review))
        .merge(first_release::open_routes())
        .merge(teacher)
        .route_layer(middleware::from_fn_with_state(
            Arc::clone(&server),
            commits::save_first,
        ));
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

/// A failing store is reported by every request, so the chores only try again.
fn keep_house(store: &Database) -> Result<()> {
    let checkpoint = store.take_over_checkpoints()?;
    for second in 0_u64.. {
        if second % limits::HOUR.as_secs() == 0 {
            store.limit_browser_games(limits::BROWSER_GAMES).ok();
        }
        checkpoint().ok();
        thread::sleep(limits::SECOND);
    }
    Ok(())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
