//! Reads the captures that `scripts/record` has stored, with the fixtures that they are of.

use super::generated::in_project;
use crate::{
    audit::Audit,
    comparing::Comparison,
    finding::Showing,
    options::Options,
    view::{Page, with_page},
    widths::QueryLimits,
};
use layout::Sources;
use page::{Decoded, Purpose};
use ports::{DesignPath, Result};
use protocol::{Capture, Measured, NodeId, Problem};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
    sync::{LazyLock, OnceLock},
};

/// A defect of a draft.
#[derive(Deserialize)]
pub struct Label {
    pub at: String,
    pub clear: bool,
    pub what: String,
    /// A finding on one of these has found it.
    pub nodes: Vec<NodeId>,
}

#[derive(Deserialize)]
pub struct Recording {
    pub fixture: String,
    pub page: String,
    hash: String,
    pub labels: Vec<Label>,
    pub capture: Capture,
    /// Only the examples of the rules that compare widths have these.
    #[serde(default, rename = "otherWidths")]
    pub other_widths: Vec<Measured>,
    #[serde(default, rename = "mediaQueries")]
    media_queries: Vec<String>,
    /// The page first, and then the files that it loads.
    #[serde(skip)]
    pub texts: Vec<(DesignPath, String)>,
    #[serde(skip)]
    pub problems: Vec<Problem>,
}

/// It is read, and audited, when a test first asks for that.
pub struct Recorded {
    pub name: String,
    recording: OnceLock<Recording>,
    audit: OnceLock<Audit>,
}

const FOLDER: &str = "tests/fixtures/captures/audit";

static ALL: LazyLock<Vec<Recorded>> = LazyLock::new(|| {
    let files =
        fs::read_dir(in_project(FOLDER)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = files.filter_map(|file| Some(file.strip_suffix(".json.gz")?.to_owned())).collect();
    names.sort();
    names.into_iter().map(|name| Recorded { name, recording: OnceLock::new(), audit: OnceLock::new() }).collect()
});

/// Those whose name starts so.
pub fn recorded(start: &str) -> Vec<&'static Recorded> {
    let found: Vec<_> = ALL.iter().filter(|recorded| recorded.name.starts_with(start)).collect();
    assert!(!found.is_empty(), "No recording starts with {start:?}. Run scripts/record.");
    found
}

pub fn named(name: &str) -> &'static Recorded {
    let found = ALL.iter().find(|recorded| recorded.name == name);
    found.unwrap_or_else(|| panic!("There is no recording {name:?}. Run scripts/record."))
}

/// A fixture's files, sorted by their paths.
struct Fixture {
    paths: Vec<DesignPath>,
    contents: Vec<Vec<u8>>,
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

impl Fixture {
    fn of(recording: &Recording) -> Self {
        let place = in_project("tests/fixtures").join(&recording.fixture);
        if place.is_file() {
            return Self { paths: vec![DesignPath::known(&recording.page)], contents: vec![fs::read(place).unwrap()] };
        }
        let name = |file: &PathBuf| file.strip_prefix(&place).unwrap().to_str().unwrap().replace('\\', "/");
        let mut files = files_in(&place);
        files.sort_by_key(name);
        Self {
            paths: files.iter().map(|file| DesignPath::known(&name(file))).collect(),
            contents: files.iter().map(|file| fs::read(file).unwrap()).collect(),
        }
    }

    fn digest(&self) -> String {
        let mut hash = Sha256::new();
        for (path, bytes) in self.paths.iter().zip(&self.contents) {
            hash.update(path.as_str());
            hash.update(bytes);
        }
        hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }

    fn bytes(&self, path: &DesignPath) -> &[u8] {
        &self.contents[self.paths.iter().position(|other| other == path).unwrap()]
    }
}

impl page::Source for Fixture {
    fn files(&self) -> &[DesignPath] {
        &self.paths
    }

    fn read(&self, path: &DesignPath) -> Result<Vec<u8>> {
        Ok(self.bytes(path).to_vec())
    }

    fn hash(&self, _: &DesignPath) -> String {
        String::new()
    }
}

impl Recording {
    /// A copy of its own, for a test that changes it.
    pub fn read(name: &str) -> Self {
        let packed = fs::read(in_project(&format!("{FOLDER}/{name}.json.gz"))).unwrap();
        let mut json = String::new();
        flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut json).unwrap();
        let mut recording: Self = serde_json::from_str(&json).unwrap();
        let fixture = Fixture::of(&recording);
        assert_eq!(fixture.digest(), recording.hash, "{} has changed. Run `scripts/record {name}`.", recording.fixture);
        let bundle = page::bundle(&fixture, &DesignPath::known(&recording.page), Purpose::Preview).unwrap();
        for path in bundle.files.iter().map(|path| DesignPath::known(path)) {
            let text = Decoded::page(fixture.bytes(&path)).text;
            recording.texts.push((path, text));
        }
        recording.problems = bundle.problems;
        recording
    }

    /// For a test that judges one page with many options, and would spend its time on reading it again.
    pub fn with_page<T>(&self, judge: impl FnOnce(&Page) -> T) -> T {
        with_page(&Sources::new(&self.texts, &self.problems), &self.capture, &Options::for_design(), judge).unwrap()
    }

    pub fn audit_with(&self, options: Options) -> Audit {
        let mut audit = Audit::new(options);
        let showing = Showing { page: self.page.clone(), scheme: None, state: None, stress: None };
        let mut comparison = Comparison::new(QueryLimits::of(&self.media_queries).inside([320, 1920]), None);
        self.other_widths.iter().for_each(|measured| comparison.add(measured).unwrap());
        audit.add_compared(&showing, &Sources::new(&self.texts, &self.problems), &self.capture, &comparison).unwrap();
        audit
    }
}

impl Recorded {
    pub fn recording(&self) -> &Recording {
        self.recording.get_or_init(|| Recording::read(&self.name))
    }

    /// As a design, with the default options.
    pub fn audit(&self) -> &Audit {
        self.audit.get_or_init(|| self.recording().audit_with(Options::for_design()))
    }
}
