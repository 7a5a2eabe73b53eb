//! Finds the images, the toggles and the fields that the tree names.

use super::{Finder, MAX_TOGGLE, MIN_MARK, is_under_image, shown};
use crate::{
    area::{Area, px},
    colour_roles::MAX_GREY_CHROMA,
    lettering::Lettering,
    node::{Content, Field, Meaning, Node},
    picture::Rgb,
    reading::GOOD_FIT,
    tree::{Kind, Toggle, View},
};
use styles::Colour;

const MIN_FIELD_HEIGHT: i32 = px(26);
const MAX_TICK: i32 = px(24);
const GREY: Rgb = [117; 3];

impl Finder<'_> {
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

    pub(super) fn find_opaque(&mut self, view: &View, area: Area) {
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
        let is_faint_switch = matches!(view.kind, Kind::Toggle(Toggle::Switch)) && ink.width() < ink.height() * 3 / 2;
        let drawn = if is_faint_switch && area.width() <= MAX_TOGGLE {
            Area { left: area.left, right: area.right, ..ink }
        } else {
            ink
        };
        // On a photo, all of a view is ink.
        let is_tick = matches!(view.kind, Kind::Toggle(Toggle::Checkbox | Toggle::Radio));
        let (x, y) = drawn.centre();
        let drawn =
            if is_tick { drawn.within(Area::sized(x, y, 0, 0).grown(MAX_TICK / 2, MAX_TICK / 2)) } else { drawn };
        let mut node = Node { meaning: Meaning::named(view), ..Node::new(drawn, self.control(view, ink)) };
        if view.kind == Kind::Image {
            return self.add(ink, node);
        }
        if node.meaning.label.is_empty() {
            node.meaning.label = view.text.clone();
        }
        self.add(drawn.with(ink).grown(px(2), px(2)), node);
    }

    pub(super) fn find_field(&mut self, index: usize, view: &View) {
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

    /// A field reaches as far as the icons and buttons that lie in it.
    pub(super) fn fit_fields(&mut self) {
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

    pub(super) fn find_labelled_toggles(&mut self, opaque: &[&View]) {
        let is_labelled_toggle = |view: &View| {
            matches!(view.kind, Kind::Toggle(_)) && !opaque.iter().any(|known| std::ptr::eq(*known, view))
        };
        for (_, view) in
            shown(self.views).filter(|(index, view)| is_labelled_toggle(view) && !is_under_image(self.views, *index))
        {
            // The control is at one end of its view, and a wide view may only wrap another control.
            let ends = [
                Area { left: view.area.right - MAX_TOGGLE, ..view.area },
                Area { right: view.area.left + MAX_TOGGLE, ..view.area },
            ];
            let has_control = self.nodes.iter().any(|node| node.is_control() && node.area.overlaps(view.area));
            let end = ends.into_iter().map(|end| end.within(view.area)).find(|end| self.ink_in(*end).is_some());
            if let Some(end) = end.filter(|_| !has_control) {
                self.find_opaque(view, end);
            }
        }
    }
}
