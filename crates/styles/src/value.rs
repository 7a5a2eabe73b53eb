//! Reads the value of one token.

use crate::sheet::{MAX_DEPTH, Sheet, inside, is_block, position};
use cssparser::{Parser, ParserInput, Token};
use ports::{Result, bail, excerpt};
use std::ops::Range;

const MAX_VALUE_BYTES: usize = 1 << 20;

/// Shows every token, at any depth, with where it stands. The span of a block takes in all of it.
pub(crate) fn walk<'a>(css: &'a str, visit: &mut impl FnMut(&Token<'a>, Range<usize>, u32)) {
    fn read<'a>(parser: &mut Parser<'a, '_>, depth: u32, visit: &mut impl FnMut(&Token<'a>, Range<usize>, u32)) {
        loop {
            parser.skip_whitespace();
            let start = position(parser);
            let Ok(token) = parser.next().cloned() else { return };
            if is_block(&token) {
                inside(parser, |parser| {
                    if depth < MAX_DEPTH {
                        read(parser, depth + 1, visit);
                    }
                });
            }
            visit(&token, start..position(parser), depth);
        }
    }
    read(&mut Parser::new(&mut ParserInput::new(css)), 0, visit);
}

/// Refuses a name or a value that would not stay inside its own declaration.
pub(crate) fn check(name: &str, value: &str) -> Result<()> {
    let is_custom = name.strip_prefix("--").is_some_and(|rest| {
        !rest.is_empty() && rest.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
    });
    if !is_custom && name != "color-scheme" {
        bail!(InvalidArgument, "value-not-token-name", shown_name = format!("{:?}", excerpt(name, 80)));
    }
    check_value(name, value)
}

/// Refuses a value that would not stay inside its own declaration.
pub fn check_value(name: &str, value: &str) -> Result<()> {
    let (shown_name, shown_value) = (excerpt(name, 80), excerpt(value, 80));
    if value.len() > MAX_VALUE_BYTES {
        bail!(TooLarge, "value-over-mb", shown_name);
    }
    let mut deepest = 0;
    walk(value, &mut |_, _, depth| deepest = deepest.max(depth));
    if deepest == MAX_DEPTH {
        bail!(TooLarge, "value-nested-brackets-deep-more", shown_name, max_depth = MAX_DEPTH);
    }
    let trial = format!("a{{--a:{value};--b:0}}");
    let sheet = Sheet::parse(&trial);
    let stays_inside = matches!(&sheet.declarations[..], [own, next] if own.value == value && next.name == "--b");
    if value.is_empty() || !stays_inside || first_fault(value).is_some() || value.contains("</") {
        bail!(InvalidArgument, "value-not-one", shown_name, shown_value = format!("{shown_value:?}"));
    }
    Ok(())
}

/// Where a string, a URL or a bracket first goes wrong.
pub(crate) fn first_fault(css: &str) -> Option<usize> {
    let mut fault = None;
    walk(css, &mut |token, span, _| fault = fault.or(token.is_parse_error().then_some(span.start)));
    fault
}

pub(crate) struct Variable<'a> {
    pub span: Range<usize>,
    pub name: &'a str,
    pub fallback: Option<&'a str>,
}

/// The outermost `var()`s, in order.
pub(crate) fn variables(value: &str) -> Vec<Variable<'_>> {
    let mut found = Vec::<Variable>::new();
    if value.contains('(') {
        walk(value, &mut |token, span, _| {
            let is_variable = matches!(token, Token::Function(name) if name.eq_ignore_ascii_case("var"));
            let Some((_, inner)) = value[span.clone()].split_once('(').filter(|_| is_variable) else { return };
            let inner = inner.strip_suffix(')').unwrap_or(inner);
            let (name, fallback) =
                inner.split_once(',').map_or((inner, None), |(name, rest)| (name, Some(rest.trim())));
            found.retain(|earlier| earlier.span.start < span.start);
            found.push(Variable { span, name: name.trim(), fallback });
        });
    }
    found
}

/// The token that the whole value stands for.
pub(crate) fn alias(value: &str) -> Option<&str> {
    match &variables(value)[..] {
        [only] if only.span.len() == value.len() && only.fallback.is_none() && only.name.starts_with("--") => {
            Some(only.name)
        }
        _ => None,
    }
}

/// Gives nothing as soon as `replace` does.
pub(crate) fn substitute(value: &str, mut replace: impl FnMut(&Variable) -> Option<String>) -> Option<String> {
    let (mut result, mut end) = (String::new(), 0);
    for variable in variables(value) {
        result += &value[end..variable.span.start];
        result += &replace(&variable)?;
        end = variable.span.end;
    }
    Some(result + &value[end..])
}

/// The parts of each item of a list with commas.
pub(crate) fn items(value: &str) -> Vec<Vec<&str>> {
    let mut items = vec![vec![]];
    walk(value, &mut |token, span, depth| match (token, items.last_mut()) {
        (Token::Comma, _) if depth == 0 => items.push(vec![]),
        (_, Some(item)) if depth == 0 => item.push(&value[span]),
        _ => {}
    });
    items
}

/// A lone number and its unit, which is empty if it has none.
pub fn length(value: &str) -> Option<(f64, &str)> {
    let (number, unit) =
        value.split_at(value.trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '%').len());
    Some((number.parse().ok()?, unit))
}

/// Whether using the value could load a file.
pub fn fetches(value: &str) -> bool {
    let mut found = false;
    walk(value, &mut |token, _, depth| {
        found |= depth == MAX_DEPTH
            || match token {
                Token::UnquotedUrl(_) => true,
                Token::Function(name) => ["url", "src", "image"].iter().any(|kind| name.to_lowercase().contains(kind)),
                _ => false,
            }
    });
    found
}

pub(crate) fn quoted(text: &str) -> String {
    let mut result = String::new();
    cssparser::serialize_string(text, &mut result).expect("a string takes any text");
    result
}

pub(crate) fn unquoted(part: &str) -> String {
    Parser::new(&mut ParserInput::new(part)).expect_string().map_or(part.to_owned(), |text| text.to_string())
}

/// One family, or several with commas, as CSS spells them.
pub(crate) fn families(text: &str) -> String {
    let spell = |name: &str| {
        let name = name.trim().trim_matches(['"', '\'']);
        let is_word = !name.starts_with(|first: char| first.is_ascii_digit())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        if is_word { name.to_owned() } else { quoted(name) }
    };
    if text.contains("var(") { text.to_owned() } else { text.split(',').map(spell).collect::<Vec<_>>().join(", ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_cannot_leave_its_declaration() {
        for value in ["red", "url(data:x;y)", "\"a;}\"", "oklch(1 0 0 / 10%)", "0 0 var(--a, 1px), 1px 1px"] {
            assert_eq!(check("--品牌_1", value), Ok(()), "{value}");
        }
        for value in
            ["", "red;color:blue", "red}a{", "red/*", "\"open", "rgb(1", "a)", "red !important", "a\\", "'</style>'"]
        {
            assert!(check("--a", value).is_err(), "{value}");
        }
        assert!(check("--a:b", "1").is_err() && check("color", "red").is_err());
    }

    #[test]
    fn variables_are_found_inside_functions_but_not_in_strings() {
        let found = variables("'var(--no)' calc(VAR( --a ) * 2) var(--b, var(--c))");
        let found: Vec<_> = found.iter().map(|variable| (variable.name, variable.fallback)).collect();
        assert_eq!(found, [("--a", None), ("--b", Some("var(--c)"))]);
    }

    #[test]
    fn a_disguised_url_still_fetches() {
        assert!(["url(a)", "\\75rl('a')", "cross-fade(-webkit-image-set('a' 1x))"].into_iter().all(fetches));
        assert!(!fetches("linear-gradient(red, var(--a))"));
    }
}
