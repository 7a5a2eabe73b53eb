//! The sites of a sheet, or of a `style` attribute.

use super::{
    ColourSite, Definition, Measure, MeasureSite, Reader, Spelling, Usage,
    values::{WrittenColour, colours_in, function, parts, pixels, sum_in_pixels},
    variables::{Variables, usage_of},
};
use crate::draft::Extent;
use std::{collections::HashSet, ops::Range};
use styles::{Declaration, Sheet};

/// A sheet with more rules is a library's, of which a page uses a small part.
const MAX_RULES_OF_A_DRAFT: usize = 600;
/// A library's script gives these classes, which the page's own source need not have.
const STATES: [&str; 7] = ["active", "show", "open", "disabled", "collapsed", "selected", "focus"];
const MAX_NAME: usize = 200;
/// Of a unit such as `em` or `vw`.
const MIN_UNITS_OF_A_PILL: f64 = 9.0;
const SIZE_WORDS: [&str; 4] = ["small", "medium", "large", "normal"];

/// Whether the page could have the classes and attributes that it asks for.
fn may_match(selector: &str, words: &HashSet<&str>) -> bool {
    let is_name = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    let is_known = |rest: &str| {
        let name = rest.split(|letter| !is_name(letter)).next().unwrap_or_default();
        words.contains(name) || STATES.contains(&name)
    };
    layout::split_outside_brackets(selector, ',').into_iter().any(|one| {
        // What stands in brackets may be a choice, or be ruled out.
        let required = one.split('(').next().unwrap_or_default();
        required.split(['.', '[']).skip(1).all(is_known)
    })
}

pub fn live_declarations<'s, 'a>(sheet: &'s Sheet<'a>, words: &HashSet<&str>) -> Vec<&'s Declaration<'a>> {
    let mut is_live = Vec::with_capacity(sheet.rules.len());
    for rule in &sheet.rules {
        let holds_no_look =
            ["@font-face", "@property", "@theme", "@page"].iter().any(|start| rule.prelude.starts_with(start));
        let is_used = sheet.rules.len() <= MAX_RULES_OF_A_DRAFT
            || rule.prelude.starts_with('@')
            || may_match(rule.prelude, words);
        let is_for_print = rule.prelude.starts_with("@media print");
        is_live.push(is_used && !holds_no_look && !is_for_print && rule.parent.is_none_or(|parent| is_live[parent]));
    }
    sheet.declarations.iter().filter(|own| own.rule.is_none_or(|rule| is_live[rule])).collect()
}

/// In the shorthand `font`, the families follow the size and the line height.
fn families_in(value: &str) -> Option<Range<usize>> {
    let all = parts(value);
    let first_family = all.iter().position(|part| &value[part.clone()] == ",").unwrap_or(all.len()).checked_sub(1)?;
    let is_size = |part: &Range<usize>| {
        let text = &value[part.clone()];
        text.starts_with(|first: char| first.is_ascii_digit() || first == '.')
            || function(text).is_some()
            || SIZE_WORDS.iter().any(|word| text.ends_with(word))
    };
    Some(all[all[..first_family].iter().rposition(is_size)? + 1].start..value.len())
}

/// The families that a list spells out before its first variable, which is a site of its own.
fn named_families(value: &str, list: Range<usize>) -> Option<Range<usize>> {
    let named =
        value[list.clone()].split("var(").next()?.trim_end_matches(|last: char| last == ',' || last.is_whitespace());
    if named.is_empty() || named.contains(['(', '&', '$']) { None } else { Some(list.start..list.start + named.len()) }
}

/// One corner's length. A share of the element, or a length that is meant to make a pill, is a shape and no radius.
fn radius_of(length: &str, variables: &Variables) -> Option<Measure> {
    if let Some(radius) = pixels(length) {
        return Some(Measure::Radius(radius, length.into()));
    }
    let written =
        variables.fill_in(length, false).filter(|light| variables.fill_in(length, true).as_ref() == Some(light))?;
    if length.starts_with("var(") || written.contains(['%', '/']) || written.contains("infinity") {
        return None;
    }
    match styles::length(&written) {
        Some((number, _)) if number <= 0.0 || number >= MIN_UNITS_OF_A_PILL => None,
        None if function(&written).is_none() => None,
        _ => Some(
            sum_in_pixels(&written).map_or(Measure::FluidRadius(written.clone()), |sum| Measure::Radius(sum, written)),
        ),
    }
}

impl Reader<'_> {
    pub(super) fn read_sheet(&mut self, span: Range<usize>) {
        let sheet = Sheet::parse(&self.text[span.clone()]);
        let first_rule = self.sites.rules;
        self.sites.rules += sheet.rules.len() + 1;
        for declaration in live_declarations(&sheet, self.words) {
            let is_custom = declaration.name.starts_with("--");
            let usage = if is_custom { self.variables.usage(declaration.name) } else { usage_of(declaration.name) };
            let Some(usage) = usage else { continue };
            let selectors: String = sheet.rules_around(declaration).map(|rule| format!("{} ", rule.prelude)).collect();
            let name = ports::excerpt(&selectors, MAX_NAME) + if is_custom { declaration.name } else { "" };
            let start = span.start + declaration.value_span.start;
            if self.extent != Extent::Colours {
                self.read_measures(declaration, (usage, &name), start);
            }
            if matches!(usage, Usage::Radius | Usage::Font | Usage::Padding) {
                continue;
            }
            for written in colours_in(declaration.value, self.variables) {
                let is_whole = is_custom && written.span.len() == declaration.value.len() && written.opacity.is_none();
                let is_constant = self.variables.is_constant(declaration.name);
                // A constant is one colour, whichever scheme's declaration of it this is.
                let constant =
                    colours_in(&format!("var({})", declaration.name), self.variables).pop().filter(|_| is_whole);
                let written = match constant {
                    Some(WrittenColour { colour, value, dark, .. }) => WrittenColour { colour, value, dark, ..written },
                    None => written,
                };
                let mut site = self.site_of(written, start, usage);
                site.name = format!("{name} {}", site.refers_to.as_deref().unwrap_or_default());
                site.rule = Some(first_rule + declaration.rule.map_or(0, |rule| rule + 1));
                if is_whole {
                    site.defines = Some(Definition { variable: declaration.name.into(), is_constant });
                }
                self.sites.colours.push(site);
            }
        }
    }

    pub(super) fn site_of(&self, written: WrittenColour, start: usize, usage: Usage) -> ColourSite {
        let WrittenColour { span, colour, value, dark, opacity, variable } = written;
        let place = self.place(start + span.start..start + span.end, opacity.map_or(Spelling::Css, Spelling::Faded));
        ColourSite { value, dark, refers_to: variable, ..ColourSite::new(self.page, place, colour, usage) }
    }

    fn read_measures(&mut self, declaration: &Declaration, (usage, name): (Usage, &str), start: usize) {
        let (value, whole) = (declaration.value, 0..declaration.value.len());
        let mut found = Vec::new();
        match usage {
            Usage::Radius => {
                let corners = parts(value);
                if corners.iter().all(|part| &value[part.clone()] != "/") {
                    let read =
                        |span: &Range<usize>| Some((span.clone(), radius_of(&value[span.clone()], self.variables)?));
                    found.extend(corners.iter().filter_map(read));
                }
                // A square corner beside round ones joins its element to another.
                let is_whole =
                    corners.len() == 1 && (declaration.name == "border-radius" || declaration.name.starts_with("--"));
                found.retain(|(_, own)| !matches!(own, Measure::Radius(radius, _) if *radius < 0.0 || (*radius == 0.0 && !is_whole)));
            }
            Usage::Font => {
                let families = if declaration.name == "font" { families_in(value) } else { Some(whole) };
                let families = families.and_then(|list| named_families(value, list));
                found.extend(families.map(|span| (span.clone(), Measure::Font(value[span].into()))));
            }
            Usage::Shadow
                if declaration.name != "filter" && declaration.name != "text-shadow" && !value.contains("var(") =>
            {
                found.push((whole, Measure::Shadow(value.into())));
            }
            Usage::Padding if declaration.name == "padding" => {
                found.extend(pixels(value).map(|padding| (whole, Measure::Padding(padding))));
            }
            Usage::Line if declaration.name == "border" && value.starts_with("1px ") => {
                found.push((0.."1px".len(), Measure::BorderWidth));
            }
            _ => {}
        }
        for (span, measure) in found {
            let place = self.place(start + span.start..start + span.end, Spelling::Css);
            self.sites.measures.push(MeasureSite { page: self.page, place, measure, name: name.into() });
        }
    }
}
