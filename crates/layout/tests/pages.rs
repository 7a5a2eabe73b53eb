//! The outline and the roles, on the pages that `scripts/record` has recorded.

use layout::{Layout, Role, Sources};
use ports::DesignPath;
use protocol::{Capture, Look, MAX_MEASURED_ELEMENTS, Node, NodeId};
use regex_lite::Regex;
use serde::Deserialize;
use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

/// As the manual gives it, in UTF-16 units.
const MAX_OUTLINE: usize = 3000;
const ZOOMS_IN_EACH_PAGE: usize = 3;

#[derive(Deserialize)]
struct Recording {
    fixture: String,
    page: String,
    capture: Capture,
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures")
}

fn names() -> Vec<String> {
    let files = fs::read_dir(fixtures().join("captures/audit")).unwrap();
    let files = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = files.filter_map(|file| Some(file.strip_suffix(".json.gz")?.to_owned())).collect();
    names.sort();
    assert!(!names.is_empty());
    names
}

impl Recording {
    fn read(name: &str) -> Self {
        let packed = fs::read(fixtures().join(format!("captures/audit/{name}.json.gz"))).unwrap();
        let mut json = String::new();
        flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut json).unwrap();
        serde_json::from_str(&json).unwrap()
    }

    fn layout(&self) -> Layout<'_> {
        Layout::new(&self.capture.measured, self.capture.viewport.device()).unwrap()
    }

    fn outline(&self, zoom: Option<NodeId>) -> String {
        let fixture = fixtures().join(&self.fixture);
        let html = fs::read_to_string(if fixture.is_file() { fixture } else { fixture.join(&self.page) }).unwrap();
        let files = [(DesignPath::known(&self.page), html)];
        layout::outline(&self.layout(), &Sources::new(&files, &[]), "the page", zoom)
    }

    fn first_of_class(&self, class: &str) -> NodeId {
        let layout = self.layout();
        layout.shown().find(|node| layout.classes(*node).any(|own| own == class)).unwrap()
    }
}

#[track_caller]
fn assert_matches(text: &str, pattern: &str) {
    assert!(Regex::new(pattern).unwrap().is_match(text), "{pattern} is not in:\n{text}");
}

#[test]
fn a_repeat_is_one_line_which_names_the_member_that_differs() {
    let outline = Recording::read("tuned-ops-1").outline(None);
    assert_matches(&outline, r#"6× article\.kpi .* :21 in a row "每秒请求数 QPS".*#4 is .* \(2 lines\)"#);
}

#[test]
fn a_zoom_opens_one_region_and_leaves_out_the_rest() {
    let ops = Recording::read("tuned-ops-1");
    let zoom = ops.outline(Some(ops.first_of_class("slow")));
    assert_matches(&zoom, r#"5× li .*#1 is .*"1,920 ms" \(2 lines\)"#);
    assert!(!zoom.contains("kpi"), "{zoom}");
}

#[test]
fn a_page_that_shows_nothing_is_called_blank() {
    assert_matches(&Recording::read("rule-blank-page").outline(None), "is BLANK");
}

#[test]
fn every_outline_keeps_to_its_length_wherever_it_zooms() {
    let mut random = fastrand::Rng::with_seed(1);
    for name in names() {
        let recording = Recording::read(&name);
        let shown: Vec<_> = recording.layout().shown().collect();
        let zooms = random.choose_multiple(shown, ZOOMS_IN_EACH_PAGE);
        for zoom in zooms.into_iter().map(Some).chain([None]) {
            let outline = recording.outline(zoom);
            assert!(outline.encode_utf16().count() <= MAX_OUTLINE, "{name}, at {zoom:?}:\n{outline}");
        }
    }
}

#[test]
fn a_page_that_nests_as_many_elements_as_it_may_has_an_outline() {
    let mut recording = Recording::read("tuned-ops-1");
    let measured = &mut recording.capture.measured;
    measured.looks.push(Look { visibility: "hidden".into(), ..Look::default() });
    while measured.nodes.len() < MAX_MEASURED_ELEMENTS {
        let node = Node { parent: measured.ids().next_back(), look: measured.looks.len() - 1, ..Node::default() };
        measured.nodes.push(node);
    }
    let outermost = measured.ids().find(|node| measured.nodes[*node].tag.is_empty());
    assert!(recording.outline(outermost).starts_with("Outline of"));
}

#[test]
fn each_element_has_the_role_that_a_reader_would_give_it() {
    let crm = [
        ("span.avatar", Role::Avatar),
        ("button.btn", Role::Button),
        ("section.card", Role::Card),
        ("td.num", Role::Cell),
        ("a.link", Role::Control),
        ("select", Role::Field),
        ("h2", Role::Heading),
        ("svg.icon", Role::Icon),
        ("span.status", Role::Pill),
        ("aside.side", Role::Surface),
        ("tbody", Role::Container),
    ];
    let ops = [("svg.gauge", Role::Picture), ("polyline", Role::Mark)];
    for (name, expected) in [("tuned-crm-1-mended", &crm[..]), ("tuned-ops-1", &ops)] {
        let recording = Recording::read(name);
        let layout = recording.layout();
        for (element, role) in expected {
            let node = layout.shown().find(|node| layout.name(*node) == *element).unwrap();
            assert_eq!(layout.role(node), *role, "{element} in {name}");
        }
    }
}
