//! What must hold of each parser for any text. `scripts/fuzz` searches for exceptions, and `found/` keeps them.

use merge::{Side, Syntax};
use page::{Document, Purpose};
use ports::{AbsPath, DesignPath, Result, error};
use styles::{
    Colour, Modes, Sheet, Tokens,
    exchange::{self, Format, System},
};

pub fn target(name: &str) -> fn(&str) {
    match name {
        "pages" => pages,
        "sheets" => sheets,
        "imports" => imports,
        "records" => records,
        "merges" => merges,
        "rewrites" => rewrites,
        "looks" => looks,
        "bytes" => bytes,
        "notes" => notes,
        _ => panic!("there is no target named {name}"),
    }
}

/// Every file has the same text.
struct Design<'a>([DesignPath; 4], &'a str);

impl page::Source for Design<'_> {
    fn files(&self) -> &[DesignPath] {
        &self.0
    }

    fn read(&self, _: &DesignPath) -> Result<Vec<u8>> {
        Ok(self.1.into())
    }

    fn hash(&self, path: &DesignPath) -> String {
        path.to_string()
    }
}

fn pages(text: &str) {
    let design = Design(["a.css", "a.html", "a.js", "a.svg"].map(DesignPath::known), text);
    for purpose in [Purpose::Preview, Purpose::Export { prelude: "" }] {
        let _ = page::bundle(&design, &design.0[1], purpose);
    }
    for path in &design.0[..3] {
        page::problems(path, text, &design.0);
        assert_eq!(page::relink(path, text, |_| None), text);
        page::relink(path, text, |_| Some("图 b.png".into()));
    }
    let document = Document::parse(text);
    for index in 0..document.elements.len().min(8) {
        page::counterpart(&document, index, &document);
        document.without(index);
        document.with_copy_of(index);
        let _ = (document.with_moved(index, 0), document.with_markup(index, text));
    }
}

fn sheets(text: &str) {
    let (css, value) = text.split_once('\0').unwrap_or((text, "#fff"));
    for declaration in Sheet::parse(css).declarations {
        styles::literals(declaration.value);
        styles::length(declaration.value);
        Colour::parse(declaration.value).map(Colour::hex);
    }
    styles::without_tokens(css);
    let _ = editing::Styles::checked(&[("color".into(), value.into())].into());
    let (before, wanted) = (Modes::read(css), Tokens::from_iter([("--bg", value)]));
    let Ok(written) = styles::write_tokens(css, &wanted.into()) else { return };
    let after = Modes::read(&written).base;
    assert_eq!(after.get("--bg"), Some(value));
    for (name, _) in before.base.iter() {
        assert!(after.has(name), "{name} was lost");
        after.resolved(name);
    }
}

fn imports(text: &str) {
    let Ok(imported) = exchange::import(text, &|_| Err(error!(NotFound, "none"))) else { return };
    let known = styles::roles::Known { hints: &imported.hints, ..Default::default() };
    styles::roles::adopt(&imported.tokens, &Tokens::default(), &known).expect("nothing was chosen");
    for format in Format::ALL {
        let source = imported.source.as_ref().filter(|(own, _)| *own == format).map(|(_, text)| text.as_str());
        exchange::export(format, &System { name: "Shop", tokens: &imported.tokens }, source)
            .expect("an import exports");
    }
}

fn records(text: &str) {
    history::salvage::<history::Version>(text.as_bytes());
    ports::secrets::is_secret_name(text);
    let root = AbsPath::parse("/work").unwrap();
    if let Ok(path) = DesignPath::parse(text) {
        let place = AbsPath::parse(root.join(&path).as_str()).expect("a design's path is a path");
        assert!(place.within(&root).is_some_and(|rest| !rest.is_empty()), "{path} leaves its design");
    }
    if let Ok(path) = root.resolve(text) {
        assert_eq!(AbsPath::parse(path.as_str()), Ok(path));
    }
    let (old, new) = text.split_once('\0').unwrap_or((text, ""));
    assert_eq!(ports::diff::unified(old, new).is_empty(), old == new);
}

fn merges(text: &str) {
    let mut texts = text.split('\0');
    let [base, ours, theirs] = [(); 3].map(|()| texts.next().unwrap_or(text));
    for syntax in [Syntax::Html, Syntax::Css, Syntax::Script, Syntax::Text] {
        for winner in [Side::Ours, Side::Theirs] {
            merge::merge(syntax, base, ours, theirs, winner);
        }
    }
    merge::follow_text(base, ours, theirs.len());
}

/// What reads a page in order to export it, guard it or find its parts.
fn rewrites(text: &str) {
    let (before, after) = text.split_once('\0').unwrap_or((text, ""));
    for name in ["a.html", "a.css", "a.js", "a.svg"] {
        let _ = page::without_comments(&DesignPath::known(name), before);
    }
    page::elision(before, after);
    page::has_conflict_markers(before);
    page::script_for_page(before, &DesignPath::known("html/a.html"), &DesignPath::known("pages/b/c.html"));
    page::ScriptElements::default().add(&DesignPath::known("a.jsx"), before);
    for tag in makers::start_tags(before) {
        if let Some(value) = tag.attribute(before, "class") {
            assert!(before.get(value).is_some());
        }
    }
}

/// A draft's own colours and fonts.
fn looks(text: &str) {
    let paths = ["a.html", "a.css", "a.js", "token.css"].map(DesignPath::known);
    let mut parts = text.split('\0');
    let texts = paths.iter().map(|path| (path.clone(), parts.next().unwrap_or(text).to_owned())).collect();
    let pages = vec![adopting::PageFiles { page: paths[0].clone(), linked: paths[1..].to_vec() }];
    let draft = adopting::Draft::read(texts, pages, paths[3..].to_vec(), Tokens::default(), adopting::Extent::Whole);
    let _ = draft.with_swatches(0);
    adopting::is_shade(text);
    adopting::without_mended_text(text);
    styles::font_families(&styles::quoted_font_stack(text));
}

/// Each letter stands for one byte, since the fuzzer gives text.
fn bytes(text: &str) {
    let bytes: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    let (base, result) = bytes.split_at(bytes.len() / 3);
    history::delta::apply(base, result, 1 << 20);
    let pictures = [&b""[..], b"\xff\xd8\xff", b"\x89PNG\r\n\x1a\n", b"RIFF\0\0\0\0WEBP", b"GIF89a"];
    for start in pictures.into_iter().chain([&b"\0\0\0\x08ftyp"[..], b"\x1a\x45\xdf\xa3\x80"]) {
        let picture = [start, &bytes].concat();
        page::metadata::Orientation::of(&picture);
        page::metadata::without_metadata(picture);
    }
}

/// What people type or other programs write: mirrors, a phone's tree, and commands with secrets.
fn notes(text: &str) {
    palate::count_mirror_edits(text);
    let _ = phone::Tree::parse(text.as_bytes());
    let _ = phone::Tree::parse(format!("<hierarchy><node class='a' bounds='{text}'/></hierarchy>").as_bytes());
    inspector::Masks::default().hide_in(&mut serde_json::json!({ "command": text, "url": text, "note": text }));
}

#[test]
fn what_the_fuzzer_found_stays_mended() {
    let found: Vec<_> = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/found")).unwrap().flatten().collect();
    assert!(!found.is_empty());
    for file in found {
        let name = file.file_name().into_string().unwrap();
        println!("{name}");
        target(name.split('-').next().unwrap())(&std::fs::read_to_string(file.path()).unwrap());
    }
}
