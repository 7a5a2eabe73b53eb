use history::{Author, Cause, History, Occasion, Recorded, ScanCache, VersionId};
use ports::{
    Files, Ports, Result,
    fakes::{Fakes, path},
};
use std::{collections::BTreeMap, fmt::Debug};

pub const STORE: &str = "/w/store";

pub type Contents = BTreeMap<String, Vec<u8>>;

/// A design, and a whole copy of each version to compare with.
pub struct Shop {
    pub fakes: Fakes,
    pub ports: Ports,
    cache: ScanCache,
    pub random: fastrand::Rng,
    words: Vec<String>,
    pub saved: Vec<(VersionId, Contents)>,
}

fn word(random: &mut fastrand::Rng) -> String {
    (0..random.usize(3..10)).map(|_| random.lowercase()).collect()
}

impl Shop {
    pub fn new(seed: u64) -> Self {
        let (fakes, mut random) = (Fakes::default(), fastrand::Rng::with_seed(seed));
        let (words, cache) = ((0..300).map(|_| word(&mut random)).collect(), ScanCache::new(path("/home/cache")));
        let mut shop = Self { ports: fakes.ports(), fakes, cache, random, words, saved: vec![] };
        shop.put("css/style.css", "a { color: red }");
        shop.edit(1);
        shop
    }

    /// Another process, on a copy of the disk.
    pub fn fork(&self) -> Self {
        let (fakes, cache) = (Fakes::default(), ScanCache::new(path("/home/cache")));
        fakes.files.copy_from(&self.fakes.files);
        fakes.clock.advance(self.ports.clock.now() - ports::Clock::now(&*fakes.clock));
        // Past the ids that this one has used.
        (0..1000).for_each(|_| drop(ports::Clock::unique_id(&*fakes.clock)));
        let (random, words, saved) = (self.random.clone(), self.words.clone(), self.saved.clone());
        Self { ports: fakes.ports(), fakes, cache, random, words, saved }
    }

    pub fn restart(&mut self) {
        self.fakes.files.fault.set(None);
        self.cache = ScanCache::new(path("/home/cache"));
    }

    pub fn history(&self) -> History<'_> {
        history_on(&self.ports, &self.cache)
    }

    pub fn put(&self, file: &str, content: impl AsRef<[u8]>) {
        self.fakes.files.put(&format!("/w/shop/{file}"), content);
    }

    fn contents(&self, folder: &str) -> Contents {
        let (files, folder) = (&self.fakes.files, path(folder));
        let found = files.walk(&folder, usize::MAX, &[]).unwrap();
        found.into_iter().map(|file| (file.path.clone(), files.read(&folder.join(&file.path)).unwrap())).collect()
    }

    pub fn files(&self) -> Contents {
        self.contents("/w/shop")
    }

    pub fn stored(&self, folder: &str) -> Contents {
        self.contents(format!("{STORE}/{folder}").trim_end_matches('/'))
    }

    pub fn try_record(&self) -> Result<Recorded> {
        self.history().record(Cause::EDITED, Author::outside(), |_| vec![])
    }

    pub fn record(&self) -> Recorded {
        self.try_record().unwrap()
    }

    pub fn save(&mut self) {
        self.fakes.clock.advance(1000.0);
        let recorded = self.record();
        if recorded.created {
            self.saved.push((recorded.version.id, self.files()));
        }
    }

    /// Makes this many versions, each with one word of the page changed.
    pub fn edit(&mut self, times: usize) {
        for _ in 0..times {
            let position = self.random.usize(..self.words.len());
            self.words[position] = word(&mut self.random);
            self.put("html/index.html", self.words.join(" "));
            self.save();
        }
    }

    /// As Free up space does.
    pub fn pack(&self) -> Result<()> {
        pack(&self.history())
    }

    pub fn read(&self, id: &VersionId) -> Result<Contents> {
        let history = self.history();
        let tree = history.tree(history.index()?.tree_of(id)?)?;
        tree.entries().iter().map(|entry| Ok((entry.path.to_string(), history.object(entry)?))).collect()
    }

    #[track_caller]
    pub fn assert_whole(&self, case: impl Debug) {
        for (id, files) in &self.saved {
            assert!(self.read(id).as_ref() == Ok(files), "{case:?}: {id} is {:?}", self.read(id).err());
        }
    }
}

pub fn history_on<'a>(ports: &'a Ports, cache: &'a ScanCache) -> History<'a> {
    History { ports, slug: "shop", design: path("/w/shop"), store: path(STORE), lock: path("/w/lock.db"), cache }
}

pub fn pack(history: &History) -> Result<()> {
    while history.pack_step(Occasion::Asked)? {}
    history.merge_packs(|| Ok(()))
}
