//! Which token is read on which, and the changes that keep each such pair legible under another look.

use crate::shade::{Kind, Shade};
use serde::{Deserialize, Serialize};
use styles::{Colour, Tokens};

/// Rounding, a texture or a shadow may take a little of it away.
const SPARE_CONTRAST: f64 = 0.15;
/// Moving one colour may spoil another pair, which the next round mends.
const ROUNDS: usize = 4;
/// These make a look what it is, so they never give way.
const FIXED: [&str; 5] = ["--bg", "--panel", "--panel2", "--accent", "--text"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paint {
    /// A token, or a colour that follows none.
    pub value: String,
    /// What the page does to it, beyond its own transparency.
    pub opacity: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    pub(crate) ink: Paint,
    /// From the lowest layer up.
    pub(crate) grounds: Vec<Paint>,
    /// What it has now, as far as text needs it.
    pub(crate) contrast: f64,
}

impl Pair {
    /// With `tried` in the place of one token. Nothing if the look has no plain colour for one of its layers.
    fn is_legible(&self, colour_of: &impl Fn(&str) -> Option<Colour>, tried: Option<(&str, Colour)>) -> Option<bool> {
        let drawn = |Paint { value, opacity }: &Paint| match tried {
            Some((name, colour)) if name == value => Some(colour.faded(*opacity)),
            _ => Some(colour_of(value)?.faded(*opacity)),
        };
        let page = colour_of("--bg")?.solid();
        let ground = self.grounds.iter().try_fold(page, |under, layer| Some(drawn(layer)?.over(under)))?;
        Some(drawn(&self.ink)?.contrast_on(ground) >= self.contrast + SPARE_CONTRAST)
    }

    fn tokens(&self) -> impl Iterator<Item = &str> {
        [&self.ink].into_iter().chain(self.grounds.iter().rev()).map(|paint| paint.value.as_str())
    }

    /// In the order in which they give way. A solid moves before its label does, since other solids share that.
    fn movable(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.tokens().filter(|name| name.starts_with("--") && !FIXED.contains(name)).collect();
        names.sort_by_key(|name| match Shade::parse(name) {
            Some(Shade { kind: Kind::Solid, .. }) => 0,
            Some(_) => 1,
            None => 2,
        });
        names
    }
}

/// The tokens that have to change for each pair to be as legible under `look` as it was.
pub fn make_legible(look: &Tokens, pairs: &[Pair]) -> Tokens {
    let names = pairs.iter().flat_map(Pair::tokens).chain(["--bg"]);
    let mut colours: std::collections::HashMap<_, _> =
        names.map(|name| (name, look.colour(name).or_else(|| Colour::parse(name)))).collect();
    let mut changed = Tokens::default();
    for pair in (0..ROUNDS).flat_map(|_| pairs) {
        let colour_of = |name: &str| colours[name];
        if pair.is_legible(&colour_of, None) != Some(false) {
            continue;
        }
        let moved = |name: &str, alpha: Option<f32>| {
            let own = colour_of(name)?;
            let is_at_stake = |other: &&Pair| {
                other.tokens().any(|token| token == name) && other.is_legible(&colour_of, None) == Some(true)
            };
            let kept: Vec<_> = [pair].into_iter().chain(pairs.iter().filter(is_at_stake)).collect();
            let faded = |tried: Colour| tried.faded(alpha.unwrap_or(own.alpha));
            let passes =
                |tried| kept.iter().all(|pair| pair.is_legible(&colour_of, Some((name, faded(tried)))) == Some(true));
            own.nearest(passes).map(faded)
        };
        let found = pair.movable().into_iter().find_map(|name| {
            let as_opaque = || if name == pair.ink.value { moved(name, Some(1.0)) } else { None };
            Some((name, moved(name, None).or_else(as_opaque)?))
        });
        if let Some((name, colour)) = found {
            colours.insert(name, Some(colour));
            changed.set(name, colour.hex());
        }
    }
    changed
}

#[test]
fn under_any_style_each_ink_can_be_read_on_its_fill_and_the_style_keeps_its_own_colours() {
    let mut random = fastrand::Rng::with_seed(31);
    let paint = |value: &str| Paint { value: value.into(), opacity: 1.0 };
    for style in styles::atlas::STYLES.iter() {
        let [faint, strong] = [random.u8(1..15), random.u8(40..100)];
        let names = [
            (format!("--grey-text-{strong}"), format!("--grey-fill-{faint}")),
            (format!("--hue{}-text-{strong}", random.u16(..360)), format!("--hue300-tint-{faint}")),
            ("--dark-grey-text-100".into(), format!("--warn-solid-{strong}")),
            (format!("--dark-grey-text-{strong}"), format!("--dark-accent-tint-{faint}")),
            ("--on-accent".into(), format!("--accent2-solid-{strong}")),
        ];
        let design: Tokens = names.iter().flat_map(|(ink, fill)| [(ink, "#111111"), (fill, "#eeeeee")]).collect();
        let pairs =
            names.each_ref().map(|(ink, fill)| Pair { ink: paint(ink), grounds: vec![paint(fill)], contrast: 4.5 });
        let own = style.tokens(Default::default());
        let carried = own.with(&crate::carry(&design, &own));
        let look = carried.with(&make_legible(&carried, &pairs));
        for (ink, fill) in &names {
            let contrast = look.colour(ink).unwrap().contrast_on(look.colour(fill).unwrap());
            assert!(contrast >= 4.5, "{}: {ink} on {fill} has {contrast}", style.id);
        }
        assert!(FIXED.iter().all(|token| look.get(token) == own.get(token)), "{}", style.id);
    }
}
