//! Whatever is packed, merged, killed or damaged, every version reads back as it was saved, or says that it cannot.

mod damage;
mod index;
mod interruptions;
mod shop;

use history::{Author, Digest, Occasion};
use shop::{STORE, Shop};

#[test]
fn every_version_reads_back_whatever_is_packed_and_merged_in_between() {
    for seed in 0..6 {
        let mut shop = Shop::new(seed);
        for _ in 0..90 {
            match shop.random.u8(..14) {
                0 => drop(shop.history().pack_step(Occasion::Asked).unwrap()),
                1 => shop.history().merge_packs(|| Ok(())).unwrap(),
                2 => shop.restart(),
                3 => {
                    let (id, files) = shop.saved[shop.random.usize(..shop.saved.len())].clone();
                    shop.history().restore(shop.record(), &id, Author::outside()).unwrap();
                    assert_eq!(shop.files(), files, "seed {seed}");
                }
                4 => {
                    let odd: [&[u8]; 6] =
                        [b"", b"a", b"\xEF\xBB\xBFa\r\n", b"\xD6\xD0\xCE\xC4", b"\x89PNG\0", &[b'a'; 9000]];
                    let name = ["说明 1.txt", "html/index.html"][shop.random.usize(..2)];
                    let bytes = odd[shop.random.usize(..odd.len())];
                    shop.put(name, bytes);
                    shop.save();
                }
                _ => shop.edit(1),
            }
        }
        assert!(!shop.stored("packs").is_empty(), "seed {seed}");
        shop.assert_whole(seed);
    }
}

#[test]
fn text_and_trees_are_packed_unasked_and_media_stay_loose() {
    let mut shop = Shop::new(1);
    shop.put("assets/logo.png", b"\x89PNG\0");
    shop.edit(140);
    assert!(shop.stored("trees").len() < 100 && shop.stored("objects").len() < 100);
    shop.pack().unwrap();
    let loose: Vec<_> = shop.stored("objects").into_keys().collect();
    let mut expected = [&b"\x89PNG\0"[..], &shop.files()["html/index.html"]].map(|bytes| Digest::of(bytes).to_string());
    expected.sort();
    assert_eq!(loose, expected);
    assert_eq!((shop.stored("trees").len(), shop.stored("packs").len()), (1, 1));
    let packed: usize = shop.stored("packs").values().map(Vec::len).sum();
    assert!(packed < 140 * 500, "{packed} bytes");
    shop.assert_whole("packed");
}

#[test]
fn a_step_is_short_however_much_there_is_to_pack() {
    let mut shop = Shop::new(1);
    for number in 0..400 {
        shop.put(&format!("css/{number}.css"), format!("a {{ order: {number} }}"));
    }
    shop.edit(2);
    let mut loose = shop.stored("objects").len();
    while shop.history().pack_step(Occasion::Asked).unwrap() {
        let left = shop.stored("objects").len();
        assert!(loose - left <= 160);
        loose = left;
    }
    assert_eq!(loose, 1);
    shop.assert_whole("in steps");
}

#[test]
fn a_snapshot_reads_no_pack() {
    let mut shop = Shop::new(1);
    shop.edit(10);
    shop.pack().unwrap();
    shop.restart();
    shop.fakes.files.reads.take();
    shop.edit(1);
    let packs = format!("{STORE}/packs");
    assert!(!shop.fakes.files.reads.take().iter().any(|file| file.as_str().starts_with(&packs)));
}
