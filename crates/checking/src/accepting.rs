//! Differences that someone has set aside. They are not to be fixed, and do not lower the score.

use crate::ViewDifference;
use ports::{Actor, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// It holds until the difference changes: that gives it another id, or more elements.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Acceptance {
    pub id: String,
    /// The difference, as it was told then.
    pub message: String,
    pub count: usize,
    pub reason: String,
    pub by: Actor,
    pub at: Timestamp,
}

/// The id and the cost of each difference in one view.
#[derive(Clone, Serialize, Deserialize)]
pub struct ViewCosts {
    pub width: u32,
    pub costs: Vec<(String, f64)>,
}

impl ViewCosts {
    pub fn score(&self, accepted: &[Acceptance]) -> f64 {
        let counted = self.costs.iter().filter(|(id, _)| accepted.iter().all(|acceptance| acceptance.id != *id));
        verify::score(counted.map(|(_, cost)| *cost))
    }
}

/// Takes the accepted ones out of `differences`, and gives the acceptances that hold.
pub fn set_aside(differences: &mut Vec<ViewDifference>, acceptances: &[Acceptance]) -> Vec<Acceptance> {
    let holds = |acceptance: &&Acceptance| {
        let counts = differences.iter().filter(|found| found.id == acceptance.id).map(|found| found.difference.count);
        counts.max().is_some_and(|count| count <= acceptance.count)
    };
    let accepted: Vec<_> = acceptances.iter().filter(holds).cloned().collect();
    differences.retain(|found| accepted.iter().all(|acceptance| acceptance.id != found.id));
    accepted
}
