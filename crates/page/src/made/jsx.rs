//! The tags of JSX, with their own text and classes.

use super::{Script, ScriptClasses, ScriptElement};
use crate::{ScriptText, script::Spelling};
use oxc_parser::Kind;
use protocol::MakerCall;

/// After any other word, `<` compares two values or gives a type.
const WORDS_BEFORE_VALUES: &[&str] = &["return", "yield", "await", "default", "else", "case"];

pub(super) fn find(script: &Script) -> Vec<(MakerCall, ScriptElement)> {
    let mut found = Vec::<(MakerCall, ScriptElement)>::new();
    let mut open = Vec::<usize>::new();
    for (at, token) in script.tokens.iter().enumerate() {
        if token.kind == Kind::JSXText {
            if let Some(holder) = open.last() {
                found[*holder].1.texts.push(ScriptText::of_jsx(script.file.text, token.span.clone()));
            }
        } else if token.kind == Kind::LAngle && script.word(at + 1) == "/" {
            open.pop();
        } else if token.kind == Kind::LAngle
            && begins_tag(script, at)
            && let Some((call, element, is_closed)) = tag_at(script, at)
        {
            if !is_closed {
                open.push(found.len());
            }
            found.push((call, element));
        }
    }
    found
}

fn begins_tag(script: &Script, at: usize) -> bool {
    let Some(before) = script.tokens.get(at.wrapping_sub(1)) else { return true };
    if before.kind.is_identifier_name() {
        return WORDS_BEFORE_VALUES.contains(&script.before(at)) && script.before(at - 1) != ".";
    }
    let ends_value = before.kind.is_literal()
        || matches!(
            before.kind,
            Kind::RParen
                | Kind::RBrack
                | Kind::Plus2
                | Kind::Minus2
                | Kind::TemplateTail
                | Kind::NoSubstitutionTemplate
                | Kind::PrivateIdentifier
        );
    !ends_value
}

/// With whether it closes itself.
fn tag_at(script: &Script, start: usize) -> Option<(MakerCall, ScriptElement, bool)> {
    let (text, tokens) = (script.file.text, &script.tokens);
    let name_start = tokens.get(start + 1)?.span.start;
    let name = text[name_start..].split(|letter: char| letter.is_whitespace() || "/>{".contains(letter)).next()?;
    let mut classes = Some(ScriptClasses::missing(name_start + name.len(), "className", '"'));
    let mut depth = 0_u32;
    for at in start + 1..tokens.len() {
        match tokens[at].kind {
            Kind::LCurly => {
                // A spread may bring classes of its own.
                if depth == 0 && script.word(at + 1) == "..." {
                    classes = None;
                }
                depth += 1;
            }
            Kind::RCurly => depth = depth.checked_sub(1)?,
            Kind::RAngle if depth == 0 => {
                let is_component = !name.starts_with(|first: char| first.is_ascii_lowercase()) || name.contains('.');
                let tag = if is_component { None } else { Some(name) };
                let call = script.call(tokens[start].span.start..tokens[at].span.end, tag, true);
                return Some((call, ScriptElement { texts: vec![], classes, is_jsx: true }, script.before(at) == "/"));
            }
            _ if depth == 0 && matches!(script.word(at), "className" | "class") && script.word(at + 1) == "=" => {
                classes = classes_at(script, at + 2);
            }
            _ => {}
        }
    }
    None
}

/// `value` is the first token of the attribute's value.
fn classes_at(script: &Script, value: usize) -> Option<ScriptClasses> {
    let is_braced = script.word(value) == "{";
    let at = value + usize::from(is_braced);
    let token = script.tokens.get(at)?;
    let goes_on = match token.kind {
        Kind::TemplateHead => true,
        Kind::Str | Kind::NoSubstitutionTemplate if !is_braced || script.word(at + 1) == "}" => false,
        Kind::Str if script.word(at + 1) == "+" => true,
        _ => return None,
    };
    ScriptClasses::leading(script.file.text, token.inside(), goes_on)
}

impl ScriptText {
    fn of_jsx(source: &str, span: std::ops::Range<usize>) -> Self {
        let raw = &source[span.clone()];
        let start = span.start + raw.len() - raw.trim_start().len();
        Self { span: start..start + raw.trim().len(), spelling: Spelling::Jsx, shown: htmlize::unescape(raw).into() }
    }
}
