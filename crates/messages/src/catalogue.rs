use crate::Language;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

macro_rules! files {
    ($language:literal: $($name:literal),*) => {
        concat!($(include_str!(concat!("../../../messages/", $language, "/", $name, ".ftl"))),*)
    };
    ($language:literal) => {
        files!($language: "audit", "command", "comments", "editing", "files", "history", "host", "inspector", "page", "palate", "plugin", "ports", "protocol", "studio", "styles", "variants", "verify", "workspace")
    };
}

fn load(source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![]);
    // The marks for text direction would end up in paths and selectors that people copy.
    bundle.set_use_isolating(false);
    bundle
        .add_resource(FluentResource::try_new(source.into()).expect("the messages parse"))
        .expect("no id is used twice");
    bundle
}

thread_local! {
    static ENGLISH: FluentBundle<FluentResource> = load(files!("en"));
    static CHINESE: FluentBundle<FluentResource> = load(files!("zh"));
}

/// A stored message from a later release may have an id that this one lacks, and is then shown as that id.
pub(crate) fn render(language: Language, id: &str, values: &FluentArgs) -> String {
    let bundle = if language == Language::Zh { &CHINESE } else { &ENGLISH };
    bundle.with(|bundle| match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(values), &mut vec![]).into_owned(),
        None => id.to_owned(),
    })
}
