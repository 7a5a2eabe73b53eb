use history::{Author, Cause, Digest, History, Recorded, Restored, ScanCache, VersionId};
use ports::{
    Code, Files, Ports,
    fakes::{Fakes, Fault, path},
};
use std::collections::BTreeMap;

const STORE: &str = "/w/store";

struct Shop {
    fakes: Fakes,
    ports: Ports,
    cache: ScanCache,
}

impl Shop {
    fn new() -> Self {
        let fakes = Fakes::default();
        let shop = Self { ports: fakes.ports(), fakes, cache: ScanCache::new(path("/home/cache")) };
        shop.put("css/token.css", ":root{--bg:#000;}\n");
        shop.put("html/index.html", "<h1>Hi</h1>\n");
        shop
    }

    fn history(&self) -> History<'_> {
        History {
            ports: &self.ports,
            slug: "shop",
            design: path("/w/shop"),
            store: path(STORE),
            lock: path("/w/lock.db"),
            cache: &self.cache,
        }
    }

    fn put(&self, file: &str, content: impl AsRef<[u8]>) {
        self.fakes.files.put(&format!("/w/shop/{file}"), content);
    }

    fn remove(&self, file: &str) {
        self.fakes.files.remove(&path(&format!("/w/shop/{file}"))).unwrap();
    }

    fn files(&self) -> BTreeMap<String, String> {
        self.fakes.files.contents("/w/shop")
    }

    fn save(&self) -> Recorded {
        self.history().record(Cause::EDITED, Author::outside(), |_| vec![]).unwrap()
    }

    /// As the gate does it, after recording what is there.
    fn restore(&self, id: &VersionId) -> ports::Result<Restored> {
        let present = self.history().record(Cause::EDITED, Author::outside(), |_| vec![])?;
        self.history().restore(present, id, Author::outside())
    }

    /// Two snapshots that differ in every way a restore has to handle. Returns the first.
    fn with_two_versions() -> (Self, Recorded) {
        let shop = Self::new();
        shop.put("swap", "a file");
        shop.put("other/inner.txt", "in a folder");
        let first = shop.save();
        shop.remove("swap");
        shop.remove("other");
        shop.put("swap/inner.txt", "now a folder");
        shop.put("other", "now a file");
        shop.put("html/index.html", "<h1>Second</h1>");
        shop.put("assets/首页 图.png", "png");
        shop.save();
        (shop, first)
    }
}

#[test]
fn the_originals_test_vector_holds() {
    let shop = Shop::new();
    shop.put("EDIT_REQUEST.md", "left out");
    let id = shop.save().version.tree;
    assert_eq!(id.to_string(), "d365f08343516c1099c77f5a454c8f0fd1099a6faff64bdc90f3128972b3b0a9");
    let stored = shop.fakes.files.contents(STORE);
    assert!(
        stored[&format!("trees/{id}.json")]
            .starts_with("{\n  \"version\": 1,\n  \"entries\": [\n    {\n      \"path\"")
    );
    assert_eq!(stored["objects/288b6b0fbcbf9aecff993cf61fc0d5aae8150eb7470c729d0b479bf98d99190f"], "<h1>Hi</h1>\n");
}

#[test]
fn unchanged_files_are_not_read_again_even_by_a_new_process() {
    let mut shop = Shop::new();
    shop.put("big.bin", vec![7; 3 << 20]);
    shop.fakes.clock.advance(100.0);
    shop.save();
    shop.cache = ScanCache::new(path("/home/cache"));
    shop.put("html/index.html", "<h1>Ho</h1>\n");
    shop.fakes.files.reads.take();
    assert!(shop.save().created);
    let reads: Vec<_> =
        shop.fakes.files.reads.take().into_iter().filter(|read| read.within(&path("/w/shop")).is_some()).collect();
    assert_eq!(reads, [path("/w/shop/html/index.html")]);
}

#[test]
fn a_same_size_edit_in_the_same_millisecond_is_noticed() {
    let shop = Shop::new();
    shop.save();
    shop.put("html/index.html", "<h1>Ho</h1>\n");
    shop.fakes.clock.advance(5000.0);
    assert!(shop.save().created);
}

#[test]
fn files_that_a_plain_scan_hashed_are_still_stored() {
    let shop = Shop::new();
    shop.fakes.clock.advance(100.0);
    shop.history().scan().unwrap();
    let saved = shop.save();
    assert_eq!(shop.history().object(saved.tree.get("html/index.html").unwrap()).unwrap(), b"<h1>Hi</h1>\n");
}

#[test]
fn a_file_larger_than_the_originals_limit_is_stored_whole() {
    let shop = Shop::new();
    let video: Vec<u8> = (0..(17 << 20) + 5).map(|index: u32| (index % 251) as u8).collect();
    shop.put("video.mp4", &video);
    assert!(shop.history().object(shop.save().tree.get("video.mp4").unwrap()).unwrap() == video);
}

#[test]
fn a_damaged_object_stops_a_restore_before_anything_changes() {
    let (shop, first) = Shop::with_two_versions();
    let before = shop.files();
    shop.fakes.files.put(&format!("{STORE}/objects/{}", Digest::of(b"a file")), "a fill");
    let error = shop.restore(&first.version.id).err().unwrap();
    assert_eq!((error.code, error.to_string().contains("swap")), (Code::Damaged, true));
    assert_eq!(shop.files(), before);
}

#[test]
fn a_damaged_copy_of_the_present_is_mended_before_the_file_is_replaced() {
    let (shop, first) = Shop::with_two_versions();
    let before = shop.files();
    shop.fakes.clock.advance(100.0);
    shop.save();
    shop.fakes.files.put(&format!("{STORE}/objects/{}", Digest::of(b"<h1>Second</h1>")), "rot");
    let previous = shop.restore(&first.version.id).unwrap().previous;
    shop.restore(&previous).unwrap();
    assert_eq!(shop.files(), before);
}

#[test]
fn a_restore_does_not_follow_a_link_out_of_the_design() {
    let (shop, first) = Shop::with_two_versions();
    shop.fakes.files.put("/elsewhere/token.css", "theirs");
    shop.remove("css");
    shop.fakes.files.link("/w/shop/css", "/elsewhere");
    assert_eq!(shop.restore(&first.version.id).err().unwrap().code, Code::PathEscapes);
    assert_eq!(shop.fakes.files.text("/elsewhere/token.css").unwrap(), "theirs");
}

#[test]
fn a_restore_is_all_or_nothing_wherever_it_fails_or_is_killed() {
    let faults: [fn(usize) -> Fault; 2] = [|step| Fault::Once(step, "ENOSPC"), Fault::Killed];
    for fault in faults {
        let mut failures = 0;
        for step in 0..120 {
            let (shop, first) = Shop::with_two_versions();
            shop.put("html/index.html", "an edit that no snapshot holds");
            let before = shop.files();
            shop.fakes.files.fault.set(Some(fault(step)));
            let outcome = shop.restore(&first.version.id);
            shop.fakes.files.fault.set(None);
            shop.fakes.files.cut_power();
            shop.history().recover().unwrap();

            let at_first = shop.history().index().unwrap().head == Some(first.version.id.clone());
            assert_eq!(at_first, outcome.is_ok(), "{:?}", fault(step));
            if outcome.is_ok() {
                assert_eq!(shop.history().scan().unwrap().tree, *first.tree, "{:?}", fault(step));
            } else {
                assert_eq!(shop.files(), before, "{:?}", fault(step));
                failures += 1;
            }
        }
        assert!((20..110).contains(&failures), "the faults must span the whole restore, but {failures} struck");
    }
}

#[test]
fn recovery_keeps_an_edit_made_after_the_kill() {
    for step in 0..120 {
        let (shop, first) = Shop::with_two_versions();
        shop.fakes.files.fault.set(Some(Fault::Killed(step)));
        let _ = shop.restore(&first.version.id);
        shop.fakes.files.fault.set(None);
        shop.put("html/index.html", "edited afterwards");
        shop.history().recover().unwrap();
        assert_eq!(shop.files()["html/index.html"], "edited afterwards");
    }
}

#[test]
fn an_index_cut_anywhere_keeps_every_version() {
    let index_file = format!("{STORE}/index.json");
    for kept_percent in (0..100).step_by(7) {
        let shop = Shop::new();
        let trees: Vec<_> = (0..4)
            .map(|version| {
                shop.fakes.clock.advance(1000.0);
                shop.put("html/index.html", format!("version {version}"));
                shop.save().version.tree
            })
            .collect();
        let whole = shop.fakes.files.text(&index_file).unwrap();
        let cut = &whole[..whole.len() * kept_percent / 100];
        shop.fakes.files.put(&index_file, cut);

        let index = shop.history().index().unwrap();
        assert_eq!(index.versions.iter().map(|snapshot| snapshot.tree).collect::<Vec<_>>(), trees);
        let whole_entries = cut.matches("\n    }").count();
        assert_eq!(index.versions.iter().filter(|snapshot| snapshot.reason != "recovered").count(), whole_entries);
        assert!(shop.fakes.files.contents(STORE).iter().any(|(name, text)| name.contains("damaged") && text == cut));
        shop.history().step_back(shop.save(), Author::outside()).unwrap();
        assert_eq!(shop.files()["html/index.html"], "version 2");
    }
}

/// Random edits, snapshots, undos, redos and restores, against a model that keeps whole copies.
#[test]
fn history_agrees_with_a_simple_model() {
    for seed in 0..30 {
        let mut random = fastrand::Rng::with_seed(seed);
        let shop = Shop::new();
        let first = shop.save().version.id;
        let mut versions = vec![(first, shop.files(), None::<usize>)];
        let (mut head, mut undone) = (0, Vec::new());
        for _ in 0..40 {
            shop.fakes.clock.advance(f64::from(random.u8(..2)) * 100.0);
            let history = shop.history();
            match random.u8(..5) {
                0 | 1 => {
                    let file = ["a.css", "b/c.js", "b/图.png"][random.usize(..3)];
                    if random.u8(..4) == 0 {
                        shop.remove(file)
                    } else {
                        shop.put(file, [random.u8(b'a'..b'd')])
                    }
                    let saved = shop.save();
                    assert_eq!(saved.created, shop.files() != versions[head].1, "seed {seed}");
                    if saved.created {
                        versions.push((saved.version.id, shop.files(), Some(head)));
                        (head, undone) = (versions.len() - 1, vec![]);
                    }
                }
                2 => {
                    assert_eq!(
                        history.step_back(shop.save(), Author::outside()).is_ok(),
                        versions[head].2.is_some(),
                        "seed {seed}"
                    );
                    if let Some(parent) = versions[head].2 {
                        undone.push(std::mem::replace(&mut head, parent));
                    }
                }
                3 => {
                    let next = undone.pop().or_else(|| versions.iter().rposition(|version| version.2 == Some(head)));
                    assert_eq!(history.redo(shop.save(), Author::outside()).is_ok(), next.is_some(), "seed {seed}");
                    head = next.unwrap_or(head);
                }
                _ => {
                    (head, undone) = (random.usize(..versions.len()), vec![]);
                    shop.restore(&versions[head].0).unwrap();
                }
            }
            assert_eq!(shop.files(), versions[head].1, "seed {seed}");
            assert_eq!(history.index().unwrap().head.as_ref(), Some(&versions[head].0), "seed {seed}");
        }
    }
}

#[test]
fn a_reader_never_finds_a_replaced_file_missing() {
    for step in 0..120 {
        let (shop, first) = Shop::with_two_versions();
        shop.fakes.files.fault.set(Some(Fault::Killed(step)));
        let _ = shop.restore(&first.version.id);
        assert!(
            ["<h1>Hi</h1>\n", "<h1>Second</h1>"].contains(&shop.files()["html/index.html"].as_str()),
            "step {step}"
        );
    }
}
