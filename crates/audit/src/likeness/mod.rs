//! Compares an implementation with a frozen design by what a user sees, whatever its markup.

mod items;
mod pairing;
mod picture;

pub use picture::difference_image;

use items::{Item, Items};
use layout::Layout;
use ports::{Message, message, quote};
use protocol::{Device, Rect};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};

/// In pixels. Less than this is rounding.
const SLACK: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "DifferenceKind")]
pub enum Kind {
    Missing,
    Extra,
    Style,
    Text,
    Position,
    /// Other content in the same place. It does not lower the score.
    Data,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BuiltDifference")]
pub struct Difference {
    pub kind: Kind,
    pub device: Device,
    pub message: Message,
    /// In the implementation; for something missing, in the design.
    pub selector: String,
    /// How many elements differ in this way.
    pub count: usize,
}

pub struct Likeness {
    /// From 0 to 1.
    pub score: f64,
    /// Worst kind first.
    pub differences: Vec<Difference>,
}

#[derive(Default)]
struct Report {
    differences: Vec<Difference>,
    by_cause: HashMap<(Kind, String), usize>,
    penalty: f64,
}

impl Report {
    fn add(&mut self, kind: Kind, cause: String, (layout, item): (&Layout, &Item), detail: Message) {
        self.penalty += match kind {
            Kind::Missing | Kind::Extra => 1.0,
            Kind::Style | Kind::Text => 0.5,
            Kind::Position => 0.25,
            Kind::Data => 0.0,
        };
        let position = *self.by_cause.entry((kind, cause)).or_insert(self.differences.len());
        match self.differences.get_mut(position) {
            Some(earlier) => earlier.count += 1,
            None => {
                let (message, selector) =
                    (message!("subject-and-cause", subject = item.name(), cause = detail), layout.selector(item.node));
                self.differences.push(Difference { kind, device: layout.device, message, selector, count: 1 });
            }
        }
    }

    /// What `here` has and `there` lacks.
    fn add_unpaired(
        &mut self,
        kind: Kind,
        [here, there]: [&Items; 2],
        pairs: &[(usize, usize)],
        of_data: &HashSet<usize>,
    ) {
        let detail = if kind == Kind::Missing { message!("likeness-missing") } else { message!("likeness-not-design") };
        let paired: HashSet<_> = pairs.iter().map(|pair| pair.0).collect();
        let twins: HashMap<_, _> =
            pairs.iter().filter_map(|(own, other)| here.all[*own].list.zip(there.all[*other].list)).collect();
        let looks_there: HashSet<_> = there.all.iter().filter_map(|item| Some((item.list?, &item.looks))).collect();
        let [rows_here, rows_there] = [here, there].map(Items::row_counts);
        // With as many rows on each side, no record is gone. One may still lack a field that others have.
        let is_data = |item: &Item, list: &usize| match twins.get(list) {
            Some(twin) if rows_here.get(list) == rows_there.get(twin) => {
                of_data.contains(list) && looks_there.contains(&(*twin, &item.looks))
            }
            _ => item.is_tabular || of_data.contains(list),
        };
        // A box whose text is gone too has been reported with it.
        let alone = (here.all.iter().enumerate())
            .filter(|(index, item)| !paired.contains(index) && item.label.is_none_or(|label| paired.contains(&label)));
        for (_, item) in alone {
            let at = (here.layout, item);
            match item.list.filter(|list| is_data(item, list)) {
                Some(list) => self.add(Kind::Data, format!("{kind:?} {list}"), at, message!("likeness-row", detail)),
                None => self.add(kind, item.name().to_string(), at, detail.clone()),
            }
        }
    }
}

fn is_aligned(a: Rect, b: Rect) -> bool {
    [a.x - b.x, a.right() - b.right(), a.centre().0 - b.centre().0].iter().any(|gap| gap.abs() <= SLACK)
}

/// Each layout comes with the part of it to compare.
pub fn compare(frozen: (&Layout, Rect), built: (&Layout, Rect)) -> Likeness {
    let (ours, theirs) = (Items::of(frozen.0, frozen.1), Items::of(built.0, built.1));
    let pairs = pairing::pair(&ours, &theirs);
    let both = |(own, other): &(usize, usize)| (&ours.all[*own], &theirs.all[*other]);
    let is_reworded = |(own, other): (&Item, &Item)| own.is_text && own.key != other.key;
    let reworded: Vec<_> = pairs.iter().map(both).filter(|pair| is_reworded(*pair)).collect();
    let lists_of_data = [
        reworded.iter().filter_map(|(own, _)| own.list).collect::<HashSet<_>>(),
        reworded.iter().filter_map(|(_, other)| other.list).collect(),
    ];
    let known_looks: HashSet<_> = ours.all.iter().filter_map(|item| Some((item.list?, &item.looks))).collect();
    let mut report = Report::default();

    for (position, (own, other)) in pairs.iter().map(both).enumerate() {
        let at = (built.0, other);
        if is_reworded((own, other)) {
            let is_wording = own.role != "text" && !own.is_tabular && !own.has_digits() && !other.has_digits();
            let (kind, cause) =
                if is_wording { (Kind::Text, own.key.clone()) } else { (Kind::Data, format!("{:?}", own.list)) };
            report.add(kind, cause, at, message!("likeness-frozen", own = quote(&own.words, 60)));
        }
        // A row may be in another state than its counterpart, such as overdue against paid.
        let is_other_state = own
            .list
            .is_some_and(|list| lists_of_data[0].contains(&list) && known_looks.contains(&(list, &other.looks)));
        let looks = own.looks.iter().zip(&other.looks).filter(|(a, b)| a != b && !is_other_state);
        for ((property, frozen), (_, now)) in looks {
            let detail = message!("likeness-frozen-property-now-frozen", property, now, frozen);
            report.add(Kind::Style, format!("{} {detail}", own.role), at, detail);
        }
        if !own.is_text && own.role == "button" && (own.rect.h - other.rect.h).abs() > SLACK {
            let detail =
                message!("likeness-height-px-frozen-px", h = other.rect.h.round(), other_h = own.rect.h.round());
            report.add(Kind::Style, detail.to_string(), at, detail);
        }

        let is_steady = |(own, other): (&Item, &Item)| {
            own.is_text
                && own.key == other.key
                && own.list.is_none_or(|list| !lists_of_data[0].contains(&list) && !own.is_tabular)
        };
        let shares_line =
            |(data, _): &(&Item, &Item)| data.rect.y < own.rect.bottom() && own.rect.y < data.rect.bottom();
        if !is_steady((own, other)) || own.looks != other.looks || reworded.iter().any(shares_line) {
            continue;
        }
        if !is_aligned(own.rect, other.rect) {
            let cause = format!("across {:.0}", other.rect.x - own.rect.x);
            report.add(
                Kind::Position,
                cause,
                at,
                message!("likeness-px-left-frozen-px", x = other.rect.x.round(), other_x = own.rect.x.round()),
            );
        }
        // Only the gap to the text above counts, or one taller row would displace all below it.
        let above =
            position.checked_sub(1).filter(|above| (pairs[*above].0 + 1, pairs[*above].1 + 1) == pairs[position]);
        let above = above.map(|above| both(&pairs[above])).filter(|(above, twin)| {
            is_steady((above, twin))
                && above.looks == twin.looks
                && above.rect.bottom() <= own.rect.y
                && is_aligned(above.rect, own.rect)
        });
        if let Some((frozen, now)) =
            above.map(|(above, twin)| (own.rect.y - above.rect.bottom(), other.rect.y - twin.rect.bottom()))
            && (frozen - now).abs() > SLACK
        {
            let detail = message!("likeness-px-below-text-above", now = now.round(), frozen = frozen.round());
            report.add(Kind::Position, detail.to_string(), at, detail);
        }
    }

    report.add_unpaired(Kind::Missing, [&ours, &theirs], &pairs, &lists_of_data[0]);
    let flipped: Vec<_> = pairs.iter().map(|(own, other)| (*other, *own)).collect();
    report.add_unpaired(Kind::Extra, [&theirs, &ours], &flipped, &lists_of_data[1]);
    report.differences.sort_by_key(|difference| difference.kind);
    let score = 1.0 - report.penalty / ours.all.len().max(theirs.all.len()) as f64;
    Likeness { score: (score.max(0.0) * 1000.0).floor() / 1000.0, differences: report.differences }
}
