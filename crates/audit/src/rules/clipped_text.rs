//! No text is cut off, unless it ends in an ellipsis.

use super::{Fault, Page};
use crate::Severity::Error;
use ports::message;
use protocol::{Rect, Text};

pub(super) fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_meant = |node: usize| {
        let look = layout.look(node);
        // A carousel or a ticker shows the edge of its next item on purpose.
        look.text_overflow == "ellipsis"
            || look.line_clamp != "none"
            || look.transform != "none"
            || layout.nodes[node].motion.is_some()
            || layout.nodes[node].has("aria-roledescription")
    };
    let fault = |(node, text): (usize, &Text)| {
        let reach = layout.facts[node].inner.reach;
        // The top and bottom of a line's box are empty.
        let lost = |line: &Rect| {
            (line.right() - reach.right())
                .max(reach.x - line.x)
                .max((line.bottom() - reach.bottom()).max(reach.y - line.y) - line.h / 3.0)
        };
        let lost = text.lines.iter().map(lost).fold(0.0, f64::max).round();
        (lost > 2.0 && !layout.lineage(node).any(is_meant)).then(|| {
            let message = message!("clipped-text-px-cut-off-box", lost);
            Error.at(node, message).caused_by(layout.kind(node)).reading(lost, 0.0)
        })
    };
    layout.texts().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    fn narrow(style: &str) -> Example {
        page([text("A long label", style).at(0.0, 0.0, 60.0, 20.0)])
    }

    #[test]
    fn passes() {
        narrow("overflow-x: hidden; text-overflow: ellipsis").passes();
        narrow("overflow-x: auto").passes();
    }

    #[test]
    fn fails() {
        narrow("overflow-x: hidden").fails("clipped-text", "40 px of its text is cut off");
    }
}
