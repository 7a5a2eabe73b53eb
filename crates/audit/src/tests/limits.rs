//! However much comes before a fault, it is found or it is listed as unmeasured.

use super::recordings::named;
use crate::{audit::Audit, example::*, options::Options, rule::Group, severity::Severity, summary::summary};
use layout::{MAX_DEPTH_COMPARED, MAX_ITEMS_COMPARED};
use protocol::{Capture, Failure, Rect};

const AMOUNTS: [usize; 4] = [12, 25, 70, 150];
const FILLED: &str = "background-color: #88f";

fn label(words: &str, style: &str, x: f64, y: f64) -> Element {
    let line = Rect { x, y, w: 20.0, h: 20.0 };
    tag("span")
        .saying(words)
        .styled(style)
        .at(x, y, 20.0, 20.0)
        .changed(|node| node.text.as_mut().unwrap().lines = vec![line])
}

fn holding(parent: Element, children: impl IntoIterator<Item = Element>) -> Element {
    children.into_iter().fold(parent, Element::child)
}

fn count_of(rule: &str, element: Element) -> usize {
    let audit = page([element]).whole_audit();
    audit.findings.iter().filter(|finding| finding.rule == rule).map(|finding| finding.count).sum()
}

#[test]
fn the_last_label_of_a_long_grid_is_checked() {
    for rows in AMOUNTS {
        let grid = |offset: f64| {
            let row = move |row: usize| {
                let y = row as f64 * 30.0;
                let name = label("Mo", "", 0.0, y + if row == rows - 1 { offset } else { 0.0 }).at(0.0, y, 25.0, 20.0);
                [name, tag("i").styled(FILLED).at(30.0, y, 20.0, 20.0), tag("i").styled(FILLED).at(60.0, y, 20.0, 20.0)]
            };
            holding(tag("div").styled("display: grid"), (0..rows).flat_map(row))
        };
        assert_eq!([0.0, 9.0].map(|offset| count_of("label-offset", grid(offset))), [0, 1], "{rows}");
    }
}

#[test]
fn the_end_of_a_long_paragraph_is_checked_for_its_baseline() {
    for lines in AMOUNTS {
        let paragraph = |offset: f64| {
            let words = (0..lines).map(|line| label("so", "display: inline", 0.0, line as f64 * 30.0));
            let last = label("42", "display: inline-block", 25.0, (lines - 1) as f64 * 30.0 + offset);
            holding(tag("p"), words.chain([last]))
        };
        assert_eq!([0.0, 5.0].map(|offset| count_of("off-centre", paragraph(offset))), [0, 1], "{lines}");
    }
}

#[test]
fn a_column_is_judged_by_all_of_its_rows() {
    for empty_rows in AMOUNTS {
        let cell = |name: &str, side: &str, x: f64, y: f64| {
            let cell = label("12", &format!("display: table-cell; text-align: {side}"), x, y).at(0.0, y, 200.0, 20.0);
            tag("tr").at(0.0, y, 200.0, 20.0).child(cell.changed(|node| node.tag = name.into()))
        };
        let rows = (0..empty_rows).map(|_| tag("tr")).chain([cell("td", "right", 180.0, 30.0)]);
        assert_eq!(count_of("column-header", holding(tag("table").child(cell("th", "left", 0.0, 0.0)), rows)), 1);
    }
}

#[test]
fn the_strays_of_a_list_are_the_few_even_if_they_come_first() {
    for strays in AMOUNTS {
        let row = |row: usize| {
            let y = row as f64 * 30.0;
            let mark = tag("b").styled(FILLED).at(if row < strays { 50.0 } else { 80.0 }, y, 20.0, 20.0);
            tag("li").styled("display: flex; flex-flow: row nowrap; padding: 0px").at(0.0, y, 300.0, 20.0).child(mark)
        };
        assert_eq!(count_of("ragged-list", holding(tag("ul"), (0..3 * strays).map(row))), strays);
    }
}

#[test]
fn a_link_is_crowded_by_its_neighbour_however_many_others_are_on_its_line() {
    for columns in AMOUNTS {
        let link = |x: f64, y: f64| tag("a").with("href", "#").saying("Link").at(x, y, 80.0, 16.0);
        let first_line = (0..columns).map(|column| link(column as f64 * 100.0, 0.0));
        assert_eq!(count_of("tap-target", holding(tag("nav"), first_line.chain([link(0.0, 17.0)]))), 2, "{columns}");
    }
}

#[test]
fn each_cause_has_a_finding_of_its_own() {
    for causes in AMOUNTS {
        let texts = (0..causes).map(|shade| text("Faint", &format!("color: rgb(220, 220, {shade})")));
        assert_eq!(page(texts).audit().findings.len(), causes);
    }
}

#[test]
fn each_line_of_a_text_is_held_against_its_picture() {
    for dark_lines in [3, 15, 24] {
        let line = |line: usize| Rect {
            x: if line < dark_lines { 0.0 } else { 200.0 },
            y: line as f64 * 20.0,
            w: 100.0,
            h: 20.0,
        };
        let lines = (0..dark_lines + 8).map(line).collect();
        let words = text("Hero", "color: #fff; background-image: url(a.png)");
        let mut example = page([words.changed(|node| node.text.as_mut().unwrap().lines = lines)]);
        example.paint_backdrop(|x| if x < 150 { 0 } else { 255 });
        example.fails("contrast", "put a scrim");
    }
}

#[test]
fn text_over_a_picture_is_unmeasured_where_no_screenshot_reaches() {
    for (x, y) in [(0.0, 50_000.0), (5000.0, 0.0)] {
        let picture = tag("img").with("alt", "").at(x, y, 200.0, 48.0);
        let audit = page([holding(tag("div"), [picture, label("Hi", "", x, y)])]).audit();
        assert!(
            matches!(&audit.unmeasured[..], [entry] if entry.why.to_string().contains("than a screenshot reaches"))
        );
    }
}

#[test]
fn a_part_that_is_out_of_line_is_found_or_unmeasured_however_deep_or_crowded_it_is() {
    let mut outcomes = Vec::new();
    for (depth, siblings) in [
        (0, 0),
        (6, 0),
        (MAX_DEPTH_COMPARED - 1, 0),
        (MAX_DEPTH_COMPARED, 0),
        (0, MAX_ITEMS_COMPARED - 1),
        (3, MAX_ITEMS_COMPARED),
    ] {
        let row = |row: usize| {
            let boxed = |name: &str| tag(name).at(0.0, row as f64 * 30.0, 300.0, 20.0);
            let mark = tag("b").styled(FILLED).at(if row == 0 { 50.0 } else { 80.0 }, row as f64 * 30.0, 20.0, 20.0);
            let parts: Vec<_> = [mark].into_iter().chain((0..siblings).map(|_| boxed("i"))).collect();
            let nested = (0..depth).fold(parts, |inner, _| vec![holding(boxed("div"), inner)]);
            holding(boxed("li").styled("display: flex; flex-flow: row nowrap; padding: 0px"), nested)
        };
        let audit = page([holding(tag("ul"), (0..3).map(row))]).whole_audit();
        let is_found = audit.findings.iter().any(|finding| finding.rule == "ragged-list");
        assert_ne!(is_found, audit.unmeasured.iter().any(|entry| entry.rule == "ragged-list"), "{depth} {siblings}");
        outcomes.push(is_found);
    }
    assert_eq!(outcomes, [true, true, true, false, true, false]);
}

#[test]
fn what_the_probe_did_not_follow_or_scroll_to_is_unmeasured() {
    let section = |y: f64| {
        page([text("It appears on scrolling", "opacity: 0").at(0.0, y, 300.0, 100.0), text("Hi", "")]).whole_audit()
    };
    assert_eq!((section(20_000.0).count(Severity::Error), section(20_000.0).unmeasured.len()), (1, 0));
    assert_eq!((section(30_000.0).count(Severity::Error), section(30_000.0).unmeasured.len()), (0, 1));
    let mut drawing = page([text("Hi", "")]);
    drawing.capture.measured.has_unmeasured_shapes = true;
    assert_eq!(drawing.audit().unmeasured.len(), 1);
}

#[test]
fn a_dense_draft_is_told_within_the_limit_and_the_rest_can_be_read() {
    let mut audit = named("tuned-ops-2").recording().audit_with(Options::for_design());
    let brief = summary(&audit, "ops/html/index.html", "", false);
    assert!(brief.encode_utf16().count() < 2500 && brief.contains(" on mobile: "), "{brief}");
    assert!(brief.lines().any(|line| line.contains(" more: ") && line.contains("With rule")), "{brief}");
    audit.findings.retain(|finding| finding.group == Group::Layout);
    let rest = summary(&audit, "ops/html/index.html", "", true);
    assert!(!rest.contains("more: ") && !rest.contains("contrast ("), "{rest}");
    assert_eq!(rest.matches("\n- overflow").count(), 1);
}

#[test]
fn a_full_list_of_failures_may_not_be_all_of_them() {
    for (failures, unmeasured) in [(Capture::MAX_FAILURES - 1, 0), (Capture::MAX_FAILURES, 1)] {
        let mut example = page([]);
        let failure = Failure { file: "a.js".into(), line: None, message: "x".into(), is_reference: false };
        example.capture.failures = vec![failure; failures];
        assert_eq!(example.audit().unmeasured.len(), unmeasured);
    }
}

fn unmeasurable(kind: usize) -> Element {
    match kind {
        0 => tag("canvas"),
        1 => tag("div").changed(|node| node.has_closed_shadow_tree = true),
        2 => text("Blurred", "filter: blur(2px)"),
        3 => text("Filled", "background-clip: text"),
        4 => text("Clear", "color: transparent"),
        5 => text("Hero", "background-image: url(a.png)"),
        _ => tag("img")
            .with("alt", "")
            .styled("object-fit: fill; padding: 0px; border-width: 0px")
            .changed(|node| node.natural_ratio = Some(1.0)),
    }
}

#[test]
fn the_summary_tells_every_reason_and_never_says_just_no_findings_beside_one() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let kinds: Vec<_> = (0..7).filter(|_| random.bool()).collect();
        let faults = if random.bool() { 0 } else { 40 };
        let faint = (0..faults).map(|shade| text("Faint words", &format!("color: rgb(220, 220, {shade})")));
        let audit: Audit = page(kinds.iter().map(|kind| unmeasurable(*kind)).chain(faint)).audit();
        let told = summary(&audit, "shop/html/index.html", "", false);
        assert_eq!(told.matches("\nUnmeasured, not passed: ").count(), kinds.len(), "{told}");
        assert!(audit.unmeasured.iter().all(|entry| told.contains(&entry.why.to_string())), "{told}");
        assert_eq!(told.contains("no findings."), kinds.is_empty() && faults == 0, "{told}");
        assert!(told.chars().count() < 2500);
    }
}
