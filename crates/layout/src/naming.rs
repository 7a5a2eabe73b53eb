//! How an element is named, to a browser and to a reader.

use crate::Layout;
use ports::excerpt;
use protocol::{Generated, NodeId, ScriptSpan};

/// In characters. A longer class or id is data.
const MAX_PLAIN_NAME: usize = 200;
const MAX_NAME: usize = 40;
const MAX_LABEL_WORDS: usize = 24;
/// In a selector, it leads from a host into its shadow tree.
const INTO_SHADOW_TREE: &str = " >>> ";
/// An element is labelled by a text among this many of its first nodes.
const LABEL_SEARCH: usize = 12;

impl<'a> Layout<'a> {
    /// Those that a selector can hold as they are.
    pub fn classes(&self, node: NodeId) -> impl Iterator<Item = &'a str> + use<'a> {
        self.node(node).attribute("class").unwrap_or_default().split_whitespace().filter(|class| is_plain_name(class))
    }

    /// Its tag and first class, which it shares with the variants of its pattern.
    pub fn family(&self, node: NodeId) -> (&'a str, &'a str) {
        let first = usize::from(self.is_marked_member(node));
        (&self.node(node).tag, self.classes(node).nth(first).unwrap_or_default())
    }

    /// Whether its first class only marks it among its peers, as `active` does: the one beside it has all the others.
    fn is_marked_member(&self, node: NodeId) -> bool {
        let shape = |node: NodeId| {
            let style = self.style(node);
            let size = (style.width, style.height, style.padding.top, style.font_size);
            (self.tag(node), style.display, style.position, style.overflow_x, style.white_space, size)
        };
        let is_peer = |other: NodeId| shape(other) == shape(node) && self.classes(other).eq(self.classes(node).skip(1));
        self.classes(node).next().is_some()
            && self.sibling_before(node).into_iter().chain(self.sibling_after(node)).any(is_peer)
    }

    /// Whether the last word of one of its classes is among these, as `card` is of `stat-card` and not of `card-title`.
    pub fn has_class_ending_in(&self, node: NodeId, words: &[&str]) -> bool {
        let classes = self.node(node).attribute("class").unwrap_or_default().split_whitespace();
        classes.filter_map(|class| class.rsplit(['-', '_']).next()).any(|word| words.contains(&word))
    }

    /// Its tag and classes, which elements made from one pattern share.
    pub fn kind(&self, node: NodeId) -> String {
        format!("{} {}", self.nodes[node].tag, self.nodes[node].attribute("class").unwrap_or_default())
    }

    /// The element that it is, or that draws it.
    pub fn element_of(&self, node: NodeId) -> NodeId {
        match self.nodes[node].parent {
            Some(parent) if self.nodes[node].generated.is_some() => parent,
            _ => node,
        }
    }

    /// Its parent as the markup has it. What a slot shows is a child of that slot's host.
    fn written_parent(&self, node: NodeId) -> Option<NodeId> {
        let parent = self.nodes[node].parent?;
        let is_slotted = self.tag(parent) == "slot" && self.nodes[parent].host != self.nodes[node].host;
        if is_slotted { self.nodes[parent].host } else { Some(parent) }
    }

    /// Matches this element alone. For a label on a canvas, it matches the canvas.
    pub fn selector(&self, node: NodeId) -> String {
        let mut pieces = Vec::new();
        if self.nodes[node].generated == Some(Generated::Pseudo) {
            pieces.push(self.tag(node).to_owned());
        }
        for id in std::iter::successors(Some(self.element_of(node)), |inner| self.written_parent(*inner)) {
            let node = &self.nodes[id];
            if let Some(name) = node.attribute("id").filter(|name| node.has_unique_id && is_plain_name(name)) {
                pieces.push(format!("{}#{name}", node.tag));
                break;
            }
            if matches!(node.tag.as_str(), "body" | "html") {
                pieces.push(node.tag.clone());
                break;
            }
            let class = self.classes(id).next().map_or(String::new(), |class| format!(".{class}"));
            let joint = match self.written_parent(id) {
                None => "",
                parent if parent == node.host => INTO_SHADOW_TREE,
                _ => " > ",
            };
            pieces.push(format!("{joint}{}{class}:nth-of-type({})", node.tag, node.nth));
        }
        pieces.reverse();
        pieces.concat()
    }

    /// The fewest last steps of its path that no other element which is laid out has too.
    pub fn short_selector(&self, node: NodeId) -> String {
        let element = self.element_of(node);
        if self.nodes[element].host.is_some() || node != element {
            return self.selector(node);
        }
        let (mut steps, mut rivals) = (Vec::new(), Vec::from_iter(self.ids().filter(|other| *other != node)));
        for outer in self.lineage(node) {
            let (own, class) = (&self.nodes[outer], self.classes(outer).next());
            if let Some(name) = own.attribute("id").filter(|name| own.has_unique_id && is_plain_name(name)) {
                steps.push(format!("{}#{name}", own.tag));
                break;
            }
            rivals.retain(|other| {
                self.tag(*other) == own.tag && class.is_none_or(|class| self.classes(*other).any(|one| one == class))
            });
            let mut step = own.tag.clone() + &class.map_or(String::new(), |class| format!(".{class}"));
            if rivals.iter().any(|other| self.nodes[*other].parent == own.parent) {
                step += &format!(":nth-of-type({})", own.nth);
                rivals.retain(|other| self.nodes[*other].nth == own.nth);
            }
            steps.push(step);
            rivals = rivals.iter().filter_map(|other| self.nodes[*other].parent).collect();
            if rivals.is_empty() {
                break;
            }
        }
        steps.reverse();
        steps.join(" > ")
    }

    /// Where a script made it, or else the nearest element around it.
    pub fn made_at(&self, node: NodeId) -> Option<&'a ScriptSpan> {
        self.lineage(node).find_map(|outer| self.node(outer).made_at.as_ref())
    }

    /// Such as `button.primary`, `li.step::before`, or `user-card >>> p.role`.
    pub fn name(&self, id: NodeId) -> String {
        let node = &self.nodes[id];
        let mut name = self.own_name(self.element_of(id));
        if node.generated == Some(Generated::Pseudo) {
            name += &node.tag;
        }
        match node.host {
            // A slot's text is written inside its host.
            Some(host) if node.tag == "slot" => self.own_name(host),
            Some(host) => self.own_name(host) + INTO_SHADOW_TREE + &name,
            None => name,
        }
    }

    fn own_name(&self, id: NodeId) -> String {
        let node = &self.nodes[id];
        let name = |attribute, sign| {
            Some(format!("{sign}{}", node.attribute(attribute)?.split_whitespace().find(|name| is_plain_name(name))?))
        };
        excerpt(&(node.tag.clone() + &name("id", '#').or(name("class", '.')).unwrap_or_default()), MAX_NAME)
    }

    /// Such as `button.primary "Save"`.
    pub fn label(&self, node: NodeId) -> String {
        let text = self.subtree(node).take(LABEL_SEARCH).find_map(|inner| self.nodes[inner].text.as_ref());
        self.name(node) + &text.map_or(String::new(), |text| format!(" {:?}", excerpt(&text.words, MAX_LABEL_WORDS)))
    }
}

/// Its last few steps, which are enough for a reader.
pub fn selector_end(selector: &str, steps: usize) -> &str {
    selector.rmatch_indices(" > ").nth(steps - 1).map_or(selector, |(at, joint)| &selector[at + joint.len()..])
}

/// Needs no escaping in a selector.
pub fn is_plain_name(name: &str) -> bool {
    name.len() < MAX_PLAIN_NAME
        && name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}
