//! Shows a brand's logo on the pages, and names its files in the brief.

use crate::designs::scaffold::BRIEF;
use history::Edit;
use page::{Document, Element, Target, relative_url};
use ports::{DesignPath, patch::Patch};
use workspace::put;

pub(super) const FOLDER: &str = "assets/logos";
/// An element with this attribute is replaced by the logo.
const PLACE: &str = "data-logo";
/// On a logo: the markup that stood there, which comes back with a brand that has none.
const REPLACED: &str = "data-replaced";
const EMPTY_PLACE: &str = "<span data-logo hidden></span>";
const HEADING: &str = "\n## Logos\n";

/// In pixels. A logo is drawn as large as fits into this box.
const HEIGHT: f64 = 28.0;
const MAX_WIDTH: f64 = 140.0;
/// A logo that is wider than this gives up its room before the name beside it does, down to this width.
const MIN_WIDTH: f64 = 56.0;

pub(super) struct CopiedLogo {
    pub role: String,
    pub path: DesignPath,
    /// Absent if the file does not say.
    pub size: Option<(u32, u32)>,
}

fn size_attributes(size: Option<(u32, u32)>) -> String {
    let Some((width, height)) = size.filter(|(width, height)| *width > 0 && *height > 0) else {
        return format!("height=\"{HEIGHT}\" style=\"max-width: {MAX_WIDTH}px; max-height: {HEIGHT}px\"");
    };
    let ratio = f64::from(width) / f64::from(height);
    let width = (HEIGHT * ratio).clamp(1.0, MAX_WIDTH);
    let size = format!("width=\"{width:.0}\" height=\"{:.0}\"", (width / ratio).clamp(1.0, HEIGHT));
    if width <= MIN_WIDTH {
        return size;
    }
    format!("{size} style=\"flex-shrink: 100000; min-width: {MIN_WIDTH}px; object-fit: contain\"")
}

/// What the place holds when no brand's logo is in it.
fn own_markup(page: &DesignPath, document: &Document, element: &Element, written: &str) -> String {
    if let Some(replaced) = document.attribute(element, REPLACED) {
        return replaced.into_owned();
    }
    let source = document.attribute(element, "src").unwrap_or_default();
    let is_of_brand = matches!(Target::of(&source, page), Target::Local { path, .. } if path.folder() == FOLDER);
    if is_of_brand { EMPTY_PLACE.into() } else { written.into() }
}

fn logo_markup(page: &DesignPath, logo: &CopiedLogo, replaced: &str) -> String {
    let source = htmlize::escape_attribute(relative_url(page, &logo.path));
    let mut attributes = format!("{PLACE} src=\"{source}\" alt=\"\" {}", size_attributes(logo.size));
    if replaced != EMPTY_PLACE {
        attributes += &format!(" {REPLACED}=\"{}\"", htmlize::escape_attribute(replaced));
    }
    format!("<img {attributes}>")
}

/// Nothing for a page that has no place for one.
fn page_with_logo(path: &DesignPath, html: &str, logo: Option<&CopiedLogo>) -> Option<String> {
    let document = Document::parse(html);
    let mut patch = Patch::new(html);
    let mut end = 0;
    for (index, element) in document.elements.iter().enumerate() {
        if document.attribute(element, PLACE).is_none() || element.start_tag.start < end {
            continue;
        }
        let span = document.span_of(index);
        end = span.end;
        let own = own_markup(path, &document, element, &html[span.clone()]);
        match logo {
            Some(logo) => patch.replace(span, &logo_markup(path, logo, &own)),
            None => patch.replace(span, &own),
        };
    }
    if end == 0 { None } else { Some(patch.apply()) }
}

fn brief_with_logos(brief: &str, logos: &[CopiedLogo]) -> String {
    let line = |CopiedLogo { role, path, .. }: &CopiedLogo| {
        format!("- `{path}` is the {}.\n", role.replace(|letter: char| !letter.is_alphanumeric(), " "))
    };
    let (before, rest) = brief.split_once(HEADING).unwrap_or((brief, ""));
    let (section, after) = rest.split_at(rest.find("\n## ").unwrap_or(rest.len()));
    // What someone else wrote under the heading stays.
    let is_ours = |line: &&str| line.starts_with(&format!("- `{FOLDER}/"));
    let notes: String = section.split_inclusive('\n').filter(|line| !is_ours(line)).collect();
    let notes = notes.trim_start_matches('\n');
    if logos.is_empty() && notes.is_empty() {
        return format!("{before}{after}");
    }
    format!("{before}{HEADING}\n{}{notes}{after}", logos.iter().map(line).collect::<String>())
}

/// With no `logos`, the last brand's are taken off. Also says whether any page shows one now.
pub(super) fn showing(logos: &[CopiedLogo], texts: &[(&DesignPath, String)]) -> (Vec<Edit>, bool) {
    let by_role = |wanted: &str| logos.iter().find(|logo| logo.role == wanted);
    let logo = by_role("mark").or(by_role("wordmark")).or(logos.first());
    let mut edits = Vec::new();
    let mut is_shown = false;
    for (path, text) in texts {
        let new = match path.as_str() {
            BRIEF => Some(brief_with_logos(text, logos)),
            _ if path.is_html() => page_with_logo(path, text, logo),
            _ => None,
        };
        is_shown |= path.is_html() && new.is_some() && logo.is_some();
        edits.extend(new.filter(|new| new != text).map(|new| put((*path).clone(), new)));
    }
    (edits, is_shown)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn logo(name: &str, size: (u32, u32)) -> CopiedLogo {
        CopiedLogo { role: "mark".into(), path: DesignPath::known(&format!("{FOLDER}/{name}")), size: Some(size) }
    }

    fn with(html: &str, logo: Option<&CopiedLogo>) -> String {
        page_with_logo(&DesignPath::known("html/index.html"), html, logo).unwrap()
    }

    #[test]
    fn a_brand_without_a_logo_gives_back_what_stood_there_before_any_brand() {
        for own in [
            EMPTY_PLACE,
            "<span class=\"mark\" data-logo><svg><use href='a.svg#b'/></svg>&amp; <b data-logo>A</b></span>",
            "<img data-logo src=\"../assets/images/own.png\">",
        ] {
            let page = format!("<h1>{own}Shop</h1>");
            let branded = with(&with(&page, Some(&logo("a.png", (9, 9)))), Some(&logo("b.svg", (600, 100))));
            assert!(branded.contains("logos/b.svg") && !branded.contains("a.png"), "{branded}");
            assert_eq!(with(&branded, None), page);
        }
        assert_eq!(with("<img data-logo src=\"../assets/logos/old.png\" alt=\"\" height=\"28\">", None), EMPTY_PLACE);
    }

    #[test]
    fn the_brief_names_only_the_present_logos_and_keeps_other_notes() {
        let brief = "# Shop\n";
        let branded = brief_with_logos(brief, &[logo("a.png", (9, 9))]);
        assert_eq!(brief_with_logos(&branded, &[]), brief);
        let noted = branded + "Keep it clear.\n\n## Tone\n";
        assert_eq!(brief_with_logos(&noted, &[]), "# Shop\n\n## Logos\n\nKeep it clear.\n\n## Tone\n");
    }

    #[test]
    fn a_logo_keeps_its_shape_inside_its_box() {
        assert_eq!(size_attributes(Some((512, 512))), "width=\"28\" height=\"28\"");
        assert!(size_attributes(Some((1000, 100))).starts_with("width=\"140\" height=\"14\" style=\"flex-shrink"));
    }
}
