//! Rewrites declarations in their author's own style.

use layout::{longhands, sets, split_outside_brackets};
use std::ops::Range;
use styles::{Declaration, Sheet};

const LINE_STYLES: &[&str] = &["solid", "dashed", "dotted", "double"];

pub type Splice = (Range<usize>, String);
pub type Style<'a> = (&'a str, &'a str);

/// A shorthand's value with one part of it changed. Nothing if the parts cannot be told apart.
fn with_part(name: &str, value: &str, (property, new): Style) -> Option<String> {
    let mut parts = split_outside_brackets(value, ' ');
    if split_outside_brackets(new, ' ').len() != 1 || !sets(name, property) {
        return None;
    }
    match (name, property, &parts[..]) {
        ("background", "background-color", [only]) if !only.contains("gradient(") && !only.contains("url(") => {
            return Some(new.into());
        }
        ("border", "border-width" | "border-style" | "border-color", [_, line, _]) if LINE_STYLES.contains(line) => {
            parts[["border-width", "border-style", "border-color"].iter().position(|part| *part == property)?] = new;
            return Some(parts.join(" "));
        }
        _ => {}
    }
    let sides = longhands(name);
    let is_by_side = ["padding", "margin", "gap", "border-radius"].iter().any(|start| name.starts_with(start));
    // A token may stand for several sides, and a keyword such as `inherit` stands for all of them.
    let is_length = |part: &&str| styles::length(part).is_some() || *part == "auto";
    if !is_by_side || parts.is_empty() || parts.len() > sides.len() || !parts.iter().all(is_length) {
        return None;
    }
    while parts.len() < sides.len() {
        parts.push(parts[parts.len().saturating_sub(2)]);
    }
    for (part, _) in parts.iter_mut().zip(sides).filter(|(_, side)| sets(property, side)) {
        *part = new;
    }
    while parts.len() > 1 && parts[parts.len() - 1] == parts[parts.len().saturating_sub(3)] {
        parts.pop();
    }
    Some(parts.join(" "))
}

/// What parts a declaration from the one before it, and its name from its value.
fn spacing<'a>(css: &'a str, declaration: &Declaration) -> (&'a str, &'a str) {
    let before = &css[css[..declaration.start].trim_end().len()..declaration.start];
    let colon = if css[..declaration.value_span.start].ends_with(' ') { ": " } else { ":" };
    (if before.is_empty() && colon == ": " { " " } else { before }, colon)
}

/// Makes a declaration give these styles. What does not fit into it follows it.
pub fn rewritten(css: &str, declaration: &Declaration, styles: &[Style]) -> Splice {
    let (mut name, mut value, mut more) = (declaration.name, declaration.value.to_owned(), String::new());
    let (space, colon) = spacing(css, declaration);
    // The declaration's own `!important` ends up after the last of them.
    let importance = if declaration.is_important { " !important" } else { "" };
    for &(property, new) in styles {
        if sets(property, name) {
            (name, value) = (if property.eq_ignore_ascii_case(name) { name } else { property }, new.into());
        } else if let Some(changed) = with_part(name, &value, (property, new)) {
            value = changed;
        } else {
            more += &format!("{importance};{space}{property}{colon}{new}");
        }
    }
    let between = &css[declaration.start + declaration.name.len()..declaration.value_span.start];
    (declaration.start..declaration.value_span.end, format!("{name}{between}{value}{more}"))
}

/// Such as `color: red; top: 0`.
pub fn listed(styles: &[Style], is_important: bool) -> String {
    let importance = if is_important { " !important" } else { "" };
    styles.iter().map(|(name, value)| format!("{name}: {value}{importance}")).collect::<Vec<_>>().join("; ")
}

/// Adds declarations after the last of a rule, or with no rule, of a `style` attribute.
pub fn appended(css: &str, sheet: &Sheet, rule: Option<usize>, styles: &[Style], is_important: bool) -> Splice {
    let Some(last) = sheet.declarations.iter().rfind(|declaration| declaration.rule == rule) else {
        return (0..css.len(), listed(styles, is_important));
    };
    let ((space, colon), mut end) = (spacing(css, last), last.value_span.end);
    if last.is_important {
        end += css[end..].to_ascii_lowercase().find("important").map_or(0, |at| at + "important".len());
    }
    let importance = if is_important { " !important" } else { "" };
    (end..end, styles.iter().map(|(name, value)| format!(";{space}{name}{colon}{value}{importance}")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use ports::patch::Patch;

    #[test]
    fn a_declaration_is_changed_as_little_as_it_can_be() {
        let sides: &[Style] = &[("padding-left", "4px"), ("padding-right", "4px")];
        for (before, styles, after) in [
            ("a{PADDING : 1px /* x */}", &[("padding", "2px")][..], "a{PADDING : 2px /* x */}"),
            ("a{padding:8px}", sides, "a{padding:8px 4px}"),
            ("a{padding:4px 8px}", sides, "a{padding:4px}"),
            ("a{padding:0 1em}", &[("padding-top", "2px")], "a{padding:2px 1em 0}"),
            ("a{padding-inline:1px}", &[("padding-left", "2px")], "a{padding-inline:2px 1px}"),
            ("a{padding-top:1px}", &[("padding", "2px")], "a{padding:2px}"),
            ("a { padding: var(--a) }", &sides[..1], "a { padding: var(--a); padding-left: 4px }"),
            ("a{border:1px solid var(--a)}", &[("border-color", "red")], "a{border:1px solid red}"),
            ("a{background:#fff}", &[("background-color", "red")], "a{background:red}"),
            ("a {\r\n  font: 1px b;\r\n}", &[("font-size", "2px")], "a {\r\n  font: 1px b;\r\n  font-size: 2px;\r\n}"),
            ("a{font:1px b!important}", &[("font-size", "2px")], "a{font:1px b !important;font-size:2px!important}"),
        ] {
            let (span, text) = rewritten(before, &Sheet::parse(before).declarations[0], styles);
            assert_eq!(Patch::new(before).replace(span, &text).apply(), after);
        }
    }
}
