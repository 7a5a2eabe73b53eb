//! What adopting adds to a page's head.

use page::{Document, Element, Target};
use ports::{DesignPath, patch::Patch};

pub const PALETTE_ATTRIBUTE: &str = "data-palette";
const ADOPTED_ATTRIBUTE: &str = "data-adopted";
pub const MENDED_ATTRIBUTE: &str = "data-mended";
/// They mark the elements that hold nothing of the author's.
pub const OWN_ATTRIBUTES: [&str; 3] = [PALETTE_ATTRIBUTE, ADOPTED_ATTRIBUTE, MENDED_ATTRIBUTE];
/// The function by which a script reads a token. A canvas knows no `var()`.
pub const TOKEN_READER: &str = "tokenColour";

pub fn link_to<'d>(document: &'d Document, page: &DesignPath, sheet: &DesignPath) -> Option<&'d Element> {
    document.elements.iter().find(|element| {
        let target = Target::of(&document.attribute(element, "href").unwrap_or_default(), page);
        element.tag == "link"
            && matches!(target, Target::Local { path, .. } if path.as_str().eq_ignore_ascii_case(sheet.as_str()))
    })
}

/// Before any sheet or script of the page.
pub fn start_of_sheets(document: &Document) -> usize {
    let is_preamble = |element: &&Element| matches!(element.tag.as_str(), "html" | "head" | "meta" | "title" | "base");
    let first = document
        .elements
        .iter()
        .find(|element| !is_preamble(element))
        .map_or(document.source.len(), |own| own.start_tag.start);
    let end_of_head =
        document.elements.iter().find(|element| element.tag == "head").and_then(|head| head.end_tag.as_ref());
    end_of_head.map_or(first, |end| end.start.min(first))
}

/// The layer lies beneath all of the page's own rules.
pub fn with_additions(html: &str, rules: &[String], reads_tokens: bool) -> String {
    let (document, mut added) = (Document::parse(html), String::new());
    if !rules.is_empty() {
        let lines: String = rules.iter().map(|rule| format!("    {rule}\n")).collect();
        added += &format!("<style {ADOPTED_ATTRIBUTE}>\n  @layer adopted {{\n{lines}  }}\n</style>\n");
    }
    if reads_tokens && !html.contains(&format!("function {TOKEN_READER}(")) {
        let body = "return getComputedStyle(document.documentElement).getPropertyValue(name).trim();";
        added += &format!("<script {ADOPTED_ATTRIBUTE}>function {TOKEN_READER}(name) {{ {body} }}</script>\n");
    }
    Patch::new(html).insert(start_of_sheets(&document), &added).apply()
}

/// Each rule gives one text a colour in which it can be read under the present look.
pub fn mended_sheet(rules: &[String]) -> String {
    if rules.is_empty() {
        return String::new();
    }
    let lines: String = rules.iter().map(|rule| format!("    {}\n", rule.replace('<', "\\3c "))).collect();
    format!("  @layer mended {{\n{lines}  }}\n")
}

pub fn with_mended_text(html: &str, rules: &[String]) -> String {
    let html = without_mended_text(html);
    if rules.is_empty() {
        return html;
    }
    let style = format!("<style {MENDED_ATTRIBUTE}>\n{}</style>\n", mended_sheet(rules));
    Patch::new(&html).insert(start_of_sheets(&Document::parse(&html)), &style).apply()
}

pub fn without_mended_text(html: &str) -> String {
    let (document, mut patch) = (Document::parse(html), Patch::new(html));
    for element in document.elements.iter().filter(|own| document.attribute(own, MENDED_ATTRIBUTE).is_some()) {
        let end = element.end_tag.as_ref().unwrap_or(&element.start_tag).end;
        let line_end = ["\r\n", "\n"].into_iter().find(|line_end| html[end..].starts_with(line_end));
        patch.replace(element.start_tag.start..end + line_end.map_or(0, str::len), "");
    }
    patch.apply()
}
