//! What each site and each token paints, as the tagged pages show it.

use crate::{
    draft::{Draft, Texts},
    grounds::{Grounds, stops_of},
    pairs::{Paint, Pair},
    rewriting::Values,
    tags::{Tagged, Tags},
    uses::inks_of,
};
use layout::Layout;
use ports::Result;
use protocol::NodeId;
use styles::{Colour, Modes};

const CONTRAST_OF_TEXT: f64 = 4.5;
const CONTRAST_OF_AN_ICON: f64 = 3.0;
/// With less, a text is not read on what seems to be its ground.
const MIN_CONTRAST: f64 = 1.3;
const MAX_PAIRS: usize = 400;

pub struct Survey {
    pub(crate) draft: Draft,
    pub(crate) tags: Tags,
    /// The files to draw.
    pub tagged: Texts,
}

impl Survey {
    pub fn new(draft: Draft) -> Result<Self> {
        let mut tags = Tags::default();
        let tokens = draft.tagged_tokens(&mut tags)?;
        let colours = draft.sites.colours.iter().enumerate();
        let colours = colours.map(|(number, site)| Some(tags.add(Tagged::Site(number), site.colour).hex())).collect();
        let mut tagged = draft.with_values(&Values { colours, ..Values::default() });
        tagged.extend(tokens);
        Ok(Self { draft, tags, tagged })
    }

    pub(crate) fn grounds_of(&self, layout: &Layout) -> Grounds {
        let fills_canvas = |text: &String| text.contains("fillRect(0, 0") || text.contains("fillRect(0,0");
        Grounds::with_canvases(layout, self.draft.texts.values().any(fills_canvas))
    }

    /// Nothing for a mix of tokens, whose new value only the browser knows.
    fn paint_of(&self, drawn: Colour, opacity: f32, tokens: &styles::Tokens) -> Option<Paint> {
        match self.tags.of(drawn) {
            Some(Tagged::Token(name)) => {
                let own = tokens.colour(name)?.alpha.max(f32::EPSILON);
                Some(Paint { value: name.clone(), opacity: (drawn.alpha / own).min(1.0) * opacity })
            }
            Some(Tagged::Site(_)) => Some(Paint { value: drawn.hex(), opacity }),
            None => None,
        }
    }

    /// One stack of layers for each colour of the nearest gradient. Nothing where a picture is among them.
    fn stacks_behind(layout: &Layout, node: NodeId) -> Vec<Vec<Colour>> {
        let (mut stacks, mut has_gradient) = (vec![vec![]], false);
        for outer in layout.lineage(node) {
            let stops = stops_of(layout, outer);
            if layout.style(outer).has_background_url && !layout.is_control(outer) {
                return vec![];
            }
            if !stops.is_empty() && !std::mem::replace(&mut has_gradient, true) {
                stacks = stops.iter().map(|stop| [stacks[0].clone(), vec![*stop]].concat()).collect();
            }
            for stack in stacks.iter_mut().filter(|stack| stack.last().is_none_or(|last| !last.is_opaque())) {
                stack.push(layout.background(outer));
            }
        }
        for stack in &mut stacks {
            stack.retain(|layer| layer.alpha > 0.0);
            stack.reverse();
        }
        stacks
    }

    pub fn pairs(&self, layouts: &[Layout]) -> Vec<Pair> {
        let (tokens, mut pairs) = (Modes::read(self.draft.token_css()).base, Vec::<Pair>::new());
        for layout in layouts {
            let behind = self.grounds_of(layout);
            let page = behind.page;
            for node in layout.ids().filter(|node| layout.is_visible(*node) && !layout.node(*node).is_inactive) {
                if behind.at(node).is_picture {
                    continue;
                }
                let opacity = layout.style(node).opacity;
                let needed = if layout.node(node).text.is_some() { CONTRAST_OF_TEXT } else { CONTRAST_OF_AN_ICON };
                for ink in inks_of(layout, node) {
                    for stack in Self::stacks_behind(layout, node) {
                        let ground = stack.iter().fold(page, |under, layer| layer.over(under));
                        let contrast = ink.faded(opacity).contrast_on(ground);
                        let grounds: Option<_> =
                            stack.iter().map(|layer| self.paint_of(*layer, 1.0, &tokens)).collect();
                        let Some((ink, grounds)) = self.paint_of(ink, opacity, &tokens).zip(grounds) else { continue };
                        // What was a little short of the limit may as well reach it.
                        let contrast = if contrast >= CONTRAST_OF_AN_ICON { needed } else { contrast };
                        match pairs.iter().position(|known| known.ink == ink && known.grounds == grounds) {
                            Some(known) => pairs[known].contrast = pairs[known].contrast.max(contrast),
                            None if contrast >= MIN_CONTRAST => pairs.push(Pair { ink, grounds, contrast }),
                            None => {}
                        }
                    }
                }
            }
        }
        pairs.truncate(MAX_PAIRS);
        pairs
    }
}
