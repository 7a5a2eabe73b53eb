//! Points Tailwind's theme at the tokens, so that a draft's classes can stay as they are.
//!
//! A draft may have a theme of its own, which only Tailwind can read. So each class is first drawn on a swatch.

use crate::{
    head::PALETTE_ATTRIBUTE,
    sites::{ColourSite, Measure, MeasureSite, Place, Sites, Usage},
    tags::Tags,
};
use layout::Layout;
use page::Document;
use serde_json::json;
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

/// The start of a class, its key in version 3's theme, and its name in version 4's.
const COLOUR_KEYS: [(&str, &str, &str, Usage); 14] = [
    ("bg", "backgroundColor", "background-color", Usage::Fill),
    ("text", "textColor", "text-color", Usage::Ink),
    ("placeholder", "placeholderColor", "placeholder-color", Usage::Ink),
    ("border", "borderColor", "border-color", Usage::Line),
    ("divide", "borderColor", "divide-color", Usage::Line),
    ("ring", "ringColor", "ring-color", Usage::Line),
    ("outline", "outlineColor", "outline-color", Usage::Line),
    ("from", "gradientColorStops", "background-color", Usage::Fill),
    ("via", "gradientColorStops", "background-color", Usage::Fill),
    ("to", "gradientColorStops", "background-color", Usage::Fill),
    ("shadow", "boxShadowColor", "box-shadow-color", Usage::Shadow),
    ("fill", "fill", "fill", Usage::Mark),
    ("stroke", "stroke", "stroke", Usage::Mark),
    ("accent", "accentColor", "accent-color", Usage::Mark),
];
const MEASURE_KEYS: [(&str, &str, &str, Usage); 3] = [
    ("rounded", "borderRadius", "radius", Usage::Radius),
    ("shadow", "boxShadow", "shadow", Usage::Shadow),
    ("font", "fontFamily", "font", Usage::Font),
];
const HUES: &str = "slate gray zinc neutral stone red orange amber yellow lime green emerald teal cyan sky blue indigo \
    violet purple fuchsia pink rose";
const SIDES: [&str; 12] = ["t", "r", "b", "l", "x", "y", "s", "e", "tl", "tr", "bl", "br"];
const DEFAULT: &str = "DEFAULT";
const MAX_SWATCHES: usize = 1500;
const SWATCH_ID: &str = "atelier-swatch-";
const START_OF_PALETTE: &str = "const palette = ";

/// By key, and then by name.
pub type Theme = BTreeMap<String, BTreeMap<String, String>>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    key: &'static str,
    name: String,
    /// The class that shows its value.
    swatch: String,
}

pub struct Tailwind {
    is_version_4: bool,
    /// What an earlier adoption wrote, and where.
    pub theme: Theme,
    pub written: Option<Range<usize>>,
    /// After Tailwind itself and the draft's own theme.
    pub end_of_setup: usize,
    entries: Vec<(Entry, Usage, bool)>,
    has_own_colours: bool,
}

pub fn usage_of_prefix(prefix: &str) -> Option<Usage> {
    COLOUR_KEYS.iter().find(|(own, ..)| prefix.split('-').next() == Some(own)).map(|(.., usage)| *usage)
}

/// Also those that a script puts together, as in `bg-${hue}-100`.
fn classes_in(sources: &[&str]) -> BTreeSet<String> {
    let is_of_class = |letter: char| letter.is_ascii_alphanumeric() || "-/:".contains(letter);
    let mut classes: BTreeSet<_> =
        sources.iter().flat_map(|text| text.split(|letter| !is_of_class(letter))).map(str::to_owned).collect();
    let hues: Vec<_> = HUES.split_whitespace().filter(|hue| classes.contains(*hue)).collect();
    for (text, (at, _)) in sources.iter().flat_map(|text| text.match_indices("-${").map(move |found| (text, found))) {
        let start = text[..at].rsplit(|letter| !is_of_class(letter)).next().unwrap_or_default();
        let end = text[at..].split_once('}').and_then(|(_, rest)| rest.split(|letter| !is_of_class(letter)).next());
        classes.extend(hues.iter().map(|hue| format!("{start}-{hue}{}", end.unwrap_or_default())));
    }
    classes
}

fn is_stock_colour(name: &str) -> bool {
    let (hue, shade) = name.split('/').next().unwrap_or_default().split_once('-').unwrap_or((name, ""));
    matches!(hue, "white" | "black") || (HUES.split_whitespace().any(|known| known == hue) && !shade.is_empty())
}

impl Tailwind {
    /// Nothing for a page that does not compile Tailwind. `sources` are the page and its scripts.
    pub fn of(html: &str, sources: &[&str]) -> Option<Self> {
        let document = Document::parse(html);
        let scripts = || document.elements.iter().filter(|element| element.tag == "script");
        let address = |element| document.attribute(element, "src").unwrap_or_default();
        let runtime = scripts().find(|script| address(script).contains("tailwind"))?;
        let is_palette = |element: &&page::Element| document.attribute(element, PALETTE_ATTRIBUTE).is_some();
        let palette = document.elements.iter().find(is_palette);
        let config =
            scripts().rfind(|script| !is_palette(script) && html[document.content(script)].contains("tailwind.config"));
        let end_of = |element: &page::Element| element.end_tag.as_ref().unwrap_or(&element.start_tag).end;
        let is_version_4 = address(runtime).contains("browser") || address(runtime).contains("-4");
        let styles = document.elements.iter().filter(|element| element.tag == "style" && !is_palette(element));
        let own_theme = styles.rev().find(|style| is_version_4 && html[document.content(style)].contains("@theme"));
        let own_theme = own_theme.or(config);
        let mut tailwind = Self {
            is_version_4,
            theme: palette.map(|own| read_theme(&html[document.content(own)])).unwrap_or_default(),
            written: palette.map(|own| own.start_tag.start..end_of(own)),
            end_of_setup: end_of(runtime).max(own_theme.map_or(0, end_of)),
            entries: vec![],
            has_own_colours: own_theme.is_some_and(|own| html[document.content(own)].contains("color")),
        };
        tailwind.find_entries(sources);
        Some(tailwind)
    }

    fn find_entries(&mut self, sources: &[&str]) {
        let mut entries = BTreeMap::new();
        let always = ["font-sans", "border"].map(str::to_owned);
        for class in classes_in(sources).into_iter().chain(always) {
            let (variants, utility) = class.rsplit_once(':').unwrap_or(("", &class));
            let (prefix, rest) = utility.split_once('-').unwrap_or((utility, ""));
            let (side, after_side) = rest.split_once('-').unwrap_or((rest, ""));
            let name = if matches!(prefix, "border" | "rounded") && SIDES.contains(&side) { after_side } else { rest };
            let name = if self.is_version_4 { name.split('/').next().unwrap_or_default() } else { name };
            let keys = COLOUR_KEYS.iter().map(|key| (key, true)).chain(MEASURE_KEYS.iter().map(|key| (key, false)));
            for ((_, old_key, new_key, usage), is_colour) in keys.filter(|((own, ..), _)| *own == prefix) {
                let swatch = match (is_colour, name) {
                    (true, "") if prefix != "border" => continue,
                    (_, "") if self.is_version_4 => continue,
                    (_, "") => prefix.to_owned(),
                    (true, _) => format!("bg-{name}"),
                    (false, _) => format!("{prefix}-{name}"),
                };
                let (key, name) =
                    (if self.is_version_4 { *new_key } else { *old_key }, if name.is_empty() { DEFAULT } else { name });
                if self.theme.get(key).is_none_or(|known| !known.contains_key(name)) {
                    let (_, is_dark) =
                        entries.entry(Entry { key, name: name.into(), swatch }).or_insert((*usage, true));
                    *is_dark &= variants.contains("dark");
                }
            }
        }
        self.entries =
            entries.into_iter().take(MAX_SWATCHES).map(|(entry, (usage, is_dark))| (entry, usage, is_dark)).collect();
    }

    pub fn has_colours_to_adopt(&self) -> bool {
        let is_painting =
            |(entry, usage, _): &(Entry, Usage, bool)| *usage != Usage::Shadow && is_stock_colour(&entry.name);
        (self.has_own_colours && self.written.is_none()) || self.entries.iter().any(is_painting)
    }

    /// The page with Tailwind's own values, and an element for each class.
    pub fn with_swatches(&self, html: &str) -> String {
        let swatch = |(number, (entry, ..)): (usize, &(Entry, Usage, bool))| {
            let style = "position: fixed; top: 0; left: 0; width: 4px; height: 4px";
            format!("<b id=\"{SWATCH_ID}{number}\" class=\"{}\" style=\"{style}\"></b>", entry.swatch)
        };
        let mut page = html.to_owned();
        self.written.iter().for_each(|span| page.replace_range(span.clone(), ""));
        page + "<div style=\"font-family: cursive\">"
            + &self.entries.iter().enumerate().map(swatch).collect::<String>()
            + "</div>"
    }

    /// A class that already follows a token shows one of `token_tags`.
    pub fn read_swatches(&self, (page, layout): (usize, &Layout), token_tags: &Tags, sites: &mut Sites) {
        for (node, element) in layout.elements() {
            let number = element.attribute("id").and_then(|id| id.strip_prefix(SWATCH_ID)?.parse::<usize>().ok());
            let Some((Entry { key, name, swatch }, usage, is_dark)) = number.and_then(|at| self.entries.get(at)) else {
                continue;
            };
            let (place, look, style) =
                (Place::Theme { key, name: name.clone() }, layout.look(node), layout.style(node));
            let hint = format!("{swatch} {}", if *is_dark { "dark" } else { "" });
            let mut add =
                |place, measure| sites.measures.push(MeasureSite { page, place, measure, name: hint.clone() });
            let drawn = match usage {
                Usage::Line if name == DEFAULT => {
                    add(Place::Theme { key: "borderWidth", name: DEFAULT.into() }, Measure::BorderWidth);
                    &look.border_color
                }
                _ if swatch.starts_with("bg-") => &look.background_color,
                Usage::Radius if style.corners[0] > 0.0 => {
                    add(place, Measure::Radius(style.corners[0], format!("{}px", style.corners[0])));
                    continue;
                }
                Usage::Font if look.font_family != "cursive" => {
                    add(place, Measure::Font(look.font_family.clone()));
                    continue;
                }
                _ => {
                    add(place, Measure::Shadow(look.shadow.clone()));
                    continue;
                }
            };
            let Some((colour, value)) = crate::sites::parse_colour(drawn) else { continue };
            if token_tags.of(colour).is_none() {
                sites.colours.push(ColourSite { value, name: hint, ..ColourSite::new(page, place, colour, *usage) });
            }
        }
    }

    /// The element that gives Tailwind `theme`.
    pub fn element(&self, theme: &Theme) -> String {
        let purpose = "Points Tailwind's theme at the design's tokens, so that its classes follow a new look.";
        if self.is_version_4 {
            let lines = theme.iter().flat_map(|(key, names)| {
                names.iter().map(move |(name, value)| format!("    --{key}-{name}: {value};\n"))
            });
            let lines: String = lines.collect();
            return format!(
                "<style type=\"text/tailwindcss\" {PALETTE_ATTRIBUTE}>\n  /* {purpose} */\n  @theme inline reference {{\n{lines}  }}\n</style>"
            );
        }
        let lines = theme.iter().map(|(key, names)| format!("    {}: {}", json!(key), json!(names)));
        format!(
            r#"<script {PALETTE_ATTRIBUTE}>{{
  // {purpose}
  {START_OF_PALETTE}{{
{}
  }};
  const {{ theme = {{}} }} = tailwind.config ?? {{}}, extend = {{ ...theme.extend }};
  for (const [key, names] of Object.entries(palette)) for (let [name, value] of Object.entries(names)) {{
    if (key.endsWith("Color") && /^[a-z][\w-]*$/.test(name)) value = `color-mix(in srgb, ${{value}} calc(<alpha-value> * 100%), transparent)`;
    if (key.endsWith("Color") && /^[a-z]\w*$/.test(name)) value = {{ DEFAULT: value }};
    extend[key] = {{ ...extend[key], [name]: value }};
  }}
  tailwind.config = {{ ...tailwind.config, theme: {{ ...theme, extend }} }};
}}</script>"#,
            lines.collect::<Vec<_>>().join(",\n")
        )
    }
}

fn read_theme(written: &str) -> Theme {
    if let Some((_, rest)) = written.split_once(START_OF_PALETTE) {
        return serde_json::Deserializer::from_str(rest).into_iter().next().and_then(Result::ok).unwrap_or_default();
    }
    let mut theme = Theme::new();
    for declaration in styles::Sheet::parse(written).declarations {
        let keys = COLOUR_KEYS.iter().chain(&MEASURE_KEYS).map(|(_, _, key, _)| *key);
        let mut split = keys.filter_map(|key| Some((key, declaration.name.strip_prefix(&format!("--{key}-"))?)));
        if let Some((key, name)) = split.next() {
            theme.entry(key.into()).or_default().insert(name.into(), declaration.value.into());
        }
    }
    theme
}
