//! Designs, other files and running apps; severities and tolerances.

use super::recordings::{Recording, named, recorded};
use crate::{
    audit::Audit,
    backdrop,
    example::*,
    finding::Showing,
    options::Options,
    rule::{AppliesTo, Rule},
    severity::Severity::*,
    summary::summary,
    tolerances::Tolerances,
    view::Page,
};
use layout::Sources;
use ports::{DesignPath, Language};
use protocol::{Failure, Viewport};

fn failure(message: &str, is_reference: bool) -> Failure {
    Failure { file: "html/index.html".into(), line: Some(1), message: message.into(), is_reference }
}

/// A page that is no design.
fn plain_file(html: &str) -> Example {
    let mut example = page([text("Hello", "")]).file("html/index.html", html);
    example.problems = page::problems(&DesignPath::known("html/index.html"), html, &[]);
    example.options = Options::default();
    example
}

fn running_app() -> Example {
    let mut example = plain_file("");
    example.files.clear();
    example
}

fn rules_of(audit: &Audit) -> (Vec<&'static str>, Vec<&'static str>) {
    (
        audit.findings.iter().map(|finding| finding.rule).collect(),
        audit.unmeasured.iter().map(|entry| entry.rule).collect(),
    )
}

#[test]
fn for_a_running_app_the_rules_that_read_source_are_unmeasured() {
    let mut app = running_app();
    app.capture.viewport = Viewport::of_width(500);
    assert_eq!(
        summary(&app.audit(), "http://localhost:3000/", "", false),
        "Audit of http://localhost:3000/ on 500 px: no findings in what could be measured.\n\
         Unmeasured, not passed: secret, broken-reference: a running app's source files cannot be read."
    );
    app.options.severities.insert("secret", None);
    assert_eq!(rules_of(&app.audit()), (vec![], vec!["broken-reference"]));
}

#[test]
fn what_the_browser_says_of_an_app_counts_but_for_what_was_refused_to_it() {
    let mut app = running_app();
    app.capture.refused = vec!["https://cdn.example/a.js".into(), "https://cdn.example/b.js".into()];
    app.capture.failures = vec![
        failure("x is null", false),
        failure("http://localhost/a.png", true),
        failure("https://cdn.example/a.js", true),
    ];
    let audit = app.audit();
    assert_eq!(rules_of(&audit), (vec!["script-error", "broken-reference"], vec!["secret", "broken-reference", "all"]));
    let told = summary(&audit, "app", "", false);
    assert!(told.contains("all of 2 places, first https://cdn.example/a.js: the page was shown without"), "{told}");
}

#[test]
fn the_rules_for_designs_neither_find_nor_miss_anything_on_another_page() {
    for rule in Rule::all().filter(|rule| rule.applies_to == AppliesTo::Designs) {
        let examples = named(&format!("rule-{}", rule.id));
        assert!(rules_of(examples.audit()).0.contains(&rule.id));
        assert_eq!(rules_of(&examples.recording().audit_with(Options::default())), (vec![], vec![]));
    }
}

#[test]
fn what_cannot_be_loaded_offline_is_a_fault_only_of_a_design() {
    for html in [
        r#"<script src="https://cdn.example/app.js"></script>"#,
        r#"<script src="https://cdn.jsdelivr.net/npm/chart.js@1.0.0/Chart.min.js"></script>"#,
        r#"<link rel="stylesheet" href="https://fonts.googleapis.com/css2?family=Unheard+Of">"#,
        r#"<style>@font-face { src: url(https://cdn.example/a.woff2) }</style>"#,
        r#"<img src="//cdn.example/a.png">"#,
        r#"<img src="../../../a.png">"#,
        r#"<iframe src="https://maps.example/"></iframe>"#,
        r#"<base href="https://example.com/">"#,
    ] {
        let mut example = plain_file(html);
        let audit = example.audit();
        assert_eq!(rules_of(&audit), (vec![], vec!["broken-reference"]), "{html}");
        example.options.is_design = true;
        assert_eq!(rules_of(&example.audit()), (vec!["broken-reference"], vec![]), "{html}");
    }
}

#[test]
fn a_missing_local_file_is_an_error_on_any_page() {
    let mut example = plain_file(r#"<img src="a.png">"#);
    example.capture.failures = vec![failure("b.png", true), failure("https://cdn.example/c.png", true)];
    assert_eq!(rules_of(&example.audit()), (vec!["broken-reference"; 2], vec!["broken-reference"]));
}

#[test]
fn an_error_that_a_withheld_script_or_answer_may_cause_is_unmeasured() {
    let script = r#"<script src="https://cdn.example/maps.js"></script>"#;
    for (html, refused, message, is_error) in [
        (script, "", "ReferenceError: maps is not defined", false),
        (script, "", "TypeError: $(...).slick is not a function", false),
        (script, "", "TypeError: Cannot read properties of null", true),
        (
            r#"<script type="module">import "https://cdn.example/a.js"</script>"#,
            "",
            "Failed to resolve module specifier",
            false,
        ),
        (
            r#"<script type="importmap">{"imports":{"a":"https://cdn.example/a.js"}}</script>"#,
            "",
            "a is not defined",
            false,
        ),
        (r#"<img src="https://cdn.example/a">"#, "", "ReferenceError: maps is not defined", true),
        ("", "https://api.example/orders?page=1", "TypeError: Failed to fetch", false),
        ("", "/api/orders", "SyntaxError: Unexpected end of JSON input", false),
        ("", "https://cdn.example/a.PNG?v=2", "ReferenceError: maps is not defined", true),
        ("", "", "TypeError: Failed to fetch", true),
    ] {
        let mut example = plain_file(html);
        example.capture.refused = refused.split_whitespace().map(String::from).collect();
        example.capture.failures = vec![failure(message, false)];
        let (found, unmeasured) = rules_of(&example.audit());
        assert_eq!(
            [found.contains(&"script-error"), unmeasured.contains(&"script-error")],
            [is_error, !is_error],
            "{html} {refused} {message}"
        );
        example.options.is_design = true;
        assert!(rules_of(&example.audit()).0.contains(&"script-error"));
    }
}

#[test]
fn what_a_withheld_script_would_have_drawn_is_unmeasured() {
    let chart = tag("div").with("id", "salesChart").at(0.0, 0.0, 300.0, 0.0);
    for (rule, elements) in [
        ("blank-page", vec![]),
        ("collapsed-chart", vec![text("Sales", ""), chart]),
        ("hidden-content", vec![text("Sales", ""), text("It appears on scrolling", "opacity: 0")]),
    ] {
        let mut example = page(elements);
        example.options = Options::default();
        assert_eq!(rules_of(&example.whole_audit()), (vec![rule], vec![]));
        assert!(example.whole_audit().why_unseen.is_none());
        example.capture.refused = vec!["https://cdn.example/app.js".into()];
        assert_eq!(rules_of(&example.whole_audit()), (vec![], vec!["all", rule]));
        assert_eq!(example.whole_audit().why_unseen.is_some(), rule == "blank-page");
        example.options.is_design = true;
        assert_eq!(rules_of(&example.whole_audit()), (vec![rule], vec!["all"]));
    }
}

#[test]
fn no_message_for_another_page_speaks_of_the_studio() {
    let mut messages = Vec::new();
    for examples in recorded("rule-") {
        let audit = examples.recording().audit_with(Options::default());
        messages.extend(audit.findings.into_iter().map(|finding| finding.message));
    }
    let remote = plain_file(
        r#"<base href="/../"><img src="https://a.example/a.png"><img src="../../a.png"><iframe src="a.html">"#,
    )
    .audit();
    messages.extend(remote.findings.into_iter().map(|finding| finding.message));
    messages.extend(remote.unmeasured.into_iter().map(|entry| entry.why));
    messages.extend(Rule::all().filter(|rule| rule.applies_to == AppliesTo::AnyPage).map(Rule::explanation));
    for text in
        messages.iter().flat_map(|message| [Language::En, Language::Zh].map(|language| message.render(language)))
    {
        let words = ["design", "studio", "mockup", "the user to", "asset_", "make_local", "设计"];
        assert!(words.iter().all(|word| !text.contains(word)), "{text}");
    }
}

#[test]
fn a_severity_replaces_the_usual_one_and_never_raises_a_rule_s_milder_findings() {
    for (chosen, severities) in [
        (Some(Error), vec![Error, Note]),
        (Some(Warning), vec![Warning, Note]),
        (Some(Note), vec![Note, Note]),
        (None, vec![]),
    ] {
        let mut example = page([tag("img"), tag("svg")]);
        example.options.severities.insert("image-alt", chosen);
        assert_eq!(example.audit().findings.iter().map(|finding| finding.severity).collect::<Vec<_>>(), severities);
    }
}

#[test]
fn a_wrong_tolerance_is_refused_by_its_name_or_its_value() {
    let mut tolerances = Tolerances::default();
    let refusal = |name, value| Tolerances::default().set(name, value).unwrap_err().message.to_string();
    assert!(
        refusal("min-size", 1.0).starts_with(r#"There is no tolerance "min-size". The tolerances are: min-contrast, "#)
    );
    assert_eq!(refusal("min-contrast", 22.0), "The tolerance min-contrast cannot be 22. Give a number from 1 to 21.");
    for row in Tolerances::ALL {
        tolerances.set(row.name, row.default).unwrap();
        for value in [-1.0, f64::NAN, f64::INFINITY] {
            assert!(refusal(row.name, value).contains(row.name));
        }
    }
    assert_eq!(tolerances, Tolerances::default());
}

/// So no tolerance is only a name, and no value that is accepted breaks a rule.
#[test]
fn each_tolerance_at_an_end_of_its_range_changes_what_is_found() {
    let found = |rule: &Rule, page: &Page, options: &Options| -> Vec<_> {
        let readings = &backdrop::read_all(page.layout, None, &options.tolerances);
        (rule.check)(&Page { options, readings, ..*page })
            .into_iter()
            .map(|fault| (fault.node(), fault.message))
            .collect()
    };
    let mut idle: Vec<_> = Tolerances::ALL.iter().map(|row| row.name).collect();
    for rule in Rule::all() {
        named(&format!("rule-{}", rule.id)).recording().with_page(|page| {
            let usual = found(rule, page, page.options);
            for row in Tolerances::ALL {
                for value in [*row.unit.range().start(), *row.unit.range().end()] {
                    let mut options = Options::for_design();
                    options.tolerances.set(row.name, value).unwrap();
                    if found(rule, page, &options) != usual {
                        idle.retain(|name| *name != row.name);
                    }
                }
            }
        });
    }
    assert_eq!(idle, [""; 0], "no page of examples depends on these");
}

#[test]
fn renaming_reaches_every_path() {
    // That rule's advice names the file in which any design keeps its tokens.
    let options = Options { severities: [("off-token-color", None)].into(), ..Options::for_design() };
    let mut audit = named("tuned-bank-1").recording().audit_with(options);
    let before = serde_json::to_string(&audit).unwrap();
    assert!(audit.findings.iter().any(|finding| finding.message.to_string().contains("css/")));
    audit.rename_files(|path| format!("../site/{path}"));
    let after = serde_json::to_string(&audit).unwrap();
    for folder in ["html/", "css/"] {
        assert_eq!(after.matches(&format!("../site/{folder}")).count(), before.matches(folder).count(), "{folder}");
    }
    assert_eq!(after.replace("../site/", ""), before);
}

/// A page's own scripts can change what the probe says.
#[test]
fn a_capture_that_makes_no_sense_is_judged_or_refused() {
    let nowhere = serde_json::from_str("999999").unwrap();
    for rule in Rule::all() {
        let mut recording = Recording::read(&format!("rule-{}", rule.id));
        recording.capture.unmarked.push(nowhere);
        recording.capture.matches.iter_mut().for_each(|nodes| nodes.push(nowhere));
        recording.capture.measured.has_unmeasured_shapes = true;
        for kept in [2, 1, 0] {
            recording.capture.measured.nodes.truncate(kept);
            recording.capture.measured.modal = None;
            recording.capture.measured.nodes.iter_mut().for_each(|node| node.text = None);
            let audit = recording.audit_with(Options::for_design());
            assert!(audit.findings.iter().flat_map(|finding| &finding.nodes).all(|node| *node != nowhere));
        }
    }
    let mut example = page([]);
    example.paint_backdrop(|_| 0);
    example.capture.backdrop.as_mut().unwrap().png.truncate(20);
    let showing = Showing { page: "app".into(), scheme: None, state: None, stress: None };
    let refusal = Audit::default().add(&showing, &Sources::of_app(&[]), &example.capture).unwrap_err();
    assert!(refusal.message.to_string().starts_with("The browser's screenshot is damaged"));
}
