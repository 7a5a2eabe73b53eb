//! Sets tokens in a style sheet, and leaves every other byte as it is.

use crate::{
    Modes, Sheet, Tokens,
    tokens::{Mode, is_token},
    value,
};
use ports::{Result, bail, patch::Patch};
use std::collections::HashSet;

pub fn write_tokens(css: &str, wanted: &Modes) -> Result<String> {
    wanted.base.iter().chain(wanted.dark.iter()).try_for_each(|(name, text)| value::check(name, text))?;
    let written = write_mode(&write_mode(css, &wanted.base, Mode::Base), &wanted.dark, Mode::Dark);

    let now = Modes::read(&written);
    let holds = |wanted: &Tokens, now: &Tokens| wanted.iter().all(|(name, value)| now.get(name) == Some(value));
    if !holds(&wanted.base, &now.base) || !holds(&wanted.dark, &now.dark) {
        bail!(Damaged, "editing-ends-inside-comment-string");
    }
    // A cycle that the user's own tokens had already is theirs to mend.
    if Modes::read(css).in_the_dark().refuse_cycles().is_ok() {
        now.base.refuse_cycles().and(now.in_the_dark().refuse_cycles())?;
    }
    Ok(written)
}

/// Leaves the file with `wanted` as its only page-wide tokens.
pub(crate) fn rewrite_tokens(css: &str, wanted: &Modes) -> Result<String> {
    let now = Modes::read(css);
    if now == *wanted {
        return Ok(css.to_owned());
    }
    let tokens_in = |mode| if mode == Mode::Dark { &wanted.dark } else { &wanted.base };
    let css = without(css, |name, mode| !tokens_in(mode).has(name));
    let mut changed = wanted.clone();
    changed.base.retain(|name, text| now.base.get(name) != Some(text));
    changed.dark.retain(|name, text| now.dark.get(name) != Some(text));
    write_tokens(&without_empty_token_rules(&css), &changed)
}

/// Those that [`write_tokens`] adds when it needs them.
fn without_empty_token_rules(css: &str) -> String {
    let (sheet, mut patch) = (Sheet::parse(css), Patch::new(css));
    for rule in sheet.rules.iter().filter(|rule| rule.parent.is_none() && [":root", ".dark"].contains(&rule.prelude)) {
        let before = css[..rule.body.start].trim_end_matches('{').trim_end().strip_suffix(rule.prelude);
        let is_empty = css[rule.body.clone()].trim().is_empty() && rule.body.end < css.len();
        if let Some(before) = before.filter(|_| is_empty) {
            patch.replace(before.trim_end().len()..rule.body.end + 1, "");
        }
    }
    patch.apply()
}

/// Takes out the page-wide tokens, light and dark.
pub fn without_tokens(css: &str) -> String {
    without(css, |_, _| true)
}

fn without(css: &str, is_unwanted: impl Fn(&str, Mode) -> bool) -> String {
    let (sheet, mut patch) = (Sheet::parse(css), Patch::new(css));
    let modes = sheet.modes();
    for declaration in sheet.declarations.iter().filter(|own| is_token(own.name)) {
        if !declaration.rule.and_then(|rule| modes[rule]).is_some_and(|mode| is_unwanted(declaration.name, mode)) {
            continue;
        }
        let rest = &css[declaration.value_span.end..];
        let end = rest.find([';', '}']).map_or(rest.len(), |at| at + usize::from(rest[at..].starts_with(';')));
        patch.replace(css[..declaration.start].trim_end().len()..declaration.value_span.end + end, "");
    }
    patch.apply()
}

fn write_mode(css: &str, wanted: &Tokens, mode: Mode) -> String {
    if wanted.is_empty() {
        return css.to_owned();
    }
    let sheet = Sheet::parse(css);
    let modes = sheet.modes();
    let own = || {
        sheet.declarations.iter().filter(|declaration| declaration.rule.is_some_and(|rule| modes[rule] == Some(mode)))
    };
    let (mut patch, mut present) = (Patch::new(css), HashSet::new());
    for declaration in own().filter(|declaration| is_token(declaration.name)) {
        if let Some(value) = wanted.get(declaration.name) {
            patch.replace(declaration.value_span.clone(), value);
        }
        present.insert(declaration.name);
    }

    // A browser ignores Tailwind's `@theme`, so nothing new goes there.
    let last =
        own().rfind(|declaration| sheet.rules_around(declaration).all(|rule| !rule.prelude.starts_with("@theme")));
    let indent = last.map(|last| css[..last.start].rsplit('\n').next().unwrap_or_default());
    let indent = indent.filter(|indent| indent.trim().is_empty()).unwrap_or("  ");
    let missing = wanted.iter().filter(|(name, _)| !present.contains(name));
    let lines: String = missing.map(|(name, value)| format!("\n{indent}{name}: {value};")).collect();
    match last.and_then(|last| Some((last, sheet.rules[last.rule?].body.end))) {
        _ if lines.is_empty() => {}
        Some((last, body_end)) => {
            let end = css[..body_end].trim_end().len().max(last.value_span.end);
            let mut is_closed = false;
            value::walk(&css[last.value_span.end..end], &mut |token, _, _| {
                is_closed = *token == cssparser::Token::Semicolon
            });
            patch.insert(end, &if is_closed { lines } else { format!(";{lines}") });
        }
        None => {
            let selector = if mode == Mode::Dark { ".dark" } else { ":root" };
            let gap = if css.trim().is_empty() { "" } else { "\n" };
            patch.append(&format!("{gap}{selector} {{{lines}\n}}\n"));
        }
    }

    patch.apply()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write(css: &str) -> Result<String> {
        write_tokens(css, &Tokens::from_iter([("--a", "new"), ("--b", "2")]).into())
    }

    #[test]
    fn only_the_tokens_change() {
        for (css, expected) in [
            ("", ":root {\n  --a: new;\n  --b: 2;\n}\n"),
            (":root{--a:1}", ":root{--a:new;\n  --b: 2;}"),
            (
                "\u{feff}:root {\r\n\t--a : 1 !important; /* ; */\r\n}",
                "\u{feff}:root {\r\n\t--a : new !important; /* ; */\r\n\t--b: 2;\r\n}",
            ),
            (":root{--a:1;--b:1;--c_d:url(data:a;b)}.x{--a:1}", ":root{--a:new;--b:2;--c_d:url(data:a;b)}.x{--a:1}"),
            ("@font-face{src:url(a)}", "@font-face{src:url(a)}\n:root {\n  --a: new;\n  --b: 2;\n}\n"),
        ] {
            assert_eq!(write(css).unwrap(), expected);
        }
    }

    #[test]
    fn a_sheet_that_ends_open_is_refused() {
        for css in ["/* note", "a { color: red", "a { top: calc("] {
            assert_eq!(write(css).unwrap_err().code, ports::Code::Damaged, "{css}");
        }
    }
}
