//! Floors under the figures of the README and `docs/benchmarks.md`. `tests/fixtures/drafts/README.md` has the method.

use super::recordings::{Recorded, recorded};
use crate::{finding::Finding, rule::Group, severity::Severity};

fn alarms(recorded: &Recorded) -> Vec<&Finding> {
    let findings = recorded.audit().findings.iter();
    findings.filter(|finding| finding.group == Group::Layout && finding.severity != Severity::Note).collect()
}

fn plain(set: &str) -> Vec<&'static Recorded> {
    recorded(set).into_iter().filter(|recorded| !recorded.name.contains("-lib-")).collect()
}

#[track_caller]
fn assert_finds(views: Vec<&Recorded>, least: usize, of: usize) {
    let (mut clear, mut missed) = (0, Vec::new());
    for recorded in &views {
        let places = alarms(recorded).into_iter().flat_map(|finding| finding.others.iter().chain([&finding.place]));
        let named: Vec<_> = places.filter_map(|place| place.node).collect();
        for label in recorded.recording().labels.iter().filter(|label| label.clear) {
            clear += 1;
            if !named.iter().any(|node| label.nodes.contains(node)) {
                missed.push(format!("{} {}: {}", recorded.name, label.at, label.what));
            }
        }
    }
    println!("{} and the like: {} of {clear}", views[0].name, clear - missed.len());
    assert_eq!(clear, of);
    assert!(clear - missed.len() >= least, "{missed:#?}");
}

#[track_caller]
fn assert_false_alarms(set: &str, most: usize, views: usize) {
    let mended: Vec<_> = recorded(set).into_iter().filter(|recorded| recorded.name.ends_with("-mended")).collect();
    let told = |recorded: &&Recorded| -> Vec<String> {
        alarms(recorded)
            .iter()
            .map(|finding| format!("{} {} {}", recorded.name, finding.rule, finding.describe()))
            .collect()
    };
    let by_view: Vec<_> = mended.iter().map(told).collect();
    println!("{set}: {} false alarms", by_view.concat().len());
    assert_eq!(by_view.len(), views);
    assert!(
        by_view.concat().len() <= most && by_view.iter().all(|alarms| alarms.len() <= 1),
        "{:#?}",
        by_view.concat()
    );
}

#[test]
fn nine_in_ten_clear_defects_are_found_in_the_drafts_that_were_kept_aside() {
    assert_finds(plain("aside"), 55, 61);
}

#[test]
fn nearly_all_clear_defects_are_found_in_the_drafts_that_the_rules_were_adjusted_on() {
    assert_finds(plain("tuned"), 142, 144);
}

#[test]
fn nine_in_ten_clear_defects_are_found_in_the_drafts_with_libraries() {
    assert_finds(recorded("tuned-lib-"), 45, 45);
    assert_finds(recorded("aside-lib-"), 75, 83);
}

#[test]
fn the_mended_copies_get_few_false_alarms_and_at_most_one_in_a_view() {
    assert_false_alarms("aside", 3, 8);
    assert_false_alarms("tuned", 3, 26);
}
