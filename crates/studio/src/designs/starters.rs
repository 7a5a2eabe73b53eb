//! Finished layouts to begin from. Their files are in the package, under `starters/`.

use crate::{
    Call,
    assets::icons::{Catalogue, SPRITE},
    designs::scaffold::{BRIEF, BRIEF_TEMPLATE},
};
use history::Edit;
use ports::{DesignPath, Result, bail};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use workspace::{Slug, put, title_case};

/// What the model is told, so that it need not read the component sheet.
pub(crate) const CLASSES: &str = include_str!("../help/components.md");

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Starter {
    App,
    Dashboard,
    Landing,
    Phone,
}

/// A starter's files give each text as `[[English|中文]]`.
fn in_language(template: &str, is_chinese: bool) -> String {
    let mut pieces = template.split("[[");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        match piece.split_once("]]").and_then(|(pair, rest)| Some((pair.split_once('|')?, rest))) {
            Some(((english, chinese), rest)) => text + if is_chinese { chinese } else { english } + rest,
            None => text + "[[" + piece,
        }
    })
}

impl Starter {
    fn name(self) -> &'static str {
        match self {
            Self::App => "app",
            Self::Dashboard => "dashboard",
            Self::Landing => "landing",
            Self::Phone => "phone",
        }
    }

    /// They are in Chinese if the user's interface or request is.
    pub(crate) fn files(self, call: &Call, slug: &Slug) -> Result<Vec<Edit>> {
        let is_han = |letter: char| ('\u{4e00}'..='\u{9fff}').contains(&letter);
        let is_chinese = call.caller.language == ports::Language::Zh
            || call.caller.request.as_ref().is_some_and(|request| request.contains(is_han));
        let mut templates = BTreeMap::from([(BRIEF.to_owned(), BRIEF_TEMPLATE.to_owned())]);
        for folder in ["common", self.name()].map(|name| format!("starters/{name}")) {
            let entries = call.files().walk(&call.places().package.join(&folder), 100, &[])?;
            if entries.is_empty() {
                bail!(Damaged, "icons-missing-install", file = call.places().package.join(&folder));
            }
            for entry in entries {
                templates.insert(entry.path.clone(), call.packaged_text(&format!("{folder}/{}", entry.path))?);
            }
        }
        let uses = templates.values().flat_map(|text| text.split("icons.svg#").skip(1));
        let icons: BTreeSet<_> = uses.filter_map(|rest| rest.split('"').next()).collect();
        let sprite = put(DesignPath::known(SPRITE), Catalogue::read(call)?.sprite(icons));
        let title = title_case(slug.as_str());
        let file = |(path, template): (&String, &String)| {
            put(DesignPath::known(path), in_language(template, is_chinese).replace("{{title}}", &title))
        };
        Ok(templates.iter().map(file).chain([sprite]).collect())
    }
}
