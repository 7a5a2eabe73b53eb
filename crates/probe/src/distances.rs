//! The lines that show how far one element is from another.

use protocol::Rect;

/// A start and an end on one axis.
type Span = (f64, f64);

/// The gap between two spans that lie apart, or else the distance between their starts and between their ends.
fn gaps(a: Span, b: Span) -> Vec<Span> {
    let (inner_start, inner_end) = (a.0.max(b.0), a.1.min(b.1));
    if inner_end <= inner_start {
        vec![(inner_end, inner_start)]
    } else {
        vec![(a.0.min(b.0), inner_start), (inner_end, a.1.max(b.1))]
    }
}

/// Each line has no width or no height. Boxes that lie apart on one axis are measured on that axis only.
pub fn between(a: Rect, b: Rect) -> Vec<Rect> {
    let (across, down) = (gaps((a.x, a.right()), (b.x, b.right())), gaps((a.y, a.bottom()), (b.y, b.bottom())));
    let (x, y) = if a.area() <= b.area() { a.centre() } else { b.centre() };
    let level = across.iter().filter(|_| across.len() <= down.len()).map(|(from, to)| Rect {
        x: *from,
        y,
        w: to - from,
        h: 0.0,
    });
    let upright =
        down.iter().filter(|_| down.len() <= across.len()).map(|(from, to)| Rect { x, y: *from, w: 0.0, h: to - from });
    level.chain(upright).filter(|line| line.w + line.h >= 0.5).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_have_one_distance_and_a_box_inside_another_has_four() {
        let own = Rect { x: 10.0, y: 10.0, w: 20.0, h: 20.0 };
        let lengths = |other| between(own, other).iter().map(|line| line.w + line.h).collect::<Vec<_>>();
        assert_eq!(lengths(Rect { x: 46.0, y: 0.0, w: 20.0, h: 50.0 }), [16.0]);
        assert_eq!(lengths(Rect { x: 0.0, y: 5.0, w: 50.0, h: 26.0 }), [10.0, 20.0, 5.0, 1.0]);
    }
}
