//! The names that Windows cannot give to a file. A repository that holds one cannot be checked out there, so no new
//! file gets one on any system. What already has such a name is still opened.

use crate::{DesignPath, Message, Result, bail, message, quote};

const FORBIDDEN: [char; 7] = ['<', '>', ':', '"', '|', '?', '*'];

/// Whether Windows takes the name for a device, which it does whatever follows the first dot.
pub fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end_matches(' ').to_ascii_lowercase();
    match stem.strip_prefix("com").or(stem.strip_prefix("lpt")) {
        Some(number) => matches!(number.parse::<char>(), Ok('0'..='9' | '¹' | '²' | '³')),
        None => matches!(stem.as_str(), "con" | "prn" | "aux" | "nul" | "conin$" | "conout$"),
    }
}

fn fault(name: &str) -> Option<Message> {
    if let Some(character) = name.chars().find(|c| FORBIDDEN.contains(c) || *c < ' ') {
        return Some(message!("name-holds-character", character = format!("{character:?}")));
    }
    if name.ends_with(['.', ' ']) {
        return Some(message!("name-ends-in-dot"));
    }
    if is_device_name(name) {
        return Some(message!("name-is-device"));
    }
    None
}

fn ensure_portable(name: &str) -> Result<()> {
    if let Some(fault) = fault(name) {
        bail!(InvalidPath, "name-not-portable", name = quote(name, 80), fault);
    }
    Ok(())
}

/// Only the parts of `path` that none of the design's `files` has are judged, so what is there can still be changed.
pub fn ensure_portable_path<'a>(path: &DesignPath, files: impl Iterator<Item = &'a DesignPath> + Clone) -> Result<()> {
    if files.clone().any(|file| file == path) {
        return Ok(());
    }
    ensure_portable(path.name())?;
    let known: Vec<_> = files.clone().flat_map(|file| file.folders()).collect();
    let new_folders: Vec<_> = path.folders().take_while(|folder| !known.contains(folder)).collect();
    for folder in &new_folders {
        ensure_portable(folder.rsplit('/').next().unwrap_or(folder))?;
    }
    for path in [path.as_str()].into_iter().chain(new_folders) {
        let lower = path.to_lowercase();
        let mut others = files.clone().map(DesignPath::as_str).chain(known.iter().copied());
        if let Some(other) = others.find(|other| *other != path && other.to_lowercase() == lower) {
            bail!(AlreadyExists, "name-differs-in-case", path, other);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_windows_cannot_name_is_refused_and_nothing_else() {
        let devices = ["con", "NUL.css", "Aux.tar.gz", "prn .txt", "com1", "LPT9.js", "com¹.png", "CONIN$"];
        let others = ["a:b.css", "a?", "a*b", "<a", "a>", "a|b", "a\"b", "a\tb", "a.", "a ", "..."];
        for name in devices.into_iter().chain(others) {
            assert!(ensure_portable(name).is_err(), "{name}");
        }
        for name in
            ["console.js", "com", "com10.css", "con-1", "a.con", "null.css", ".a", " a", "首页：图.png", "a#%&.b"]
        {
            assert!(ensure_portable(name).is_ok(), "{name}");
        }
    }

    #[test]
    fn a_new_folder_cannot_differ_from_another_only_in_letter_case() {
        let files = [DesignPath::known("css/style.css")];
        let check = |path| ensure_portable_path(&DesignPath::known(path), files.iter());
        assert!(check("CSS/new.css").is_err() && check("CSS/pages/new.css").is_err());
        assert!(check("css/pages/new.css").is_ok());
    }
}
