//! The parts of a screen, and the tree that is made of them.

use crate::{
    area::Area,
    lettering::Lettering,
    picture::Rgb,
    surfaces::Surface,
    tree::{Toggle, View},
};

#[derive(Clone, Debug)]
pub(crate) struct Field {
    /// Its text is the value, or the placeholder.
    pub lettering: Lettering,
    pub is_placeholder: bool,
    pub is_password: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Content {
    #[default]
    Group,
    List,
    Surface(Surface),
    Text(Lettering),
    /// An icon or a photo that is not cut out yet.
    Picture,
    /// With a tint, its file is a stencil. With children, it lies behind them.
    Cutout {
        file: String,
        tint: Option<Rgb>,
    },
    Divider(Rgb),
    Field(Field),
    Toggle {
        kind: Toggle,
        is_on: bool,
        colour: Rgb,
    },
    Slider {
        percent: i32,
        colour: Rgb,
    },
    /// The icon of a password field's button. Nothing is cut out of such a field.
    Eye,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Direction {
    #[default]
    Column,
    Row,
}

/// What the tree says of a part.
#[derive(Clone, Debug, Default)]
pub(crate) struct Meaning {
    pub id: String,
    pub label: String,
    pub is_button: bool,
    pub is_list_item: bool,
    pub is_selected: bool,
    pub is_disabled: bool,
}

impl Meaning {
    /// A view's names, without its roles.
    pub fn named(view: &View) -> Self {
        Self { id: view.id.clone(), label: view.label.clone(), is_disabled: view.is_disabled, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub area: Area,
    pub content: Content,
    pub meaning: Meaning,
    pub direction: Direction,
    pub children: Vec<Node>,
    /// Children that lie over the others, such as a floating button.
    pub overlays: Vec<Node>,
}

impl Node {
    pub fn new(area: Area, content: Content) -> Self {
        Self { area, content, ..Self::default() }
    }

    pub fn group(children: Vec<Self>) -> Self {
        Self {
            area: Area::around(children.iter().map(|child| child.area)).unwrap_or_default(),
            children,
            ..Self::default()
        }
    }

    /// It draws nothing and does nothing, so its box is only that of its children.
    pub fn is_plain_group(&self) -> bool {
        matches!(self.content, Content::Group | Content::List) && !self.meaning.is_button && !self.meaning.is_list_item
    }

    /// Itself, and then all that is in it.
    pub fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().chain(&self.overlays).flat_map(Self::all)).collect()
    }

    /// Where it draws. The box of a text is higher than its letters.
    pub fn drawn(&self) -> Area {
        match &self.content {
            Content::Text(lettering) => lettering.ink,
            _ => self.area,
        }
    }

    pub fn has_words(&self) -> bool {
        self.all().iter().any(|part| part.lettering().is_some())
    }

    pub fn is_control(&self) -> bool {
        self.meaning.is_button
            || matches!(self.content, Content::Field(_) | Content::Toggle { .. } | Content::Slider { .. })
    }

    pub fn lettering(&self) -> Option<&Lettering> {
        match &self.content {
            Content::Text(lettering) | Content::Field(Field { lettering, .. }) => Some(lettering),
            _ => None,
        }
    }
}
