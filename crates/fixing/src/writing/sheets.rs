//! Edits of a style sheet, in its author's own style.

use crate::RuleEdit;
use editing::declarations::{Splice, appended, rewritten};
use layout::sets;
use page::Document;
use ports::patch::Patch;
use styles::Sheet;

const STEP_OF_INDENT: &str = "  ";

/// What a rule lies in, from the outside in, and then its own prelude.
fn preludes<'a>(sheet: &Sheet<'a>, rule: usize) -> Vec<&'a str> {
    let around = std::iter::successors(Some(rule), |inner| sheet.rules[*inner].parent);
    let mut preludes: Vec<_> = around.map(|rule| sheet.rules[rule].prelude).collect();
    preludes.reverse();
    preludes
}

/// The space at the start of the line that a rule opens on.
fn indent_of<'a>(css: &'a str, sheet: &Sheet, rule: usize) -> &'a str {
    let line = css[..sheet.rules[rule].body.start].rsplit('\n').next().unwrap_or_default();
    &line[..line.len() - line.trim_start().len()]
}

/// The block with the edit's conditions that a new rule can join. A plain rule after it could override that one.
fn block_to_join(sheet: &Sheet, around: &[String]) -> Option<usize> {
    let [condition] = around else { return None };
    let outermost = (0..sheet.rules.len()).rev().filter(|rule| sheet.rules[*rule].parent.is_none());
    let mut last_blocks = outermost.take_while(|rule| sheet.rules[*rule].prelude.starts_with('@'));
    last_blocks.find(|rule| sheet.rules[*rule].prelude == condition)
}

fn new_rule(css: &str, sheet: &Sheet, edit: &RuleEdit, (property, value): (&str, &str)) -> Splice {
    let declaration = format!("{property}: {value}{};", if edit.is_important { " !important" } else { "" });
    let last_with_declarations = sheet.declarations.iter().rev().find_map(|declaration| declaration.rule);
    let is_on_many_lines =
        last_with_declarations.is_some_and(|rule| css[sheet.rules[rule].body.clone()].starts_with(['\r', '\n']));
    let indented = |text: &str, indent: &str| text.lines().map(|line| format!("\n{indent}{line}")).collect::<String>();
    let block = |prelude: &str, inner: &str| format!("{prelude} {{{}\n}}", indented(inner, STEP_OF_INDENT));
    let rule = if is_on_many_lines {
        block(&edit.selector, &declaration)
    } else {
        format!("{} {{ {declaration} }}", edit.selector)
    };
    if let Some(joined) = block_to_join(sheet, &edit.around) {
        let end = css[..sheet.rules[joined].body.end].trim_end().len();
        return (end..end, indented(&rule, &format!("{}{STEP_OF_INDENT}", indent_of(css, sheet, joined))));
    }
    let whole = edit.around.iter().rfold(rule, |inner, outer| block(outer, &inner));
    let last = sheet.rules.iter().rposition(|rule| rule.parent.is_none());
    let end = css.trim_end().len();
    (end..end, indented(&whole, last.map_or("", |rule| indent_of(css, sheet, rule))))
}

fn with_declaration(css: &str, edit: &RuleEdit, style: (&str, &str)) -> String {
    let sheet = Sheet::parse(css);
    let wanted: Vec<_> = edit.around.iter().chain([&edit.selector]).map(String::as_str).collect();
    let is_wanted = |rule: usize| sheet.rules[rule].prelude == edit.selector && preludes(&sheet, rule) == wanted;
    let own = || sheet.declarations.iter().filter(|declaration| declaration.rule.is_some_and(is_wanted));
    let blamed = own().rfind(|declaration| sets(declaration.name, style.0));
    let (span, text) = match (blamed, own().next_back()) {
        (Some(blamed), _) if blamed.is_important || !edit.is_important => rewritten(css, blamed, &[style]),
        (_, Some(last)) => appended(css, &sheet, last.rule, &[style], edit.is_important),
        (_, None) => new_rule(css, &sheet, edit, style),
    };
    Patch::new(css).replace(span, &text).apply()
}

pub(super) fn in_sheet(css: &str, edit: &RuleEdit) -> String {
    edit.declarations.iter().fold(css.into(), |css, (property, value)| with_declaration(&css, edit, (property, value)))
}

/// At the end of the head, so that the new sheet follows those that the page links.
fn place_for_sheet(document: &Document) -> usize {
    if let Some(end) =
        document.elements.iter().find(|element| element.tag == "head").and_then(|head| head.end_tag.clone())
    {
        return end.start;
    }
    let is_of_head =
        |tag: &str| matches!(tag, "html" | "head" | "meta" | "title" | "link" | "script" | "base" | "style");
    let first_of_body = document.elements.iter().find(|element| !is_of_head(&element.tag));
    first_of_body.map_or(document.source.len(), |element| element.start_tag.start)
}

pub(super) fn in_page(html: &str, edit: &RuleEdit) -> String {
    let document = Document::parse(html);
    let mut patch = Patch::new(html);
    match document.elements.iter().filter_map(|element| document.sheet_span(element)).nth(edit.sheet) {
        Some(span) => ports::patch::rewrite(html, span.clone(), &in_sheet(&html[span], edit)),
        None => patch.insert(place_for_sheet(&document), &format!("<style>{}\n</style>\n", in_sheet("", edit))).apply(),
    }
}
