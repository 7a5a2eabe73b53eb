//! Two screens that a browser drew, from `tests/fixtures/phone/screens.html`, which has the right values.

use phone::{Design, Picture, Tree};
use ports::Code;
use styles::{Colour, Modes};

const ACCOUNT: (&str, &[u8]) = (
    include_str!("../../../tests/fixtures/phone/account.xml"),
    include_bytes!("../../../tests/fixtures/phone/account.png"),
);
const WALKS: (&str, &[u8]) = (
    include_str!("../../../tests/fixtures/phone/walks.xml"),
    include_bytes!("../../../tests/fixtures/phone/walks.jpg"),
);

fn made((tree, screenshot): (&str, &[u8])) -> ports::Result<Design> {
    phone::design(Tree::parse(tree.as_bytes())?, &Picture::decode(screenshot)?, "Screen")
}

fn text_of<'a>(design: &'a Design, path: &str) -> &'a str {
    str::from_utf8(&design.files.iter().find(|(known, _)| known == path).unwrap().1).unwrap()
}

fn assert_colours(design: &Design, expected: &[(&str, &str)]) {
    let tokens = Modes::read(text_of(design, "css/token.css")).base;
    for (name, colour) in expected {
        let found = Colour::parse(tokens.get(name).unwrap()).unwrap();
        assert!(found.distance(Colour::parse(colour).unwrap()) < 0.04, "{name} is {}, not {colour}", found.hex());
    }
}

#[track_caller]
fn assert_refused<T>(result: ports::Result<T>, code: Code, words: &str) {
    let error = result.err().expect("it is refused");
    assert!(error.code == code && error.to_string().contains(words), "{error}");
}

#[test]
fn an_ios_screen_gets_real_controls_lists_and_its_colours() {
    let design = made(ACCOUNT).unwrap();
    let html = text_of(&design, "html/index.html");
    let counts = [
        (">Account</h1>", 1),
        (r#"type="text" value="ada@example.test" aria-label="Email">"#, 1),
        (r#"type="password" aria-label="Password">"#, 1),
        (r#"role="switch" aria-label="Daily reminder" checked>"#, 1),
        (r#"role="switch" aria-label="Weekly letter">"#, 1),
        (">Storage &amp; backup<", 1),
        (">Save changes<", 1),
        ("<nav", 1),
        ("<li ", 6),
        (r#" icon""#, 6),
        ("<img", 0),
        ("aria-current", 1),
    ];
    for (part, count) in counts {
        assert_eq!(html.matches(part).count(), count, "{part} in {html}");
    }
    let colours = [("--bg", "#f2f2f7"), ("--panel", "#fff"), ("--text", "#111"), ("--muted", "#6c6c70")];
    assert_colours(&design, &colours);
    assert_colours(&design, &[("--accent", "#0a66d6"), ("--on-accent", "#fff"), ("--border", "#dcdce0")]);
    assert!(text_of(&design, "css/token.css").contains("--text-size: 16px"));
    let css = text_of(&design, "css/style.css");
    assert!(!css.contains('#') && !css.contains("absolute") && css.contains("var(--radius)"), "{css}");
}

#[test]
fn a_dark_jpeg_of_android_gets_its_photos_and_the_texts_that_are_only_labels() {
    let design = made(WALKS).unwrap();
    let html = text_of(&design, "html/index.html");
    let counts = [
        ("<img", 3),
        ("<li ", 6),
        (">Along the old canal<", 1),
        (">适合亲子<", 1),
        (">Orchard path<", 1),
        (">4.1 km, muddy in spring<", 1),
        (r#"type="button" aria-label="Search""#, 1),
        (r#"type="button" aria-label="Add a walk""#, 1),
    ];
    for (part, count) in counts {
        assert_eq!(html.matches(part).count(), count, "{part} in {html}");
    }
    assert_colours(
        &design,
        &[("--bg", "#121417"), ("--panel", "#20242a"), ("--text", "#eceff3"), ("--accent", "#5eead4")],
    );
    assert!(text_of(&design, "css/token.css").contains("color-scheme: dark"));
}

#[test]
fn a_tree_is_read_as_shells_and_appium_write_it() {
    let expected = made(WALKS).unwrap().files;
    let picture = Picture::decode(WALKS.1).unwrap();
    let from_adb = format!("<?xml version='1.0' ?>{}UI hierchary dumped to: /dev/tty", WALKS.0);
    let from_powershell = format!("\u{feff}{}", WALKS.0).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let from_appium = WALKS.0.replace("<node", "<android.view.View").replace("</node", "</android.view.View");
    for bytes in [from_adb.into_bytes(), from_powershell, from_appium.into_bytes()] {
        assert!(phone::design(Tree::parse(&bytes).unwrap(), &picture, "Screen").unwrap().files == expected);
    }
    let with_emoji = made((&WALKS.0.replace("Walks nearby", "Walks near&#55357;&#56832;"), WALKS.1)).unwrap();
    assert!(text_of(&with_emoji, "html/index.html").contains("Walks near😀"));
}

#[test]
fn a_file_that_is_no_tree_is_refused() {
    for text in ["", "{}", "<html><body/></html>", "<LinearLayout/>", "ERROR: could not get idle state."] {
        assert_refused(Tree::parse(text.as_bytes()), Code::InvalidArgument, "not the UI tree");
    }
    assert_refused(Tree::parse(&WALKS.0.as_bytes()[..900]), Code::InvalidArgument, "cut short");
    assert_refused(made(("<hierarchy/>", WALKS.1)), Code::InvalidArgument, "nothing that is on the screen");
}

#[test]
fn a_picture_that_does_not_fit_is_refused() {
    assert_refused(made((WALKS.0, WALKS.0.as_bytes())), Code::InvalidArgument, "not a PNG or JPEG");
    assert_refused(made((ACCOUNT.0, &ACCOUNT.1[..5000])), Code::InvalidArgument, "damaged");
    assert_refused(made((WALKS.0, ACCOUNT.1)), Code::InvalidArgument, "does not fit");
    let on = |width, height| {
        phone::design(Tree::parse(ACCOUNT.0.as_bytes())?, &Picture::from_fn(width, height, |_, _| [255; 3]), "Screen")
    };
    assert_refused(on(852, 393), Code::InvalidArgument, "852 × 393 pixels");
    assert_refused(on(393, 700), Code::InvalidArgument, "not cropped");
    assert_refused(on(393, 852), Code::InvalidArgument, "only 0 of");
}

#[test]
fn what_is_too_large_is_refused_before_it_is_read() {
    let view = r#"<node text="Hello" bounds="[0,0][1082,2402]""#;
    let wide = format!("<hierarchy>{}", format!("{view}/>").repeat(5001));
    let deep = format!("<hierarchy>{}", format!("{view}>").repeat(300));
    for tree in [wide, deep, " ".repeat(phone::MAX_TREE_BYTES + 1)] {
        assert_refused(Tree::parse(tree.as_bytes()), Code::TooLarge, "too large");
    }
    let layered = format!("<hierarchy>{}</hierarchy>", format!("{view}/>").repeat(100));
    assert_refused(made((&layered, WALKS.1)), Code::TooLarge, "layers");
    // Only the header, which claims 60,000 pixels each way.
    let huge = [&ACCOUNT.1[..16], &60_000u32.to_be_bytes(), &60_000u32.to_be_bytes(), &ACCOUNT.1[24..40]].concat();
    assert_refused(Picture::decode(&huge), Code::TooLarge, "20 million");
}
