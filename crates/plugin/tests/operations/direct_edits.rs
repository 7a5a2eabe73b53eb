use crate::{guards::pinned, world::*};
use ports::{Actor, Code};
use serde_json::json;

const PAGE: &str = "<h1>Old</h1><p>Words</p>\n<footer>End</footer>";

#[test]
fn the_agent_is_told_of_an_edit_by_hand_and_cannot_write_over_it_unawares() {
    let mut world = World::with_shop();
    world.ok("write", json!({ "path": "html/index.html", "content": PAGE }));
    world.by(Actor::Person, |world| {
        world.ok("element_style", json!({ "selector": "h1", "styles": { "fontSize": "40px" } }))
    });
    let told =
        |world: &mut World| world.by(Actor::System, |world| world.ok("describe_edits", json!({}))["line"].clone());
    assert_has(told(&mut world), "font-size: 40px");

    let design_agent_is_told = |world: &World| {
        world.ok("agent", json!({ "message": "Go on" }));
        world.model.prompts.borrow().last().unwrap().contains("font-size: 40px")
    };
    assert!(design_agent_is_told(&world));

    let from_memory = json!({ "path": "html/index.html", "content": PAGE.replace("Words", "More words") });
    assert_has(world.refused(Code::Changed, "write", from_memory), "font-size: 40px");
    world.ok(
        "write",
        json!({ "path": "html/index.html", "content": world.text("html/index.html").replace("End", "Fin") }),
    );
    assert_eq!(told(&mut world), "");
    assert!(!design_agent_is_told(&world));
    world.ok("edit", json!({ "path": "html/index.html", "old": " style=\"font-size: 40px\"", "content": "" }));
    world.ok("write", json!({ "path": "html/index.html", "content": PAGE }));
}

#[test]
fn a_value_can_never_close_its_rule_or_its_tag() {
    let world = World::with_shop();
    world.put("html/index.html", PAGE);
    for (name, value) in [
        ("color", "red}a{top:0"),
        ("color", "red;top:0"),
        ("color", "'</style>'"),
        ("color", "red/*"),
        ("a:b;color", "red"),
        ("color", ""),
    ] {
        world.refused(Code::InvalidArgument, "element_style", json!({ "selector": "h1", "styles": { name: value } }));
    }
    world.ok("element_style", json!({ "selector": "h1", "styles": { "font-family": "\"><b onload='&'\"" } }));
    assert_eq!(
        world.text("html/index.html"),
        PAGE.replace("<h1>", "<h1 style=\"font-family: &quot;><b onload='&amp;'&quot;\">")
    );
}

#[test]
fn a_lost_pin_and_one_on_a_deleted_page_are_sent_as_lost_with_the_others() {
    let world = World::with_shop().for_person();
    let pin = pinned(&world, "Bigger")["pins"][0].clone();
    let mut pins = [pin.clone(), pin.clone(), pin];
    (pins[0]["lost"], pins[1]["page"]) = (true.into(), "pages/gone.html".into());
    let prompt = world.ok("edit_request", json!({ "pins": pins }))["prompt"].clone();
    for line in [
        "1. html/index.html (LOST: the element",
        "2. pages/gone.html (LOST: this page has been deleted)",
        "3. html/index.html:",
    ] {
        assert_has(&prompt, line);
    }
}
