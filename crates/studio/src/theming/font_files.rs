//! The files of a look's fonts, which go with it from a design or an app, through a saved style or brand, to a design.

use crate::{
    Call,
    assets::{catalogue::file_name, fonts::is_file_of_family, operations::decode},
    theming::{collection::Collection, theme::TokenSheet},
};
use history::{Content, Digest, Edit};
use page::{Document, Target, media};
use ports::{DesignPath, Message, Result, Tab, excerpt, message, patch::Patch};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{collections::BTreeMap, ops::Range};
use styles::{Modes, Sheet, exchange::MAX_FILE_BYTES};
use workspace::{Contents, put};

/// The field of a saved style or brand that lists its fonts' files.
const STORED: &str = "fontFaces";
const MAX_FONT_BYTES: u64 = 100 << 20;
/// An app's fonts are carried inside its token file, where they take a third more room.
const MAX_BYTES_FROM_APP: usize = MAX_FILE_BYTES / 8 * 5;
const MAX_FACES_FROM_APP: usize = 150;
/// What a rule may say besides its family and its file, in the order in which it is written.
const DESCRIPTORS: &str = "font-weight font-style font-stretch font-display unicode-range size-adjust ascent-override \
    descent-override line-gap-override font-feature-settings font-variation-settings";

/// Which text a font's file is for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Face {
    family: String,
    #[serde(default)]
    descriptors: BTreeMap<String, String>,
}

impl Face {
    /// What was stored or imported is checked here, so that nothing breaks out of the rule.
    fn rule(&self, url: &str) -> String {
        let family = self.family.replace(|letter: char| letter.is_control() || "\"\\<".contains(letter), "");
        let mut rule = format!("@font-face {{ font-family: \"{family}\";");
        for name in DESCRIPTORS.split(' ') {
            let Some(value) = self.descriptors.get(name) else { continue };
            if styles::check_value(name, value).is_ok() && !styles::fetches(value) {
                rule += &format!(" {name}: {value};");
            }
        }
        format!("{rule} src: url(\"{url}\"); }}")
    }

    fn is_among(&self, families: &[String]) -> bool {
        families.iter().any(|family| family.eq_ignore_ascii_case(&self.family))
    }
}

/// A `@font-face` rule in a sheet.
struct FaceRule {
    face: Face,
    urls: Vec<String>,
    span: Range<usize>,
}

fn face_rules(css: &str) -> Vec<FaceRule> {
    if !css.contains("@font-face") {
        return vec![];
    }
    let sheet = Sheet::parse(css);
    let read = |(number, rule): (usize, &styles::Rule)| {
        let own = sheet.declarations.iter().filter(|declaration| declaration.rule == Some(number));
        let mut descriptors: BTreeMap<_, _> = own.map(|own| (own.name.to_lowercase(), own.value.to_owned())).collect();
        let family = styles::font_families(descriptors.get("font-family")?).into_iter().next()?;
        descriptors.retain(|name, _| DESCRIPTORS.split(' ').any(|known| known == name));
        let span = css[..rule.body.start].rfind(rule.prelude)?..css.len().min(rule.body.end + 1);
        let references = page::references(&DesignPath::known("face.css"), &css[span.clone()]);
        let urls = references.into_iter().map(|reference| reference.url).collect();
        Some(FaceRule { face: Face { family, descriptors }, urls, span })
    };
    sheet.rules.iter().enumerate().filter(|(_, rule)| rule.prelude == "@font-face").filter_map(read).collect()
}

fn face_rules_of_file(path: &DesignPath, text: &str) -> Vec<FaceRule> {
    if !path.is_html() {
        return face_rules(text);
    }
    Document::parse(text).style_spans().flat_map(|span| face_rules(&text[span])).collect()
}

fn may_declare_fonts(path: &DesignPath) -> bool {
    path.is_html() || path.extension() == "css"
}

pub(crate) struct FontFile {
    face: Face,
    name: String,
    bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct StoredFont {
    #[serde(flatten)]
    face: Face,
    /// From the collection's folder.
    file: String,
}

impl FontFile {
    /// Nothing if the bytes are no font.
    fn new(face: &Face, name: &str, bytes: Vec<u8>) -> Option<Self> {
        let kind = media::by_signature(&bytes).filter(|kind| kind.is_font())?;
        Some(Self { face: face.clone(), name: file_name(name, kind), bytes })
    }

    fn of_data_url(face: &Face, url: &str) -> Option<Self> {
        Self::new(face, &face.family, decode(url).ok()?)
    }

    /// The hash keeps two fonts of one name apart.
    fn path(&self) -> String {
        format!("fonts/{}/{}", Digest::of(&self.bytes).short(8), self.name)
    }
}

/// Those of the look's families that the design has files for.
pub(crate) fn of_design(contents: &Contents, look: &Modes) -> Result<Vec<FontFile>> {
    let families = look.font_stacks().concat();
    let mut fonts = Vec::<FontFile>::new();
    for (path, text) in contents.texts(may_declare_fonts)? {
        let read = |face: &Face, url: &str| {
            let Target::Local { path, .. } = Target::of(url, path) else { return FontFile::of_data_url(face, url) };
            FontFile::new(face, path.name(), contents.bytes(contents.entry(&path).ok()?).ok()?)
        };
        for FaceRule { mut face, urls, .. } in face_rules_of_file(path, &text) {
            if !face.is_among(&families) {
                let Some(family) = families.iter().find(|family| is_file_of_family(&face.family, family)) else {
                    continue;
                };
                face.family.clone_from(family);
            }
            if fonts.iter().all(|font| font.face != face) {
                fonts.extend(urls.iter().find_map(|url| read(&face, url)));
            }
        }
    }
    Ok(fonts)
}

/// A brand belongs to no design, so each family comes from the first that has it, or else from `earlier`.
pub(crate) fn of_any_design(call: &Call<'_>, look: &Modes, earlier: Vec<FontFile>) -> Result<Vec<FontFile>> {
    let mut fonts = Vec::<FontFile>::new();
    let mut add = |more: Vec<FontFile>| {
        let found: Vec<_> = fonts.iter().map(|font| font.face.family.clone()).collect();
        fonts.extend(more.into_iter().filter(|font| !font.face.is_among(&found)));
    };
    let families = look.font_stacks().concat();
    if families.is_empty() {
        return Ok(vec![]);
    }
    for root in call.scope.reachable_roots()? {
        for slug in call.scope.slugs(&root)? {
            // A design that cannot be read does not keep a brand from being saved.
            let found = call.scope.open(&root, &slug).and_then(|design| of_design(&design.current()?, look));
            add(found.unwrap_or_default());
        }
    }
    add(earlier.into_iter().filter(|font| font.face.is_among(&families)).collect());
    Ok(fonts)
}

/// The rules for the look's families that an open app loads, each with its file inside it.
pub(crate) async fn rules_of_app(tab: &dyn Tab, look: &Modes) -> Result<String> {
    let families = look.font_stacks().concat();
    let rules = face_rules(&tab.font_faces().await?);
    let (mut css, mut total) = (String::new(), 0);
    for FaceRule { face, urls, .. } in
        rules.iter().filter(|rule| rule.face.is_among(&families)).take(MAX_FACES_FROM_APP)
    {
        for url in urls {
            let data = tab.fetch(std::slice::from_ref(url)).await?.pop().flatten();
            let Some(font) = data.and_then(|data| FontFile::of_data_url(face, &data)) else { continue };
            if total + font.bytes.len() <= MAX_BYTES_FROM_APP {
                total += font.bytes.len();
                css += &format!("\n{}\n", face.rule(&media::data_url("font/woff2", &font.bytes)));
            }
            break;
        }
    }
    Ok(css)
}

/// Parts an import's at-rules into the fonts that they hold as data, and the other rules.
pub(crate) fn among_rules(rules: &[String]) -> (Vec<FontFile>, Vec<&String>) {
    let (mut fonts, mut others) = (vec![], vec![]);
    for rule in rules {
        let font_of = |own: &FaceRule| own.urls.iter().find_map(|url| FontFile::of_data_url(&own.face, url));
        match face_rules(rule).first().and_then(font_of) {
            Some(font) => fonts.push(font),
            None => others.push(rule),
        }
    }
    (fonts, others)
}

/// Copies the files beside a style or brand that is about to be saved, and lists them in it.
pub(crate) fn store(call: &Call<'_>, collection: &Collection, fonts: &[FontFile], item: &mut Value) -> Result<()> {
    let Some(fields) = item.as_object_mut() else { return Ok(()) };
    fields.remove(STORED);
    if fonts.is_empty() {
        return Ok(());
    }
    let mut stored = Vec::new();
    for font in fonts {
        let file = font.path();
        call.files().publish(&collection.folders[0].join(&file), &font.bytes)?;
        stored.push(StoredFont { face: font.face.clone(), file });
    }
    fields.insert(STORED.into(), serde_json::json!(stored));
    Ok(())
}

/// One whose file is gone is left out, and is then named as lacking.
pub(crate) fn stored(call: &Call<'_>, collection: &Collection, item: &Value) -> Vec<FontFile> {
    let read = |entry: &Value| {
        let StoredFont { face, file } = StoredFont::deserialize(entry).ok()?;
        let place = call.files().confine(&collection.folders[0], DesignPath::parse(&file).ok()?).ok()?;
        if call.files().stat(&place).ok()??.size > MAX_FONT_BYTES {
            return None;
        }
        FontFile::new(&face, &file, call.files().read(&place).ok()?)
    };
    item[STORED].as_array().into_iter().flatten().filter_map(read).collect()
}

/// A saved token file, without the rules whose files stayed in the design that it was saved from.
pub(crate) fn without_rules_for_files(css: &str) -> String {
    let is_local = |url: &String| matches!(Target::of(url, &DesignPath::known("css/face.css")), Target::Local { .. });
    let mut patch = Patch::new(css);
    for rule in face_rules(css).iter().filter(|rule| rule.urls.iter().any(is_local)) {
        patch.replace(css[..rule.span.start].trim_end().len()..rule.span.end, "");
    }
    patch.apply()
}

/// Adds their rules to the sheet, and returns the edits that add their files. A face that it has already is left.
pub(crate) fn install(fonts: &[FontFile], sheet: &mut TokenSheet) -> Result<Vec<Edit>> {
    let present = face_rules(&sheet.css);
    let mut edits = Vec::<Edit>::new();
    for font in fonts.iter().filter(|font| present.iter().all(|rule| rule.face != font.face)) {
        let path = DesignPath::parse(&format!("assets/{}", font.path()))?;
        let rule = font.face.rule(&page::relative_url(&sheet.file, &path));
        sheet.css = Patch::new(&sheet.css).append(&format!("\n{rule}\n")).apply();
        // One file often serves several weights.
        if edits.iter().all(|(other, _)| *other != path) {
            edits.push(put(path, font.bytes.clone()));
        }
    }
    Ok(edits)
}

/// Their rules with the files inside them, for a page that only tries them on.
pub(crate) fn rules_with_files(fonts: &[FontFile]) -> String {
    fonts.iter().map(|font| font.face.rule(&media::data_url("font/woff2", &font.bytes)) + "\n").collect()
}

/// The fonts that the look asks for first, and that come neither with the plugin, nor with a system, nor among `present`.
fn lacking(look: &Modes, present: &[Face]) -> Option<String> {
    let mut lacking = Vec::new();
    for stack in look.font_stacks() {
        let Some(family) = stack.first() else { continue };
        let is_present = present.iter().any(|face| face.is_among(&stack[..1]));
        if !is_present && !styles::is_system_font(family) && !page::has_font(family) && !lacking.contains(family) {
            lacking.push(family.clone());
        }
    }
    if lacking.is_empty() { None } else { Some(excerpt(&lacking.join(", "), 120)) }
}

/// Names the look's fonts that the design will have no file for, once `edits` are made.
pub(crate) fn warning(contents: &Contents, look: &Modes, edits: &[Edit]) -> Option<Message> {
    // Most looks need no file, and then the design need not be read.
    lacking(look, &[])?;
    let mut texts = contents.texts(may_declare_fonts).unwrap_or_default();
    for (path, content) in edits.iter().filter(|(path, _)| may_declare_fonts(path)) {
        if let Content::Bytes(bytes) = content {
            texts.push((path, String::from_utf8_lossy(bytes).into_owned()));
        }
    }
    let mut present = Vec::new();
    for (path, text) in &texts {
        let loads = |url: &String| match Target::of(url, path) {
            Target::Local { path, .. } => contents.entry(&path).is_ok() || edits.iter().any(|(own, _)| *own == path),
            _ => url.starts_with("data:"),
        };
        let rules = face_rules_of_file(path, text).into_iter().filter(|rule| rule.urls.iter().any(loads));
        present.extend(rules.map(|rule| rule.face));
    }
    Some(message!("fonts-design-lacks", families = lacking(look, &present)?))
}

/// The same for a design as it is now, as a line for the model.
pub(crate) fn warning_line(call: &Call<'_>, slug: &workspace::Slug) -> Result<String> {
    let design = call.design(slug)?;
    let contents = design.current()?;
    let css = super::theme::read_token_sheet(&contents).map(|(_, css)| css).unwrap_or_default();
    Ok(warning(&contents, &Modes::read(&css), &[]).map_or(String::new(), |warning| format!("\n{warning}")))
}

/// The same for a style or a brand that is saved with these files.
pub(crate) fn saved_warning_line(look: &Modes, fonts: &[FontFile]) -> String {
    let present: Vec<_> = fonts.iter().map(|font| font.face.clone()).collect();
    lacking(look, &present).map_or(String::new(), |families| format!("\n{}", message!("fonts-saved-lacks", families)))
}
