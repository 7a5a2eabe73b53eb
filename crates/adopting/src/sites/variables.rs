//! The draft's own variables: which of them have one value on the whole page, and what each is used for.

use super::{Usage, css::live_declarations, sheets_in, values};
use crate::draft::Texts;
use ports::DesignPath;
use std::collections::{HashMap, HashSet};
use styles::{Declaration, Modes, Sheet};

const MAX_ALIAS_DEPTH: u32 = 8;
const MAX_VALUE_BYTES: usize = 2000;

/// Where a declaration holds.
#[derive(Clone, PartialEq)]
pub enum Scope {
    Page,
    /// The whole page in the dark, with the rules around it from the outermost on.
    Dark(Vec<String>),
    Part,
}

#[derive(Default)]
pub struct Variables {
    /// Each one's value, and its value in the dark.
    constants: HashMap<String, (String, Option<String>)>,
    defined: HashSet<String>,
    usages: HashMap<String, Usage>,
}

pub fn scope_of(sheet: &Sheet, declaration: &Declaration) -> Scope {
    let mut preludes: Vec<_> = sheet.rules_around(declaration).map(|rule| rule.prelude.to_owned()).collect();
    preludes.reverse();
    let modes = Modes::read(&format!("{}{{--a:1", preludes.join("{")));
    if preludes.is_empty() || modes.in_the_dark().is_empty() {
        Scope::Part
    } else if modes.base.is_empty() {
        Scope::Dark(preludes)
    } else {
        Scope::Page
    }
}

pub fn usage_of(property: &str) -> Option<Usage> {
    let property = property.to_ascii_lowercase();
    Some(match property.trim_start_matches("-webkit-") {
        "color" | "text-fill-color" | "caret-color" => Usage::Ink,
        "background" | "background-color" | "background-image" => Usage::Fill,
        "fill" | "stroke" | "stop-color" | "accent-color" | "scrollbar-color" => Usage::Mark,
        "box-shadow" | "text-shadow" | "filter" => Usage::Shadow,
        "font" | "font-family" => Usage::Font,
        "padding" => Usage::Padding,
        name if name.ends_with("radius") => Usage::Radius,
        name if name.ends_with("width") || name.ends_with("style") || name.ends_with("offset") => return None,
        name if ["border", "outline", "column-rule", "text-decoration", "text-stroke"]
            .iter()
            .any(|start| name.starts_with(start)) =>
        {
            Usage::Line
        }
        _ => return None,
    })
}

pub fn names_in(value: &str) -> impl Iterator<Item = &str> {
    value.split("var(").skip(1).filter_map(|rest| rest.split([',', ')']).next()).map(str::trim)
}

impl Variables {
    /// `dark_rule` is the one under which the token file can hold dark values. If it is empty, the draft's first is taken.
    pub fn read(
        texts: &Texts,
        files: &[&DesignPath],
        words: &HashSet<&str>,
        mut dark_rule: Option<&mut Vec<String>>,
    ) -> Self {
        let (mut variables, mut varying, mut in_the_dark) = (Self::default(), HashSet::new(), Vec::new());
        let mut aliases = Vec::new();
        // A page's own sheets come after those that it links.
        for file in files.iter().rev() {
            let text = &texts[*file];
            for span in sheets_in(file, text) {
                let sheet = Sheet::parse(&text[span]);
                for declaration in live_declarations(&sheet, words) {
                    let (name, value) = (declaration.name, declaration.value);
                    if !name.starts_with("--") {
                        variables.note_uses(usage_of(name), value);
                        continue;
                    }
                    aliases.push((name, value));
                    variables.defined.insert(name.into());
                    match (scope_of(&sheet, declaration), dark_rule.as_deref_mut()) {
                        (Scope::Page, _) => _ = variables.constants.insert(name.into(), (value.into(), None)),
                        (Scope::Dark(rule), Some(known)) if known.is_empty() || *known == rule => {
                            *known = rule;
                            in_the_dark.push((name, value));
                        }
                        _ => _ = varying.insert(name),
                    }
                }
            }
        }
        for (name, value) in in_the_dark {
            variables.constants.entry(name.into()).and_modify(|(_, dark)| *dark = Some(value.into()));
        }
        for _ in 0..MAX_ALIAS_DEPTH {
            aliases.iter().for_each(|(name, value)| variables.note_uses(variables.usage(name), value));
        }
        let outside_sheets: Vec<_> = files.iter().map(|file| without_sheets(file, &texts[*file])).collect();
        for name in variables.defined.iter().filter(|name| words.contains(name.as_str())) {
            let follows = |text: &String, end: &str| text.contains(&format!("{name}{end}"));
            let is_set = |text: &String| [":", "',", "\",", "':", "\":"].iter().any(|end| follows(text, end));
            if outside_sheets.iter().any(is_set) {
                variables.constants.remove(name);
            }
            if outside_sheets.iter().any(|text| [")", "'", "\""].iter().any(|end| follows(text, end))) {
                variables.usages.entry(name.clone()).or_insert(Usage::Mark);
            }
        }
        variables.constants.retain(|name, _| !varying.contains(name.as_str()));
        variables
    }

    fn note_uses(&mut self, usage: Option<Usage>, value: &str) {
        let Some(usage) = usage else { return };
        for name in names_in(value) {
            // A colour that a shadow has too is more than a shadow's.
            let known = self.usages.entry(name.into()).or_insert(usage);
            if *known == Usage::Shadow {
                *known = usage;
            }
        }
    }

    pub fn usage(&self, name: &str) -> Option<Usage> {
        self.usages.get(name).copied()
    }

    pub fn is_constant(&self, name: &str) -> bool {
        self.constants.contains_key(name)
    }

    /// Each variable is then rewritten only where it is defined.
    pub fn without_constants(self) -> Self {
        Self { constants: HashMap::new(), ..self }
    }

    /// Nothing if it has a variable that is no constant.
    pub fn fill_in(&self, value: &str, is_dark: bool) -> Option<String> {
        let mut value = value.to_owned();
        for _ in 0..MAX_ALIAS_DEPTH * 2 {
            let Some(start) = value.find("var(") else { return Some(value) };
            let end = start + values::parts(&value[start..]).first()?.end;
            let (light, dark) = self.constants.get(names_in(&value[start..end]).next()?)?;
            value.replace_range(start..end, if is_dark { dark.as_ref().unwrap_or(light) } else { light });
            if value.len() > MAX_VALUE_BYTES {
                return None;
            }
        }
        None
    }
}

fn without_sheets(file: &DesignPath, text: &str) -> String {
    let mut rest = text.to_owned();
    for span in sheets_in(file, text).into_iter().rev() {
        rest.replace_range(span, "");
    }
    rest
}
