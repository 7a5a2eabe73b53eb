mod conflicts;
mod decisions;
mod exchange;
mod feedback;
mod items;
mod mirrors;
mod older_exchange;
mod originals;
mod panel;
mod retrieval;
mod rules;

use crate::world::*;
use serde_json::{Value, json};

fn analysis() -> Value {
    json!({
        "subject": "Bakery landing page", "verdict": " Good ", "summary": "Calm", "source": "shot.png", "tags": ["Landing"],
        "observations": [{ "area": "Color", "finding": "One accent" }],
        "proposed_principles": [{ "principle": "Show the bread", "evidence": "The hero is a loaf", "tags": ["food"] }],
    })
}

impl World {
    fn add(&self, reference: &str, more: Value) -> Value {
        let mut example = json!({ "ref": reference, "verdict": "good" });
        example.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        self.ok("palate_add", example)
    }

    fn found(&self, subject: &str) -> Vec<String> {
        column(&self.ok("palate_review", json!({ "subject": subject }))["relevant_examples"], "ref")
    }

    fn totals(&self) -> [Value; 2] {
        let stats = self.ok("palate_stats", json!({}));
        [stats["examples"].clone(), stats["principles"].clone()]
    }

    fn database(&self) -> Box<dyn ports::Database> {
        ports::Databases::open(&*self.databases, &ports::fakes::path("/home/palate/palate.db")).unwrap()
    }

    fn mirror(&mut self, name: &str) -> String {
        let actor = std::mem::replace(&mut self.caller.actor, ports::Actor::System);
        self.ok("palate_mirrors", json!({}));
        self.caller.actor = actor;
        self.files.text(&format!("/home/palate/{name}")).unwrap()
    }
}
