//! Finds a short selector for an element and those like it.

use layout::Layout;
use protocol::NodeId;

/// An element's own tag and some of its classes.
struct Step<'a> {
    tag: Option<&'a str>,
    classes: Vec<&'a str>,
}

impl<'a> Step<'a> {
    /// The classes that `hint` names, or else its tag.
    fn hinted(layout: &'a Layout, node: NodeId, hint: &str) -> Self {
        let is_named = |class: &&str| layout::mentions(hint, class).next().is_some();
        let classes: Vec<_> = layout.classes(node).filter(is_named).collect();
        Self { tag: if classes.is_empty() { Some(layout.tag(node)) } else { None }, classes }
    }

    fn whole(layout: &'a Layout, node: NodeId) -> Self {
        Self { tag: Some(layout.tag(node)), classes: layout.classes(node).collect() }
    }

    fn matches(&self, layout: &Layout, node: NodeId) -> bool {
        self.tag.is_none_or(|tag| layout.tag(node) == tag)
            && self.classes.iter().all(|class| layout.classes(node).any(|own| own == *class))
    }

    fn is_telling(&self) -> bool {
        !self.classes.is_empty()
            || self.tag.is_some_and(|tag| !matches!(tag, "div" | "span" | "a" | "p" | "i" | "svg" | "li"))
    }

    fn css(&self) -> String {
        self.tag.unwrap_or_default().to_owned()
            + &self.classes.iter().map(|class| format!(".{class}")).collect::<String>()
    }
}

/// It matches `node`, and only elements that are `alike`. `outer` is an element around it, or the same.
/// `hint` is the source's own selector for what makes them alike.
pub fn selector_for(
    layout: &Layout,
    [outer, node]: [NodeId; 2],
    hint: &str,
    alike: &dyn Fn(NodeId) -> bool,
) -> Option<String> {
    let steps = |node| [Step::hinted(layout, node, hint), Step::whole(layout, node)];
    for own in steps(node) {
        let arounds = if outer == node { vec![None] } else { steps(outer).into_iter().map(Some).collect() };
        for around in arounds {
            let is_inside = |other: NodeId| {
                around
                    .as_ref()
                    .is_none_or(|around| layout.lineage(other).skip(1).any(|outer| around.matches(layout, outer)))
            };
            let mut matched = layout.ids().filter(|other| own.matches(layout, *other) && is_inside(*other));
            if around.as_ref().unwrap_or(&own).is_telling() && matched.all(alike) {
                return Some(around.map_or(String::new(), |around| around.css() + " ") + &own.css());
            }
        }
    }
    None
}
