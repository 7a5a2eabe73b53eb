//! Icons, which only their pixels tell apart. A library's own set is a note, and no difference to fix.

use crate::{
    Kind,
    compare::{Comparison, values},
    part::{PartId, Shape},
    perception::{self, least_colour_change},
    picture::distance,
    properties::Value,
    report::Side,
};
use ports::{Message, message};

/// In any channel: by how much a pixel must differ between two icons' outlines. So many may differ by chance.
const OUTLINE_TOLERANCE: u8 = 64;
const STRAY_PIXELS_OF_AN_OUTLINE: usize = 2;
/// In any channel: how far an icon's strongest pixel changes, if its style has another colour and if it has not.
const MIN_STYLED_CHANGE: u8 = 4;
const MIN_DRAWN_CHANGE: u8 = 40;
/// In pixels.
const SIZE_TOLERANCE: f64 = 1.5;
/// A build draws another set if it has this many icons, and this share of them differ.
const MIN_ICONS_OF_A_SET: usize = 2;
const MIN_PERCENT_OF_ANOTHER_SET: usize = 70;
/// So many icons that come before one are searched for its double.
const MAX_ICONS_SEARCHED: usize = 24;

impl Comparison<'_> {
    /// `sides` say in which picture each of the two is.
    fn have_same_outline(&self, sides: [usize; 2], parts: [PartId; 2]) -> Option<bool> {
        let [one, other] = [0, 1].map(|at| [self.design, self.build][sides[at]].parts[parts[at]].rect);
        let ((first, _), (second, _)) =
            (self.pictures[sides[0]].coverage(one)?, self.pictures[sides[1]].coverage(other)?);
        let offset = (other.x.round() - one.x.round(), other.y.round() - one.y.round());
        let is_same_size = (one.w - other.w).abs() < SIZE_TOLERANCE && (one.h - other.h).abs() < SIZE_TOLERANCE;
        let mut differing = first.differing(&second, one, offset, OUTLINE_TOLERANCE);
        Some(is_same_size && differing.nth(STRAY_PIXELS_OF_AN_OUTLINE).is_none())
    }

    pub fn has_same_outline(&self, own: PartId, built: PartId) -> Option<bool> {
        self.have_same_outline([0, 1], [own, built])
    }

    fn paired_icons(&self) -> impl Iterator<Item = (PartId, PartId)> {
        self.pairs
            .all()
            .filter(|(own, _)| self.design.parts[*own].shape == Shape::Icon && !self.design.parts[*own].is_ignored)
    }

    /// Each drawing counts once, however often the page has it.
    pub fn draws_another_icon_set(&self) -> bool {
        let mut kinds = Vec::<(PartId, bool)>::new();
        for (own, built) in self.paired_icons() {
            let is_new = kinds.len() < MAX_ICONS_SEARCHED
                && kinds.iter().all(|(other, _)| self.have_same_outline([0, 0], [*other, own]) != Some(true));
            if is_new && let Some(is_same) = self.has_same_outline(own, built) {
                kinds.push((own, !is_same));
            }
        }
        let differing = kinds.iter().filter(|(_, differs)| *differs).count();
        !self.is_exact && differing >= MIN_ICONS_OF_A_SET && differing * 100 >= kinds.len() * MIN_PERCENT_OF_ANOTHER_SET
    }

    /// The build draws one icon for two that the design tells apart, so one of them has another meaning.
    fn stands_for_two(&self, own: PartId, built: PartId) -> bool {
        let earlier: Vec<_> = self.paired_icons().take_while(|(other, _)| *other < own).collect();
        earlier.into_iter().rev().take(MAX_ICONS_SEARCHED).any(|(other, its_build)| {
            let [one, second] = [own, other].map(|part| self.design.parts[part].rect.w.round());
            one == second
                && self.have_same_outline([1, 1], [its_build, built]) == Some(true)
                && self.have_same_outline([0, 0], [other, own]) == Some(false)
        })
    }

    pub fn note_library_icon(&mut self, side: Side) {
        self.report
            .add(Kind::Data, "icon set", side, message!("differs-icon-set"))
            .describing(|difference, _| difference.is_note = true);
    }

    /// With how much it shows. Its size is compared elsewhere.
    pub fn icon_difference(&mut self, own: PartId, built: PartId, has_other_ground: bool) -> Option<(Message, f64)> {
        let (ours, theirs) = (&self.design.parts[own], &self.build.parts[built]);
        let ((_, frozen_colour), (_, colour)) =
            (self.pictures[0].coverage(ours.rect)?, self.pictures[1].coverage(theirs.rect)?);
        let is_same_size = (ours.rect.w - theirs.rect.w).abs() < SIZE_TOLERANCE
            && (ours.rect.h - theirs.rect.h).abs() < SIZE_TOLERANCE;
        let is_other = self.has_same_outline(own, built) == Some(false);
        let another = (message!("differs-icon"), Kind::Text.usual_visibility());
        if self.has_another_icon_set && is_other {
            if self.stands_for_two(own, built) {
                return Some(another);
            }
            self.note_library_icon(self.side(own));
        } else if is_same_size
            && self.design.slot_mates(own).into_iter().all(|mate| self.has_same_outline(mate, built) == Some(false))
        {
            return Some(another);
        }
        let change = distance(colour.bytes(), frozen_colour.bytes());
        if !Value::Colour(ours.colour).is_like(&Value::Colour(theirs.colour)) && change > MIN_STYLED_CHANGE {
            let drawn = [self.design.drawn_colour(own), self.build.drawn_colour(built)];
            let visibility = self.unless_exact(perception::of_colour(drawn, least_colour_change::OF_A_TEXT));
            if visibility > 0.0 {
                return Some((
                    values(&message!("look-colour"), Value::Colour(theirs.colour), Value::Colour(ours.colour)),
                    visibility,
                ));
            }
        }
        if self.has_another_icon_set || !is_same_size {
            return None;
        }
        if is_other {
            return Some(another);
        }
        let visibility = perception::of_colour([frozen_colour, colour], least_colour_change::OF_A_TEXT);
        (change > MIN_DRAWN_CHANGE && !has_other_ground)
            .then(|| (values(&message!("look-colour"), colour.hex(), frozen_colour.hex()), visibility))
    }
}
