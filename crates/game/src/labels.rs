//! The texts that are the same for every player, so that a page can have them before any request.

use std::collections::BTreeMap;

use lists::built_in;
use messages::{FluentArgs, Locale};
use rules::Alphabet;
use serde::Serialize;
use ts_rs::TS;

use crate::settings::{Difficulty, Mode, Picture};
use crate::text::{Item, id};

/// What the ids of the page's own messages start with.
pub const PREFIX: &str = "page-";

/// What a page's menus offer.
#[derive(Serialize, TS)]
pub struct Catalogue {
    difficulties: Vec<Level>,
    alphabets: Vec<Item>,
    /// Those that have built-in lists.
    languages: Vec<Item>,
}

#[derive(Serialize, TS)]
struct Level {
    id: String,
    name: String,
    pitch: String,
}

impl Default for Catalogue {
    fn default() -> Self {
        let level = |level| Level {
            id: id(level),
            name: Difficulty::name(level),
            pitch: level.pitch(),
        };
        let item = |alphabet: &Alphabet| Item {
            id: alphabet.code().to_owned(),
            name: lists::language_name(alphabet),
        };
        let languages = built_in::LANGUAGES.map(Alphabet::for_language);
        Self {
            difficulties: Difficulty::ALL.map(level).into(),
            alphabets: Alphabet::built_in().iter().map(item).collect(),
            languages: languages.iter().flatten().map(item).collect(),
        }
    }
}

/// The JavaScript module that holds the page's fixed texts in some languages.
pub fn script(locales: impl Iterator<Item = Locale>) -> String {
    // The ids stand once for all languages, to keep the first page small.
    let ids: Vec<_> = labels().into_keys().collect();
    let texts: Vec<(_, Vec<_>)> = locales
        .map(|locale| (locale.code(), locale.during(labels).into_values().collect()))
        .collect();
    format!(
        "const ids = {};
const byId = (texts) => Object.fromEntries(ids.map((id, at) => [id, texts[at]]));
export default Object.fromEntries({}.map(([code, texts]) => [code, byId(texts)]));",
        serde_json::json!(ids),
        serde_json::json!(texts)
    )
}

fn labels() -> BTreeMap<String, String> {
    // The page fills in `{name}` itself.
    let mut arguments = FluentArgs::new();
    arguments.set("name", "{name}");
    let mut labels = BTreeMap::new();
    for message in messages::ids(PREFIX) {
        let text = Locale::current().format(message, &arguments);
        labels.insert(message[PREFIX.len()..].to_owned(), text);
    }
    for picture in Picture::ALL {
        labels.insert(format!("title-{}", id(picture)), picture.title());
    }
    for mode in Mode::ALL {
        labels.insert(format!("name-{}", id(mode)), mode.name());
        labels.insert(format!("pitch-{}", id(mode)), mode.pitch());
    }
    labels
}
