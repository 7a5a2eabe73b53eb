//! Files that are written from the code, and committed.

use std::{
    fs,
    path::{Path, PathBuf},
};

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// With `UPDATE=1`, it writes the file instead.
#[track_caller]
pub fn assert_is_current(path: &str, wanted: &str) {
    if std::env::var_os("UPDATE").is_some() {
        return fs::write(in_project(path), wanted).unwrap();
    }
    let stored = fs::read_to_string(in_project(path)).unwrap_or_default();
    let only_in = |one: &str, other: &str, sign: char| -> String {
        let known: std::collections::HashSet<_> = other.lines().collect();
        one.lines().filter(|line| !known.contains(line)).map(|line| format!("{sign} {line}\n")).collect()
    };
    assert!(
        stored == wanted,
        "{}{}{path} is out of date. If the change is meant, run `UPDATE=1 cargo test -p audit`, and read its diff.",
        only_in(&stored, wanted, '-'),
        only_in(wanted, &stored, '+'),
    );
}
