//! One site may colour text on several grounds, as `text-white` does on a button and in a dark sidebar. Its token suits
//! the commonest of them. On each other ground, a rule gives that token another one's value.

use crate::{
    Survey,
    naming::{Context, Naming, Sighting},
    selectors::selector_for,
    sites::Place,
    tags::Tagged,
    token_file::TokenFile,
    uses::Painted,
};
use layout::Layout;
use protocol::NodeId;
use std::collections::{BTreeMap, BTreeSet, HashSet};

const MAX_RULES: usize = 150;
/// In OKLab.
const MAX_DISTANCE_OF_A_GROUND: f32 = 0.03;

pub struct Scopes {
    pub rules: Vec<String>,
    /// These have to name their token themselves, since a page-wide variable is worked out once for all.
    pub sites: HashSet<usize>,
}

pub fn scopes_of(survey: &Survey, naming: &Naming, (page, layout): (usize, &Layout), tokens: &mut TokenFile) -> Scopes {
    let is_text = |own: &&Sighting| own.page == page && own.purpose.painted == Painted::Text;
    let texts: Vec<_> = naming.sightings.iter().filter(is_text).collect();
    let site_of = |colour| if let Some(Tagged::Site(site)) = survey.tags.of(colour) { Some(*site) } else { None };
    let (mut declarations, mut sites) = (BTreeMap::<String, BTreeSet<String>>::new(), HashSet::new());
    let mut done = HashSet::<(NodeId, usize, Context)>::new();
    for &&Sighting { site, node, purpose, .. } in &texts {
        let (Some(usual), Some(token)) = (naming.purposes[site], &naming.names[site]) else { continue };
        let ink = layout.style(node).colour;
        if usual.context == purpose.context || declarations.len() >= MAX_RULES {
            continue;
        }
        let is_other = |other: &&&Sighting| {
            naming.names[other.site].as_ref() == Some(token) && other.purpose.context != purpose.context
        };
        let holder = naming.grounds[page].at(node).holder;
        // An icon of a font is no text, and may lie on a fill of its own.
        let is_on_own_fill = |other: &NodeId| {
            let has_token = layout
                .style(*other)
                .colour
                .and_then(site_of)
                .is_some_and(|own| naming.names[own].as_ref() == Some(token));
            has_token && layout.tag(*other) == "i" && naming.grounds[page].at(*other).holder != holder
        };
        let mut others: BTreeSet<_> = texts.iter().filter(is_other).map(|other| other.node).collect();
        others.extend(layout.subtree(holder).filter(is_on_own_fill));
        let is_clear = |outer: NodeId| others.range(outer..layout.subtree(outer).end).next().is_none();
        let within = layout.lineage(node).take_while(|outer| *outer >= holder && is_clear(*outer));
        let Some(target) = within.last().filter(|target| done.insert((*target, site, purpose.context))) else {
            continue;
        };

        // An inherited colour has been worked out further up, so the rule has to set it anew.
        let parent_ink = layout.node(target).parent.and_then(|parent| layout.style(parent).colour);
        let inherits = layout.style(target).colour == ink && (parent_ink == ink || ink.and_then(site_of).is_none());
        let ground = naming.grounds[page].at(target).colour;
        let alike = |other: NodeId| {
            is_clear(other)
                && naming.grounds[page].at(other).colour.distance(ground) < MAX_DISTANCE_OF_A_GROUND
                && (!inherits || layout.style(other).colour == ink)
        };
        let style = layout.style(holder);
        let fills = [style.background].into_iter().chain(style.gradient.iter().flatten().copied());
        let hinted = fills.filter_map(site_of).chain((target != holder).then_some(site));
        let hint: String = hinted.map(|site| format!("{} ", class_or_selector(naming, site))).collect();
        let selector =
            selector_for(layout, [holder, target], &hint, &alike).unwrap_or_else(|| layout.short_selector(target));

        let own = naming.token_for(site, purpose, tokens);
        let written = declarations.entry(selector).or_default();
        let variable = naming.sites[site].defines.as_ref().map(|definition| &definition.variable);
        if own != *token {
            written.extend([token].into_iter().chain(variable).map(|name| format!("{name}: var({own});")));
        }
        if inherits {
            written.insert(format!("color: var({own});"));
        }
        sites.insert(site);
    }
    let rules = declarations.into_iter().filter(|(selector, own)| !own.is_empty() && !selector.contains('<'));
    Scopes {
        rules: rules.map(|(selector, own)| format!("{selector} {{ {} }}", Vec::from_iter(own).join(" "))).collect(),
        sites,
    }
}

fn class_or_selector(naming: &Naming, site: usize) -> String {
    match &naming.sites[site].place {
        Place::Theme { name, .. } => format!("bg-{name} text-{name} from-{name}"),
        _ => naming.sites[site].name.clone(),
    }
}
