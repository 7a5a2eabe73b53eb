//! Which properties a declaration sets.

/// Sides go clockwise from the top, as in the shorthand's value. Logical sides are those of text that runs from the left.
const SHORTHANDS: &[(&str, &[&str])] = &[
    ("padding", &["padding-top", "padding-right", "padding-bottom", "padding-left"]),
    ("padding-block", &["padding-top", "padding-bottom"]),
    ("padding-inline", &["padding-left", "padding-right"]),
    ("padding-block-start", &["padding-top"]),
    ("padding-block-end", &["padding-bottom"]),
    ("padding-inline-start", &["padding-left"]),
    ("padding-inline-end", &["padding-right"]),
    ("margin", &["margin-top", "margin-right", "margin-bottom", "margin-left"]),
    ("margin-block", &["margin-top", "margin-bottom"]),
    ("margin-inline", &["margin-left", "margin-right"]),
    ("margin-block-start", &["margin-top"]),
    ("margin-block-end", &["margin-bottom"]),
    ("margin-inline-start", &["margin-left"]),
    ("margin-inline-end", &["margin-right"]),
    ("inset", &["top", "right", "bottom", "left"]),
    ("inline-size", &["width"]),
    ("block-size", &["height"]),
    ("gap", &["row-gap", "column-gap"]),
    ("grid-gap", &["row-gap", "column-gap"]),
    (
        "border-radius",
        &[
            "border-top-left-radius",
            "border-top-right-radius",
            "border-bottom-right-radius",
            "border-bottom-left-radius",
        ],
    ),
    ("border-width", &["border-top-width", "border-right-width", "border-bottom-width", "border-left-width"]),
    ("border-style", &["border-top-style", "border-right-style", "border-bottom-style", "border-left-style"]),
    ("border-color", &["border-top-color", "border-right-color", "border-bottom-color", "border-left-color"]),
    ("border-top", &["border-top-width", "border-top-style", "border-top-color"]),
    ("border-right", &["border-right-width", "border-right-style", "border-right-color"]),
    ("border-bottom", &["border-bottom-width", "border-bottom-style", "border-bottom-color"]),
    ("border-left", &["border-left-width", "border-left-style", "border-left-color"]),
    ("border-block", &["border-top", "border-bottom"]),
    ("border-inline", &["border-left", "border-right"]),
    ("border", &["border-width", "border-style", "border-color"]),
    (
        "background",
        &[
            "background-color",
            "background-image",
            "background-position",
            "background-size",
            "background-repeat",
            "background-clip",
        ],
    ),
    ("font", &["font-style", "font-weight", "font-size", "line-height", "font-family"]),
    ("flex", &["flex-grow", "flex-shrink", "flex-basis"]),
    ("flex-flow", &["flex-direction", "flex-wrap"]),
    ("place-items", &["align-items", "justify-items"]),
    ("place-content", &["align-content", "justify-content"]),
    ("overflow", &["overflow-x", "overflow-y"]),
];

/// The property itself, unless it is a shorthand.
pub fn longhands(property: &str) -> Vec<&str> {
    match SHORTHANDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(property)) {
        Some((_, parts)) => parts.iter().flat_map(|part| longhands(part)).collect(),
        None => vec![property],
    }
}

/// Whether a declaration of `name` sets all of `property`, as `padding` sets `padding-left`.
pub fn sets(name: &str, property: &str) -> bool {
    let own = longhands(name);
    longhands(property).iter().all(|part| own.iter().any(|other| other.eq_ignore_ascii_case(part)))
}
