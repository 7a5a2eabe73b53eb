//! Takes passwords out of the tree and out of the pixels, before anything else reads either.

use crate::{
    area::{Area, px},
    picture::Picture,
    tree::{Kind, View, ancestors},
};
use std::collections::BTreeSet;

/// A field with such a name holds a password, also while the app shows it in plain letters.
const NAMES: &[&str] = &["password", "passwd", "pwd", "passcode", "passphrase", "密码"];
/// A shorter one would be found in every other text.
const MIN_SOUGHT_LETTERS: usize = 4;
/// A field's outline lies in this much of its edge.
const OUTLINE: i32 = px(2);
const LINE_OF_TEXT: i32 = px(24);
const MAX_RADIUS: i32 = px(16);
const DOTS: &str = "••••••••";

fn is_named_so(view: &View) -> bool {
    let names = [&view.id, &view.label, &view.hint].map(|name| name.to_lowercase());
    view.kind == Kind::Field && NAMES.iter().any(|word| names.iter().any(|name| name.contains(word)))
}

/// An empty field gives its prompt as its text, and a full one often gives dots.
fn could_be_typed(view: &View) -> bool {
    let text = view.text.to_lowercase();
    let is_prompt = view.text == view.hint || text.split([' ', ':', '*']).any(|word| NAMES.contains(&word));
    !is_prompt && text.chars().count() >= MIN_SOUGHT_LETTERS && text.contains(|letter| !"•●*·".contains(letter))
}

/// Empties the views, and returns the indexes of those whose pixels show a password.
pub(crate) fn remove_from_tree(views: &mut [View]) -> Vec<usize> {
    for view in views.iter_mut().filter(|view| is_named_so(view)) {
        view.kind = Kind::Password;
    }
    let typed = views.iter().filter(|view| view.kind == Kind::Password && could_be_typed(view));
    let secrets: BTreeSet<_> = typed.map(|view| view.text.clone()).collect();
    let mut showing = Vec::new();
    for index in 0..views.len() {
        let is_inside = ancestors(views, index).any(|above| views[above].kind == Kind::Password);
        let view = &mut views[index];
        let repeats = |text: &str| secrets.iter().any(|secret| text.contains(secret));
        if view.kind == Kind::Field && repeats(&view.text) {
            view.kind = Kind::Password;
        }
        // iOS calls a view invisible when only a part of it is covered.
        if view.kind == Kind::Password && view.is_shown || repeats(&view.text) {
            showing.push(index);
        }
        if view.kind == Kind::Password || is_inside {
            view.text.clear();
            view.label.clear();
        }
        for text in [&mut view.text, &mut view.label, &mut view.hint, &mut view.id] {
            for secret in &secrets {
                if text.contains(secret) {
                    *text = text.replace(secret, DOTS);
                }
            }
        }
    }
    showing
}

/// Paints over all that is in a field with the field's own colour. Each line along its edge gets its own commonest
/// colour, so an outline stays and a letter that touches the edge does not. Round corners stay too.
pub(crate) fn remove_from_picture(picture: &mut Picture, field: Area) {
    let field = field.within(picture.area());
    let inside = field.grown(-OUTLINE, -OUTLINE);
    let fill = picture.commonest_in(field);
    let rows: Vec<_> =
        (field.top..field.bottom).map(|top| picture.commonest_in(Area { top, bottom: top + 1, ..field })).collect();
    let columns: Vec<_> =
        (field.left..field.right).map(|left| picture.commonest_in(Area { left, right: left + 1, ..field })).collect();
    let radius = ((field.height() - LINE_OF_TEXT) / 2).clamp(0, MAX_RADIUS);
    let core = field.grown(-radius, -radius);
    for (x, y) in field.points() {
        let across = (core.left - x).max(x - core.right);
        let down = (core.top - y).max(y - core.bottom);
        if across > 0 && down > 0 && across.pow(2) + down.pow(2) > (radius - OUTLINE).pow(2) {
            continue;
        }
        let colour = match () {
            _ if !(inside.top..inside.bottom).contains(&y) => rows[(y - field.top) as usize],
            _ if !(inside.left..inside.right).contains(&x) => columns[(x - field.left) as usize],
            _ => fill,
        };
        picture.set(x, y, colour);
    }
}
