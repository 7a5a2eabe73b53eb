//! The id and the files of a new page.

use crate::{
    Call,
    designs::scaffold,
    pages::catalogue::{HOME_ID, Page, Pages, read_pages},
};
use history::Edit;
use page::{Document, SharedRegions, Target, relative_url};
use ports::{DesignPath, Reply, Result, patch::Patch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Contents, Slug, put};

/// It leaves room for a number.
const MAX_STEM_LENGTH: usize = 56;

pub(super) fn page_for(id: &Slug) -> Page {
    Page::at(&DesignPath::known(&format!("pages/{id}.html")))
}

pub(super) fn is_taken(id: &Slug, pages: &Pages, contents: &Contents) -> bool {
    id.as_str() == HOME_ID || pages.find(Some(id.as_str())).is_ok() || contents.entry(&page_for(id).path).is_ok()
}

#[derive(Deserialize, JsonSchema)]
pub struct FreeIdInput {
    slug: Slug,
    /// The letters and digits of the page's name, which may have none.
    stem: String,
}

#[derive(Serialize, JsonSchema)]
pub struct FreeId {
    id: Slug,
}

pub async fn free_id(call: &Call<'_>, input: FreeIdInput) -> Result<Reply<FreeId>> {
    let design = call.design(&input.slug)?;
    let contents = design.current()?;
    let pages = read_pages(&contents)?;
    let stem: String = input.stem.chars().take(MAX_STEM_LENGTH).collect();
    let (stem, mut number) = match Slug::parse(stem.trim_end_matches('-')) {
        Ok(stem) => (stem.to_string(), 1),
        Err(_) => ("page".to_owned(), pages.all.len().max(1) + 1),
    };
    loop {
        let id = Slug::parse(&if number == 1 { stem.clone() } else { format!("{stem}-{number}") })?;
        if id.ensure_portable().is_ok() && !is_taken(&id, &pages, &contents) {
            return Ok(Reply::value(FreeId { id }));
        }
        number += 1;
    }
}

/// `text`, which is `original` or its shell, with its links and its menus made right for `page`.
fn placed(text: &str, original: &Page, page: &Page, pages: &Pages, contents: &Contents) -> Result<String> {
    let regions_of = |other: &Page| Some(SharedRegions::of(&other.path, &contents.text(&other.path).ok()?).by_name());
    let others = pages.all.iter().filter(|other| other.path != original.path);
    let third = others.filter_map(regions_of).find(|regions| !regions.is_empty()).unwrap_or_default();
    let text = page::copy_for(text, &contents.text(&original.path)?, &original.path, &page.path, &third);
    Ok(with_id(&text, original, page))
}

fn with_id(text: &str, original: &Page, page: &Page) -> String {
    text.replace(&format!("data-page-id=\"{}\"", original.id), &format!("data-page-id=\"{}\"", page.id))
}

/// With the page's name for a title, and with links to its own files.
fn furnished(shell: &str, page: &Page) -> String {
    let own = |url: &Option<DesignPath>| url.as_ref().map(|file| relative_url(&page.path, file)).unwrap_or_default();
    let (document, mut patch) = (Document::parse(shell), Patch::new(shell));
    let title = document.elements.iter().find(|element| element.tag == "title");
    if let Some(title) = title.filter(|title| title.end_tag.is_some() && document.title().is_some()) {
        patch.replace(document.content(title), &htmlize::escape_text(&page.name));
    }
    for element in &document.elements {
        let Some(end) = &element.end_tag else { continue };
        match element.tag.as_str() {
            "head" => patch.insert(end.start, &format!(
                "  <link rel=\"stylesheet\" href=\"{}\">\n  <link rel=\"stylesheet\" href=\"{}\" data-ds-page-tokens>\n",
                own(&page.css),
                own(&page.tokens)
            )),
            "body" => patch.insert(end.start, &format!("  <script src=\"{}\"></script>\n", own(&page.js))),
            _ => continue,
        };
    }
    patch.apply()
}

/// It has the first page's shell, if that has shared regions.
pub(super) fn blank(contents: &Contents, pages: &Pages, page: &Page) -> Result<Vec<Edit>> {
    let main = format!("\n    <h1>{}</h1>\n  ", htmlize::escape_text(&page.name));
    let shell_of = |first: &Page| page::shell_of(contents, &first.path, &first.own_files().collect::<Vec<_>>(), &main);
    let html = match pages.all.first().and_then(|first| Some((first, shell_of(first)?))) {
        Some((first, shell)) => furnished(&placed(&shell, first, page, pages, contents)?, page),
        None => scaffold::page(&page.id, &page.name),
    };
    let purposes = ["Styles", "Token overrides", "Presentation scripts"];
    let own = page.own_files().zip(purposes);
    let own = own.map(|(path, purpose)| put(path.clone(), format!("/* {purpose} for this page only. */\n")));
    Ok(own.chain([put(page.path.clone(), html)]).collect())
}

/// The copy gets copies of the original's own files, and every link is made to work from its new place.
pub(super) fn copy(contents: &Contents, pages: &Pages, original: &Page, page: &Page) -> Result<Vec<Edit>> {
    let own = [(&original.css, &page.css), (&original.tokens, &page.tokens), (&original.js, &page.js)];
    let own: Vec<_> = own
        .into_iter()
        .filter_map(|(from, to)| from.as_ref().filter(|from| contents.entry(from).is_ok()).zip(to.as_ref()))
        .collect();
    let relinked = |text: &str, from: &DesignPath, to: &DesignPath| {
        page::relink(from, text, |reference| {
            let Target::Local { path, suffix } = Target::of(&reference.url, from) else { return None };
            let twin = own.iter().find(|(file, _)| **file == path).map(|(_, twin)| *twin);
            let still_works = twin.is_none() && Target::of(&reference.url, to) == Target::of(&reference.url, from);
            let suffix = suffix.replace(|c: char| c.is_whitespace() || "\"'()<>".contains(c), "");
            (!still_works && !reference.is_bare_module()).then(|| relative_url(to, twin.unwrap_or(&path)) + &suffix)
        })
    };
    let mut edits = Vec::new();
    for (from, to) in &own {
        let mut text = with_id(&relinked(&contents.text(from)?, from, to), original, page);
        if from.is_script() {
            text = page::script_for_page(&text, &original.path, &page.path);
        }
        edits.push(put((*to).clone(), text));
    }
    let html = placed(&contents.text(&original.path)?, original, page, pages, contents)?;
    edits.push(put(page.path.clone(), relinked(&html, &page.path, &page.path)));
    Ok(edits)
}
