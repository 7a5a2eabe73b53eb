use crate::world::*;
use ports::Code;
use serde_json::json;

#[test]
fn any_html_file_is_a_page_and_the_manifest_adds_names() {
    let world = World::with_shop();
    world.put("草稿/Old Draft.HTML", "<p>");
    world.ok("page_create", json!({ "pageId": "order-list" }));
    world.ok("page_rename", json!({ "pageId": "index", "name": "  今天 \n <b> " }));
    let pages = &world.ok("page_list", json!({}))["pages"];
    assert_eq!(column(pages, "id"), ["index", "草稿/Old Draft.HTML", "order-list"]);
    assert_eq!(column(pages, "name"), ["今天 <b>", "Old Draft", "Order List"]);
    world.refused(Code::AlreadyExists, "page_create", json!({ "pageId": "index" }));
    world.refused(Code::InvalidArgument, "page_delete", json!({ "pageId": "index" }));
}

#[test]
fn a_copy_works_from_its_new_place_with_files_of_its_own() {
    let world = World::with_shop();
    world.put("html/hero.png", PNG);
    world.put("css/pages/index.css", "h1 { color: red }");
    world.put("html/index.html", r#"<link rel="stylesheet" href="../css/pages/index.css"><img src="hero.png">"#);
    world.ok("page_create", json!({ "pageId": "copy", "from": "index" }));
    assert_eq!(
        world.text("pages/copy.html"),
        r#"<link rel="stylesheet" href="../css/pages/copy.css"><img src="../html/hero.png">"#
    );
    assert_eq!(world.text("css/pages/copy.css"), "h1 { color: red }");
}

#[test]
fn a_delete_keeps_shared_files_names_the_links_left_and_can_be_undone() {
    let world = World::with_shop();
    world.ok("page_create", json!({ "pageId": "cart" }));
    world.put("html/index.html", "<link rel=stylesheet href=../css/pages/cart.css>\n<a href=../pages/cart.html>");
    let before = world.shop();
    assert_has(&world.ok("page_delete", json!({ "pageId": "cart" }))["text"], "html/index.html:2");
    let left: Vec<_> = world.shop().into_keys().filter(|path| path.contains("cart")).collect();
    assert_eq!(left, ["css/pages/cart.css"]);
    world.ok("snapshot_undo", json!({}));
    assert_eq!(world.shop(), before);
}

#[test]
fn a_cut_manifest_is_rebuilt_from_what_is_left_and_kept() {
    let world = World::with_shop();
    world.ok("page_create", json!({ "pageId": "cart", "name": "Basket" }));
    world.ok("page_create", json!({ "pageId": "help", "name": "Support" }));
    let whole = world.text("_studio/pages.json");
    let cut = &whole[..whole.find("Support").unwrap()];
    world.put("_studio/pages.json", cut);
    let listed = world.ok("page_list", json!({}));
    assert_eq!(column(&listed["pages"], "name"), ["Home", "Basket", "Help"]);
    assert_has(&listed["text"], "has been rebuilt");
    assert_eq!(world.files.contents(&format!("{SHELF}/_studio/damaged")).into_values().collect::<Vec<_>>(), [cut]);
    assert!(!world.ok("page_list", json!({}))["text"].to_string().contains("damaged"));
}
