//! Progress that moves: from an earlier release, and from one browser to another.

extern crate hangman_archive as archive;

#[path = "../../../game/tests/game/device.rs"]
mod device;
mod import;
#[path = "../../../school/tests/school/learner.rs"]
mod learner;
mod released;

use device::Device;
use learner::serve;

impl Device {
    fn export(&self) -> String {
        self.run(|solo| archive::export(solo.tx, Default::default()))
    }

    /// Imports a file, and returns the message about it.
    fn import(&self, file: &str) -> String {
        self.run(|solo| archive::import(solo, file)).to_string()
    }

    fn player_names(&self) -> Vec<String> {
        let players = self.run(|solo| solo.players());
        players.iter().map(|player| player.label()).collect()
    }
}
