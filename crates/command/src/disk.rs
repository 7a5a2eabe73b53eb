//! The files that a caller may name, and how their paths are shown.

use page::Decoded;
use percent_encoding::percent_decode_str;
use ports::{AbsPath, Adapter, Code, Files, Kind, Result, bail, error, quote};
use studio::Call;

/// Of a config file, a baseline or an exported palate.
const MAX_SETTINGS_BYTES: u64 = 100 << 20;

pub(crate) struct Disk<'a> {
    pub files: &'a dyn Files,
    /// A real path. Relative paths start here.
    pub working_folder: AbsPath,
    /// An agent stays inside the working folder.
    is_confined: bool,
}

impl<'a> Disk<'a> {
    pub fn of(call: &Call<'a>) -> Result<Self> {
        let folder = call.caller.working_directory().unwrap_or(&call.places().launch);
        let is_confined = call.caller.adapter != Adapter::Command;
        Ok(Self { files: call.files(), working_folder: call.files().real_path(folder)?, is_confined })
    }

    /// `path` is a real one.
    pub fn allows(&self, path: &AbsPath) -> bool {
        !self.is_confined || path.within(&self.working_folder).is_some()
    }

    /// Where a path, or a `file:` URL, leads from `base`.
    pub fn resolve(&self, base: &AbsPath, given: &str) -> Result<AbsPath> {
        let Some(path) = given.strip_prefix("file://") else { return base.resolve(given) };
        let path = percent_decode_str(path).decode_utf8_lossy();
        let has_drive = path.get(2..3) == Some(":");
        base.resolve(if has_drive { &path[1..] } else { &path })
    }

    /// The real path of a file or a folder that exists, and that this caller may read.
    pub fn find(&self, path: &AbsPath) -> Result<(AbsPath, Kind)> {
        let name = quote(&self.shown(path), 200);
        let real = match self.files.real_path(path) {
            Ok(real) => Some(real),
            Err(error) if matches!(error.code, Code::NotFound | Code::InvalidPath) => None,
            Err(error) => return Err(error),
        };
        if !self.allows(real.as_ref().unwrap_or(path)) {
            bail!(PathEscapes, "command-outside-workspace", name, workspace = self.working_folder);
        }
        let missing = || error!(NotFound, "command-no-such-file", name, folder = self.working_folder);
        let real = real.ok_or_else(missing)?;
        let kind = self.files.stat(&real)?.ok_or_else(missing)?.kind;
        Ok((real, kind))
    }

    /// However an editor or a shell has encoded it.
    pub fn read_text(&self, path: &AbsPath) -> Result<String> {
        let (file, kind) = self.find(path)?;
        if kind != Kind::File || self.files.stat(&file)?.is_some_and(|meta| meta.size > MAX_SETTINGS_BYTES) {
            bail!(InvalidPath, "command-not-a-small-file", name = quote(&self.shown(path), 200));
        }
        Ok(Decoded::page(&self.files.read(&file)?).text)
    }

    /// From the working folder. On another drive, it stays absolute.
    pub fn shown(&self, path: &AbsPath) -> String {
        relative(&self.working_folder, path)
    }
}

/// The folder itself, and then those around it.
pub(crate) fn folders_from(folder: &AbsPath) -> impl Iterator<Item = AbsPath> + use<> {
    std::iter::successors(Some(folder.clone()), AbsPath::parent)
}

pub(crate) fn relative(from: &AbsPath, to: &AbsPath) -> String {
    for (steps_up, folder) in folders_from(from).enumerate() {
        let Some(rest) = to.within(&folder) else { continue };
        let steps: Vec<_> = std::iter::repeat_n("..", steps_up).chain(rest.split_terminator('/')).collect();
        return if steps.is_empty() { ".".into() } else { steps.join("/") };
    }
    to.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shown_path_leads_back_to_its_file() {
        let paths =
            ["/", "/a", "/a/b", "/a/b c/首页.html", "/a/bc", "/d/e/f"].map(|path| AbsPath::parse(path).unwrap());
        for (from, to) in paths.iter().flat_map(|from| paths.iter().map(move |to| (from, to))) {
            assert!(!relative(from, to).starts_with('/'));
            assert_eq!(from.resolve(&relative(from, to)).unwrap(), *to);
        }
        assert_eq!(relative(&AbsPath::parse("C:/a").unwrap(), &AbsPath::parse("D:/a").unwrap()), "D:/a");
    }
}
