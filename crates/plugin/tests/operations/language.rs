use crate::world::*;
use ports::{Code, Language};
use serde_json::json;

#[test]
fn errors_and_findings_come_in_the_callers_language_and_the_models_text_stays_english() {
    let mut world = World::with_shop().for_person();
    world.caller.language = Language::Zh;
    assert_eq!(
        world.refused(Code::UnknownDesign, "zip", json!({ "slug": "blog" })),
        "没有设计 blog。现有的设计：shop。"
    );
    world.put("html/index.html", "<img src='style.css'>");
    let audit = world.ok("audit", json!({}));
    assert_eq!(audit["findings"][0]["message"], "\"style.css\" 不存在。是不是想写 \"../css/style.css\"？");
    assert_has(&audit["text"], "does not exist. Did you mean");
}

#[test]
fn a_stored_error_is_read_back_in_the_readers_language() {
    let mut world = World::with_shop().for_person();
    world.model.replies.borrow_mut().push_back(Err(ports::error!(Unavailable, "design-agent-too-slow")));
    world.refused(Code::Unavailable, "agent", json!({ "message": "Hello" }));
    assert_has(
        world.files.text(&format!("{SHELF}/_studio/agents/shop.json")).unwrap(),
        "\"text\": \"The design agent failed",
    );
    world.caller.language = Language::Zh;
    assert_has(&world.ok("agent_history", json!({}))["entries"][1]["text"], "设计智能体失败了");
}
