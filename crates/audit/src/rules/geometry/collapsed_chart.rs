//! A chart and its bars have a size.

use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Error, view::Page};
use ports::message;

declare_rule! {
    id: "collapsed-chart",
    group: Layout,
    severity: Error,
    title: message!("collapsed-chart-title"),
    explanation: message!("collapsed-chart-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "collapsed-chart.html",
    check: check,
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |node: usize| {
        let (rect, look) = (layout.rect(node), layout.look(node));
        let is_share = |size: &str| {
            size.strip_suffix('%').and_then(|share| share.parse().ok()).is_some_and(|share: f64| share >= 5.0)
        };
        let is_bar = layout.is_surface(node) && !layout.has_text(node);
        let is_chart =
            layout.is_classed_as(node, &["chart", "graph", "plot"]) || matches!(layout.tag(node), "canvas" | "svg");
        let is_sprite = layout.tag(node) == "svg" && layout.subtree(node).len() == 1;
        let message = if is_bar && look.display == "inline" && rect.w < 1.0 && is_share(&look.set_width) {
            return Some(
                Error.at(node, message!("collapsed-chart-inline")).trying([Remedy::of([(node, "display: block")])]),
            );
        } else if is_bar && rect.h < 1.0 && rect.w >= 2.0 && is_share(&look.set_height) {
            message!("collapsed-chart-bar")
        } else if is_chart && !is_sprite && rect.h < 1.0 && rect.w > 80.0 {
            message!("collapsed-chart")
        } else {
            return None;
        };
        let parent = layout.nodes[node].parent?;
        Some(
            Error
                .at(node, message)
                .blaming(node, "height")
                .trying(Some(Remedy::of([(parent, "height: 100%")])).filter(|_| is_bar)),
        )
    };
    let is_on_show = |node: &usize| {
        layout.is_drawn(*node) && layout.is_in_front(*node) && layout.facts[*node].own.reach.area() > 0.0
    };
    (0..layout.nodes.len()).filter(is_on_show).filter_map(fault).collect()
}
