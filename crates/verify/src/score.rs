//! Weighs each difference by how much of the design it affects, and by how much it shows.

use crate::{
    DrawnPage, Kind,
    part::{PartId, Shape},
    report::Line,
};

/// In pixels. A text or a picture takes the eye for this much room around it.
const MARGIN: f64 = 8.0;
/// A box weighs as much as a stroke of this width along its edge, and this share of its area.
const EDGE_OF_A_BOX: f64 = 3.0;
const SHARE_OF_A_FILL: f64 = 0.04;
/// A picture is less dense than a text.
const SHARE_OF_A_PICTURE: f64 = 0.4;
/// Of the whole design.
const SHARE_OF_THE_GROUND: f64 = 0.05;
/// However wrong a part is, it is worse when it is gone.
const MAX_LOSS_OF_A_DRAWN_PART: f64 = 0.75;
/// What the design does not have takes at most this share of it.
const MAX_COST_OF_EXTRAS: f64 = 0.5;
/// So only a build with nothing to fix gets the full score, however large its page.
const MIN_COST: f64 = 0.000_1;
/// The first differences count more than later ones, as they do for a person.
const SENSITIVITY: f64 = 0.87;

/// What one difference does to one part.
#[derive(Clone, Copy)]
pub(crate) struct Charge {
    /// Of the design. Something that only the build has is charged by its own weight.
    pub part: Option<PartId>,
    pub weight: f64,
    /// From 0 to 1.
    pub visibility: f64,
}

impl DrawnPage<'_> {
    /// In square pixels. The ground has none of its own.
    pub(crate) fn weight(&self, part: PartId) -> f64 {
        let rect = self.parts[part].rect;
        let weight = match self.parts[part].shape {
            Shape::Ground => 0.0,
            Shape::Text => self.inked(part).grown(MARGIN).area(),
            Shape::Box => 2.0 * (rect.w + rect.h) * EDGE_OF_A_BOX + rect.area() * SHARE_OF_A_FILL,
            Shape::Line { .. } => rect.w.max(rect.h) * EDGE_OF_A_BOX,
            Shape::Icon | Shape::Widget => rect.grown(MARGIN).area(),
            Shape::Image | Shape::Drawing => rect.area() * SHARE_OF_A_PICTURE,
        };
        // A page can forge its measurements.
        if weight.is_finite() { weight.clamp(0.0, 1e12) } else { 0.0 }
    }

    pub(crate) fn charge(&self, part: PartId, visibility: f64) -> Charge {
        Charge { part: Some(part), weight: self.weight(part), visibility }
    }
}

/// For each line. Several lines about one part share what that part loses.
pub(crate) fn costs(design: &DrawnPage, lines: &[Line], is_left_out: impl Fn(PartId) -> bool) -> Vec<f64> {
    let counted = design.ids().filter(|part| !is_left_out(*part));
    let whole = (counted.map(|part| design.weight(part)).sum::<f64>() / (1.0 - SHARE_OF_THE_GROUND)).max(1.0);
    let to_fix = || lines.iter().filter(|line| line.difference.kind != Kind::Data).flat_map(|line| &line.charges);
    // For each part: the sum of what shows, and the share of it that is left.
    let mut harm = vec![(0.0, 1.0); design.parts.len()];
    let mut extras = 0.0;
    for Charge { part, weight, visibility } in to_fix() {
        match part {
            Some(part) => harm[*part] = (harm[*part].0 + visibility, harm[*part].1 * (1.0 - visibility)),
            None => extras += weight * visibility / whole,
        }
    }
    let cost = |&Charge { part, weight, visibility }: &Charge| {
        let Some(part) = part else { return weight * visibility / whole / (1.0 + extras / MAX_COST_OF_EXTRAS) };
        let (sum, left): (f64, f64) = harm[part];
        let loss = if left == 0.0 { 1.0 } else { (1.0 - left).min(MAX_LOSS_OF_A_DRAWN_PART) };
        let share = if part == PartId::GROUND { SHARE_OF_THE_GROUND } else { design.weight(part) / whole };
        share * loss * visibility / sum.max(f64::MIN_POSITIVE)
    };
    let of_line = |line: &Line| match line.difference.kind {
        Kind::Data => 0.0,
        _ => (line.charges.iter().map(cost).sum::<f64>().max(MIN_COST) * 1e6).round() / 1e6,
    };
    lines.iter().map(of_line).collect()
}

/// From 0 to 1, for the costs of the differences that count in one view.
pub fn score(costs: impl Iterator<Item = f64>) -> f64 {
    ((1.0 - costs.sum::<f64>().clamp(0.0, 1.0).powf(SENSITIVITY)) * 1000.0).floor() / 1000.0
}
