//! Makes the files of a design from a phone's UI tree and its screenshot. It reads no file and knows no device.
//!
//! `screen` lays the one over the other, `parts` finds what is on it, `nesting` and `arranging` make rows, columns and
//! lists of that, and `markup` writes them.

mod area;
mod arranging;
mod assets;
mod colour_roles;
mod cutouts;
mod glyphs;
mod ink;
mod lettering;
mod marks;
mod markup;
mod names;
mod nesting;
mod node;
mod parts;
mod passwords;
mod picture;
mod placing;
mod reading;
mod screen;
mod sheet;
mod surfaces;
mod tokens;
mod tree;
mod type_scale;

pub use picture::{MAX_SCREENSHOT_BYTES, Picture};
pub use tree::{MAX_TREE_BYTES, Tree};

use crate::{
    area::DENSITY,
    assets::Assets,
    glyphs::Font,
    markup::Writer,
    node::Node,
    parts::Parts,
    screen::Screen,
    tokens::Tokens,
    tree::{Kind, Platform},
};
use ports::{Result, bail};

pub struct Design {
    /// Each path in the design, with its bytes.
    pub files: Vec<(String, Vec<u8>)>,
    /// Of the app's part of the screen, in CSS pixels.
    pub width: i32,
    pub height: i32,
    /// Texts of the tree that the screenshot does not show, and that are therefore left out.
    pub unseen: Vec<String>,
    pub passwords: usize,
}

/// A tree does not tell its language, but some scripts do.
fn language_of(page: &Node) -> &'static str {
    let text: String =
        page.all().into_iter().filter_map(Node::lettering).map(|lettering| lettering.text.as_str()).collect();
    if text.matches(glyphs::is_square).count() * 3 < text.matches(|letter: char| letter.is_ascii_alphabetic()).count() {
        return "en";
    }
    let scripts = [('\u{3040}'..='\u{30ff}', "ja"), ('\u{ac00}'..='\u{d7af}', "ko"), ('\u{4e00}'..='\u{9fff}', "zh")];
    let used = scripts.into_iter().find(|(letters, _)| text.contains(|letter| letters.contains(&letter)));
    used.map_or("en", |(_, language)| language)
}

pub fn design(tree: Tree, screenshot: &Picture, title: &str) -> Result<Design> {
    let screen = Screen::new(tree, screenshot)?;
    let whole = screen.picture.area();
    let font = if screen.platform == Platform::Ios { Font::Inter } else { Font::Roboto };
    let Parts { page: ground, mut nodes, unseen } = parts::find(&screen, font)?;
    if nodes.is_empty() {
        bail!(InvalidArgument, "phone-tree-empty");
    }
    type_scale::settle(&mut nodes);
    let mut page = Node { area: whole, ..Node::group(nesting::nest(nodes, &screen.views, whole)) };
    arranging::arrange(&mut page, 0);
    let mut assets = Assets::default();
    let picture = assets::without_texts(screen.picture, &page);
    assets.cut(&mut page, &picture, ground);

    let Writer { html: body, sheet, tokens, .. } = Writer::write(&page, Tokens::of(&page, ground, font));
    let language = language_of(&page);
    let title = htmlize::escape_text(title);
    let html = format!(include_str!("templates/index.html.txt"), language = language, title = title, body = body);
    let texts = [("html/index.html", html), ("css/style.css", sheet.css()), ("css/token.css", tokens.css())];
    Ok(Design {
        files: texts.into_iter().map(|(path, text)| (path.into(), text.into_bytes())).chain(assets.files()).collect(),
        width: whole.width() / DENSITY,
        height: whole.height() / DENSITY,
        unseen,
        passwords: screen.views.iter().filter(|view| view.kind == Kind::Password && !view.area.is_empty()).count(),
    })
}
