//! What all requests share, and how each gets its transaction.

use std::sync::Arc;
use std::time::Instant;

use game::settings::ListId;
use game::storage::{self, Store, Transaction};
use game::{Client, Error, Result};
use include_dir::Dir;
use lists::WordList;
use messages::Locale;
use parking_lot::Mutex;
use school::lessons::{Room, Rooms};
use store::{Database, system};

use crate::address::Addresses;
use crate::keys::Keys;
use crate::lanes::{Lane, Lanes};
use crate::limits;
use crate::news::News;
use crate::problem::{Answer, Problem};
use crate::rates::{Newcomers, WrongCodes};

/// What a server offers.
pub struct Content {
    pub page: &'static Dir<'static>,
    /// The lists that the command line names.
    pub files: Vec<(ListId, Arc<WordList>)>,
}

pub struct Server {
    pub database: Arc<Database>,
    /// The same, as a transaction takes it.
    pub store: Arc<dyn Store>,
    pub content: Content,
    pub addresses: Addresses,
    pub keys: Mutex<Keys>,
    pub rooms: Rooms,
    pub news: News,
    pub newcomers: Mutex<Newcomers>,
    pub wrong_codes: Mutex<WrongCodes>,
    lanes: Lanes,
}

pub type State = axum::extract::State<Arc<Server>>;

impl Server {
    pub fn new(addresses: Addresses, content: Content, renews_secret: bool) -> Result<Arc<Self>> {
        let database = Arc::new(Database::open()?);
        let store: Arc<dyn Store> = database.clone();
        let files: Vec<ListId> = content.files.iter().map(|(id, _)| id.clone()).collect();
        let keys = store::patiently(|| {
            storage::transact(&store, |tx| {
                archive::claim_served_files(tx, &files)?;
                Keys::new(tx, renews_secret)
            })
        })?;
        Ok(Arc::new(Self {
            database,
            store,
            content,
            addresses,
            keys: Mutex::new(keys),
            rooms: Rooms::default(),
            news: News::default(),
            newcomers: Mutex::default(),
            wrong_codes: Mutex::default(),
            lanes: Lanes::default(),
        }))
    }

    /// A transaction that is only for reading, since nothing commits it.
    pub fn reader(&self) -> Transaction {
        Transaction::new(&self.store)
    }

    pub fn room(&self, code: &str) -> Result<Arc<Room>> {
        self.rooms.get(&self.reader(), code)
    }

    /// Changes a room and saves it. Returns it with what `change` returned.
    pub async fn change_room<T: Send + 'static>(
        self: &Arc<Self>,
        lane: Lane,
        code: &str,
        mut change: impl FnMut(&mut Room) -> Result<T> + Clone + Send + 'static,
    ) -> Answer<(Arc<Room>, T)> {
        let code = code.to_owned();
        self.transact(lane, move |server, tx| {
            server
                .rooms
                .change(tx, &code, &mut system::dice(), &mut change)
        })
        .await
    }

    /// A request from a browser, at this moment.
    pub fn client(&self, device: &str) -> Client {
        Client {
            files: self.content.files.clone(),
            ..system::client(device)
        }
    }

    /// Runs `work` in a transaction, in a lane.
    ///
    /// While another program is writing to the store, it is tried again now and then, and takes up
    /// no thread in between.
    pub async fn transact<T: Send + 'static>(
        self: &Arc<Self>,
        lane: Lane,
        work: impl FnMut(&Self, &mut Transaction) -> Result<T> + Clone + Send + 'static,
    ) -> Answer<T> {
        let deadline = Instant::now() + store::PATIENCE;
        loop {
            let server = Arc::clone(self);
            let mut work = work.clone();
            let attempt = move || Ok(storage::transact(&server.store, |tx| work(&server, tx)));
            match self.run(lane, attempt).await? {
                Err(Error::Busy(_)) if Instant::now() < deadline => {
                    tokio::time::sleep(limits::RETRY).await;
                }
                outcome => return Ok(outcome?),
            }
        }
    }

    /// Runs `work` in a lane. It keeps its place there until it is done, even if the connection drops.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Answer<T> {
        let Some(place) = self.lanes.enter(lane).await? else {
            return Ok(work()?);
        };
        let locale = Locale::current();
        let done = tokio::task::spawn_blocking(move || {
            let _place = place;
            locale.during(work)
        });
        Ok(done.await.map_err(Problem::internal)??)
    }
}
