use page::{Document, Purpose, Source, bundle, counterpart, problems, references, relink, replace_text};
use ports::{Code, DesignPath, Result};
use protocol::{Bundle, Fault, Part, TextAddress};
use std::collections::BTreeMap;

struct Files(Vec<DesignPath>, BTreeMap<DesignPath, Vec<u8>>);

impl Source for Files {
    fn files(&self) -> &[DesignPath] {
        &self.0
    }

    fn read(&self, path: &DesignPath) -> Result<Vec<u8>> {
        Ok(self.1[path].clone())
    }

    fn hash(&self, path: &DesignPath) -> String {
        format!("hash of {path}")
    }
}

fn home() -> DesignPath {
    DesignPath::known("html/index.html")
}

fn design(html: impl AsRef<[u8]>, others: &[(&str, &str)]) -> Files {
    let others = others.iter().map(|(path, text)| (DesignPath::known(path), text.as_bytes().to_vec()));
    let files: BTreeMap<_, _> = others.chain([(home(), html.as_ref().to_vec())]).collect();
    Files(files.keys().cloned().collect(), files)
}

fn export(html: &str, others: &[(&str, &str)]) -> Bundle {
    bundle(&design(html, others), &home(), Purpose::Export { prelude: "" }).unwrap()
}

fn flat(bundle: &Bundle, parts: &[Part]) -> String {
    let text = |part: &Part| match part {
        Part::Text(text) => text.clone(),
        Part::Asset { asset } => format!("[{asset}]"),
        Part::Sheet { sheet } => flat(bundle, &bundle.sheets[*sheet]),
        Part::Script { script } => format!("[script {script}]"),
        Part::Library { library } => format!("[library {library}]"),
    };
    parts.iter().map(text).collect()
}

#[test]
fn every_kind_of_reference_is_gathered() {
    let files = [("a b.png", ""), ("图.png", ""), ("f.woff2", ""), ("i.svg", "<svg/>")];
    for (html, expected) in [
        ("<img src='../a%20b.png'>", "<img src='[a b.png]'>"),
        ("<IMG SRC=../A%20B.PNG alt=x>", "<IMG SRC=[a b.png] alt=x>"),
        ("<img srcset='../图.png 1x,../a%20b.png 2x'>", "<img srcset='[图.png] 1x,[a b.png] 2x'>"),
        (
            "<p style=\"background:url(&quot;../图.png&quot;);color:red\">",
            "<p style=\"background:url([图.png]);color:red\">",
        ),
        ("<video poster=/图.png>", "<video poster=[图.png]>"),
        ("<svg><use href='../i.svg#x'/></svg>", "<svg><use data-atelier-use=\"i.svg#x\"  /></svg>"),
        ("<svg><use href='#x'/></svg>", "<svg><use href='#x'/></svg>"),
        ("<a href='../图.png'>", "<a href='../图.png'>"),
        ("<a href='/A%20B.png?x#y'>", "<a href='../a%20b.png?x#y'>"),
        ("<base href='../'><img src=图.png>", "<base><img src=[图.png]>"),
        ("<meta http-equiv=Content-Security-Policy content=x>", "<meta  content=x>"),
        ("<script src='//unpkg.com/alpinejs' integrity=x></script>", "<script src='[library alpine-3.js]'></script>"),
        ("<img src=gone.png>", "<img src=data:,>"),
        ("<link rel=preconnect href=https://cdn.example crossorigin>", "<link rel=preconnect href=data:,>"),
        ("<!-- <img src=../图.png> -->", ""),
        ("<!-- @license <img src=../图.png> -->", "<!-- @license <img src=../图.png> -->"),
        ("<textarea><img src=../图.png></textarea>", "<textarea><img src=../图.png></textarea>"),
    ] {
        let bundle = export(html, &files);
        assert_eq!(flat(&bundle, &bundle.html), expected);
    }
}

#[test]
fn sheets_are_inlined_with_their_imports() {
    for (css, expected) in [
        ("@import 'b.css';a{}", "b{background:url([图.png])}a{}"),
        (
            "\u{feff}@import url(b.css) layer(x) supports(display:grid) print;",
            "@media print{@supports (display:grid){@layer x{b{background:url([图.png])}}}}",
        ),
        ("@import 'a.css';a{}", "a{}"),
        ("@import url(https://fonts.example/css2?family=A:wght@4;7);a{}", "a{}"),
        ("a{}@import 'b.css';", "a{}@import 'b.css';"),
        ("a{b:image-set('../图.png' 1x);content:'../图.png'}", "a{b:image-set(url([图.png]) 1x);content:'../图.png'}"),
        (
            "a{b:url(\"data:image/svg+xml,<svg></svg>\")}/* @license </style>*/",
            "a{b:url(\"data:image/svg+xml,<svg><\\/svg>\")}/* @license <\\/style>*/",
        ),
    ] {
        let files = [("css/a.css", css), ("css/b.css", "b{background:url(../图.png)}"), ("图.png", "")];
        let bundle = export("<link rel=stylesheet media=all href='../css/a.css?v=1'>", &files);
        assert_eq!(
            flat(&bundle, &bundle.html),
            format!(
                "<link type=\"text/x-bundled\" rel=stylesheet media=all href='../css/a.css?v=1'>\
                 <style data-atelier-sheet=\"0\" media=\"all\">{expected}</style>"
            )
        );
    }
}

#[test]
fn sheets_that_multiply_each_other_are_refused() {
    let sheets: Vec<_> =
        (0..30).map(|n| (format!("html/{n}.css"), format!("@import '{0}.css';@import '{0}.css';", n + 1))).collect();
    let sheets: Vec<_> = sheets.iter().map(|(path, css)| (path.as_str(), css.as_str())).collect();
    let error = bundle(&design("<link rel=stylesheet href=0.css>", &sheets), &home(), Purpose::Preview).unwrap_err();
    assert_eq!(error.code, Code::TooLarge);
}

#[test]
fn modules_are_joined_by_an_import_map_and_keep_their_lines() {
    let app = "// import './no.js'\nconst r = /['\"]/g, n = 1_000, o = a?.b ?? `${x}'`; class A { #p = 1n }\n\
               export * from \"./lib.js\"; import('./lib.js'); x.import('./lib.js'); f(import.meta.url); import 'named'";
    let html = "<script type=importmap>{\"imports\":{\"named\":\"../js/lib.js\"}}</script>\n<script type=module>\nimport '../js/app.js'</script>";
    let bundle = export(html, &[("js/app.js", app), ("js/lib.js", "import './app.js'")]);
    let code: Vec<_> = bundle.scripts.iter().map(|script| (script.file.as_str(), script.code.as_str())).collect();
    assert_eq!(code[0], ("html/index.html", "\n\nimport 'design-module-1'"));
    assert_eq!(
        code[1].1.lines().last().unwrap(),
        "export * from \"design-module-2\"; import('design-module-2'); x.import('./lib.js'); f(\"design:/js/app.js\"); import 'design-module-2'"
    );
    assert_eq!(code[2], ("js/lib.js", "import 'design-module-1'"));
    assert!(
        flat(&bundle, &bundle.html)
            .starts_with("<script type=\"importmap\">{\"imports\":{\"design-module-1\":\"[script 1]\",")
    );
}

#[test]
fn markup_inside_a_script_is_only_text() {
    let html = "<script defer>const s=\"<body></body>\";window.ok=1</script>\r\n<p>a\r\n<p>a";
    let bundle = bundle(&design(format!("\u{feff}{html}"), &[]), &home(), Purpose::Preview).unwrap();
    assert_eq!(bundle.scripts[0].code, "const s=\"<body></body>\";window.ok=1");
    assert_eq!(
        flat(&bundle, &bundle.html),
        "<script data-atelier=\"0\" src=\"[script 0]\"></script>\r\n<p data-atelier=\"1\">a\r\n<p data-atelier=\"2\">a"
    );
    assert_eq!(bundle.lines, [1, 2, 3]);
}

#[test]
fn scripts_that_make_elements_run_as_written_and_only_a_preview_lists_the_places() {
    let code = "a.innerHTML = '<b>x</b>'; document.createElement('li')";
    let files = design(format!("<script>{code}</script><script src=a.js></script>"), &[("html/a.js", code)]);
    for purpose in [Purpose::Preview, Purpose::Site, Purpose::Export { prelude: "" }, Purpose::Folder { prelude: "" }] {
        let bundle = bundle(&files, &home(), purpose).unwrap();
        assert!(bundle.scripts.iter().all(|script| script.code == code));
        let places = if purpose == Purpose::Preview { 2 } else { 0 };
        assert_eq!((bundle.makers.calls.len(), bundle.makers.literals.len()), (places, places));
    }
}

#[test]
fn a_file_in_another_encoding_is_reported() {
    let bundle = bundle(&design(b"<p>\n\xca\xd7\xd2\xb3", &[]), &home(), Purpose::Preview).unwrap();
    assert_eq!((bundle.problems[0].fault, bundle.problems[0].line), (Fault::Encoding, 2));
}

#[test]
fn a_declared_encoding_or_a_mark_is_honoured() {
    let utf_16: Vec<u8> = "\u{feff}<p>首页".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let in_content = b"<meta http-equiv=content-type content='text/html; charset=GB2312'><p>\xca\xd7\xd2\xb3";
    for bytes in [&b"<META charset=gbk><p>\xca\xd7\xd2\xb3"[..], in_content, &utf_16] {
        let bundle = bundle(&design(bytes, &[]), &home(), Purpose::Preview).unwrap();
        assert!(flat(&bundle, &bundle.html).ends_with(">首页") && bundle.problems.is_empty(), "{bundle:?}");
    }
}

#[test]
fn an_imported_library_and_a_token_s_font_are_linked_before_their_sheet() {
    let css = "@import url(https://unpkg.com/bootstrap@5/dist/css/bootstrap.css); :root { --font-body: Lora, serif }";
    let bundle = export("<link rel=stylesheet href=a.css>", &[("html/a.css", css)]);
    assert!(flat(&bundle, &bundle.html).starts_with(
        "<link rel=\"stylesheet\" href=\"[library bootstrap-5.css]\"><link rel=\"stylesheet\" href=\"[library font-lora.css]\"><link "
    ));
    assert_eq!(export("<p>", &[]).libraries, [""; 0]);
}

#[test]
fn only_the_window_s_location_is_replaced_for_a_site() {
    for (code, expected) in [
        ("location.href = 'a'; window.location = 'b'", "atelierLocation.href = 'a'; window.atelierLocation = 'b'"),
        ("job.location.city; x = { location: 1 }", "job.location.city; x = { location: 1 }"),
        ("jobs.map(({ location }) => location.trim())", "jobs.map(({ location }) => location.trim())"),
    ] {
        assert_eq!(page::with_own_location(code), expected);
    }
}

#[test]
fn text_typed_into_jsx_stays_text() {
    let code = "const a = <h1>\n  Tom &amp; Jo\n</h1>, b = 'Paid'";
    let replace = |shown, typed| page::ScriptText::find_all(code, 0..code.len(), shown)[0].replace(code, typed);
    assert_eq!(replace("Tom & Jo", "{x} <b>"), code.replace("Tom &amp; Jo", "&#123;x&#125; &#60;b&#62;"));
    assert_eq!(replace("Paid", "It's </script>"), code.replace("Paid", "It’s \\x3c/script>"));
}

#[test]
fn each_reference_that_cannot_load_has_a_line_and_a_remedy() {
    let lines = [
        ("<base href='https://example.com/'>", "ignores it"),
        ("<script src='https://cdn.tailwindcss.com/2.2.0'></script>", "only version 3"),
        (
            "<link rel=stylesheet href='https://fonts.googleapis.com/css2?family=Inter&family=Syne'>",
            "Syne does not come",
        ),
        ("<link rel=stylesheet href='//cdn.example/font-awesome/all.css'>", "Lucide"),
        ("<script src='https://cdn.example/npm/d3.js'></script>", "ECharts"),
        ("<p class=\"bg-[url('https://a.example/a')]\">", "placeholder"),
        ("<link rel=preload as=style onload=\"rel='stylesheet'\" href=gone.css>", "does not exist"),
        ("<img src='https://picsum.photos/200'>", "placeholder"),
        ("<script>a = 'https://i.pravatar.cc/40'</script>", "placeholder"),
        ("<style>@font-face{src:url(https://a.example/a.woff2)}</style>", "font stack"),
        ("<link rel=stylesheet href=style.css>", "Did you mean \"../css/style.css\"?"),
        ("<a href=cart.html>", "Create \"html/cart.html\""),
        ("<img src=../../x.png>", "outside the design"),
        ("<iframe src=https://maps.example></iframe>", "cannot be embedded"),
    ];
    let fine = "<script src=https://cdn.tailwindcss.com></script><a href=https://example.com><a href=#top><a href=mailto:a@example.com><link rel=preconnect href=https://a.example>";
    let html = lines.map(|(line, _)| line).join("\r\n") + fine;
    let found = problems(&home(), &html, &[DesignPath::known("css/style.css")]);
    assert_eq!(found.len(), lines.len(), "{found:#?}");
    for (problem, (number, (_, remedy))) in found.iter().zip((1..).zip(lines)) {
        assert!(problem.line == number && problem.message.to_string().contains(remedy), "{problem:?}");
    }
}

#[test]
fn relinking_changes_only_the_urls_and_their_origin_checks() {
    let html = "\u{feff}<link rel=stylesheet href=\"https://a.example/a.css\" integrity=\"sha-1\" crossorigin>\r\n<p style='b:url( \"https://a.example/b\" )'>";
    let relinked = relink(&home(), html, |reference| Some(reference.url.replace("https://a.example", "..")));
    assert_eq!(relinked, "\u{feff}<link rel=stylesheet href=\"../a.css\">\r\n<p style='b:url(../b)'>");
}

#[test]
fn a_text_edit_changes_only_what_was_typed() {
    for (html, (after, text, occurrence), typed, expected) in [
        ("<p>a</p><p>a</p>", (1, "a", 0), "b", "<p>a</p><p>b</p>"),
        ("<p><b>a</b>a</p>", (1, "a", 1), "b", "<p><b>a</b>b</p>"),
        ("<p>\r\n  Old\r\n</p>", (0, "\n  Old\n", 0), "<b>&amp;", "<p>\r\n  &lt;b&gt;&amp;amp;\r\n</p>"),
        (
            "<p>&copy; one\n   two &mdash; 3</p>",
            (0, "© one\n   two — 3", 0),
            "© one two — 4",
            "<p>&copy; one\n   two &mdash; 4</p>",
        ),
        ("<p>a < b</p>", (0, "a < b", 0), "a <b", "<p>a &lt;b</p>"),
        ("\u{feff}<h1>首页</h1>", (0, "首页", 0), "首页 图", "\u{feff}<h1>首页 图</h1>"),
    ] {
        let run = Document::parse(html).find_text(&TextAddress { after, text: text.into(), occurrence }).unwrap();
        assert_eq!(replace_text(html, &run, typed), expected);
    }
    assert_eq!(
        Document::parse("<p>0</p>").find_text(&TextAddress { after: 0, text: "42".into(), occurrence: 0 }),
        None
    );
}

#[test]
fn a_shared_sidebar_is_recognised_despite_its_links() {
    let page =
        Document::parse("<nav><a href=a class=on>Home</a><a href=b>Orders</a></nav><main><h1>Home</h1><hr></main>");
    let other = Document::parse(
        "<title>x</title><nav>\n<a href=../a>Home</a> <a class=on>Orders</a></nav><main><h1>Orders</h1><hr></main>",
    );
    let found: Vec<_> = (0..7).map(|index| counterpart(&page, index, &other)).collect();
    assert_eq!(found, [Some(1), Some(2), Some(3), None, None, None, None]);
}

#[test]
fn any_soup_of_markup_bundles_and_relinks_without_loss() {
    let pieces = [
        "<img",
        "<link rel=stylesheet",
        "<script",
        "<style>",
        "</style>",
        "</script>",
        "<svg>",
        "<use",
        "<p",
        "<select>",
        " src=",
        " href=",
        " style=",
        " srcset=",
        " defer",
        " crossorigin=",
        "a.css",
        "a.js",
        "\"",
        "'",
        ">",
        "/>",
        "url(",
        ")",
        "&quot;",
        "&#40;",
        "&",
        "@import ",
        ";",
        "{",
        "import ",
        "`",
        "/",
        "\\",
        "首",
        "😀",
        "\0",
        "\r\n",
        "<!--",
        " ",
        ",",
        "https://a.example/a.png",
    ];
    for seed in 0..1500 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut soup = || (0..random.usize(..24)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>();
        let (html, css, js) = (soup(), soup(), soup());
        bundle(&design(&html, &[("html/a.css", &css), ("html/a.js", &js)]), &home(), Purpose::Preview).unwrap();
        for (path, source) in [("a.html", &html), ("a.css", &css), ("a.js", &js)] {
            let path = DesignPath::known(path);
            assert!(
                references(&path, source).iter().all(|reference| source.get(reference.span.clone()).is_some()),
                "seed {seed}"
            );
            assert_eq!(relink(&path, source, |_| None), *source, "seed {seed}");
        }
    }
}
