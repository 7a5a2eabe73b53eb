//! Text can be read at actual size.

use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "small-text",
    group: Access,
    severity: Warning,
    title: message!("small-text-title"),
    explanation: message!("small-text-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "small-text.html",
    check: check,
}

/// Sizes in `em`, and text in an SVG, land just under the limit, and nobody can see that.
const UNSEEN_SHORTFALL: f64 = 0.5;

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let limit = page.tolerances().min_text_size;
    let small = layout.texts().filter(|(node, _)| {
        layout.font_size(*node) < limit - UNSEEN_SHORTFALL && !matches!(layout.nodes[*node].tag.as_str(), "sub" | "sup")
    });
    let fault = |(node, text): (NodeId, &protocol::Text)| {
        let size = layout.font_size(node);
        let fix = if text.scale.is_some() && !layout.nodes[node].is_chart_label() {
            message!("small-text-shrinks-svg")
        } else {
            message!("small-text-make-least-px", limit)
        };
        let scale = text.scale.unwrap_or(1.0);
        let remedy = Remedy::of([(node, format!("font-size: {}px", (limit / scale).ceil()))]);
        let fault = Warning.at(node, message!("small-text-px", size, fix)).reading(size, limit);
        fault.blaming(node, "font-size").trying([remedy])
    };
    small.map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([text("Caption", "font-size: 11.9px"), tag("sup").saying("2").styled("font-size: 9px")]).passes();
    }

    #[test]
    fn fails() {
        page([text("Fine print", "font-size: 9px")]).fails("small-text", "Its text is 9 px");
        page([text("Axis", "fill: #000").changed(|node| node.text.as_mut().unwrap().scale = Some(0.5))])
            .fails("small-text", "8 px. It shrinks");
    }
}
