//! What is suggested for a fault, before it is an edit of any file.

use layout::Layout;
use protocol::NodeId;
use styles::Colour;

/// How many levels above a label a remedy looks for its row.
const LEVELS_TO_ROW: usize = 2;
/// The lengths of a remedy are multiples of this, as a designer's are.
const SPACING_STEP: f64 = 4.0;
/// A shorter word is given room, and not hyphens.
const MIN_LETTERS_TO_HYPHENATE: usize = 17;

#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    Styles(NewStyles),
    Colour(NewColour),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewStyles {
    /// Declarations, such as `a: b; c: d`, for each of some elements.
    pub styles: Vec<(NodeId, String)>,
    /// The peers of those elements do not get them.
    pub is_for_these_alone: bool,
    /// It changes the page wherever it applies, and not only where room is lacking.
    pub needs_scope: bool,
    /// It takes away from the text, so it is tried only if nothing else helps.
    pub is_last_resort: bool,
    /// The element whose text it cuts short, and which gets that text as its title.
    pub truncated: Option<NodeId>,
}

/// Another colour for a text, or for the box behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct NewColour {
    pub node: NodeId,
    pub property: &'static str,
    pub is_of_placeholder: bool,
    /// The nearest that passes.
    pub colour: Colour,
    /// What it has to stand out from, and by which ratio.
    pub against: Colour,
    pub min_contrast: f64,
}

/// The next step of the spacing scale that is at least this long, with its unit.
pub fn spacing(pixels: f64) -> String {
    format!("{}px", (pixels / SPACING_STEP).ceil().max(0.0) * SPACING_STEP)
}

impl Remedy {
    pub fn of(styles: impl IntoIterator<Item = (NodeId, impl Into<String>)>) -> Self {
        let styles = styles.into_iter().map(|(node, declarations)| (node, declarations.into())).collect();
        Self::Styles(NewStyles { styles, ..NewStyles::default() })
    }

    fn with(mut self, change: impl FnOnce(&mut NewStyles)) -> Self {
        if let Self::Styles(styles) = &mut self {
            change(styles);
        }
        self
    }

    pub fn alone(self) -> Self {
        self.with(|styles| styles.is_for_these_alone = true)
    }

    pub fn scoped(self) -> Self {
        self.with(|styles| styles.needs_scope = true)
    }

    pub fn last_resort(self) -> Self {
        self.with(|styles| styles.is_last_resort = true)
    }

    pub fn truncating(self, node: NodeId) -> Self {
        self.alone().last_resort().with(|styles| styles.truncated = Some(node))
    }

    /// Keeps a label on one line.
    pub fn one_line(layout: &Layout, node: NodeId) -> Self {
        let mut around = layout.lineage(node).skip(1).take(LEVELS_TO_ROW);
        let is_shrunk = layout.style(node).width.pixels().is_some() && around.any(|outer| layout.is_flex_row(outer));
        Self::of([(node, if is_shrunk { "white-space: nowrap; flex-shrink: 0" } else { "white-space: nowrap" })])
    }

    pub fn growing(layout: &Layout, node: NodeId) -> Self {
        let height = layout.style(node).height.pixels();
        Self::of(height.map(|height| (node, format!("height: auto; min-height: {height}px"))))
    }

    /// Lets a word that is wider than its box break. That is fine for an address, and a loss for any other word.
    pub fn breaking(layout: &Layout, block: NodeId) -> Self {
        let words = layout.paragraphs_in(block).iter().flat_map(|paragraph| paragraph.words.split(' '));
        let longest = words.max_by_key(|word| word.chars().count()).unwrap_or_default();
        let longest = longest.trim_matches(|letter: char| !letter.is_alphanumeric());
        if longest.chars().count() >= MIN_LETTERS_TO_HYPHENATE && longest.chars().all(char::is_alphabetic) {
            // Without a dictionary for its language the word gets no hyphen, which spoils a title.
            let is_title = matches!(layout.tag(block), "h1" | "h2");
            return Self::of((!is_title).then_some((block, "overflow-wrap: anywhere; hyphens: auto"))).last_resort();
        }
        let is_address = longest.chars().count() >= MIN_LETTERS_TO_HYPHENATE || longest.contains(['@', '/', '_']);
        Self::of(is_address.then_some((block, "overflow-wrap: anywhere")))
    }
}
