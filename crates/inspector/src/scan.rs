//! Reads a plugin's entry file, without running it, for the names that it may register.

use crate::{Call, facts::Facts};
use ports::{AbsPath, Meta};
use serde_json::Value;
use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    rc::Rc,
};

const MAX_BYTES: u64 = 4 << 20;
const SIGNS: &[&str] = &["defineTool(", "tools.register(", ".section(", "systemPrompt.context("];

#[derive(Default)]
pub(crate) struct Scan {
    pub tools: Vec<String>,
    pub sections: Vec<String>,
    pub contexts: Vec<String>,
    /// Every short string in a file that registers anything.
    pub strings: HashSet<String>,
}

/// Chooses one of a scan's lists.
pub(crate) type Names = fn(&Scan) -> &Vec<String>;
pub(crate) type Cache = RefCell<HashMap<AbsPath, (Meta, Rc<Scan>)>>;

fn read(code: &str) -> Scan {
    let mut scan = Scan::default();
    if !SIGNS.iter().any(|sign| code.contains(sign)) {
        return scan;
    }
    let tokens: Vec<_> = page::script_tokens(code).into_iter().map(|span| &code[span]).collect();
    let text = |token: &str| {
        token
            .strip_prefix(['"', '\'', '`'])?
            .strip_suffix(['"', '\'', '`'])
            .filter(|text| text.len() < 100)
            .map(str::to_owned)
    };
    let constant =
        |name: &str| tokens.windows(3).find(|three| three[..2] == [name, "="]).and_then(|three| text(three[2]));
    for six in tokens.windows(6) {
        let list = match six {
            ["defineTool" | "register", "(", "{", "name", ":", _] => &mut scan.tools,
            ["section", "(", "{", "name", ":", _] => &mut scan.sections,
            ["context", "(", "{", "name", ":", _] => &mut scan.contexts,
            _ => continue,
        };
        let name = text(six[5]).or_else(|| constant(six[5])).filter(|name| !list.contains(name));
        list.extend(name);
    }
    scan.strings = tokens.iter().filter_map(|token| text(token)).collect();
    scan
}

impl Call<'_> {
    /// Empty when the row's package cannot be found or read.
    pub(crate) fn scan(&self, facts: &Facts, row: &Value) -> Rc<Scan> {
        let scanned = || {
            let entry = facts.packages.get(row["name"].as_str()?)?.entry.as_ref()?;
            let meta = self.files().stat(entry).ok()?.filter(|meta| meta.size <= MAX_BYTES)?;
            let mut cache = self.inspector.scans.borrow_mut();
            if cache.get(entry).is_none_or(|(seen, _)| *seen != meta) {
                cache.insert(
                    entry.clone(),
                    (meta, Rc::new(read(&String::from_utf8_lossy(&self.files().read(entry).ok()?)))),
                );
            }
            Some(cache[entry].1.clone())
        };
        scanned().unwrap_or_default()
    }
}
