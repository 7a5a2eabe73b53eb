//! Reads the XML of `uiautomator` and of Appium.

use crate::area::Area;
use ports::{Result, bail, error};
use std::collections::HashMap;
use xmlparser::{ElementEnd, Token, Tokenizer};

pub const MAX_TREE_BYTES: usize = 8 << 20;
const MAX_VIEWS: usize = 5000;
const MAX_DEPTH: usize = 250;
/// No screen is this large, and sums of such numbers do not overflow.
const MAX_COORDINATE: f32 = 100_000.0;
const IOS_PREFIX: &str = "XCUIElementType";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Android,
    Ios,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Toggle {
    Switch,
    Checkbox,
    Radio,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Other,
    Image,
    Field,
    Password,
    Toggle(Toggle),
    Slider,
    List,
    /// The status bar, the navigation bar or the keyboard, which are not the app's.
    System,
}

#[derive(Clone, Debug)]
pub(crate) struct View {
    pub kind: Kind,
    pub area: Area,
    pub parent: Option<usize>,
    /// What the view draws, by its own account.
    pub text: String,
    /// What a screen reader says. It may be drawn or not.
    pub label: String,
    /// What an empty field shows.
    pub hint: String,
    /// The developer's name for it.
    pub id: String,
    pub is_shown: bool,
    pub is_clickable: bool,
    pub is_checked: bool,
    pub is_selected: bool,
    pub is_disabled: bool,
}

pub struct Tree {
    pub(crate) platform: Platform,
    /// In the order of the file, which is also the order of painting.
    pub(crate) views: Vec<View>,
}

#[derive(Default)]
struct Element<'a> {
    tag: &'a str,
    attributes: HashMap<&'a str, &'a str>,
}

/// Android writes an emoji as two references, one for each half of its UTF-16.
fn unescaped(value: &str) -> String {
    let mut pieces = value.split("&#");
    let plain = |text: &str| htmlize::unescape_attribute(text).encode_utf16().collect::<Vec<_>>();
    let mut units = plain(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once(';').and_then(|(number, rest)| Some((number.parse::<u16>().ok()?, rest))) {
            Some((unit, rest)) => units.extend([unit].into_iter().chain(plain(rest))),
            None => units.extend(plain(&format!("&#{piece}"))),
        }
    }
    // An icon font's letters and an inline picture's stand-in mean nothing in another font.
    let is_noise = |letter: char| matches!(letter, '\u{e000}'..='\u{f8ff}' | '\u{fffc}' | '\u{200b}' | '\u{feff}');
    let is_kept = |letter: &char| !is_noise(*letter) && (letter.is_whitespace() || !letter.is_control());
    String::from_utf16_lossy(&units).chars().filter(is_kept).collect::<String>().trim().into()
}

fn coordinate(text: &str) -> Option<i32> {
    let number: f32 = text.trim().parse().ok()?;
    Some(number.clamp(-MAX_COORDINATE, MAX_COORDINATE).round() as i32)
}

impl Element<'_> {
    fn raw(&self, name: &str) -> &str {
        self.attributes.get(name).copied().unwrap_or_default()
    }

    fn text(&self, name: &str) -> String {
        unescaped(self.raw(name))
    }

    fn android_view(&self, parent: Option<usize>) -> Option<View> {
        let numbers: Vec<_> = self.raw("bounds").split(['[', ']', ',']).filter_map(coordinate).collect();
        let [left, top, right, bottom] = numbers[..] else { return None };
        let class = self.attributes.get("class").unwrap_or(&self.tag).rsplit('.').next().unwrap_or_default();
        let is = |names: &[&str]| names.iter().any(|name| class.contains(name));
        let id = self.raw("resource-id").rsplit('/').next().unwrap_or_default();
        let kind = match () {
            _ if self.raw("password") == "true" => Kind::Password,
            _ if matches!(id, "statusBarBackground" | "navigationBarBackground" | "status_bar") => Kind::System,
            _ if is(&["EditText", "AutoComplete"]) => Kind::Field,
            _ if is(&["Switch"]) && !is(&["Switcher"]) => Kind::Toggle(Toggle::Switch),
            _ if is(&["CheckBox"]) => Kind::Toggle(Toggle::Checkbox),
            _ if is(&["RadioButton"]) => Kind::Toggle(Toggle::Radio),
            _ if is(&["SeekBar"]) => Kind::Slider,
            _ if is(&["Image"]) => Kind::Image,
            _ if is(&["ListView", "RecyclerView", "GridView"]) => Kind::List,
            _ => Kind::Other,
        };
        Some(View {
            kind,
            area: Area { left, top, right, bottom },
            parent,
            text: self.text("text"),
            label: self.text("content-desc"),
            hint: self.text("hint"),
            id: id.into(),
            is_shown: self.raw("displayed") != "false" && self.raw("visible-to-user") != "false",
            is_clickable: self.raw("clickable") == "true" || class.ends_with("Button"),
            is_checked: self.raw("checked") == "true",
            is_selected: self.raw("selected") == "true",
            is_disabled: self.raw("enabled") == "false",
        })
    }

    fn ios_view(&self, parent: Option<usize>) -> Option<View> {
        let class = self.tag.strip_prefix(IOS_PREFIX)?;
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| coordinate(self.raw(name)));
        let kind = match class {
            "SecureTextField" => Kind::Password,
            "TextField" | "SearchField" => Kind::Field,
            "Switch" | "Toggle" => Kind::Toggle(Toggle::Switch),
            "Slider" => Kind::Slider,
            "Image" | "Icon" => Kind::Image,
            "Table" | "CollectionView" => Kind::List,
            "StatusBar" | "Keyboard" => Kind::System,
            _ => Kind::Other,
        };
        let sources: &[&str] = match class {
            "StaticText" => &["value", "label", "name"],
            "TextView" | "TextField" | "SearchField" | "SecureTextField" => &["value"],
            _ => &[],
        };
        let name = self.text("name");
        let label = self.text("label");
        Some(View {
            kind,
            area: Area::sized(x?, y?, width?, height?),
            parent,
            text: sources.iter().map(|source| self.text(source)).find(|text| !text.is_empty()).unwrap_or_default(),
            // Without a name of its own, a view repeats its label.
            id: if name == label || class == "StaticText" { String::new() } else { name },
            label,
            hint: self.text("placeholderValue"),
            is_shown: self.raw("visible") != "false",
            is_clickable: matches!(class, "Button" | "Cell" | "Link" | "Tab"),
            is_checked: self.raw("value") == "1",
            is_selected: self.raw("selected") == "true" || class == "Button" && self.raw("value") == "1",
            is_disabled: self.raw("enabled") == "false",
        })
    }
}

/// The XML from its root on. A shell may have saved it as UTF-16, or with a line of its own in front.
fn root_of(bytes: &[u8]) -> Option<(Platform, String)> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let start = text.match_indices('<').find(|(at, _)| !text[at + 1..].starts_with(['?', '!']))?.0;
    let name = text[start + 1..].split(|letter: char| !letter.is_alphanumeric()).next()?;
    match name {
        "hierarchy" => Some((Platform::Android, text[start..].into())),
        "AppiumAUT" | "XCUIElementTypeApplication" => Some((Platform::Ios, text[start..].into())),
        _ => None,
    }
}

impl Tree {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MAX_TREE_BYTES {
            bail!(TooLarge, "phone-tree-too-large");
        }
        let (platform, xml) = root_of(bytes).ok_or_else(|| error!(InvalidArgument, "phone-not-a-tree"))?;
        let mut views = Vec::new();
        // For each open element, the nearest view at or above it.
        let mut open: Vec<Option<usize>> = Vec::new();
        let mut element = Element::default();
        for token in Tokenizer::from(xml.as_str()).map_while(|token| token.ok()) {
            match token {
                Token::ElementStart { local, .. } => element = Element { tag: local.as_str(), ..Element::default() },
                Token::Attribute { local, value, .. } => {
                    element.attributes.insert(local.as_str(), value.as_str());
                }
                Token::ElementEnd { end, .. } => {
                    if !matches!(end, ElementEnd::Close(..)) {
                        let parent = open.last().copied().flatten();
                        let view = match platform {
                            Platform::Android => element.android_view(parent),
                            Platform::Ios => element.ios_view(parent),
                        };
                        open.push(if view.is_some() { Some(views.len()) } else { parent });
                        views.extend(view);
                    }
                    if views.len() > MAX_VIEWS || open.len() > MAX_DEPTH {
                        bail!(TooLarge, "phone-tree-too-large");
                    }
                    if end != ElementEnd::Open {
                        open.pop();
                    }
                    if open.is_empty() {
                        return Ok(Self { platform, views });
                    }
                }
                _ => {}
            }
        }
        bail!(InvalidArgument, "phone-tree-damaged")
    }
}

/// From the parent upwards.
pub(crate) fn ancestors(views: &[View], index: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(views[index].parent, |above| views[*above].parent)
}
