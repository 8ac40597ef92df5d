//! A refusal or a failure, as the page shows it.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use game::{Error, Fault};
use messages::say;
use serde_json::json;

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

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::Fault(fault) => fault.into(),
            Error::Invalid(why) => Self::new(StatusCode::UNPROCESSABLE_ENTITY, why),
            Error::Store(_) | Error::Missing(_) => Self::internal(error),
        }
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        use Fault::*;
        let status = match fault {
            NoSuchGame | NoSuchRoom | NoSuchCode | NoSeat => StatusCode::NOT_FOUND,
            NothingToReview
            | TooManyRooms { .. }
            | RoomClosed
            | RoomLocked
            | RoomFull { .. }
            | NameTaken
            | SeatTaken
            | Removed => StatusCode::CONFLICT,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self::new(status, fault)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self.message }))).into_response()
    }
}
