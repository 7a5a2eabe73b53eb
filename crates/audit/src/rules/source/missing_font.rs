//! Text is drawn in the font that it asks for first.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Warning, view::Page, withheld};
use layout::{Layout, split_outside_brackets};
use ports::{message, quote};
use protocol::{NodeId, Text};

declare_rule! {
    id: "missing-font",
    group: Source,
    severity: Warning,
    title: message!("missing-font-title"),
    explanation: message!("missing-font-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "missing-font.html",
    check: check,
}

/// A list may name one font in several ways, as `"Inter var", Inter` does, so any loaded font in it will do.
fn has_loaded_font(layout: &Layout, node: NodeId) -> bool {
    let families = split_outside_brackets(&layout.style(node).font_family, ',');
    let is_loaded = |family: &str| layout.loaded_fonts.iter().any(|loaded| loaded.eq_ignore_ascii_case(family));
    families.into_iter().any(|family| is_loaded(family.trim_matches('"')))
}

fn fault(layout: &Layout, node: NodeId, text: &Text) -> Option<Fault> {
    let family = layout.style(node).first_font();
    let drawn = text.font.as_deref()?;
    // A font may rightly lack the letters of another script.
    let is_latin = text.words.chars().find(|letter| letter.is_alphabetic()).is_none_or(|first| first.is_ascii());
    if !is_latin
        || family.is_empty()
        || drawn == family
        || styles::is_system_font(family)
        || has_loaded_font(layout, node)
    {
        return None;
    }
    let message = message!("missing-font", family = quote(family, 60), drawn = quote(drawn, 60));
    Some(Warning.at(node, message).caused_by(family).blaming(node, "font-family"))
}

fn check(page: &Page) -> Vec<Fault> {
    let failed = page.failures.iter().filter(|failure| failure.is_reference).map(|failure| &failure.message);
    // The file that did not load is told of already, and may be the one that has the font.
    if withheld::lacks_font_or_sheet(page.sources, failed.chain(page.refused).chain(page.unanswered)) {
        return vec![];
    }
    let layout = page.layout;
    let mut told = Vec::new();
    let mut faults = Vec::new();
    // One text speaks for each family, since all of its texts have one cause.
    for (node, text) in layout.texts() {
        if !told.contains(&layout.style(node).first_font())
            && let Some(fault) = fault(layout, node, text)
        {
            told.push(layout.style(node).first_font());
            faults.push(fault);
        }
    }
    faults
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    fn asking_for_syne(words: &str) -> Example {
        let drawn_in_serif = |node: &mut protocol::Node| node.text.as_mut().unwrap().font = Some("serif".into());
        page([text(words, "font-family: Syne, serif").changed(drawn_in_serif)])
    }

    #[test]
    fn only_a_font_that_could_have_been_drawn_is_missed() {
        asking_for_syne("Seeds").fails("missing-font", "\"Syne\", which the page does not load");
        asking_for_syne("种子").passes();
        for url in ["https://fonts.googleapis.com/css2?family=Syne", "https://cdn.example/site.css"] {
            let mut offline = asking_for_syne("Seeds");
            offline.capture.refused = vec![url.into()];
            offline.passes();
        }
    }
}
