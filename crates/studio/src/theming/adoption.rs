//! Draws a design to make its own look into tokens. Nothing here is written to it.

use crate::{
    Call,
    designs::scaffold::TOKEN_CSS,
    pages::{catalogue::read_pages, design_page::read_page},
    theming::theme::{TokenSheet, read_sheet, read_token_sheet},
};
use adopting::{Draft, Extent, PageFiles, Pair, Survey, Texts};
use history::Edit;
use layout::Layout;
use page::{Purpose, Target};
use ports::{DesignPath, Message, Result, Shot, bail, message};
use protocol::{Device, Measured, Scheme};
use render::{Scenario, Session};
use serde::{Deserialize, Serialize};
use styles::Modes;
use verify::Picture;
use workspace::{Contents, Design, put};

/// More pages have their sheets and markup adopted, without being drawn.
pub(super) const MAX_DRAWN_PAGES: usize = 12;
/// In any channel. A mix with a transparent colour is rounded a little differently.
const PIXEL_TOLERANCE: u8 = 3;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Adoption {
    /// The files that it changes.
    pub texts: Texts,
    pub tokens: Vec<String>,
    pub pairs: Vec<Pair>,
    left_in_pictures: usize,
    left_in_scripts: usize,
    undrawn_pages: usize,
    /// These differ from one visit to the next, so their pixels could not be compared.
    unsteady_pages: Vec<DesignPath>,
    unreadable_pages: Vec<DesignPath>,
}

pub(super) fn edits_of(texts: &Texts) -> Vec<Edit> {
    texts.iter().map(|(path, text)| put(path.clone(), text.as_str())).collect()
}

/// The scheme in which a page shows the tokens' main values. Where they have no others, it is the one that the page
/// opens in, which may be a dark theme of its own.
pub(super) fn main_scheme(has_dark_values: bool) -> Option<Scheme> {
    if has_dark_values { Some(Scheme::Light) } else { None }
}

pub(super) async fn open<'a>(
    call: &Call<'a>,
    contents: &Contents<'_>,
    page: &DesignPath,
    scheme: Option<Scheme>,
) -> Result<Session<'a>> {
    let subject = read_page(contents, Some(page.as_str()))?.subject;
    let scenario = Scenario { scheme, ..Scenario::plain(subject.main_viewport()) };
    subject.target.open(&call.renderer()?, &scenario).await
}

async fn measure(
    call: &Call<'_>,
    contents: &Contents<'_>,
    page: &DesignPath,
    scheme: Option<Scheme>,
) -> Result<Measured> {
    call.harness.check_cancelled()?;
    let measured = open(call, contents, page, scheme).await?.tab.measure().await?;
    if measured.nodes.is_empty() {
        bail!(Unavailable, "adopting-page-draws-nothing", page);
    }
    Ok(measured)
}

async fn photograph(
    call: &Call<'_>,
    contents: &Contents<'_>,
    page: &DesignPath,
    scheme: Option<Scheme>,
) -> Result<Picture> {
    let session = open(call, contents, page, scheme).await?;
    Picture::decode(&session.tab.screenshot(Shot::of(session.page_area())).await?, session.page_area())
}

/// A library's sheet becomes the design's own, since its rules spell out their colours.
fn copy_libraries(call: &Call<'_>, page: &DesignPath, texts: &mut Texts) -> Result<Vec<DesignPath>> {
    let name_of = |url: &str| {
        let Target::Remote(url) = Target::of(url, page) else { return None };
        page::library_files(&url)?.pop().filter(|name| name.ends_with(".css") && paints(name))
    };
    let path_of = |name: &str| DesignPath::known(&format!("css/vendor/{name}"));
    let names: Vec<_> = page::references(page, &texts[page]).iter().filter_map(|found| name_of(&found.url)).collect();
    for name in &names {
        texts.insert(path_of(name), call.packaged_text(&format!("libraries/{name}"))?);
    }
    let relinked =
        page::relink(page, &texts[page], |found| Some(page::relative_url(page, &path_of(&name_of(&found.url)?))));
    texts.insert(page.clone(), relinked);
    Ok(names.iter().map(|name| path_of(name)).collect())
}

fn paints(library: &str) -> bool {
    ["bootstrap-", "tailwind-"].iter().any(|start| {
        library.strip_prefix(start).is_some_and(|version| version.starts_with(|first: char| first.is_ascii_digit()))
    })
}

/// Also gives the pages that are not UTF-8, which are left as they are.
fn read_draft(call: &Call<'_>, contents: &Contents<'_>, extent: Extent) -> Result<(Draft, Vec<DesignPath>)> {
    let mut texts = Texts::from([read_token_sheet(contents)?]);
    let mut token_paths = Vec::from_iter(texts.keys().cloned());
    let (mut pages, mut unreadable) = (Vec::new(), Vec::new());
    for entry in read_pages(contents)?.all {
        let Ok(html) = contents.text(&entry.path) else {
            unreadable.push(entry.path);
            continue;
        };
        if let Ok((path, css)) = TokenSheet::file_of_page(&entry).and_then(|file| read_sheet(contents, &file))
            && !css.is_empty()
        {
            token_paths.push(path.clone());
            texts.insert(path, css);
        }
        texts.insert(entry.path.clone(), html);
        let mut linked = copy_libraries(call, &entry.path, &mut texts)?;
        for name in page::bundle(contents, &entry.path, Purpose::Preview)?.files {
            let path = DesignPath::parse(&name)?;
            let is_source = (path.is_script() || path.extension() == "css") && !token_paths.contains(&path);
            if is_source && let Ok(text) = contents.text(&path) {
                texts.insert(path.clone(), text);
                linked.push(path);
            }
        }
        pages.push(PageFiles { page: entry.path, linked });
    }
    Ok((Draft::read(texts, pages, token_paths, Modes::read(TOKEN_CSS).base, extent), unreadable))
}

pub(crate) fn needs_adopting(call: &Call<'_>, contents: &Contents<'_>) -> Result<bool> {
    Ok(read_draft(call, contents, Extent::Whole)?.0.needs_adopting())
}

pub(super) fn fixed_colours(call: &Call<'_>, contents: &Contents<'_>) -> Result<usize> {
    Ok(read_draft(call, contents, Extent::Whole)?.0.fixed_colours())
}

async fn survey(call: &Call<'_>, contents: &Contents<'_>, draft: Draft) -> Result<(Survey, Vec<Measured>)> {
    let pages = draft.page_paths();
    let scheme = main_scheme(draft.has_dark_values());
    let survey = Survey::new(draft)?;
    let (tagged, mut measured) = (contents.trying(edits_of(&survey.tagged)), Vec::new());
    for page in pages.iter().take(MAX_DRAWN_PAGES) {
        measured.push(measure(call, &tagged, page, scheme).await?);
    }
    Ok((survey, measured))
}

fn layouts_of(measured: &[Measured]) -> Result<Vec<Layout<'_>>> {
    measured.iter().map(|own| Layout::new(own, Device::Desktop)).collect()
}

async fn rewrite(call: &Call<'_>, contents: &Contents<'_>, extent: Extent) -> Result<Adoption> {
    let (mut draft, unreadable_pages) = read_draft(call, contents, extent)?;
    let pages = draft.page_paths();
    for (position, page) in pages.iter().enumerate().take(MAX_DRAWN_PAGES) {
        if let Some(texts) = draft.with_swatches(position)? {
            let measured = measure(call, &contents.trying(edits_of(&texts)), page, Some(Scheme::Light)).await?;
            draft.read_swatches(position, &Layout::new(&measured, Device::Desktop)?)?;
        }
    }
    let (survey, measured) = survey(call, contents, draft).await?;
    let adopting::Rewritten { mut texts, tokens, left_in_pictures, left_in_scripts } =
        survey.rewritten(&layouts_of(&measured)?)?;
    texts.retain(|path, text| contents.text(path).ok().as_ref() != Some(text));
    let undrawn_pages = pages.len().saturating_sub(MAX_DRAWN_PAGES);
    Ok(Adoption {
        texts,
        tokens,
        left_in_pictures,
        left_in_scripts,
        undrawn_pages,
        unreadable_pages,
        ..Adoption::default()
    })
}

impl Adoption {
    /// The first page on which it changes a pixel.
    async fn compare_pixels(&mut self, call: &Call<'_>, before: &Contents<'_>) -> Result<Option<DesignPath>> {
        let after = before.trying(edits_of(&self.texts));
        let main = main_scheme(!Modes::read(&read_token_sheet(&after)?.1).dark.is_empty());
        for page in read_pages(before)?.all.into_iter().take(MAX_DRAWN_PAGES).map(|page| page.path) {
            let has_dark = read_page(before, Some(page.as_str()))?.files.has_dark_scheme();
            for scheme in [main].into_iter().chain(has_dark.then_some(Some(Scheme::Dark))) {
                let old = photograph(call, before, &page, scheme).await?;
                if old.is_like(&photograph(call, &after, &page, scheme).await?, PIXEL_TOLERANCE) {
                    continue;
                }
                if old.is_like(&photograph(call, before, &page, scheme).await?, PIXEL_TOLERANCE) {
                    return Ok(Some(page));
                }
                self.unsteady_pages.push(page);
                break;
            }
        }
        Ok(None)
    }

    async fn without_changing_pixels(call: &Call<'_>, contents: &Contents<'_>) -> Result<Self> {
        let mut extents = [Extent::Whole, Extent::WithoutScripts, Extent::Colours].into_iter().peekable();
        loop {
            let mut adoption = rewrite(call, contents, extents.next().expect("the last extent ends the loop")).await?;
            match adoption.compare_pixels(call, contents).await? {
                None => return Ok(adoption),
                Some(page) if extents.peek().is_none() => bail!(Unavailable, "adopting-changes-pixels", page),
                Some(_) => {}
            }
        }
    }

    /// The one that was last worked out, if that was for these files.
    pub fn kept(design: &Design<'_>, contents: &Contents<'_>) -> Option<Self> {
        let file = design.scope.cache_file(&design.root, &design.slug, "adoption");
        let (key, adoption) = design.files().read_json::<(String, Self)>(&file).ok()??;
        if key == Self::key(contents) { Some(adoption) } else { None }
    }

    fn key(contents: &Contents<'_>) -> String {
        format!("{} {}", env!("CARGO_PKG_VERSION"), contents.tree.id())
    }

    /// For a design that follows its tokens already, it changes no file.
    pub async fn of(call: &Call<'_>, design: &Design<'_>, contents: &Contents<'_>) -> Result<Self> {
        if let Some(kept) = Self::kept(design, contents) {
            return Ok(kept);
        }
        let is_needed = needs_adopting(call, contents)?;
        let mut adoption =
            if is_needed { Self::without_changing_pixels(call, contents).await? } else { Self::default() };
        let adopted = contents.trying(edits_of(&adoption.texts));
        if !Modes::read(&read_token_sheet(&adopted)?.1).base.iter().any(|(name, _)| adopting::is_shade(name))
            && !is_needed
        {
            return Ok(adoption);
        }
        let (survey, measured) = survey(call, &adopted, read_draft(call, &adopted, Extent::Whole)?.0).await?;
        adoption.pairs = survey.pairs(&layouts_of(&measured)?);
        let file = design.scope.cache_file(&design.root, &design.slug, "adoption");
        let kept = serde_json::to_vec(&(Self::key(contents), &adoption)).expect("texts and pairs serialise");
        design.files().publish(&file, &kept)?;
        Ok(adoption)
    }

    /// What does not follow the tokens, and what could not be checked.
    pub fn left(&self) -> Vec<Message> {
        let mut left = Vec::new();
        if self.left_in_pictures > 0 {
            left.push(message!("adopting-left-pictures", count = self.left_in_pictures));
        }
        if self.left_in_scripts > 0 {
            left.push(message!("adopting-left-scripts", count = self.left_in_scripts));
        }
        if self.undrawn_pages > 0 {
            left.push(message!("adopting-left-pages", count = self.undrawn_pages, drawn = MAX_DRAWN_PAGES));
        }
        left.extend(self.unsteady_pages.iter().map(|page| message!("adopting-page-unsteady", page)));
        left.extend(self.unreadable_pages.iter().map(|page| message!("adopting-page-unreadable", page)));
        left
    }
}
