//! The languages of the interface. As in gettext, one is current, so that an error can print
//! itself: a program chooses it once, and a server for the span of each request.

use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// Each language's code and messages. English comes first, and fills any gap in the others.
pub(super) const FILES: &[(&str, &[&str])] = &[(
    "en",
    &[
        include_str!("../../../locales/en/interface.ftl"),
        include_str!("../../../locales/en/lists.ftl"),
        include_str!("../../../locales/en/grade.ftl"),
        include_str!("../../../locales/en/solve.ftl"),
    ],
)];

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FILES.len()] =
    [const { OnceLock::new() }; FILES.len()];
static CHOSEN: OnceLock<Locale> = OnceLock::new();

thread_local! {
    static FOR_NOW: Cell<Option<Locale>> = const { Cell::new(None) };
}

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(usize);

impl Locale {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// The language of a tag such as `da`, `da-DK` or `da_DK.UTF-8`.
    pub fn of(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|locale| locale.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        FILES[self.0].0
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

    pub fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(self != Self::default(), "there is no message {id}");
            return if self == Self::default() {
                id.to_owned()
            } else {
                Self::default().format(id, arguments)
            };
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        BUNDLES[self.0].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Terminals show the isolating marks as boxes.
            bundle.set_use_isolating(false);
            for &file in FILES[self.0].1 {
                bundle.add_resource_overriding(
                    FluentResource::try_new(file.to_owned()).expect("a test reads it"),
                );
            }
            bundle
        })
    }
}

/// The ids of the English messages that have a prefix.
pub fn ids(prefix: &str) -> impl Iterator<Item = &'static str> {
    let lines = FILES[0].1.iter().flat_map(|file| file.lines());
    lines
        .filter(move |line| line.starts_with(prefix))
        .filter_map(|line| Some(line.split_once(" =")?.0))
}
