//! Chooses the token of each colour, by what it paints and where.

use crate::{
    Roles, Survey,
    grounds::{Ground, Grounds, MIN_ALPHA_OF_A_GROUND, is_page, stops_of},
    lab::Lab,
    roles::has_word,
    shade::{Family, Kind, Setting, Shade},
    sites::{ColourSite, Place, Usage},
    tags::Tagged,
    token_file::TokenFile,
    uses::{ColourUse, Painted, uses_of},
};
use layout::Layout;
use protocol::NodeId;
use std::collections::HashMap;
use styles::Colour;

/// In pixels. A lower fill is a control or a badge, which stands against the page under any look.
const MAX_HEIGHT_OF_A_CONTROL: f64 = 64.0;
/// With less contrast, a text lies on something else than its ground seems to be.
const MIN_CONTRAST_ON_ITS_GROUND: f64 = 1.5;
/// A text that was not drawn, and has less contrast on the page, is meant for another ground.
const MIN_CONTRAST_ON_THE_PAGE: f64 = 2.0;
/// A dark fill with this much opacity is a veil, which darkens under any look.
const ALPHAS_OF_A_VEIL: std::ops::Range<f32> = 0.2..0.85;
const MAX_DISTANCE_OF_THE_ACCENT: f32 = 0.02;
/// The usual ground of a dark part, and its text. A light part has them the other way round.
const DARK: [u8; 3] = [22; 3];
const LIGHT: [u8; 3] = [250; 3];
const BROWSERS_LINK: [u8; 3] = [0, 0, 238];
/// Cream on a dark bar is no warning.
const MAX_CHROMA_OF_PLAIN_TEXT: f32 = 0.06;
const DEGREES_OF_A_HUE: f32 = 5.0;

/// What a colour lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Context {
    In(Setting),
    OnAccent,
}

/// What a site paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Purpose {
    pub painted: Painted,
    pub context: Context,
}

/// One use of a site on a drawn page.
pub struct Sighting {
    pub site: usize,
    pub page: usize,
    pub node: NodeId,
    pub purpose: Purpose,
    weight: f64,
}

pub struct Naming {
    /// With the sites of the browser's own colours.
    pub sites: Vec<ColourSite>,
    pub sightings: Vec<Sighting>,
    pub grounds: Vec<Grounds>,
    /// The drawn pages that have more colours of their own than from tokens, or else all of them.
    pub drafts: Vec<usize>,
    /// For each site. One that stays as it is has none.
    pub purposes: Vec<Option<Purpose>>,
    pub names: Vec<Option<String>>,
    /// For each drawn page. They differ only in the page's own colour and text.
    roles: Vec<Roles>,
}

fn is_veil(site: &ColourSite, roles: &Roles) -> bool {
    site.usage == Usage::Fill
        && ALPHAS_OF_A_VEIL.contains(&site.colour.alpha)
        && site.colour.solid().is_dark()
        && roles.is_neutral(site.colour)
        && (!roles.page.is_dark() || has_word(&site.name, "backdrop overlay scrim"))
}

fn is_plain_shadow(site: &ColourSite, roles: &Roles) -> bool {
    site.usage == Usage::Shadow && roles.is_neutral(site.colour) && !site.colour.is_opaque()
}

fn setting_of(ground: Colour) -> Setting {
    if ground.is_dark() { Setting::Dark } else { Setting::Light }
}

fn setting_for(ink: Colour) -> Setting {
    if ink.solid().is_dark() { Setting::Light } else { Setting::Dark }
}

/// The sites of the colours that a page leaves to the browser.
fn defaults_of(survey: &Survey, page: usize, layout: &Layout, grounds: &Grounds) -> Vec<ColourSite> {
    let site =
        |selector, property, colour, usage| ColourSite::new(page, Place::Default { selector, property }, colour, usage);
    let outermost = || layout.ids().filter(|node| matches!(layout.tag(*node), "html" | "body"));
    let mut sites = Vec::new();
    let ink = outermost().last().and_then(|body| layout.style(body).colour);
    sites.extend(ink.filter(|ink| survey.tags.of(*ink).is_none()).map(|ink| site("html", "color", ink, Usage::Ink)));
    let hints = layout.nodes.iter().filter_map(|node| Colour::parse(node.text.as_ref()?.colour.as_deref()?));
    let hint = hints.into_iter().find(|ink| survey.tags.of(*ink).is_none());
    sites.extend(hint.map(|ink| site("::placeholder", "color", ink, Usage::Ink)));
    let links = layout.ids().filter(|node| layout.tag(*node) == "a").filter_map(|link| layout.style(link).colour);
    let link = links.into_iter().find(|ink| ink.bytes() == BROWSERS_LINK);
    sites.extend(link.map(|ink| site(":any-link", "color", ink, Usage::Ink)));
    let is_bare = |node| layout.background(node).alpha == 0.0 && !layout.style(node).has_background_image;
    let is_covered = layout.ids().any(|node| is_page(layout, node) && layout.background(node).is_opaque());
    if outermost().all(is_bare) && !is_covered {
        sites.push(site("body", "background-color", grounds.canvas, Usage::Fill));
    }
    sites
}

fn context_on(roles: &Roles, ground: Colour, is_small: bool) -> Context {
    let is_accent = roles.get("--accent").is_some_and(|accent| accent.distance(ground) <= MAX_DISTANCE_OF_THE_ACCENT);
    let is_solid = roles.is_solid(ground) && ground.distance(roles.page) > MAX_DISTANCE_OF_THE_ACCENT;
    if is_solid && matches!(roles.family_of(ground, ""), Some("--accent" | "--accent-2")) || (is_accent && is_small) {
        Context::OnAccent
    } else if is_solid {
        Context::In(setting_of(ground))
    } else if ground.is_dark() == roles.page.is_dark() || (is_small && roles.is_neutral(ground)) {
        Context::In(Setting::Page)
    } else {
        Context::In(setting_of(ground))
    }
}

/// A solid of another hue than the accent's gives way to its label, so that keeps its own lightness.
fn context_of_ink(roles: &Roles, ink: Colour, ground: Colour, is_small: bool) -> Context {
    match context_on(roles, ground, is_small) {
        _ if ink.solid().contrast_on(ground) < MIN_CONTRAST_ON_ITS_GROUND => Context::In(setting_for(ink)),
        Context::In(Setting::Dark | Setting::Light) if roles.is_solid(ground) => Context::In(setting_for(ink)),
        context => context,
    }
}

fn context_of(roles: &Roles, (layout, grounds): (&Layout, &Grounds), node: NodeId, own: &ColourUse) -> Context {
    let is_own_ground =
        own.painted == Painted::Text || (own.painted != Painted::Line && own.colour.alpha >= MIN_ALPHA_OF_A_GROUND);
    let Ground { colour, holder, is_picture } =
        if is_own_ground { grounds.at(node) } else { grounds.behind(layout, node) };
    // The mean of two vivid hues is a third, which plays no role.
    let first_stop = stops_of(layout, holder).first().filter(|stop| stop.is_opaque() && roles.is_solid(**stop));
    let colour = if is_page(layout, holder) { colour } else { first_stop.copied().unwrap_or(colour) };
    let (rect, behind) = (layout.rect(holder), grounds.behind(layout, holder).colour);
    let is_small = rect.h <= MAX_HEIGHT_OF_A_CONTROL && rect.w < layout.viewport.w / 2.0 && roles.is_like_page(behind);
    match own.painted {
        Painted::Page => Context::In(Setting::Page),
        _ if is_picture => Context::In(setting_for(own.colour)),
        Painted::Text => context_of_ink(roles, own.colour, colour, is_small),
        // A mark of a drawing is no ground of its element.
        _ if layout.node(node).shape.is_some() => context_on(roles, own.ground, true),
        _ if is_own_ground => context_on(roles, own.colour.over(own.ground), is_small),
        _ => context_on(roles, colour, is_small),
    }
}

impl Naming {
    pub fn of(survey: &Survey, layouts: &[Layout], tokens: &mut TokenFile) -> Self {
        let mut sites = survey.draft.sites.colours.clone();
        let grounds: Vec<_> = layouts.iter().map(|layout| survey.grounds_of(layout)).collect();
        let mut seen = Vec::new();
        for (page, (layout, grounds)) in layouts.iter().zip(&grounds).enumerate() {
            let first_default = sites.len();
            sites.extend(defaults_of(survey, page, layout, grounds));
            let mut uses = uses_of(layout, grounds);
            if sites[first_default..].iter().any(|site| site.usage == Usage::Fill) {
                let canvas = ColourUse {
                    colour: grounds.canvas,
                    painted: Painted::Page,
                    ground: grounds.canvas,
                    weight: 1.0,
                    name: String::new(),
                };
                uses.push((NodeId::ROOT, canvas));
            }
            for (node, mut own) in uses {
                let is_default = |site: &usize| {
                    let painted = if sites[*site].usage == Usage::Ink { Painted::Text } else { Painted::Page };
                    sites[*site].colour == own.colour && painted == own.painted
                };
                let site = match survey.tags.of(own.colour) {
                    Some(Tagged::Site(site)) => Some(*site),
                    _ => (first_default..sites.len()).find(is_default),
                };
                if let Some(site) = site {
                    own.colour = sites[site].colour.solid().faded(own.colour.alpha);
                    own.name.clone_from(&sites[site].name);
                }
                seen.push((site, page, node, own));
            }
        }
        let is_draft = |page: &usize| {
            let on_page = || seen.iter().filter(|(_, own, ..)| own == page);
            let of_tokens = on_page().filter(|(.., own)| matches!(survey.tags.of(own.colour), Some(Tagged::Token(_))));
            on_page().filter(|(site, ..)| site.is_some()).count() > of_tokens.count()
        };
        let mut drafts: Vec<_> = (0..layouts.len()).filter(is_draft).collect();
        if drafts.is_empty() {
            drafts.extend(0..layouts.len());
        }
        // The browser's own colours for controls and links are no part of the look.
        let of_drafts = seen.iter().filter(|(site, page, _, own)| {
            drafts.contains(page) && (site.is_some() || survey.tags.of(own.colour).is_some())
        });
        let first_page = drafts.first().map_or(Colour::WHITE, |page| grounds[*page].page);
        let all = Roles::find(first_page, &Vec::from_iter(of_drafts.map(|(.., own)| own.clone())));
        let of_page = |page: Colour| {
            let text = if page.is_dark() == all.page.is_dark() { all.text } else { Roles::find(page, &[]).text };
            Roles { page, text, ..all.clone() }
        };
        let mut roles: Vec<_> = grounds.iter().map(|grounds| of_page(grounds.page)).collect();
        roles.resize(survey.draft.pages.len(), all.clone());
        let sighting = |(site, page, node, own): (Option<usize>, usize, NodeId, ColourUse)| {
            let context = context_of(&roles[page], (&layouts[page], &grounds[page]), node, &own);
            Some(Sighting {
                site: site?,
                page,
                node,
                purpose: Purpose { painted: own.painted, context },
                weight: own.weight,
            })
        };
        let sightings = seen.into_iter().filter_map(sighting).collect();
        let mut naming =
            Self { names: vec![None; sites.len()], purposes: vec![], sites, sightings, grounds, drafts, roles };
        naming.name_all(tokens);
        for (token, colour) in
            [("--bg", all.page), ("--text", all.text), ("--accent", all.get("--accent").unwrap_or(all.text))]
        {
            tokens.claim(token, &colour.hex(), None);
        }
        naming
    }

    fn name_all(&mut self, tokens: &mut TokenFile) {
        let mut votes = vec![Vec::new(); self.sites.len()];
        for Sighting { site, purpose, weight, .. } in &self.sightings {
            // The page's own colour has to follow, however often a card has it too.
            votes[*site].push((*purpose, if purpose.painted == Painted::Page { f64::from(u32::MAX) } else { *weight }));
        }
        let weights: Vec<f64> = votes.iter().map(|votes| votes.iter().map(|(_, weight)| weight).sum()).collect();
        let seen: Vec<_> = votes.into_iter().map(commonest_purpose).collect();
        let mut order: Vec<_> = (0..self.sites.len()).collect();
        order.sort_by(|a, b| weights[*b].total_cmp(&weights[*a]));
        let mut alike = HashMap::new();
        for &site in &order {
            if let Some(purpose) = seen[site] {
                alike.entry((&self.sites[site].value, self.sites[site].usage)).or_insert(purpose);
            }
        }
        let purpose_of = |(site, seen): (&ColourSite, &Option<Purpose>)| {
            // A script's own hues are more often its data than its look.
            let is_in_sheets =
                || self.sites.iter().any(|other| !other.must_show && other.colour.solid() == site.colour.solid());
            if site.must_show && !self.roles[site.page].is_neutral(site.colour) && !is_in_sheets() {
                return None;
            }
            if is_veil(site, &self.roles[site.page]) {
                return None;
            }
            seen.or_else(|| self.presumed_purpose(site, alike.get(&(&site.value, site.usage)).copied()))
        };
        self.purposes = self.sites.iter().zip(&seen).map(purpose_of).collect();
        let is_constant = |site: &ColourSite| site.defines.as_ref().is_some_and(|own| own.is_constant);
        let (constants, others): (Vec<usize>, Vec<usize>) =
            order.iter().partition(|site| is_constant(&self.sites[**site]));
        for &site in &others {
            self.names[site] = self.purposes[site].map(|purpose| self.token_for(site, purpose, tokens));
        }
        // A variable stands for the token that its main use has.
        for site in constants {
            let own: &ColourSite = &self.sites[site];
            let variable = own.defines.as_ref().map(|own| &own.variable);
            let is_use = |other: &&usize| {
                let other = &self.sites[**other];
                other.refers_to.as_ref() == variable && (&other.value, &other.dark) == (&own.value, &own.dark)
            };
            let names: Vec<_> = others.iter().filter(is_use).filter_map(|other| self.names[*other].clone()).collect();
            let same_name = names.iter().find(|name| variable == Some(&crate::own_names::own_name(name)));
            let by_itself = || self.purposes[site].map(|purpose| self.token_for(site, purpose, tokens));
            self.names[site] = same_name.or(names.first()).cloned().or_else(by_itself);
        }
    }

    /// For a site that the pages do not show as they open, such as one under the pointer. `alike` is that of its colour elsewhere.
    fn presumed_purpose(&self, site: &ColourSite, alike: Option<Purpose>) -> Option<Purpose> {
        let (roles, colour) = (&self.roles[site.page], site.colour);
        let is_for_the_dark = has_word(&site.name, "dark") && !roles.page.is_dark();
        let usual = Context::In(if is_for_the_dark { Setting::Dark } else { Setting::Page });
        let is_fill_of_rule = |other: &&ColourSite| {
            site.rule.is_some()
                && other.rule == site.rule
                && other.usage == Usage::Fill
                && other.colour.alpha >= MIN_ALPHA_OF_A_GROUND
        };
        let is_small = has_word(&site.name, "btn button badge tag chip pill");
        let (painted, context) = match site.usage {
            _ if site.must_show => return None,
            Usage::Shadow if is_plain_shadow(site, roles) && !(roles.page.is_dark() && colour.solid().is_dark()) => {
                return None;
            }
            Usage::Ink if !is_for_the_dark => match (self.sites.iter().find(is_fill_of_rule), alike) {
                (Some(fill), _) => {
                    (Painted::Text, context_of_ink(roles, colour, fill.colour.over(roles.page), is_small))
                }
                (None, Some(alike)) => (Painted::Text, alike.context),
                (None, None) if colour.solid().contrast_on(roles.page) >= MIN_CONTRAST_ON_THE_PAGE => {
                    (Painted::Text, usual)
                }
                (None, None) => (Painted::Text, Context::In(setting_for(colour))),
            },
            Usage::Ink => (Painted::Text, Context::In(setting_for(colour))),
            Usage::Fill if colour.alpha >= MIN_ALPHA_OF_A_GROUND && !is_for_the_dark => {
                let painted = alike.map_or(Painted::Fill, |alike| alike.painted);
                (
                    if painted == Painted::Page { Painted::Fill } else { painted },
                    context_on(roles, colour.over(roles.page), is_small),
                )
            }
            Usage::Fill => (Painted::Fill, alike.filter(|_| !is_for_the_dark).map_or(usual, |alike| alike.context)),
            Usage::Line | Usage::Shadow => (Painted::Line, usual),
            _ => (Painted::Fill, usual),
        };
        Some(Purpose { painted, context })
    }

    fn shade_of(&self, site: &ColourSite, Purpose { painted, context }: Purpose) -> Shade {
        let (roles, colour) = (&self.roles[site.page], site.colour);
        let setting = if let Context::In(setting) = context { setting } else { Setting::Page };
        let [ground, ink] = match setting {
            Setting::Page => [roles.get("--panel").map_or(roles.page, |panel| panel.over(roles.page)), roles.text],
            Setting::Dark => [DARK, LIGHT].map(Colour::from_bytes),
            Setting::Light => [LIGHT, DARK].map(Colour::from_bytes),
        };
        // The panel of another page may be no ground of this one.
        let ground =
            if setting == Setting::Page && ground.is_dark() != roles.page.is_dark() { roles.page } else { ground };
        let share = |colour: Colour| Lab::of(colour).share_between(Lab::of(ground), Lab::of(ink));
        let core = roles.family_of(colour, &site.name);
        let hue = core
            .map_or(Family::Hue(((colour.hue() / DEGREES_OF_A_HUE).round() * DEGREES_OF_A_HUE) as u16), Family::Core);
        let is_solid = roles.is_solid(colour);
        let (family, kind, strength) = match painted {
            _ if is_plain_shadow(site, roles) => (Family::Grey, Kind::Shadow, colour.alpha),
            Painted::Page if colour.alpha >= MIN_ALPHA_OF_A_GROUND => (Family::Grey, Kind::Page, share(colour)),
            Painted::Text if context == Context::OnAccent => (Family::Core("--accent"), Kind::Label, colour.alpha),
            _ if context == Context::OnAccent && !is_solid && setting == Setting::Page && !colour.is_opaque() => {
                (Family::Core("--accent"), Kind::Label, colour.alpha)
            }
            Painted::Text
                if roles.is_neutral(colour)
                    || colour.chroma() < MAX_CHROMA_OF_PLAIN_TEXT && setting != Setting::Page =>
            {
                (Family::Grey, Kind::Text, share(colour.over(ground)))
            }
            Painted::Text => (hue, Kind::Text, share(colour.over(ground))),
            Painted::Line if roles.is_neutral(colour) => (Family::Grey, Kind::Line, share(colour.over(ground))),
            _ if roles.is_neutral(colour) => (Family::Grey, Kind::Fill, share(colour)),
            _ if is_solid => {
                let main = core.and_then(|token| roles.get(token)).unwrap_or(colour);
                let lighter = Lab::of(colour).lightness - Lab::of(main).lightness;
                (hue, Kind::Solid, 0.5 + if roles.page.is_dark() { -lighter } else { lighter })
            }
            _ => (hue, Kind::Tint, colour.solid().distance(ground)),
        };
        let setting = if kind == Kind::Solid { Setting::Page } else { setting };
        Shade { setting, family, kind, strength: (strength * 100.0).round().clamp(0.0, 100.0) as u8 }
    }

    pub fn token_for(&self, site: usize, purpose: Purpose, tokens: &mut TokenFile) -> String {
        let site = &self.sites[site];
        let (shade, roles, dark) = (self.shade_of(site, purpose), &self.roles[site.page], site.dark.as_deref());
        let candidates = match (shade.kind, shade.family) {
            _ if shade.setting != Setting::Page => vec![],
            (Kind::Page, _) => vec!["--bg"],
            (Kind::Fill, _) if purpose.context == Context::OnAccent => vec!["--accent"],
            (Kind::Fill, _) => vec!["--panel", "--bg", "--panel2"],
            (Kind::Line, _) => vec!["--border"],
            (Kind::Text, Family::Grey) => vec!["--text", "--muted"],
            (Kind::Text, Family::Core("--accent")) => vec!["--accent-text"],
            (Kind::Text, Family::Core(token)) if token != "--accent-2" => vec![token],
            (Kind::Solid, Family::Core(token @ ("--accent" | "--accent-2"))) => vec![token],
            (Kind::Label, _) if purpose.painted == Painted::Text => vec!["--on-accent"],
            _ => vec![],
        };
        for token in candidates {
            let plays_role = roles.get(token).is_some_and(|colour| colour.hex() == site.colour.hex());
            if tokens.holds(token, &site.value, dark) || (plays_role && tokens.claim(token, &site.value, dark)) {
                return token.into();
            }
        }
        tokens.claim_numbered(&shade.to_string(), &site.value, dark)
    }
}

/// By what it paints first, so that a site's few uses on another ground do not split its votes.
fn commonest_purpose(votes: Vec<(Purpose, f64)>) -> Option<Purpose> {
    let painted = crate::drawn::commonest(votes.iter().map(|(purpose, weight)| (purpose.painted, *weight)))?;
    crate::drawn::commonest(votes.into_iter().filter(|(purpose, _)| purpose.painted == painted))
}
