use super::*;
use ports::Code;

#[test]
fn an_example_is_edited_retired_and_brought_back() {
    let world = World::new().for_person();
    let id = world.add("Velvet jukebox", json!({}))["id"].clone();
    let edit = |reference, retired| {
        world.ok("palate_edit_example", json!({ "id": id, "ref": reference, "verdict": "bad", "reason": "", "tags": [], "workspaces": [], "retired": retired }))
    };
    edit("Brass gramophone", false);
    assert_eq!([world.found("jukebox").len(), world.found("gramophone").len()], [0, 1]);
    assert_eq!(world.ok("palate_stats", json!({}))["bad"], 3);
    edit("Brass gramophone", true);
    assert_eq!((world.found("gramophone").len(), world.totals()), (0, [json!(4), json!(12)]));
    assert_eq!(
        column(&world.ok("palate_search", json!({ "query": "GRAMO", "retired": true, "limit": 9 }))["examples"], "ref"),
        ["Brass gramophone"]
    );
    edit("Velvet jukebox", false);
    assert_eq!(world.found("jukebox").len(), 1);
}

#[test]
fn only_a_person_edits() {
    for name in ["palate_edit_example", "palate_edit_principle", "palate_reword", "palate_import"] {
        World::new().refused(Code::Forbidden, name, json!({}));
    }
}

#[test]
fn an_export_arrives_as_candidates_once_and_without_a_clients_taste() {
    let theirs = World::new().for_person();
    theirs.add("Shared 例子", json!({ "reason": "Why" }));
    theirs.add("Client secret", json!({ "workspace_only": true }));
    theirs.ok("palate_learn", json!({ "principle": "Shared rule" }));
    let content = theirs.ok("palate_export", json!({})).as_str().unwrap().to_owned();
    assert!(!content.contains("Client secret"));

    let ours = World::new().for_person();
    let import =
        |content: &str| ours.send("palate_import", json!({ "name": "团队 palate.json", "content": content }), None);
    assert_eq!(
        import(&format!("\u{feff}{}", content.replace('\n', "\r\n"))).unwrap(),
        json!({ "staged": 2, "skipped": 16 })
    );
    assert_eq!(ours.totals(), [4, 12]);
    ours.ok("palate_reword", json!({ "candidate_id": 1, "text": "Our rule", "tags": [], "workspaces": [] }));
    ours.ok("palate_decide", json!({ "candidate_ids": [1, 2], "decision": "accept" }));
    assert_has(&ours.ok("palate_principles", json!({}))["text"], "Our rule");
    assert_eq!(import(&content).unwrap()["staged"], 0);
    assert_has(import(&content[..200]).unwrap_err(), "is not an exported palate");
    assert_has(import(&content.replace("\"good\"", "\"fine\"")).unwrap_err(), "example 1: verdict must be");
}
