use crate::world::*;
use ports::{Actor, Code};
use serde_json::{Value, json};

const CSS: &str = "h1 { color: red; top: 0 }\np { margin: 0 }\n";

fn with_variants() -> World {
    let world = World::with_shop().for_person();
    world.put("css/style.css", CSS);
    for colour in ["blue", "green", "gold"] {
        world.ok("variant_create", json!({ "variant": colour }));
        world.ok("edit", json!({ "variant": colour, "path": "css/style.css", "old": "red", "content": colour }));
    }
    world
}

fn open(world: &World) -> Vec<String> {
    column(&world.ok("variant_list", json!({}))["variants"], "id")
}

#[test]
fn a_variant_lies_over_the_design_and_follows_its_other_files() {
    let world = with_variants();
    world.put("js/app.js", "later");
    let read = |path: &str| world.ok("read", json!({ "variant": "blue", "path": path }))["content"].clone();
    assert_eq!((read("css/style.css"), read("js/app.js")), (CSS.replace("red", "blue").into(), "later".into()));
    assert_eq!(world.text("css/style.css"), CSS);
    world.ok("variant_undo", json!({ "variant": "blue", "redo": false }));
    assert_eq!(read("css/style.css"), CSS);
    world.refused(Code::NothingToDo, "variant_keep", json!({ "variant": "blue" }));
    assert_has(world.refused(Code::NotFound, "read", json!({ "variant": "pink", "path": "a" })), "blue, green, gold");
    world.refused(Code::AlreadyExists, "variant_create", json!({ "variant": "blue" }));
    assert_has(&world.ok("freeze", json!({}))["text"], "still open, and are not part of it: blue, green, gold");
}

#[test]
fn keeping_one_merges_it_as_one_version_and_undo_opens_the_choice_again() {
    let world = with_variants();
    let meanwhile = CSS.replace("top: 0", "top: 1px");
    world.put("css/style.css", &meanwhile);
    world.ok("variant_keep", json!({ "variant": "green" }));
    assert_eq!((world.text("css/style.css"), open(&world)), (meanwhile.replace("red", "green"), vec![]));
    assert!(world.reasons().ends_with(&["variant: blue", "variant: gold", "variant: keep green"].map(String::from)));

    world.ok("undo", json!({}));
    assert_eq!((world.text("css/style.css"), open(&world).len()), (meanwhile.clone(), 3));
    world.ok("snapshot_redo", json!({}));
    assert_eq!((world.text("css/style.css"), open(&world).len()), (meanwhile.replace("red", "green"), 0));
}

#[test]
fn a_conflict_is_named_and_changes_nothing_until_a_side_is_chosen() {
    let world = with_variants();
    world.put("css/style.css", format!("a {{}}\n{}", CSS.replace("red", "black")));
    let before = world.shop();
    assert_has(world.refused(Code::Changed, "variant_keep", json!({ "variant": "blue" })), "css/style.css:");
    assert_eq!((world.shop(), open(&world).len()), (before, 3));
    world.ok("variant_keep", json!({ "variant": "blue", "overlap": "discard" }));
    assert_has(world.text("css/style.css"), "color: blue");
}

#[test]
fn a_discarded_variant_can_be_restored_but_is_never_the_next_undo_or_redo() {
    let world = with_variants();
    world.ok("variant_delete", json!({ "variant": "gold" }));
    let history = world.ok("history", json!({}));
    assert_eq!((&history["canRedo"], open(&world).len()), (&json!(false), 2));
    let gold = world.versions().pop().unwrap();
    assert_ne!(gold["id"], history["head"]);
    world.ok("snapshot_restore", json!({ "snapshotId": gold["id"] }));
    assert_eq!(world.text("css/style.css"), CSS.replace("red", "gold"));
    world.ok("undo", json!({}));
    assert_eq!(world.text("css/style.css"), CSS);
}

const SHEET: &str = "css/style.css";
const PAGE: &str = "html/index.html";

fn shown(world: &World, variant: &str, path: &str) -> String {
    world.ok("read", json!({ "variant": variant, "path": path }))["content"].as_str().unwrap().into()
}

/// Styles the heading, and gives the edit's step.
fn style_by_hand(world: &mut World, variant: Option<&str>, styles: Value) -> Value {
    let input = json!({ "variant": variant, "selector": "h1", "styles": styles });
    world.by(Actor::Person, |world| world.ok("element_style", input)["step"].clone())
}

fn edit(world: &World, variant: &str, path: &str, old: &str, content: &str) {
    world.ok("edit", json!({ "variant": variant, "path": path, "old": old, "content": content }));
}

fn conflicts(world: &World, variant: &str) -> Value {
    let list = world.ok("variant_list", json!({}));
    list["variants"].as_array().unwrap().iter().find(|entry| entry["id"] == variant).unwrap()["conflicts"].clone()
}

/// The file as each version has it.
fn in_history(world: &World, path: &str) -> Vec<String> {
    let text = |version: &Value| {
        let copy = world.fork();
        // The current version has nothing to restore.
        let _ = copy.send("snapshot_restore", json!({ "snapshotId": version["id"] }), None);
        copy.shop().into_iter().find(|(file, _)| file.ends_with(path)).map(|(_, text)| text).unwrap_or_default()
    };
    world.versions().iter().map(text).collect()
}

#[track_caller]
fn assert_in_history(world: &World, path: &str, part: &str) {
    let texts = in_history(world, path);
    assert!(texts.iter().any(|text| text.contains(part)), "no version has {part:?}: {texts:#?}");
}

/// An agent, and a variant `bold` of a design with this home page.
fn with_page(html: &str) -> World {
    let world = World::with_shop();
    world.put(PAGE, html);
    world.ok("variant_create", json!({ "variant": "bold" }));
    world
}

const WORDS: &str = "<h1>Title</h1>\n<p>Words</p>\n<footer>End</footer>\n";

#[test]
fn the_agent_is_told_of_a_hand_edit_in_a_variant_and_cannot_write_over_it() {
    let mut world = with_page(WORDS);
    style_by_hand(&mut world, Some("bold"), json!({ "fontSize": "40px" }));
    let told =
        |world: &mut World| world.by(Actor::System, |world| world.ok("describe_edits", json!({}))["line"].clone());
    assert_has(told(&mut world), "In the variant bold");
    assert_has(told(&mut world), "font-size: 40px");
    world.ok("agent", json!({ "message": "Go on" }));
    assert_has(world.model.prompts.borrow().last().unwrap(), "font-size: 40px");

    let from_memory = WORDS.replace("Words", "More words");
    let write = |content: &str| json!({ "variant": "bold", "path": PAGE, "content": content });
    assert_has(world.refused(Code::Changed, "write", write(&from_memory)), "font-size: 40px");
    world.ok("write", write(&shown(&world, "bold", PAGE).replace("End", "Fin")));
    assert_eq!(told(&mut world), "");
    world.refused(Code::Changed, "write", write(&from_memory));

    // It is still the user's edit once the agent has kept the variant for them.
    world.ok("variant_keep", json!({ "variant": "bold" }));
    world.refused(Code::Changed, "write", json!({ "path": PAGE, "content": from_memory }));
}

#[test]
fn a_write_to_a_variant_cannot_undo_a_hand_edit_in_the_design() {
    let mut world = with_page(WORDS);
    edit(&world, "bold", PAGE, "End", "Fin");
    style_by_hand(&mut world, None, json!({ "color": "teal" }));
    let from_memory = json!({ "variant": "bold", "path": PAGE, "content": WORDS.replace("End", "Finis") });
    assert_has(world.refused(Code::Changed, "write", from_memory), "color: teal");
}

#[test]
fn both_sides_of_a_conflict_are_in_a_version_whichever_wins() {
    for (overlap, winner) in [("keep", "black"), ("discard", "blue")] {
        for has_other_change in [false, true] {
            let world = with_variants();
            if has_other_change {
                edit(&world, "blue", SHEET, "margin: 0", "margin: 4px");
            }
            world.put(SHEET, CSS.replace("red", "black"));
            let step = world.ok("variant_keep", json!({ "variant": "blue", "overlap": overlap }))["step"].clone();
            assert_has(world.text(SHEET), winner);
            assert_eq!((world.text(SHEET).contains("4px"), open(&world).len()), (has_other_change, 0));
            for colour in ["black", "blue", "green", "gold"] {
                assert_in_history(&world, SHEET, colour);
            }
            world.ok("revert", step);
            assert_eq!((world.text(SHEET), open(&world).len()), (CSS.replace("red", "black"), 3));
        }
    }
}

const ROWS: &str = "<ul>\n<li class=\"row\">Delete account</li>\n<li class=\"row\">Save</li>\n</ul>\n";

#[test]
fn a_class_added_to_a_row_that_the_design_deleted_is_a_conflict_and_lands_on_no_other_row() {
    for (overlap, has_row) in [("keep", false), ("discard", true)] {
        let world = with_page(ROWS);
        edit(&world, "bold", PAGE, "row\">Delete", "row danger\">Delete");
        world.put(PAGE, ROWS.replace("<li class=\"row\">Delete account</li>\n", ""));
        assert_has(conflicts(&world, "bold"), PAGE);
        assert_has(shown(&world, "bold", PAGE), "<li class=\"row\">Save</li>");
        world.refused(Code::Changed, "variant_keep", json!({ "variant": "bold" }));
        world.ok("variant_keep", json!({ "variant": "bold", "overlap": overlap }));
        assert_has(world.text(PAGE), "<li class=\"row\">Save</li>");
        assert_eq!(world.text(PAGE).contains("<li class=\"row danger\">Delete account</li>"), has_row);
        assert_in_history(&world, PAGE, "<li class=\"row danger\">Delete account</li>");
    }
}

#[test]
fn a_change_follows_its_row_when_the_design_swaps_two() {
    let table = |rows: [(&str, &str); 2]| {
        let rows = rows.map(|(name, status)| format!("<tr><td>{name}</td><td>{status}</td></tr>\n"));
        format!("<table>\n{}</table>\n", rows.concat())
    };
    let world = with_page(&table([("Acme", "Paid"), ("Globex", "Paid")]));
    edit(&world, "bold", PAGE, "Acme</td><td>Paid", "Acme</td><td>Overdue");
    world.put(PAGE, table([("Globex", "Paid"), ("Acme", "Paid")]));
    let expected = table([("Globex", "Paid"), ("Acme", "Overdue")]);
    assert_eq!(shown(&world, "bold", PAGE), expected);
    world.ok("variant_keep", json!({ "variant": "bold" }));
    assert_eq!(world.text(PAGE), expected);
}

#[test]
fn a_variant_shows_later_changes_to_its_own_files_and_is_edited_as_it_is_shown() {
    let world = with_variants();
    let stamp = || world.ok("variant_list", json!({}))["variants"][0]["stamp"].clone();
    let before = stamp();
    world.put(SHEET, CSS.replace("top: 0", "top: 1px").replace("margin: 0", "margin: 1px"));
    assert_eq!(shown(&world, "blue", SHEET), "h1 { color: blue; top: 1px }\np { margin: 1px }\n");
    assert_ne!(stamp(), before);

    // One of the design's values is changed again, and the other is put back.
    edit(&world, "blue", SHEET, "top: 1px", "top: 2px");
    edit(&world, "blue", SHEET, "margin: 1px", "margin: 0");
    let expected = "h1 { color: blue; top: 2px }\np { margin: 0 }\n";
    assert_eq!((shown(&world, "blue", SHEET), conflicts(&world, "blue")), (expected.into(), json!([])));
    world.ok("variant_keep", json!({ "variant": "blue" }));
    assert_eq!(world.text(SHEET), expected);
}

#[test]
fn a_conflict_is_listed_and_outlasts_an_edit_elsewhere_in_the_file() {
    let world = with_variants();
    world.put(SHEET, CSS.replace("red", "black").replace("margin: 0", "margin: 1px"));
    assert_has(
        &world.ok("variant_list", json!({}))["text"],
        "conflicts with the design's later changes at css/style.css:1",
    );
    edit(&world, "blue", SHEET, "margin: 1px", "margin: 2px");
    assert_eq!(shown(&world, "blue", SHEET), "h1 { color: blue; top: 0 }\np { margin: 2px }\n");
    assert_eq!(conflicts(&world, "blue"), json!(["css/style.css:1"]));
    edit(&world, "blue", SHEET, "blue", "black");
    assert_eq!(conflicts(&world, "blue"), json!([]));
}

#[test]
fn a_file_that_the_design_deleted_or_also_added_is_a_conflict() {
    let world = with_variants();
    world.ok("page_create", json!({ "pageId": "cart" }));
    let cart = world.ok("page_list", json!({}))["pages"][1]["path"].as_str().unwrap().to_owned();
    edit(&world, "blue", &cart, "</body>", "<p>More</p></body>");
    world.ok("write", json!({ "variant": "blue", "path": "js/new.js", "content": "theirs" }));
    world.ok("page_delete", json!({ "pageId": "cart" }));
    world.put("js/new.js", "ours");
    edit(&world, "blue", "js/new.js", "theirs", "theirs too");
    edit(&world, "blue", &cart, "More", "Even more");
    assert_eq!(conflicts(&world, "blue"), json!(["js/new.js", cart]));
    world.ok("variant_keep", json!({ "variant": "blue", "overlap": "keep" }));
    assert_eq!(world.text("js/new.js"), "ours");
    assert_in_history(&world, &cart, "Even more");
}

#[test]
fn a_merged_file_can_be_fetched_by_its_hash() {
    let world = with_page(WORDS).for_person();
    world.put("js/data.json", "[\n1,\n2,\n3\n]");
    edit(&world, "bold", "js/data.json", "1", "10");
    world.put("js/data.json", "[\n1,\n2,\n30\n]");
    let found = world.ok("resolve", json!({ "variant": "bold", "page": PAGE, "urls": ["../js/data.json"] }));
    let input = json!({ "path": "js/data.json", "hash": found["found"][0]["hash"] });
    assert_eq!(world.ok("file", input), "[\n10,\n2,\n30\n]");
}

#[test]
fn a_page_that_was_added_since_shows_the_shared_region_of_the_variant() {
    let page = |title: &str| format!("<nav data-shared=\"nav\"><b>Shop</b></nav>\n<h1>{title}</h1>\n");
    let world = with_page(&page("Home"));
    edit(&world, "bold", PAGE, "Shop", "Store");
    world.ok("write", json!({ "path": "pages/cart.html", "content": page("Cart") }));
    let expected = page("Cart").replace("Shop", "Store");
    assert_eq!(shown(&world, "bold", "pages/cart.html"), expected);
    world.ok("variant_keep", json!({ "variant": "bold" }));
    assert_eq!(world.text("pages/cart.html"), expected);
}

#[test]
fn undo_and_redo_act_on_the_variant_that_was_edited_last() {
    let mut world = with_page(WORDS).for_person();
    style_by_hand(&mut world, None, json!({ "color": "teal" }));
    let design = world.text(PAGE);
    style_by_hand(&mut world, Some("bold"), json!({ "fontSize": "40px" }));
    world.restart();
    assert_eq!(world.ok("undo", json!({}))["variants"], json!(["bold"]));
    assert_eq!((world.text(PAGE), shown(&world, "bold", PAGE)), (design.clone(), design.clone()));
    assert_eq!(world.ok("history", json!({}))["canRedo"], true);
    world.ok("redo", json!({}));
    assert_has(shown(&world, "bold", PAGE), "40px");

    // An editor saves the design while the user is at work in the variant.
    world.put("js/app.js", "later");
    world.ok("undo", json!({ "selected": "bold" }));
    assert_eq!((world.text("js/app.js"), shown(&world, "bold", PAGE)), ("later".into(), design.clone()));
    world.ok("redo", json!({}));
    // The user's own later change to the design comes first, whatever is selected.
    style_by_hand(&mut world, None, json!({ "color": "gray" }));
    world.ok("undo", json!({ "selected": "bold" }));
    assert_eq!(world.text(PAGE), design);
    assert_has(shown(&world, "bold", PAGE), "40px");
}

#[test]
fn the_step_of_an_edit_in_a_variant_takes_back_that_edit_alone() {
    let mut world = with_page(WORDS).for_person();
    let colour = style_by_hand(&mut world, Some("bold"), json!({ "color": "teal" }));
    let size = style_by_hand(&mut world, Some("bold"), json!({ "fontSize": "40px" }));
    style_by_hand(&mut world, Some("bold"), json!({ "color": "navy" }));
    world.ok("revert", size.clone());
    assert_eq!(shown(&world, "bold", PAGE), WORDS.replace("<h1>", "<h1 style=\"color: navy\">"));
    world.refused(Code::NothingToDo, "revert", size);
    assert_has(world.refused(Code::Changed, "revert", colour), PAGE);
    assert_eq!(world.text(PAGE), WORDS);
}

#[test]
fn discarding_all_or_one_is_one_step_that_can_be_undone() {
    let world = with_variants();
    let all = json!({ "variants": ["blue", "green", "gold"] });
    world.refused(Code::NotFound, "variant_discard", json!({ "variants": ["blue", "pink"] }));
    let step = world.ok("variant_discard", all.clone())["step"].clone();
    assert_eq!(open(&world), [""; 0]);
    world.ok("variant_create", json!({ "variant": "pink" }));
    world.put("js/app.js", "later");
    world.ok("revert", step);
    assert_eq!(
        (open(&world), world.text("js/app.js")),
        (["blue", "green", "gold", "pink"].map(String::from).into(), "later".into())
    );

    world.ok("variant_discard", all);
    world.ok("undo", json!({}));
    assert_eq!(open(&world).len(), 4);
    world.ok("revert", world.ok("variant_delete", json!({ "variant": "gold" }))["step"].clone());
    assert_has(shown(&world, "gold", SHEET), "gold");
    world.ok("variant_undo", json!({ "variant": "gold", "redo": false }));
    assert_eq!(shown(&world, "gold", SHEET), CSS);
}

#[test]
fn no_edit_is_forgotten_when_it_is_old_or_undone_or_made_after_an_undone_choice() {
    let world = with_variants();
    for top in 0..60 {
        edit(&world, "blue", SHEET, &format!("top: {top} "), &format!("top: {} ", top + 1));
    }
    for _ in 0..60 {
        world.ok("undo", json!({}));
    }
    assert_eq!(shown(&world, "blue", SHEET), CSS.replace("red", "blue"));
    edit(&world, "blue", SHEET, "blue", "navy");
    assert_in_history(&world, SHEET, "top: 60");

    world.ok("variant_keep", json!({ "variant": "green" }));
    world.ok("undo", json!({}));
    edit(&world, "blue", SHEET, "navy", "azure");
    world.ok("snapshot_redo", json!({}));
    assert_has(shown(&world, "blue", SHEET), "azure");
}

#[test]
fn undo_turn_takes_back_what_the_turn_did_in_variants_and_keeps_the_hand_edits() {
    let mut world = with_page(WORDS);
    let turn = world.turn("chat", 1, "Try more");
    world.as_caller(turn.clone(), |world| {
        edit(world, "bold", PAGE, "End", "Fin");
        world.ok("variant_create", json!({ "variant": "calm" }));
        edit(world, "calm", PAGE, "Title", "Calm");
    });
    let step = world.end_turn(&turn)[0]["step"].clone();
    let mut world = world.for_person();
    style_by_hand(&mut world, Some("bold"), json!({ "fontSize": "40px" }));
    let can_undo = || world.ok("turn_status", json!({ "turn": step["turn"] }))["canUndo"].clone();
    assert_eq!(can_undo(), true);
    let undone = world.ok("revert", step.clone())["step"].clone();
    assert_eq!(shown(&world, "bold", PAGE), WORDS.replace("<h1>", "<h1 style=\"font-size: 40px\">"));
    assert_eq!((open(&world), can_undo()), (vec!["bold".into()], false.into()));
    world.ok("revert", undone);
    assert_has(shown(&world, "bold", PAGE), "Fin");
    assert_has(shown(&world, "calm", PAGE), "Calm");
}

const RECORD: &str = "/work/design-studio/_studio/variants/shop.json";

#[test]
fn a_damaged_record_keeps_its_whole_variants_and_a_copy() {
    let world = with_variants();
    let whole = world.files.text(RECORD).unwrap();
    let cut = &whole[..whole.find("\"gold\"").unwrap()];
    world.files.put(RECORD, cut);
    assert_eq!(open(&world), ["blue", "green"]);
    edit(&world, "blue", SHEET, "blue", "navy");
    assert!(world.files.contents(&format!("{SHELF}/_studio/variants")).values().any(|text| text == cut));
    world.files.put(RECORD, r#"{"version":3,"variants":{}}"#);
    world.refused(Code::Unavailable, "variant_create", json!({ "variant": "pink" }));
}

#[test]
fn variants_in_the_first_format_open_with_every_state() {
    let world = with_variants();
    let record: Value = serde_json::from_str(&world.files.text(RECORD).unwrap()).unwrap();
    let state = |position: usize| {
        let file = &record["variants"][position]["edits"][0]["files"][0];
        json!([{ "entry": file["after"], "base": file["base"] }])
    };
    // As after more than 50 edits, the last of which was undone.
    let states = json!([state(0), [], state(1), state(2)]);
    let old = json!({ "id": "old", "name": "Old", "page": null, "states": states, "at": 2, "closedAfter": null });
    world.files.put(RECORD, json!({ "version": 1, "variants": [old] }).to_string());
    assert_has(shown(&world, "old", SHEET), "green");
    for (redo, colour) in [(true, "gold"), (false, "green"), (false, "red"), (false, "blue")] {
        world.ok("variant_undo", json!({ "variant": "old", "redo": redo }));
        assert_eq!(shown(&world, "old", SHEET), CSS.replace("red", colour));
    }
}

/// Each side sets values in a sheet. A model of the values says what a variant must show, and where it conflicts.
#[test]
fn whatever_is_done_a_variant_shows_what_keep_gives_and_undo_retraces_every_step() {
    const RULES: usize = 4;
    let sheet = |values: &[u32]| -> String {
        values.iter().enumerate().map(|(rule, value)| format!(".r{rule} {{\n  top: {value}px;\n}}\n")).collect()
    };
    for seed in 0..10 {
        let mut random = fastrand::Rng::with_seed(seed);
        let world = World::with_shop().for_person();
        let mut design = [0; RULES];
        world.ok("write", json!({ "path": SHEET, "content": sheet(&design) }));
        let ids = ["a", "b"];
        for id in ids {
            world.ok("variant_create", json!({ "variant": id }));
        }
        // For each variant and rule: its own value, and the design's when it first set one.
        let mut own = [[None::<(u32, u32)>; RULES]; 2];
        let state = || (world.text(SHEET), ids.map(|id| (shown(&world, id, SHEET), conflicts(&world, id))));
        let mut states = vec![state()];
        for value in 1..=10 {
            let (side, rule) = (random.usize(..3), random.usize(..RULES));
            let values = |own: &[Option<(u32, u32)>; RULES], design: &[u32; RULES]| -> Vec<u32> {
                own.iter().zip(design).map(|(own, design)| own.map_or(*design, |(value, _)| value)).collect()
            };
            if let Some(id) = ids.get(side) {
                own[side][rule] = Some((value, own[side][rule].map_or(design[rule], |(_, base)| base)));
                let content = sheet(&values(&own[side], &design));
                world.ok("write", json!({ "variant": id, "path": SHEET, "content": content }));
            } else {
                design[rule] = value;
                world.ok("write", json!({ "path": SHEET, "content": sheet(&design) }));
            }
            states.push(state());
            for (own, (text, conflicts)) in own.iter().zip(&states.last().unwrap().1) {
                assert_eq!(*text, sheet(&values(own, &design)), "seed {seed}, step {value}");
                let contested = (0..RULES).filter(|rule| own[*rule].is_some_and(|(_, base)| base != design[*rule]));
                assert_eq!(conflicts.as_array().unwrap().len(), contested.count(), "seed {seed}, step {value}");
            }
        }
        for (id, (text, _)) in
            ids.iter().zip(&states.last().unwrap().1).filter(|(_, (text, _))| *text != sheet(&design))
        {
            let copy = world.fork();
            copy.ok("variant_keep", json!({ "variant": id, "overlap": "discard" }));
            assert_eq!(copy.text(SHEET), *text, "seed {seed}");
        }
        for earlier in states.iter().rev().skip(1) {
            world.ok("undo", json!({}));
            assert_eq!(state(), *earlier, "seed {seed}");
        }
        for later in &states[1..] {
            world.ok("redo", json!({}));
            assert_eq!(state(), *later, "seed {seed}");
        }
    }
}
