//! Edits text in place, with no model.

use crate::Call;
use history::{Cause, Digest};
use page::{Document, Lines};
use ports::{DesignPath, Reply, Result, bail, error, excerpt};
use protocol::TextAddress;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Change, Contents, Slug, Step, put};

const MAX_TEXT: usize = 100_000;

/// A run of text in one exact version of a page.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct TextPlace {
    page: DesignPath,
    hash: Digest,
    address: TextAddress,
}

#[derive(Deserialize, JsonSchema)]
pub struct Retype {
    slug: Slug,
    places: Vec<TextPlace>,
    text: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Retyped {
    step: Step,
    line: u32,
    /// The same text in the same markup, on other pages.
    elsewhere: Vec<TextPlace>,
}

/// The source of a page, provided that it is still what the preview showed.
pub(crate) fn as_shown(contents: &Contents<'_>, page: &DesignPath, hash: Digest) -> Result<String> {
    let source = contents.text(page)?;
    if Digest::of(source.as_bytes()) != hash {
        bail!(Changed, "text-changed-since-shown-nothing", page);
    }
    Ok(source)
}

pub(crate) fn other_pages<'a>(contents: &'a Contents<'_>, page: &DesignPath) -> Result<Vec<(&'a DesignPath, String)>> {
    contents.texts(|other| other.is_html() && other != page)
}

pub async fn retype(call: &Call<'_>, Retype { slug, places, text }: Retype) -> Result<Reply<Retyped>> {
    let Some(first) = places.first() else { bail!(InvalidArgument, "text-places-empty") };
    if text.len() > MAX_TEXT || text.contains('\0') {
        bail!(TooLarge, "text-over-kb-holds-nul");
    }
    let design = call.design(&slug)?;
    let gate = design.gate()?;
    let contents = design.current()?;

    let (mut edits, mut lines) = (Vec::new(), Vec::new());
    for place in &places {
        let source = as_shown(&contents, &place.page, place.hash)?;
        let run = Document::parse(&source).find_text(&place.address);
        let run = run.ok_or_else(|| error!(NotFound, "text-script-writes-not-pin", page = place.page))?;
        lines.push(Lines::new(&source).at(run.end - source[run.clone()].trim_ascii_start().len()));
        edits.push(put(place.page.clone(), page::replace_text(&source, &run, &text)));
    }
    let elsewhere = if places.len() == 1 { copies(&contents, first)? } else { vec![] };
    let source = contents.text(&first.page)?;
    let document = Document::parse(&source);
    let holder =
        document.find_text(&first.address).and_then(|run| document.holder_of(first.address.after as usize, &run));
    let element = holder.map(|holder| document.elements[holder].tag.clone());
    let cause = Cause::Text { text: excerpt(&text, 60), page: Some(first.page.clone()), element };
    let step = gate.commit(Change { cause, edits })?;
    Ok(Reply::value(Retyped { step, line: lines[0], elsewhere }))
}

fn copies(contents: &Contents, place: &TextPlace) -> Result<Vec<TextPlace>> {
    let source = contents.text(&place.page)?;
    let document = Document::parse(&source);
    let anchor = place.address.after as usize;
    // The text may follow a child such as an icon, so it is its enclosing element that has to match.
    let Some(holder) = document.find_text(&place.address).and_then(|run| document.holder_of(anchor, &run)) else {
        return Ok(vec![]);
    };
    let copy = |(page, source): (&DesignPath, String)| {
        let other = Document::parse(&source);
        let after = page::counterpart(&document, holder, &other)? + anchor - holder;
        let address = TextAddress { after: after as u32, ..place.address.clone() };
        other.find_text(&address)?;
        Some(TextPlace { page: page.clone(), hash: Digest::of(source.as_bytes()), address })
    };
    Ok(other_pages(contents, &place.page)?.into_iter().filter_map(copy).collect())
}
