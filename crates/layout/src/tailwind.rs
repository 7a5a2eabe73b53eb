//! Reads Tailwind's classes: what each sets, and when it applies.

pub const BREAKPOINTS: &[(&str, u32)] = &[("sm", 640), ("md", 768), ("lg", 1024), ("xl", 1280), ("2xl", 1536)];
/// Tailwind writes its rules in this order: plain, `max-` from the widest, then from the narrowest, then `dark`.
const FIRST_MIN_WIDTH: u32 = 10_000;
const DARK: u32 = 100_000;
const TEXT_SIZES: &str = "xs sm base lg xl 2xl 3xl 4xl 5xl 6xl 7xl 8xl 9xl";
pub const WEIGHTS: &str = "thin extralight light normal medium semibold bold extrabold black";

pub const PREFIXES: &[(&str, &str)] = &[
    ("p", "padding"),
    ("px", "padding-inline"),
    ("py", "padding-block"),
    ("pt", "padding-top"),
    ("pr", "padding-right"),
    ("pb", "padding-bottom"),
    ("pl", "padding-left"),
    ("m", "margin"),
    ("mx", "margin-inline"),
    ("my", "margin-block"),
    ("mt", "margin-top"),
    ("mr", "margin-right"),
    ("mb", "margin-bottom"),
    ("ml", "margin-left"),
    ("gap-x", "column-gap"),
    ("gap-y", "row-gap"),
    ("gap", "gap"),
    ("w", "width"),
    ("h", "height"),
    ("leading", "line-height"),
    ("tracking", "letter-spacing"),
    ("items", "align-items"),
    ("rounded", "border-radius"),
];

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

/// The property that a class without variants sets, if it is one that a direct edit can change.
pub fn property_of(utility: &str) -> Option<&str> {
    let utility = utility.trim_matches('!').trim_start_matches('-');
    if let Some(arbitrary) = utility.strip_prefix('[') {
        return arbitrary.split_once(':').map(|(property, _)| property);
    }
    let (prefix, rest) = utility.split_once('-').unwrap_or((utility, ""));
    let first = rest.split(['-', '/']).next().unwrap_or_default();
    let is_number = rest.trim_start_matches('[').starts_with(|first: char| first.is_ascii_digit() || first == '.');
    let is_length = is_number || rest.starts_with("[length:");
    Some(match prefix {
        "text" if is_among(first, TEXT_SIZES) || is_length => "font-size",
        "text" if is_among(rest, "left center right justify start end") => "text-align",
        "text" if is_among(first, "ellipsis clip wrap nowrap balance pretty opacity shadow") => return None,
        "text" => "color",
        "font" if is_among(rest, WEIGHTS) || is_number => "font-weight",
        "font" => "font-family",
        "bg" if is_among(
            first,
            "gradient linear radial conic none cover contain center top bottom left right no repeat fixed clip origin blend opacity",
        ) || rest.contains("url(") =>
        {
            return None;
        }
        "bg" => "background-color",
        "border" if rest.is_empty() || is_length => "border-width",
        "border" if is_among(rest, "solid dashed dotted double none hidden") => "border-style",
        "border" | "rounded" if is_among(first, "t r b l x y s e tl tr br bl collapse separate spacing opacity") => {
            return None;
        }
        "border" => "border-color",
        "justify" if !is_among(first, "items self") => "justify-content",
        _ => {
            let is_its = |prefix: &str| {
                utility.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
            };
            PREFIXES.iter().find(|(prefix, _)| is_its(prefix))?.1
        }
    })
}

/// Such as `md:` and `p-4`. A colon in brackets belongs to a value.
pub fn split(class: &str) -> (&str, &str) {
    let mut depth = 0;
    let mut start = 0;
    for (at, letter) in class.char_indices() {
        match letter {
            '[' | '(' => depth += 1,
            ']' | ')' => depth -= 1,
            ':' if depth == 0 => start = at + 1,
            _ => {}
        }
    }
    class.split_at(start)
}

/// Of `md`, `max-md` or `min-[900px]`.
fn breakpoint(variant: &str) -> Option<u32> {
    let name = variant.trim_start_matches("max-").trim_start_matches("min-");
    match name.strip_prefix('[') {
        Some(arbitrary) => arbitrary.strip_suffix("px]")?.parse::<u16>().ok().map(u32::from),
        None => BREAKPOINTS.iter().find(|(other, _)| *other == name).map(|(_, width)| *width),
    }
}

/// Among classes that apply, the greater wins. Nothing for variants that do not apply now, such as `hover:`.
pub fn weight(variants: &str, width: u32, is_dark: bool) -> Option<u32> {
    let of_variant = |variant: &str| match (breakpoint(variant), variant.starts_with("max-")) {
        (Some(limit), true) if width < limit => Some(FIRST_MIN_WIDTH.saturating_sub(limit)),
        (Some(limit), false) if width >= limit => Some(FIRST_MIN_WIDTH + limit),
        (None, _) if variant == "dark" && is_dark => Some(DARK),
        _ => None,
    };
    variants.split_terminator(':').map(of_variant).sum()
}

/// Whether the window's width and the scheme settle if these variants apply to a page at rest.
pub(crate) fn is_settled(variants: &str, has_own_breakpoints: bool) -> bool {
    variants.split_terminator(':').all(|variant| {
        let state = variant.trim_start_matches("group-").trim_start_matches("peer-");
        let is_known_width = breakpoint(variant).is_some() && (!has_own_breakpoints || variant.contains('['));
        is_known_width
            || is_among(state, "dark hover focus focus-visible focus-within active print before after placeholder")
    })
}
