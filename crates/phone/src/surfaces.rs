//! Finds the bars, cards and buttons in the pixels. A tree does not say which of its views are painted, and often
//! has no view for a card at all.

use crate::{
    area::{Area, px},
    picture::{Grid, Picture, Rgb, commonest, difference},
};

/// The pixels of one fill differ by this much in a JPEG.
pub(crate) const SAME_FILL: i32 = 4;
/// And by this much beside something of another colour.
const NOISY_FILL: i32 = 16;
const MIN_WIDTH: i32 = px(12);
const MIN_HEIGHT: i32 = px(5);
/// This much of its own outline is the surface's colour. Something may lie over the rest.
const MIN_OUTLINE_SHARE: f32 = 0.72;
/// A strip of a gradient has less of any one colour.
const MIN_FLAT_SHARE: f32 = 0.5;
/// A corner of radius 1 ends this far along the diagonal.
const CORNER_DEPTH: f32 = 0.293;
/// A line differs by this much more from both of its sides than a blend of them would.
const MIN_LINE_CONTRAST: i32 = 10;
const MAX_DIVIDER: i32 = px(3);
const MAX_SURFACES: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edge {
    Plain,
    Border(Rgb),
    Shadow,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Surface {
    pub area: Area,
    pub fill: Rgb,
    /// Of the corners at the top, and at the bottom.
    pub radii: [i32; 2],
    pub edge: Edge,
}

fn flood(picture: &Picture, regions: &mut Grid<u32>, seed: (i32, i32), region: u32) -> Vec<(i32, i32)> {
    let colour = picture.at(seed.0, seed.1);
    let mut points = vec![seed];
    regions.set(seed.0, seed.1, region);
    let mut next = 0;
    while let Some(&(x, y)) = points.get(next) {
        next += 1;
        // A point outside reads as its neighbour inside, which is taken already.
        for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            if regions.at(x, y) == 0 && difference(picture.at(x, y), colour) <= SAME_FILL {
                regions.set(x, y, region);
                points.push((x, y));
            }
        }
    }
    points
}

/// Nothing if the region is not a box.
pub(crate) fn radii_of(area: Area, owns: impl Fn(i32, i32) -> bool) -> Option<[i32; 2]> {
    let most = area.width().min(area.height()) / 2;
    let corner = |x: i32, y: i32, across: i32, down: i32| {
        let depth = (0..most).find(|step| owns(x + step * across, y + step * down)).unwrap_or(most);
        ((depth as f32 / CORNER_DEPTH) as i32).min(most)
    };
    let radii = [(area.top, 1), (area.bottom - 1, -1)]
        .map(|(y, down)| corner(area.left, y, 1, down).min(corner(area.right - 1, y, -1, down)));
    let inner = area.grown(-px(1), -px(1));
    let top = (area.left + radii[0]..=area.right - radii[0]).map(|x| (x, inner.top));
    let bottom = (area.left + radii[1]..=area.right - radii[1]).map(|x| (x, inner.bottom - 1));
    let sides = (area.top + radii[0]..=area.bottom - radii[1]).flat_map(|y| [(inner.left, y), (inner.right - 1, y)]);
    let outline: Vec<_> = top.chain(bottom).chain(sides).collect();
    let owned = outline.iter().filter(|(x, y)| owns(*x, *y)).count();
    if (owned as f32) < outline.len() as f32 * MIN_OUTLINE_SHARE {
        return None;
    }
    Some(radii)
}

/// The colours from just inside a side outwards.
type Profile = [Rgb; px(10) as usize];

/// For the bottom, the top, the left and the right, unless that is the edge of the screen.
fn profiles(picture: &Picture, area: Area) -> [Option<Profile>; 4] {
    let (x, y) = area.centre();
    let sides = [(x, area.bottom - 1, 0, 1), (x, area.top, 0, -1), (area.left, y, -1, 0), (area.right - 1, y, 1, 0)];
    sides.map(|(x, y, across, down)| {
        if !Area::sized(x + across * 2, y + down * 2, 1, 1).overlaps(picture.area()) {
            return None;
        }
        Some(std::array::from_fn(|step| picture.at(x + across * step as i32, y + down * step as i32)))
    })
}

fn line_in(profile: &Profile, fill: Rgb) -> Option<Rgb> {
    let beyond = profile[px(4) as usize];
    let contrast = |line: &Rgb| difference(*line, fill) + difference(*line, beyond) - difference(fill, beyond);
    profile[1..4].iter().copied().filter(|line| contrast(line) >= MIN_LINE_CONTRAST).max_by_key(contrast)
}

fn edge_of(sides: &[Option<Profile>; 4], fill: Rgb) -> Edge {
    let [Some(bottom), _, Some(left), Some(right)] = sides else { return Edge::Plain };
    let light = |step: i32| bottom[step as usize].iter().map(|channel| i32::from(*channel)).sum::<i32>();
    let fades = light(px(2)) + SAME_FILL < light(px(3)) && light(px(3)) < light(px(5));
    if fades && light(px(1)) <= light(px(2)) {
        return Edge::Shadow;
    }
    match [bottom, left, right].map(|side| line_in(side, fill)) {
        [Some(line), Some(_), Some(_)] => Edge::Border(line),
        _ => Edge::Plain,
    }
}

fn surface_of(picture: &Picture, points: &[(i32, i32)], owns: impl Fn(i32, i32) -> bool) -> Option<Surface> {
    let area = Area::of_points(points.iter().copied())?;
    if area.width() < MIN_WIDTH || area.height() < MIN_HEIGHT {
        return None;
    }
    let radii = radii_of(area, owns)?;
    let (fill, share) = commonest(points.iter().step_by((points.len() / 2000) | 1).map(|(x, y)| picture.at(*x, *y)));
    let sides = profiles(picture, area);
    let is_soft = |side: &Profile| side[1..4].iter().all(|outside| difference(*outside, side[0]) < SAME_FILL);
    if share < MIN_FLAT_SHARE && sides.iter().flatten().any(is_soft) {
        return None;
    }
    let edge = edge_of(&sides, fill);
    let area = if matches!(edge, Edge::Border(_)) { area.grown(px(1), px(1)).within(picture.area()) } else { area };
    Some(Surface { area: area.snapped_to(picture.area()), fill, radii, edge })
}

/// Rows that only a divider parts are one surface.
fn continues(above: &Surface, below: &Surface) -> bool {
    let is_aligned =
        (above.area.left - below.area.left).abs().max((above.area.right - below.area.right).abs()) <= px(1);
    let is_next = (below.area.top - above.area.bottom).abs() <= MAX_DIVIDER;
    is_aligned
        && is_next
        && above.radii[1].max(below.radii[0]) <= px(2)
        && difference(above.fill, below.fill) <= SAME_FILL
}

/// A view that is painted to its edges. What is on it may leave too little of its fill to be found as one region.
fn painted_view(picture: &Picture, area: Area) -> Option<Surface> {
    let inner = area.grown(-px(1), -px(1));
    let across = (inner.left..inner.right).flat_map(|x| [(x, inner.top), (x, inner.bottom - 1)]);
    let down = (inner.top..inner.bottom).flat_map(|y| [(inner.left, y), (inner.right - 1, y)]);
    let outline: Vec<_> = across.chain(down).step_by(7).map(|(x, y)| picture.at(x, y)).collect();
    let (fill, _) = commonest(outline.iter().copied());
    let is_fill = |colour: &&Rgb| difference(**colour, fill) <= NOISY_FILL;
    let ends_here =
        profiles(picture, area).iter().flatten().all(|side| difference(side[px(3) as usize], fill) > NOISY_FILL * 2);
    if !ends_here || outline.iter().filter(is_fill).count() * 10 < outline.len() * 9 {
        return None;
    }
    Some(Surface { area, fill, radii: [0; 2], edge: Edge::Plain })
}

/// The largest comes first. `views` are boxes that may be painted.
pub(crate) fn find(picture: &Picture, views: impl Iterator<Item = Area>) -> Vec<Surface> {
    let mut regions = Grid::filled(picture.area(), 0);
    let mut surfaces: Vec<Surface> = Vec::new();
    let mut region = 0;
    for (x, y) in picture.area().points() {
        let is_like = |(across, down): (i32, i32)| difference(picture.at(x, y), picture.at(x + across, y + down)) <= 1;
        if regions.at(x, y) != 0 || ![(2, 2), (-2, 2), (2, -2), (-2, -2)].into_iter().all(is_like) {
            continue;
        }
        region += 1;
        let points = flood(picture, &mut regions, (x, y), region);
        let Some(surface) = surface_of(picture, &points, |x, y| regions.at(x, y) == region) else { continue };
        match surfaces.iter_mut().find(|above| continues(above, &surface)) {
            Some(above) => {
                above.area = above.area.with(surface.area);
                above.radii[1] = surface.radii[1];
            }
            None => surfaces.push(surface),
        }
    }
    for area in views.filter(|area| area.width() >= MIN_WIDTH * 5 && area.height() >= MIN_HEIGHT * 4).take(MAX_SURFACES)
    {
        let Some(painted) = painted_view(picture, area) else { continue };
        match surfaces.iter_mut().find(|known| area.share_in(known.area).min(known.area.share_in(area)) > 0.8) {
            Some(known) if difference(known.fill, painted.fill) <= NOISY_FILL => known.area = known.area.with(area),
            Some(_) => {}
            None => surfaces.push(painted),
        }
    }
    surfaces.sort_by_key(|surface| -surface.area.size());
    surfaces.truncate(MAX_SURFACES);
    surfaces
}
