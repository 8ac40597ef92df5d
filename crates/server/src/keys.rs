//! What opens the teacher's page.

use game::Result;
use game::storage::Transaction;
use store::system;

const SECRET: &str = "teacher-secret";

pub struct Keys {
    pub secret: String,
    /// It buys the secret once, so a link that holds it is harmless in a browser's history.
    pub ticket: String,
}

impl Keys {
    /// Takes the stored secret. It makes one if there is none, or if it is to be renewed.
    pub fn new(tx: &mut Transaction, renews: bool) -> Result<Self> {
        let mut dice = system::dice();
        let secret = match tx.get(SECRET)? {
            Some(stored) if !renews => stored,
            _ => dice.token(),
        };
        tx.put(SECRET, &secret)?;
        Ok(Self {
            secret,
            ticket: dice.token(),
        })
    }
}
