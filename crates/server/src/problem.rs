//! A refusal or a failure, as the page gets it.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use game::Error;
use messages::{Message, say};

pub type Answer<T> = Result<T, Problem>;

pub struct Problem {
    status: StatusCode,
    message: Message,
}

impl Problem {
    /// A problem that the status says enough about, and that has it for its code.
    pub fn new(status: StatusCode, text: impl Display) -> Self {
        let message = Message {
            code: status.as_str().to_owned(),
            text: text.to_string(),
        };
        Self { status, message }
    }

    pub fn forbidden(text: String) -> Self {
        Self::new(StatusCode::FORBIDDEN, text)
    }

    pub fn unauthorized(text: String) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, text)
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
            Error::Fault(message) => Self {
                status: StatusCode::UNPROCESSABLE_ENTITY,
                message,
            },
            failure => Self::internal(failure),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Json(self.message)).into_response()
    }
}
