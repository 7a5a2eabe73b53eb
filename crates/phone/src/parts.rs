//! Finds the parts of a screen. The tree says what they are, and the pixels say exactly where, and how they look.
//! Each step takes the pixels that it explains, and what is left at the end is icons and photos.

use crate::{
    area::{Area, px},
    colour_roles::MAX_GREY_CHROMA,
    glyphs::Font,
    lettering::{Lettering, Reader},
    marks,
    node::{Content, Field, Meaning, Node},
    picture::{Grid, Picture, Rgb, difference},
    reading::GOOD_FIT,
    screen::Screen,
    surfaces::{self, Edge, SAME_FILL, Surface},
    tree::{Kind, View, ancestors},
};
use ports::{Result, bail};
use styles::Colour;

/// A smaller difference from the ground is a shadow, or the noise of a JPEG.
const MIN_INK: i32 = 22;
const SHADOW_REACH: i32 = px(7);
/// A smaller box is part of an icon, unless it holds a text.
const MIN_BARE_SURFACE: i32 = px(64);
const MIN_MARK: i32 = px(4);
const MIN_FIELD_HEIGHT: i32 = px(26);
const MAX_TOGGLE: i32 = px(72);
const MAX_LABELS: usize = 300;
/// With fewer texts, a miss says little about the screenshot.
const MIN_TEXTS_TO_JUDGE: usize = 3;
const GREY: Rgb = [117; 3];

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

    fn control(&self, view: &View, ink: Area) -> Content {
        let inked = ink.points().filter(|(x, y)| self.is_ink(*x, *y)).map(|(x, y)| self.picture.at(x, y));
        let mut colours: Vec<_> = inked.collect();
        colours.sort_by_key(|[red, green, blue]| red.max(green).max(blue) - red.min(green).min(blue));
        let colour = colours.get(colours.len() * 9 / 10).copied().unwrap_or(GREY);
        match view.kind {
            Kind::Toggle(kind) => Content::Toggle { kind, is_on: view.is_checked, colour },
            Kind::Slider => {
                let height = |x: &i32| (ink.top..ink.bottom).filter(|y| self.is_ink(*x, *y)).count();
                let thumb = (ink.left..ink.right).max_by_key(height).unwrap_or(ink.left);
                Content::Slider { percent: (thumb - ink.left) * 100 / ink.width().max(1), colour }
            }
            _ => Content::Picture,
        }
    }

    fn find_opaque(&mut self, view: &View, area: Area) {
        let Some(ink) = self.ink_in(area) else {
            // A switch that is off can be very faint.
            if view.kind != Kind::Image {
                self.add(area, Node { meaning: Meaning::named(view), ..Node::new(area, self.control(view, area)) });
            }
            return;
        };
        if ink.width().min(ink.height()) < MIN_MARK
            && ink.width().max(ink.height()) > px(24)
            && view.kind == Kind::Image
        {
            return;
        }
        let is_faint_switch =
            matches!(view.kind, Kind::Toggle(crate::tree::Toggle::Switch)) && ink.width() < ink.height() * 3 / 2;
        let drawn = if is_faint_switch && area.width() <= MAX_TOGGLE {
            Area { left: area.left, right: area.right, ..ink }
        } else {
            ink
        };
        let mut node = Node { meaning: Meaning::named(view), ..Node::new(drawn, self.control(view, ink)) };
        if view.kind == Kind::Image {
            return self.add(ink, node);
        }
        if node.meaning.label.is_empty() {
            node.meaning.label = view.text.clone();
        }
        self.add(drawn.grown(px(2), px(2)), node);
    }

    fn read(&self, view: &View, text: &str) -> Vec<Lettering> {
        let mut area = self.on_its_surface(view.area);
        let (x, y) = area.centre();
        // A badge's corners show the ground, and would be read as strokes.
        if difference(self.picture.commonest_in(area), self.ground.at(x, y)) >= MIN_INK {
            area = area.grown(-px(2), -px(1));
        }
        Reader { picture: self.picture, taken: &self.taken, font: self.font }.read(area, text)
    }

    /// A badge is too small to be found as a surface before its text is known.
    fn add_badge(&mut self, view: &View, ink: Area) {
        let room = view.area.within(ink.grown(px(14), px(10)));
        let fill = self.picture.commonest_in(ink.grown(px(1), px(1)));
        let (x, y) = ink.centre();
        let contrast = difference(fill, self.ground.at(x, y));
        let is_fill = |(x, y): &(i32, i32)| difference(self.picture.at(*x, *y), fill) * 3 < contrast;
        let Some(area) = Area::of_points(room.points().filter(is_fill)) else { return };
        let goes_on = [(area.left - px(2), y), (area.right + px(2), y), (x, area.top - px(2))].iter().any(is_fill);
        if contrast < MIN_INK || goes_on || ink.share_in(area) < 0.95 {
            return;
        }
        let radius = surfaces::radii_of(area, |x, y| is_fill(&(x, y))).map_or(px(2), |radii| radii[0]);
        self.add(
            area,
            Node::new(area, Content::Surface(Surface { area, fill, radii: [radius; 2], edge: Edge::Plain })),
        );
    }

    fn add_texts(&mut self, view: &View, letterings: Vec<Lettering>) {
        for lettering in letterings {
            self.add_badge(view, lettering.ink);
            let meaning = Meaning { id: view.id.clone(), ..Meaning::default() };
            self.add(lettering.ink, Node { meaning, ..Node::new(lettering.area, Content::Text(lettering)) });
        }
    }

    /// By a view that is painted later, such as a drawer or a bar.
    fn is_covered(&self, index: usize) -> bool {
        let area = self.views[index].area;
        let covers = |(later, view): (usize, &View)| {
            later > index && area.share_in(view.area) > 0.5 && !ancestors(self.views, later).any(|above| above == index)
        };
        shown(self.views).any(covers)
    }

    /// Returns the texts that are not shown.
    fn find_texts(&mut self) -> Result<Vec<String>> {
        let is_text =
            |view: &View| !view.text.is_empty() && !matches!(view.kind, Kind::Field | Kind::Password | Kind::Slider);
        let mut doubtful = Vec::new();
        let mut found = 0;
        // The view on top has the first claim to the pixels, and a sure reading comes before any other.
        for (index, view) in shown(self.views).rev().filter(|(_, view)| is_text(view)) {
            let letterings = self.read(view, &view.text);
            if letterings.first().is_some_and(|first| first.error < GOOD_FIT && !first.is_cut_short) {
                self.add_texts(view, letterings);
                found += 1;
            } else {
                doubtful.push((index, view));
            }
        }
        let mut unseen = Vec::new();
        let mut texts = found;
        for (index, view) in doubtful {
            let letterings = self.read(view, &view.text);
            let is_covered = self.is_covered(index);
            let error = letterings.first().map(|first| first.error);
            // A switch gives its state as a text, and need not draw it.
            let is_optional = is_covered || matches!(view.kind, Kind::Toggle(_));
            texts += usize::from(!is_optional);
            found += usize::from(!is_optional && error.is_some_and(|error| error < GOOD_FIT * 1.5));
            match error {
                Some(error) if !is_optional || error < GOOD_FIT * 1.25 => self.add_texts(view, letterings),
                _ => unseen.insert(0, view.text.clone()),
            }
        }
        if texts >= MIN_TEXTS_TO_JUDGE && found * 2 < texts || texts > 0 && unseen.len() >= texts && found == 0 {
            bail!(InvalidArgument, "phone-screenshot-other-screen", found, texts);
        }
        Ok(unseen)
    }

    /// The buttons of iOS and all of Flutter give their texts only as labels, as icons do.
    fn find_labels(&mut self) {
        let could_be_drawn = |view: &View| {
            view.text.is_empty() && !view.label.is_empty() && matches!(view.kind, Kind::Other | Kind::Toggle(_))
        };
        for (_, view) in shown(self.views).rev().filter(|(_, view)| could_be_drawn(view)).take(MAX_LABELS) {
            let is_said =
                self.nodes.iter().any(|node| node.lettering().is_some() && node.area.share_in(view.area) > 0.5);
            if is_said || view.area.size() > self.picture.area().size() / 4 {
                continue;
            }
            let letterings = self.read(view, &view.label);
            if letterings.iter().all(|found| found.error < GOOD_FIT && !found.is_cut_short && found.size >= 9.0) {
                self.add_texts(view, letterings);
            }
        }
    }

    fn find_field(&mut self, index: usize, view: &View) {
        let room = self.on_its_surface(view.area);
        let text = [&view.text, &view.hint].into_iter().find(|text| !text.is_empty());
        let is_password = view.kind == Kind::Password;
        let read =
            |text: &String| self.read(view, text).into_iter().next().filter(|found| found.error < GOOD_FIT * 2.5);
        let measured = if is_password { None } else { read(text.unwrap_or(&view.label)) };
        let (_, middle) = room.centre();
        let mut lettering = measured.unwrap_or_else(|| {
            let line =
                Area { top: middle - px(10), bottom: middle + px(10), ..room.grown(-px(12).min(room.width() / 4), 0) };
            Lettering::assumed(text.map_or("", |text| text), line, GREY)
        });
        let is_measured = lettering.error < f32::MAX;
        if is_measured {
            lettering.text = text.unwrap_or(&view.label).clone();
            self.taken.fill(lettering.ink.grown(px(3), px(4)), true);
        }
        let spare = (MIN_FIELD_HEIGHT - lettering.area.height()).max(0) / 2;
        let right = (room.right - px(8)).max(lettering.ink.right.min(room.right));
        let area = Area { right, ..lettering.area.grown(0, spare) }.within(room);
        let is_faint = Colour::from_bytes(lettering.colour)
            .contrast_on(Colour::from_bytes(self.ground.at(area.left, middle)))
            < 4.0;
        let is_grey = Colour::from_bytes(lettering.colour).chroma() < MAX_GREY_CHROMA;
        let is_placeholder = is_password || is_faint && is_grey || view.text.is_empty() || view.text == view.hint;
        let mut meaning = Meaning::named(view);
        if meaning.label.is_empty() && is_placeholder {
            meaning.label = lettering.text.clone();
        }
        self.nodes.push(Node {
            meaning,
            ..Node::new(area, Content::Field(Field { lettering, is_placeholder, is_password }))
        });
        if !is_password {
            return;
        }
        let is_eye = |(other, button): &(usize, &View)| {
            *other != index
                && button.is_clickable
                && button.area.share_in(view.area) > 0.8
                && button.area.width() * 4 < view.area.width()
        };
        if let Some((_, button)) = shown(self.views).find(is_eye) {
            let (x, y) = button.area.centre();
            self.nodes.push(Node::new(Area::sized(x, y, 0, 0).grown(px(10), px(10)), Content::Eye));
        }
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
            let image = shown(self.views).map(|(_, view)| view).filter(|view| view.kind == Kind::Image);
            let image = image.filter(|view| piece.share_in(view.area) > 0.9 && view.area.share_in(piece) > 0.5).last();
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

    /// A field reaches as far as the icons and buttons that lie in it.
    fn fit_fields(&mut self) {
        let is_beside = |node: &&Node| matches!(node.content, Content::Picture | Content::Eye | Content::Text(_));
        let others: Vec<_> = self.nodes.iter().filter(is_beside).map(|node| node.area).collect();
        for field in self.nodes.iter_mut().filter(|node| matches!(node.content, Content::Field(_))) {
            for other in &others {
                if !other.overlaps(field.area) || field.area.share_in(*other) > 0.8 {
                    continue;
                }
                if other.left - field.area.left > field.area.right - other.right
                    || other.left > field.area.left + px(40)
                {
                    field.area.right = (other.left - px(4)).max(field.area.left + px(24));
                } else {
                    field.area.left = (other.right + px(8)).min(field.area.right - px(24));
                }
            }
        }
    }
}

/// The colour that shows most, of those that reach from side to side.
fn page_colour(picture: &Picture, surfaces: &[Surface]) -> Rgb {
    let whole = picture.area();
    let sides = (0..whole.bottom).flat_map(|y| [picture.at(px(1), y), picture.at(whole.right - px(2), y)]);
    let (colour, _) = crate::picture::commonest(sides);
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
    // A thin strip of ground between two parts is no line.
    dividers.retain(|(line, colour)| difference(*colour, finder.ground.at(line.centre().0, line.top)) > SAME_FILL);
    dividers.iter().for_each(|(line, _)| finder.taken.fill(line.grown(px(1), 1), true));
    let unseen = finder.find_texts()?;
    for (index, view) in shown(views).filter(|(_, view)| matches!(view.kind, Kind::Field | Kind::Password)) {
        finder.find_field(index, view);
    }
    finder.find_labels();
    let is_labelled_toggle =
        |view: &View| matches!(view.kind, Kind::Toggle(_)) && !opaque.iter().any(|known| std::ptr::eq(*known, view));
    for (_, view) in shown(views).filter(|(index, view)| is_labelled_toggle(view) && !is_under_image(views, *index)) {
        // The control is at one end of its view, and a wide view may only wrap another control.
        let ends = [
            Area { left: view.area.right - MAX_TOGGLE, ..view.area },
            Area { right: view.area.left + MAX_TOGGLE, ..view.area },
        ];
        let has_control = finder.nodes.iter().any(|node| node.is_control() && node.area.overlaps(view.area));
        let end = ends.into_iter().map(|end| end.within(view.area)).find(|end| finder.ink_in(*end).is_some());
        if let Some(end) = end.filter(|_| !has_control) {
            finder.find_opaque(view, end);
        }
    }
    finder.find_marks();
    finder.add_dividers(dividers);
    finder.fit_fields();
    Ok(Parts { page, nodes: finder.nodes, unseen })
}
