//! What must hold for any page, tried on the recorded ones with seeded changes.

use crate::recording::{PORTS, Recording, View, recordings};
use fastrand::Rng;
use layout::{Layout, Sources};
use ports::{DesignPath, Result};
use protocol::{Device, Look, Measured, NodeId, Rect};
use serde_json::json;
use verify::{DrawnPage, Kind, Likeness, Picture, SubstituteData};

const REMOVALS_FROM_EACH_PAGE: u64 = 8;
const REMOVALS_FROM_EACH_BUILD: usize = 4;
/// Of so many recorded builds, one is used.
const BUILDS_PASSED_OVER: usize = 2;
const FORGERIES_OF_EACH_PAGE: u64 = 40;

/// On a desktop and on a phone.
fn faithful_ports() -> impl Iterator<Item = Recording> {
    PORTS.into_iter().flat_map(|port| recordings(port).take(2))
}

fn copy_of(measured: &Measured) -> Measured {
    serde_json::from_value(json!(measured)).unwrap()
}

/// Gives how many edits the build is asked for, and the differences without those edits.
fn compare(design: &View, build: &Measured, picture: &Picture, device: Device) -> Result<(usize, Likeness)> {
    let design_layout = Layout::new(&design.measured, device)?;
    let build_layout = Layout::new(build, device)?;
    let design_page = DrawnPage::of(&design_layout, NodeId::ROOT, design.page)?;
    let build_page = DrawnPage::of(&build_layout, NodeId::ROOT, design.page)?;
    let mut substitution = SubstituteData::default();
    let edits = substitution.next_edits(&design_page, &build_page);
    Ok((
        edits.len(),
        verify::compare((&design_page, &design.picture), (&build_page, picture), substitution, &Default::default()),
    ))
}

#[test]
fn a_page_compared_with_itself_has_no_difference() {
    for Recording { device, design, build, .. } in faithful_ports() {
        for view in [&*design, &build] {
            let (edits, likeness) = compare(view, &view.measured, &view.picture, device).unwrap();
            assert!(likeness.differences.is_empty(), "{:?}", likeness.differences);
            assert_eq!((edits, likeness.score), (0, 1.0));
        }
    }
}

#[test]
fn taking_a_text_out_of_a_perfect_build_lowers_its_score() {
    for Recording { device, design, .. } in faithful_ports() {
        let layout = Layout::new(&design.measured, device).unwrap();
        // The text of a chart is data, and that of a field has no known place.
        let is_plain = |node| !layout.is_field(node) && layout.lineage(node).all(|outer| !layout.is_picture(outer));
        let texts: Vec<_> = layout.texts().filter(|(node, _)| is_plain(*node)).collect();
        for seed in 0..REMOVALS_FROM_EACH_PAGE {
            let (node, text) = *Rng::with_seed(seed).choice(&texts).unwrap();
            let mut build = copy_of(&design.measured);
            build.nodes[node].text = None;
            let build = design.changed(build, &text.lines, layout.facts[node].ground.bytes());
            let (_, likeness) = compare(&design, &build.measured, &build.picture, device).unwrap();
            let is_missed = likeness.differences.iter().any(|difference| difference.kind == Kind::Missing);
            assert!(is_missed && likeness.score < 1.0, "{:?}: {:?}", text.words, likeness.differences);
        }
    }
}

/// The build without this element and all that it holds. Nothing moves into its place.
fn without(view: &View, node: NodeId, device: Device) -> View {
    let layout = Layout::new(&view.measured, device).unwrap();
    let mut measured = copy_of(&view.measured);
    measured.looks.push(Look { opacity: "0".into(), ..layout.look(node).clone() });
    measured.nodes[node].look = measured.looks.len() - 1;
    let ground = layout.facts[layout.node(node).parent.unwrap()].ground;
    view.changed(measured, &[layout.rect(node)], ground.bytes())
}

#[test]
fn taking_something_away_never_raises_the_score() {
    let builds = PORTS.into_iter().flat_map(|port| recordings(port).step_by(BUILDS_PASSED_OVER));
    for (seed, Recording { device, design, mut build, mistake, .. }) in (0..).zip(builds) {
        // Taking away what the design does not have is a fix.
        if mistake.is_some_and(|mistake| mistake.named.contains("extra")) {
            continue;
        }
        let mut random = Rng::with_seed(seed);
        let mut last = compare(&design, &build.measured, &build.picture, device).unwrap().1;
        for _ in 0..REMOVALS_FROM_EACH_BUILD {
            let layout = Layout::new(&build.measured, device).unwrap();
            let drawn = layout.shown().skip(2).filter(|node| layout.paints(*node) || layout.has_text(*node));
            let mut candidates: Vec<_> = drawn.collect();
            // Most is to be gained by taking away what is wrong.
            let wrong =
                last.differences.iter().find(|difference| !matches!(difference.kind, Kind::Data | Kind::Missing));
            if let Some(wrong) = wrong {
                candidates.sort_by(|a, b| layout.rect(*a).area().total_cmp(&layout.rect(*b).area()));
                candidates.retain(|node| wrong.rect.beyond(layout.rect(*node)) <= 1.0);
                candidates.truncate(2);
            }
            let Some(node) = random.choice(candidates) else { break };
            let label = layout.label(node);
            drop(layout);
            build = without(&build, node, device);
            let now = compare(&design, &build.measured, &build.picture, device).unwrap().1;
            assert!(now.score <= last.score, "seed {seed}, without {label}: {} after {}", now.score, last.score);
            last = now;
        }
    }
}

#[test]
fn a_blank_page_gets_at_most_a_tenth() {
    for Recording { device, design, .. } in faithful_ports() {
        let blank = without(&design, NodeId::new(1), device);
        let (_, likeness) = compare(&design, &blank.measured, &blank.picture, device).unwrap();
        assert!(likeness.score <= 0.1, "{}: {:?}", likeness.score, likeness.differences);
    }
}

fn forge_rect(rect: &mut Rect, random: &mut Rng) {
    let side = random.choice([&mut rect.x, &mut rect.y, &mut rect.w, &mut rect.h]).unwrap();
    *side = random.choice([0.0, -1.0, 0.5, -1e5, 1e5, 1e19, -1e19, f64::MAX, f64::MIN]).unwrap();
}

/// One change that a page's scripts could make to its measurement.
fn forge(measured: &mut Measured, random: &mut Rng) {
    let count = measured.nodes.len();
    if count == 0 {
        return;
    }
    let position = random.usize(..count);
    let node = &mut measured.nodes[position];
    match random.u32(..100) {
        0 => measured.nodes.truncate(random.choice([0, 1, 2, position]).unwrap()),
        1 => measured.modal = Some(NodeId::new(random.usize(..=count))),
        2 => forge_rect(&mut measured.viewport, random),
        3 => forge_rect(&mut measured.page, random),
        4..6 => node.parent = Some(NodeId::new(random.usize(..=position))),
        6..16 => node.look = random.usize(..measured.looks.len()),
        16..20 => measured.looks[node.look] = Look::default(),
        20..40 => node.tag = random.choice(["svg", "img", "input", "tr", "li", "body", "table", ""]).unwrap().into(),
        40..70 => forge_rect(&mut node.rect, random),
        _ => {
            let Some(text) = &mut node.text else { return };
            forge_rect(&mut text.lines[0], random);
            text.length = random.choice([0, 1, u32::MAX]).unwrap();
            text.beneath = random.choice([None, Some(NodeId::new(position / 2))]).unwrap();
        }
    }
}

#[test]
fn a_forged_or_truncated_measurement_is_refused_or_read_without_a_panic() {
    let files = [(DesignPath::known("html/index.html"), String::new())];
    let sources = Sources::new(&files, &[]);
    let mut outcomes = Vec::new();
    for (number, Recording { device, design, .. }) in (0..).zip(faithful_ports()) {
        for seed in number * FORGERIES_OF_EACH_PAGE..(number + 1) * FORGERIES_OF_EACH_PAGE {
            println!("seed {seed}");
            let mut random = Rng::with_seed(seed);
            let mut measured = copy_of(&design.measured);
            for _ in 0..random.u32(1..60) {
                forge(&mut measured, &mut random);
            }
            outcomes.push(compare(&design, &measured, &design.picture, device).is_ok());
            if let Ok(layout) = Layout::new(&measured, device) {
                assert!(layout::outline(&layout, &sources, "a page", None).starts_with("Outline of a page."));
            }
            // A mockup can forge its side too.
            let forged_design = design.changed(measured, &[], [0; 3]);
            if let Ok((_, likeness)) = compare(&forged_design, &design.measured, &design.picture, device) {
                assert!((0.0..=1.0).contains(&likeness.score));
            }
        }
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}
