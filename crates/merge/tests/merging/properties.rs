//! What must hold for any edits on the two sides.

use crate::model::{Edit, Element, page};
use fastrand::Rng;
use merge::{Side, Syntax, merge};
use std::collections::BTreeSet;

const SEEDS: u64 = 500;
const BOTH: [Side; 2] = [Side::Ours, Side::Theirs];

type Edits = Vec<(usize, Edit)>;

fn seeds() -> std::ops::Range<u64> {
    std::env::var("MERGE_SEEDS").map_or(0..SEEDS, |count| 7 << 32..(7 << 32) + count.parse::<u64>().unwrap())
}

fn moves(edits: &Edits) -> bool {
    edits.iter().any(|(_, edit)| matches!(edit, Edit::Move { .. }))
}

/// Whether any reader of the two sources could tell which element moved.
fn is_traceable(base: &Element, side: &Element, edits: &Edits) -> bool {
    edits.iter().filter(|(_, edit)| matches!(edit, Edit::Move { .. })).all(|(id, _)| {
        let (Some(before), Some(after)) = (base.find(*id), side.find(*id)) else { return true };
        let name =
            |element: &Element| element.all().iter().map(|inner| inner.text.clone()).find(|text| !text.is_empty());
        let is_named = name(before) == name(after) && name(before).is_some_and(|name| name != "Item");
        is_named || (edits.len() == 1 && base.seen(true) != side.seen(true))
    })
}

/// A row that was both retyped and passed by another looks exactly like one row deleted and one added.
fn keeps_retyped_in_place(base: &Element, side: &Element, edits: &Edits) -> bool {
    let rows_before = |page: &Element, other: &Element, id: usize| {
        let earlier = page.all().into_iter().take_while(|element| element.id != id);
        let rows = earlier.filter(|element| element.tag == "li" && other.find(element.id).is_some());
        rows.map(|row| row.id).collect::<BTreeSet<_>>()
    };
    let mut retyped = edits.iter().filter(|(id, edit)| matches!(edit, Edit::Retype(_)) && side.find(*id).is_some());
    retyped.all(|(id, _)| {
        let list = base.parent_of(*id).filter(|parent| parent.tag == "ul");
        list.is_none_or(|list| {
            side.find(list.id).is_none_or(|now| rows_before(list, now, *id) == rows_before(now, list, *id))
        })
    })
}

fn edited(base: &Element, rng: &mut Rng, most: usize, mark: &str) -> (Element, Edits) {
    loop {
        let (mut side, mut edits) = (base.clone(), Edits::new());
        for number in 0..rng.usize(1..=most) {
            let (id, edit) = side.random_edit(rng, &format!("{mark}{number}"));
            let before = side.clone();
            side.apply(id, &edit).unwrap();
            if side != before {
                edits.push((id, edit));
            }
        }
        if !edits.is_empty() && is_traceable(base, &side, &edits) && keeps_retyped_in_place(base, &side, &edits) {
            return (side, edits);
        }
    }
}

/// Both sides' edits, each on its own element. Nothing if one of them cannot be made.
fn expected(sides: [&(Element, Edits); 2]) -> Option<Element> {
    for [(_, edits), (other, other_edits)] in [sides, [sides[1], sides[0]]] {
        for (id, edit) in edits.iter().filter(|(_, edit)| !matches!(edit, Edit::Delete | Edit::Move { .. })) {
            let is_retyped =
                |edits: &Edits| edits.iter().any(|(own, edit)| own == id && matches!(edit, Edit::Retype(_)));
            let is_undone = sides.iter().any(|(side, own)| own == edits && side.find(*id).is_none());
            let is_lost = other.find(*id).is_none() || (matches!(edit, Edit::Retype(_)) && is_retyped(other_edits));
            if is_lost && !is_undone {
                return None;
            }
        }
    }
    let [first, second] = if moves(&sides[1].1) { [sides[1], sides[0]] } else { sides };
    let mut page = first.0.clone();
    for (id, edit) in &second.1 {
        page.apply(*id, edit);
    }
    Some(page)
}

/// Gives how many merges had no conflict, of those that could have none.
fn check(twins: u32, most: usize) -> (usize, usize) {
    let (mut clean, mut possible, mut wrong) = (0, 0, Vec::new());
    for seed in seeds() {
        let mut rng = Rng::with_seed(seed);
        let base = page(&mut rng, twins);
        let (ours, theirs) = (edited(&base, &mut rng, most, "A"), edited(&base, &mut rng, most, "B"));
        let indent = ["", "  "][rng.usize(..2)];
        let [base_source, our_source, their_source] = [&base, &ours.0, &theirs.0].map(|page| page.source(indent, 0));
        let merged = BOTH.map(|winner| merge(Syntax::Html, &base_source, &our_source, &their_source, winner));
        let pages = merged.each_ref().map(|merged| Element::parse(&merged.text));
        let mut fault = None;

        for page in &pages {
            for (id, edit) in ours.1.iter().chain(&theirs.1) {
                let Edit::Style(class) = edit else { continue };
                let own: Vec<_> = [&base, &ours.0, &theirs.0].iter().filter_map(|page| page.find(*id)).collect();
                let is_own =
                    |element: &Element| own.iter().any(|own| own.tag == element.tag && own.text == element.text);
                let styled: Vec<_> = page.all().into_iter().filter(|element| element.classes.contains(class)).collect();
                if styled.len() > 1 || !styled.into_iter().all(is_own) {
                    fault = Some("a class is on another element");
                }
            }
        }
        let expected = expected([&ours, &theirs]);
        possible += usize::from(expected.is_some());
        if merged[0].conflicts.is_empty() != merged[1].conflicts.is_empty() {
            fault = Some("the winner decides whether there is a conflict");
        } else if merged[0].conflicts.is_empty() {
            clean += 1;
            let keeps_order = !(moves(&ours.1) && moves(&theirs.1));
            // Twins that each side took one of look like one and the same change.
            let is_same_change = our_source == their_source
                || ours.1.iter().any(|(id, edit)| {
                    let mut removals = theirs.1.iter().filter(|(other, edit)| other != id && *edit == Edit::Delete);
                    *edit == Edit::Delete
                        && removals.any(|(other, _)| {
                            base.find(*other).unwrap().seen(true) == base.find(*id).unwrap().seen(true)
                        })
                });
            if expected.is_none_or(|page| page.seen(keeps_order) != pages[0].seen(keeps_order)) && !is_same_change {
                fault = Some("wrong in silence");
            }
        }
        if let Some(fault) = fault {
            let [a, b, c, d] =
                [&base, &ours.0, &theirs.0, &pages[0]].map(|page| page.source("", 0).replace(" class=", "."));
            wrong.push(format!("seed {seed}: {fault}\n{:?} {:?}\n{a}\n{b}\n{c}\n{d}", ours.1, theirs.1));
        }
    }
    wrong.sort_by_key(String::len);
    assert!(wrong.is_empty(), "{} wrong, such as\n{}", wrong.len(), wrong[..wrong.len().min(4)].join("\n\n"));
    println!("twins {twins}, up to {most} edits a side: {clean} of {possible} merged with no conflict");
    (clean, possible)
}

#[test]
fn one_edit_on_each_side_lands_on_its_own_element_or_is_a_conflict() {
    let (clean, possible) = check(0, 1);
    assert!(clean * 100 >= possible * 95, "a merge that always names a conflict is no merge: {clean} of {possible}");
}

#[test]
fn the_same_holds_among_twins() {
    let (clean, possible) = check(6, 1);
    assert!(clean * 100 >= possible * 85, "{clean} of {possible}");
}

#[test]
fn the_same_holds_for_several_edits() {
    let (clean, possible) = check(0, 3);
    assert!(clean * 100 >= possible * 80, "{clean} of {possible}");
}

#[test]
fn the_same_holds_for_several_edits_among_twins() {
    let (clean, possible) = check(5, 3);
    assert!(clean * 100 >= possible * 70, "{clean} of {possible}");
}

/// The other side only adds a byte order mark, so that the merge has to take the source apart and write it again.
#[test]
fn every_byte_of_any_source_is_kept() {
    let html = "<div>|</div>|<p>|</p>|<li>|<ul>|</ul>|<b class=a id='b' c>|</b>|<br/>|<!-- c -->|<svg><g/>|</svg>|<td>| |\n|\t|字|&amp;|<script>a<b</script>|<style>a{}</style>|<A HREF = \"x\">|</a>|<!doctype html>|< |<textarea><i></textarea>";
    let css = "a{|}|b:c|;| |\n|/* } */|\"}\"|url(a;b)|@media (a){|@import 'a';|--x:{a}|(;)|字|\\;";
    for (syntax, pieces, first) in [(Syntax::Html, html, "<hr>"), (Syntax::Css, css, "z{}")] {
        let pieces: Vec<_> = pieces.split('|').collect();
        for seed in seeds() {
            let mut rng = Rng::with_seed(seed);
            let mut text = || (0..rng.usize(..12)).map(|_| pieces[rng.usize(..pieces.len())]).collect::<String>();
            let (base, ours, other) = (text(), text(), text());
            let marked = |text: &str, mark: &str| format!("{mark}{first}{text}");
            let merged =
                merge(syntax, &marked(&base, ""), &marked(&ours, ""), &marked(&base, "\u{feff}"), Side::Theirs);
            assert_eq!((merged.text, merged.conflicts), (marked(&ours, "\u{feff}"), vec![]), "seed {seed}: {base:?}");
            for winner in BOTH {
                merge(syntax, &base, &ours, &other, winner);
                merge(Syntax::Script, &base, &ours, &other, winner);
            }
        }
    }
}
