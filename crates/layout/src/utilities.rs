//! Which utility class sets a property. The sheets of Tailwind and Bootstrap are not among a page's sources.

use crate::{SourceFile, longhands, sets, tailwind};
use page::Document;

/// The classes that set a property, besides those that a direct edit knows. A name that ends in `-` is a prefix.
const TAILWIND: &[(&str, &str)] = &[
    ("display", "block inline-block inline flex inline-flex grid inline-grid table contents hidden"),
    ("position", "static fixed absolute relative sticky"),
    ("grid-template-columns", "grid-cols-"),
    ("min-width", "min-w-"),
    ("max-width", "max-w-"),
    ("min-height", "min-h-"),
    ("max-height", "max-h-"),
    ("width", "size-"),
    ("height", "size-"),
    ("white-space", "whitespace- truncate text-nowrap text-wrap"),
    ("overflow", "overflow-hidden overflow-clip overflow-auto overflow-scroll overflow-visible truncate line-clamp-"),
    ("overflow-x", "overflow-x-"),
    ("overflow-y", "overflow-y-"),
    ("flex-wrap", "flex-wrap flex-nowrap"),
    ("flex-shrink", "shrink shrink- flex-shrink- flex-none"),
    ("flex-direction", "flex-row flex-row-reverse flex-col flex-col-reverse"),
    ("flex-basis", "basis-"),
    ("flex", "flex-1 flex-auto flex-initial"),
    ("align-self", "self-"),
    ("order", "order-"),
    ("grid-column", "col-span- col-auto"),
    ("object-fit", "object-contain object-cover object-fill"),
    ("top", "top-"),
    ("right", "right-"),
    ("bottom", "bottom-"),
    ("left", "left-"),
    ("opacity", "opacity-"),
    ("box-shadow", "shadow shadow-"),
    ("background-image", "bg-gradient- bg-linear- bg-radial bg-radial-"),
    ("border-left-width", "border-l border-l-2 border-l-4 border-l-8"),
];

/// Without the breakpoint, which is a word of its own.
const BOOTSTRAP: &[(&str, &str)] = &[
    ("display", "d-"),
    ("position", "position- fixed-top fixed-bottom sticky-top sticky-bottom"),
    ("width", "w- col-"),
    ("height", "h- vh-100"),
    ("white-space", "text-nowrap text-wrap text-truncate"),
    ("overflow", "overflow-hidden overflow-auto overflow-scroll text-truncate"),
    ("flex-wrap", "flex-wrap flex-nowrap"),
    ("flex-direction", "flex-row flex-column"),
    ("align-items", "align-items-"),
    ("justify-content", "justify-content-"),
    ("gap", "gap-"),
    ("padding-block", "py-"),
    ("padding-top", "pt-"),
    ("padding-bottom", "pb-"),
    ("padding-right", "pe-"),
    ("margin-left", "ms-"),
    ("background-color", "bg- text-bg-"),
    ("padding", "p-"),
    ("padding-inline", "px-"),
    ("padding-left", "ps-"),
    ("text-align", "text-start text-center text-end"),
    ("font-size", "fs- small"),
    ("line-height", "lh-"),
    ("opacity", "opacity-"),
    (
        "color",
        "text-primary text-secondary text-success text-danger text-warning text-info text-light text-dark text-muted \
         text-white text-white-50 text-black text-black-50 text-body- text-bg-",
    ),
];
const BOOTSTRAP_STEMS: &str = "align bg border col d flex fs fw g gap gx gy h justify m mb me ms mt mx my overflow p pb pe \
    position ps pt px py rounded row shadow small text w";
pub const BOOTSTRAP_BREAKPOINTS: &[(&str, u32)] = &[("sm", 576), ("md", 768), ("lg", 992), ("xl", 1200), ("xxl", 1400)];

#[derive(Clone, Copy, PartialEq)]
pub enum Utilities {
    None,
    Tailwind { is_layered: bool, has_own_breakpoints: bool },
    Bootstrap,
}

pub struct Utility<'a> {
    pub class: &'a str,
    pub is_important: bool,
}

/// The properties that a table gives a class.
fn listed<'t>(table: &'t [(&'t str, &str)], class: &str) -> impl Iterator<Item = &'t str> {
    let names_it = move |name: &str| if name.ends_with('-') { class.starts_with(name) } else { class == name };
    table.iter().filter(move |(_, names)| names.split(' ').any(names_it)).map(|(property, _)| *property)
}

/// If one of `own` sets any part of `property`: how narrow it is. `pl-2` is narrower than `p-4`, and wins.
fn narrowness<'p>(mut own: impl Iterator<Item = &'p str>, property: &str) -> Option<isize> {
    let found = own.find(|own| longhands(property).iter().any(|part| sets(own, part)))?;
    Some(-(longhands(found).len() as isize))
}

/// The properties that a Tailwind class sets, whatever its variants.
pub fn tailwind_properties(class: &str) -> impl Iterator<Item = &str> {
    let (_, utility) = tailwind::split(class);
    listed(TAILWIND, utility.trim_matches('!').trim_start_matches('-')).chain(tailwind::property_of(utility))
}

impl Utilities {
    pub fn of(document: &Document, files: &[SourceFile]) -> Self {
        let loaders = document.elements.iter().filter(|element| matches!(element.tag.as_str(), "script" | "link"));
        let urls: Vec<_> = loaders
            .filter_map(|element| document.attribute(element, "src").or(document.attribute(element, "href")))
            .collect();
        if let Some(url) = urls.iter().find(|url| url.contains("tailwind") && !url.ends_with(".css")) {
            let mut own = files.iter().filter(|file| !file.is_library);
            let has_own_breakpoints =
                own.any(|file| ["screens:", "screens\":", "--breakpoint-"].iter().any(|key| file.text.contains(key)));
            return Self::Tailwind {
                is_layered: url.contains("browser") || url.contains("tailwind-4"),
                has_own_breakpoints,
            };
        }
        let is_bootstrap = |url: &str| url.contains("bootstrap") && url.contains(".css") && !url.contains("icons");
        if urls.iter().any(|url| is_bootstrap(url)) { Self::Bootstrap } else { Self::None }
    }

    /// Whether a class is one of these, and so says how an element looks and not what it is.
    pub fn has(self, class: &str) -> bool {
        match self {
            Self::None => false,
            Self::Tailwind { .. } => tailwind_properties(class).next().is_some(),
            Self::Bootstrap => tailwind::is_among(class.split('-').next().unwrap_or(class), BOOTSTRAP_STEMS),
        }
    }

    /// Among an element's classes. Nothing if one that may win depends on more than the width and the scheme.
    pub fn winner<'a>(self, classes: &'a str, property: &str, width: u32, is_dark: bool) -> Option<Utility<'a>> {
        let mut ranked = Vec::new();
        for class in classes.split_whitespace() {
            match self {
                Self::None => return None,
                Self::Tailwind { has_own_breakpoints, .. } => {
                    let (variants, utility) = tailwind::split(class);
                    let Some(narrowness) = narrowness(tailwind_properties(class), property) else { continue };
                    if !tailwind::is_settled(variants, has_own_breakpoints) {
                        return None;
                    }
                    let Some(weight) = tailwind::weight(variants, width, is_dark) else { continue };
                    ranked.push(((utility.starts_with('!') || utility.ends_with('!'), weight, narrowness), class));
                }
                Self::Bootstrap => {
                    let named = |word: &str| BOOTSTRAP_BREAKPOINTS.iter().find(|(name, _)| *name == word);
                    let from = class.split('-').skip(1).find_map(named);
                    let plain = from.map_or(class.into(), |(name, _)| class.replacen(&format!("-{name}"), "", 1));
                    let from = from.map_or(0, |(_, from)| *from);
                    let Some(narrowness) = narrowness(listed(BOOTSTRAP, &plain), property) else { continue };
                    if width >= from {
                        ranked.push(((!class.starts_with("col-") && class != "small", from, narrowness), class));
                    }
                }
            }
        }
        let ((is_important, ..), class) = ranked.into_iter().max_by_key(|(rank, _)| *rank)?;
        Some(Utility { class, is_important })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TAILWIND: Utilities = Utilities::Tailwind { is_layered: false, has_own_breakpoints: false };

    #[test]
    fn the_class_that_wins_at_a_width_is_found_in_any_order() {
        let columns = "grid-cols-1 md:grid-cols-4 min-[900px]:grid-cols-5 xl:grid-cols-6 hover:grid-cols-2";
        let own_screens = Utilities::Tailwind { is_layered: true, has_own_breakpoints: true };
        for (utilities, classes, property, width, expected) in [
            (TAILWIND, columns, "grid-template-columns", 767, Some("grid-cols-1")),
            (TAILWIND, columns, "grid-template-columns", 768, Some("md:grid-cols-4")),
            (TAILWIND, columns, "grid-template-columns", 900, Some("min-[900px]:grid-cols-5")),
            (TAILWIND, "w-4 max-md:w-8 max-sm:w-[640px] min-w-0", "width", 390, Some("max-sm:w-[640px]")),
            (TAILWIND, "w-4! md:w-8", "width", 800, Some("w-4!")),
            (TAILWIND, "pl-2 p-4", "padding-left", 800, Some("pl-2")),
            (TAILWIND, "truncate text-sm", "overflow", 800, Some("truncate")),
            (TAILWIND, "text-sm text-gray-400 dark:text-white", "color", 800, Some("text-gray-400")),
            (TAILWIND, "w-4 @md:w-8", "width", 800, None),
            (own_screens, "w-4 md:w-8", "width", 800, None),
            (own_screens, "w-4 md:h-8", "width", 800, Some("w-4")),
            (Utilities::Bootstrap, "col-6 col-md-3 col-xl-2", "width", 800, Some("col-md-3")),
            (Utilities::Bootstrap, "d-none d-md-flex", "display", 800, Some("d-md-flex")),
            (Utilities::None, "w-4", "width", 800, None),
        ] {
            let backwards = classes.rsplit(' ').collect::<Vec<_>>().join(" ");
            for classes in [classes, &backwards] {
                let found = utilities.winner(classes, property, width, false).map(|utility| utility.class);
                assert_eq!(found, expected, "{classes} at {width}");
            }
        }
    }
}
