//! Packing that fails, is killed, or happens in another process at the worst moment.

use crate::shop::{STORE, Shop, history_on, pack};
use history::{Author, History, Occasion, ScanCache};
use ports::{
    AbsPath, Entry, Files, Lock, Locks, Meta, Ports, Result,
    fakes::{Fault, path},
};
use serde_json::json;
use std::{cell::Cell, rc::Rc};

/// It has two packs, and loose versions.
fn half_packed() -> Shop {
    let mut shop = Shop::new(7);
    for _ in 0..2 {
        shop.edit(2);
        shop.history().pack_step(Occasion::Asked).unwrap();
    }
    shop.edit(2);
    shop
}

/// With its whole index in one file, as earlier releases wrote it.
fn in_first_format(versions: usize) -> Shop {
    let mut shop = Shop::new(7);
    shop.edit(versions - 1);
    let index = shop.history().index().unwrap();
    let whole = json!({ "version": 1, "head": index.head, "snapshots": index.versions });
    shop.fakes.files.put(&format!("{STORE}/index.json"), whole.to_string());
    shop.fakes.files.remove(&path(&format!("{STORE}/index"))).unwrap();
    shop.restart();
    shop
}

/// Strikes at each file call of `work` in turn, cuts the power, and gives the next process to `check`.
fn at_every_call(shop: &Shop, work: impl Fn(&Shop) -> Result<()>, check: impl Fn(&Shop, Fault, bool)) {
    let faults: [fn(usize) -> Fault; 3] = [|step| Fault::Once(step, "ENOSPC"), Fault::Killed, Fault::Unreadable];
    for fault in faults {
        for step in 0.. {
            let mut shop = shop.fork();
            shop.fakes.files.fault.set(Some(fault(step)));
            let is_done = work(&shop).is_ok();
            let has_struck = matches!(shop.fakes.files.fault.get(), None | Some(Fault::Killed(0)));
            shop.restart();
            shop.fakes.files.cut_power();
            shop.history().recover().unwrap();
            check(&shop, fault(step), is_done);
            if !has_struck {
                assert!(is_done && step > 5, "{:?}", fault(step));
                break;
            }
        }
    }
}

#[test]
fn packing_and_merging_lose_nothing_wherever_they_stop_and_finish_later() {
    at_every_call(&half_packed(), Shop::pack, |shop, fault, _| {
        shop.assert_whole(fault);
        shop.pack().unwrap();
        shop.assert_whole(fault);
        assert_eq!(["packs", "trees", "objects"].map(|folder| shop.stored(folder).len()), [1, 1, 1], "{fault:?}");
    });
}

#[test]
fn an_earlier_release_never_meets_a_pack_under_an_index_that_it_accepts() {
    at_every_call(&in_first_format(4), Shop::pack, |shop, fault, _| {
        let index: serde_json::Value = serde_json::from_slice(&shop.stored("")["index.json"]).unwrap();
        assert!(shop.stored("packs").is_empty() || index["version"] == 2, "{fault:?}");
        // Without this list, such a release would take the index for damaged, and replace it.
        assert!(index["snapshots"].is_array());
        shop.assert_whole(fault);
    });
}

#[test]
fn a_long_index_is_migrated_with_a_change_or_not_at_all() {
    let shop = in_first_format(66);
    let (first, last) = (&shop.saved[0], &shop.saved[65]);
    let restore = |shop: &Shop| shop.history().restore(shop.try_record()?, &first.0, Author::outside()).map(drop);
    at_every_call(&shop, restore, |shop, fault, is_done| {
        let (index, (head, files)) = (shop.history().index().unwrap(), if is_done { first } else { last });
        assert!(index.versions.iter().map(|version| &version.id).eq(shop.saved.iter().map(|(id, _)| id)), "{fault:?}");
        assert_eq!((index.head.as_ref(), &shop.files()), (Some(head), files), "{fault:?}");
        assert!(!is_done || shop.stored("index").len() == 1, "{fault:?}");
    });
}

/// A disk on which something else happens just before one of the calls.
struct Interrupted {
    files: Rc<dyn Files>,
    calls_before: Cell<usize>,
    other: Cell<Option<Box<dyn FnOnce()>>>,
}

impl Interrupted {
    fn disk(&self) -> &dyn Files {
        if self.calls_before.replace(self.calls_before.get().saturating_sub(1)) == 0
            && let Some(other) = self.other.take()
        {
            other();
        }
        &*self.files
    }
}

macro_rules! pass_on {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        $(fn $name(&self, $($argument: $kind),*) -> Result<$result> { self.disk().$name($($argument),*) })*
    };
}

impl Files for Interrupted {
    pass_on! {
        stat(path: &AbsPath) -> Option<Meta>;
        real_path(path: &AbsPath) -> AbsPath;
        list(folder: &AbsPath) -> Vec<Entry>;
        walk(folder: &AbsPath, limit: usize, skipped: &[&str]) -> Vec<Entry>;
        read_at(path: &AbsPath, offset: u64, buffer: &mut [u8]) -> usize;
        read(path: &AbsPath) -> Vec<u8>;
        write(path: &AbsPath, bytes: &[u8]) -> ();
        append(path: &AbsPath, bytes: &[u8]) -> ();
        copy(from: &AbsPath, to: &AbsPath) -> ();
        copy_mode(from: &AbsPath, to: &AbsPath) -> ();
        sync(paths: &[AbsPath]) -> ();
        rename(from: &AbsPath, to: &AbsPath) -> ();
        replace(from: &AbsPath, to: &AbsPath, displaced: &AbsPath) -> ();
        remove(path: &AbsPath) -> ();
        remove_if_empty(folder: &AbsPath) -> ();
    }
}

#[derive(Default)]
struct WatchedLock {
    is_held: Cell<bool>,
}

impl Lock for WatchedLock {
    fn acquire(&self, _: &AbsPath, _: bool) -> Result<bool> {
        Ok(!self.is_held.replace(true))
    }

    fn release(&self, _: &AbsPath) {
        self.is_held.set(false);
    }
}

/// Lets another process do `other` before each file call of `work` in turn, unless `work` then holds the lock.
fn under_its_feet(shop: &Shop, other: fn(&History), work: impl Fn(&History)) {
    for calls in 0.. {
        let shop = shop.fork();
        let lock = Rc::new(WatchedLock::default());
        let (theirs, locks) = (shop.fakes.ports(), Locks::new(lock.clone(), &path("/home")));
        let other = Box::new(move || {
            if !lock.is_held.get() {
                other(&history_on(&theirs, &ScanCache::new(path("/home/theirs"))));
            }
        });
        let files = Rc::new(Interrupted {
            files: shop.ports.files.clone(),
            calls_before: Cell::new(calls),
            other: Cell::new(Some(other)),
        });
        let ours = Ports { files: files.clone(), clock: shop.ports.clock.clone(), locks };
        work(&history_on(&ours, &ScanCache::new(path("/home/ours"))));
        if files.other.take().is_some() {
            assert!(calls > 3);
            return;
        }
        assert!(!shop.stored("").keys().any(|name| name.contains("damaged")), "call {calls}");
        assert_eq!(shop.read(&shop.saved[1].0).as_ref(), Ok(&shop.saved[1].1), "call {calls}");
    }
}

#[test]
fn a_reader_finds_everything_while_another_process_packs_and_merges() {
    let shop = half_packed();
    // The first is in a pack that gets merged, and the second is loose.
    for (id, files) in [&shop.saved[1], &shop.saved[5]] {
        under_its_feet(
            &shop,
            |other| pack(other).unwrap(),
            |history| {
                let tree = history.tree(history.index().unwrap().tree_of(id).unwrap()).unwrap();
                let (entry, page) = (tree.get("html/index.html").unwrap(), &files["html/index.html"]);
                assert_eq!(history.object(entry).unwrap(), *page);
                let mut piece = [0; 20];
                assert_eq!(history.read_object_at(entry, 10, &mut piece).unwrap(), 20);
                assert_eq!(piece, page[10..30]);
                history.copy_object(entry, &path("/copy")).unwrap();
                assert_eq!(history.ports.files.read(&path("/copy")).unwrap(), *page);
            },
        );
    }
}

#[test]
fn two_processes_may_merge_at_once() {
    under_its_feet(&half_packed(), |other| pack(other).unwrap(), |history| history.merge_packs(|| Ok(())).unwrap());
}

#[test]
fn a_reader_gets_the_whole_index_while_its_segments_are_replaced() {
    let mut shop = Shop::new(3);
    shop.edit(65);
    let rename_twice = |other: &History| {
        let first = other.index().unwrap().versions[0].id.clone();
        for name in ["One", "Two"] {
            other.annotate(&first, |version| version.set_name(name)).unwrap();
        }
    };
    under_its_feet(&shop, rename_twice, |history| assert_eq!(history.index().unwrap().versions.len(), 66));
}
