//! Spacing keeps to steps of 4 px, with half steps below 16 px for fine work.

use crate::{
    fault::{Fault, Subject},
    rule::declare_rule,
    severity::Severity::Note,
    view::Page,
};
use layout::Written;
use ports::message;
use styles::Literal;

declare_rule! {
    id: "spacing-grid",
    group: Source,
    severity: Note,
    title: message!("spacing-grid-title"),
    explanation: message!("spacing-grid-explanation"),
    reads: Source,
    applies_to: Designs,
    examples: "spacing-grid.html",
    check: check,
}

/// Below this many steps, half steps are on the grid too.
const FINE_STEPS: f32 = 4.0;

fn is_on_grid(space: f32, step: f32) -> bool {
    let half = step / 2.0;
    step == 0.0 || space <= half || space % if space < step * FINE_STEPS { half } else { step } == 0.0
}

fn is_spacing(name: &str) -> bool {
    name.starts_with("margin") || name.starts_with("padding") || matches!(name, "gap" | "row-gap" | "column-gap")
}

fn check(page: &Page) -> Vec<Fault> {
    let step = page.tolerances().spacing_step as f32;
    let fault = |written: Written| {
        let name = written.declaration.name.to_ascii_lowercase();
        if !is_spacing(&name) {
            return None;
        }
        let space = styles::literals(written.declaration.value).into_iter().find_map(|literal| match literal {
            Literal::Pixels(space) if !is_on_grid(space, step) => Some(space),
            _ => None,
        })?;
        let message =
            message!("spacing-grid-px-off-px-use", name, space, step, other_space = (space / step).round() * step);
        let subject = Subject::of_declaration(page.cascade, &written, "");
        Some(Note.at(subject, message).caused_by("").reading(space.into(), step.into()))
    };
    page.sources.declarations().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([])
            .file("css/a.css", "a { margin: -3px auto 1px; padding: 6px 1.5rem; gap: 0.4em; width: 13px }")
            .passes();
    }

    #[test]
    fn fails() {
        page([])
            .file("css/a.css", "\n.card { padding: 8px 13px }")
            .fails("spacing-grid", "css/a.css:2 .card: Its padding of 13 px is off the 4 px grid. Use 12 px.");
    }
}
