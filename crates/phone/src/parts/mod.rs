//! Finds the parts of a screen. The tree says what they are, and the pixels say exactly where, and how they look.
//! Each step takes the pixels that it explains, and what is left at the end is icons and photos.

mod controls;
mod texts;

use crate::{
    area::{Area, px},
    glyphs::Font,
    marks,
    node::{Content, Meaning, Node},
    picture::{Grid, Picture, Rgb, commonest, difference},
    screen::Screen,
    surfaces::{self, Edge, SAME_FILL, Surface},
    tree::{Kind, View},
};
use ports::Result;

/// A smaller difference from the ground is a shadow, or the noise of a JPEG.
const MIN_INK: i32 = 22;
const SHADOW_REACH: i32 = px(7);
/// A smaller box is part of an icon, unless it holds a text.
const MIN_BARE_SURFACE: i32 = px(64);
const MIN_MARK: i32 = px(4);
const MAX_TOGGLE: i32 = px(72);

pub(crate) struct Parts {
    pub page: Rgb,
    pub nodes: Vec<Node>,
    /// Texts of the tree that the screenshot does not show.
    pub unseen: Vec<String>,
}

struct Finder<'a> {
    picture: &'a Picture,
    views: &'a [View],
    font: Font,
    surfaces: Vec<Surface>,
    /// The screen with nothing but its surfaces.
    ground: Picture,
    taken: Grid<bool>,
    nodes: Vec<Node>,
}

fn shown(views: &[View]) -> impl DoubleEndedIterator<Item = (usize, &View)> {
    views.iter().enumerate().filter(|(_, view)| !view.area.is_empty())
}

fn has_words(view: &View) -> bool {
    !view.text.is_empty() || matches!(view.kind, Kind::Field | Kind::Password)
}

fn is_under_image(views: &[View], index: usize) -> bool {
    let area = views[index].area;
    views[index + 1..]
        .iter()
        .any(|later| later.kind == Kind::Image && area.share_in(later.area) > 0.9 && later.area.share_in(area) < 0.5)
}

/// The images that no text lies on, and the controls that are drawn anew. Their insides are not looked into.
fn opaque_views(views: &[View]) -> Vec<&View> {
    let worded: Vec<_> = shown(views).filter(|(_, view)| has_words(view)).map(|(_, view)| view.area).collect();
    let is_opaque = |view: &&View| match view.kind {
        Kind::Image => !worded.iter().any(|words| words.share_in(view.area) > 0.3),
        Kind::Toggle(_) => view.text.is_empty() && view.area.width() <= MAX_TOGGLE,
        Kind::Slider => true,
        _ => false,
    };
    let mut opaque: Vec<_> = shown(views)
        .filter(|(index, _)| !is_under_image(views, *index))
        .map(|(_, view)| view)
        .filter(is_opaque)
        .collect();
    opaque.sort_by_key(|view| view.area.size());
    opaque
}

impl Finder<'_> {
    fn is_ink(&self, x: i32, y: i32) -> bool {
        !self.taken.at(x, y) && difference(self.picture.at(x, y), self.ground.at(x, y)) >= MIN_INK
    }

    fn ink_in(&self, area: Area) -> Option<Area> {
        Area::of_points(area.points().filter(|(x, y)| self.is_ink(*x, *y)))
    }

    fn add(&mut self, ink: Area, node: Node) {
        self.taken.fill(ink.grown(px(1), px(1)), true);
        self.nodes.push(node);
    }

    fn find_surfaces(&mut self, found: Vec<Surface>, opaque: &[&View]) {
        for surface in found {
            let Surface { area, fill, radii, edge } = surface;
            let is_labelled = |view: &View| has_words(view) || view.kind == Kind::Other && !view.label.is_empty();
            let is_on_it = |view: &View| {
                view.area.share_in(area) > 0.4 && (has_words(view) || area.width() > area.height() * 3 / 2)
            };
            let holds_words = shown(self.views).any(|(_, view)| is_labelled(view) && is_on_it(view));
            let is_in_picture = opaque.iter().any(|view| area.share_in(view.area) > 0.9);
            let (x, y) = area.centre();
            let is_unseen = edge == Edge::Plain && difference(fill, self.ground.at(x, y)) <= SAME_FILL;
            if is_in_picture || is_unseen || !holds_words && area.width() < MIN_BARE_SURFACE {
                continue;
            }
            let outer = if edge == Edge::Shadow { SHADOW_REACH } else { px(1) };
            let inner = area.grown(-px(1) - 1, -px(1) - 1);
            let is_in_corner = |x: i32, y: i32| {
                let radius = radii[usize::from(y > area.centre().1)];
                let core = area.grown(-radius, -radius);
                let across = (core.left - x).max(x - core.right).max(0);
                let down = (core.top - y).max(y - core.bottom).max(0);
                across > 0 && down > 0 && across.pow(2) + down.pow(2) >= (radius - px(2)).max(0).pow(2)
            };
            for (x, y) in area.grown(outer, outer).points() {
                if !Area::sized(x, y, 1, 1).overlaps(inner) || is_in_corner(x, y) {
                    self.taken.set(x, y, true);
                }
            }
            self.ground.fill(area, fill);
            self.surfaces.push(surface);
            self.nodes.push(Node::new(area, Content::Surface(surface)));
        }
    }

    /// A view's box often reaches past the button that it paints.
    fn on_its_surface(&self, area: Area) -> Area {
        let surface = self.surfaces.iter().rev().find(|surface| area.share_in(surface.area) > 0.45);
        surface.map_or(area, |surface| area.within(surface.area))
    }

    fn find_marks(&mut self) {
        let whole = self.picture.area();
        let mut kept: Vec<Area> = Vec::new();
        for piece in marks::pieces(whole, |x, y| self.is_ink(x, y)) {
            let (thickness, length) = (piece.width().min(piece.height()), piece.width().max(piece.height()));
            let is_stroke = thickness < MIN_MARK && length > px(20) || thickness < px(8) && length > px(90);
            let inked = piece.points().filter(|(x, y)| self.is_ink(*x, *y)).count() as i64;
            let holds_parts = self.nodes.iter().any(|node| node.area.share_in(piece) > 0.9);
            // Lines around other parts are a frame, not a picture.
            let is_frame = holds_parts && inked * 8 < piece.size();
            let is_speck = length < MIN_MARK || thickness < px(1);
            if is_speck || is_stroke || is_frame || kept.iter().any(|larger| piece.share_in(*larger) > 0.8) {
                continue;
            }
            kept.push(piece);
            let mut images = shown(self.views).map(|(_, view)| view).filter(|view| view.kind == Kind::Image);
            let image = images.rfind(|view| piece.share_in(view.area) > 0.9 && view.area.share_in(piece) > 0.5);
            self.nodes.push(Node {
                meaning: image.map(Meaning::named).unwrap_or_default(),
                ..Node::new(piece, Content::Picture)
            });
        }
    }

    /// A line through a text's box is its underline, and one in a picture is part of that.
    fn add_dividers(&mut self, dividers: Vec<(Area, Rgb)>) {
        for (line, colour) in dividers {
            let mut is_part = false;
            for node in &mut self.nodes {
                match &mut node.content {
                    Content::Text(lettering) if line.share_in(node.area.grown(px(2), 0)) > 0.5 => {
                        lettering.is_underlined = lettering.lines == 1 && line.width() * 10 > node.area.width() * 8;
                        is_part = true;
                    }
                    Content::Picture => is_part |= line.share_in(node.area.grown(px(2), px(2))) > 0.5,
                    _ => {}
                }
            }
            if !is_part {
                let thickness = if line.height() > px(2) { px(2) } else { px(1) };
                self.nodes.push(Node::new(Area { bottom: line.top + thickness, ..line }, Content::Divider(colour)));
            }
        }
    }
}

/// The colour that shows most, of those that reach from side to side.
fn page_colour(picture: &Picture, surfaces: &[Surface]) -> Rgb {
    let whole = picture.area();
    let sides = (0..whole.bottom).flat_map(|y| [picture.at(px(1), y), picture.at(whole.right - px(2), y)]);
    let (colour, _) = commonest(sides);
    let like = surfaces.iter().find(|surface| difference(surface.fill, colour) <= SAME_FILL);
    like.map_or(colour, |surface| surface.fill)
}

pub(crate) fn find(Screen { picture, views, .. }: &Screen, font: Font) -> Result<Parts> {
    let surfaces = surfaces::find(picture, views.iter().map(|view| view.area));
    let page = page_colour(picture, &surfaces);
    let ground = Grid::filled(picture.area(), page);
    let taken = Grid::filled(picture.area(), false);
    let mut finder = Finder { picture, views, font, surfaces: vec![], ground, taken, nodes: vec![] };

    let opaque = opaque_views(views);
    finder.find_surfaces(surfaces, &opaque);
    opaque.iter().for_each(|view| finder.find_opaque(view, view.area));
    let mut dividers = marks::dividers(picture, &finder.taken);
    // A thin strip of a surface, between its edge and what is on it, is no line.
    dividers.retain(|(line, colour)| {
        let [above, here] = [px(4), 0].map(|up| difference(*colour, finder.ground.at(line.centre().0, line.top - up)));
        here > SAME_FILL && above * 4 > here
    });
    dividers.iter().for_each(|(line, _)| finder.taken.fill(line.grown(px(1), 1), true));
    let unseen = finder.find_texts()?;
    for (index, view) in shown(views).filter(|(_, view)| matches!(view.kind, Kind::Field | Kind::Password)) {
        finder.find_field(index, view);
    }
    finder.find_labels();
    finder.find_labelled_toggles(&opaque);
    finder.find_marks();
    finder.add_dividers(dividers);
    finder.fit_fields();
    Ok(Parts { page, nodes: finder.nodes, unseen })
}
