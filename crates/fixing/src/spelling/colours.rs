//! Another colour, by the page's own palette where it has one, and for one scheme where the other is fine.

use super::{class_edit, classes_of, css};
use crate::{Candidate, SourceEdit, View, peers::peers_of};
use audit::{Breach, NewColour, Remedy};
use layout::{Utilities, tailwind::split};
use protocol::NodeId;
use styles::Colour;

const SHADES: [u32; 11] = [50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 950];
/// A shade that is further away is another colour to the eye.
const MAX_STEPS_OF_SHADE: usize = 3;
const MAX_TOKENS_TRIED: usize = 2;

fn stem_of(property: &str) -> &str {
    match property {
        "color" => "text",
        "background-color" => "bg",
        other => other,
    }
}

/// Such as `text-gray-500` for `text-gray-400`. With no `steps`, or no palette, the colour itself.
fn utility(old: Option<&str>, new: &NewColour, steps: Option<usize>) -> Option<String> {
    let Some(steps) = steps else { return Some(format!("{}-[{}]", stem_of(new.property), new.colour.hex())) };
    let (name, shade) = old?.rsplit_once('-')?;
    let position = SHADES.iter().position(|own| own.to_string() == shade)?;
    let is_darker = new.colour.luminance() < new.against.luminance();
    let next = if is_darker { position + steps } else { position.checked_sub(steps)? };
    Some(format!("{name}-{}", SHADES.get(next)?))
}

/// Changes the class that gives the colour, on whichever element has it.
fn with_class(view: &View, new: &NewColour, steps: Option<usize>) -> Option<SourceEdit> {
    let Utilities::Tailwind { .. } = view.cascade.sources.utilities else { return None };
    let scheme = if view.is_dark { "dark:" } else { "" };
    if new.is_of_placeholder {
        let is_of_placeholder =
            |class: &&str| class.strip_prefix(scheme).is_some_and(|rest| rest.starts_with("placeholder"));
        let replaced = classes_of(view, new.node).into_iter().find(is_of_placeholder).map(String::from);
        let added = format!("{scheme}placeholder:{}", utility(Some("text-gray-400"), new, steps)?);
        return Some(SourceEdit::Classes {
            tag: view.tags.of_node(view.layout, new.node)?,
            replaced,
            added: vec![added],
        });
    }
    let class = view.cascade.class_cause(view.layout, new.node, new.property)?.class?;
    let owner = view.layout.lineage(new.node).find(|outer| classes_of(view, *outer).contains(&class.as_str()))?;
    let (variants, old) = split(&class);
    let utility = utility(Some(old), new, steps)?;
    let tag = view.tags.of_node(view.layout, owner)?;
    let (replaced, added) = if view.is_dark && !variants.contains("dark:") {
        (None, format!("dark:{variants}{utility}"))
    } else {
        (Some(class.clone()), format!("{variants}{utility}"))
    };
    class_edit(view, tag, (replaced, vec![added]))
}

/// Changes the declaration that holds the colour, which may be a token.
fn with_value(view: &View, new: &NewColour) -> Option<SourceEdit> {
    if new.is_of_placeholder || view.cascade.class_cause(view.layout, new.node, new.property).is_some() {
        return None;
    }
    let origin = view.cascade.origin(new.node, new.property)?;
    Colour::parse(origin.declaration.value)?;
    css::beside(view, &origin, (origin.declaration.name, &new.colour.hex()))
}

/// The tokens that the page gives its texts, and that pass here. The nearest colour comes first.
fn passing_tokens<'a>(view: &View<'a>, new: &NewColour) -> Vec<&'a str> {
    let of_texts = view.cascade.sources.declarations().filter(|written| written.declaration.name == "color");
    let mut names: Vec<_> =
        of_texts.filter_map(|written| written.declaration.value.strip_prefix("var(")?.strip_suffix(')')).collect();
    names.sort_unstable();
    names.dedup();
    let colour_of =
        |name: &'a str| Some((Colour::parse(view.cascade.origin(new.node, name)?.declaration.value)?, name));
    let mut passing: Vec<_> = names.into_iter().filter_map(colour_of).collect();
    passing.retain(|(colour, _)| new.property == "color" && colour.contrast_on(new.against) >= new.min_contrast);
    passing.sort_by(|a, b| a.0.distance(new.colour).total_cmp(&b.0.distance(new.colour)));
    passing.into_iter().take(MAX_TOKENS_TRIED).map(|(_, name)| name).collect()
}

fn with_token(view: &View, new: &NewColour, rank: usize) -> Option<SourceEdit> {
    let value = format!("var({})", passing_tokens(view, new).get(rank)?);
    let is_by_class = view.cascade.class_cause(view.layout, new.node, new.property).is_some();
    let winner = view.cascade.winner(new.node, new.property).filter(|_| !is_by_class && !new.is_of_placeholder)?;
    css::beside(view, &winner, (new.property, &value))
}

/// Puts a selector under the scheme that is shown, in the way that the page tells its schemes apart.
fn in_scheme(view: &View, selector: String) -> Vec<String> {
    let asks_browser = view.cascade.sources.files.iter().any(|file| file.text.contains("prefers-color-scheme"));
    match (view.has_dark_scheme, view.is_dark, asks_browser) {
        (false, ..) => vec![selector],
        (_, true, true) => vec!["@media (prefers-color-scheme: dark)".into(), selector],
        (_, false, true) => vec!["@media (prefers-color-scheme: light)".into(), selector],
        (_, true, false) => vec![format!(".dark {selector}")],
        (_, false, false) => vec![format!(":root:not(.dark) {selector}")],
    }
}

/// For the faulty ones among the element's peers, or for all of them if no selector tells those apart.
fn with_rule(view: &View, new: &NewColour, faulty: &[NodeId]) -> Option<SourceEdit> {
    let peers = peers_of(view.layout, new.node);
    let own: Vec<_> = peers.iter().copied().filter(|peer| faulty.contains(peer)).collect();
    let suffix = if new.is_of_placeholder { "::placeholder" } else { "" };
    let rule = |nodes: &[NodeId]| {
        css::new_rule(view, nodes, (new.property, &new.colour.hex()), |selector| in_scheme(view, selector + suffix))
    };
    rule(&own).or_else(|| rule(&[new.node])).or_else(|| rule(&peers))
}

/// In the order in which an author would think of them.
pub(crate) fn candidates(view: &View, breaches: &[&Breach]) -> Vec<Candidate> {
    let remedies = breaches.iter().flat_map(|breach| &breach.remedies);
    let all: Vec<_> =
        remedies.filter_map(|remedy| if let Remedy::Colour(new) = remedy { Some(new) } else { None }).collect();
    let Some(worst) = all.first() else { return vec![] };
    let faulty: Vec<_> = all.iter().map(|new| new.node).collect();
    // One colour has to do for all, since they may share a declaration.
    let all: Vec<_> = all.iter().map(|new| NewColour { colour: worst.colour, ..(*new).clone() }).collect();

    type Way<'w> = Box<dyn Fn(&NewColour) -> Option<SourceEdit> + 'w>;
    let mut ways = Vec::<Way>::new();
    for steps in (1..=MAX_STEPS_OF_SHADE).map(Some).chain([None]) {
        ways.push(Box::new(move |new| with_class(view, new, steps)));
    }
    let tokens = (0..MAX_TOKENS_TRIED).map(|rank| Box::new(move |new: &NewColour| with_token(view, new, rank)) as Way);
    let origin = view.cascade.origin(worst.node, worst.property);
    let is_token = origin.is_some_and(|origin| origin.declaration.name.starts_with("--"));
    let value: Way = Box::new(|new| with_value(view, new));
    if view.has_dark_scheme && !is_token {
        ways.extend(tokens.chain([value]));
    } else {
        ways.extend([value].into_iter().chain(tokens));
    }
    ways.push(Box::new(|new| with_rule(view, new, &faulty)));

    let candidate = |way: &Way| {
        way(&all[0])?;
        let mut edits = Vec::new();
        for new in &all {
            let edit = way(new).or_else(|| with_class(view, new, None)).or_else(|| with_rule(view, new, &faulty))?;
            if !edits.contains(&edit) {
                edits.push(edit);
            }
        }
        Some(Candidate { edits, changes_colour: true, ..Candidate::default() })
    };
    ways.iter().filter_map(candidate).collect()
}
