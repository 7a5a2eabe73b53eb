//! A person edits `principles.md` and `taste.md`.

use super::{items::*, older_exchange::opened_from, *};
use fastrand::Rng;

const PRINCIPLES: &str = "principles.md";
const TASTE: &str = "taste.md";
const TYPEFACES: &str = "Use at most two typefaces and a short scale of sizes, each with a job.";
const END: &str = "<!-- End. Keep this line. -->\n";
/// Long enough for a program to finish a save.
const A_WHILE: f64 = 10_000.0;

impl World {
    /// Gives the file as it is once the core has dealt with it.
    fn save(&mut self, name: &str, content: impl AsRef<[u8]>) -> String {
        self.files.put(&format!("/home/palate/{name}"), content);
        self.clock.advance(A_WHILE);
        self.mirror(name)
    }

    #[track_caller]
    fn replace_in(&mut self, name: &str, old: &str, new: &str) -> String {
        let text = self.mirror(name);
        assert_has(&text, old);
        self.save(name, text.replacen(old, new, 1))
    }

    /// Each as `[cause, text]`.
    fn notes(&self) -> Vec<Value> {
        let panel = self.ok("palate_panel", json!({ "limit": 0 }));
        panel["mirror_notes"].as_array().unwrap().iter().map(|note| json!([note["cause"], note["text"]])).collect()
    }

    #[track_caller]
    fn assert_nothing_waits(&self, case: impl std::fmt::Debug) {
        assert_eq!((self.waiting(), self.notes()), (vec![], vec![]), "{case:?}");
    }
}

/// With texts that look like the mirrors' own syntax.
fn awkward_palate() -> World {
    let world = person();
    for text in
        ["tags: none", "1. Use [x](y) _(evidence 3)_ <!-- -->", "圆角不超过 4 px，\n留白充足", r"C:\_a\ *b* & #c"]
    {
        world.ok("palate_learn", json!({ "principle": text, "category": "a] b", "tags": ["x, y", "深色"] }));
        world.add(text, json!({ "reason": format!("{text}\n\n- tags: no\n## [bad] {text}"), "workspace_only": true }));
    }
    world.add("Twin", json!({ "reason": "One" }));
    world.add("Twin", json!({ "reason": "Two" }));
    world.set_field("shared edges", "retired", true);
    world
}

/// The opening, each entry with its lines, and the closing.
fn split_entries(name: &str, text: &str) -> (String, Vec<String>, String) {
    let (body, head) = (text.strip_suffix(END).unwrap(), if name == TASTE { "## " } else { "- [" });
    let mut parts = vec![String::new()];
    for line in body.split_inclusive('\n') {
        if line.starts_with(head) {
            parts.push(String::new());
        }
        *parts.last_mut().unwrap() += line;
    }
    (parts.remove(0), parts, END.into())
}

fn as_saved(text: &str, random: &mut Rng) -> Vec<u8> {
    let text = match random.u32(..4) {
        0 => text.replace('\n', "\r\n"),
        1 => text.replace('\n', "  \n").replace(" _(evidence 0)_", " *(evidence 0)*").replace("\n- ", "\n* "),
        _ => text.into(),
    };
    match random.u32(..4) {
        0 => format!("\u{feff}{text}").into(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.into(),
    }
}

#[test]
fn random_edits_become_just_those_candidates_whatever_else_happens() {
    for seed in 0..60 {
        let (mut random, mut world, expected) = (Rng::with_seed(seed), awkward_palate(), awkward_palate());
        let name = [PRINCIPLES, TASTE][seed as usize % 2];
        let (opening, mut entries, closing) = split_entries(name, &world.mirror(name));
        let mut targets = match name {
            PRINCIPLES => vec!["one thing to see", "4 or 8 px grid", "in neutrals", "behave alike", "Answer every"],
            _ => vec!["led by one", "twelve equal", "data table", "generic template"],
        };
        random.shuffle(&mut targets);
        let (meanwhile, count) = (targets.pop().unwrap(), random.usize(..=targets.len()));
        for (number, words) in targets.into_iter().take(count).enumerate() {
            let entry = entries.iter_mut().find(|entry| entry.contains(words)).unwrap();
            let item = expected.item(words);
            let (field, value) = match random.u32(..5) {
                0 => {
                    entry.clear();
                    ("retired", json!(true))
                }
                1 => {
                    *entry = entry.replacen(words, "改过的 words", 1);
                    ("label", json!(label(&item).replace(words, "改过的 words")))
                }
                2 => {
                    *entry += "  - tags: Calm，安静\n";
                    (
                        "tags",
                        json!([item["tags"].as_array().unwrap().clone(), vec![json!("calm"), json!("安静")]].concat()),
                    )
                }
                3 => {
                    let (field, new) = if name == TASTE { ("verdict", "note") } else { ("category", "mine") };
                    *entry = entry.replacen(&format!("[{}]", item[field].as_str().unwrap()), &format!("[{new}]"), 1);
                    (field, json!(new))
                }
                _ if name == TASTE => {
                    entries.push(format!("## [bad] Site {number}\n- why: Loud\n"));
                    expected.add(&format!("Site {number}"), json!({ "verdict": "bad", "reason": "Loud" }));
                    continue;
                }
                _ => {
                    entries.push(format!("- Rule {number}\n"));
                    expected.ok("palate_learn", json!({ "principle": format!("Rule {number}") }));
                    continue;
                }
            };
            expected.change_item(&item, field, value).unwrap();
        }
        if random.bool() {
            random.shuffle(&mut entries);
        }
        if random.bool() {
            for palate in [&world, &expected] {
                palate.set_field(meanwhile, "label", "Changed in the panel");
                palate.ok("palate_seed", json!({ "pack_ids": ["x-direct-utility"] }));
            }
        }
        if random.bool() {
            // The editor keeps its older text.
            world.mirror(name);
        }
        let (before, text) = (world.shared_taste(), format!("{opening}{}{closing}", entries.concat()));
        world.files.put(&format!("/home/palate/{name}"), as_saved(&text, &mut random));
        if random.bool() {
            world.restart();
        }
        world.mirror(name);
        assert_eq!((world.waiting().len(), world.notes()), (count, vec![]), "seed {seed}: {:#?}", world.waiting());
        world.save(name, as_saved(&text, &mut random));
        assert_eq!(world.waiting().len(), count, "seed {seed}: a second save adds nothing");
        assert_eq!(world.shared_taste(), before, "seed {seed}: nothing changes without a decision");
        world.decide_all("accept");
        assert_eq!(world.shared_taste(), expected.shared_taste(), "seed {seed}");
        world.save(name, text);
        world.assert_nothing_waits(seed);
    }
}

#[test]
fn a_file_that_is_cut_anywhere_proposes_next_to_nothing_and_is_written_again() {
    for name in [PRINCIPLES, TASTE] {
        let mut world = awkward_palate();
        let whole = world.mirror(name);
        let last_two =
            split_entries(name, &whole).1.into_iter().rev().take(2).collect::<String>().len() + END.len() + 1;
        let step = if name == TASTE { 7 } else { 11 };
        for length in (0..whole.len()).step_by(step).chain(0..150) {
            let text = world.mirror(name);
            assert!(world.save(name, &text.as_bytes()[..length]).ends_with(END));
            let waiting = world.waiting();
            assert!(waiting.is_empty() || length >= whole.len() - last_two, "{name} at {length}: {waiting:#?}");
            assert!(waiting.iter().all(|candidate| candidate["retires"] == true), "{name} at {length}: {waiting:#?}");
            world.decide_all("reject");
            assert!(world.notes().iter().all(|note| note[0] == "file_cut_short"), "{length}: {:?}", world.notes());
        }
        ports::Files::remove(&*world.files, &ports::fakes::path(&format!("/home/palate/{name}"))).unwrap();
        assert_eq!(split_entries(name, &world.mirror(name)).1, split_entries(name, &whole).1);
        assert_eq!(world.waiting(), Vec::<Value>::new());
    }
}

#[test]
fn a_file_that_is_being_saved_is_left_alone() {
    let mut world = person();
    let text = world.mirror(PRINCIPLES).replace("two typefaces", "three typefaces");
    world.ok("palate_learn", json!({ "principle": "Meanwhile" }));
    world.files.put("/home/palate/principles.md", &text[..300]);
    assert_eq!(world.by(ports::Actor::System, |host| host.ok("palate_mirrors", json!({})))["is_unfinished"], true);
    assert_eq!(world.files.text("/home/palate/principles.md").unwrap(), text[..300]);
    assert_has(world.save(PRINCIPLES, &text), "Meanwhile");
    assert_eq!(world.waiting().len(), 1);
}

#[test]
fn a_save_at_any_moment_of_a_rewrite_is_read() {
    for moment in 0.. {
        let mut world = person();
        let edited = world.mirror(PRINCIPLES).replace("two typefaces", "three typefaces") + "A remark\n";
        world.ok("palate_learn", json!({ "principle": "Meanwhile" }));
        world.files.contested.borrow_mut().push(ports::fakes::path("/home/palate/principles.md"));
        world.files.interrupt_after(moment, move |files| files.put("/home/palate/principles.md", edited));
        world.mirror(PRINCIPLES);
        if world.files.cancel_interruptions() > 0 {
            assert!(moment >= 3);
            break;
        }
        world.restart();
        let text = world.mirror(PRINCIPLES);
        assert_eq!((world.waiting().len(), world.notes().len()), (1, 1), "moment {moment}");
        assert!(text.contains("Meanwhile") && text.contains("A remark"), "moment {moment}");
        assert_eq!(world.files.contents("/home/palate").len(), 4);
    }
}

#[test]
fn a_failure_of_the_store_at_any_step_loses_no_edit() {
    for step in 0.. {
        let mut world = person();
        let edited = world.mirror(PRINCIPLES).replace("two typefaces", "three typefaces");
        world.ok("palate_learn", json!({ "principle": "Meanwhile" }));
        world.files.put("/home/palate/principles.md", edited);
        world.databases.fault.set(Some((step, "ENOSPC")));
        let is_done = world.by(ports::Actor::System, |host| host.send("palate_mirrors", json!({}), None)).is_ok();
        world.restart();
        assert_has(world.mirror(PRINCIPLES), "Meanwhile");
        assert_eq!(world.waiting().len(), 1, "step {step}");
        if is_done {
            break;
        }
    }
}

#[test]
fn single_lines_that_are_moved_change_nothing() {
    for seed in 0..20 {
        let (mut random, mut world) = (Rng::with_seed(seed), person());
        let name = [PRINCIPLES, TASTE][seed as usize % 2];
        let text = world.mirror(name);
        let mut lines: Vec<_> = text.lines().collect();
        match seed / 2 {
            0 => lines.reverse(),
            1 => lines.sort(),
            _ => {
                let mut heads: Vec<_> = (0..lines.len()).filter(|at| lines[*at].contains(" [")).collect();
                random.shuffle(&mut heads);
                lines.swap(heads[0], heads[1]);
            }
        }
        world.save(name, lines.join("\n") + "\n");
        world.assert_nothing_waits(seed);
    }
}

#[test]
fn the_lines_under_a_head_stay_with_it_when_only_a_head_is_removed_inserted_or_retyped() {
    let head = format!("- [typography] {TYPEFACES} _(evidence 0)_\n");
    let check = |value: f64| json!({ "metric": "font_families", "op": "<=", "value": value });
    let retyped = json!([["label", TYPEFACES, "只用一种字体", false], ["check", check(2.0), check(1.0), false]]);
    for (new, expected) in [
        (String::new(), json!([["retired", null, true, false]])),
        (format!("{head}- [motion] Move little\n"), json!([])),
        ("- [typography] 只用一种字体\n".into(), retyped),
    ] {
        let mut world = person();
        world.replace_in(PRINCIPLES, &head, &new);
        let waiting = world.waiting();
        assert_eq!((waiting.len(), changes(&waiting[0]), world.notes()), (1, expected, vec![]));
        assert_eq!(waiting[0]["check"].is_null(), new.contains("Move little"));
    }
}

#[test]
fn lines_can_be_typed_in_chinese() {
    let mut world = person();
    world.replace_in(
        PRINCIPLES,
        END,
        &format!("－ 【形状】按钮要圆\n  - 检查项：按钮使用胶囊形状。\n  - 标签：手机；深色\n-卡片要方\n  - 检查：卡片圆角最多４像素\n{END}"),
    );
    world.replace_in(TASTE, END, &format!("##［好］安静的表格\n- 原因：留白充足\n{END}"));
    assert_eq!(world.notes(), [] as [Value; 0]);
    world.decide_all("accept");
    let (principle, example) = (world.item("按钮要圆"), world.item("安静的表格"));
    assert_eq!(principle["check"], json!({ "metric": "pills", "op": ">=", "value": 1.0, "scope": "button" }));
    assert_eq!(
        world.item("卡片要方")["check"],
        json!({ "metric": "max_radius", "op": "<=", "value": 4.0, "scope": "card" })
    );
    assert_eq!(principle["tags"].as_array().unwrap().len(), 2);
    assert_eq!(json!([example["verdict"], example["reason"]]), json!(["good", "留白充足"]));
}

#[test]
fn every_line_of_an_entry_can_be_changed() {
    let check = |value: f64| json!({ "metric": "font_families", "op": "<=", "value": value });
    let mut world = person();
    world.replace_in(PRINCIPLES, "typefaces at 2 or less", "typefaces at 1 or less");
    let label = json!(["label", TYPEFACES, TYPEFACES.replace("two", "1"), false]);
    assert_eq!(changes(&world.waiting()[0]), json!([label, ["check", check(2.0), check(1.0), false]]));
    world.replace_in(PRINCIPLES, "Keep text at 4.5:1", "Keep text at 7:1");
    world.replace_in(PRINCIPLES, "  - check: No cards inside cards.\n", "  - only in: /work\n");
    world.replace_in(TASTE, "Revenue is large,", "Revenue is huge,\n  and");
    world.replace_in(TASTE, "starter, marketing, originality", "marketing");
    world.decide_all("accept");
    assert_eq!(world.item("Keep text at 7:1")["check"]["value"], 7.0);
    let limited = world.item("need no boxes");
    assert_eq!(json!([limited["check"], limited["workspaces"]]), json!([null, ["/work"]]));
    assert_has(world.item("led by one")["reason"].as_str().unwrap(), "Revenue is huge,\nand with its trend");
    assert_eq!(world.item("generic template")["tags"], json!(["marketing"]));

    world.set_field("1 typefaces", "retired", true);
    let text = world.mirror(PRINCIPLES);
    world.save(PRINCIPLES, text.split_inclusive('\n').filter(|line| !line.contains("- retired:")).collect::<String>());
    assert_eq!(changes(&world.waiting()[0]), json!([["retired", true, null, false]]));
}

#[test]
fn an_edit_of_what_the_panel_has_also_changed_is_shown_as_a_conflict() {
    let mut world = person();
    let text = world.mirror(PRINCIPLES);
    world.set_field("two typefaces", "label", "From the panel");
    world.save(PRINCIPLES, text.replace(TYPEFACES, "From the file"));
    assert_eq!(changes(&world.waiting()[0]), json!([["label", "From the panel", "From the file", true]]));
}

#[test]
fn an_editor_that_saves_while_one_types_keeps_its_file_and_leaves_one_candidate() {
    let mut world = person();
    let text = world.mirror(PRINCIPLES);
    for typed in ["- Mo", "- Move lit", "- Move little"] {
        let saved = format!("{text}{typed}");
        assert_eq!(world.save(PRINCIPLES, &saved), saved);
        assert_eq!(Vec::from_iter(world.waiting().iter().map(label)), [&typed[2..]]);
    }
    world.save(PRINCIPLES, &text);
    world.assert_nothing_waits("taken back");
    world.save(PRINCIPLES, text + "- Unwanted");
    world.decide_all("reject");
    assert!(!world.mirror(PRINCIPLES).contains("Unwanted"));
    world.replace_in(PRINCIPLES, END, &format!("- Unwanted\n{END}"));
    assert_eq!(world.waiting().len(), 1, "the person has typed it again");
}

#[test]
fn a_line_that_cannot_be_read_is_named_and_outlasts_every_rewrite() {
    let long = format!("- {}", "long ".repeat(500).trim());
    for (name, old, new, cause) in [
        (PRINCIPLES, "- [spacing]", "Ask Mei about <b>this</b>\n- [spacing]", "form"),
        (PRINCIPLES, "  - check: Keep the number of typefaces at 2 or less.", "  - check: few fonts", "check"),
        (PRINCIPLES, "  - source: dsh-atelier starter palate", "  - source: me", "source"),
        (PRINCIPLES, "- [spacing]", &format!("{long}\n- [spacing]"), "length"),
        (PRINCIPLES, "- [spacing]", &format!("- [other] {TYPEFACES}\n- [spacing]"), "repeated"),
        (
            TASTE,
            "## [good] Readable data table in a dark theme",
            "## [great] Readable data table in a dark theme",
            "verdict",
        ),
        (TASTE, "## [good] Readable data table in a dark theme", "#[good] Readable data table in a dark theme", "form"),
    ] {
        let (mut world, line) = (person(), new.lines().next().unwrap());
        world.replace_in(name, old, new);
        for round in 0..3 {
            assert_eq!((world.waiting(), world.notes()), (vec![], vec![json!([cause, line])]), "round {round}");
            world.add(&format!("Example {round}"), json!({}));
            world.ok("palate_learn", json!({ "principle": format!("Rule {round}") }));
            world.restart();
            let text = world.mirror(name);
            assert_eq!(text.matches(&format!("\n{line}\n")).count(), 1);
            world.save(name, text + "\n");
        }
        assert_has(world.save(name, ""), line);
        let id = world.ok("palate_panel", json!({ "limit": 0 }))["mirror_notes"][0]["id"].clone();
        world.ok("palate_dismiss_note", json!({ "id": id }));
        assert!(!world.mirror(name).contains(line));
    }
    let mut world = person();
    world.replace_in(PRINCIPLES, END, &format!("Move little\n{END}"));
    world.replace_in(PRINCIPLES, "Move little", "- Move little");
    assert_eq!((world.waiting().len(), world.notes()), (1, vec![]));
}

#[test]
fn a_file_that_cannot_be_read_is_kept_whole_and_proposes_nothing() {
    let many: String = (0..300).map(|number| format!("- Rule {number}\n")).collect();
    // The first is 圆角 in GBK.
    for (added, cause) in [(&b"- \xd4\xb2\xbd\xc7 4px\n"[..], "file_encoding"), (many.as_bytes(), "file_too_different")]
    {
        let mut world = person();
        let bytes = [world.mirror(PRINCIPLES).as_bytes(), added].concat();
        assert!(world.save(PRINCIPLES, &bytes).ends_with(END));
        let note = world.notes().remove(0);
        assert_eq!((world.waiting(), &note[0]), (vec![], &json!(cause)));
        assert_eq!(ports::Files::read(&*world.files, &ports::fakes::path(note[1].as_str().unwrap())).unwrap(), bytes);
    }
}

#[test]
fn the_mirrors_of_an_older_release_propose_only_what_a_person_wrote_in_them() {
    for release in ["0.1.0", "0.2.0"] {
        let mut world = opened_from(release);
        world.decide_all("reject");
        world.set_field("Few colours", "label", "Changed before the first writing");
        world.clock.advance(A_WHILE);
        assert!(world.mirror(PRINCIPLES).ends_with(END));
        world.assert_nothing_waits(release);

        let mut world = opened_from(release);
        world.decide_all("reject");
        let text = world.files.text("/home/palate/principles.md").unwrap();
        world.save(PRINCIPLES, text.replace("two typefaces", "three typefaces") + "- Move little\n");
        assert_eq!((world.waiting().len(), world.notes()), (2, vec![]), "{release}");
    }
}

#[test]
fn a_mirror_of_the_original_is_kept_as_a_backup_and_proposes_nothing() {
    let (mut world, text) = (person(), "# Their title\n\n<!-- read-only -->\n\n- [a] Their words *(2)* tags: b\n");
    world.save(PRINCIPLES, text);
    world.assert_nothing_waits("original");
    assert!(world.files.contents("/home/palate").iter().any(|(name, kept)| name.contains("backup") && kept == text));
}
