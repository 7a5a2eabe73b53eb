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

fn is_on_grid(space: f32) -> bool {
    space <= 2.0 || space % if space < 16.0 { 2.0 } else { 4.0 } == 0.0
}

fn check(page: &Page) -> Vec<Fault> {
    let fault = |written: Written| {
        let declaration = written.declaration;
        let name = declaration.name.to_ascii_lowercase();
        (name.starts_with("margin")
            || name.starts_with("padding")
            || matches!(name.as_str(), "gap" | "row-gap" | "column-gap"))
        .then_some(())?;
        let space = styles::literals(declaration.value).into_iter().find_map(|literal| match literal {
            Literal::Pixels(space) => Some(space).filter(|space| !is_on_grid(*space)),
            Literal::Colour(_) => None,
        })?;
        let message = message!("spacing-grid-px-off-px-use", name, space, other_space = (space / 4.0).round() * 4.0);
        Some(
            Note.at(Subject::of_declaration(page.cascade, &written, ""), message)
                .caused_by("")
                .reading(space.into(), 4.0),
        )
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
