//! The page has no row of identical cards, each with an icon, a title and a sentence.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;

declare_rule! {
    id: "icon-cards",
    group: Look,
    severity: Note,
    title: message!("icon-cards-title"),
    explanation: message!("icon-cards-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "icon-cards.html",
    check: check,
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_stock = |card: &usize| {
        let [.., title, sentence] = layout.paragraphs_in(*card) else { return false };
        let is_icon_on_top = |item: &usize| {
            layout.rect(*item).h <= 72.0
                && layout.rect(*item).bottom() <= title.rect().y
                && layout.facts[*item].text_length <= 4
        };
        let has_icon = layout.items(*card).first().is_some_and(is_icon_on_top);
        layout.is_card(*card)
            && has_icon
            && layout.paragraphs_in(*card).len() <= 3
            && title.length <= 40
            && sentence.length > title.length.max(24)
    };
    let rows = layout.repeats().iter().filter(|cards| cards.len() >= 3 && cards.iter().all(is_stock));
    rows.map(|cards| Note.at(cards[0], message!("icon-cards", count = cards.len()))).collect()
}
