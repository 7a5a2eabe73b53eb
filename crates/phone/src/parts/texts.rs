//! Finds the tree's texts in the screenshot, and judges by them whether the two belong together.

use super::{Finder, MIN_INK, shown};
use crate::{
    area::{Area, px},
    lettering::{Lettering, Reader},
    node::{Content, Meaning, Node},
    picture::difference,
    reading::GOOD_FIT,
    surfaces::{self, Edge, Surface},
    tree::{Kind, View, ancestors},
};
use ports::{Result, bail};

const MAX_LABELS: usize = 300;
/// With fewer texts, a miss says little about the screenshot.
const MIN_TEXTS_TO_JUDGE: usize = 3;

impl Finder<'_> {
    pub(super) fn read(&self, view: &View, text: &str) -> Vec<Lettering> {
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
    pub(super) fn find_texts(&mut self) -> Result<Vec<String>> {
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
            let is_toggle = matches!(view.kind, Kind::Toggle(_));
            let is_optional = is_covered || is_toggle;
            texts += usize::from(!is_optional);
            found += usize::from(!is_optional && error.is_some_and(|error| error < GOOD_FIT * 1.5));
            match error {
                Some(error) if !is_optional || error < GOOD_FIT * 1.25 => self.add_texts(view, letterings),
                _ if is_toggle => {}
                _ => unseen.insert(0, view.text.clone()),
            }
        }
        if !unseen.is_empty() && self.nodes.iter().all(|node| node.lettering().is_none()) {
            bail!(InvalidArgument, "phone-screenshot-other-screen", found, texts = unseen.len());
        }
        if texts >= MIN_TEXTS_TO_JUDGE && found * 2 < texts {
            bail!(InvalidArgument, "phone-screenshot-other-screen", found, texts);
        }
        Ok(unseen)
    }

    /// The buttons of iOS and all of Flutter give their texts only as labels, as icons do.
    pub(super) fn find_labels(&mut self) {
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
}
