//! Nothing moves for someone who has asked for less motion, as the browser has while it measures.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Warning, view::Page};
use ports::message;
use protocol::{Node, NodeId};

declare_rule! {
    id: "reduced-motion",
    group: Access,
    severity: Warning,
    title: message!("reduced-motion-title"),
    explanation: message!("reduced-motion-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "reduced-motion.html",
    check: check,
}

const MOVING: &[&str] = &[
    "transform",
    "translate",
    "rotate",
    "scale",
    "left",
    "right",
    "top",
    "bottom",
    "margin",
    "backgroundPosition",
    "offsetDistance",
];

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let shows_progress = |node: NodeId| {
        matches!(layout.nodes[node].attribute("role"), Some("progressbar" | "status"))
            || layout.nodes[node].attribute("aria-busy") == Some("true")
    };
    let fault = |(index, node): (NodeId, &Node)| {
        let motion = node.motion.as_ref()?;
        let moves = motion.properties.iter().any(|property| MOVING.iter().any(|name| property.starts_with(name)));
        let disturbs = motion.millis.is_none_or(|millis| moves && millis > page.tolerances().max_motion);
        let name = ports::excerpt(&motion.name, 40);
        // Decoration moves before the eyes like anything else.
        (disturbs && layout.is_visible(index) && !layout.lineage(index).any(shows_progress)).then(|| {
            Warning.at(index, message!("reduced-motion-animation-runs-under-prefers", name = format!("{name:?}")))
        })
    };
    layout.elements().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;
    use protocol::Motion;

    fn animated(property: &str, millis: Option<f64>) -> Element {
        tag("div").changed(|node| {
            node.motion = Some(Motion { name: "enter".into(), millis, properties: vec![property.into()] })
        })
    }

    #[test]
    fn passes() {
        page([
            animated("opacity", Some(600.0)),
            animated("transform", Some(0.01)),
            animated("rotate", None).with("role", "progressbar"),
        ])
        .passes();
    }

    #[test]
    fn fails() {
        page([animated("transform", Some(600.0)), animated("opacity", None)])
            .fails("reduced-motion", "(+1 like it): The animation \"enter\"");
    }
}
