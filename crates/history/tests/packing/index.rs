use crate::shop::{STORE, Shop};
use history::{Cause, Index};
use ports::{Code, fakes::path};

fn long() -> Shop {
    let mut shop = Shop::new(4);
    shop.edit(139);
    shop
}

#[test]
fn a_new_version_rewrites_only_the_newest_part() {
    let mut shop = long();
    let segments = shop.stored("index");
    shop.edit(1);
    assert_eq!((segments.len(), &shop.stored("index")), (2, &segments));
    let newest: serde_json::Value = serde_json::from_slice(&shop.stored("")["index.json"]).unwrap();
    assert_eq!(newest["snapshots"].as_array().unwrap().len(), 141 - 128);
    assert_eq!(Index::read_in(&*shop.fakes.files, &path(STORE)).unwrap().versions.len(), 141);
}

#[test]
fn old_versions_can_be_named_and_joined_and_leave_no_pile_of_segments() {
    let mut shop = long();
    for (number, (id, _)) in shop.saved.iter().enumerate().take(10) {
        shop.history().annotate(id, |version| version.set_name(&number.to_string())).unwrap();
    }
    assert_eq!(shop.stored("index").len(), 3);
    shop.history().join(|_, _| Some(Cause::Saved)).unwrap();
    shop.restart();
    let versions = shop.history().index().unwrap().versions;
    assert_eq!((versions.len(), versions[9].reason.as_str()), (11, "9"));
    assert!(shop.stored("")["index.json"].len() < 6000);
    shop.assert_whole("joined");
}

#[test]
fn a_damaged_file_of_the_index_loses_no_tree_and_only_the_names_that_it_held() {
    let shop = long();
    shop.pack().unwrap();
    let before = shop.history().index().unwrap();
    let names = shop.stored("").into_keys().filter(|name| name.starts_with("index"));
    for (name, kept_percent) in names.flat_map(|name| [(name.clone(), 0), (name, 50)]) {
        let (shop, whole) = (shop.fork(), &shop.stored("")[&name]);
        shop.fakes.files.put(&format!("{STORE}/{name}"), &whole[..whole.len() * kept_percent / 100]);
        let index = shop.history().index().unwrap();
        let kept = index.versions.iter().filter(|version| version.cause != Cause::Recovered).count();
        assert!(kept >= 140 - 65 * (100 - kept_percent) / 100 - 1, "{name}: {kept}");
        assert!(before.versions.iter().all(|old| index.versions.iter().any(|new| new.tree == old.tree)), "{name}");
        assert_eq!(index.head_version().unwrap().tree, before.head_version().unwrap().tree, "{name}");
        assert_eq!(shop.fork().history().index().unwrap().versions, index.versions, "{name}");
    }
}

#[test]
fn a_history_from_a_newer_release_is_refused_and_left_as_it_is() {
    for index in [r#"{"version":3,"head":null,"snapshots":[]}"#, r#"{"version":3,"snapshots":"elsewhere"}"#] {
        let mut shop = Shop::new(4);
        shop.edit(2);
        shop.fakes.files.put(&format!("{STORE}/index.json"), index);
        let before = shop.stored("");
        for error in [shop.try_record().err().unwrap(), shop.pack().unwrap_err()] {
            assert_eq!((error.code, error.to_string().contains("newer release")), (Code::Unavailable, true));
        }
        assert_eq!(shop.stored(""), before);
    }
}
