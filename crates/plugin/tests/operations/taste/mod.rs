mod checking;
mod learning;
mod sharing;

use crate::world::*;
use ports::{Actor, Code};
use protocol::{Look, Measured, Node, Rect};
use serde_json::{Value, json};

/// One card, as round as the design's `--radius`.
fn card(css: &str) -> Measured {
    let radius = css.split_once("--radius: ").map_or("0", |(_, rest)| rest.split(';').next().unwrap());
    let look = Look::read(|name| {
        match name {
            "border-radius" => radius,
            "background-color" => "#eee",
            "visibility" | "overflow-x" | "overflow-y" => "visible",
            _ => "none",
        }
        .into()
    });
    let node = Node { tag: "div".into(), rect: Rect { x: 0.0, y: 0.0, w: 300.0, h: 200.0 }, ..Node::default() };
    Measured { nodes: vec![node], looks: vec![look], ..Measured::default() }
}

fn studio() -> World {
    let world = World::with_shop().for_person();
    world.browser.draw.set(Some(card));
    world
}

fn at_most(value: u32) -> Value {
    json!({ "metric": "max_radius", "op": "<=", "value": f64::from(value) })
}

impl World {
    fn round(&self, radii: &[u32]) {
        radii
            .iter()
            .for_each(|radius| drop(self.ok("tokens_set", json!({ "values": { "--radius": format!("{radius}px") } }))));
    }

    /// A turn in which the agent sets the radius.
    fn answer(&mut self, request: &str, radius: u32) {
        let turn = self.turn("chat", self.versions().len() as u32, request);
        self.write_in_turn(&turn, "shop/css/token.css", &format!(":root {{ --radius: {radius}px; }}"), |_| {});
        self.end_turn(&turn);
    }

    /// The message that the studio sends for one pin with this note.
    fn pin(&self, note: &str) -> String {
        self.ok("edit_request", crate::guards::pinned(self, note))["message"].as_str().unwrap().into()
    }

    /// The pending candidates, once the design has been studied.
    fn studied(&mut self, slug: &str) -> Vec<Value> {
        self.by(Actor::System, |world| world.ok("study_edits", json!({ "root": SHELF, "folder": slug })));
        self.ok("palate_candidates", json!({ "status": "pending" }))["candidates"].as_array().unwrap().clone()
    }

    fn decide(&self, candidate: &Value, decision: &str) {
        self.ok("palate_decide", json!({ "candidate_ids": [candidate["candidate_id"]], "decision": decision }));
    }
}
