//! Texts that a native program has compiled in, and that a browser downloads when it first misses
//! them: the translations and the built-in word lists.

use std::sync::{Mutex, PoisonError};

/// An asset that must be [supplied](supply) before the request can be served.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Missing(pub &'static str);

/// A text with the path by which a browser asks for it. Make one with [`asset!`](crate::asset).
pub struct Asset {
    pub path: &'static str,
    pub compiled_in: Option<&'static str>,
}

/// The [`Asset`] at a path, whose text is left out of WebAssembly.
#[macro_export]
macro_rules! asset {
    ($path:expr, $text:expr) => {
        $crate::assets::Asset {
            path: $path,
            compiled_in: if cfg!(target_family = "wasm") {
                None
            } else {
                Some($text)
            },
        }
    };
}

/// The path and the text of each asset that has been downloaded.
static SUPPLIED: Mutex<Vec<(String, &str)>> = Mutex::new(Vec::new());

impl Asset {
    pub fn text(&self) -> Result<&'static str, Missing> {
        let supplied = SUPPLIED.lock().unwrap_or_else(PoisonError::into_inner);
        let downloaded = supplied.iter().find(|(path, _)| path == self.path);
        self.compiled_in
            .or(downloaded.map(|&(_, text)| text))
            .ok_or(Missing(self.path))
    }
}

/// Keeps a downloaded asset for as long as the program runs.
pub fn supply(path: String, text: String) {
    let mut supplied = SUPPLIED.lock().unwrap_or_else(PoisonError::into_inner);
    supplied.push((path, text.leak()));
}
