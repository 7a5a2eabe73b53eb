mod git;
mod interleaved;
mod site;

use crate::world::*;
use ports::Actor;
use serde_json::json;
use site::*;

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
        (
            r#"<button role="tab" aria-selected="true">Home</button><button role="tab" aria-selected="false">Orders</button>"#,
            r#"<button role="tab" aria-selected="false">Home</button><button role="tab" aria-selected="true">Orders</button>"#,
        ),
        (
            r##"<a href="#" data-state="active">Home</a><a href="#">Orders</a>"##,
            r##"<a href="#">Home</a><a href="#" data-state="active">Orders</a>"##,
        ),
        (
            r#"<span data-here style='color:red'>Home</span><span>Orders</span>"#,
            r#"<span>Home</span><span data-here style='color:red'>Orders</span>"#,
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
    let mut world = shop("Old", "Old");
    let versions = world.versions().len();
    world.put(HOME, page("New"));
    settle(&mut world);
    assert_eq!((world.text(ORDERS), world.versions().len()), (page("New"), versions + 1));
    world.ok("snapshot_undo", json!({}));
    settle(&mut world);
    assert_eq!([world.text(HOME), world.text(ORDERS)], [page("Old"), page("Old")]);

    let turn = world.turn("a", 1, "Rename it");
    world.write_in_turn(&turn, "shop/html/index.html", &page("Agent"), |_| {});
    assert_eq!(world.end_turn(&turn)[0]["files"], json!([HOME, ORDERS]));
}

/// Each pair is the marks of the current item, and those of the others.
const MARKS: [(&str, &str); 5] = [
    (r#" aria-current="page""#, ""),
    (r#" aria-selected="true""#, r#" aria-selected="false""#),
    (r#" data-state="open""#, r#" data-state="closed""#),
    (r#" class="tab lit""#, r#" class="tab dim""#),
    (r#" data-nav-here="""#, ""),
];

#[test]
fn whatever_marks_the_current_item_stays_with_each_page_through_any_edit() {
    for (on, off) in MARKS {
        let menu = |items: &[(&str, &str)], current: &str| {
            let link = |(id, label): &(&str, &str)| {
                format!("\n<a href=\"/pages/{id}.html\"{}>{label}</a>", if *id == current { on } else { off })
            };
            page(&items.iter().map(link).collect::<String>())
        };
        let (a, b, c, d) = (("a", "A"), ("b", "B"), ("c", "C"), ("d", "D"));
        let edits: [&[_]; 6] =
            [&[a, ("b", "Bee"), c], &[("a", "Ay"), b, c], &[c, b, a], &[a, c], &[b, c], &[a, b, d, c]];
        for items in edits {
            let mut world = World::with_shop();
            for id in ["a", "b", "c", "d"] {
                world.put(&format!("pages/{id}.html"), menu(&[a, b, c], id));
            }
            settle(&mut world);
            world.put("pages/a.html", menu(items, "a"));
            assert_eq!(settle(&mut world), NO_NOTES, "{on} {items:?}");
            for id in ["a", "b", "c", "d"] {
                assert_eq!(world.text(&format!("pages/{id}.html")), menu(items, id), "{on} on {id}");
            }
        }

        let mut world = World::with_shop();
        world.put("pages/a.html", menu(&[a, b, c], "a"));
        world.put("pages/b.html", menu(&[a, b, c], "b"));
        settle(&mut world);
        world.ok("write", json!({ "path": "pages/c.html", "content": page("") }));
        assert_eq!(world.text("pages/c.html"), menu(&[a, b, c], "c"), "{on}");
        world.put("pages/a.html", menu(&[a, b, c], "c"));
        settle(&mut world);
        assert_eq!(world.text("pages/b.html"), menu(&[a, b, c], "b"), "choosing another item is no shared edit");
    }
}

#[test]
fn a_copy_of_the_current_item_is_not_current_elsewhere_and_a_new_look_for_it_follows() {
    let links = |home: &str, orders: &str| format!("<a class=\"{home}\">Home</a><a class=\"{orders}\">Orders</a>");
    let world = shop(&links("tab active", "tab"), &links("tab", "tab active"));
    edit(&world, HOME, "tab active", "tab lit");
    assert_eq!(world.text(ORDERS), page(&links("tab", "tab lit")));
    edit(&world, HOME, "Home</a>", "Home</a><a class=\"tab lit\">Home</a>");
    assert_eq!(world.text(ORDERS), page(&format!("<a class=\"tab\">Home</a>{}", links("tab", "tab lit"))));
}

#[test]
fn what_one_page_has_of_its_own_is_kept_and_so_are_its_line_ends() {
    let mut world = site();
    let own = world.text(HELP).replace("</ul>", "</ul>\n    <p>Only here</p>").replace('\n', "\r\n");
    world.ok("write", json!({ "path": "pages/own.html", "content": format!("\u{feff}{own}") }));
    edit(&world, HOME, ">Orders<", ">订单<");
    assert_eq!(world.text("pages/own.html"), format!("\u{feff}{}", own.replace(">Orders<", ">订单<")));
    assert_eq!(settle(&mut world), NO_NOTES);
}

#[test]
fn two_saves_on_two_pages_at_once_both_reach_every_page() {
    let mut world = site();
    save(&world, HOME, ">Home<", ">Start<");
    save(&world, ORDERS, ">Help<", ">Support<");
    assert_eq!(settle(&mut world), NO_NOTES);
    assert_everywhere(&world, &["Start", "Orders", "Support"]);
}

#[test]
fn a_save_that_the_agent_overtakes_still_reaches_every_page() {
    let mut world = site();
    save(&world, HOME, ">Home<", ">Start<");
    edit(&world, ORDERS, ">Help<", ">Support<");
    assert_eq!(settle(&mut world), NO_NOTES);
    assert_everywhere(&world, &["Start", "Orders", "Support"]);
}

#[test]
fn in_a_conflict_each_page_keeps_its_own_and_the_user_or_the_model_is_told() {
    let mut world = site();
    save(&world, HOME, ">Help<", ">Support<");
    save(&world, ORDERS, ">Help<", ">Questions<");
    let notes = settle(&mut world);
    assert!(notes.contains(&format!("conflict {HOME}")) && notes.contains(&format!("conflict {ORDERS}")), "{notes:?}");
    assert_eq!([&labels(&world.text(HOME))[2], &labels(&world.text(ORDERS))[2]], ["Support", "Questions"]);
    assert_eq!(settle(&mut world), NO_NOTES);

    assert_has(edit(&world, HOME, ">Support<", ">Contact<"), &format!("{ORDERS}: its own change"));
    edit(&world, ORDERS, ">Questions<", ">Contact<");
    assert_everywhere(&world, &["Home", "Orders", "Contact"]);
}

#[test]
fn a_stale_buffer_takes_nothing_away_and_gives_only_its_new_edit() {
    let stale_edits = [
        ("Own text", "New text", vec!["Home", "Orders", "Help", "Reports"]),
        (">Home<", ">Start<", vec!["Start", "Orders", "Help", "Reports"]),
    ];
    for (old, new, expected) in stale_edits {
        let mut world = site();
        let buffer = world.text(ORDERS);
        edit(&world, HOME, "</ul>", &before_end("Reports"));
        world.put(ORDERS, buffer.replace(old, new));
        assert_eq!(settle(&mut world), [format!("caughtUp {ORDERS}")]);
        assert_everywhere(&world, &expected);
        assert_has(world.text(ORDERS), new);
    }

    let mut world = site();
    let buffer = world.text(ORDERS);
    edit(&world, HOME, "</ul>", &before_end("Reports"));
    world.put(ORDERS, buffer.replace("</ul>", &before_end("Billing")));
    settle(&mut world);
    for page in PAGES {
        let mut found = labels(&world.text(page));
        found.sort();
        assert_eq!(found, ["Billing", "Help", "Home", "Orders", "Reports"], "{page}");
    }
}

#[test]
fn a_stale_buffer_between_two_quick_edits_to_one_link_gets_both() {
    let mut world = site();
    let buffer = world.text(ORDERS);
    edit(&world, HOME, ">Help<", ">Support<");
    world.put(ORDERS, buffer.replace("Own text", "New text"));
    edit(&world, HOME, ">Support<", ">Contact<");
    settle(&mut world);
    assert_everywhere(&world, &["Home", "Orders", "Contact"]);
    assert_has(world.text(ORDERS), "New text");
}

#[test]
fn an_editor_may_replace_what_it_has_just_added() {
    let mut world = site();
    save(&world, HOME, "</ul>", &before_end("Reprots"));
    settle(&mut world);
    save(&world, HOME, "Reprots", "Reports");
    assert_eq!(settle(&mut world), NO_NOTES);
    assert_everywhere(&world, &["Home", "Orders", "Help", "Reports"]);
}

#[test]
fn a_model_that_writes_a_page_from_memory_takes_nothing_away_but_can_go_back_on_purpose() {
    let world = site();
    let memory = world.text(ORDERS);
    edit(&world, HOME, "</ul>", &before_end("Reports"));
    let reply = world.ok("write", json!({ "path": ORDERS, "content": memory.replace("Own text", "New text") }));
    assert_has(&reply["text"], "old copy");
    assert_everywhere(&world, &["Home", "Orders", "Help", "Reports"]);
    edit(&world, ORDERS, &before_end("Reports"), "</ul>");
    assert_everywhere(&world, &["Home", "Orders", "Help"]);
}

#[test]
fn a_model_that_writes_over_a_save_which_has_not_settled_keeps_its_region() {
    let mut world = site();
    let memory = world.text(HOME);
    save(&world, HOME, ">Help<", ">Support<");
    world.ok("write", json!({ "path": HOME, "content": memory.replace("Own text", "New text") }));
    settle(&mut world);
    assert_everywhere(&world, &["Home", "Orders", "Support"]);
}

#[test]
fn a_page_that_is_brought_back_takes_nothing_away() {
    let mut world = site();
    let deleted = world.ok("page_delete", json!({ "pageId": "help" }));
    edit(&world, HOME, ">Orders<", ">Sales<");
    world.by(Actor::Person, |world| world.ok("revert", deleted["step"].clone()));
    assert_everywhere(&world, &["Home", "Sales", "Help"]);

    let kept = world.text(HELP);
    world.ok("page_delete", json!({ "pageId": "help" }));
    edit(&world, HOME, ">Home<", ">Start<");
    world.put(HELP, kept);
    settle(&mut world);
    edit(&world, HELP, ">Help<", ">Support<");
    assert_eq!(labels(&world.text(ORDERS)), ["Start", "Sales", "Support"]);
}

#[test]
fn keeping_a_variant_takes_nothing_away_and_reaches_a_page_that_was_added_since() {
    let world = site();
    world.ok("variant_create", json!({ "variant": "a" }));
    world.ok("edit", json!({ "variant": "a", "path": HOME, "old": ">Home<", "content": ">Start<" }));
    world.ok("write", json!({ "variant": "a", "path": "pages/extra.html", "content": page("") }));
    edit(&world, ORDERS, "</ul>", &before_end("Reports"));
    world.ok("page_create", json!({ "pageId": "later" }));
    world.ok("variant_keep", json!({ "variant": "a" }));
    let expected = ["Start", "Orders", "Help", "Reports"];
    assert_everywhere(&world, &expected);
    assert_eq!(labels(&world.text("pages/later.html")), expected);
    assert_eq!(labels(&world.text("pages/extra.html")), expected);
}

#[test]
fn undoing_a_turn_reaches_a_page_that_was_added_since_in_the_same_version() {
    let mut world = site();
    let turn = world.turn("a", 1, "Add reports");
    world.as_caller(turn.clone(), |world| edit(world, HOME, "</ul>", &before_end("Reports")));
    let step = world.end_turn(&turn)[0]["step"].clone();
    world.ok("page_create", json!({ "pageId": "later" }));
    edit(&world, ORDERS, ">Home<", ">Start<");
    let (before, versions) = (world.shop(), world.versions().len());
    world.by(Actor::Person, |world| world.ok("revert", step));
    assert_everywhere(&world, &["Start", "Orders", "Help"]);
    assert_eq!(labels(&world.text("pages/later.html")), ["Start", "Orders", "Help"]);
    assert_eq!(world.versions().len(), versions + 1);
    world.by(Actor::Person, |world| world.ok("undo", json!({})));
    assert_eq!(world.shop(), before);
}

#[test]
fn a_region_with_a_missing_or_spare_tag_is_reported_and_follows_once_it_is_repaired() {
    let framed = |top: &str, own: &str| {
        format!("<div class=app>\n<div data-shared=top>{top}<i>End</i></div>\n<main>{own}</main>\n</div>")
    };
    for broken in ["<div>New", "<div>New</div></div>", "<div><span>New</div>", "<div>New</div><!--"] {
        let mut world = World::with_shop();
        for page in PAGES {
            world.put(page, framed("<div>Old</div>", page));
        }
        settle(&mut world);
        world.put(HOME, framed(broken, HOME));
        assert_eq!(settle(&mut world), [format!("unbalancedTags {HOME}")], "{broken}");
        assert_eq!(world.text(ORDERS), framed("<div>Old</div>", ORDERS));
        assert_has(edit(&world, ORDERS, "<i>", "<i class=b>"), &format!("{HOME}: a tag is missing or spare"));

        world.put(HOME, framed("<div>New</div>", HOME));
        settle(&mut world);
        for page in PAGES {
            assert_eq!(world.text(page), framed("<div>New</div>", page).replace("<i>", "<i class=b>"), "{broken}");
        }
    }
}

#[test]
fn tags_that_need_no_end_and_text_that_looks_like_one_are_no_damage() {
    let links = |label: &str| {
        format!(
            "<ul><li>{label}<li><p>B<br></ul><svg><path/></svg><!-- </div> --><script>'</b>'</script><img alt='</i>'>"
        )
    };
    let world = shop(&links("A"), &links("A"));
    edit(&world, HOME, "<li>A", "<li>Z");
    assert_eq!(world.text(ORDERS), page(&links("Z")));
}
