//! The palate against a simple model, under seeded runs of calls.

use super::analysis;
use crate::world::*;
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

#[test]
fn taste_grows_only_by_a_decision_and_evidence_only_by_feedback() {
    for seed in 0..8 {
        let (mut random, mut world) = (fastrand::Rng::with_seed(seed), World::new());
        let (mut examples, mut principles, mut evidence) = (4, BTreeSet::new(), 0);
        // Each pending candidate, with its text if it is a principle.
        let (mut pending, mut staged, mut unrated) = (BTreeMap::new(), 0, Vec::new());
        for step in 0..60 {
            let text = format!("Rule {}", random.u8(..6));
            match random.u8(..7) {
                0 | 1 => {
                    let mut input = analysis();
                    input["proposed_principles"][0]["principle"] = text.clone().into();
                    world.ok("palate_intake", input);
                    pending.extend([(staged + 1, None), (staged + 2, Some(text))]);
                    staged += 2;
                }
                2 | 3 => {
                    let ids: BTreeSet<_> = (0..random.u8(1..3)).map(|_| random.u32(1..=staged + 1)).collect();
                    let accepts = random.bool();
                    let input = json!({ "candidate_ids": ids, "decision": if accepts { "accept" } else { "reject" } });
                    let is_valid = ids.iter().all(|id| pending.contains_key(id));
                    assert_eq!(world.send("palate_decide", input, None).is_ok(), is_valid, "seed {seed}, step {step}");
                    for decided in
                        ids.iter().filter(|_| is_valid).filter_map(|id| pending.remove(id)).filter(|_| accepts)
                    {
                        examples += usize::from(decided.is_none());
                        principles.extend(decided);
                    }
                }
                4 => unrated.push(world.ok("palate_review", json!({ "subject": text }))),
                5 => {
                    let Some(review) = unrated.pop() else { continue };
                    let input = json!({ "review_id": review["review_id"], "outcome": "helpful", "accepted_principles": [review["principle_ids"][0]] });
                    world.ok("palate_feedback", input.clone());
                    assert!(world.send("palate_feedback", input, None).is_err(), "feedback counts once");
                    evidence += 1;
                }
                _ => world.restart(),
            }
            let listed = world.ok("palate_principles", json!({}));
            let held: i64 =
                listed["principles"].as_array().unwrap().iter().filter_map(|row| row["evidence"].as_i64()).sum();
            let stats = &listed["stats"];
            assert_eq!(
                json!([stats["examples"], stats["principles"], stats["pending_candidates"], held]),
                json!([examples, 12 + principles.len(), pending.len(), evidence]),
                "seed {seed}, step {step}"
            );
        }
    }
}
