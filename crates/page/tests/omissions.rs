//! Rewrites that leave content out, and files that stop short.

use page::elision;
use ports::DesignPath;
use protocol::Fault;

/// A file of like parts, and how a comment is written among them.
struct Language {
    head: &'static str,
    part: fn(&str) -> String,
    foot: &'static str,
    comment: fn(&str) -> String,
}

const LANGUAGES: [Language; 5] = [
    Language {
        head: "<!doctype html>\n<body>\n<main>\n",
        part: |name| {
            format!(
                "<section class=\"card\" id=\"{name}\">\n  <h2>{name}</h2>\n  <p>All that a member needs to know about {name} before the swap.</p>\n  <a href=\"#\">More</a>\n</section>\n"
            )
        },
        foot: "</main>\n</body>\n",
        comment: |words| format!("<!-- {words} -->\n"),
    },
    Language {
        head: "<ul>",
        part: |name| {
            format!(
                "<li class=\"row\"><b>{name}</b><span>Open on Saturdays and on the first Sunday of each month</span><a href=\"#{name}\">Read more about it</a></li>"
            )
        },
        foot: "</ul>",
        comment: |words| format!("<!--{words}-->"),
    },
    Language {
        head: ":root { --gap: 8px }\n",
        part: |name| {
            format!(
                ".{name} {{\r\n  display: grid;\r\n  grid-template-columns: repeat(3, minmax(0, 1fr));\r\n  background: url(//a.example/{name}.png) center / cover no-repeat;\r\n}}\r\n"
            )
        },
        foot: "",
        comment: |words| format!("/* {words} */\r\n"),
    },
    Language {
        head: "'use strict';\n",
        part: |name| {
            format!(
                "function {name}(list) {{\n  const rows = [...list.querySelectorAll('.{name}')];\n  rows.forEach((row) => row.classList.toggle('is-open'));\n}}\n"
            )
        },
        foot: "start();\n",
        comment: |words| format!("// {words}\n"),
    },
    Language {
        head: "const App = () => (\n<main>\n",
        part: |name| {
            format!(
                "<Card title=\"{name}\" onClick={{open}}>\n  It's all that a member needs to know about {name} before the swap in spring.\n  <Link to=\"/{name}\" />\n</Card>\n"
            )
        },
        foot: "</main>\n);\n",
        comment: |words| format!("{{/* {words} */}}\n"),
    },
];
const NAMES: [&str; 8] = ["borrow", "refund", "lessons", "helpers", "donate", "contact", "events", "stock"];
const STAND_INS: [&str; 8] = [
    "... existing code ...",
    "the rest is unchanged",
    "其余内容保持不变",
    "以下省略",
    "остальное без изменений",
    "Rest wie bisher",
    "الباقي كما هو",
    "el resto igual…",
];

/// Runs `check` on random files, with a random run of their parts.
fn with_parts(
    check: impl Fn(&Language, &mut Vec<String>, std::ops::Range<usize>, &mut fastrand::Rng) -> bool,
) -> Vec<(bool, String)> {
    let case = |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let language = &LANGUAGES[random.usize(..LANGUAGES.len())];
        let whole = |parts: &[String]| [language.head, &parts.concat(), language.foot].concat();
        let mut parts: Vec<_> = NAMES.map(language.part).into();
        let (before, start) = (whole(&parts), random.usize(..NAMES.len()));
        let run = start..random.usize(start + 1..=NAMES.len());
        let is_elided = check(language, &mut parts, run, &mut random);
        (elision(&before, &whole(&parts)).is_some() == is_elided, whole(&parts))
    };
    (0..400).map(case).collect()
}

#[track_caller]
fn assert_all_right(cases: &[(bool, String)]) {
    let wrong: Vec<_> = cases.iter().filter(|(is_right, _)| !is_right).collect();
    assert!(wrong.is_empty(), "{} are wrong, such as:\n{}", wrong.len(), wrong[0].1);
}

#[test]
fn a_comment_in_place_of_any_parts_is_found_in_any_language() {
    assert_all_right(&with_parts(|language, parts, run, random| {
        parts.splice(run, [(language.comment)(STAND_INS[random.usize(..STAND_INS.len())])]);
        // The change that the rewrite was made for.
        parts[0] = parts[0].replace("borrow", "lend");
        true
    }));
}

#[test]
fn so_is_one_above_new_content_and_a_text_that_is_written_like_one() {
    let parts = NAMES.map(LANGUAGES[0].part);
    let with = |middle: &str| elision(&parts.concat(), &[&parts[0], middle, &parts[7]].concat()).is_some();
    for words in STAND_INS {
        assert!(with(&format!("<!-- {words} -->\n<section id=\"join\"><h2>Join us</h2></section>\n")), "{words}");
    }
    for text in
        ["[... rest unchanged ...]\n", "（其余内容保持不变）\n", "<p>(Rest of the page)</p>", "<section>…</section>"]
    {
        assert!(with(text), "{text}");
    }
    for honest in ["<!-- /borrow -->\n", "<p>No plans yet…</p>", "<span>…</span>", "<p>(3)</p>", "<b>(optional)</b>"]
    {
        assert!(!with(honest), "{honest}");
    }
}

#[test]
fn deleting_replacing_moving_and_commenting_are_not_refused() {
    assert_all_right(&with_parts(|language, parts, run, random| {
        let note = (language.comment)(["新的部分", "Needs a second look", "Loading..."][random.usize(..3)]);
        match random.usize(..6) {
            0 => drop(parts.drain(run)),
            1 => parts.insert(run.start, note),
            2 => {
                let moved: Vec<_> = parts.splice(run, [note]).collect();
                parts.extend(moved);
            }
            3 => parts[run.start] = (language.comment)("A new part") + &(language.part)("fresh"),
            4 => {
                parts.iter_mut().zip(NAMES).for_each(|(part, name)| part.insert_str(0, &(language.comment)(name)));
                parts.drain(run);
            }
            _ => parts[run.start] = parts[run.start].lines().map(language.comment).collect(),
        }
        false
    }));
}

#[test]
fn the_comments_that_stand_in_are_named() {
    let (before, after) = (
        include_str!("../../../tests/fixtures/omissions/elided-before.html"),
        include_str!("../../../tests/fixtures/omissions/elided-after.html"),
    );
    let comments: Vec<_> = elision(before, after).unwrap().comments.into_iter().map(|span| &after[span]).collect();
    assert_eq!(
        comments,
        [
            "/* ... existing styles unchanged ... */",
            "<!-- ... the other sections stay the same ... -->",
            "<!-- 其余内容保持不变 -->"
        ]
    );
    let noted = before.replace("section{padding:16px 0}", "/* Sections need no padding. */");
    assert!(elision(before, &noted).is_none());
    let cut_by_harness = format!("{}\n\n[...]\n\n{}", &before[..700], &before[1300..]);
    assert!(elision(before, &cut_by_harness).is_some());
}

fn cut_off(file: &str, source: &str) -> Option<String> {
    let problems = page::problems(&DesignPath::known(file), source, &[]);
    problems.iter().find(|problem| problem.fault == Fault::CutOff).map(|problem| problem.message.to_string())
}

#[test]
fn a_file_is_reported_wherever_it_is_cut_inside_something() {
    // A cut between « and » is inside something.
    for (file, marked) in [
        ("a.html", "«<p title=\"a > b\" class='c'>»1 > 0 字«</p>»«<!-- <b>a</b> -->»«<br>»"),
        ("a.html", "«<style>a { top: 0 }</style>»«<script>if (a < b) write('<p><!--')</script>»a"),
        ("a.html", "«<body>»«<main><p>Some text</p></main>»«</body>»"),
        ("a.css", "\u{feff}«@import 'a.css';»\r\n«/* } */» «@media (width > 1px) { a::after { content: '}' } }»"),
        ("a.js", "stock = «[{ name: \"Be}ans\", left: /[)]/ }, `a ${b} c`]»;\n«/* a */»"),
        ("a.jsx", "show«(<p title=\"a\">It's {count}</p>)»"),
    ] {
        let (mut source, mut opened_at) = (String::new(), None);
        for letter in marked.chars() {
            match letter {
                '«' => opened_at = Some(source.len()),
                '»' => {
                    opened_at = None;
                    assert_eq!(cut_off(file, &source), None, "{source}");
                }
                _ => {
                    if opened_at.is_some_and(|start| source.len() > start) {
                        assert!(cut_off(file, &source).is_some(), "{source}");
                    }
                    source.push(letter);
                }
            }
        }
    }
    assert!(
        cut_off("a.html", include_str!("../../../tests/fixtures/omissions/cut-in-tag.html"))
            .unwrap()
            .contains("inside a tag")
    );
    assert!(
        cut_off("a.html", include_str!("../../../tests/fixtures/omissions/cut-in-script.html"))
            .unwrap()
            .contains("inside a <script>")
    );
}

#[test]
fn end_tags_that_may_be_left_out_and_other_mistakes_are_no_cut() {
    for (file, source) in [
        ("a.html", ""),
        ("a.html", "<!doctype html><html><body><ul><li>One<li>Two</ul><p>Text"),
        ("a.html", "<body><div><svg><title/><style/></svg></body>"),
        ("a.css", "a { top: 0 } }"),
        ("a.js", "a(); }"),
        ("a.js", "let = = 1;\nb(); // the end"),
        ("a.md", "<p"),
    ] {
        assert_eq!(cut_off(file, source), None, "{source}");
    }
}
