//! Each rule on its own page of examples. `tests/fixtures/rules/README.md` explains the marks.

use super::{generated::in_project, recordings::named};
use crate::{finding::Finding, rule::Rule};
use std::collections::BTreeSet;

fn lines_marked(html: &str, mark: &str) -> BTreeSet<u32> {
    let is_marked = |line: &str| line.contains(&format!("<!-- {mark} -->")) || line.contains(&format!("/* {mark} */"));
    (1..).zip(html.lines()).filter(|(_, line)| is_marked(line)).map(|(number, _)| number).collect()
}

/// The page, and the rule's findings on it.
fn examples_of(rule: &Rule) -> (&'static str, Vec<&'static Finding>) {
    let recorded = named(&format!("rule-{}", rule.examples.trim_end_matches(".html")));
    let findings = recorded.audit().findings.iter().filter(|finding| finding.rule == rule.id);
    (&recorded.recording().texts[0].1, findings.collect())
}

#[test]
fn each_rule_finds_its_examples_and_nothing_else() {
    for rule in Rule::all() {
        let (html, findings) = examples_of(rule);
        let places = findings.iter().flat_map(|finding| finding.others.iter().chain([&finding.place]));
        let found: BTreeSet<_> = places.map(|place| place.source.line).collect();
        assert_eq!(found, &lines_marked(html, "found") | &lines_marked(html, "fixed"), "{}", rule.id);
    }
}

#[test]
fn a_rule_declares_the_severity_of_its_worst_finding() {
    for rule in Rule::all() {
        assert_eq!(
            examples_of(rule).1.iter().map(|finding| finding.severity).min(),
            Some(rule.severity),
            "{}",
            rule.id
        );
    }
}

#[test]
fn each_page_of_examples_belongs_to_one_rule() {
    let files = std::fs::read_dir(in_project("tests/fixtures/rules")).unwrap();
    let names = files.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut pages: Vec<_> = names.filter(|name| name.ends_with(".html")).collect();
    let mut declared: Vec<_> = Rule::all().map(|rule| rule.examples).collect();
    pages.sort();
    declared.sort();
    assert_eq!(pages, declared);
}

#[test]
fn a_span_is_the_text_at_fault() {
    for (rule, marked) in [
        ("spill", r#"<div class="card narrow">"#),
        ("spacing-grid", "padding: 8px 13px"),
        ("mockup-rules", "fetch"),
        ("broken-reference", "../css/missing.css"),
        ("secret", "sk-9fQ2mZ7rT4vB8nL3pW6y"),
    ] {
        let (html, findings) = examples_of(Rule::find(rule).unwrap());
        let first = findings.iter().min_by_key(|finding| finding.place.source.line).unwrap();
        assert_eq!(&html[first.place.span.clone().unwrap()], marked);
    }
}
