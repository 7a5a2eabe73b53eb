//! Design systems as files: DTCG, DESIGN.md, Tailwind's `@theme` and shadcn's variables.
//!
//! A DTCG or DESIGN.md file holds more than CSS can, such as descriptions and prose. So the design
//! keeps the file that it imported, and an export in that format brings that file up to date.

mod css;
mod design_md;
mod dtcg;

use crate::{Modes, value};
use ports::{Message, Result, bail, message};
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
}

fn skipped(name: &str, why: Message) -> Skipped {
    Skipped { name: name.into(), why }
}

#[derive(Debug, Default)]
pub struct Imported {
    pub tokens: Modes,
    pub skipped: Vec<Skipped>,
    /// What the design should keep, to give back to [`export`].
    pub source: Option<(Format, String)>,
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
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let imported = match text.trim_start() {
        start if start.starts_with('{') => dtcg::import(&text, sibling)?,
        start if start.starts_with("---") => design_md::import(&text)?,
        _ if css::has_tokens(&text) => css::import(&text)?,
        _ => bail!(InvalidArgument, "exchange-format-unknown"),
    };
    let Modes { base, dark } = &imported.tokens;
    match base.len() + dark.len() {
        0 => bail!(InvalidArgument, "exchange-holds-no-tokens-css"),
        1..=MAX_TOKENS => base.refuse_cycles().and(imported.tokens.in_the_dark().refuse_cycles()).map(|()| imported),
        _ => bail!(TooLarge, "exchange-holds-more-tokens"),
    }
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
        Format::Shadcn => Ok(css::shadcn(system.tokens)),
    }
}

/// Those worth exporting: the rest only steer the studio or the browser.
fn exportable(tokens: &crate::Tokens) -> impl Iterator<Item = (&str, &str)> {
    tokens.iter().filter(|(name, _)| name.starts_with("--") && *name != crate::atlas::STYLE_TOKEN)
}

/// `["color", "onPrimary"]` gives `--color-on-primary`.
fn css_name<Part: AsRef<str>>(path: &[Part]) -> String {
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

/// Names the place in the file of a value that cannot be written as CSS.
fn check_at(place: &str, name: &str, text: &str) -> Result<()> {
    value::check(name, text)
        .map_err(|error| error.explained(|cause| message!("exchange-at", place = ports::excerpt(place, 120), cause)))
}
