//! An id outlasts what has nothing to do with its fault, and no two faults of a page share one.

use super::recordings::{Recording, recorded};
use crate::{audit::Audit, example::*, finding::Showing, grouping::by_key, options::Options, rule::Group};
use fastrand::Rng;
use layout::Sources;
use protocol::{Scheme, Viewport};
use std::collections::{BTreeMap, BTreeSet};

/// Each finding's id, with its rule and the ids of its places.
fn ids(audit: &Audit) -> BTreeMap<String, (&'static str, Vec<String>)> {
    let sorted = |mut ids: Vec<String>| {
        ids.sort();
        ids
    };
    audit
        .findings
        .iter()
        .map(|finding| (finding.id.clone(), (finding.rule, sorted(finding.place_ids.clone()))))
        .collect()
}

#[test]
fn each_finding_of_a_page_has_an_id_of_its_own_and_one_for_each_place() {
    for recorded in recorded("") {
        let findings = &recorded.audit().findings;
        assert_eq!(ids(recorded.audit()).len(), findings.len(), "{}", recorded.name);
        for finding in findings {
            assert_eq!(finding.place_ids.len(), finding.count);
            for id in finding.place_ids.iter().chain([&finding.id]) {
                assert!(id.len() == 16 && id.bytes().all(|digit| digit.is_ascii_hexdigit()), "{id}");
            }
        }
    }
}

#[test]
fn ids_do_not_depend_on_lines_formatting_or_the_page_s_path() {
    for recorded in recorded("rule-").into_iter().chain(recorded("tuned-shop-1")).chain(recorded("tuned-crm-1")) {
        let mut edited = Recording::read(&recorded.name);
        for (path, text) in &mut edited.texts {
            if path.extension() == "css" {
                *text = text.replace('{', " {\n  ").replace(';', ";\n  ").replace('>', " > ").replace(',', ", ");
            }
            *text = format!("\n\n{text}").replace('\n', "\r\n");
        }
        let path = ports::DesignPath::known("html/other.html");
        for problem in &mut edited.problems {
            problem.line += 2;
            problem.file = problem.file.replace(&edited.page, path.as_str());
        }
        edited.page = path.to_string();
        edited.texts[0].0 = path;
        assert_eq!(ids(&edited.audit_with(Options::for_design())), ids(recorded.audit()), "{}", recorded.name);
    }
}

const WORDS: [&str; 12] =
    ["Save", "Send", "Total", "Due", "Paid", "Late", "Open", "Close", "保存", "发送", "Größe", "Next"];

/// An element with one fault. `change` alters what is measured of it.
fn offender(kind: usize, word: &str, change: usize) -> Element {
    match kind {
        0 => text(word, &format!("color: rgb(170, 170, {})", 170 + change)),
        1 => text(word, &format!("font-size: {}px", 8 + change)).with("class", "fine"),
        2 => {
            let small = tag("button").child(text(word, "").at(0.0, 0.0, 10.0, 10.0));
            let small = small.at(0.0, 0.0, 16.0 + change as f64, 16.0).changed(|node| node.is_named = true);
            tag("div").child(small).child(tag("button").saying("Beside").at(18.0, 0.0, 44.0, 44.0))
        }
        3 => tag("div").with("onclick", "").with("class", &format!("row p-{change}")).saying(word),
        _ => tag("input").with("id", word),
    }
}

fn random_faults(random: &mut Rng) -> Vec<(usize, &'static str)> {
    let count = random.usize(1..WORDS.len() - 1);
    WORDS[..count].iter().map(|word| (random.usize(..5), *word)).collect()
}

#[test]
fn ids_outlast_other_siblings_another_order_a_wrapper_and_another_measurement() {
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let faults = random_faults(&mut random);
        let before = page(faults.iter().map(|(kind, word)| offender(*kind, word, 0))).audit();
        assert_eq!(before.findings.iter().map(|finding| finding.count).sum::<usize>(), faults.len());
        let places: BTreeSet<_> = before.findings.iter().flat_map(|finding| &finding.place_ids).collect();
        assert_eq!(places.len(), faults.len(), "different elements have different ids");

        let change = random.usize(..3);
        let mut elements: Vec<_> = (0..random.usize(..4)).map(|_| text("Nothing is wrong here", "")).collect();
        for (kind, word) in &faults {
            let element = offender(*kind, word, change);
            elements.push(if random.bool() { tag("div").with("class", "wrapper").child(element) } else { element });
        }
        random.shuffle(&mut elements);
        let mut after = page(elements);
        after.capture.viewport = Viewport::of_width(random.u32(320..600));
        assert_eq!(ids(&after.audit()), ids(&before), "seed {seed}");
    }
}

#[test]
fn a_fault_has_one_id_at_each_width_although_it_takes_in_other_elements() {
    for seed in 0..50 {
        let mut random = Rng::with_seed(seed);
        let mut audit = Audit::default();
        for width in [320, 390, 500, 590] {
            // One element of each kind is always shown, and the others only at some widths.
            let shown = WORDS.iter().enumerate().filter(|(position, _)| *position < 5 || random.bool());
            let mut example = page(shown.map(|(position, word)| offender(position % 5, word, width as usize % 3)));
            example.capture.viewport = Viewport::of_width(width);
            let showing = Showing { page: "html/index.html".into(), scheme: None, state: None, stress: None };
            audit.add(&showing, &Sources::new(&example.files, &[]), &example.capture).unwrap();
        }
        let findings = audit.findings.iter().filter(|finding| finding.group == Group::Access);
        let by_id = by_key(findings, |finding| finding.id.clone());
        assert_eq!(by_id.len(), 5, "seed {seed}");
        for same in by_id {
            assert_eq!(Vec::from_iter(same.iter().map(|finding| finding.widths[0][0])), [320, 390, 500, 590]);
        }
    }
}

#[test]
fn a_new_offender_in_an_old_group_has_a_new_id_and_changes_no_other() {
    let places =
        |audit: Audit| -> BTreeSet<_> { audit.findings.into_iter().flat_map(|finding| finding.place_ids).collect() };
    for seed in 0..50 {
        let mut random = Rng::with_seed(seed);
        let mut faults = random_faults(&mut random);
        let before = places(page(faults.iter().map(|(kind, word)| offender(*kind, word, 0))).audit());
        faults.insert(random.usize(..faults.len()), (faults[0].0, "Next"));
        let after = places(page(faults.iter().map(|(kind, word)| offender(*kind, word, 0))).audit());
        assert!(after.is_superset(&before) && after.len() == before.len() + 1, "seed {seed}");
    }
}

#[test]
fn a_list_that_gains_rows_keeps_its_finding_s_id_and_all_of_its_places_have_one() {
    let list =
        |rows: usize| page((0..rows).map(|row| offender(1, &"la".repeat(row + 1), 0))).audit().findings.remove(0);
    assert_eq!(list(1).id, list(80).id);
    assert_eq!(list(80).place_ids.iter().collect::<BTreeSet<_>>().len(), 80);
}

#[test]
fn the_dark_scheme_s_fault_is_another_and_a_state_s_new_offender_is_told() {
    let mut audit = Audit::default();
    let mut add = |scheme, state: Option<&str>, example: Example| {
        let showing = Showing { page: "html/index.html".into(), scheme, state: state.map(String::from), stress: None };
        audit.add(&showing, &Sources::new(&example.files, &[]), &example.capture).unwrap();
    };
    add(None, None, page([offender(0, "Due", 0)]));
    add(None, Some("same"), page([offender(0, "Due", 0)]));
    add(Some(Scheme::Dark), None, page([offender(0, "Due", 50)]));
    add(None, Some("more"), page([offender(0, "Due", 0), offender(0, "Late", 0)]));
    let told: Vec<_> = audit.findings.iter().map(|finding| (finding.showing.state.as_deref(), finding.count)).collect();
    assert_eq!(told, [(None, 1), (None, 1), (Some("more"), 2)]);
    assert_eq!(ids(&audit).len(), 3);
    assert_ne!(audit.findings[0].place_ids, audit.findings[1].place_ids);
}
