//! The page has no row of identical cards, each with an icon, a title and a sentence.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;
use protocol::NodeId;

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

const MIN_CARDS: usize = 3;
/// What stands above the title may be an icon on a tile, an emoji or a number, in a box as wide as the card.
const MAX_ICON_HEIGHT: f64 = 72.0;
const MAX_ICON_LETTERS: u32 = 4;
const MAX_TEXTS: usize = 3;
const MAX_TITLE_LETTERS: u32 = 40;
const MIN_SENTENCE_LETTERS: u32 = 24;

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_stock = |card: &NodeId| {
        let [.., title, sentence] = layout.paragraphs_in(*card) else { return false };
        let is_icon_on_top = |item: &NodeId| {
            layout.rect(*item).h <= MAX_ICON_HEIGHT
                && layout.rect(*item).bottom() <= title.rect().y
                && layout.facts[*item].text_length <= MAX_ICON_LETTERS
        };
        let has_icon = layout.items(*card).first().is_some_and(is_icon_on_top);
        layout.is_card(*card)
            && has_icon
            && layout.paragraphs_in(*card).len() <= MAX_TEXTS
            && title.length <= MAX_TITLE_LETTERS
            && sentence.length > title.length.max(MIN_SENTENCE_LETTERS)
    };
    let rows = layout.repeats().iter().filter(|cards| cards.len() >= MIN_CARDS && cards.iter().all(is_stock));
    rows.map(|cards| Note.at(cards[0], message!("icon-cards", count = cards.len()))).collect()
}
