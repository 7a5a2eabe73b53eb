//! Calls that make an element: `createElement`, and a page's own helpers such as `el("li")`.

use super::Script;
use oxc_parser::Kind;
use protocol::MakerCall;

/// A call of any name may make an element if it is given one of these first.
const TAGS: &str = "a abbr article aside b blockquote button canvas caption circle code dd details dialog div dl dt \
    ellipse em fieldset figcaption figure footer form g h1 h2 h3 h4 h5 h6 header hr i img input kbd label legend li \
    line main mark meter nav ol option output p path polygon polyline pre progress rect section select small span \
    strong summary svg table tbody td text textarea tfoot th thead time tr tspan ul video";
const SEARCHES: &[&str] = &["querySelector", "querySelectorAll", "closest", "matches", "getElementById"];
/// The parts of a table that have a method of their own.
const TABLE_METHODS: &[(&str, &str)] = &[
    ("insertRow", "tr"),
    ("insertCell", "td"),
    ("createTHead", "thead"),
    ("createTBody", "tbody"),
    ("createTFoot", "tfoot"),
    ("createCaption", "caption"),
];

pub(super) fn find(script: &Script) -> Vec<MakerCall> {
    (0..script.tokens.len()).filter_map(|at| call_at(script, at)).collect()
}

fn call_at(script: &Script, at: usize) -> Option<MakerCall> {
    if script.word(at + 1) != "(" || script.tokens[at].kind != Kind::Ident || script.before(at) == "function" {
        return None;
    }
    let name = script.word(at);
    // The namespace comes first, as a string or as a name.
    let argument = if name == "createElementNS" { at + 4 } else { at + 2 };
    let token = script.tokens.get(argument)?;
    let span = script.tokens[at].span.start..token.span.end;
    if let Some((_, tag)) = TABLE_METHODS.iter().find(|(method, _)| *method == name) {
        return Some(script.call(span, Some(tag), false));
    }
    let is_whole_string = token.kind == Kind::Str && matches!(script.word(argument + 1), "," | ")");
    let tag = if is_whole_string { Some(script.word(argument).trim_matches(['"', '\''])) } else { None };
    if matches!(name, "createElement" | "createElementNS" | "h") {
        let is_react = name == "createElement" && script.word(at.wrapping_sub(2)) == "React";
        return Some(script.call(span, tag.map(without_selector), is_react));
    }
    let tag = without_selector(tag?);
    if SEARCHES.contains(&name) || !TAGS.split(' ').any(|known| known == tag) {
        return None;
    }
    Some(script.call(span, Some(tag), false))
}

/// Some helpers take `li.row`, and jQuery takes `<li>`.
fn without_selector(tag: &str) -> &str {
    tag.split(['.', '#']).next().unwrap_or(tag).trim_matches(['<', '/', '>'])
}
