//! The file that a browser's progress is exported to.

use std::collections::BTreeMap;
use std::sync::Arc;

use game::storage::{Memory, Store, Texts, Transaction};
use game::{Client, Error, Result, Solo};
use messages::messages;
use serde::{Deserialize, Serialize};

use crate::released;

const FORMAT: u64 = 3;
const FIRST_FORMAT_WITH_IDS: u64 = 3;

/// What belongs to the browser and to none of its players, such as the picture.
pub type PageSettings = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct Export {
    hangman_progress: u64,
    #[serde(default)]
    settings: PageSettings,
    /// In place of the settings in format 2.
    #[serde(default, skip_serializing)]
    visitor: released::Visitor,
    texts: Texts,
}

messages! {
    pub enum FileFault: "fault" {
        NotProgress,
        NewerProgress,
    }
}

impl From<FileFault> for Error {
    fn from(fault: FileFault) -> Self {
        Self::Fault(fault.into())
    }
}

/// Everything in a browser's store, as one JSON text.
pub fn export(tx: &Transaction, settings: PageSettings) -> Result<String> {
    Ok(serde_json::to_string(&Export {
        hangman_progress: FORMAT,
        settings,
        visitor: released::Visitor::default(),
        texts: tx.texts("")?,
    })?)
}

/// Opens an export of any format as a store of today's. `solo` only lends its clock and dice.
pub fn open(file: &str, solo: &mut Solo) -> Result<(Transaction, Client, PageSettings)> {
    #[derive(Deserialize)]
    struct Header {
        hangman_progress: u64,
    }
    let file = file.trim_start_matches('\u{feff}');
    let header: Header = serde_json::from_str(file).map_err(|_| FileFault::NotProgress)?;
    if header.hangman_progress > FORMAT {
        return Err(FileFault::NewerProgress.into());
    }
    let mut export: Export = serde_json::from_str(file).map_err(|_| FileFault::NotProgress)?;
    let client = Client::new(Client::BROWSER, solo.now, solo.dice.token());
    let is_old = header.hangman_progress < FIRST_FORMAT_WITH_IDS;
    if is_old {
        export.texts =
            released::upgrade(&export.texts, solo.now, &mut solo.dice).map_err(damaged)?;
    }
    let store: Arc<dyn Store> = Arc::new(Memory::new(export.texts));
    let mut tx = Transaction::new(&store);
    if is_old {
        export.settings = client.run(&mut tx, |theirs| export.visitor.adopt(theirs))?;
    }
    Ok((tx, client, export.settings))
}

/// Turns any fault in a file's contents into "damaged". A download that is needed is no fault.
pub fn damaged(error: Error) -> Error {
    match error {
        Error::Missing(_) => error,
        _ => FileFault::NotProgress.into(),
    }
}
