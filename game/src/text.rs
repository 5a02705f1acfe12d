//! The words of the interface, through Fluent.

use std::{
    borrow::Cow,
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use barchan_headless::options::{Choice, Language};
pub use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, Loader, langid, static_loader};

static_loader! {
    static MESSAGES = {
        locales: "../assets/translations",
        fallback_language: "en",
        // egui's fonts have no glyph for the marks that isolate arguments.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

thread_local! {
    static SPOKEN: RefCell<(Language, LanguageIdentifier)> = const { RefCell::new((Language::English, langid!("en"))) };
}

/// Sets the language of this thread, and of the tasks that it then starts.
pub fn speak(language: Language) {
    SPOKEN.set((language, language.name().parse().unwrap_or(langid!("en"))));
}

pub fn language() -> Language {
    SPOKEN.with_borrow(|&(language, _)| language)
}

/// The text of a message, as in `t!("seat", number = 2)`.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, &[$((stringify!($name), $crate::text::FluentValue::from($value))),*])
    };
}

pub fn find(id: &str, arguments: &[(&'static str, FluentValue<'_>)]) -> Option<String> {
    let arguments: HashMap<_, _> =
        arguments.iter().map(|(name, value)| (Cow::from(*name), value.clone())).collect();
    SPOKEN.with_borrow(|(_, tag)| MESSAGES.try_lookup_with_args(tag, id, &arguments))
}

/// A message that is missing shows its id. A test makes sure that none of ours is.
pub fn message(id: &str, arguments: &[(&'static str, FluentValue<'_>)]) -> String {
    find(id, arguments).unwrap_or_else(|| id.to_owned())
}

/// What people call a piece of content: the message `SORT-NAME`, or else its name made readable.
pub fn name_of(sort: &str, name: &str) -> String {
    find(&format!("{sort}-{name}"), &[]).unwrap_or_else(|| {
        let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    })
}

/// The line that describes a piece of content, if it has one.
pub fn about(sort: &str, name: &str) -> Option<String> {
    find(&format!("{sort}-{name}.about"), &[])
}

/// A text that comes in English from a map or from the model, translated if `known.ftl` has it.
pub fn known(english: &str) -> String {
    /// Each id, with its English before and after any variable.
    static KNOWN: LazyLock<Vec<(&str, String, Option<String>)>> = LazyLock::new(|| {
        let lines = include_str!("../../assets/translations/en/known.ftl").lines();
        let ids = lines
            .filter(|line| line.starts_with(char::is_alphabetic))
            .filter_map(|line| line.split(' ').next());
        let gap = HashMap::from([(Cow::from("cause"), FluentValue::from("\0"))]);
        let parts = |id| {
            let text = MESSAGES.try_lookup_with_args(&langid!("en"), id, &gap)?;
            let mut parts = text.split('\0').map(str::to_owned);
            Some((id, parts.next()?, parts.next()))
        };
        ids.filter_map(parts).collect()
    });
    let translate = |(id, before, after): &(&str, String, Option<String>)| {
        let rest = english.strip_prefix(before)?;
        let cause =
            after.as_ref().map_or(rest.is_empty().then_some(rest), |after| rest.strip_suffix(after))?;
        find(id, &[("cause", cause.into())])
    };
    KNOWN.iter().find_map(translate).unwrap_or_else(|| english.to_owned())
}

/// A cause, which the libraries give in lower case, as a sentence of its own.
pub fn sentence(cause: impl std::fmt::Display) -> String {
    let cause = known(&cause.to_string());
    let mut letters = cause.chars();
    // An address keeps its spelling.
    let is_word = cause.split(' ').next().is_some_and(|first| first.chars().all(char::is_alphabetic));
    let first: String = if is_word {
        letters.next().into_iter().flat_map(char::to_uppercase).collect()
    } else {
        String::new()
    };
    format!("{first}{}.", letters.as_str().trim_end_matches('.'))
}

/// A path as it is typed, without the spaces or quotes that come with a paste. It starts from `base`.
pub fn typed_path(text: &str, base: &Path) -> PathBuf {
    let text = text.trim().trim_matches('"');
    let in_home = || Some(std::env::home_dir()?.join(text.strip_prefix("~/")?));
    in_home().unwrap_or_else(|| base.join(text))
}

/// Minutes and seconds.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
