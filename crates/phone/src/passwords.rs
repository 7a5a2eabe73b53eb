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
/// This much of a field's edge stays, since its outline is there.
const OUTLINE: i32 = px(2);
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
        if view.kind == Kind::Password || repeats(&view.text) {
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

/// Paints over all that is in a field with the field's own colour, and leaves its outline.
pub(crate) fn remove_from_picture(picture: &mut Picture, field: Area) {
    let inside = field.grown(-OUTLINE, -OUTLINE).within(picture.area());
    let colour = picture.commonest_in(inside);
    picture.fill(inside, colour);
}
