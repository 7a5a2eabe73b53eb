//! Moves, copies, deletes and rewrites an element, with no model.

use crate::{Call, preview::text::as_shown};
use history::{Cause, Digest, ElementEdit};
use page::Document;
use ports::{DesignPath, Reply, Result, bail, excerpt, patch::Patch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Change, Slug, Step, put};

const MAX_MARKUP: usize = 1 << 20;

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MarkupEdit {
    /// To the place of the sibling with this source attribute.
    Move {
        to: usize,
    },
    Duplicate,
    Delete,
    Image {
        path: DesignPath,
        alt: Option<String>,
    },
    Html {
        html: String,
    },
}

#[derive(Deserialize, JsonSchema)]
pub struct ElementEditInput {
    slug: Slug,
    variant: Option<Slug>,
    page: DesignPath,
    /// Of the page as it was shown.
    hash: Digest,
    source: usize,
    edit: MarkupEdit,
}

#[derive(Serialize, JsonSchema)]
pub struct EditedElement {
    step: Step,
    /// The source attribute of the element, or of its copy, in the new page.
    source: Option<usize>,
}

fn label(document: &Document, index: usize) -> String {
    let element = &document.elements[index];
    let classes = document.attribute(element, "class").unwrap_or_default();
    excerpt(
        &[element.tag.as_str()].into_iter().chain(classes.split_whitespace().next()).collect::<Vec<_>>().join("."),
        60,
    )
}

fn with_image(document: &Document, index: usize, url: &str, alt: Option<&str>) -> Result<String> {
    let (element, mut patch) = (&document.elements[index], Patch::new(document.source));
    // A `<picture>` would go on showing one of its own sources.
    if element.tag != "img" || document.elements[..index].last().is_some_and(|before| before.tag == "source") {
        bail!(InvalidArgument, "editing-not-an-image");
    }
    let srcset = document.attribute(element, "srcset").map(|_| url);
    for (name, value) in [("src", Some(url)), ("srcset", srcset), ("alt", alt.filter(|alt| !alt.is_empty()))] {
        if let Some((span, text)) = value.map(|value| document.set_attribute(index, name, value)) {
            patch.replace(span, &text);
        }
    }
    Ok(patch.apply())
}

pub async fn edit(call: &Call<'_>, input: ElementEditInput) -> Result<Reply<EditedElement>> {
    let ElementEditInput { slug, variant, page, hash, source: index, edit } = input;
    let design = call.design(&slug)?;
    let gate = design.gate()?;
    let contents = design.current_in(variant.as_ref())?;
    let before = as_shown(&contents, &page, hash)?;
    let document = Document::parse(&before);
    let sibling = if let MarkupEdit::Move { to } = edit { to } else { index };
    if index.max(sibling) >= document.elements.len() {
        bail!(Changed, "editing-page-changed");
    }
    if ["html", "head", "body"].contains(&document.elements[index].tag.as_str()) {
        bail!(InvalidArgument, "editing-whole-page");
    }
    let start = document.elements[index].start_tag.start;
    let (kind, (after, start)) = match edit {
        MarkupEdit::Move { to } => (ElementEdit::Moved, document.with_moved(index, to)?),
        MarkupEdit::Duplicate => (ElementEdit::Duplicated, document.with_copy_of(index)),
        MarkupEdit::Delete => (ElementEdit::Deleted, (document.without(index), usize::MAX)),
        MarkupEdit::Image { path, alt } => {
            let url = page::relative_url(&page::base_of(&page, &before), &contents.entry(&path)?.path);
            (ElementEdit::Image, (with_image(&document, index, &url, alt.as_deref())?, start))
        }
        MarkupEdit::Html { html } if html.len() > MAX_MARKUP => bail!(TooLarge, "editing-markup-too-large"),
        MarkupEdit::Html { html } => (ElementEdit::Html, (document.with_markup(index, html.trim())?, start)),
    };
    if after == before {
        bail!(NothingToDo, "editing-no-effect");
    }
    let source = Document::parse(&after).element_at(start);
    let cause = Cause::Element { page: page.clone(), element: label(&document, index), edit: kind };
    let (step, _) = gate.commit_in(variant.as_ref(), Change { cause, edits: vec![put(page, after)] })?;
    Ok(Reply::value(EditedElement { step, source }))
}
