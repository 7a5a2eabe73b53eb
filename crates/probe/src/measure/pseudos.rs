//! `::before` and `::after` as nodes: those that have words, paint a layer, or may make the page too wide.

use super::{looks::Looks, pseudo_boxes, words};
use crate::dom::Style;
use protocol::{Generated, Node, Rect, Text};
use web_sys::Element;

/// These have a style for a pseudo-element, and draw none.
const REPLACED: &[&str] = &["img", "input", "select", "textarea", "br", "canvas", "video", "iframe", "svg"];

fn has_fill(style: &Style) -> bool {
    style.get("background-color") != "rgba(0, 0, 0, 0)" || style.get("background-image") != "none"
}

pub fn is_painted_layer(element: &Element, pseudo: &str) -> bool {
    let style = Style::of_pseudo(element, pseudo);
    pseudo_boxes::is_detached(&style) && has_fill(&style)
}

/// What a computed `content` says. The browser does not give a counter's value, so `count` stands for it.
fn words_in(content: &str, count: u32) -> String {
    let mut words = String::new();
    let mut rest = content.trim_start();
    // After a slash comes the text for screen readers.
    while !rest.is_empty() && !rest.starts_with('/') {
        let length = token_length(rest);
        let token = &rest[..length];
        if let Some(string) = token.strip_prefix('"') {
            let string = string.strip_suffix('"').unwrap_or(string);
            words += &string.replace("\\a ", " ").replace("\\\"", "\"").replace("\\\\", "\\");
        } else if token.starts_with("counter") {
            words += &if token.contains("leading-zero") { format!("{count:02}") } else { count.to_string() };
        }
        rest = rest[length..].trim_start();
    }
    words
}

/// Up to the first space that is outside quotes and brackets.
fn token_length(text: &str) -> usize {
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    for (at, letter) in text.char_indices() {
        match letter {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' => depth += 1,
            ')' => depth -= 1,
            ' ' if depth == 0 => return at,
            _ => {}
        }
    }
    text.len()
}

/// An icon font may draw its pictures for plain letters, or for their names.
fn is_icon(words: &str, style: &Style) -> bool {
    let family = style.get("font-family").to_lowercase();
    let first_family = family.split(',').next().unwrap_or_default();
    let is_lone_letter = words.len() == 1 && words.starts_with(char::is_alphabetic);
    // A font for text is given others to fall back on.
    (is_lone_letter && first_family == family && !family.ends_with("serif") && family != "system-ui")
        || first_family.contains("icon")
        || first_family.contains("symbols")
}

/// Its words as one line, with the width and the height of that line. A lone sign or an icon's glyph is no text.
fn line_of(style: &Style, count: u32) -> Option<(String, Rect)> {
    let mut words = words_in(&style.get("content"), count);
    if !words.contains(char::is_alphanumeric) || is_icon(&words, style) {
        return None;
    }
    if style.get("text-transform") == "uppercase" {
        words = words.to_uppercase();
    }
    // A space at its end is drawn only where it stands in a line of other text.
    let drawn = if style.get("display") == "inline" { &words } else { words.trim() };
    let metrics = words::metrics_of(drawn, style)?;
    let spacing = pseudo_boxes::pixels(style, "letter-spacing").unwrap_or_default() * words.chars().count() as f64;
    let h = metrics.font_bounding_box_ascent() + metrics.font_bounding_box_descent();
    Some((words, Rect { x: 0.0, y: 0.0, w: metrics.width() + spacing, h }))
}

/// From the corner of the viewport. `owner` is the node of `element`.
pub fn node(element: &Element, owner: &Node, pseudo: &str, looks: &mut Looks) -> Option<Node> {
    let style = Style::of_pseudo(element, pseudo);
    if REPLACED.contains(&owner.tag.as_str()) || style.get("display") == "none" {
        return None;
    }
    let line = line_of(&style, owner.nth);
    let mut set_width = None;
    let untransformed = if pseudo_boxes::is_detached(&style) {
        pseudo_boxes::detached(element, &style)?
    } else {
        let width = pseudo_boxes::pixels(&style, "width");
        if owner.rect.w > 0.0 && width.is_some_and(|width| width > owner.rect.w + 1.0) {
            set_width = width;
        } else if line.is_none() {
            return None;
        }
        let size = line.as_ref().map_or(Rect::default(), |(_, size)| *size);
        pseudo_boxes::in_flow(element, &style, pseudo == "::before", size)?
    };
    let transform = pseudo_boxes::transform_of(&style, untransformed)?;
    let rect = transform(untransformed);
    let sticks_out = rect.x < owner.rect.x || rect.right() > owner.rect.right();
    if line.is_none() && !has_fill(&style) && !sticks_out {
        return None;
    }
    let text = line.map(|(words, size)| {
        let lines: Vec<_> =
            pseudo_boxes::lines_in(untransformed, &style, &words, size).into_iter().map(&transform).collect();
        Text { is_broken: lines.len() > 1, ..words::text(&words, lines) }
    });
    let look = looks.number_of_pseudo(element, pseudo, set_width);
    Some(Node { tag: pseudo.into(), nth: 1, rect, look, text, generated: Some(Generated::Pseudo), ..Node::default() })
}

#[test]
fn the_words_are_those_that_are_drawn() {
    for (content, words) in [
        (r#""New""#, "New"),
        (r#""Step " counter(step) ". ""#, "Step 3. "),
        (r#"counters(item, ". ") " a/b""#, "3 a/b"),
        ("counter(item, decimal-leading-zero)", "03"),
        (r#"url("a b).png") "\"Hi\"""#, "\"Hi\""),
        (r#""★" / "Favourite""#, "★"),
        ("open-quote", ""),
        (r#"""#, ""),
    ] {
        assert_eq!(words_in(content, 3), words, "{content}");
    }
}
