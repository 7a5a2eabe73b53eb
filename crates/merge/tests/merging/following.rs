//! An element is followed through any edits, or else lost. It is never taken for another.

use crate::model::{Element, page};
use fastrand::Rng;
use merge::follow_elements;

const SEEDS: u64 = 300;
const EDITS: usize = 6;

fn ids(page: &Element) -> Vec<usize> {
    page.all().iter().map(|element| element.id).collect()
}

#[test]
fn through_any_edits_an_element_is_found_or_lost_but_never_mistaken() {
    let (mut surviving, mut found) = (0, 0);
    for seed in 0..SEEDS {
        let mut rng = Rng::with_seed(seed);
        let first = page(&mut rng, 0);
        let (mut now, mut states) = (first.clone(), vec![first.source("  ", 0)]);
        for number in 0..EDITS {
            if now.children.is_empty() {
                break;
            }
            let (id, edit) = now.random_edit(&mut rng, &number.to_string());
            now.apply(id, &edit);
            states.push(now.source(["  ", "\t", ""][rng.usize(..3)], 0));
        }
        let positions: Vec<_> = (0..ids(&first).len()).collect();
        for (id, position) in ids(&first).into_iter().zip(follow_elements(&states, &positions).unwrap()) {
            assert!(position.is_none_or(|position| ids(&now)[position] == id), "{seed}: {id} in {states:#?}");
            surviving += usize::from(now.find(id).is_some());
            found += usize::from(position.is_some());
        }
    }
    assert!(100 * found >= 98 * surviving, "{found} of {surviving}");
}

#[test]
fn the_second_item_is_followed_through_these_states() {
    let list = |items: &str| items.split(' ').map(|item| format!("<li>{item}</li>")).collect::<String>();
    for (states, expected) in [
        ("a b c", Some(1)),
        ("a b c, a reworded c, reworded a c", Some(0)),
        ("a b c, a c, a b c", Some(1)),
        ("a b c, a c, a c b", Some(2)),
        ("a b c, a c, a other c", None),
        ("a b b c, a b c", None),
        ("a Tea c d, a green-tea c", Some(1)),
        ("a 开始试用 c d, a 免费试用吧 c", None),
        ("a 开始试用 c d, a 立即开始试用 c", Some(1)),
        ("row-1 row-2 row-3 row-4, row-1 row-5 row-3", None),
    ] {
        let texts: Vec<_> = states.split(", ").map(list).collect();
        assert_eq!(follow_elements(&texts, &[1, 99]), Some(vec![expected, None]), "{states}");
    }
}

#[test]
fn a_part_of_a_card_stays_with_its_card_when_values_pass_from_one_card_to_another() {
    let cards = |cards: &str| -> String {
        let card = |card: &str| {
            let (name, price) = card.split_once(':').unwrap();
            format!("<div class=card><h3>{name}</h3><p>{price}</p><button>Buy</button></div>")
        };
        cards.split(' ').map(card).collect()
    };
    // The name, the price and the button of the last card.
    let follow = |after: &str| follow_elements(&[cards("Basic:9 Plus:19 Pro:29"), cards(after)], &[9, 10, 11]).unwrap();
    assert_eq!(follow("Basic:19 Plus:29 Pro:39"), [Some(9), Some(10), Some(11)]);
    assert_eq!(follow("Pro:35 Plus:19 Basic:12"), [Some(1), Some(2), Some(3)]);
    assert_eq!(follow("Basic:9 Plus:29 Pro:19"), [Some(9), Some(10), Some(11)]);
    assert_eq!(follow("Basic:9 Plus:19 Gift:50"), [None; 3]);
}

#[test]
fn a_button_that_became_a_link_is_followed() {
    let states = ["<p>Hi</p><button class=b>Start</button>", "<p>Hi</p><a href=# class=b>Start</a>"];
    assert_eq!(follow_elements(&states, &[1]), Some(vec![Some(1)]));
}
