//! Reads the variables and maps at the top level of a Sass or Less file. Nothing in it is run.

use super::{Imported, css_name, skipped};
use crate::{arithmetic, value};
use ports::message;

const MAX_MAP_DEPTH: u32 = 8;
/// Any other function is Sass's own or the team's.
const CSS_FUNCTIONS: &str = "var calc min max clamp rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix light-dark url cubic-bezier \
    steps linear-gradient radial-gradient conic-gradient repeating-linear-gradient scale translate translatex translatey rotate blur \
    mix tint-color shade-color";

/// Lines keep their numbers.
pub(super) fn without_line_comments(text: &str) -> String {
    let code = |line: &str| {
        let is_comment = |(at, _): &(usize, &str)| {
            let before = &line[..*at];
            let is_quoted = ['"', '\''].iter().any(|quote| before.matches(*quote).count() % 2 == 1);
            (before.is_empty() || before.ends_with([' ', '\t', ';', ','])) && !is_quoted && !line[*at..].contains("*/")
        };
        line.match_indices("//").take(20).find(is_comment).map_or(line.len(), |(at, _)| at)
    };
    text.split('\n').map(|line| &line[..code(line)]).collect::<Vec<_>>().join("\n")
}

/// Parts that are outside all brackets and strings. A block with braces ends a part too.
fn split(text: &str, separator: char) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut quote, mut last) = (Vec::new(), 0, 0, None, ' ');
    let mut is_interpolating = false;
    for (at, letter) in text.char_indices() {
        match (quote, letter) {
            (Some(open), _) => quote = (open != letter && letter != '\n').then_some(open),
            (_, '"' | '\'') => quote = Some(letter),
            (_, '{') if last == '#' || last == '@' => is_interpolating = true,
            (_, '}') if is_interpolating => is_interpolating = false,
            (_, '(' | '[' | '{') => depth += 1,
            (_, ')' | ']' | '}') => {
                depth = (depth - 1).max(0);
                start = if letter == '}' && depth == 0 { at + 1 } else { start };
            }
            _ if letter == separator && depth == 0 => {
                parts.push(text[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
        last = letter;
    }
    parts.push(text[start..].trim());
    parts
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "-_".contains(letter)
}

/// With each `$name` and `#{$name}` as a `var()`.
fn as_css(text: &str, sigil: char) -> String {
    let text = text.replace("#{", "").replace('}', "");
    let mut pieces = text.split(sigil);
    let first = pieces.next().unwrap_or_default().to_owned();
    let css = pieces.fold(first, |css, piece| {
        let (name, rest) = piece.split_at(piece.find(|letter| !is_name_letter(letter)).unwrap_or(piece.len()));
        format!("{css}var({}){rest}", css_name(&[name]))
    });
    css.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn add(imported: &mut Imported, path: &[&str], text: &str, sigil: char, depth: u32) {
    let entries = text.strip_prefix('(').and_then(|map| map.strip_suffix(')')).map(|map| split(map, ','));
    let entries: Vec<_> = entries.into_iter().flatten().filter_map(|entry| entry.split_once(':')).collect();
    if !entries.is_empty() && depth < MAX_MAP_DEPTH {
        for (key, inner) in entries {
            add(imported, &[path, &[key.trim()]].concat(), inner.trim(), sigil, depth + 1);
        }
        return;
    }
    let (name, css) = (css_name(path), as_css(text, sigil));
    let mut functions =
        css.match_indices('(').filter_map(|(at, _)| css[..at].rsplit(|letter| !is_name_letter(letter)).next());
    let unknown = functions.find(|function| {
        !function.is_empty() && !CSS_FUNCTIONS.split_whitespace().any(|known| known.eq_ignore_ascii_case(function))
    });
    match unknown {
        _ if ["null", "true", "false", "()"].contains(&text) => {}
        Some(function) => imported.skipped.push(skipped(&name, message!("sass-function-not-run", function))),
        // A map's entry often has the very name of the variable that it holds.
        None if value::alias(&css) == Some(name.as_str()) => {}
        None if css.starts_with('(') && !arithmetic::is_sum(css[1..].trim_end_matches(')')) => {}
        None => imported.tokens.base.set(name, css),
    }
}

pub(super) fn import(text: &str) -> Imported {
    let (mut imported, mut code) = (Imported::default(), String::new());
    if !text.contains(['$', '@']) {
        return imported;
    }
    for (position, piece) in without_line_comments(text).split("/*").enumerate() {
        code += if position == 0 { piece } else { piece.split_once("*/").map_or("", |(_, rest)| rest) };
    }
    // The indented syntax has no semicolons.
    for statement in split(&code, if code.contains(';') { ';' } else { '\n' }) {
        let Some(sigil @ ('$' | '@')) = statement.chars().next() else { continue };
        let Some((name, text)) =
            statement[1..].split_once(':').filter(|(name, _)| name.trim_end().chars().all(is_name_letter))
        else {
            continue;
        };
        let (own, is_default) = text.rsplit_once("!default").map_or((text, false), |(own, _)| (own, true));
        if !(is_default && imported.tokens.base.has(&css_name(&[name]))) {
            add(&mut imported, &[name], own.trim(), sigil, 0);
        }
    }
    imported
}
