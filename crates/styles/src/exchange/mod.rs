//! Design systems as files. Many formats are read. DTCG, DESIGN.md, Tailwind's `@theme` and shadcn's variables are written.
//!
//! A DTCG or DESIGN.md file holds more than CSS can, such as descriptions and prose. So the design
//! keeps the file that it imported, and an export in that format brings that file up to date.

mod ant_design;
mod css;
mod design_md;
mod dtcg;
mod footprint;
mod on_screen;
mod replacing;
mod sass;
mod script;
mod selectors;
mod shadcn;
mod stylesheet;
mod theme_object;
mod tidying;
mod units;

pub use footprint::Footprint;
pub use on_screen::as_on_screen;
pub use replacing::{Destination, Placed, place};

use crate::Modes;
use ports::{Code, Error, Message, Result, bail, error, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_TOKENS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(inline)]
pub enum Format {
    Dtcg,
    DesignMd,
    Tailwind,
    Shadcn,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Dtcg, Self::DesignMd, Self::Tailwind, Self::Shadcn];

    /// Whether a file in this format is of no use unless it has a colour for every role.
    pub fn needs_every_colour(self) -> bool {
        self == Self::Shadcn
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Dtcg => "design.tokens.json",
            Self::DesignMd => "DESIGN.md",
            Self::Tailwind => "tailwind.css",
            Self::Shadcn => "shadcn.css",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Skipped {
    pub name: String,
    pub why: Message,
    #[serde(skip)]
    code: Code,
}

fn skipped(name: &str, why: Message) -> Skipped {
    skipped_for(name, Error { code: Code::InvalidArgument, message: why })
}

fn skipped_for(name: &str, Error { code, message }: Error) -> Skipped {
    Skipped { name: name.into(), why: message, code }
}

#[derive(Debug, Default)]
pub struct Imported {
    pub tokens: Modes,
    pub skipped: Vec<Skipped>,
    /// What the design should keep, to give back to [`export`].
    pub source: Option<(Format, String)>,
    /// The roles that the file itself gives its tokens, as `body { color: var(--a) }` does.
    pub hints: Vec<(&'static str, String)>,
    /// The `@font-face` and `@keyframes` rules that a design can keep.
    pub at_rules: Vec<String>,
}

#[derive(Default)]
pub struct Exported {
    /// The format's own file comes first.
    pub files: Vec<(&'static str, String)>,
    pub skipped: Vec<Skipped>,
}

/// Reads a file that lies beside the one being imported.
pub type Sibling<'a> = &'a dyn Fn(&str) -> Result<String>;

/// The format is told from the content, since files get renamed.
pub fn import(text: &str, sibling: Sibling) -> Result<Imported> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut imported = read(&text, sibling)?;
    if imported.tokens.base.len() + imported.tokens.dark.len() > MAX_TOKENS {
        bail!(TooLarge, "exchange-holds-more-tokens");
    }
    tidying::tidy(&mut imported);
    if imported.tokens.base.is_empty() {
        let reasons = imported.skipped.iter().take(3).map(|Skipped { name, why, .. }| {
            message!("exchange-at", place = ports::excerpt(name, 120), cause = why.clone())
        });
        let is_past_limit = imported.skipped.iter().any(|token| token.code == Code::TooLarge);
        let code = if is_past_limit { Code::TooLarge } else { Code::InvalidArgument };
        let refusal = Error { code, ..error!(InvalidArgument, "exchange-holds-no-tokens-css") };
        return Err(refusal.explained(|refusal| {
            Message::join([refusal].into_iter().chain(reasons).chain([message!("exchange-try-url")]))
        }));
    }
    Ok(imported)
}

fn read(text: &str, sibling: Sibling) -> Result<Imported> {
    let start = text.trim_start();
    if start.starts_with("---") {
        return design_md::import(text);
    }
    let as_json = serde_json::from_str(text)
        .map_err(|cause| error!(InvalidArgument, "documents-json-invalid", cause = ports::input::json_fault(&cause)));
    let is_css = as_json.is_err() && !start.starts_with('{');
    let variables = is_css.then(|| sass::import(text)).filter(|imported| !imported.tokens.base.is_empty());
    let properties = if is_css { stylesheet::import(&sass::without_line_comments(text), sibling)? } else { None };
    if let Some(imported) = variables.into_iter().chain(properties).max_by_key(|imported| imported.tokens.base.len()) {
        return Ok(imported);
    }
    let (document, skipped) = match as_json {
        Ok(document) => (document, vec![]),
        Err(error) if start.starts_with('{') => script::read(text)?.ok_or(error)?,
        Err(_) => script::read(text)?.ok_or_else(|| error!(InvalidArgument, "exchange-format-unknown"))?,
    };
    let mut imported =
        dtcg::import(&document, sibling)?.map_or_else(|| theme_object::import(&document, &skipped), Ok)?;
    if theme_object::is_set_to_dark(&document) {
        imported.tokens.base.set("color-scheme", "dark");
    }
    imported.skipped.extend(skipped);
    Ok(imported)
}

pub struct System<'a> {
    pub name: &'a str,
    pub tokens: &'a Modes,
}

pub fn export(format: Format, system: &System, source: Option<&str>) -> Result<Exported> {
    match format {
        Format::Dtcg => dtcg::export(system.tokens, source),
        Format::DesignMd => design_md::export(system, source),
        Format::Tailwind => Ok(css::tailwind(system.tokens)),
        Format::Shadcn => shadcn::export(system.tokens),
    }
}

/// Those worth exporting: the rest only steer the studio or the browser.
fn exportable(tokens: &crate::Tokens) -> impl Iterator<Item = (&str, &str)> {
    tokens.iter().filter(|(name, _)| name.starts_with("--") && *name != crate::atlas::STYLE_TOKEN)
}

/// `["color", "onPrimary"]` gives `--color-on-primary`.
pub(crate) fn css_name<Part: AsRef<str>>(path: &[Part]) -> String {
    let mut name = String::from("--");
    for part in path.iter().map(AsRef::as_ref).filter(|part| *part != "$root") {
        let mut last = '-';
        for letter in part.chars().chain(['-']) {
            let is_kept = letter.is_alphanumeric() || letter == '_';
            if (!is_kept || letter.is_uppercase() && last.is_lowercase()) && !name.ends_with('-') {
                name.push('-');
            }
            name.extend(letter.to_lowercase().filter(|lower| lower.is_alphanumeric() || *lower == '_'));
            last = letter;
        }
    }
    name.pop();
    name
}

/// Replaces each `{a.b}` with what `resolve` gives for `a.b`.
fn interpolate(text: &str, mut resolve: impl FnMut(&str) -> Result<String>) -> Result<String> {
    let (mut result, mut rest) = (String::new(), text.trim());
    while let Some((before, (reference, after))) = rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
    {
        result += before;
        result += &resolve(reference)?;
        rest = after;
    }
    Ok(result + rest)
}
