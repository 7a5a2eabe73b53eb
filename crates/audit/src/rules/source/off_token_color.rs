//! Where a design has colour tokens, its colours come from them, so that a restyle reaches everything.

use crate::{
    fault::{Fault, Subject},
    rule::declare_rule,
    severity::Severity::Note,
    view::Page,
};
use layout::{Sources, Written, split_outside_brackets};
use ports::{Message, message};
use styles::{Colour, Literal};

declare_rule! {
    id: "off-token-color",
    group: Source,
    severity: Note,
    title: message!("off-token-color-title"),
    explanation: message!("off-token-color-explanation"),
    reads: Source,
    applies_to: Designs,
    examples: "off-token-color.html",
    check: check,
}

const PAINTING: &[&str] =
    &["color", "background", "border", "outline", "fill", "stroke", "accent-color", "caret-color"];
/// A variable that is set on one of these is defined on every element.
const ROOTS: &[&str] = &[":root", "html", "body", "*"];
const TOKEN_FILE: &str = "css/token.css";
/// In OKLab.
const NEAR: f32 = 0.06;

/// Translucent black or white shades whatever is beneath, in any palette.
fn is_shade(colour: Colour) -> bool {
    colour.alpha == 0.0 || !colour.is_opaque() && [Colour::BLACK, Colour::WHITE].contains(&colour.solid())
}

/// Whether it is set for the whole page, in every scheme and at every width.
fn is_global(sources: &Sources, token: &Written) -> bool {
    let rules = &sources.sheets[token.sheet].1.rules;
    let mut around = std::iter::successors(token.declaration.rule, |rule| rules[*rule].parent).skip(1);
    let is_on_root = token.selector.starts_with("@theme")
        || split_outside_brackets(token.selector, ',').iter().any(|selector| ROOTS.contains(selector));
    is_on_root && around.all(|outer| rules[outer].prelude.starts_with("@layer"))
}

/// A shared sheet is used by other pages too, which lack what this page and its later sheets define.
fn is_defined_for(sources: &Sources, token: &Written, user: &Written) -> bool {
    let [token_file, user_file] = [token, user].map(|written| sources.sheets[written.sheet].0.file);
    let is_above_token = token.selector == "body" && matches!(user.selector, ":root" | "html");
    let is_loaded = user_file == 0 || (1..=user_file).contains(&token_file) || token.source.file == TOKEN_FILE;
    is_loaded && !is_above_token
}

fn advice(sources: &Sources, colour: Colour, token: Option<&str>) -> Message {
    match token {
        Some(name) if colour.is_opaque() => message!("off-token-color-use-var", name),
        Some(name) => message!("off-token-color-use-mix-srgb-var", name, colour = (colour.alpha * 100.0).round()),
        None if sources.files.iter().any(|file| file.path.as_str() == TOKEN_FILE) => {
            message!("off-token-color-add-css-css")
        }
        None => message!("off-token-color-add"),
    }
}

fn written_colour(written: &Written) -> Option<Colour> {
    let name = written.declaration.name.to_ascii_lowercase();
    PAINTING.iter().find(|start| name.starts_with(*start))?;
    styles::literals(written.declaration.value).into_iter().find_map(|literal| match literal {
        Literal::Colour(colour) if !is_shade(colour) => Some(colour),
        Literal::Colour(_) | Literal::Pixels(_) => None,
    })
}

fn check(page: &Page) -> Vec<Fault> {
    let sources = page.sources;
    let variables = sources.declarations().filter(|written| written.declaration.name.starts_with("--"));
    let globals = variables.filter(|token| is_global(sources, token));
    let tokens: Vec<_> = globals.filter_map(|token| Some((Colour::parse(token.declaration.value)?, token))).collect();
    if tokens.is_empty() {
        return vec![];
    }
    let fault = |written: Written| {
        let colour = written_colour(&written)?;
        let usable = tokens.iter().filter(|(_, token)| is_defined_for(sources, token, &written));
        let distances = usable.map(|(own, token)| (token.declaration.name, own.solid().distance(colour.solid())));
        let nearest = distances.filter(|(_, distance)| *distance <= NEAR).min_by(|a, b| a.1.total_cmp(&b.1));
        let fix = advice(sources, colour, nearest.map(|(name, _)| name));
        let subject = Subject::of_declaration(page.cascade, &written, &colour.hex());
        // The page gets one note, however many colours it has.
        Some(Note.at(subject, message!("off-token-color-not", colour = colour.hex(), fix)).caused_by(""))
    };
    sources.declarations().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([]).file("css/a.css", "a { color: red }").passes();
        page([])
            .file(
                "css/a.css",
                ":root { --a: red } a { color: var(--a, blue); background: #0008; box-shadow: 0 0 4px navy }",
            )
            .passes();
    }

    #[test]
    fn many_colours_are_one_note() {
        page([])
            .file("css/a.css", ":root { --a: red } a { color: teal } b { color: navy } i { background: gold }")
            .fails("off-token-color", "(+2 like it)");
    }

    #[test]
    fn a_variable_is_advised_only_where_it_is_defined() {
        for scoped in [".card { --near: #00f }", ".dark { --near: #00f }", "@media print { :root { --near: #00f } }"] {
            page([])
                .file("css/a.css", &format!(":root {{ --far: red }} {scoped} a {{ color: #00f }}"))
                .fails("off-token-color", "Add a token for it on :root.");
        }
        let shared = || page([]).file("css/shared.css", "a { color: #00f }");
        shared().file("css/page.css", ":root { --near: #00f }").fails("off-token-color", "Add a token");
        shared()
            .file("css/token.css", "@layer base { :root { --near: #00f } }")
            .fails("off-token-color", "var(--near)");
    }

    #[test]
    fn fails() {
        page([])
            .file("css/a.css", ":root { --accent: #f00 }\na { border: 1px solid #fe0101 }")
            .fails("off-token-color", "css/a.css:2 a: #fe0101 is not a token. Use var(--accent).");
        page([])
            .file("html/index.html", "<style>:root { --a: red }</style>\n\n<p style='color: teal'>")
            .fails("off-token-color", "html/index.html:3 [style]");
    }
}
