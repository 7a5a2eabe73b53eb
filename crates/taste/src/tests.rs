//! What must always hold of learning, on pages of paragraphs whose sizes a user edits one at a time.

use crate::{
    events::PreferenceEvent,
    habits::{Learned, learn},
    lessons::Lesson,
    shifts::shifts,
};
use audit::{ElementValues, Readout};
use fastrand::Rng;
use ports::DesignPath;
use protocol::{Check, Metric, Op, Readings, Scope, Summary};
use serde_json::json;
use studio::review::readings::ViewReadings;

const SEEDS: u64 = 300;

/// A paragraph's number, and its size.
type Paragraph = (u32, f64);

fn view(page: &[Paragraph]) -> [ViewReadings; 1] {
    let readings = |usual, least| Readings::from([(Metric::BodyFontSize, usual), (Metric::MinFontSize, least)]);
    let mut sizes: Vec<_> = page.iter().map(|(_, size)| *size).collect();
    sizes.sort_by(f64::total_cmp);
    let values = [Scope::Page, Scope::Body].map(|scope| (scope, readings(sizes[sizes.len() / 2], sizes[0]))).into();
    let element = |&(key, size): &Paragraph| ElementValues {
        key,
        source: Some(key),
        kind: Some(Scope::Body),
        nearest_kind: Some(Scope::Body),
        text_length: 40,
        values: readings(size, size),
    };
    let elements = page.iter().map(element).collect();
    [ViewReadings {
        page: DesignPath::known("html/index.html"),
        readout: Readout { values, ..Readout::default() },
        elements,
    }]
}

fn edit_of(property: &str, at: usize) -> PreferenceEvent {
    let version = |seq: usize| {
        let snapshot = format!("00000000-0000-4000-8000-{seq:012}");
        json!({ "root": "/work", "slug": "shop", "snapshot": snapshot, "seq": seq, "tree": format!("{seq:064}") })
    };
    let (before, after) = (version(at), version(at + 1));
    let event = json!({ "act": "edit", "at": "2027-01-01T00:00:00.000Z", "before": before, "after": after, "names": [property] });
    serde_json::from_value(event).unwrap()
}

/// The lessons of giving each of these paragraphs a size in turn. `rng` reorders the page meanwhile.
fn lessons(given: &[f64], edits: &[Paragraph], rng: &mut Rng) -> Vec<Lesson> {
    let mut page: Vec<Paragraph> = (0..).zip(given.iter().copied()).collect();
    let mut lessons = Vec::new();
    for (at, &(key, size)) in edits.iter().enumerate() {
        let before = view(&page);
        page.iter_mut().filter(|own| own.0 == key).for_each(|own| own.1 = size);
        rng.shuffle(&mut page);
        let event = edit_of("font-size", at);
        lessons.push(Lesson { shifts: shifts(&event, &before, &view(&page)), event });
    }
    lessons
}

fn proposed(given: &[f64], edits: &[Paragraph], rng: &mut Rng) -> Vec<Check> {
    learn(&lessons(given, edits, rng)).habits.iter().map(|found| found.check).collect()
}

fn size(rng: &mut Rng, range: std::ops::RangeInclusive<u8>) -> f64 {
    f64::from(rng.u8(range))
}

#[test]
fn the_limit_is_where_the_user_ended_whatever_the_way_there_and_however_many_twins_stay() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let given: Vec<_> = (0..rng.usize(3..30)).map(|_| size(rng, 12..=15)).collect();
        let settled: Vec<Paragraph> = (0..3).map(|key| (key, size(rng, 17..=20))).collect();
        let mut edits: Vec<_> = (0..rng.usize(0..8)).map(|_| (rng.u32(0..3), size(rng, 8..=30))).collect();
        edits.extend(&settled);
        let least = settled.iter().map(|(_, size)| *size).fold(f64::MAX, f64::min);
        let [check] = proposed(&given, &edits, rng)[..] else { panic!("seed {seed}: not one proposal") };
        assert_eq!((check.op, check.value, check.scope), (Op::AtLeast, least, Scope::Body), "seed {seed}");
    }
}

#[test]
fn edits_that_end_where_they_began_teach_nothing() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let given: Vec<_> = (0..5).map(|_| size(rng, 12..=20)).collect();
        let mut edits: Vec<_> = (0..rng.usize(1..20)).map(|_| (rng.u32(0..5), size(rng, 8..=30))).collect();
        edits.extend((0..).zip(given.iter().copied()));
        let lessons = lessons(&given, &edits, rng);
        let learned = learn(&lessons);
        assert!(learned.habits.is_empty() && learned.leanings.is_empty(), "seed {seed}");
    }
}

#[test]
fn a_proposal_passes_what_the_user_left_fails_something_given_and_excludes_no_other() {
    let mut proposals = 0;
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let given: Vec<_> = (0..6).map(|_| size(rng, 12..=20)).collect();
        let edits: Vec<_> = (0..rng.usize(3..12)).map(|_| (rng.u32(0..6), size(rng, 8..=30))).collect();
        let lessons = lessons(&given, &edits, rng);
        let Learned { habits, leanings } = learn(&lessons);
        for own in &leanings {
            assert!(leanings.iter().all(|other| !own.check.excludes(&other.check)), "seed {seed}");
        }
        for found in &habits {
            proposals += 1;
            assert!(found.check.allows(found.trail.settled()), "seed {seed}");
            assert!(given.iter().any(|size| !found.check.allows(*size)), "seed {seed}");
            assert!(habits.iter().all(|other| !found.check.excludes(&other.check)), "seed {seed}");
        }
    }
    assert!(proposals > 50);
}

#[test]
fn a_user_who_changes_their_mind_is_offered_only_the_new_taste() {
    let edits = [(0, 20.0), (1, 20.0), (2, 21.0), (3, 20.0), (4, 13.0), (5, 14.0), (6, 13.0)];
    let checks = proposed(&[16.0; 8], &edits, &mut Rng::with_seed(1));
    assert_eq!(checks, [Check { metric: Metric::BodyFontSize, op: Op::AtMost, value: 14.0, scope: Scope::Body }]);
}

#[test]
fn enlarged_captions_speak_of_the_smallest_text_and_not_of_the_usual_size() {
    let given = [11.0, 12.0, 10.0, 11.0, 16.0, 16.0, 16.0, 16.0, 16.0];
    let checks = proposed(&given, &[(0, 13.0), (1, 14.0), (2, 13.0)], &mut Rng::with_seed(1));
    assert_eq!(checks, [Check { metric: Metric::MinFontSize, op: Op::AtLeast, value: 13.0, scope: Scope::Body }]);
}

#[test]
fn one_caption_that_gets_smaller_still_says_nothing_of_the_usual_size() {
    let edits = [(0, 11.0), (0, 10.0), (0, 9.0)];
    assert_eq!(proposed(&[12.0, 16.0, 16.0], &edits, &mut Rng::with_seed(1)), []);
}

/// The proposals after the elements of one kind have had each of these sets of values in turn.
fn proposed_for(kind: Scope, property: &str, states: &[Vec<Readings>]) -> Vec<Check> {
    let view = |elements: &Vec<Readings>| {
        let mut whole = Readings::new();
        for (metric, value) in elements.iter().flatten() {
            let join = if Summary::of(*metric) == Summary::Least { f64::min } else { f64::max };
            whole.entry(*metric).and_modify(|known| *known = join(*known, *value)).or_insert(*value);
        }
        let (own, values) = (Some(kind), [(Scope::Page, whole.clone()), (kind, whole)].into());
        let element =
            |(key, values)| ElementValues { key, source: None, kind: own, nearest_kind: own, text_length: 9, values };
        let elements = (0..).zip(elements.clone()).map(element).collect();
        [ViewReadings {
            page: DesignPath::known("a.html"),
            readout: Readout { values, ..Readout::default() },
            elements,
        }]
    };
    let lesson = |(at, pair): (usize, &[Vec<Readings>])| {
        let event = edit_of(property, at);
        Lesson { shifts: shifts(&event, &view(&pair[0]), &view(&pair[1])), event }
    };
    let lessons: Vec<_> = states.windows(2).enumerate().map(lesson).collect();
    learn(&lessons).habits.iter().map(|found| found.check).collect()
}

#[test]
fn buttons_that_are_made_pills_teach_the_shape_and_not_half_their_height() {
    let (square, pill) =
        (Readings::from([(Metric::MaxRadius, 6.0)]), [(Metric::MaxRadius, 19.0), (Metric::Pills, 1.0)]);
    let state = |pills| (0..4).map(|at| if at < pills { pill.into() } else { square.clone() }).collect();
    let checks = proposed_for(Scope::Button, "border-radius", &[0, 1, 2, 3].map(state));
    assert_eq!(checks, [Check { metric: Metric::Pills, op: Op::AtLeast, value: 1.0, scope: Scope::Button }]);
}

#[test]
fn a_heading_speaks_only_for_the_end_of_the_scale_that_it_is_at() {
    let headings = |sizes: [f64; 3]| {
        sizes.map(|size| Readings::from([(Metric::MinFontSize, size), (Metric::MaxFontSize, size)])).to_vec()
    };
    let proposed = |states: [[f64; 3]; 4]| proposed_for(Scope::Heading, "font-size", &states.map(headings));
    assert_eq!(proposed([30.0, 28.0, 26.0, 24.0].map(|middle| [48.0, middle, 16.0])), []);
    assert_eq!(proposed([24.0, 28.0, 32.0, 36.0].map(|middle| [48.0, middle, 16.0])), []);
    let [title] = proposed([48.0, 44.0, 40.0, 36.0].map(|title| [title, 24.0, 16.0]))[..] else { panic!() };
    assert_eq!((title.metric, title.op, title.value), (Metric::MaxFontSize, Op::AtMost, 36.0));
}

#[test]
fn text_that_is_darkened_teaches_the_next_usual_limit_of_contrast() {
    for (given, limit) in [(4.6, 7.0), (7.6, 12.0)] {
        let contrast = |value| Readings::from([(Metric::MinContrast, value)]);
        let state = |dark| (0..4).map(|at| contrast(if at < dark { 14.7 } else { given })).collect();
        let checks = proposed_for(Scope::Body, "color", &[0, 1, 2, 3].map(state));
        assert_eq!(checks, [Check { metric: Metric::MinContrast, op: Op::AtLeast, value: limit, scope: Scope::Body }]);
    }
}
