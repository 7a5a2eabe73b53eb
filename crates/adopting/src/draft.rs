//! A design's source, made ready to be adopted: each page loads the tokens, and no name of its own hides one.

use crate::{
    head::{link_to, start_of_sheets},
    own_names::{own_name, rename, whole_of},
    sites::{Scope, Sites, Usage, Variables, names_in, scope_of, sheets_in, words_in},
    tags::{Tagged, Tags},
    tailwind::Tailwind,
    token_file::{CHART_THEME, OWN_SCHEME, TokenFile},
};
use layout::Layout;
use page::Document;
use ports::{DesignPath, Result, patch::Patch};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use styles::{Modes, Sheet, Tokens};

pub type Texts = BTreeMap<DesignPath, String>;

#[derive(Clone)]
pub struct PageFiles {
    pub page: DesignPath,
    /// Its sheets and scripts, without the files of tokens.
    pub linked: Vec<DesignPath>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    /// A script may need its colours as they are written.
    WithoutScripts,
    /// Only the colours that sheets and markup spell out. It is for a draft that the rest would change.
    Colours,
}

pub struct Draft {
    pub(crate) texts: Texts,
    pub(crate) pages: Vec<PageFiles>,
    /// The shared one first.
    pub(crate) token_paths: Vec<DesignPath>,
    pub(crate) tokens: TokenFile,
    pub(crate) stock: Tokens,
    pub(crate) sites: Sites,
    pub(crate) tailwinds: Vec<Option<Tailwind>>,
    /// The rules under which the draft has its dark scheme, from the outermost on.
    pub(crate) dark_rule: Vec<String>,
    pub(crate) renamed: Vec<String>,
    pub(crate) extent: Extent,
    lacks_links: bool,
}

impl PageFiles {
    pub(crate) fn all(&self) -> Vec<&DesignPath> {
        [&self.page].into_iter().chain(self.linked.iter().rev()).collect()
    }
}

/// The files of this page that no earlier one has.
pub(crate) fn first_had_by(pages: &[PageFiles], position: usize) -> Vec<&DesignPath> {
    let mut files = pages[position].all();
    files.retain(|file| pages[..position].iter().all(|earlier| !earlier.linked.contains(file)));
    files
}

impl Draft {
    /// `texts` has every file that the others name. `stock` are the core tokens of a new design.
    pub fn read(
        texts: Texts,
        pages: Vec<PageFiles>,
        token_paths: Vec<DesignPath>,
        stock: Tokens,
        extent: Extent,
    ) -> Self {
        let mut draft = Self {
            tokens: TokenFile::new("", &HashSet::new()),
            texts,
            pages,
            token_paths,
            stock,
            sites: Sites::default(),
            tailwinds: vec![],
            dark_rule: vec![],
            renamed: vec![],
            extent,
            lacks_links: false,
        };
        draft.rename_own_variables();
        draft.tokens = TokenFile::new(draft.token_css(), &draft.used_tokens());
        draft.link_tokens();
        draft.find_sites();
        draft
    }

    /// How many colours its source spells out.
    pub fn fixed_colours(&self) -> usize {
        self.sites.colours.iter().filter(|site| site.refers_to.is_none()).count() + self.sites.in_pictures
    }

    /// Whether its tokens have dark values, or will have them once it is adopted.
    pub fn has_dark_values(&self) -> bool {
        !self.dark_rule.is_empty() || !Modes::read(self.token_css()).dark.is_empty()
    }

    pub fn page_paths(&self) -> Vec<DesignPath> {
        self.pages.iter().map(|files| files.page.clone()).collect()
    }

    pub(crate) fn token_css(&self) -> &str {
        &self.texts[&self.token_paths[0]]
    }

    /// Whether a new look would leave any of its colours as they are. A shadow or a veil suits any look.
    pub fn needs_adopting(&self) -> bool {
        let mut painting = self.sites.colours.iter().filter(|site| site.usage != Usage::Shadow && !site.must_show);
        self.lacks_links
            || self.tokens.is_free("--bg")
            || painting.any(|site| site.colour.is_opaque())
            || self.tailwinds.iter().flatten().any(Tailwind::has_colours_to_adopt)
    }

    /// A page-wide declaration that comes before the token file has no effect, so its name is the token's.
    fn own_variables(&self, PageFiles { page, linked }: &PageFiles) -> BTreeSet<String> {
        let (document, present) = (Document::parse(&self.texts[page]), Modes::read(self.token_css()).base);
        let position_of = |file| link_to(&document, page, file).map(|link| link.start_tag.start);
        let mut names = BTreeSet::new();
        for file in linked.iter().chain([page]) {
            for span in sheets_in(file, &self.texts[file]) {
                let position = if file == page { Some(span.start) } else { position_of(file) };
                let is_hidden =
                    position.zip(position_of(&self.token_paths[0])).is_some_and(|(own, tokens)| own < tokens);
                for own in Sheet::parse(&self.texts[file][span]).declarations {
                    let is_core = own.name.starts_with("--") && (self.stock.has(own.name) || own.name == "--accent-2");
                    // A part of the page may give a token another value, which is no variable of the draft's.
                    let is_token =
                        position_of(&self.token_paths[0]).is_some() && (is_hidden || own.value.contains("var("));
                    if is_core && !(is_token && present.has(own.name)) {
                        names.insert(own.name.to_owned());
                    }
                }
            }
        }
        names
    }

    fn rename_own_variables(&mut self) {
        let pages = self.pages.clone();
        let names: Vec<_> = pages.iter().map(|page| self.own_variables(page)).collect();
        for (position, names) in names.into_iter().enumerate() {
            for name in names {
                rename(&mut self.texts, &first_had_by(&pages, position), &name, &own_name(&name));
                // Where only a part of the page sets it, the rest still has the token.
                self.keep_token_for(&pages[position], &name);
                if !self.renamed.contains(&name) {
                    self.renamed.push(name);
                }
            }
        }
    }

    fn keep_token_for(&mut self, files: &PageFiles, name: &str) {
        let own = own_name(name);
        let sets_whole_page = |file: &&DesignPath| {
            sheets_in(file, &self.texts[*file])
                .into_iter()
                .any(|span| Modes::read(&self.texts[*file][span]).base.has(&own))
        };
        let is_linked =
            link_to(&Document::parse(&self.texts[&files.page]), &files.page, &self.token_paths[0]).is_some();
        if is_linked && Modes::read(self.token_css()).base.has(name) && !files.all().iter().any(sets_whole_page) {
            rename(&mut self.texts, &files.all(), &own, name);
        }
    }

    /// Also those that they refer to, and those that Tailwind's classes such as `bg-panel` stand for.
    fn used_tokens(&self) -> HashSet<String> {
        let tokens = Modes::read(self.token_css());
        let mut waiting: Vec<&str> = names_in(self.token_css()).filter(|_| self.has_rules_among_tokens()).collect();
        for files in &self.pages {
            let html = &self.texts[&files.page];
            if link_to(&Document::parse(html), &files.page, &self.token_paths[0]).is_none() {
                continue;
            }
            let words = words_in(&self.texts, &files.all());
            let has_class = |name: &str| {
                ["bg", "text", "border"].iter().any(|start| words.contains(&*format!("{start}{}", &name[1..])))
            };
            let is_named = |name: &&str| words.contains(name) || (html.contains("tailwind") && has_class(name));
            waiting.extend(
                tokens.base.iter().map(|(name, _)| name).filter(|name| name.starts_with("--")).filter(is_named),
            );
            waiting.extend(files.linked.iter().flat_map(|file| names_in(&self.texts[file])));
            waiting.extend(["color-scheme", CHART_THEME]);
        }
        let mut used = HashSet::new();
        while let Some(name) = waiting.pop() {
            if used.insert(name.to_owned()) {
                waiting.extend(
                    [&tokens.base, &tokens.dark].into_iter().filter_map(|own| own.get(name)).flat_map(names_in),
                );
            }
        }
        used
    }

    fn has_rules_among_tokens(&self) -> bool {
        Sheet::parse(self.token_css())
            .declarations
            .iter()
            .any(|own| !own.name.starts_with("--") && own.name != "color-scheme" && own.value.contains("var("))
    }

    /// Takes the page-wide `color-scheme` out of the draft's sheets, since a look has to set that.
    fn take_scheme(&mut self, files: &[&DesignPath]) -> Option<String> {
        let mut scheme = None;
        for file in files.iter().rev() {
            let text = &self.texts[*file];
            let mut patch = Patch::new(text);
            for span in sheets_in(file, text) {
                let sheet = Sheet::parse(&text[span.clone()]);
                for own in
                    sheet.declarations.iter().filter(|own| own.name == "color-scheme" && !own.value.contains("var("))
                {
                    if scope_of(&sheet, own) == Scope::Page {
                        scheme = Some(own.value.to_owned());
                        patch.replace(whole_of(own, text, span.start), "");
                    }
                }
            }
            let shortened = patch.apply();
            self.texts.insert((*file).clone(), shortened);
        }
        scheme
    }

    fn link_tokens(&mut self) {
        let (pages, token_path) = (self.pages.clone(), self.token_paths[0].clone());
        let mut last_scheme = None;
        for (position, PageFiles { page, .. }) in pages.iter().enumerate() {
            let own_scheme = self.take_scheme(&first_had_by(&pages, position));
            let shares_sheets = first_had_by(&pages, position).len() < pages[position].all().len();
            last_scheme = own_scheme.or(last_scheme.filter(|_| shares_sheets));
            let html = &self.texts[page];
            let document = Document::parse(html);
            let is_linked = link_to(&document, page, &token_path).is_some();
            let is_meta = |own: &&page::Element| document.attribute(own, "name").as_deref() == Some("color-scheme");
            let by_meta = document.elements.iter().find(is_meta).and_then(|meta| document.attribute(meta, "content"));
            let by_meta =
                by_meta.filter(|value| value.chars().all(|letter| letter.is_ascii_alphabetic() || letter == ' '));
            let scheme = match (&last_scheme, is_linked) {
                (Some(own), _) => Some(own.clone()),
                (None, false) => Some(by_meta.map_or("light".into(), |value| value.into_owned())),
                (None, true) => None,
            };
            let mut added = String::new();
            if !is_linked {
                self.lacks_links = true;
                added += &format!("<link rel=\"stylesheet\" href=\"{}\">\n", page::relative_url(page, &token_path));
            }
            if let Some(scheme) = scheme.filter(|scheme| !self.tokens.claim("color-scheme", scheme, None)) {
                self.tokens.claim(OWN_SCHEME, &scheme, None);
                added += &format!("<style data-adopted>html:root {{ color-scheme: var({OWN_SCHEME}) }}</style>\n");
            }
            let linked = Patch::new(html).insert(start_of_sheets(&document), &added).apply();
            self.texts.insert(page.clone(), linked);
        }
        if self.tokens.is_free("--text") && self.texts.values().any(|text| text.contains("chart")) {
            self.tokens.claim(CHART_THEME, "none", None);
        }
    }

    fn find_sites(&mut self) {
        let may_add_dark = self.tokens.is_free("--bg") && self.extent != Extent::Colours;
        for (position, page) in self.pages.iter().enumerate() {
            let (all, words) = (page.all(), words_in(&self.texts, &page.all()));
            let dark_rule = if may_add_dark { Some(&mut self.dark_rule) } else { None };
            let mut variables = Variables::read(&self.texts, &all, &words, dark_rule);
            if self.extent == Extent::Colours {
                variables = variables.without_constants();
            }
            self.sites.read(
                (position, &self.texts, &first_had_by(&self.pages, position)),
                (&variables, &words),
                self.extent,
            );
            let is_own =
                |file: &&&DesignPath| file.extension() != "css" && !page::is_library(file, &self.texts[**file]);
            let sources: Vec<_> = all.iter().filter(is_own).map(|file| self.texts[*file].as_str()).collect();
            self.tailwinds.push(Tailwind::of(&self.texts[&page.page], &sources));
        }
    }

    /// The files of tokens, with a tag for each colour that is in use.
    pub(crate) fn tagged_tokens(&self, tags: &mut Tags) -> Result<Texts> {
        let present = Modes::read(self.token_css()).base;
        let mut tagged = self.tokens.added.base.clone();
        for (name, _) in present.iter().filter(|(name, _)| !self.tokens.is_free(name)) {
            if let Some(colour) = present.colour(name) {
                tagged.set(name, tags.add(Tagged::Token(name.into()), colour).hex());
            }
        }
        let tagged = Modes::from(tagged);
        self.token_paths
            .iter()
            .map(|path| Ok((path.clone(), styles::write_tokens(&self.texts[path], &tagged)?)))
            .collect()
    }

    /// For a page with Tailwind: the files that show the value of each of its classes.
    pub fn with_swatches(&self, position: usize) -> Result<Option<Texts>> {
        let Some(tailwind) = &self.tailwinds[position] else { return Ok(None) };
        let (page, mut texts) = (&self.pages[position].page, self.texts.clone());
        texts.extend(self.tagged_tokens(&mut Tags::default())?);
        texts.insert(page.clone(), tailwind.with_swatches(&self.texts[page]));
        Ok(Some(texts))
    }

    pub fn read_swatches(&mut self, position: usize, layout: &Layout) -> Result<()> {
        let mut tags = Tags::default();
        self.tagged_tokens(&mut tags)?;
        if let Some(tailwind) = &self.tailwinds[position] {
            tailwind.read_swatches((position, layout), &tags, &mut self.sites);
        }
        Ok(())
    }
}
