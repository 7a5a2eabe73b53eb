//! Styles as Bootstrap's utilities. Only those are used that every version from 5.0 has.

use super::ClassChange;
use crate::WidthRange;
use layout::BOOTSTRAP_BREAKPOINTS;

/// A style, and its class at every width.
const PLAIN: &[(&str, &str, &str)] = &[
    ("flex-shrink", "0", "flex-shrink-0"),
    ("height", "100%", "h-100"),
    ("max-width", "100%", "mw-100"),
    ("overflow-x", "auto", "overflow-auto"),
    ("white-space", "normal", "text-wrap"),
    ("white-space", "nowrap", "text-nowrap"),
];

/// A property whose classes take a breakpoint after their stem.
struct Responsive {
    property: &'static str,
    stem: &'static str,
    /// Each value, and the end of its class.
    values: &'static [(&'static str, &'static str)],
    /// The end that stands for having no such class, if there is one.
    default: Option<&'static str>,
}

const SIDES: &[(&str, &str)] =
    &[("flex-start", "start"), ("center", "center"), ("flex-end", "end"), ("stretch", "stretch")];
const SPACES: &[(&str, &str)] =
    &[("0px", "0"), ("4px", "1"), ("8px", "2"), ("16px", "3"), ("24px", "4"), ("48px", "5")];
const RESPONSIVE: &[Responsive] = &[
    Responsive {
        property: "flex-wrap",
        stem: "flex",
        values: &[("wrap", "wrap"), ("nowrap", "nowrap")],
        default: Some("nowrap"),
    },
    Responsive {
        property: "flex-direction",
        stem: "flex",
        values: &[("column", "column"), ("row", "row")],
        default: Some("row"),
    },
    Responsive { property: "align-items", stem: "align-items", values: SIDES, default: None },
    Responsive { property: "align-self", stem: "align-self", values: SIDES, default: Some("auto") },
    Responsive { property: "gap", stem: "gap", values: SPACES, default: Some("0") },
    Responsive {
        property: "text-align",
        stem: "text",
        values: &[("left", "start"), ("center", "center"), ("right", "end")],
        default: None,
    },
    Responsive {
        property: "width",
        stem: "col",
        values: &[("100%", "12"), ("50%", "6"), ("33%", "4"), ("25%", "3"), ("66%", "8")],
        default: None,
    },
];

/// Nothing if Bootstrap has no classes for it.
pub(super) fn changes(
    classes: &[&str],
    (property, value): (&str, &str),
    range: WidthRange,
) -> Option<Vec<ClassChange>> {
    if let Some((.., class)) = PLAIN.iter().find(|(name, own, _)| (*name, *own) == (property, value)) {
        return (range == WidthRange::EVERYWHERE).then(|| vec![(None, vec![class.to_string()])]);
    }
    let Responsive { stem, values, default, .. } = RESPONSIVE.iter().find(|own| own.property == property)?;
    let (_, new) = values.iter().find(|(own, _)| *own == value)?;
    let class = |infix: &str, end: &str| format!("{stem}{infix}-{end}");
    let end_at =
        |infix: &str| values.iter().map(|(_, end)| *end).find(|end| classes.contains(&class(infix, end).as_str()));
    let overrides = |(name, width): &(&str, u32)| range.contains(*width) && end_at(&format!("-{name}")).is_some();
    let old = end_at("");
    if range.from > 0 || BOOTSTRAP_BREAKPOINTS.iter().any(overrides) || (*stem == "col" && old.is_none()) {
        return None;
    }
    let mut added = vec![class("", new)];
    if let Some(below) = range.below {
        let (name, _) = BOOTSTRAP_BREAKPOINTS.iter().find(|(_, width)| *width == below)?;
        let infix = format!("-{name}");
        if end_at(&infix).is_none() {
            added.push(class(&infix, old.or(*default)?));
        }
    }
    Some(if old == Some(new) { vec![] } else { vec![(old.map(|end| class("", end)), added)] })
}

#[test]
fn a_utility_is_taken_back_at_the_breakpoint() {
    let phones = WidthRange { from: 0, below: Some(576) };
    let change =
        |old: Option<&str>, new: &str| Some(vec![(old.map(Into::into), new.split(' ').map(Into::into).collect())]);
    assert_eq!(changes(&["d-flex"], ("flex-direction", "column"), phones), change(None, "flex-column flex-sm-row"));
    assert_eq!(changes(&["col-6", "col-lg-3"], ("width", "100%"), phones), change(Some("col-6"), "col-12 col-sm-6"));
    assert_eq!(changes(&["btn"], ("white-space", "nowrap"), WidthRange::EVERYWHERE), change(None, "text-nowrap"));
    assert_eq!(changes(&["btn"], ("white-space", "nowrap"), phones), None);
    assert_eq!(changes(&["btn"], ("width", "100%"), phones), None);
}
