use crate::shop::{STORE, Shop};
use history::{Author, Digest, Occasion};
use ports::Code;

/// The versions that cannot be read. The others must be right.
fn lost(shop: &Shop) -> usize {
    let is_lost = |(id, files): &&_| match shop.read(id) {
        Ok(read) => {
            assert_eq!(read, *files);
            false
        }
        Err(error) => {
            assert_eq!(error.code, Code::Damaged);
            true
        }
    };
    shop.saved.iter().filter(is_lost).count()
}

#[test]
fn a_damaged_byte_is_reported_gives_no_wrong_file_and_seldom_costs_more_than_a_version() {
    let mut shop = Shop::new(2);
    shop.edit(20);
    shop.pack().unwrap();
    let (name, whole) = shop.stored("packs").pop_first().unwrap();
    let mut losses = Vec::new();
    for position in (0..whole.len()).step_by(53) {
        let (shop, mut bytes) = (shop.fork(), whole.clone());
        bytes[position] ^= 0x55;
        shop.fakes.files.put(&format!("{STORE}/packs/{name}"), bytes);
        assert!(shop.history().check_packs().unwrap_err().to_string().contains(&name));
        losses.push(lost(&shop));
    }
    losses.sort();
    assert_eq!(losses[losses.len() / 2], 1, "{losses:?}");
}

#[test]
fn a_pack_that_is_cut_short_is_kept_and_new_versions_do_not_rely_on_it() {
    let mut shop = Shop::new(2);
    shop.edit(5);
    shop.pack().unwrap();
    let (name, whole) = shop.stored("packs").pop_first().unwrap();
    for kept in [0, 100, whole.len() / 2, whole.len() - 1] {
        let mut shop = shop.fork();
        shop.fakes.files.put(&format!("{STORE}/packs/{name}"), &whole[..kept]);
        assert!(lost(&shop) > 0);
        // The same files come back, as they would from git.
        for (_, files) in std::mem::take(&mut shop.saved) {
            files.iter().for_each(|(file, bytes)| shop.put(file, bytes));
            shop.save();
        }
        while shop.history().pack_step(Occasion::Asked).unwrap() {}
        shop.assert_whole(kept);
        let _ = shop.history().merge_packs(|| Ok(()));
        shop.assert_whole(kept);
        assert!(shop.stored("packs").contains_key(&name));
    }
}

#[test]
fn a_damaged_loose_file_gives_way_to_its_packed_copy() {
    let mut shop = Shop::new(2);
    shop.edit(2);
    shop.pack().unwrap();
    let (id, files) = &shop.saved[0];
    let page = &files["html/index.html"];
    shop.fakes.files.put(&format!("{STORE}/objects/{}", Digest::of(page)), vec![b'x'; page.len()]);
    shop.assert_whole("read");
    shop.history().restore(shop.record(), id, Author::outside()).unwrap();
    assert_eq!(shop.files(), *files);
}
