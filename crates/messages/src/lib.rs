//! A message is an id with values. Its words are in the Fluent files under `messages/`.
//!
//! `Display` gives English, which is what the model reads. A result is serialised in its caller's language.

mod catalogue;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};
use std::{borrow::Cow, cell::Cell, fmt};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Zh,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(with = "String", inline, description = "")]
pub enum Message {
    /// The same in every language: a name, a number, or another program's words.
    Verbatim(String),
    Known {
        id: Cow<'static, str>,
        values: Vec<(Cow<'static, str>, Message)>,
    },
}

/// `message!("page-unknown", slug, page = path.name())`. A value is another message, or anything with `Display`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::ToValue as _;
        $crate::Message::Known { id: $id.into(), values: vec![$((stringify!($name).into(), $crate::message!(@value $name $($value)?))),*] }
    }};
    (@value $name:ident) => { $name.to_value() };
    (@value $name:ident $value:expr) => { ($value).to_value() };
}

#[doc(hidden)]
pub trait ToValue {
    fn to_value(&self) -> Message;
}

impl<T: fmt::Display + ?Sized> ToValue for T {
    fn to_value(&self) -> Message {
        Message::Verbatim(self.to_string())
    }
}

impl Message {
    /// It is found before the trait's method, so a message inside another is still translated.
    #[doc(hidden)]
    pub fn to_value(&self) -> Self {
        self.clone()
    }

    pub fn render(&self, language: Language) -> String {
        match self {
            Self::Verbatim(text) => text.clone(),
            Self::Known { id, values } => catalogue::render(
                language,
                id,
                &values.iter().map(|(name, value)| (&**name, value.render(language))).collect(),
            ),
        }
    }

    /// One sentence after another.
    pub fn join(sentences: impl IntoIterator<Item = Self>) -> Self {
        sentences.into_iter().reduce(|first, second| message!("two-sentences", first, second)).unwrap_or_default()
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Language::En))
    }
}

/// How messages are serialised.
#[derive(Clone, Copy)]
pub enum Form {
    Text(Language),
    /// For a file that may be read back in another language.
    Ids,
}

thread_local! {
    static FORM: Cell<Form> = const { Cell::new(Form::Text(Language::En)) };
}

impl Form {
    /// serde passes no context down, so the form is set around the whole of a serialisation.
    pub fn apply<T>(self, serialise: impl FnOnce() -> T) -> T {
        let outer = FORM.replace(self);
        let result = serialise();
        FORM.set(outer);
        result
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self, FORM.get()) {
            (Self::Verbatim(text), _) => serializer.serialize_str(text),
            (_, Form::Text(language)) => serializer.serialize_str(&self.render(language)),
            (Self::Known { id, values }, Form::Ids) => {
                let mut fields = serializer.serialize_struct("Message", 2)?;
                fields.serialize_field("id", id)?;
                fields.serialize_field("values", values)?;
                fields.end()
            }
        }
    }
}
