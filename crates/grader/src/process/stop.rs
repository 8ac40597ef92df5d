//! The ways in which a process ends.

use messages::messages;

messages! {
    /// How a process ended.
    #[derive(Default)]
    pub enum Stop: "grade-stop" {
        #[default]
        Ended,
        Failed { status: String },
        NotStarted { error: String },
        NotCopied { error: String },
        TimedOut,
        Flooded,
        TooManyProcesses { most: u64 },
        TooMuchMemory { most: u64 },
    }
}
