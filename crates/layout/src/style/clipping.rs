//! Whether `clip` or `clip-path` leaves nothing of a box, as is done to text for screen readers.

use super::{Length, Position, Sides, split_outside_brackets};
use protocol::Look;

fn arguments<'a>(value: &'a str, function: &str) -> Option<&'a str> {
    Some(value.strip_prefix(function)?.strip_prefix('(')?.rsplit_once(')')?.0)
}

fn is_empty_rect(clip: &str) -> bool {
    let Some(edges) = arguments(clip, "rect") else { return false };
    let edges: Vec<_> = edges.split(',').map(|edge| super::pixels(edge.trim())).collect();
    matches!(edges[..], [top, right, bottom, left] if bottom - top <= 1.0 || right - left <= 1.0)
}

fn is_empty_shape(path: &str) -> bool {
    if let Some(insets) = arguments(path, "inset") {
        let insets = insets.split(" round").next().unwrap_or_default();
        let shares = Sides::parse(insets, |inset| Length::parse(inset).percent().unwrap_or_default());
        return shares.top + shares.bottom >= 100.0 || shares.left + shares.right >= 100.0;
    }
    if let Some(points) = arguments(path, "polygon") {
        let points = split_outside_brackets(points, ',');
        let points: Vec<_> = points.into_iter().filter_map(|point| point.split_once(' ')).collect();
        let are_equal = |one: &str, other: &str| one == other || is_zero(one) && is_zero(other);
        return points.windows(2).all(|pair| are_equal(pair[0].0, pair[1].0))
            || points.windows(2).all(|pair| are_equal(pair[0].1, pair[1].1));
    }
    let radii = arguments(path, "circle").or(arguments(path, "ellipse"));
    radii.is_some_and(|radii| radii.split(' ').take_while(|word| *word != "at").any(is_zero))
}

fn is_zero(length: &str) -> bool {
    matches!(length, "0px" | "0%")
}

pub(super) fn is_cut_away(look: &Look) -> bool {
    (Position::parse(&look.position).is_detached() && is_empty_rect(&look.clip)) || is_empty_shape(&look.clip_path)
}

#[test]
fn only_a_clip_that_leaves_nothing_cuts_a_box_away() {
    for (position, clip, clip_path, is_gone) in [
        ("absolute", "rect(0px, 0px, 0px, 0px)", "none", true),
        ("absolute", "rect(1px, 1px, 1px, 1px)", "none", true),
        ("absolute", "rect(0px, 80px, 20px, 0px)", "none", false),
        ("absolute", "rect(0px, auto, auto, 0px)", "none", false),
        ("static", "rect(0px, 0px, 0px, 0px)", "none", false),
        ("static", "auto", "inset(50%)", true),
        ("static", "auto", "inset(0px 100% 0px 0px round 4px)", true),
        ("static", "auto", "inset(50% 0px 0px)", false),
        ("static", "auto", "polygon(0px 0px, 0px 0px, 0px 0px)", true),
        ("static", "auto", "polygon(0px 0px, 0% 0px, 0% 100%, 0px 100%)", true),
        ("static", "auto", "polygon(0px 0px, 100% 0px, 50% 100%)", false),
        ("static", "auto", "circle(0px at 50% 50%)", true),
        ("static", "auto", "circle(50% at 0px 0px)", false),
    ] {
        let look =
            Look { position: position.into(), clip: clip.into(), clip_path: clip_path.into(), ..Look::default() };
        assert_eq!(is_cut_away(&look), is_gone, "{position} {clip} {clip_path}");
    }
}
