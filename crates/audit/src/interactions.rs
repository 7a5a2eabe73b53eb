//! Text that can be read at rest, and not under the pointer or with the keyboard's focus.

use crate::{
    fault::{Blame, Fault, Subject},
    view::{Page, with_page},
};
use layout::Layout;
use ports::{Message, message};
use protocol::{Interaction, NodeId};
use std::collections::HashMap;

/// All that the text's own element and those around it do to its colour and its backdrop.
fn colouring(layout: &Layout, node: NodeId) -> Vec<String> {
    let ornaments = |outer| layout.children(outer).filter(|child| layout.nodes[*child].is_ornament());
    let painters = layout.lineage(node).flat_map(|outer| ornaments(outer).chain([outer]));
    let describe = |painter: NodeId| {
        let look = layout.look(painter);
        let area = if layout.nodes[painter].is_ornament() { layout.rect(painter).area() } else { 0.0 };
        let (colour, image) = (&look.background_color, &look.background_image);
        format!("{} {} {colour} {image} {} {area}", look.color, look.fill, look.opacity)
    };
    painters.map(describe).collect()
}

/// Every menu of the page opens at once, and may then lie over a text that it has nothing to do with.
fn is_covered(layout: &Layout, node: NodeId) -> bool {
    let covers = |other: NodeId| {
        layout.rect(other).within(layout.rect(node)).area() > 0.0
            && layout.are_apart(layout.element_of(other), node)
            && layout.paints(other)
            && layout.paints_over_text(other, node)
    };
    layout.ids().any(covers)
}

/// The declaration that changes the text's colour, or else a fill or an opacity around it.
fn changing_declaration(plain: &Page, at_rest: NodeId, forced: &Page, node: NodeId) -> Option<Blame> {
    for (before, now) in plain.layout.lineage(at_rest).zip(forced.layout.lineage(node)) {
        let (old, new) = (plain.layout.look(before), forced.layout.look(now));
        let changes = [
            ("color", old.color != new.color),
            ("background-color", old.background_color != new.background_color),
            ("opacity", old.opacity != new.opacity),
        ];
        if let Some((property, _)) = changes.into_iter().find(|(_, has_changed)| *has_changed) {
            return Some(Blame::Declaration(forced.cascade.winner(now, property)?.source));
        }
    }
    None
}

/// `faults` are those of contrast in `forced`, which is `plain` in this interaction. They are moved to `plain`.
fn new_faults(plain: &Page, forced: &Page, interaction: Interaction, faults: Vec<Fault>) -> Vec<Fault> {
    let illegible = plain.tolerances().min_large_text_contrast;
    let mut legible = HashMap::new();
    for reading in plain.readings {
        if reading.contrast_of(reading.colour).is_some_and(|(ratio, _)| ratio >= reading.limit) {
            legible.insert(plain.layout.selector(reading.node), reading.node);
        }
    }
    let named = |fault: Message| match interaction {
        Interaction::Hover => message!("contrast-on-hover", fault),
        Interaction::Focus => message!("contrast-on-focus", fault),
    };
    let moved = |fault: Fault| {
        let node = fault.node()?;
        let at_rest = *legible.get(&forced.layout.selector(node))?;
        let (ratio, _) = fault.reading?;
        let has_changed = colouring(forced.layout, node) != colouring(plain.layout, at_rest);
        if ratio >= illegible || !has_changed || is_covered(forced.layout, node) {
            return None;
        }
        let blame = changing_declaration(plain, at_rest, forced, node);
        // A fix is tried on the page at rest, which could not show whether it helps.
        let (message, cause) = (named(fault.message), named(fault.cause));
        Some(Fault { subject: Subject::Node(at_rest), message, cause, blame, remedies: vec![], ..fault })
    };
    faults.into_iter().filter_map(moved).collect()
}

/// `weak_texts` judges the contrast of one view.
pub(crate) fn faults(page: &Page, weak_texts: fn(&Page) -> Vec<Fault>) -> Vec<Fault> {
    let mut faults = Vec::<Fault>::new();
    for (interaction, capture) in page.interactions {
        let judge = |forced: &Page| new_faults(page, forced, *interaction, weak_texts(forced));
        // Its measurement was found sound when it was taken.
        let mut found = with_page(page.sources, capture, page.options, judge).unwrap_or_default();
        // One rule often serves both, as in `a:hover, a:focus`.
        found.retain(|fault| faults.iter().all(|told| (told.node(), told.reading) != (fault.node(), fault.reading)));
        faults.extend(found);
    }
    faults
}

#[cfg(test)]
mod tests {
    use crate::example::*;
    use protocol::{Interaction, NodeId};

    fn hovered(fill: &str) -> Example {
        let button = |fill: &str| page([text("Reserve", &format!("color: #fff; background-color: {fill}"))]);
        let css = format!("p {{ color: #fff; background: #14532d }}\np:hover {{ background: {fill} }}");
        let mut example = button("#14532d").file("a.css", &css);
        let mut forced = button(fill).capture;
        forced.matches = vec![vec![NodeId::new(1)]; 2];
        example.capture.interactions = vec![(Interaction::Hover, forced)];
        example
    }

    #[test]
    fn only_text_that_becomes_illegible_is_told_with_the_line_that_makes_it_so() {
        let contrast = |fill| hovered(fill).audit().findings.into_iter().find(|finding| finding.rule == "contrast");
        assert!(contrast("#2f8f55").is_none());
        assert_eq!(contrast("#fff").unwrap().cause.unwrap().to_string(), "a.css:2");
    }
}
