//! Shows a brand's logo on the pages, and names its files in the brief.

use crate::designs::scaffold::BRIEF;
use history::Edit;
use page::{Document, relative_url};
use ports::{DesignPath, patch::Patch};
use workspace::put;

/// An element with this attribute is replaced by the logo.
const PLACE: &str = "data-logo";
const HEADING: &str = "\n## Logos\n";

fn page_with_logo(path: &DesignPath, html: &str, logo: &DesignPath) -> Option<Edit> {
    let (document, mut patch, mut end) = (Document::parse(html), Patch::new(html), 0);
    let source = htmlize::escape_attribute(relative_url(path, logo)).into_owned();
    for (index, _) in
        document.elements.iter().enumerate().filter(|(_, element)| document.attribute(element, PLACE).is_some())
    {
        let span = document.span_of(index);
        if span.start >= end {
            end = span.end;
            patch.replace(span, &format!("<img {PLACE} src=\"{source}\" alt=\"\" height=\"28\">"));
        }
    }
    (end > 0).then(|| put(path.clone(), patch.apply()))
}

fn brief_with_logos(brief: &str, logos: &[(String, DesignPath)]) -> String {
    let list: String = logos
        .iter()
        .map(|(role, path)| {
            format!("- `{path}` is the {}.\n", role.replace(|letter: char| !letter.is_alphanumeric(), " "))
        })
        .collect();
    let (before, rest) = brief.split_once(HEADING).unwrap_or((brief, ""));
    format!("{before}{HEADING}\n{list}{}", rest.find("\n## ").map_or("", |next| &rest[next..]))
}

/// `logos` are by role. Also says whether any page had a place for one.
pub(super) fn showing(logos: &[(String, DesignPath)], texts: &[(&DesignPath, String)]) -> (Vec<Edit>, bool) {
    let by_role = |wanted: &str| logos.iter().find(|(role, _)| role == wanted);
    let Some((_, logo)) = by_role("mark").or(by_role("wordmark")).or(logos.first()) else { return (vec![], false) };
    let pages = texts.iter().filter(|(path, _)| path.is_html());
    let mut edits: Vec<_> = pages.filter_map(|(path, html)| page_with_logo(path, html, logo)).collect();
    let is_shown = !edits.is_empty();
    let brief = texts.iter().find(|(path, _)| path.as_str() == BRIEF);
    edits.extend(brief.map(|(path, text)| put((*path).clone(), brief_with_logos(text, logos))));
    (edits, is_shown)
}
