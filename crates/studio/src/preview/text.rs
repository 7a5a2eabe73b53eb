//! Edits text in place, with no model.

use crate::Call;
use history::{Cause, Digest, TreeEntry};
use page::{Document, Lines, Purpose, ScriptElements, ScriptText, Target};
use ports::{DesignPath, Reply, Result, bail, error, excerpt};
use protocol::{Bundle, ScriptSpan, TextAddress};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Change, Contents, Design, Slug, Step, put};

const MAX_TEXT: usize = 100_000;

/// A run of text in one exact version of a page.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct TextPlace {
    page: DesignPath,
    hash: Digest,
    address: TextAddress,
    /// The text is in a script that this page runs, and `page` may be a script.
    #[serde(default, rename = "inScriptOf", skip_serializing_if = "Option::is_none")]
    in_script_of: Option<DesignPath>,
    /// Where it starts in that script, unless it is the only JSX or string that reads so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    offset: Option<usize>,
    /// It reaches its element as a value, so the other elements of the same tag may say something else.
    #[serde(default, rename = "isValue", skip_serializing_if = "std::ops::Not::not")]
    is_value: bool,
}

#[derive(Deserialize, JsonSchema)]
pub struct Retype {
    slug: Slug,
    places: Vec<TextPlace>,
    text: String,
    variant: Option<Slug>,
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

/// The designer's script files that a page runs. One that is not UTF-8 cannot be written back, and is left out.
pub(crate) fn own_scripts(contents: &Contents, page: &DesignPath, bundle: &Bundle) -> Vec<(DesignPath, String)> {
    let paths = bundle.scripts.iter().filter_map(|script| Some(&contents.tree.get(&script.file)?.path));
    let own = paths.filter(|path| *path != page && !page::is_vendored(path));
    own.filter_map(|path| Some((path.clone(), contents.text(path).ok()?))).collect()
}

impl TextPlace {
    fn in_markup(page: DesignPath, source: &str, address: TextAddress) -> Self {
        Self { page, hash: Digest::of(source.as_bytes()), address, in_script_of: None, offset: None, is_value: false }
    }

    fn in_script(&self, source: &str) -> Option<ScriptText> {
        let Some(offset) = self.offset else { return script_texts(&self.page, source, &self.address.text).pop() };
        let mut elements = ScriptElements::default();
        elements.add(&self.page, source);
        elements.into_texts().find(|text| text.span.start == offset && text.reads_as(&self.address.text))
    }
}

/// The same run of text in the page as it is now, provided that nobody has changed the run itself.
fn followed(design: &Design, contents: &Contents, place: TextPlace) -> Result<TextPlace> {
    let source = contents.text(&place.page)?;
    let hash = Digest::of(source.as_bytes());
    if hash == place.hash {
        return Ok(place);
    }
    let changed = || error!(Changed, "text-changed-since-shown-nothing", page = place.page);
    if place.in_script_of.is_some() {
        let is_alone = place.offset.is_none() && script_texts(&place.page, &source, &place.address.text).len() == 1;
        return if is_alone { Ok(TextPlace { hash, ..place }) } else { Err(changed()) };
    }
    let mut found = Document::parse(&source).addresses_of(&place.address.text);
    // Another program's edit is stored only once it pauses. Without the old page, only a lone text is certain.
    if let Ok(old) = design.stored_bytes(&TreeEntry { path: place.page.clone(), hash: place.hash, size: 0 }) {
        let old = String::from_utf8_lossy(&old);
        let run = Document::parse(&old).find_text(&place.address).ok_or_else(changed)?;
        let start = merge::follow_text(&old, &source, run.start);
        found.retain(|(offset, _)| Some(*offset) == start);
    }
    let [(_, address)] = <[_; 1]>::try_from(found).map_err(|_| changed())?;
    Ok(TextPlace { hash, address, ..place })
}

pub async fn retype(call: &Call<'_>, Retype { slug, places, text, variant }: Retype) -> Result<Reply<Retyped>> {
    if text.len() > MAX_TEXT || text.contains('\0') {
        bail!(TooLarge, "text-over-kb-holds-nul");
    }
    let design = call.design(&slug)?;
    let gate = design.gate()?;
    let contents = design.current_in(variant.as_ref())?;
    let places = places.into_iter().map(|place| followed(&design, &contents, place)).collect::<Result<Vec<_>>>()?;
    let Some(first) = places.first() else { bail!(InvalidArgument, "text-places-empty") };

    let (mut edits, mut lines) = (Vec::new(), Vec::new());
    for place in &places {
        let source = as_shown(&contents, &place.page, place.hash)?;
        let absent = || error!(NotFound, "text-script-writes-not-pin", page = place.page);
        if place.in_script_of.is_some() {
            let found = place.in_script(&source).ok_or_else(absent)?;
            lines.push(Lines::new(&source).at(found.span.start));
            edits.push(put(place.page.clone(), found.replace(&source, &text)));
            continue;
        }
        let run = Document::parse(&source).find_text(&place.address).ok_or_else(absent)?;
        lines.push(Lines::new(&source).at(run.end - source[run.clone()].trim_ascii_start().len()));
        edits.push(put(place.page.clone(), page::replace_text(&source, &run, &text)));
    }
    let mut elsewhere = if places.len() == 1 { copies(&contents, first)? } else { vec![] };
    let source = contents.text(&first.page)?;
    let document = Document::parse(&source);
    let holder =
        document.find_text(&first.address).and_then(|run| document.holder_of(first.address.after as usize, &run));
    let element = holder.map(|holder| document.elements[holder].tag.clone());
    let cause = Cause::Text {
        text: excerpt(&text, 60),
        page: first.in_script_of.clone().or(Some(first.page.clone())),
        element,
    };
    let (step, tree) = gate.commit_in(variant.as_ref(), Change { cause, edits })?;
    // A shared region has followed by itself.
    elsewhere.retain(|place| tree.hash_of(&place.page) == Some(place.hash));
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
        Some(TextPlace::in_markup(page.clone(), &source, address))
    };
    Ok(other_pages(contents, &place.page)?.into_iter().filter_map(copy).collect())
}

fn script_texts(file: &DesignPath, source: &str, text: &str) -> Vec<ScriptText> {
    if !file.is_html() {
        return ScriptText::find_all(source, 0..source.len(), text);
    }
    Document::parse(source).jsx_scripts().flat_map(|(_, code)| ScriptText::find_all(source, code, text)).collect()
}

#[derive(Deserialize, JsonSchema)]
pub struct ShownText {
    slug: Slug,
    page: DesignPath,
    text: String,
    variant: Option<Slug>,
    /// Where the preview found it, unless a script made its element.
    address: Option<TextAddress>,
    /// Where a script made its element, if that is known.
    #[serde(rename = "madeAt")]
    made_at: Option<ScriptSpan>,
}

#[derive(Serialize, JsonSchema)]
pub struct ScriptPlace {
    /// Absent unless the text stands at its address, in the tag that made its element, or in exactly one place of the page's JSX.
    place: Option<TextPlace>,
}

pub async fn script_text(
    call: &Call<'_>,
    ShownText { slug, page, text, variant, address, made_at }: ShownText,
) -> Result<Reply<ScriptPlace>> {
    let design = call.design(&slug)?;
    let contents = design.current_in(variant.as_ref())?;
    let html = contents.text(&page)?;
    if let Some(address) = address.filter(|address| Document::parse(&html).find_text(address).is_some()) {
        let place = TextPlace::in_markup(page, &html, address);
        return Ok(Reply::value(ScriptPlace { place: Some(place) }));
    }
    let mut files = own_scripts(&contents, &page, &page::bundle(&contents, &page, Purpose::Preview)?);
    files.insert(0, (page, html));
    Ok(Reply::value(ScriptPlace { place: place_in_scripts(&files, &text, made_at.as_ref()) }))
}

/// `files` are the page, and then its scripts.
fn place_in_scripts(files: &[(DesignPath, String)], text: &str, made_at: Option<&ScriptSpan>) -> Option<TextPlace> {
    let place = |(file, source): &(DesignPath, String), offset| TextPlace {
        page: file.clone(),
        hash: Digest::of(source.as_bytes()),
        address: TextAddress { after: 0, text: text.into(), occurrence: 0 },
        in_script_of: Some(files[0].0.clone()),
        offset,
        is_value: false,
    };
    let lone = lone_jsx_text(files, text);
    let Some(made_at) = made_at else { return lone.map(|(file, _)| place(file, None)) };

    let mut elements = ScriptElements::default();
    files.iter().for_each(|(path, source)| elements.add(path, source));
    let element = elements.editable(made_at)?;
    let own: Vec<_> = element.texts.iter().filter(|own| own.reads_as(text)).collect();
    match own[..] {
        [own] => {
            let file = files.iter().find(|(path, _)| path.as_str() == made_at.file)?;
            Some(place(file, if lone.is_some() && element.is_jsx { None } else { Some(own.span.start) }))
        }
        // It came as a value, such as a prop or an item of a list.
        [] if element.is_jsx => {
            let (file, start) = lone?;
            if elements.is_text_of_a_tag(&file.0, start) {
                return None;
            }
            Some(TextPlace { is_value: true, ..place(file, None) })
        }
        _ => None,
    }
}

/// The file and the offset of the only JSX or string that reads as `text`, in the scripts that Babel runs.
fn lone_jsx_text<'a>(files: &'a [(DesignPath, String)], text: &str) -> Option<(&'a (DesignPath, String), usize)> {
    let (page, html) = &files[0];
    let mut with_jsx = vec![page.as_str().to_lowercase()];
    for url in Document::parse(html).jsx_scripts().filter_map(|(url, _)| url) {
        if let Target::Local { path, .. } = Target::of(&url, &page::base_of(page, html)) {
            with_jsx.push(path.as_str().to_lowercase());
        }
    }
    let mut found = Vec::new();
    for file in files.iter().filter(|(path, _)| with_jsx.contains(&path.as_str().to_lowercase())) {
        found.extend(script_texts(&file.0, &file.1, text).iter().map(|text| (file, text.span.start)));
    }
    if found.len() == 1 { found.pop() } else { None }
}
