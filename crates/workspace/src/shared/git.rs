//! Tells a page that git wrote from one that an editor saved.

use crate::Design;
use ports::{AbsPath, DesignPath, Kind};

impl Design<'_> {
    /// In a linked work tree or a submodule, `.git` is a file that names the folder.
    fn git_folder(&self) -> Option<AbsPath> {
        std::iter::successors(Some(self.folder.clone()), AbsPath::parent).find_map(|folder| {
            let git = folder.join(".git");
            if self.files().stat(&git).ok()??.kind != Kind::File {
                return Some(git);
            }
            let text = String::from_utf8(self.files().read(&git).ok()?).ok()?;
            folder.resolve(text.strip_prefix("gitdir:")?.trim()).ok()
        })
    }

    /// Every git command that writes files locks the index first, and writes it last. A save that is followed at once
    /// by `git add` looks the same, and is then only treated with more care than it needs.
    pub(super) fn may_be_from_git(&self, page: &DesignPath) -> bool {
        let Some(git) = self.git_folder() else { return false };
        let modified = |file: AbsPath| Some(self.files().stat(&file).ok()??.modified);
        let Some(written) = modified(self.folder.join(page)) else { return false };
        modified(git.join("index.lock")).is_some() || modified(git.join("index")).is_some_and(|index| index >= written)
    }
}
