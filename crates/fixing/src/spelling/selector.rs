//! A short selector for some elements, where the page has none.

use layout::{Layout, Specificity, Utilities, is_plain_name, specificity};
use protocol::{Generated, NodeId};

/// One element of a selector, as far as all the wanted elements agree on it.
#[derive(Clone)]
struct Step<'a> {
    tag: &'a str,
    id: Option<&'a str>,
    class: Option<&'a str>,
    nth: Option<u32>,
}

impl<'a> Step<'a> {
    /// `nodes` are alike. Of their classes, the one that the fewest others have says most about them, and a utility nothing.
    fn of(layout: &Layout<'a>, nodes: &[NodeId], utilities: Utilities) -> Self {
        let first = layout.node(nodes[0]);
        let is_alone = nodes.iter().all(|node| *node == nodes[0]);
        let id = first.attribute("id").filter(|id| is_alone && first.has_unique_id && is_plain_name(id));
        let has = |node: NodeId, class: &str| layout.classes(node).any(|own| own == class);
        let shared = layout
            .classes(nodes[0])
            .filter(|class| !utilities.has(class) && nodes.iter().all(|node| has(*node, class)));
        let class = shared.min_by_key(|class| layout.ids().filter(|node| has(*node, class)).count());
        // The root's class is the scheme, which has nothing to do with the element.
        Self { tag: &first.tag, id, class: class.filter(|_| nodes[0] != NodeId::ROOT), nth: None }
    }

    fn matches(&self, layout: &Layout, node: NodeId) -> bool {
        let element = layout.node(node);
        let is_named = match (self.id, self.class) {
            (Some(id), _) => element.attribute("id") == Some(id),
            (None, Some(class)) if self.nth.is_none() => layout.classes(node).any(|own| own == class),
            (None, class) => {
                element.tag == self.tag && class.is_none_or(|class| layout.classes(node).any(|own| own == class))
            }
        };
        is_named && self.nth.is_none_or(|nth| nth == element.nth)
    }

    fn written(&self) -> String {
        let class = self.class.map_or(String::new(), |class| format!(".{class}"));
        match (self.id, self.nth) {
            (Some(id), _) => format!("#{id}"),
            (None, Some(nth)) => format!("{}{class}:nth-of-type({nth})", self.tag),
            (None, None) if class.is_empty() => self.tag.into(),
            (None, None) => class,
        }
    }
}

/// From the element outwards: a chain of parents, and then an anchor that lies anywhere further out.
struct Selector<'a> {
    chain: Vec<Step<'a>>,
    anchor: Option<Step<'a>>,
}

impl Selector<'_> {
    fn matches(&self, layout: &Layout, node: NodeId) -> bool {
        let mut lineage = layout.lineage(node);
        self.chain.iter().all(|step| lineage.next().is_some_and(|outer| step.matches(layout, outer)))
            && self.anchor.as_ref().is_none_or(|anchor| lineage.any(|outer| anchor.matches(layout, outer)))
    }

    fn written(&self) -> String {
        let chain: Vec<_> = self.chain.iter().rev().map(Step::written).collect();
        self.anchor.as_ref().map_or(String::new(), |anchor| anchor.written() + " ") + &chain.join(" > ")
    }
}

/// It matches these peers and nothing else that is laid out. If it can, it weighs at least `least`.
pub(super) fn selector_for(
    layout: &Layout,
    nodes: &[NodeId],
    least: Specificity,
    utilities: Utilities,
) -> Option<String> {
    let first = layout.node(nodes[0]);
    if first.generated == Some(Generated::Pseudo) {
        let owners: Vec<_> = nodes.iter().map(|node| layout.element_of(*node)).collect();
        return Some(selector_for(layout, &owners, least, utilities)? + &first.tag);
    }
    if first.generated.is_some() || first.host.is_some() {
        return None;
    }
    let parents = |nodes: &Vec<NodeId>| nodes.iter().map(|node| layout.node(*node).parent).collect::<Option<Vec<_>>>();
    let levels: Vec<_> = std::iter::successors(Some(nodes.to_vec()), parents).collect();
    let steps: Vec<_> = levels.iter().map(|level| Step::of(layout, level, utilities)).collect();
    // A position is named only where a sibling would match too.
    let numbered = steps.iter().zip(&levels).map(|(step, level)| {
        let nth = layout.node(level[0]).nth;
        let mut siblings =
            level.iter().filter_map(|node| layout.node(*node).parent).flat_map(|parent| layout.children(parent));
        let is_needed = siblings.any(|other| !level.contains(&other) && step.matches(layout, other));
        let is_shared = level.iter().all(|node| layout.node(*node).nth == nth);
        Step { nth: (is_needed && is_shared).then_some(nth), ..step.clone() }
    });
    let numbered: Vec<_> = numbered.collect();

    let mut too_light = None;
    for steps in [&steps, &numbered] {
        for length in 1..=steps.len() {
            let anchors =
                steps[length..].iter().filter(|step| step.id.is_some() || step.class.is_some() || step.tag != "div");
            for anchor in [None].into_iter().chain(anchors.cloned().map(Some)) {
                let selector = Selector { chain: steps[..length].to_vec(), anchor };
                // A bare tag would reach whatever is added to the page later.
                let is_bare =
                    length == 1 && selector.anchor.is_none() && selector.written() == first.tag && first.tag != "body";
                if is_bare || layout.ids().any(|other| selector.matches(layout, other) && !nodes.contains(&other)) {
                    continue;
                }
                let written = selector.written();
                if specificity(&written) >= least {
                    return Some(written);
                }
                too_light.get_or_insert(written);
            }
            if too_light.is_some() {
                return too_light;
            }
        }
    }
    None
}
