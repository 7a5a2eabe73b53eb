//! Writes the tokens into the draft's own text.

use crate::{
    Survey,
    defaults::{rules_for_boxes, rules_for_elements},
    draft::{Draft, Extent, Texts, first_had_by},
    grounds::stops_of,
    head::{TOKEN_READER, with_additions},
    measures::MeasureNaming,
    naming::Naming,
    own_names,
    scopes::scopes_of,
    sites::{ColourSite, Place, Spelling, words_in},
    tags::Tagged,
};
use layout::Layout;
use ports::{DesignPath, Result, patch::Patch};
use protocol::NodeId;
use std::collections::{BTreeMap, HashSet};

/// The new CSS of each site, in the order of the sites. One that stays has none.
#[derive(Default)]
pub(crate) struct Values {
    pub colours: Vec<Option<String>>,
    pub measures: Vec<Option<String>>,
}

pub struct Rewritten {
    pub texts: Texts,
    /// The names of the tokens that the draft's values have become.
    pub tokens: Vec<String>,
    /// How many colours stay in logos and pictures, and how many in scripts that draw.
    pub left_in_pictures: usize,
    pub left_in_scripts: usize,
}

fn spelled(value: &str, spelling: &Spelling) -> String {
    let token = value.strip_prefix("var(").and_then(|rest| rest.strip_suffix(')'));
    match (spelling, token) {
        (Spelling::Faded(opacity), _) => format!("color-mix(in srgb, {value} calc({opacity} * 100%), transparent)"),
        (Spelling::Class, Some(_)) => format!("color:{value}"),
        (Spelling::Script, Some(token)) => format!("{TOKEN_READER}('{token}')"),
        (Spelling::Script, None) => format!("'{value}'"),
        _ => value.into(),
    }
}

impl Draft {
    pub(crate) fn with_values(&self, values: &Values) -> Texts {
        let mut patches: BTreeMap<_, _> = self.texts.iter().map(|(path, text)| (path, Patch::new(text))).collect();
        let mut themes: Vec<_> =
            self.tailwinds.iter().map(|own| own.as_ref().map(|own| own.theme.clone()).unwrap_or_default()).collect();
        // A whole shadow comes before the colour that it starts with.
        let measures = self.sites.measures.iter().map(|site| (site.page, &site.place)).zip(&values.measures);
        let colours = self.sites.colours.iter().map(|site| (site.page, &site.place)).zip(&values.colours);
        for ((page, place), value) in measures.chain(colours) {
            match (place, value) {
                (Place::Text { file, span, spelling }, Some(value)) => {
                    patches.entry(file).and_modify(|patch| _ = patch.replace(span.clone(), &spelled(value, spelling)));
                }
                (Place::Theme { key, name }, Some(value)) => {
                    themes[page].entry((*key).into()).or_default().insert(name.clone(), value.clone());
                }
                _ => {}
            }
        }
        for ((files, tailwind), theme) in self.pages.iter().zip(&self.tailwinds).zip(themes) {
            let Some(tailwind) = tailwind.as_ref().filter(|tailwind| tailwind.theme != theme) else { continue };
            let patch = patches.get_mut(&files.page).expect("each page has a text");
            match &tailwind.written {
                Some(span) => patch.replace(span.clone(), &tailwind.element(&theme)),
                None => patch.insert(tailwind.end_of_setup, &format!("\n{}", tailwind.element(&theme))),
            };
        }
        patches.into_iter().map(|(path, mut patch)| (path.clone(), patch.apply())).collect()
    }
}

/// A site that only refers to a variable stays as it is, if that variable becomes the same token.
fn colour_values(naming: &Naming, scoped: &HashSet<usize>) -> Vec<Option<String>> {
    let named = || naming.sites.iter().zip(&naming.names);
    let constants: HashSet<_> = named()
        .filter_map(|(site, name)| {
            Some((&site.defines.as_ref().filter(|own| own.is_constant)?.variable, name.as_ref()?))
        })
        .collect();
    let value = |(number, (site, name)): (usize, (&ColourSite, &Option<String>))| {
        let name = name.as_ref()?;
        let follows = site.refers_to.as_ref().is_some_and(|variable| constants.contains(&(variable, name)));
        if follows && !scoped.contains(&number) { None } else { Some(format!("var({name})")) }
    };
    named().enumerate().map(value).collect()
}

impl Survey {
    /// What a script draws with colours of its own needs the ground that it was made for.
    fn rules_for_canvases(&self, naming: &Naming, page: usize, layout: &Layout) -> Vec<String> {
        let mut named = naming.sites.iter().zip(&naming.names);
        // In a draft with a dark scheme, that ground is no one colour.
        if !self.draft.dark_rule.is_empty()
            || !named.any(|(site, name)| site.page == page && site.must_show && name.is_none())
        {
            return vec![];
        }
        let rule = |canvas: NodeId| {
            let ground = naming.grounds[page].at(canvas);
            let colour = match self.tags.of(ground.colour) {
                Some(Tagged::Site(site)) => naming.sites[*site].colour,
                _ => ground.colour,
            };
            format!("{} {{ background-color: {}; }}", layout.short_selector(canvas), colour.hex())
        };
        let canvases = layout.ids().filter(|node| layout.tag(*node) == "canvas" && !layout.is_detached(*node));
        let on_flat_ground = |canvas: &NodeId| stops_of(layout, naming.grounds[page].at(*canvas).holder).is_empty();
        canvases.filter(on_flat_ground).map(rule).collect()
    }

    /// `layouts` are of the first tagged pages, in their order.
    pub fn rewritten(&self, layouts: &[Layout]) -> Result<Rewritten> {
        let (draft, mut tokens) = (&self.draft, self.draft.tokens.clone());
        let naming = Naming::of(self, layouts, &mut tokens);
        let measure_naming = MeasureNaming::new(layouts, &naming.drafts, &draft.sites.measures, &mut tokens);
        let mut measures = vec![None; draft.sites.measures.len()];
        let mut order: Vec<_> =
            draft.sites.measures.iter().enumerate().filter(|_| draft.extent != Extent::Colours).collect();
        order.sort_by_key(|(_, site)| !measure_naming.is_main_font(site));
        for (number, site) in order {
            measures[number] = measure_naming.value_for(site, &mut tokens);
        }

        let (mut rules, mut scoped) = (vec![Vec::new(); draft.pages.len()], HashSet::new());
        for (site, name) in naming.sites.iter().zip(&naming.names) {
            if let (Place::Default { selector, property }, Some(name)) = (&site.place, name) {
                rules[site.page].push(format!("{selector} {{ {property}: var({name}); }}"));
            }
        }
        for (page, layout) in layouts.iter().enumerate().filter(|_| draft.extent != Extent::Colours) {
            let scopes = scopes_of(self, &naming, (page, layout), &mut tokens);
            rules[page].extend(measure_naming.rules_for(layout, &mut tokens).into_iter().chain(scopes.rules));
            rules[page].extend(rules_for_elements(&words_in(&draft.texts, &draft.pages[page].all())));
            if naming.drafts.contains(&page) {
                rules[page].extend(rules_for_boxes(layout));
            }
            rules[page].extend(self.rules_for_canvases(&naming, page, layout));
            scoped.extend(scopes.sites);
        }

        let mut texts = draft.with_values(&Values { colours: colour_values(&naming, &scoped), measures });
        for (position, files) in draft.pages.iter().enumerate() {
            own_names::merge(&mut texts, &first_had_by(&draft.pages, position), &draft.renamed);
            let calls = |file: &&DesignPath| texts[*file].contains(&format!("{TOKEN_READER}("));
            let html = &texts[&files.page];
            rules[position].retain(|rule| !html.contains(rule));
            let html = with_additions(html, &rules[position], files.all().iter().any(calls));
            texts.insert(files.page.clone(), html);
        }
        // A name that one page has given back is no longer there for the pages that share its sheets.
        for name in &draft.renamed {
            let own = own_names::own_name(name);
            if texts.values().all(|text| !text.contains(&format!("{own}:")) && !text.contains(&format!("{own} :"))) {
                draft.pages.iter().for_each(|files| own_names::rename(&mut texts, &files.all(), &own, name));
            }
        }
        texts.insert(draft.token_paths[0].clone(), tokens.write(draft.token_css(), &draft.stock, &draft.dark_rule)?);
        let unnamed = naming.sites.iter().zip(&naming.names).filter(|(site, name)| site.must_show && name.is_none());
        Ok(Rewritten {
            texts,
            tokens: tokens
                .added
                .base
                .iter()
                .map(|(name, _)| name.to_owned())
                .filter(|name| name.starts_with("--"))
                .collect(),
            left_in_pictures: draft.sites.in_pictures,
            left_in_scripts: unnamed.count(),
        })
    }
}
