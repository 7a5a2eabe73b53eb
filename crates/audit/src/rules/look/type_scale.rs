//! A page uses few type sizes.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;
use protocol::NodeId;

declare_rule! {
    id: "type-scale",
    group: Look,
    severity: Note,
    title: message!("type-scale-title"),
    explanation: message!("type-scale-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "type-scale.html",
    check: check,
}

fn check(page: &Page) -> Vec<Fault> {
    let limit = page.tolerances().max_type_sizes as usize;
    let layout = page.layout;
    // Text in an SVG has whatever size the drawing gives it.
    let uses =
        || layout.texts().filter(|(_, text)| text.scale.is_none()).map(|(node, _)| (node, layout.font_size(node)));
    let mut sizes = Vec::new();
    uses().for_each(|(_, size)| sizes.extend((!sizes.contains(&size)).then_some(size)));
    sizes.sort_by_cached_key(|size| std::cmp::Reverse(uses().filter(|(_, other)| other == size).count()));
    // Nobody can tell 14.4 px from 14 px, so the rarer of the two is no further size.
    let sizes = sizes.into_iter().fold(Vec::<f64>::new(), |mut distinct, size| {
        if !distinct.iter().any(|other| page.tolerances().are_same(*other, size)) {
            distinct.push(size);
        }
        distinct
    });
    let Some((common, rare)) = sizes.split_at_checked(limit) else { return vec![] };
    let fault = |(node, size): (NodeId, f64)| {
        let nearest = common.iter().min_by(|a, b| (*a - size).abs().total_cmp(&(*b - size).abs())).unwrap_or(&size);
        let message = message!("type-scale-page-sizes-fold", count = sizes.len(), size, nearest);
        Note.at(node, message).caused_by("").reading(sizes.len() as f64, limit as f64)
    };
    uses().filter(|(_, size)| rare.contains(size)).map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    fn sizes(count: u32) -> Example {
        page((0..count).map(|step| text("Text", &format!("font-size: {}px", 12 + step))))
    }

    #[test]
    fn passes() {
        sizes(8).passes();
        let near = (0..8).flat_map(|step| [0.0, 0.4].map(|more| f64::from(12 + 2 * step) + more));
        page(near.map(|size| text("Text", &format!("font-size: {size}px")))).passes();
    }

    #[test]
    fn fails() {
        sizes(9).fails("type-scale", "9 type sizes. Fold the rare ones into the rest: make this 20 px text 19 px.");
    }
}
