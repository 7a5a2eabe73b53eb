//! The lines of a paragraph are short enough for the eye to find the next.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;
use protocol::{NodeId, Text};

declare_rule! {
    id: "line-length",
    group: Look,
    severity: Note,
    title: message!("line-length-title"),
    explanation: message!("line-length-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "line-length.html",
    check: check,
}

fn check(page: &Page) -> Vec<Fault> {
    let limit = page.tolerances().max_line;
    let fault = |(node, text): (NodeId, &Text)| {
        let widths = || text.lines.iter().map(|line| line.w);
        let longest = (f64::from(text.length) * widths().fold(0.0, f64::max) / widths().sum::<f64>()).round();
        let wraps = text.lines.iter().any(|line| line.y > text.lines[0].y + line.h / 2.0);
        (wraps && longest > limit && !matches!(page.layout.nodes[node].tag.as_str(), "pre" | "code")).then(|| {
            let message = message!("line-length-lines-run-characters", longest);
            Note.at(node, message).caused_by("").reading(longest, limit)
        })
    };
    page.layout.texts().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;
    use protocol::Rect;

    fn paragraph(lines: u32) -> Example {
        let lines = (0..lines).map(|line| Rect { x: 0.0, y: f64::from(line) * 20.0, w: 200.0, h: 20.0 }).collect();
        page([text(&"word ".repeat(60), "").changed(|node| node.text.as_mut().unwrap().lines = lines)])
    }

    #[test]
    fn passes() {
        paragraph(4).passes();
        paragraph(1).passes();
    }

    #[test]
    fn fails() {
        paragraph(2).fails("line-length", "150 characters");
    }
}
