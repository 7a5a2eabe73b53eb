//! What a page looks like decides its findings. How its markup is wrapped or named, and its direction, do not.

use super::recordings::{Recording, recorded};
use crate::{options::Options, rule::Group};
use fastrand::Rng;
use protocol::{Capture, Look, Node, NodeId};
use std::collections::{BTreeSet, HashMap};

/// Bootstrap has no other way to say that a link is out of use.
const MEANINGFUL_CLASS: &str = "disabled";

/// Each finding as its rule, its severity, what was measured, and its elements. `place` gives an element's first id.
fn findings(recording: &Recording, place: impl Fn(NodeId) -> NodeId) -> BTreeSet<String> {
    let audit = recording.audit_with(Options::for_design());
    let of_page = audit.findings.iter().filter(|finding| finding.group != Group::Source);
    let told = of_page.map(|finding| {
        let nodes: BTreeSet<_> = finding.nodes.iter().map(|node| place(*node)).collect();
        format!("{} {} {} {nodes:?}", finding.rule, finding.severity.name(), finding.measured)
    });
    told.collect()
}

/// `change` alters a capture, and says how to find the first id of each element.
#[track_caller]
fn assert_changes_no_finding<Place: Fn(NodeId) -> NodeId>(change: impl Fn(&mut Capture, &mut Rng) -> Place) {
    let mut random = Rng::with_seed(1);
    let mut differences = Vec::new();
    let mut compared = 0;
    for recorded in recorded("rule-").into_iter().chain(recorded("tuned-")) {
        if recorded.name.ends_with("-mended") {
            continue;
        }
        let mut recording = Recording::read(&recorded.name);
        // Only some of a photograph's pixels are read, and a mirror would bring up others.
        recording.capture.backdrop = None;
        recording.capture.interactions.iter_mut().for_each(|(_, capture)| capture.backdrop = None);
        let before = findings(&recording, |node| node);
        for measured in &mut recording.other_widths {
            let mut capture = Recording::read(&recorded.name).capture;
            capture.measured = std::mem::take(measured);
            change(&mut capture, &mut random.clone());
            *measured = capture.measured;
        }
        let place = change(&mut recording.capture, &mut random);
        let after = findings(&recording, place);
        compared += before.len();
        differences.extend(before.difference(&after).map(|lost| format!("{} lost {lost}", recorded.name)));
        differences.extend(after.difference(&before).map(|new| format!("{} gained {new}", recorded.name)));
    }
    assert_eq!(differences, [""; 0]);
    assert!(compared > 400, "only {compared} findings were compared");
}

fn renamed_classes(capture: &mut Capture, random: &mut Rng) {
    let mut names = HashMap::from([(MEANINGFUL_CLASS.to_owned(), MEANINGFUL_CLASS.to_owned())]);
    let attributes = capture.measured.nodes.iter_mut().flat_map(|node| &mut node.attributes);
    for (_, classes) in attributes.filter(|(name, _)| name == "class") {
        let mut rename = |class: &str| {
            // One that a selector cannot hold as it is, such as `md:flex`, stays of that sort.
            let end = if layout::is_plain_name(class) { "" } else { ":" };
            let fresh = || std::iter::repeat_with(|| random.lowercase()).take(12).collect::<String>() + end;
            names.entry(class.to_owned()).or_insert_with(fresh).clone()
        };
        *classes = classes.split_whitespace().map(&mut rename).collect::<Vec<_>>().join(" ");
    }
}

/// Puts all that the body holds into a `div`, which lays it out as the body did.
fn wrap(capture: &mut Capture) {
    let measured = &mut capture.measured;
    let body = measured.body();
    let wrapper = body.next();
    let moved = |node: &mut NodeId| *node = if *node > body { node.next() } else { *node };
    for node in &mut measured.nodes {
        node.parent.iter_mut().chain(&mut node.host).for_each(moved);
        node.text.iter_mut().flat_map(|text| &mut text.beneath).for_each(moved);
        if node.parent == Some(body) && node.generated.is_none() {
            node.parent = Some(wrapper);
        }
    }
    measured.modal.iter_mut().chain(capture.matches.iter_mut().flatten()).chain(&mut capture.unmarked).for_each(moved);
    let look = Look {
        position: "static".into(),
        overflow_x: "visible".into(),
        overflow_y: "visible".into(),
        background_color: "rgba(0, 0, 0, 0)".into(),
        background_image: "none".into(),
        margin: "0px".into(),
        ..measured.looks[measured.nodes[body].look].clone()
    };
    measured.looks.push(look);
    let rect = measured.nodes[body].rect;
    let look = measured.looks.len() - 1;
    measured.nodes.insert(2, Node { parent: Some(body), tag: "div".into(), nth: 1, rect, look, ..Node::default() });
    capture.interactions.iter_mut().for_each(|(_, capture)| wrap(capture));
}

/// With left and right swapped in a shorthand for the sides, or with `order` for the corners.
fn reordered(shorthand: &str, order: [usize; 4]) -> String {
    let values = layout::split_outside_brackets(shorthand, ' ');
    let all = match values[..] {
        [top, right] => [top, right, top, right],
        [top, right, bottom] => [top, right, bottom, right],
        [top, right, bottom, left] => [top, right, bottom, left],
        _ => return shorthand.into(),
    };
    order.map(|position| all[position]).join(" ")
}

/// Gives the styles that the page has when it is written from right to left. The probe turns its places back.
fn mirror(capture: &mut Capture) {
    capture.measured.is_mirrored = !capture.measured.is_mirrored;
    for look in &mut capture.measured.looks {
        let borders = [&mut look.border_width, &mut look.border_color, &mut look.border_style];
        for sides in [&mut look.margin, &mut look.set_margin, &mut look.padding].into_iter().chain(borders) {
            *sides = reordered(sides, [0, 3, 2, 1]);
        }
        let radii: Vec<_> = look.radius.split(" / ").map(|radii| reordered(radii, [1, 0, 3, 2])).collect();
        look.radius = radii.join(" / ");
        look.text_align = match look.text_align.strip_suffix("left") {
            Some(prefix) => format!("{prefix}right"),
            None => look.text_align.replace("right", "left"),
        };
    }
    capture.interactions.iter_mut().for_each(|(_, capture)| mirror(capture));
}

#[test]
fn findings_stay_the_same_when_the_classes_are_renamed() {
    assert_changes_no_finding(|capture, random| {
        let start = random.fork();
        renamed_classes(capture, &mut start.clone());
        capture.interactions.iter_mut().for_each(|(_, capture)| renamed_classes(capture, &mut start.clone()));
        |node| node
    });
}

#[test]
fn findings_stay_the_same_when_the_page_is_wrapped_in_some_divs() {
    assert_changes_no_finding(|capture, random| {
        let first_ids: Vec<_> = capture.measured.ids().collect();
        let wrappers = random.usize(1..=3);
        (0..wrappers).for_each(|_| wrap(capture));
        // A wrapper stands for the body.
        let mut places = first_ids.clone();
        places.splice(2..2, vec![first_ids[1]; wrappers]);
        move |node| places[node]
    });
}

#[test]
fn findings_stay_the_same_when_the_page_is_mirrored() {
    assert_changes_no_finding(|capture, _| {
        mirror(capture);
        |node| node
    });
}
