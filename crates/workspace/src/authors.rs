//! Works out whose a change is. A change that no running tool accounts for is nobody's turn, so no undo of a turn removes it.

use crate::Design;
use history::{Author, Cause, Share};
use ports::{AbsPath, Actor, Caller, DesignPath, RunningTool, excerpt};

/// What ends a path in a shell's command, besides a space.
const SEPARATORS: &str = "\"'`<>|;&=,(){}";

/// What a version is called when a tool simply wrote files.
pub(crate) fn written_by(author: &Author) -> Cause {
    if author.turn_id().is_none() {
        return Cause::Written;
    }
    let first_line = author.request.as_deref().and_then(|request| request.lines().next());
    let request = author.pin_notes.as_deref().filter(|notes| !notes.is_empty()).or(first_line);
    Cause::Turn { request: excerpt(request.unwrap_or("a turn"), 80) }
}

impl Design<'_> {
    pub(crate) fn author_of(&self, caller: &Caller) -> Author {
        let pin_notes = caller
            .request
            .as_deref()
            .filter(|_| caller.actor == Actor::Agent)
            .and_then(|request| self.pin_notes(request));
        Author { pin_notes, ..Author::from(caller) }
    }

    pub fn author(&self) -> Author {
        self.author_of(self.scope.caller)
    }

    /// The changed files that the harness's running tools account for.
    pub(crate) fn shares_of(&self, changed: &[DesignPath]) -> Vec<Share> {
        let mut tools: Vec<_> = self.scope.caller.running_tools.iter().collect();
        // A file tool says exactly what it writes, so it outranks a guess about a command.
        tools.sort_by_key(|tool| tool.command.is_some());
        let share = |tool: &RunningTool| {
            let author = self.author_of(&tool.caller);
            Share { paths: self.touched_by(tool, changed), cause: written_by(&author), author }
        };
        tools.into_iter().map(share).collect()
    }

    fn touched_by(&self, tool: &RunningTool, changed: &[DesignPath]) -> Vec<DesignPath> {
        let real = |path| self.scope.landing(&path);
        let directory = tool.caller.working_directory().cloned().and_then(real);
        let Some(command) = &tool.command else {
            let files: Vec<_> =
                tool.paths.iter().filter_map(|path| real(directory.as_ref()?.resolve(path).ok()?)).collect();
            return changed.iter().filter(|path| files.contains(&self.folder.join(path))).cloned().collect();
        };
        // PowerShell writes paths with backslashes, and in any letter case.
        let command = command.replace('\\', "/").to_lowercase();
        let words: Vec<_> =
            command.split(|letter: char| letter.is_whitespace() || SEPARATORS.contains(letter)).collect();
        let names_design = words.iter().any(|word| self.is_named_by(word, directory.as_ref()));
        let is_inside = directory.as_ref().is_some_and(|directory| directory.within(&self.folder).is_some());
        let is_in_workspace = tool.caller.folder.clone().and_then(real) == self.root.path.parent();
        // A shell remembers an earlier `cd`, so the path within the design is enough.
        let is_named = |path: &&DesignPath| {
            let is_word = words.iter().any(|word| word.trim_start_matches("./") == path.as_str().to_lowercase());
            ((names_design || is_inside) && command.contains(&path.name().to_lowercase()))
                || (is_in_workspace && is_word)
        };
        let named: Vec<_> = changed.iter().filter(is_named).cloned().collect();
        let may_touch_any = (names_design || is_inside) && (named.is_empty() || command.contains('*'));
        if may_touch_any { changed.to_vec() } else { named }
    }

    /// Whether a word of a command, in lower case, leads into this design from the folder where the command runs.
    fn is_named_by(&self, word: &str, directory: Option<&AbsPath>) -> bool {
        let is_own = |folder: &str| folder == self.slug.as_str() || folder == "*";
        let names: Vec<_> = word.split('/').filter(|name| !name.is_empty()).collect();
        if names.windows(2).any(|pair| pair[0] == self.root.path.name() && is_own(pair[1])) {
            return true;
        }
        let Some(place) = directory.and_then(|directory| directory.resolve(word).ok()) else { return false };
        place.within(&self.root.path).and_then(|rest| rest.split('/').next()).is_some_and(is_own)
    }
}
