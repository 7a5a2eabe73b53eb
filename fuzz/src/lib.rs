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
