//! Which place in a script made an element, and how that place is edited.

use makers::{Created, Finder, Frame, Parent, Parsed, start_tags};
use page::ScriptElements;
use ports::DesignPath;
use protocol::ScriptSpan;

const FILE: &str = "js/app.js";

fn read(code: &str) -> ScriptElements {
    let mut elements = ScriptElements::default();
    elements.add(&DesignPath::known(FILE), code);
    elements
}

fn frame(line: u32, column: u32, is_direct: bool) -> Frame {
    Frame { file: FILE.into(), line, column, is_direct, react_columns: None }
}

/// For each element that `markup` becomes when it is parsed on line `used_on`.
fn spans(code: &str, markup: &str, used_on: u32) -> Vec<Option<ScriptSpan>> {
    let elements = start_tags(markup).into_iter().map(|tag| tag.name).collect();
    let parsed = Parsed { markup: markup.into(), elements, frames: vec![frame(used_on, 1, true)] };
    Finder::new(read(code).into_makers()).of_markup(&parsed)
}

/// 0 stands for an unknown line.
fn lines(code: &str, markup: &str, used_on: u32) -> Vec<u32> {
    spans(code, markup, used_on).iter().map(|span| span.as_ref().map_or(0, |span| span.line)).collect()
}

#[test]
fn markup_is_traced_to_its_literals() {
    let table = "const row = r => `<tr>\n<td>${r.a}</td>\n<td>${r.b ? '<b>x</b>' : ''}</td>\n</tr>`;";
    let rows = "<tr>\n<td>1</td>\n<td><b>x</b></td>\n</tr>".repeat(2);
    assert_eq!(lines(table, &rows, 9), [1, 2, 3, 3, 1, 2, 3, 3]);
    assert_eq!(lines(&table.replace('\n', "\r\n"), &rows, 9), [1, 2, 3, 3, 1, 2, 3, 3]);

    let sum = "s = '<ul class=\\'a\\'>' +\n items.map(i => \"<li>\" + i + \"</li>\").join('') +\n '<li>End</li></ul>'";
    assert_eq!(lines(sum, "<ul class='a'><li>1</li><li>2</li><li>End</li></ul>", 9), [1, 2, 2, 3]);

    let steps = "h = '<table>';\nfor (r of rows) h += '<tr><th>' + r + '</th></tr>';\nh += '</table>'";
    assert_eq!(lines(steps, "<table><tr><th>a</th></tr></table>", 9), [1, 2, 2]);
}

#[test]
fn of_two_literals_that_read_alike_only_the_one_in_the_running_statement_is_chosen() {
    let twins = "a.innerHTML = `<li>${x}</li>`\nb.innerHTML = `<li>${y}</li>`";
    assert_eq!([1, 2, 9].map(|line| lines(twins, "<li>1</li>", line)), [[1], [2], [0]]);
    assert_eq!(lines("a = `<li>${x}</li>`;\nb = `<li>${y}</li>`", "<li>1</li>", 9), [0]);
    assert_eq!(lines("a = `<div class=\"${x}\"><b>!</b></div>`", "<div class=\"tip\"><i>?</i></div>", 9), [0, 0]);
}

#[test]
fn a_tag_that_only_fits_better_than_another_is_named_and_not_edited() {
    let code = "a = '<b>Total</b>';\nb = `<b>${label}</b>`";
    let editable = |markup| read(code).editable(spans(code, markup, 9)[0].as_ref().unwrap()).is_some();
    assert_eq!(lines(code, "<b>Total</b>", 9), [1]);
    assert_eq!((editable("<b>Total</b>"), editable("<b>Tax</b>")), (false, true));
}

#[test]
fn elements_that_the_browser_adds_or_moves_get_no_line() {
    let finder = Finder::new(read("a = '<table><tr><td>1</td></tr><div>x</div></table>'").into_makers());
    let known = |elements: &str| -> Vec<bool> {
        let markup = "<table><tr><td>1</td></tr><div>x</div></table>".into();
        let parsed = Parsed { markup, elements: elements.split(' ').map(Into::into).collect(), frames: vec![] };
        finder.of_markup(&parsed).iter().map(Option::is_some).collect()
    };
    assert_eq!(known("table tbody tr td div"), [true, false, true, true, true]);
    assert_eq!(known("div table tbody tr td"), [false; 5]);
}

/// Writes a random template, and the markup that one run of it gives, with the line of each start tag.
struct Writer {
    random: fastrand::Rng,
    code: String,
    /// Each tag has a class of its own.
    has_classes: bool,
}

impl Writer {
    fn element(&mut self, depth: u32) -> (String, Vec<u32>) {
        let line = self.code.matches('\n').count() as u32 + 1;
        let tag = ["div", "span"][self.random.usize(..2)];
        let class = if self.has_classes { format!(" class=\"c{}\"", self.code.len()) } else { String::new() };
        let mut markup = format!("<{tag}{class}>");
        self.code += &markup;
        let mut lines = vec![line];
        for _ in 0..self.random.usize(..if depth > 3 { 1 } else { 4 }) {
            let (is_loop, times) = match self.random.u8(..3) {
                0 => {
                    self.code += "${name}";
                    markup += "Zoë";
                    continue;
                }
                1 => (false, 1),
                _ => (true, self.random.usize(..3)),
            };
            self.code += if is_loop { "${list.map(() =>\n`" } else { "\n" };
            markup += if is_loop { "" } else { "\n" };
            let (inner, inner_lines) = self.element(depth + 1);
            self.code += if is_loop { "`).join('')}" } else { "" };
            markup += &inner.repeat(times);
            lines.extend(inner_lines.repeat(times));
        }
        self.code += &format!("</{tag}>");
        (format!("{markup}</{tag}>"), lines)
    }
}

#[test]
fn every_tag_with_a_class_of_its_own_gets_its_line_and_none_that_can_be_edited_gets_another() {
    for seed in 0..3000 {
        let has_classes = seed % 2 == 0;
        let mut writer = Writer { random: fastrand::Rng::with_seed(seed), code: "html2 = `".into(), has_classes };
        let (markup, expected) = writer.element(0);
        let code = writer.code + "`";
        if has_classes {
            assert_eq!(lines(&code, &markup, 999), expected, "{code}");
        }
        let elements = read(&code);
        for (span, line) in spans(&code, &markup, 999).iter().zip(expected) {
            let editable = span.as_ref().filter(|span| elements.editable(span).is_some());
            assert!(editable.is_none_or(|span| span.line == line), "{code}\n{markup}\n{span:?} is on {line}");
        }
    }
}

#[test]
fn no_script_or_markup_causes_a_panic() {
    let bits = [
        "<",
        ">",
        "</",
        "/>",
        "a",
        "字",
        " ",
        "=",
        "\\",
        "\\u",
        "\\u{",
        "\\x",
        "{{",
        "}}",
        "${x}",
        "\"",
        "class",
        "<!--",
        "<style>",
        "\r",
        "İ",
        "\u{fffc}",
        "<b class=\"",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..4000 {
        let text: String = (0..random.usize(..12)).map(|_| bits[random.usize(..bits.len())]).collect();
        for code in
            [format!("html`{text}`"), format!("a = '{text}' + b + '{text}'"), format!("a = <p {text}>{text}</p>")]
        {
            assert_eq!(spans(&code, &text, 1).len(), start_tags(&text).len());
        }
    }
}

#[test]
fn a_call_is_found_by_its_column_and_a_helper_gives_way_to_its_caller() {
    let code = "function el(tag) { return document.createElement(tag) }\nel('ul', el('li'), el('li'))\nel(kind)";
    let finder = Finder::new(read(code).into_makers());
    let found = |tag: &str, caller: Frame| {
        let created = Created { tag: tag.into(), frames: vec![frame(1, 36, true), caller], ..Created::default() };
        finder.of_call(&created).map(|span| (span.line, span.start))
    };
    assert_eq!(found("li", frame(2, 20, false)), Some((2, code.rfind("el('li')").unwrap() as u32)));
    assert_eq!(found("ul", frame(2, 1, false)), Some((2, code.find("el('ul'").unwrap() as u32)));
    assert_eq!(found("p", frame(3, 1, false)), Some((1, 35)));
}

#[test]
fn jsx_tags_are_told_from_comparisons_and_types() {
    let code =
        "const [a] = useState<string>('');\nconst B = (p: P) => a.length <p.n && <><ui.Row x={<i/>}/>{a}<b>x</b></>";
    let tags: Vec<_> = read(code).into_makers().calls.iter().map(|call| call.span.clone()).collect();
    let tags: Vec<_> = tags.iter().map(|span| &code[span.start as usize..span.end as usize]).collect();
    assert_eq!(tags, ["<>", "<ui.Row x={<i/>}/>", "<i/>", "<b>"]);
}

#[test]
fn a_compiled_template_s_tag_is_known_by_its_classes_and_text() {
    let code = "html`<ul class=\"a\">\n<li>One</li>\n<li>Two</li>\n<li class=\"x ${y}\">${z}</li></ul>`";
    let finder = Finder::new(read(code).into_makers());
    let line = |classes: &[&str], text: &str| {
        let classes = classes.iter().map(|class| class.to_string()).collect();
        let frames = vec![frame(1, 5, false)];
        let created = Created { tag: "li".into(), classes, text: text.into(), frames, is_react: true, parent: None };
        finder.of_call(&created).map(|span| span.line)
    };
    assert_eq!([line(&[], "Two"), line(&["x", "on"], "3"), line(&["other"], "")], [Some(3), Some(4), None]);
}

#[test]
fn a_compiled_template_s_tags_that_read_alike_are_known_by_their_places() {
    let code = "html`<tr>\n<td>${a}</td>\n<td>${b}</td></tr>`";
    let finder = Finder::new(read(code).into_makers());
    let line = |children, position| {
        let parent = Some(Parent { span: first_span(code), children, position });
        finder.of_call(&Created { tag: "td".into(), parent, ..Created::default() }).map(|span| span.line)
    };
    assert_eq!([line(2, 0), line(2, 1), line(3, 1)], [Some(2), Some(3), None]);
}

/// That of the first tag.
fn first_span(code: &str) -> ScriptSpan {
    let makers = read(code).into_makers();
    makers.calls.first().map_or_else(|| makers.literals[0].tags[0].clone(), |call| call.span.clone())
}

#[test]
fn classes_are_written_only_where_they_are_fixed() {
    for (code, expected) in [
        ("<p className=\"a b\"/>", Some("<p className=\"new\"/>")),
        ("\u{feff}<p/>", Some("\u{feff}<p className=\"new\"/>")),
        ("<p className={`a b-${c}`}/>", Some("<p className={`new b-${c}`}/>")),
        ("<p className={`${c} a`}/>", Some("<p className={`new ${c} a`}/>")),
        ("<p className={on ? 'a' : 'b'}/>", None),
        ("<p className='a' {...rest}/>", None),
        ("<Card className='a'/>", None),
        ("x = `<p class=\"a ${b}\">`", Some("x = `<p class=\"new ${b}\">`")),
        ("x = '<p class=\"a ' + b + '\">'", Some("x = '<p class=\"new ' + b + '\">'")),
        ("x = \"<p class=\\\"a\\\">\"", Some("x = \"<p class=\\\"new\\\">\"")),
        ("x = \"<p>\"", Some("x = \"<p class='new'>\"")),
        ("x = `<p ${more}>`", None),
    ] {
        let elements = read(code);
        let classes = elements.editable(&first_span(code)).and_then(|element| element.classes.as_ref());
        let edited =
            classes.map(|own| [&code[..own.span.start], &own.spell("new").unwrap(), &code[own.span.end..]].concat());
        assert_eq!(edited.as_deref(), expected, "{code}");
        assert!(classes.is_none_or(|own| own.spell("font-['A']").is_none()));
    }
    assert!(read(" <p/>").editable(&first_span("<p/> ")).is_none(), "the file has changed");
}

#[test]
fn whatever_is_typed_into_a_tag_reads_back_as_typed() {
    let bits = ["<", "&amp;", "'", "\"", "`", "${a}", "{{b}}", "\\", "</script>", "字", "x"];
    let mut random = fastrand::Rng::with_seed(2);
    for code in ["a = `<p> Old </p>`", "a = '<p>Old</p>' + b", "a = \"<p>\\u004fld</p>\"", "a = <p>Old</p>"] {
        for _ in 0..100 {
            let typed: String = (0..random.usize(1..6)).map(|_| bits[random.usize(..bits.len())]).collect();
            let old = read(code).into_texts().find(|text| text.reads_as("Old")).unwrap();
            let edited = old.replace(code, &typed);
            let texts: Vec<_> = read(&edited).into_texts().map(|text| text.reads_as(&typed)).collect();
            assert_eq!(texts, [true], "{edited}");
        }
    }
}
