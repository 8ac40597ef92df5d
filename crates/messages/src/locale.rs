//! The languages of the interface. As in gettext, one is current, so that an error can print
//! itself: a program chooses it once, and a server for the span of each request.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::{OnceLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::assets::{Asset, Missing};
use crate::catalogue::{self, Catalogue};

pub struct Language {
    catalogue: Catalogue,
    /// It holds no message, and serves only for the language's plurals and numbers.
    bundle: FluentBundle<FluentResource>,
}

/// One for each folder in `locales`.
const FILES: &[Asset] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
/// What a translation covers.
const INTERFACE: &str = "locales/en.ftl";
/// The terminal's reports, which are always in English.
const REPORTS: &str = "locales/reports.ftl";

static LOADED: RwLock<BTreeMap<Locale, &Language>> = RwLock::new(BTreeMap::new());
static CHOSEN: OnceLock<Locale> = OnceLock::new();

thread_local! {
    static FOR_NOW: Cell<Option<Locale>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Locale(&'static str);

impl Default for Locale {
    fn default() -> Self {
        Self("en")
    }
}

impl Locale {
    /// English with accents and a third more letters. It shows up text that is hard-coded or cut.
    pub const PSEUDO: Self = Self("qps");

    pub fn all() -> impl Iterator<Item = Self> {
        let codes = FILES
            .iter()
            .map(|file| file.path)
            .filter(|path| ![INTERFACE, REPORTS].contains(path))
            .filter_map(|path| path.strip_prefix("locales/")?.strip_suffix(".ftl"));
        [Self::default()].into_iter().chain(codes.map(Self))
    }

    /// The language of a tag such as `da`, `da-DK` or `da_DK.UTF-8`.
    pub fn of(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all()
            .chain([Self::PSEUDO])
            .find(|locale| locale.0.eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    pub fn current() -> Self {
        FOR_NOW.get().or(CHOSEN.get().copied()).unwrap_or_default()
    }

    /// Makes it current for the whole program. The first choice stands.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    /// Makes it current on this thread while `work` runs.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Locale>);
        impl Drop for Restore {
            fn drop(&mut self) {
                FOR_NOW.set(self.0);
            }
        }
        let _restore = Restore(FOR_NOW.replace(Some(self)));
        work()
    }

    /// Words a message. One that cannot be found is shown as its id.
    pub fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let text = self.load().ok().and_then(|Language { catalogue, bundle }| {
            let pattern = catalogue.pattern(id)?;
            Some(bundle.format_pattern(pattern, Some(arguments), &mut errors))
        });
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Cow::into_owned)
    }

    /// Finds the language's messages, the first time that they are needed.
    pub fn load(self) -> Result<&'static Language, Missing> {
        if let Some(language) = LOADED
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&self)
        {
            return Ok(language);
        }
        let language = if self == Self::PSEUDO {
            Self::default()
        } else {
            self
        };
        let mut bundle = FluentBundle::new_concurrent(language.0.parse().into_iter().collect());
        // Terminals show the isolating marks as boxes.
        bundle.set_use_isolating(false);
        bundle.set_transform((self == Self::PSEUDO).then_some(pad));
        let own = format!("locales/{}.ftl", language.0);
        // A browser has no use for the reports.
        let reports = cfg!(not(target_family = "wasm")).then_some(REPORTS);
        let mut catalogue = Catalogue::default();
        for text in reports.into_iter().chain([&*own]).filter_map(file) {
            catalogue.add(text?);
        }
        let mut loaded = LOADED.write().unwrap_or_else(PoisonError::into_inner);
        Ok(loaded
            .entry(self)
            .or_insert_with(|| Box::leak(Box::new(Language { catalogue, bundle }))))
    }
}

fn file(path: &str) -> Option<Result<&'static str, Missing>> {
    FILES.iter().find(|file| file.path == path).map(Asset::text)
}

fn pad(text: &str) -> Cow<'_, str> {
    let pairs = [
        ("a", "áá"),
        ("e", "éé"),
        ("i", "í"),
        ("o", "óó"),
        ("u", "úú"),
        ("y", "ý"),
    ];
    let mut padded = text.to_owned();
    for (plain, marked) in pairs {
        padded = padded.replace(plain, marked);
    }
    padded.into()
}

/// The ids of the interface's messages that have a prefix.
pub fn ids(prefix: &str) -> impl Iterator<Item = &'static str> {
    let english = file(INTERFACE).into_iter().flatten();
    let ids = english.flat_map(catalogue::sources).map(|(id, _)| id);
    ids.rev().filter(move |id| id.starts_with(prefix))
}

#[cfg(test)]
mod tests {
    use fluent_syntax::ast::Entry;

    use super::*;

    #[test]
    fn a_message_parses_alone_as_it_does_in_its_file() {
        for asset in FILES {
            let text = asset.text().unwrap();
            let mut catalogue = Catalogue::default();
            catalogue.add(text);
            let whole = fluent_syntax::parser::parse_runtime(text).unwrap().body;
            assert_eq!(whole.len(), catalogue::sources(text).len());
            for entry in whole {
                let Entry::Message(message) = entry else {
                    panic!("{entry:?} is not a message");
                };
                assert_eq!(catalogue.pattern(message.id.name), message.value.as_ref());
            }
        }
    }
}
