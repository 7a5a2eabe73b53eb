//! Where a link on a sheet leads.

use super::Sheet;
use page::{Target, find_file};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use ports::DesignPath;

/// A PDF's addresses are ASCII.
const NOT_IN_ADDRESS: &AsciiSet = &CONTROLS.add(b' ');
const CONTACT_SCHEMES: [&str; 2] = ["mailto:", "tel:"];

#[derive(Debug, PartialEq)]
pub(super) enum Destination {
    /// `y` is in CSS pixels from the top of that sheet.
    Sheet {
        number: usize,
        y: f64,
    },
    Address(String),
}

pub(super) fn fragment_of(url: &str) -> String {
    percent_decode_str(url.split_once('#').map_or("", |(_, fragment)| fragment)).decode_utf8_lossy().into()
}

/// Nothing for a link that only a script could follow, or whose end is not in the PDF. `files` are sorted.
pub(super) fn destination(href: &str, from: usize, sheets: &[Sheet], files: &[DesignPath]) -> Option<Destination> {
    let href = href.trim();
    let address = |url: &str| Destination::Address(utf8_percent_encode(url, NOT_IN_ADDRESS).to_string());
    if CONTACT_SCHEMES.iter().any(|scheme| href.to_ascii_lowercase().starts_with(scheme)) {
        return Some(address(href));
    }
    let fragment = fragment_of(href);
    let sheets_of =
        |page: &DesignPath| Vec::from_iter((0..sheets.len()).filter(|number| sheets[*number].page == *page));
    let first_place = |numbers: &[usize]| numbers.iter().find_map(|number| place_on(*number, sheets, &fragment));
    if href.starts_with('#') {
        return place_on(from, sheets, &fragment).or_else(|| first_place(&sheets_of(&sheets[from].page)));
    }
    match Target::of(href, &sheets[from].base) {
        Target::Remote(url) => Some(address(&url)),
        Target::Local { path, .. } => {
            let numbers = sheets_of(find_file(files, &path)?);
            first_place(&numbers).or(Some(Destination::Sheet { number: *numbers.first()?, y: 0.0 }))
        }
        Target::Outside | Target::Inert => None,
    }
}

/// The element of that name, or the top of a sheet that shows that route.
fn place_on(number: usize, sheets: &[Sheet], fragment: &str) -> Option<Destination> {
    let Sheet { area, places, fragment: route, .. } = &sheets[number];
    if fragment.is_empty() {
        return None;
    }
    match places.anchors.iter().find(|(name, _)| name == fragment) {
        Some((_, y)) if (area.y..=area.bottom()).contains(y) => Some(Destination::Sheet { number, y: y - area.y }),
        None if fragment == route || fragment.eq_ignore_ascii_case("top") => {
            Some(Destination::Sheet { number, y: 0.0 })
        }
        _ => None,
    }
}
