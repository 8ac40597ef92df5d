//! Takes slow work off the threads that answer requests, and shares it out fairly.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use axum::http::StatusCode;
use game::deal::{Deal, ListId};
use messages::Locale;
use messages::say;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::problem::{Answer, Problem};
use super::{Server, limits, lock};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Gate {
    /// The searches on one list.
    List(String),
    /// Drawing games from one list. A rush of new players does not queue in front of moves.
    Dealing(ListId),
    /// Changes to one room, which would only undo each other's work if they ran at once.
    Room(String),
    Searches,
    /// Reading an uploaded list, which may take much memory.
    Upload,
}

impl Gate {
    /// For a move in a game of this deal, unless its searches are slight.
    pub fn of(deal: &Deal) -> Option<Self> {
        (deal.opening().words().len() > limits::LIGHT_WORDS)
            .then(|| Self::List(deal.terms.list.clone()))
    }
}

/// A gate exists only while somebody is in it or waiting at it.
#[derive(Default)]
pub struct Gates(Mutex<HashMap<Gate, Weak<Semaphore>>>);

impl Gates {
    /// Waits for room, unless the queue is full.
    async fn enter(&self, gate: Gate) -> Answer<OwnedSemaphorePermit> {
        let semaphore = self.semaphore(gate);
        if Arc::strong_count(&semaphore) > limits::QUEUE {
            return Err(Problem::new(
                StatusCode::SERVICE_UNAVAILABLE,
                say!("server-busy"),
            ));
        }
        semaphore.acquire_owned().await.map_err(Problem::internal)
    }

    fn semaphore(&self, gate: Gate) -> Arc<Semaphore> {
        let mut gates = lock(&self.0);
        gates.get(&gate).and_then(Weak::upgrade).unwrap_or_else(|| {
            let semaphore = Arc::new(Semaphore::new(match gate {
                Gate::Room(_) | Gate::Upload => 1,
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
        let (server, locale) = (Arc::clone(self), Locale::current());
        let done = tokio::task::spawn_blocking(move || locale.during(|| work(&server))).await;
        done.map_err(Problem::internal)?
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

    /// Work that has no gate is light, and is done here: handing it to another thread would cost
    /// as much again.
    pub async fn run_inline_or_queued<T: Send + 'static>(
        self: &Arc<Self>,
        gate: Option<Gate>,
        work: impl FnOnce(&Self) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        match gate {
            None => work(self),
            Some(gate) => self.search(gate, work).await,
        }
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
