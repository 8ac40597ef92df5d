//! Takes slow work off the threads that answer requests, and shares it out fairly.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use anyhow::anyhow;
use axum::http::StatusCode;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::problem::{Answer, Problem};
use super::{Server, limits};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Gate {
    /// One player's moves, which must not overtake each other.
    Device(String),
    /// The searches in one room, or on one list.
    List(String),
    /// Drawing games from one served file, or from the built-in lists. A rush of new players
    /// does not queue in front of moves.
    Dealing(Option<String>),
    Searches,
    /// Reading an uploaded list, which may take much memory.
    Upload,
}

/// A gate exists only while somebody is in it or waiting at it.
#[derive(Default)]
pub struct Gates(Mutex<HashMap<Gate, Weak<Semaphore>>>);

impl Gates {
    /// Waits for room, unless the queue is full.
    pub async fn enter(&self, gate: Gate) -> Answer<OwnedSemaphorePermit> {
        let semaphore = self.semaphore(gate);
        if Arc::strong_count(&semaphore) > limits::QUEUE {
            let refusal = "The server is busy. Try again in a moment.";
            return Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, refusal));
        }
        Ok(semaphore
            .acquire_owned()
            .await
            .map_err(|closed| anyhow!(closed))?)
    }

    fn semaphore(&self, gate: Gate) -> Arc<Semaphore> {
        let mut gates = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        gates.get(&gate).and_then(Weak::upgrade).unwrap_or_else(|| {
            let semaphore = Arc::new(Semaphore::new(match gate {
                Gate::Device(_) | Gate::Upload => 1,
                Gate::List(_) | Gate::Dealing(_) => limits::SEARCHES_ON_ONE_LIST,
                Gate::Searches => limits::SEARCHES,
            }));
            gates.retain(|_, semaphore| semaphore.strong_count() > 0);
            gates.insert(gate, Arc::downgrade(&semaphore));
            semaphore
        })
    }
}

impl Server {
    /// For brief work that blocks, such as using the store.
    pub async fn blocking<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let server = Arc::clone(self);
        let done = tokio::task::spawn_blocking(move || work(&server)).await;
        done.map_err(|panic| anyhow!(panic))?
    }

    /// For work that may search. It keeps its places at the gates until it is done, even if the
    /// connection drops.
    pub async fn search<T: Send + 'static>(
        self: &Arc<Self>,
        gate: Gate,
        work: impl FnOnce(&Self) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let places = (
            self.gates.enter(gate).await?,
            self.gates.enter(Gate::Searches).await?,
        );
        self.blocking(move |server| {
            let _places = places;
            work(server)
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::task::{Context, Poll, Waker};

    use super::*;

    #[test]
    fn a_full_queue_refuses_and_holds_up_no_other_list() {
        let gates = Gates::default();
        let enter = |list: &str| Box::pin(gates.enter(Gate::List(list.to_owned())));
        let context = &mut Context::from_waker(Waker::noop());
        let mut queue: Vec<_> = (0..limits::QUEUE).map(|_| enter("heavy")).collect();
        let polls: Vec<_> = queue
            .iter_mut()
            .map(|it| it.as_mut().poll(context))
            .collect();

        let admitted = polls.iter().filter(|poll| poll.is_ready()).count();
        assert_eq!(admitted, limits::SEARCHES_ON_ONE_LIST);
        assert!(matches!(
            enter("heavy").as_mut().poll(context),
            Poll::Ready(Err(_))
        ));
        assert!(matches!(
            enter("light").as_mut().poll(context),
            Poll::Ready(Ok(_))
        ));
    }
}
