//! Makes a few sizes of the many that were measured.

use crate::{
    area::DENSITY,
    lettering::Lettering,
    node::{Content, Node},
};

/// A text takes a known size that is so many times its own. A much larger one would no longer fit.
const SAME_SIZE: std::ops::Range<f32> = 0.95..1.025;

fn lettering_of(node: &mut Node) -> Option<&mut Lettering> {
    match &mut node.content {
        Content::Text(lettering) => Some(lettering),
        Content::Field(field) => Some(&mut field.lettering),
        _ => None,
    }
}

pub(crate) fn settle(parts: &mut [Node]) {
    let mut letterings: Vec<_> = parts.iter_mut().filter_map(lettering_of).collect();
    // A long text is measured most exactly.
    letterings.sort_by_key(|lettering| -lettering.ink.width());
    let mut sizes: Vec<f32> = Vec::new();
    for lettering in letterings {
        let is_same = |size: &&f32| SAME_SIZE.contains(&(**size / lettering.size));
        let size = sizes.iter().find(is_same).copied().unwrap_or(lettering.size);
        if !sizes.contains(&size) {
            sizes.push(size);
        }
        // A text that is a little too small still fits where it was.
        lettering.size = (size - 0.2).round();
    }
    for part in parts {
        if let Content::Text(lettering) = &part.content
            && lettering.lines == 1
        {
            let height = (lettering.size * 1.2 * DENSITY as f32).round() as i32;
            part.area.top += (part.area.height() - height) / 2;
            part.area.bottom = part.area.top + height;
        }
    }
}
