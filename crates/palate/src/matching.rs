//! Finds the row that each item of an export stands for.

use crate::items::{Content, Item, Row};
use std::collections::{HashMap, HashSet};

/// A shorter reason, such as "Too busy", may well be that of two examples.
const TELLING_REASON: usize = 20;

/// Both lists hold one kind. For each item, the place of its row.
pub(crate) fn match_rows(items: &[Item], rows: &[Row], has_ids: bool) -> Vec<Option<usize>> {
    let mut matching = Matching { items, rows, found: vec![None; items.len()], taken: HashSet::new() };
    if has_ids {
        matching.by_id(true);
        matching.by_text(|content| Some(content.first_id()), false);
    } else {
        // Ids that were only worked out count for less than the same words.
        matching.by_text(|content| Some(content.first_id()), false);
        matching.by_id(false);
    }
    matching.by_text(|content| Some(content.label.trim().into()), true);
    matching.by_text(telling_reason, true);
    matching.found
}

fn telling_reason(content: &Content) -> Option<String> {
    let reason = content.reason.trim();
    if reason.len() < TELLING_REASON { None } else { Some(reason.into()) }
}

struct Matching<'a> {
    items: &'a [Item],
    rows: &'a [Row],
    found: Vec<Option<usize>>,
    taken: HashSet<usize>,
}

impl Matching<'_> {
    fn by_id(&mut self, may_share_row: bool) {
        let mut places = HashMap::new();
        for (place, row) in self.rows.iter().enumerate() {
            places.extend(row.item.identity.ids.iter().map(|id| (id, place)));
        }
        for (item, found) in self.items.iter().zip(&mut self.found).filter(|(_, found)| found.is_none()) {
            let mut named: Vec<_> = item.identity.ids.iter().filter_map(|id| places.get(id).copied()).collect();
            if !may_share_row {
                named.retain(|place| !self.taken.contains(place));
                named.truncate(1);
            }
            *found = named.iter().min().copied();
            self.taken.extend(named);
        }
    }

    /// A guess needs a text that only one item and one row have, and a side whose id is not certain.
    fn by_text(&mut self, text_of: impl Fn(&Content) -> Option<String>, is_guess: bool) {
        let mut groups: HashMap<String, (Vec<usize>, Vec<usize>)> = HashMap::new();
        for (place, item) in self.items.iter().enumerate().filter(|(place, _)| self.found[*place].is_none()) {
            if let Some(text) = text_of(&item.content).filter(|_| !item.content.label.is_empty()) {
                groups.entry(text).or_default().0.push(place);
            }
        }
        for (place, row) in self.rows.iter().enumerate().filter(|(place, _)| !self.taken.contains(place)) {
            if let Some(group) = text_of(&row.item.content).and_then(|text| groups.get_mut(&text)) {
                group.1.push(place);
            }
        }
        for (items, rows) in groups.into_values() {
            let is_only_pair = items.len() == 1 && rows.len() == 1;
            for (item, row) in items.into_iter().zip(rows) {
                let is_uncertain = self.items[item].identity.is_inferred || self.rows[row].item.identity.is_inferred;
                if !is_guess || (is_only_pair && is_uncertain) {
                    self.found[item] = Some(row);
                    self.taken.insert(row);
                }
            }
        }
    }
}
