use merge::{Side, Syntax, follow_text, merge};

#[track_caller]
fn clean(syntax: Syntax, [base, ours, theirs]: [&str; 3], expected: &str) {
    for winner in [Side::Ours, Side::Theirs] {
        let merged = merge(syntax, base, ours, theirs, winner);
        assert_eq!((merged.text.as_str(), merged.conflicts), (expected, vec![]));
    }
}

/// `expected` is the text when ours wins, and when theirs does.
#[track_caller]
fn conflict(syntax: Syntax, [base, ours, theirs]: [&str; 3], expected: [&str; 2]) {
    for (winner, expected) in [Side::Ours, Side::Theirs].into_iter().zip(expected) {
        let merged = merge(syntax, base, ours, theirs, winner);
        assert_eq!((merged.text.as_str(), merged.conflicts.is_empty()), (expected, false));
    }
}

/// A row for each name. A name that ends in `!` has the class `danger`.
fn rows(names: &str) -> String {
    let row = |name: &str| match name.strip_suffix('!') {
        Some(name) => format!("  <li class=\"row danger\">{name}</li>\n"),
        None => format!("  <li class=\"row\">{name}</li>\n"),
    };
    format!("<ul>\n{}</ul>\n", names.split(',').map(row).collect::<String>())
}

#[test]
fn a_change_follows_its_row() {
    for (texts, expected) in [
        (["Delete,Save", "Save,Delete", "Delete!,Save"], "Save,Delete!"),
        (["A,B,C", "C,B,A", "Overdue,B,C"], "C,B,Overdue"),
        (["A,B,C", "B,C", "A,B!,C"], "B!,C"),
        (["A,B,C", "A,Billing,C", "A,B!,C"], "A,Billing!,C"),
        (["A,B", "A,B,C", "A,B,D"], "A,B,C,D"),
        (["A,B", "B,A", "A,B,C"], "B,A,C"),
        (["A,B", "A!,B,C", "A,B,C"], "A!,B,C"),
        (["T,T,T", "T!,T,T", "T,T,Last"], "T!,T,Last"),
        (["A,B,C,D", "B,A,C,D", "A,B,D,C"], "B,A,D,C"),
        (
            ["A,Delete my account,B", "Delete my whole account,B", "A,Delete my account!,B"],
            "Delete my whole account!,B",
        ),
    ] {
        clean(Syntax::Html, texts.map(rows).each_ref().map(String::as_str), &rows(expected));
    }
}

#[test]
fn a_change_to_a_row_that_is_gone_or_cannot_be_told_is_a_conflict() {
    for (texts, expected) in [
        (["Delete,Save", "Save", "Delete!,Save"], ["Save", "Delete!,Save"]),
        (["T,T,T", "T,T", "T,T!,T"], ["T,T", "T,T!,T"]),
        (["T,T,A", "T,A,T", "T,T!,A"], ["T,A,T", "T,T!,A"]),
        (["A,B", "X", "A!,B"], ["X", "A!,B"]),
        (["1,2", "2,3", "1,2!"], ["2,3", "1,2!"]),
        (["A,B,C", "B,A,C", "A,C,B"], ["B,A,C", "A,C,B"]),
        (["A,B,C", "X,B,C!", "Y,B!,C"], ["X,B!,C!", "Y,B!,C!"]),
    ] {
        let (texts, expected) = (texts.map(rows), expected.map(rows));
        conflict(Syntax::Html, texts.each_ref().map(String::as_str), expected.each_ref().map(String::as_str));
    }
    assert_eq!(merge(Syntax::Html, &rows("A,B,C"), &rows("A,C"), &rows("A,B!,C"), Side::Ours).conflicts[0].line, 3);
}

#[test]
fn a_wrapper_stays_or_goes_with_both_its_tags() {
    let after = "<main>\n<div>\n  <h1>Title</h1>\n  <p>New</p>\n</div>\n<hr>\n</main>";
    let (retyped, before) = (after.replace("New", "Mine"), "<main>\n<h1>Title</h1>\n<hr>\n</main>");
    conflict(Syntax::Html, [after, &retyped, before], [&retyped, before]);
    clean(Syntax::Html, [after, &after.replace("Title", "Mine"), before], &before.replace("Title", "Mine"));
    clean(Syntax::Html, [before, after, &before.replace("<h1>", "<h1 id=a>")], &after.replace("<h1>", "<h1 id=a>"));
    clean(Syntax::Html, ["<h2>A</h2>", "<h3>A</h3>", "<h2 id=a>A</h2>"], "<h3 id=a>A</h3>");
}

#[test]
fn a_cell_belongs_to_its_row_whatever_it_says() {
    let table = |[ann, bob]: [&str; 2]| format!("<table><tr><td>Ann<td{ann}<tr><td>Bob<td{bob}</table>");
    let [base, ours, theirs] = [[">Paid", ">Due"], [">Due", ">Overdue"], [">Paid", " class=red>Due"]].map(table);
    let merged = merge(Syntax::Html, &base, &ours, &theirs, Side::Ours);
    assert_eq!((merged.text, merged.conflicts.len()), (ours, 1));
}

#[test]
fn rows_that_were_numbered_again_are_known_by_their_words() {
    let base = "<p id=r1>Ann</p><p id=r2>Bob</p>";
    clean(
        Syntax::Html,
        [base, "<p id=r1>Bob</p>", "<p id=r1>Ann</p><p id=r2 hidden>Bob</p>"],
        "<p id=r1 hidden>Bob</p>",
    );
}

#[test]
fn a_start_tag_merges_by_attribute_class_and_declaration() {
    let link = |attributes: &str| format!("<a {attributes}>Go</a>");
    for (texts, expected) in [
        (["class='a p-2'", "class='a p-4'", "class='b a p-2' hidden"], "class='b a p-4' hidden"),
        (["style=\"top:0\"", "style=\"top:1px\"", "style=\"top:0; left:0\""], "style=\"top:1px; left:0\""),
        (["style=\"top:0\"", "style=\"top:0; left:0\"", "id=a"], "id=a style=\"left:0\""),
        (["href=a", "href=b", "href=\"a\" class=\"x\""], "href=b class=\"x\""),
        (["id=a", "id=a class=\"text-lg\"", "id=a class=\"text-red-500\""], "id=a class=\"text-lg text-red-500\""),
    ] {
        clean(Syntax::Html, texts.map(link).each_ref().map(String::as_str), &link(expected));
    }
    for texts in [
        ["class=\"a p-2\"", "class=\"a p-4\"", "class=\"a p-6\""],
        ["class=\"a\"", "class=\"a bg-red-500\"", "class=\"a bg-sky-100\""],
        ["class=\"btn plain\"", "class=\"btn primary\"", "class=\"btn danger\""],
        ["href=\"a\"", "href=\"b\"", "href=\"c\""],
    ] {
        let [base, ours, theirs] = texts.map(link);
        conflict(Syntax::Html, [&base, &ours, &theirs], [&ours, &theirs]);
    }
}

#[test]
fn only_classes_that_choose_the_same_thing_are_rivals() {
    let is_conflict = |ours: &str, theirs: &str| {
        let [base, ours, theirs] = ["", ours, theirs].map(|class| format!("<p class=\"a {class}\">Go</p>"));
        !merge(Syntax::Html, &base, &ours, &theirs, Side::Ours).conflicts.is_empty()
    };
    let rivals = "bg-red-500 bg-black|bg-accent bg-[#123456]|text-black text-gray-900|rounded rounded-full|text-sm text-2xl|\
        md:p-2 md:p-4|btn-light btn-danger|hidden flex|font-black font-bold|grid-cols-2 grid-cols-3|w-full w-1/2|-mt-1 mt-2";
    let others = "text-lg text-black|text-center text-xl|flex-col flex-wrap|font-bold font-mono|btn-lg btn-primary|p-2 md:p-4|\
        border-2 border-red-500|border-t border-b|is-open is-new|col-md-6 col-lg-4|flex flex-col|max-w-sm max-h-40|card dark";
    for (pairs, expected) in [(rivals, true), (others, false)] {
        for (ours, theirs) in pairs.split('|').map(|pair| pair.split_once(' ').unwrap()) {
            assert_eq!(is_conflict(ours, theirs), expected, "{ours} and {theirs}");
        }
    }
}

#[test]
fn what_takes_an_elements_place_does_not_get_its_change() {
    let table = |row: &str| format!("<table><tr><td>Ana<td>$4<td>Edit</tr>{row}<td>Edit</tr></table>");
    let [base, ours, theirs] = ["<tr><td>Bo<td>$4", "<tr><td>Zed<td>$9", "<tr class=late><td>Bo<td>$4"].map(table);
    conflict(Syntax::Html, [&base, &ours, &theirs], [&ours, &theirs]);
    let [base, ours, theirs] = ["<input name=city>", "<input type=checkbox name=news>", "<input name=city required>"];
    conflict(Syntax::Html, [base, ours, theirs], [ours, theirs]);
    clean(Syntax::Html, ["<img src=a>", "<img src=b>", "<img src=a hidden>"], "<img src=b hidden>");
}

#[test]
fn settling_a_conflict_says_nothing_twice() {
    let [plain, bold] = ["<p>Plan with the whole team today.</p>", "<p>Plan with the <b>whole team</b> today.</p>"];
    for (base, theirs) in [(plain, bold), (bold, plain)] {
        let ours = base.replace("Plan", "Track");
        conflict(Syntax::Html, [base, &ours, theirs], [&ours, theirs]);
    }
    let data =
        |names: [&str; 3]| format!("f([\n{}]);\n", names.map(|name| format!("  {{ name: '{name}' }},\n")).concat());
    let [base, ours, theirs] = [["Ana", "Bo", "Cy"], ["Cy", "Bo", "Ana"], ["Ana", "Bob", "Cy"]].map(data);
    for winner in [Side::Ours, Side::Theirs] {
        let text = merge(Syntax::Script, &base, &ours, &theirs, winner).text;
        assert_eq!(["Ana", "Bo", "Cy"].map(|name| text.matches(name).count()), [1; 3], "{text}");
    }
}

#[test]
fn css_merges_by_rule_and_declaration() {
    for (texts, expected) in [
        (["a{top:0;left:0}", "a{top:1;left:0}", "a{top:0;left:2}"], "a{top:1;left:2}"),
        (["a{top:0}b{top:0}", "b{top:0}a{top:0}", "a{top:1}b{top:0}"], "b{top:0}a{top:1}"),
        (["a{top:0}", "a{top:0;left:0}", "a{top:0;right:0}"], "a{top:0;left:0;right:0}"),
        (["a{}", "a{}b{top:0}", "a{}b{left:0}"], "a{}b{top:0;left:0}"),
        (["@media (a){p{top:0}}", "@media (b){p{top:0}}", "@media (a){p{top:1}}"], "@media (b){p{top:1}}"),
        (["p{top:0}i{}", "@media (b){p{top:0}}i{}", "p{top:1}i{}"], "@media (b){p{top:1}}i{}"),
    ] {
        clean(Syntax::Css, texts, expected);
        let [base, ours, theirs] = texts.map(|css| format!("<style>{css}</style>"));
        clean(Syntax::Html, [&base, &ours, &theirs], &format!("<style>{expected}</style>"));
    }
    conflict(Syntax::Css, ["a{top:0}b{top:0}", "b{top:0}", "a{top:1}b{top:0}"], ["b{top:0}", "a{top:1}b{top:0}"]);
    conflict(Syntax::Css, ["a{}", "a{top:1}", "a{TOP:2;left:0}"], ["a{top:1;left:0}", "a{TOP:2;left:0}"]);
}

#[test]
fn other_line_ends_and_a_byte_order_mark_change_no_line() {
    for syntax in [Syntax::Html, Syntax::Text] {
        let saved = |text: String| text.replace('\n', "\r\n");
        clean(syntax, [&rows("A,B"), &saved(rows("A!,B")), &rows("A,B,C")], &saved(rows("A!,B,C")));
    }
    clean(Syntax::Css, ["a{}b{}", "\u{feff}a{}b{}", "b{}"], "\u{feff}b{}");
}

#[test]
fn lines_merge_unless_they_overlap() {
    let lines = |letters: &str| letters.chars().map(|letter| format!("{letter}\n")).collect::<String>();
    for (ours, theirs, expected) in [
        ("Abcd", "aBcd", ["ABcd", "ABcd"]),
        ("axbcd", "acd", ["axcd", "axcd"]),
        ("aXcd", "aXcD", ["aXcD", "aXcD"]),
        ("aXcd", "ABCd", ["AXCd", "ABCd"]),
        ("abxcd", "ad", ["abxcd", "ad"]),
        ("abcdx", "abcdy", ["abcdx", "abcdy"]),
    ] {
        let merged = [Side::Ours, Side::Theirs].map(|side| {
            let merged = merge(Syntax::Text, &lines("abcd"), &lines(ours), &lines(theirs), side);
            (merged.text, !merged.conflicts.is_empty())
        });
        assert_eq!(merged, expected.map(|text| (lines(text), expected[0] != expected[1])), "{ours} and {theirs}");
    }
}

#[test]
fn a_change_in_a_script_does_not_pass_to_another_record() {
    clean(Syntax::Script, ["f(1, 'a', 2)", "f(7, 'a', 2)", "f(1, 'a', 8)"], "f(7, 'a', 8)");
    for line_end in ["", "\n"] {
        let data = |records: &[(&str, &str)]| {
            let record = |(kind, name): &(&str, &str)| {
                ["{", &format!("kind: '{kind}',"), &format!("name: '{name}'"), "},", ""].join(line_end)
            };
            format!("let rows = [{line_end}{}];\n", records.iter().map(record).collect::<String>())
        };
        let (base, theirs) = (data(&[("row", "Ann"), ("row", "Bob")]), data(&[("late", "Ann"), ("row", "Bob")]));
        for ours in [data(&[("row", "Bob")]), data(&[("row", "Bob"), ("row", "Ann")]), data(&[("row", "Rob")])] {
            conflict(Syntax::Script, [&base, &ours, &theirs], [&ours, &theirs]);
        }
    }
}

#[test]
fn half_of_a_jsx_element_is_never_kept() {
    let after = "let a = <main>\n<div><p>New</p>\n<h1>Title</h1>\n</div>\n</main>;\n";
    let (retyped, before) = (after.replace("New", "Mine"), "let a = <main>\n<h1>Title</h1>\n</main>;\n");
    conflict(Syntax::Script, [after, &retyped, before], [&retyped, before]);
}

#[test]
fn a_page_that_is_too_deep_is_one_conflict() {
    let [base, ours, theirs] = ["a", "b", "c"].map(|text| "<div>".repeat(5000) + text + &"</div>".repeat(5000));
    conflict(Syntax::Html, [&base, &ours, &theirs], [&ours, &theirs]);
}

#[test]
fn a_text_is_followed_to_its_own_row() {
    let old = "<p><b>Ann</b> Paid</p><p><b>Bob</b> Paid</p>";
    let anns = old.find(" Paid").unwrap();
    let swapped = "<p><b>Bob</b> Paid</p><p><b>Ann</b> Paid</p>";
    assert_eq!(follow_text("<h1>One</h1><h2>Two</h2>", "<h1>First</h1><h2>Two</h2>", 16), Some(18));
    assert_eq!(follow_text("<h1>One</h1><h2>Two</h2>", "<h1>One</h1><h2>Second</h2>", 4), Some(4));
    assert_eq!(follow_text(old, swapped, anns), swapped.rfind(" Paid"));
    assert_eq!(follow_text(old, "<p><b>Bob</b> Paid</p>", anns), None);
}
