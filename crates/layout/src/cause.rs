//! What gives an element a style: a declaration, or a utility class.

use crate::{Cascade, Layout, Source, Sources, Winner, cascade::is_inherited, utilities::Utilities};
use protocol::NodeId;
use schemars::JsonSchema;
use serde::Serialize;

/// After `createElement`, a script sets the classes within this many bytes.
const NEAR_ITS_CALL: usize = 400;
const ONE_CLASS: [u32; 3] = [0, 1, 0];

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct StyleCause {
    #[serde(flatten)]
    pub source: Source,
    /// The Tailwind or Bootstrap class that is written there. Without one, it is a CSS declaration.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
}

impl From<Source> for StyleCause {
    fn from(source: Source) -> Self {
        Self { source, class: None }
    }
}

impl std::fmt::Display for StyleCause {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.class {
            Some(class) => write!(f, "the class {class} at {}", self.source),
            None => write!(f, "{}", self.source),
        }
    }
}

/// Where `class` stands in `text` as a whole word.
pub fn mentions<'t>(text: &'t str, class: &'t str) -> impl Iterator<Item = usize> + 't {
    let parts = |letter: Option<char>| letter.is_none_or(|letter| letter.is_whitespace() || "\"'`$}".contains(letter));
    let starts = text.match_indices(class).map(|(start, _)| start);
    starts.filter(move |start| {
        parts(text[..*start].chars().next_back()) && parts(text[start + class.len()..].chars().next())
    })
}

impl Sources<'_> {
    /// In the element's tag; else the only place that has it, such as a prop or a list; else just after its call.
    fn of_class(&self, layout: &Layout, node: NodeId, class: &str) -> Source {
        let Some((file, tag)) = self.nearest_tag(layout, node) else { return self.of_node(layout, node) };
        if let Some(offset) = mentions(&file.text[tag.clone()], class).next() {
            return file.source_at(tag.start + offset);
        }
        let own_files = self.files.iter().filter(|file| !file.is_library);
        let mut anywhere = own_files.flat_map(|file| mentions(file.text, class).map(move |start| (file, start)));
        if let (Some((file, start)), None) = (anywhere.next(), anywhere.next()) {
            return file.source_at(start);
        }
        let is_call = !file.text[tag.clone()].starts_with('<');
        let after = mentions(&file.text[tag.start..], class).next().filter(|offset| is_call && *offset < NEAR_ITS_CALL);
        file.source_at(tag.start + after.unwrap_or(0))
    }
}

impl Cascade<'_> {
    /// The declaration or the class that wins at this width. An inherited property may have won on an ancestor.
    pub fn cause(&self, layout: &Layout, node: NodeId, property: &str) -> Option<StyleCause> {
        if !self.sources.has_lines() {
            return self.cause_in_app(layout, node, property);
        }
        self.class_cause(layout, node, property).or_else(|| Some(self.winner(node, property)?.source.into()))
    }

    /// The rules of an app's libraries are unknown, so a value counts as inherited only where it has stayed the same.
    fn cause_in_app(&self, layout: &Layout, node: NodeId, property: &str) -> Option<StyleCause> {
        let value = layout.computed(node, property);
        let mut same = layout
            .lineage(node)
            .take_while(|outer| *outer == node || (value.is_some() && layout.computed(*outer, property) == value));
        same.find_map(|outer| self.own_winner(outer, property)).map(|winner| winner.written.source.into())
    }

    /// Nothing unless a utility class wins.
    pub fn class_cause(&self, layout: &Layout, node: NodeId, property: &str) -> Option<StyleCause> {
        let utilities = self.sources.utilities;
        let classes_of = |node: NodeId| layout.nodes[node].attribute("class").unwrap_or_default();
        let is_dark = classes_of(NodeId::ROOT).split_whitespace().any(|class| class == "dark");
        let reach = if is_inherited(property) { usize::MAX } else { 1 };
        for outer in layout.lineage(node).take(reach) {
            let own = self.own_winner(outer, property);
            let own = own.filter(|winner| !self.sources.file_of_sheet(winner.written.sheet).is_library);
            let utility = utilities.winner(classes_of(outer), property, layout.viewport.w as u32, is_dark);
            match (utility, own) {
                (Some(utility), own)
                    if !own.as_ref().is_some_and(|own| outweighs(own, utility.is_important, utilities)) =>
                {
                    let source = self.sources.of_class(layout, outer, utility.class);
                    return Some(StyleCause { source, class: Some(ports::excerpt(utility.class, 80)) });
                }
                (_, Some(_)) => return None,
                _ => {}
            }
            // An element that differs from its parent does not inherit, whatever has set it.
            let parent = layout.nodes[outer].parent?;
            if layout.computed(outer, property) != layout.computed(parent, property) {
                return None;
            }
        }
        None
    }
}

impl Layout<'_> {
    /// Of the inherited properties that a library's components set too.
    fn computed(&self, node: NodeId, property: &str) -> Option<&str> {
        let look = self.looks.get(self.nodes[node].look)?;
        match property {
            "color" => Some(&look.color),
            "font-size" => Some(&look.font_size),
            "white-space" => Some(&look.white_space),
            "text-align" => Some(&look.text_align),
            _ => None,
        }
    }
}

/// Whether the designer's own declaration beats a utility class.
fn outweighs(own: &Winner, is_utility_important: bool, utilities: Utilities) -> bool {
    if own.written.declaration.is_important != is_utility_important {
        return !is_utility_important;
    }
    let Some(rule) = own.rule else { return true };
    match utilities {
        // Tailwind 4 has its classes in a layer, which any rule outside one beats. Tailwind 3 adds its sheet last.
        Utilities::Tailwind { is_layered, .. } => is_layered || rule.specificity > ONE_CLASS,
        _ => rule.specificity >= ONE_CLASS,
    }
}
