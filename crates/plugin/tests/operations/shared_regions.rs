use crate::world::*;
use ports::Actor;
use serde_json::json;

const HOME: &str = "html/index.html";
const ORDERS: &str = "pages/orders.html";

fn page(links: &str) -> String {
    format!("<title>T</title><nav data-shared=side>{links}</nav><main>Own</main>")
}

fn shop(home: &str, orders: &str) -> World {
    let world = World::with_shop();
    world.ok("write", json!({ "path": HOME, "content": page(home) }));
    world.ok("write", json!({ "path": ORDERS, "content": page(orders) }));
    world
}

#[test]
fn an_edit_follows_in_one_version_and_each_page_keeps_its_current_item() {
    for (home, orders) in [
        (
            r#"<a href="index.html" aria-current="page">Home</a><a href="../pages/orders.html">Orders</a>"#,
            r#"<a href="../html/index.html">Home</a><a href="../pages/orders.html" aria-current="page">Orders</a>"#,
        ),
        (
            r##"<li class="active"><a href="#">Home</a></li><li><a href="#">Orders</a></li>"##,
            r##"<li><a href="#">Home</a></li><li class="active"><a href="#">Orders</a></li>"##,
        ),
        (
            r#"<a class="h bg-accent" href="/html/index.html">Home</a><a class="o text-muted" href="/pages/orders.html">Orders</a>"#,
            r#"<a class="h text-muted" href="/html/index.html">Home</a><a class="o bg-accent" href="/pages/orders.html">Orders</a>"#,
        ),
    ] {
        let world = shop(home, orders);
        let versions = world.versions().len();
        let reply = world.ok("edit", json!({ "path": HOME, "old": ">Home<", "content": ">Start<" }));
        assert_eq!(world.text(ORDERS), page(&orders.replace("Home", "Start")));
        assert_has(&reply["text"], ORDERS);
        assert_eq!(world.versions().len(), versions + 1);
    }
}

#[test]
fn a_new_copy_changes_no_other_page_and_an_empty_one_is_filled() {
    let world = shop("<a href=../pages/orders.html>Orders</a>", "Shortened");
    assert_has(world.text(HOME), "Orders");
    world.ok("write", json!({ "path": "pages/new.html", "content": page("\n") }));
    assert_eq!(world.text("pages/new.html"), world.text(HOME));
    world.ok("page_create", json!({ "pageId": "help", "name": "Q & A" }));
    assert_has(
        world.text("pages/help.html"),
        "<title>Q &amp; A</title><nav data-shared=side><a href=../pages/orders.html>Orders</a></nav><main>\n    <h1>Q &amp; A</h1>",
    );
}

#[test]
fn an_edit_by_another_program_follows_too_but_a_restore_does_not() {
    let mut world = shop("Old", "Own copy");
    let settle = |world: &mut World| {
        world.by(Actor::System, |world| world.ok("edits_settled", json!({ "root": SHELF, "folder": "shop" })))
    };
    let versions = world.versions().len();
    world.put(HOME, page("New"));
    settle(&mut world);
    assert_eq!((world.text(ORDERS), world.versions().len()), (page("New"), versions + 1));
    world.ok("snapshot_undo", json!({}));
    settle(&mut world);
    assert_eq!([world.text(HOME), world.text(ORDERS)], [page("Old"), page("Own copy")]);

    let turn = world.turn("a", 1, "Rename it");
    world.write_in_turn(&turn, "shop/html/index.html", &page("Agent"), |_| {});
    assert_eq!(world.end_turn(&turn)[0]["files"], json!([HOME, ORDERS]));
}
