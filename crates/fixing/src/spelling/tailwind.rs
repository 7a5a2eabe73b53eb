//! Styles as Tailwind's classes, with its prefixes and its scale.

use super::ClassChange;
use crate::WidthRange;
use layout::{
    tailwind::{BREAKPOINTS, split},
    tailwind_properties,
};

/// The styles that have a class with a name of its own.
const NAMED: &[(&str, &str, &str)] = &[
    ("align-self", "center", "self-center"),
    ("align-self", "flex-start", "self-start"),
    ("align-self", "start", "self-start"),
    ("align-self", "stretch", "self-stretch"),
    ("aspect-ratio", "1", "aspect-square"),
    ("flex", "1 1 0%", "flex-1"),
    ("flex", "none", "flex-none"),
    ("flex-basis", "100%", "basis-full"),
    ("flex-direction", "column", "flex-col"),
    ("flex-grow", "1", "grow"),
    ("flex-shrink", "0", "shrink-0"),
    ("flex-wrap", "nowrap", "flex-nowrap"),
    ("flex-wrap", "wrap", "flex-wrap"),
    ("font-size", "12px", "text-xs"),
    ("grid-column", "auto", "col-auto"),
    ("grid-column", "1 / -1", "col-span-full"),
    ("grid-template-columns", "minmax(0, 1fr)", "grid-cols-1"),
    ("height", "100%", "h-full"),
    ("height", "auto", "h-auto"),
    ("hyphens", "auto", "hyphens-auto"),
    ("margin-top", "auto", "mt-auto"),
    ("max-height", "none", "max-h-none"),
    ("max-width", "100%", "max-w-full"),
    ("max-width", "none", "max-w-none"),
    ("object-fit", "cover", "object-cover"),
    ("order", "9999", "order-last"),
    ("overflow", "hidden", "overflow-hidden"),
    ("overflow", "visible", "overflow-visible"),
    ("overflow-wrap", "break-word", "break-words"),
    ("overflow-x", "auto", "overflow-x-auto"),
    ("text-overflow", "ellipsis", "text-ellipsis"),
    ("text-wrap", "balance", "text-balance"),
    ("white-space", "normal", "whitespace-normal"),
    ("white-space", "nowrap", "whitespace-nowrap"),
    ("width", "100%", "w-full"),
    ("width", "50%", "w-1/2"),
    ("width", "auto", "w-auto"),
    ("word-break", "normal", "break-normal"),
];

fn utility((property, value): (&str, &str)) -> String {
    if let Some((.., class)) = NAMED.iter().find(|(name, own, _)| (*name, *own) == (property, value)) {
        return (*class).into();
    }
    let value = if value == "0" { "0px" } else { value };
    let equal_columns = value.strip_prefix("repeat(").and_then(|rest| rest.strip_suffix(", minmax(0, 1fr))"));
    match (property, equal_columns) {
        ("display" | "position", _) => value.into(),
        ("flex-basis", _) => format!("basis-[{}]", value.replace(' ', "")),
        ("vertical-align", _) => format!("align-{value}"),
        ("grid-template-columns", Some(count)) => format!("grid-cols-{count}"),
        ("grid-template-columns", None) => format!("grid-cols-[{}]", value.replace(", ", ",").replace(' ', "_")),
        ("min-width" | "max-width" | "min-height", _) => {
            format!("{}{}", &property[..4], editing::utility_for((&property[4..], value)))
        }
        _ => editing::utility_for((property, value)),
    }
}

struct Prefixes {
    named: &'static [(&'static str, u32)],
    /// In Tailwind 3, `max-[400px]:` holds at 400 px too.
    includes_limit: bool,
}

impl Prefixes {
    fn name(&self, width: u32) -> Option<&'static str> {
        self.named.iter().find(|(_, own)| *own == width).map(|(name, _)| *name)
    }

    fn from(&self, width: u32) -> String {
        match self.name(width) {
            _ if width == 0 => String::new(),
            Some(name) => format!("{name}:"),
            None => format!("min-[{width}px]:"),
        }
    }

    fn below(&self, width: u32) -> String {
        self.name(width)
            .map_or(format!("max-[{}px]:", width - u32::from(self.includes_limit)), |name| format!("max-{name}:"))
    }

    /// The width from which a class applies, if nothing else limits it.
    fn start_of(&self, class: &str) -> Option<u32> {
        let (variants, _) = split(class);
        let named = self.named.iter().find(|(name, _)| variants.strip_suffix(':') == Some(name));
        if variants.is_empty() { Some(0) } else { named.map(|(_, width)| *width) }
    }
}

/// Gives the element the style at these widths, and leaves what its classes give it at all others.
pub(super) fn changes(
    classes: &[&str],
    style: (&str, &str),
    range: WidthRange,
    (is_layered, has_own_breakpoints): (bool, bool),
) -> Vec<ClassChange> {
    // Tailwind's base styles have set that for every element.
    if style.0 == "box-sizing" {
        return vec![];
    }
    let prefixes = Prefixes { named: if has_own_breakpoints { &[] } else { BREAKPOINTS }, includes_limit: !is_layered };
    let new = utility(style);
    let sets_only_that = |class: &&str| tailwind_properties(class).eq([style.0]);
    let mut own: Vec<_> = classes
        .iter()
        .copied()
        .filter(sets_only_that)
        .filter_map(|class| Some((prefixes.start_of(class)?, class)))
        .collect();
    own.sort_unstable();

    let later_starts =
        own.iter().map(|(start, _)| *start).filter(|start| *start > range.from && range.contains(*start));
    let mut changes = Vec::new();
    for start in [range.from].into_iter().chain(later_starts) {
        let in_force = own.iter().rfind(|(from, _)| *from <= start);
        if in_force.is_some_and(|(_, class)| split(class).1 == new) {
            continue;
        }
        let old = in_force.filter(|(from, _)| *from == start).map(|(_, class)| class.to_string());
        let next_start = own.iter().map(|(from, _)| *from).find(|from| *from > start);
        let prefix = prefixes.from(start);
        let end = range.below.filter(|below| next_start.is_none_or(|next| next > *below));
        // What the wider screens have now, so that it can be written mobile first.
        let wider = old.as_deref().map(|class| split(class).1).or((style.0 == "flex-direction").then_some("flex-row"));
        changes.push(match (end, end.and_then(|end| prefixes.name(end)).zip(wider)) {
            (None, _) => (old, vec![format!("{prefix}{new}")]),
            (_, Some((name, wider))) => (old.clone(), vec![format!("{prefix}{new}"), format!("{name}:{wider}")]),
            (Some(end), None) => (None, vec![format!("{prefix}{}{new}", prefixes.below(end))]),
        });
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use layout::Utilities;

    fn changed(classes: &str, style: (&str, &str), range: WidthRange) -> String {
        let mut all: Vec<String> = classes.split_whitespace().map(Into::into).collect();
        for (old, new) in changes(&Vec::from_iter(classes.split_whitespace()), style, range, (true, false)) {
            let at = all.iter().position(|class| Some(class) == old.as_ref());
            all.splice(at.map_or(all.len()..all.len(), |at| at..at + 1), new);
        }
        all.join(" ")
    }

    #[test]
    fn a_style_is_written_mobile_first_with_the_scale() {
        let phones = WidthRange { from: 0, below: Some(640) };
        let one_column = ("grid-template-columns", "minmax(0, 1fr)");
        for (before, style, range, after) in [
            ("grid-cols-2 lg:grid-cols-4", one_column, phones, "grid-cols-1 sm:grid-cols-2 lg:grid-cols-4"),
            ("grid-cols-2 sm:grid-cols-4", one_column, phones, "grid-cols-1 sm:grid-cols-4"),
            (
                "grid-cols-2",
                one_column,
                WidthRange { from: 0, below: Some(360) },
                "grid-cols-2 max-[360px]:grid-cols-1",
            ),
            ("flex", ("flex-direction", "column"), phones, "flex flex-col sm:flex-row"),
            ("flex", ("flex-wrap", "wrap"), phones, "flex max-sm:flex-wrap"),
            ("w-[640px]", ("width", "100%"), WidthRange::EVERYWHERE, "w-full"),
            ("p-6", ("padding-inline", "12px"), WidthRange::EVERYWHERE, "p-6 px-3"),
            ("h-14", ("min-height", "56px"), WidthRange::EVERYWHERE, "h-14 min-h-14"),
            ("", ("min-width", "0"), WidthRange::EVERYWHERE, "min-w-0"),
        ] {
            assert_eq!(changed(before, style, range), after);
        }
    }

    #[test]
    fn the_new_class_wins_inside_its_range_and_the_old_ones_outside() {
        let tailwind = Utilities::Tailwind { is_layered: false, has_own_breakpoints: false };
        for seed in 0..500 {
            let mut random = fastrand::Rng::with_seed(seed);
            let prefixes = ["", "sm:", "md:", "lg:", "xl:"].into_iter().enumerate().filter(|_| random.bool());
            let before = prefixes.map(|(step, prefix)| format!("{prefix}w-{}", step + 1)).collect::<Vec<_>>().join(" ");
            let from = random.choice([0, 0, 640, 700, 1024]).unwrap();
            let below = random.choice([None, Some(400), Some(768), Some(1100), Some(1280)]).unwrap();
            let range = WidthRange { from, below: below.filter(|below| *below > from) };
            let after = changed(&before, ("width", "100%"), range);
            for width in (320..1500).step_by(20) {
                let utility = |classes| tailwind.winner(classes, "width", width, false).map(|own| split(own.class).1);
                let expected = if range.contains(width) { Some("w-full") } else { utility(&before) };
                assert_eq!(utility(&after), expected, "{before} became {after}, at {width}");
            }
        }
    }
}
