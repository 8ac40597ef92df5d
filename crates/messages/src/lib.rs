//! Turns a message's id and arguments into a sentence, from the Fluent files in `locales/`.
//!
//! The build fails if a message or one of its arguments is missing in any language.

pub mod assets;
mod catalogue;
mod check;
mod key;
mod locale;

pub use check::can_say;
pub use fluent_bundle::FluentArgs;
pub use locale::{Locale, ids};
use serde::Serialize;
use serde_json::Value;

/// A message in the [current](Locale::current) language: `say!("lives", count = 3)`. The
/// build fails if a literal id is unknown or an argument is missing.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        $crate::say!(@check $id, $($name)*);
        $crate::say!(*$id $(, $name = $value)*)
    }};
    (@check $id:expr, $($name:ident)*) => {
        const _: () = assert!(
            $crate::can_say($id, &[$(stringify!($name)),*]),
            concat!("the message ", $id, " is not in locales/, or needs another argument"),
        );
    };
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $crate::Locale::current().format(&$id, &arguments)
    }};
}

/// Declares an enum that prints as a message. The prefix and a variant's name make the message's
/// id, and the variant's fields are its arguments.
#[macro_export]
macro_rules! messages {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident: $prefix:literal {
        $($(#[$about:meta])* $variant:ident $({
            $($(#[$about_field:meta])* $field:ident: $type:ty),* $(,)?
        })?),* $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[serde(tag = "message", rename_all = "kebab-case")]
        $visibility enum $name {
            $($(#[$about])* $variant $({ $($(#[$about_field])* $field: $type),* })?),*
        }

        $($crate::say!(@check concat!($prefix, "-", stringify!($variant)), $($($field)*)?);)*

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str(&$crate::Message::of($prefix, self).text)
            }
        }

        impl std::error::Error for $name {}

        impl From<$name> for $crate::Message {
            fn from(value: $name) -> Self {
                Self::of($prefix, &value)
            }
        }
    };
}

/// A value of any [`messages!`] enum, as a sentence.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Message {
    /// The variant's name in kebab case. Unlike the text, it is the same in every language.
    pub code: String,
    pub text: String,
}

impl Message {
    /// Words a value of the enum that has this prefix. A field may hold one of the same enum.
    pub fn of(prefix: &str, value: &impl Serialize) -> Self {
        let value = serde_json::to_value(value).unwrap_or_default();
        let mut arguments = FluentArgs::new();
        for (name, field) in value.as_object().into_iter().flatten() {
            match field {
                Value::Number(number) => arguments.set(name, number.as_f64()),
                Value::String(text) => arguments.set(name, text),
                Value::Object(_) => arguments.set(name, Self::of(prefix, field).text),
                other => arguments.set(name, other.to_string()),
            }
        }
        let code = value["message"].as_str().unwrap_or_default().to_owned();
        Self {
            text: Locale::current().format(&format!("{prefix}-{code}"), &arguments),
            code,
        }
    }
}
