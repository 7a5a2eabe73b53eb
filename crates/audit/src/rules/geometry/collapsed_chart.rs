//! A chart and its bars have a size.

use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Display, Layout, Length, Role};
use ports::message;
use protocol::NodeId;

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

/// A bar for a smaller value than this may rightly be too small to draw.
const MIN_BAR_PERCENT: f64 = 5.0;
const MIN_BAR_WIDTH: f64 = 2.0;
const MIN_CHART_WIDTH: f64 = 80.0;

const USUAL_CHART_HEIGHT: &str = "height: 256px";

enum Collapse {
    /// It is inline, so it has no width.
    InlineBar,
    /// Its height is a share of nothing.
    Bar,
    Chart,
}

/// A library is given the element to draw in by its id.
fn is_mount_of_chart(layout: &Layout, node: NodeId) -> bool {
    let element = &layout.nodes[node];
    let names_chart = |id: &str| id.to_ascii_lowercase().contains("chart");
    layout.children(node).next().is_none()
        && element.tag == "div"
        && (element.attribute("id").is_some_and(names_chart) || element.attribute("role") == Some("img"))
}

fn collapse_of(page: &Page, node: NodeId) -> Option<Collapse> {
    let layout = page.layout;
    let rect = layout.rect(node);
    let style = layout.style(node);
    let is_nothing = |size: f64| page.tolerances().are_same(size, 0.0);
    let is_share = |size: Length| size.percent().is_some_and(|percent| percent >= MIN_BAR_PERCENT);
    let is_bar = layout.has_role(node, Role::Mark) && layout.is_surface(node);
    let is_chart = matches!(layout.tag(node), "canvas" | "svg") || is_mount_of_chart(layout, node);
    let is_sprite = layout.tag(node) == "svg" && layout.subtree(node).len() == 1;
    if is_bar && style.display == Display::Inline && is_nothing(rect.w) && is_share(style.width) {
        Some(Collapse::InlineBar)
    } else if is_bar && is_nothing(rect.h) && rect.w >= MIN_BAR_WIDTH && is_share(style.height) {
        Some(Collapse::Bar)
    } else if is_chart && !is_sprite && is_nothing(rect.h) && rect.w > MIN_CHART_WIDTH {
        Some(Collapse::Chart)
    } else {
        None
    }
}

fn fault(page: &Page, node: NodeId) -> Option<Fault> {
    let parent = page.layout.nodes[node].parent?;
    Some(match collapse_of(page, node)? {
        Collapse::InlineBar => {
            Error.at(node, message!("collapsed-chart-inline")).trying([Remedy::of([(node, "display: block")])])
        }
        Collapse::Bar => {
            let remedy = Remedy::of([(parent, "height: 100%")]);
            Error.at(node, message!("collapsed-chart-bar")).blaming(node, "height").trying([remedy])
        }
        Collapse::Chart => {
            let fault = Error.at(node, message!("collapsed-chart")).blaming(node, "height");
            fault.doubted(page.missing_script()).trying([Remedy::of([(node, USUAL_CHART_HEIGHT)]).alone()])
        }
    })
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_on_show = |node: &NodeId| {
        layout.is_drawn(*node) && layout.is_in_front(*node) && layout.facts[*node].own.reach.area() > 0.0
    };
    layout.ids().filter(is_on_show).filter_map(|node| fault(page, node)).collect()
}
