//! What leaves the studio holds nothing that the user did not see. Every marker starts with `MARK`.

use crate::world::*;
use base64::{Engine, prelude::BASE64_STANDARD};
use ports::{Files, fakes::path};
use serde_json::{Value, json};
use std::{collections::BTreeMap, io::Read};

const RECORD: &str = "/work/design-studio/_studio/freeze/shop.json";

/// With what its data URLs hold.
fn unpacked(text: &str) -> String {
    let mut whole = text.to_owned();
    for rest in text.split(";base64,").skip(1) {
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && !"+/=".contains(c)).unwrap_or(rest.len());
        whole += &unpacked(&String::from_utf8_lossy(&BASE64_STANDARD.decode(&rest[..end]).unwrap()));
    }
    whole
}

fn markers(text: &str) -> Vec<String> {
    text.match_indices("MARK").map(|(at, _)| text[at..].chars().take(24).collect()).collect()
}

fn zip_members(world: &World) -> (BTreeMap<String, String>, Value) {
    let result = world.ok("zip", json!({}));
    let bytes = world.files.read(&path(result["path"].as_str().unwrap())).unwrap();
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let mut members = BTreeMap::new();
    for at in 0..archive.len() {
        let (mut member, mut bytes) = (archive.by_index(at).unwrap(), Vec::new());
        member.read_to_end(&mut bytes).unwrap();
        members.insert(String::from_utf8_lossy(member.name_raw()).into(), String::from_utf8_lossy(&bytes).into());
    }
    (members, result["leftOut"].clone())
}

fn target(world: &World) -> Value {
    world.ok("freeze_standing", json!({}))["freeze"]["implementation"].clone()
}

#[test]
fn an_export_has_licences_and_no_other_comments_and_the_zip_keeps_the_source() {
    let world = World::with_shop().for_person();
    let page = r##"<!doctype html><!-- MARK html --><link rel="stylesheet" href="../css/a.css"><style>/* MARK style */</style>
        <p style="/* MARK attribute */" onclick="go()// MARK handler">Shown <!-- <img src="../assets/old.svg"> draft.html --></p>
        <img src="../assets/logo.svg"><svg><use href="../assets/icons.svg#a"/></svg>
        <a href="../js/sample.js">Sample</a><a href="../.npmrc">Settings</a><a href="../pages/about.html">About</a>
        <script>// MARK inline</script><script type="module" src="../js/a.js"></script>"##;
    for (file, text) in [
        ("html/index.html", page),
        ("pages/about.html", "<h1>About</h1><!-- MARK about -->"),
        ("css/a.css", "/*! Kit | MIT License */ @import 'b.css'; /* MARK sheet */"),
        ("css/b.css", "p { color: red /* MARK imported */ }"),
        ("js/a.js", "import './b.js' // MARK module\n//# sourceMappingURL=MARK.map"),
        ("js/b.js", "/* MARK imported module */ 'kept // text'"),
        ("js/sample.js", "// MARK linked"),
        ("assets/logo.svg", "<!-- MARK picture --><svg xmlns='http://www.w3.org/2000/svg'/>"),
        ("assets/icons.svg", "<svg><!-- MARK sprite --><symbol id='a'/></svg>"),
        ("assets/old.svg", "<svg><text>MARK named in a comment</text></svg>"),
        (".npmrc", "_authToken=MARK"),
    ] {
        world.put(file, text);
    }
    let site = world.ok("export_site", json!({}));
    world.ok("export_html", json!({}));
    let pages: String = world.files.contents(&format!("{SHELF}/_zips/shop-html")).into_values().collect();
    let download = world.ok("download", json!({ "pageId": "index" })).as_str().unwrap().to_owned();
    for export in [world.files.text(site["path"].as_str().unwrap()).unwrap(), pages, download] {
        let export = unpacked(&export);
        assert_eq!(markers(&export), [""; 0]);
        ["Kit | MIT License", "kept // text", "color: red", "About"].iter().for_each(|kept| assert_has(&export, kept));
    }
    assert_has(&zip_members(&world).0["shop/css/a.css"], "MARK sheet");
    assert_eq!(world.text("html/index.html"), page);
}

#[test]
fn only_files_that_are_known_to_be_part_of_the_mockup_leave() {
    let world = World::with_shop().for_person();
    let private = [
        ".aws/credentials",
        ".claude/notes.md",
        ".netrc",
        ".npmrc",
        "css/.htpasswd",
        "deploy.pem",
        "id_rsa",
        "js/app.js.map",
        "prod.env",
        "service-account.json",
        "terraform.tfstate",
        "users.sqlite",
    ];
    let needed = ["LICENSE", "data/rows.json", "prices.xlsx", ".art/logo.png", "notes.md", "首页.fig"];
    world.put("html/index.html", "<a href='../prices.xlsx'>Prices</a><img src='../.art/logo.png'>");
    world.put("js/app.js", "load('../data/rows.json') // The key is in service-account.json");
    needed.iter().for_each(|file| world.put(file, "needed"));
    world.upload("model.step", b"needed").unwrap();
    world.files.link(&format!("{SHOP}/settings.txt"), &format!("{SHOP}/.npmrc"));
    // The second freeze also lists what has changed.
    for round in ["MARK first", "MARK second"] {
        private.iter().for_each(|file| world.put(file, round));
        world.ok("freeze", json!({}));
        let (members, left_out) = zip_members(&world);
        let handoff = world.files.contents(&format!("{SHELF}/_zips/shop-handoff"));
        let leaked = members.iter().chain(&handoff).filter(|(_, text)| text.contains("MARK"));
        assert_eq!(leaked.map(|(name, _)| name).collect::<Vec<_>>(), [""; 0]);
        for file in needed.iter().chain(&["assets/files/model.step"]) {
            assert_eq!([&members[&format!("shop/{file}")], &handoff[&format!("mockup/{file}")]], ["needed"; 2]);
        }
        assert_eq!(left_out.as_array().unwrap().len(), private.len() + 1, "{left_out}");
        world.ok("unfreeze", json!({}));
    }
}

#[test]
fn the_handoff_and_the_record_name_neither_the_workspace_nor_the_home() {
    for (given, stored, absolute) in [
        ("", ".", "/work"),
        ("app/网站", "app/网站", "/work/app/网站"),
        ("/", "..", "/"),
        ("~/code", "code", "/home/ann/code"),
        ("/srv/shop", "/srv/shop", "/srv/shop"),
    ] {
        let mut world = World::with_shop().for_person();
        world.caller.user_home = Some(path("/home/ann"));
        let note = "See /work/README.md and /home/ann/plan, not /workshop.";
        world.ok("freeze", json!({ "implementation": "first", "note": note }));
        world.ok("freeze", json!({ "implementation": if given.is_empty() { "." } else { given } }));
        assert_eq!(target(&world), absolute);
        assert_eq!(world.ok("freeze_targets", json!({}))["targets"][0], absolute);
        let members = zip_members(&world).0;
        world.ok("unfreeze", json!({}));
        let record = world.files.text(RECORD).unwrap();
        let fields: Value = serde_json::from_str(&record).unwrap();
        assert_eq!(
            [&fields["implementation"], &fields["note"]],
            [stored, "See ./README.md and ~/plan, not /workshop."]
        );
        let handoff = world.files.contents(&format!("{SHELF}/_zips/shop-handoff"));
        assert!(!handoff["README.md"].contains("first"));
        for text in members.values().chain(handoff.values()).chain([&record]) {
            assert!(!text.replace("/workshop", "").contains("/work") && !text.contains("/home/ann"), "{text}");
        }
    }
}

#[test]
fn a_target_follows_a_moved_workspace_and_one_outside_it_stays() {
    for (given, expected) in [("app", "/moved/app"), ("/srv/shop", "/srv/shop")] {
        let mut world = World::with_shop().for_person();
        world.ok("freeze", json!({ "implementation": given }));
        world.files.rename(&path("/work"), &path("/moved")).unwrap();
        world.caller.folder = Some(path("/moved"));
        world.restart();
        assert_eq!(target(&world), expected);
        // The place that it came from is now a folder like any other.
        world.ok("freeze", json!({ "implementation": "/work/app" }));
        assert_eq!(target(&world), "/work/app");
    }
}

#[test]
fn an_old_record_opens_and_loses_its_paths_when_it_is_next_written() {
    let world = World::with_shop().for_person();
    world.ok("freeze", json!({}));
    let mut record: Value = serde_json::from_str(&world.files.text(RECORD).unwrap()).unwrap();
    record.as_object_mut().unwrap().remove("relativeTo");
    record["workspace"] = "/before".into();
    record["implementation"] = "/before/app".into();
    world.files.put(RECORD, record.to_string());
    let readme = "Build it in `\"/work/app\"`, and leave the mockup as it is.";
    world.files.put(&format!("{SHELF}/_zips/shop-handoff/README.md"), readme);
    assert_eq!(target(&world), "/work/app");
    assert_has(&zip_members(&world).0["shop/_handoff/README.md"], "`\"./app\"`");
    world.ok("unfreeze", json!({}));
    let record = world.files.text(RECORD).unwrap();
    assert!(!record.contains("/before") && !record.contains("/work"), "{record}");
    assert_eq!(world.ok("freeze", json!({}))["freeze"]["implementation"], "/work/app");
}

#[test]
fn a_mention_is_no_use_and_a_file_of_secrets_leaves_only_if_it_is_loaded() {
    let world = World::with_shop().for_person();
    world.put(
        "html/index.html",
        r#"<p title="config.json">Put it in "config.json" or secrets.json</p><pre>fetch('../secrets.json')</pre>
        <a href="../passwords.csv">All</a><div data-rows="../data/图 表.csv"></div>
        <script src="../js/credentials.js"></script><script>fetch("../data/keys.json?v=1")</script>"#,
    );
    world.put(
        "js/app.js",
        r#"show(['credentials.json'], "Edit config.json", "fetch('../secrets.json')");
        load(`${root}/data/rows.json`); fetch('../data/credentials.json')"#,
    );
    let private = [
        "API Keys.TXT",
        "config.json",
        "credentials.json",
        "js/credentials.json",
        "js/secrets.js",
        "old/rows.json",
        "passwords.csv",
        "secrets.json",
        "secrets.txt",
        "secrets/stripe.md",
        "账号密码.txt",
    ];
    let needed = [
        "assets/password.svg",
        "css/password.css",
        "data/credentials.json",
        "data/keys.json",
        "data/rows.json",
        "data/图 表.csv",
        "js/credentials.js",
        "js/password.js",
        "password-reset-flow.md",
    ];
    private.iter().for_each(|file| world.put(file, "MARK"));
    needed.iter().for_each(|file| world.put(file, "needed"));
    world.ok("freeze", json!({}));
    let (members, left_out) = zip_members(&world);
    let handoff = world.files.contents(&format!("{SHELF}/_zips/shop-handoff"));
    let leaked = members.iter().chain(&handoff).filter(|(_, text)| text.contains("MARK"));
    assert_eq!(leaked.map(|(name, _)| name).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(left_out.as_array().unwrap().len(), private.len(), "{left_out}");
    private.iter().for_each(|file| assert_has(left_out.to_string(), file));
    for file in needed {
        assert_eq!([&members[&format!("shop/{file}")], &handoff[&format!("mockup/{file}")]], ["needed"; 2]);
    }
}
