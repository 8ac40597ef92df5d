//! A refusal or a failure, as the page shows it.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use evil_hangman::play::Fault;
use evil_hangman::say;
use serde_json::json;

use crate::output;
use crate::store::Trouble;

pub type Answer<T> = Result<T, Problem>;

#[derive(Debug)]
pub struct Problem {
    status: StatusCode,
    message: String,
}

impl Problem {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self {
            status,
            message: message.to_string(),
        }
    }

    /// The cause may name files on the server, so only the server's own terminal is told.
    pub fn internal(cause: impl Display) -> Self {
        output::note(cause);
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, say!("server-failed"))
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        use Fault::*;
        let status = match error.downcast_ref() {
            _ if error.is::<Trouble>() => return Self::internal(error),
            Some(NoSuchGame | NoSuchRoom | NoSuchCode | NoSeat) => StatusCode::NOT_FOUND,
            Some(
                NothingToReview
                | TooManyRooms { .. }
                | RoomClosed
                | RoomLocked
                | RoomFull { .. }
                | NameTaken
                | SeatTaken
                | Removed,
            ) => StatusCode::CONFLICT,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self::new(status, format!("{error:#}"))
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        anyhow::Error::new(fault).into()
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self.message }))).into_response()
    }
}
