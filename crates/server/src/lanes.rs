//! Keeps slow work off the threads that answer requests.

use std::sync::Arc;

use axum::http::StatusCode;
use game::deal::Deal;
use messages::say;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::limits;
use crate::problem::{Answer, Problem};

/// Where a request is worked out. Each lane but the first has a few threads and a queue.
#[derive(Clone, Copy)]
pub enum Lane {
    /// On the request's own thread. Handing light work to another would cost as much again.
    Inline,
    /// Moves that may take a long search.
    Moves,
    /// Dealing, reviews and reports, so that a rush of new players does not queue in front of moves.
    Other,
    /// Reading an uploaded list, which may take much memory.
    Upload,
}

impl Lane {
    /// The lane for a move in a game of this deal.
    pub fn of(deal: &Deal) -> Self {
        if deal.opening().words().len() > limits::LIGHT_WORDS {
            Self::Moves
        } else {
            Self::Inline
        }
    }
}

pub struct Lanes {
    moves: Arc<Semaphore>,
    other: Arc<Semaphore>,
    upload: Arc<Semaphore>,
}

impl Default for Lanes {
    fn default() -> Self {
        Self {
            moves: Semaphore::new(limits::THREADS_IN_A_LANE).into(),
            other: Semaphore::new(limits::THREADS_IN_A_LANE).into(),
            upload: Semaphore::new(1).into(),
        }
    }
}

impl Lanes {
    /// Waits for a place in a lane, unless its queue is full. Inline work needs none.
    pub async fn enter(&self, lane: Lane) -> Answer<Option<OwnedSemaphorePermit>> {
        let places = match lane {
            Lane::Inline => return Ok(None),
            Lane::Moves => &self.moves,
            Lane::Other => &self.other,
            Lane::Upload => &self.upload,
        };
        // Each request that is in the lane or waiting for it holds a clone.
        if Arc::strong_count(places) > limits::QUEUE {
            return Err(Problem::new(
                StatusCode::SERVICE_UNAVAILABLE,
                say!("server-busy"),
            ));
        }
        let place = Arc::clone(places).acquire_owned().await;
        place.map(Some).map_err(Problem::internal)
    }
}
