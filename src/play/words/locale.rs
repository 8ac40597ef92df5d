//! The messages of one language.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub struct Locale(FluentBundle<FluentResource>);

static ENGLISH: LazyLock<Locale> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language")]);
    bundle.set_use_isolating(false);
    for file in [
        include_str!("../../../locales/en/interface.ftl"),
        include_str!("../../../locales/en/lists.ftl"),
        include_str!("../../../locales/en/grade.ftl"),
        include_str!("../../../locales/en/solve.ftl"),
    ] {
        let messages = FluentResource::try_new(file.to_owned()).expect("a test reads it");
        bundle.add_resource(messages).expect("a test reads it");
    }
    Locale(bundle)
});

impl Locale {
    pub fn current() -> &'static Self {
        &ENGLISH
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|it| self.0.format_pattern(it, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    }
}
