//! Gives each picture of the page its file.

use crate::{
    area::px,
    cutouts::{Cutout, erase},
    names::class_name,
    node::{Content, Node},
    picture::{Picture, Rgb},
};

#[derive(Default)]
pub(crate) struct Assets {
    cutouts: Vec<(String, Cutout)>,
}

/// A text that lies on a picture is written anew, so the picture must not have it too.
pub(crate) fn without_texts(mut screen: Picture, page: &Node) -> Picture {
    let nodes = page.all();
    let pictures: Vec<_> = nodes.iter().filter(|node| matches!(node.content, Content::Picture)).collect();
    for text in nodes.iter().filter_map(|node| node.lettering()) {
        if pictures.iter().any(|picture| picture.area.overlaps(text.ink)) {
            erase(&mut screen, text.ink.grown(px(1), px(1)));
        }
    }
    screen
}

impl Assets {
    /// `ground` is the colour that the node lies on.
    pub fn cut(&mut self, node: &mut Node, screen: &Picture, ground: Rgb) {
        if matches!(node.content, Content::Picture) {
            let mut picture = screen.cropped(node.area);
            let is_drawn_anew = |part: &&Node| {
                !matches!(part.content, Content::Group | Content::List | Content::Picture | Content::Text(_))
            };
            for part in node.all().into_iter().filter(is_drawn_anew) {
                let area = part.lettering().map_or(part.area, |lettering| lettering.ink);
                erase(&mut picture, area.grown(px(2), px(2)).moved(-node.area.left, -node.area.top));
            }
            let cutout =
                if node.children.is_empty() { Cutout::lifted(&picture, ground) } else { Cutout::opaque(&picture) };
            let tint = cutout.tint;
            node.content = Content::Cutout { file: self.file_of(cutout, node), tint };
        }
        let ground = match node.content {
            Content::Surface(surface) => surface.fill,
            _ => ground,
        };
        node.children.iter_mut().chain(&mut node.overlays).for_each(|child| self.cut(child, screen, ground));
    }

    fn file_of(&mut self, cutout: Cutout, node: &Node) -> String {
        if let Some((file, _)) = self.cutouts.iter().find(|(_, known)| known.is_twin_of(&cutout)) {
            return file.clone();
        }
        let kind = if cutout.tint.is_some() { "icon" } else { "picture" };
        let name = class_name(&node.meaning.label).or(class_name(&node.meaning.id)).unwrap_or(kind.into());
        let file = format!("assets/images/{name}-{}.png", self.cutouts.len() + 1);
        self.cutouts.push((file.clone(), cutout));
        file
    }

    pub fn files(self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.cutouts.into_iter().map(|(file, cutout)| (file, cutout.pixels.png()))
    }
}
