//! `verify` on recordings of three faithful ports, and of seeded mistakes in them.

mod properties;
mod recording;

use layout::{Layout, Sources};
use ports::DesignPath;
use protocol::{Device, NodeId, Rect};
use recording::{Mistake, PORTS, Recording, fixture, recordings};
use serde_json::{Value, json};
use std::sync::LazyLock;
use verify::{DrawnPage, Interactions, Kind, Likeness, Options, SubstituteData};

/// The README's figure, 96%, is of the same seeds.
const LEAST_NAMED: usize = 115;
const MISTAKES: usize = 120;
const AGAIN: &str = "If that is meant, run `node tests/support/verify-recordings.ts`.";

struct Replay {
    name: String,
    mistake: Option<Mistake>,
    /// Each difference to fix, as `kind: message`.
    lines: Vec<String>,
    /// The edits of each round, the score and the differences.
    answer: Value,
    recorded_answer: Value,
}

static REPLAYS: LazyLock<Vec<Replay>> = LazyLock::new(|| {
    std::thread::scope(|scope| {
        let threads = PORTS.map(|port| scope.spawn(move || replay_port(port)));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
});

/// Gives the edits that each round asks for, and what the comparison then finds.
fn compare(recording: &Recording, sources: &Sources) -> (Vec<Value>, Likeness) {
    let Recording { device, design, build, .. } = recording;
    let design_layout = Layout::new(&design.measured, *device).unwrap();
    let design_page = DrawnPage::of(&design_layout, NodeId::ROOT, design.page).unwrap();
    let mut substitution = SubstituteData::default();
    let mut edits = Vec::new();
    for round in &recording.rounds {
        let layout = Layout::new(&round.measured, *device).unwrap();
        let page = DrawnPage::of(&layout, NodeId::ROOT, Rect { h: f64::MAX, ..layout.page }).unwrap();
        edits.push(json!(substitution.next_edits(&design_page, &page)));
    }
    let build_layout = Layout::new(&build.measured, *device).unwrap();
    let build_page = DrawnPage::of(&build_layout, NodeId::ROOT, build.page).unwrap();
    let responses = [&design.responses, &build.responses];
    let forced = responses.map(|side| {
        let layouts = side.forced.iter().map(|(kind, measured)| (*kind, Layout::new(measured, *device).unwrap()));
        layouts.collect::<Vec<_>>()
    });
    let interactions = [0, 1].map(|side| Interactions {
        forced: forced[side].iter().map(|(interaction, layout)| (*interaction, layout)).collect(),
        unmarked: responses[side].unmarked.clone(),
    });
    let options = Options { interactions: (*device == Device::Desktop).then_some(interactions), ..Options::default() };
    let mut likeness =
        verify::compare((&design_page, &design.picture), (&build_page, &build.picture), substitution, &options);
    for difference in &mut likeness.differences {
        difference.source = difference.node.map(|node| sources.of_node(&design_layout, node));
    }
    (edits, likeness)
}

/// JSON does not tell 2 from 2.0, and the last digit of a fraction may not survive it.
fn with_plain_numbers(value: Value) -> Value {
    match value {
        Value::Number(number) => format!("{:.6}", number.as_f64().unwrap()).into(),
        Value::Array(items) => items.into_iter().map(with_plain_numbers).collect(),
        Value::Object(fields) => fields.into_iter().map(|(name, field)| (name, with_plain_numbers(field))).collect(),
        other => other,
    }
}

fn replay_port(port: &str) -> Vec<Replay> {
    let html = std::fs::read_to_string(fixture(&format!("drafts/tuned/{port}-mended/html/index.html"))).unwrap();
    let files = [(DesignPath::known("html/index.html"), html)];
    let sources = Sources::new(&files, &[]);
    let replay = |recording: Recording| {
        let (edits, likeness) = compare(&recording, &sources);
        let mut differences = Vec::new();
        let mut lines = Vec::new();
        for found in &likeness.differences {
            differences.push(json!({
                "kind": found.kind, "message": found.message.to_string(), "selector": found.selector,
                "count": found.count, "rect": found.rect, "source": found.source,
            }));
            if found.kind != Kind::Data {
                lines.push(format!("{}: {}", json!(found.kind).as_str().unwrap(), found.message));
            }
        }
        let recorded_edits: Vec<_> = recording.rounds.iter().map(|round| &round.edits).collect();
        let name = match &recording.mistake {
            Some(Mistake { seed, what, .. }) => format!("{port}, seed {seed}: {what}"),
            None => format!("{port} on {}", recording.device.name()),
        };
        Replay {
            name,
            lines,
            answer: with_plain_numbers(json!([edits, likeness.score, differences])),
            recorded_answer: with_plain_numbers(json!([recorded_edits, recording.score, recording.differences])),
            mistake: recording.mistake,
        }
    };
    recordings(port).map(replay).collect()
}

#[test]
fn each_round_asks_for_the_recorded_edits() {
    for Replay { name, answer, recorded_answer, .. } in REPLAYS.iter() {
        assert_eq!(answer[0], recorded_answer[0], "{name} is given other edits. {AGAIN}");
    }
}

#[test]
fn each_comparison_finds_the_recorded_differences_and_score() {
    for Replay { name, answer, recorded_answer, .. } in REPLAYS.iter() {
        assert_eq!(answer[2], recorded_answer[2], "{name} has other differences. {AGAIN}");
        assert_eq!(answer[1], recorded_answer[1], "{name} has another score. {AGAIN}");
    }
}

#[test]
fn a_faithful_port_has_nothing_to_fix_on_a_desktop_or_a_phone() {
    let faithful: Vec<_> = REPLAYS.iter().filter(|replay| replay.mistake.is_none()).collect();
    assert_eq!(faithful.len(), PORTS.len() * 2);
    for Replay { name, lines, .. } in faithful {
        assert!(lines.is_empty(), "{name}: {lines:?}");
    }
}

#[test]
fn as_many_mistakes_are_named_as_the_readme_says() {
    let mut mistakes = 0;
    let mut missed = Vec::new();
    for Replay { name, mistake, lines, .. } in REPLAYS.iter() {
        let Some(mistake) = mistake else { continue };
        let pattern = regex_lite::Regex::new(&mistake.named).unwrap();
        mistakes += 1;
        if !lines.iter().any(|line| pattern.is_match(line)) {
            missed.push((name, lines));
        }
    }
    println!("Not named: {missed:#?}");
    assert_eq!(mistakes, MISTAKES);
    assert!(mistakes - missed.len() >= LEAST_NAMED);
}
