//! The page does not scroll sideways.

use super::{Fault, Page};
use crate::Severity::Error;
use ports::message;

pub(super) fn check(page: &Page) -> Vec<Fault> {
    let (layout, width) = (page.layout, page.layout.viewport.w);
    if layout.page.w <= width + 1.0 {
        return vec![];
    }
    let box_edge = |node: usize| {
        layout.nodes[node].rect.within(layout.facts[node].own.window).right().min(layout.facts[node].own.window.right())
    };
    let edge = |node: usize| {
        let lines = layout.nodes[node].text.iter().flat_map(|text| &text.lines);
        let edge =
            lines.map(|line| line.right().min(layout.facts[node].inner.window.right())).fold(box_edge(node), f64::max);
        edge.min(layout.facts[node].own.reach.right())
    };
    let is_outermost = |node: &usize| {
        edge(*node) > width + 1.0 && layout.nodes[*node].parent.is_none_or(|parent| box_edge(parent) <= width + 1.0)
    };
    let fault = |node: usize| {
        let fix = match layout.nodes[node].tag.as_str() {
            "table" | "pre" => message!("overflow-put-box-x-auto"),
            _ if box_edge(node) <= width + 1.0 => message!("overflow-let-text-break-wrap"),
            _ => message!("overflow-give-max-width"),
        };
        let message = message!("overflow-reaches-px-px-screen", edge = edge(node).round(), width, fix);
        Error.at(node, message).caused_by(layout.kind(node)).reading(edge(node).round(), width)
    };
    let mut faults: Vec<_> = (0..layout.nodes.len()).filter(is_outermost).map(fault).collect();
    if faults.is_empty() && layout.facts.iter().take(2).all(|root| root.inner.reach.w > width) {
        let message = message!("overflow-page-px-wide-px", w = layout.page.w, width);
        faults.push(Error.at(0, message).reading(layout.page.w, width));
    }
    faults
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    fn wide_table() -> Element {
        tag("table").at(0.0, 0.0, 600.0, 48.0).child(tag("tr").at(0.0, 0.0, 600.0, 48.0))
    }

    #[test]
    fn passes() {
        let mut example = page([tag("div").styled("overflow-x: auto; overflow-y: auto").child(wide_table())]);
        example.measured.page = example.measured.viewport;
        example.passes();
    }

    #[test]
    fn fails() {
        page([tag("div").child(wide_table())]).fails("overflow", "table: It reaches 600 px on a 390 px screen");
    }
}
