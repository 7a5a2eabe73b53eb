//! The styles of a page whose places are mirrored.

use super::{Sides, Style, TextAlign};
use protocol::Look;
use std::mem::swap;

impl<T> Sides<T> {
    fn mirror(&mut self) {
        swap(&mut self.left, &mut self.right);
    }
}

impl Style {
    pub(crate) fn mirrored(look: &Look) -> Self {
        let mut style = Self::of(look);
        for sides in [&mut style.margin, &mut style.set_margin, &mut style.padding, &mut style.border] {
            sides.mirror();
        }
        style.border_colour.mirror();
        style.border_style.mirror();
        style.corners.swap(0, 1);
        style.corners.swap(2, 3);
        for shadow in style.shadows.iter_mut().chain(&mut style.text_shadows) {
            shadow.x = -shadow.x;
        }
        // `start` and `end` have turned around with the page.
        if look.text_align.ends_with("left") {
            style.text_align = TextAlign::Right;
        } else if look.text_align.ends_with("right") {
            style.text_align = TextAlign::Left;
        }
        style
    }
}
