use crate::{guards::pinned, world::*};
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

fn in_chinese() -> World {
    let mut world = World::with_shop().for_person();
    world.caller.language = Language::Zh;
    world
}

#[test]
fn a_request_shows_the_users_words_or_one_chinese_line_and_keeps_its_details_for_the_model() {
    let world = in_chinese();
    let pins = ["大一点", " ", "换成\n绿色"].map(|note| pinned(&world, note)["pins"][0].clone());
    let finding = json!({ "rule": "contrast", "at": [], "element": "p", "message": "太淡" });
    let page = "html/index.html";
    for (name, input, message, detail) in [
        ("edit_request", json!({ "pins": pins }), "大一点\n换成 绿色", "3. html/index.html:"),
        ("edit_request", pinned(&world, ""), "请看我在设计稿中选中的元素。", "1. html/index.html:"),
        (
            "mend_request",
            json!({ "page": page, "device": "mobile", "findings": [finding] }),
            "修复 html/index.html 中的 1 个问题。",
            "measured on mobile",
        ),
        (
            "variant_request",
            json!({ "page": page, "count": 2, "direction": "" }),
            "尝试 2 个备选方案。",
            "variant_create",
        ),
        ("style_request", json!({ "styleId": "bento-box-grid" }), "为 shop 补全新风格的其余部分。", "bento-box-grid"),
    ] {
        let prepared = world.ok(name, input);
        assert_eq!(prepared["message"], message);
        assert_has(&prepared["prompt"], detail);
    }
}

#[test]
fn the_home_page_is_named_in_each_readers_language_until_it_is_renamed() {
    let mut world = in_chinese();
    let home = |world: &World| world.ok("page_list", json!({}))["pages"][0]["name"].clone();
    world.ok("page_create", json!({ "pageId": "cart" }));
    assert_eq!(home(&world), "首页");
    world.caller.language = Language::En;
    assert_eq!(home(&world), "Home");
    world.ok("page_rename", json!({ "pageId": "index", "name": "Start" }));
    world.caller.language = Language::Zh;
    assert_eq!(home(&world), "Start");
}

#[test]
fn a_fault_in_json_keeps_the_parsers_words_in_english_and_has_none_of_them_in_chinese() {
    for text in ["", "[1,", "[1,]", "{1: 2}", "[\"a\"]", "[1] 2", "[\"\\x\"]", "\n\n首页"] {
        let error = serde_json::from_str::<Vec<u32>>(text).unwrap_err();
        let fault = ports::input::json_fault(&error);
        assert_eq!(fault.to_string(), error.to_string());
        let chinese = fault.render(Language::Zh);
        assert!(!chinese.contains(|letter: char| letter.is_ascii_alphabetic()), "{chinese}");
        assert_has(chinese, &format!("第 {} 行", error.line()));
    }
}
