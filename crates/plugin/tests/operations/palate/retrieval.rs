use super::*;
use ports::fakes::path;

#[test]
fn the_starters_are_found_in_both_languages_and_by_nothing_else() {
    let world = World::new();
    for subject in ["dashboards", "分析仪表盘", "equal-weight ＫＰＩ", "KPI卡片"] {
        assert!(world.found(subject).iter().any(|found| found.contains("twelve equal")), "{subject}");
    }
    for subject in ["the cat and the dog", "palate", "\"a\" OR * NEAR(b c) AND -d: ^e '); --", "今天天气怎么样"]
    {
        assert_eq!(world.found(subject), [""; 0], "{subject}");
    }
    world.add("ミニマルなダッシュボード画面", json!({}));
    assert_eq!(world.found("ダッシュボード").len(), 1);
    assert!(!world.found("NEAR(\"dashboard\" *)").is_empty());
}

#[test]
fn a_tag_narrows_and_never_pads() {
    let world = World::new();
    world.ok("palate_seed", json!({ "pack_ids": ["apple-product-storytelling", "x-direct-utility"] }));
    let review = |subject, tag| {
        let review = world.ok("palate_review", json!({ "subject": subject, "tag": tag }));
        ["principles", "relevant_examples"].map(|list| review[list].as_array().unwrap().len())
    };
    assert_eq!(review("quantum soup", "Apple"), [17, 0]);
    assert_eq!(review("quantum soup", ""), [12, 0]);
    assert_eq!(review("an Apple kind of thing", "")[0], 17);
    assert_eq!(review("产品发布页的首屏", "apple"), [17, 2]);
}

#[test]
fn one_workspaces_taste_does_not_judge_anothers() {
    let mut world = World::new();
    world.add("Neon kiosk", json!({ "workspace_only": true }));
    world.ok("palate_learn", json!({ "principle": "Kiosks glow", "workspace_only": true }));
    let sees = |world: &World| {
        world.ok("palate_review", json!({ "subject": "A neon kiosk" }))["text"].to_string().matches("iosk").count()
    };
    world.caller.folder = Some(path("/work/apps/web"));
    assert_eq!(sees(&world), 3);
    world.caller.folder = Some(path("/workshop"));
    assert_eq!(sees(&world), 0);
    assert_eq!(world.ok("palate_list", json!({}))["examples"].as_array().unwrap().len(), 4);
    assert_eq!(
        world.ok("palate_learn", json!({ "principle": "Kiosks glow", "workspace_only": true }))["workspaces"],
        json!(["/work", "/workshop"])
    );
}

#[test]
fn a_large_palate_forgets_nothing_and_still_gives_a_short_review() {
    let mut world = World::new();
    world.add("Velvet jukebox", json!({ "tags": ["Retro"] }));
    let numbers = |count| format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})");
    let filler = format!("'Dense pricing table {}' || i", "and much more besides ".repeat(20));
    let sql = format!(
        "{} INSERT INTO taste (ref, verdict, reason) SELECT {filler}, 'bad', {filler} FROM n; {} INSERT INTO principles (principle) SELECT {filler} FROM n",
        numbers(1500),
        numbers(600)
    );
    world.database().script(&sql).unwrap();
    assert_eq!(world.found("jukebox"), ["Velvet jukebox"]);
    assert_eq!(column(&world.ok("palate_list", json!({ "tag": "retro" }))["examples"], "ref"), ["Velvet jukebox"]);
    let review = world.ok("palate_review", json!({ "subject": "A dense pricing table" }));
    assert!((4000..6000).contains(&review["text"].as_str().unwrap().len()));
    assert_eq!(world.mirror("taste.md").matches("\n## ").count(), 1505);
}

#[test]
fn no_off_topic_query_of_the_labelled_set_finds_anything() {
    let world = World::new();
    let rows: Vec<Vec<_>> = include_str!("../../../../../tests/fixtures/retrieval.txt")
        .lines()
        .map(|line| line.split('|').map(str::trim).collect())
        .collect();
    for row in rows.iter().filter(|row| row[0] == "example") {
        world.add(row[3], json!({ "reason": row[4], "tags": row[5].split(", ").collect::<Vec<_>>() }));
    }
    let off_topic: Vec<_> = rows
        .iter()
        .filter(|row| row[0] == "query" && row[2].is_empty())
        .map(|row| (row[1], world.found(row[1])))
        .collect();
    assert_eq!(off_topic.len(), 16);
    assert_eq!(off_topic.into_iter().filter(|(_, found)| !found.is_empty()).collect::<Vec<_>>(), []);
}
