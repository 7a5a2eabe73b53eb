//! A fix as one replacement in one file.

use ports::patch;
use schemars::JsonSchema;
use serde::Serialize;

/// The text that a fix replaces grows this often, until it occurs only once.
const MAX_WIDENINGS: usize = 24;
/// Where a declaration or a tag starts.
const BOUNDARIES: [char; 6] = [';', '{', '}', '\n', '<', '>'];

/// `edit` takes it as it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct Fix {
    pub path: String,
    pub old: String,
    pub content: String,
}

impl Fix {
    /// The text of its file with the fix in it.
    pub fn applied_to(&self, text: &str) -> String {
        text.replacen(&self.old, &self.content, 1)
    }

    /// The shortest run of whole declarations that holds the change and occurs once.
    pub fn between(path: &str, before: &str, after: &str) -> Option<Self> {
        let same = |a: &mut dyn Iterator<Item = char>, b: &mut dyn Iterator<Item = char>| -> usize {
            a.zip(b).take_while(|(a, b)| a == b).map(|(letter, _)| letter.len_utf8()).sum()
        };
        let mut start = same(&mut before.chars(), &mut after.chars());
        let mut tail = same(&mut before[start..].chars().rev(), &mut after[start..].chars().rev());
        if start + tail == before.len() && before.len() == after.len() {
            return None;
        }
        // A change inside a value takes the rest of that value with it.
        tail -= before[before.len() - tail..].find(|letter: char| !letter.is_alphanumeric()).unwrap_or(tail);
        for _ in 0..MAX_WIDENINGS {
            let head =
                before[..start].trim_end_matches(|letter: char| letter.is_whitespace() || BOUNDARIES.contains(&letter));
            let from = head.rfind(BOUNDARIES).map_or(0, |boundary| boundary + 1);
            start = start.min(before.len() - before[from..].trim_start().len());
            let old = &before[start..before.len() - tail];
            if !old.is_empty() && before.find(old) == before.rfind(old) && patch::find_all(before, old).len() == 1 {
                return Some(Self {
                    path: path.into(),
                    old: old.into(),
                    content: after[start..after.len() - tail].into(),
                });
            }
            if start == 0 {
                tail -= before[before.len() - tail..].find([';', '}']).map_or(tail, |end| end + 1);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fix_is_short_and_its_old_text_occurs_once() {
        for (before, after, old) in [
            ("a{top:0}b{top:0}", "a{top:0}b{top:0;left:0}", "b{top:0"),
            ("<p>a</p><p class=\"b\">c</p>", "<p>a</p><p class=\"b d\">c</p>", "p class=\"b"),
            ("a{--b:#965e00}", "a{--b:#945d00}", "--b:#965e00"),
            ("a{top:0}ba{top:0}", "a{top:0;left:0}ba{top:0}", "a{top:0}ba{top:0}"),
            (".字 {\r\n  --ink: #999;\r\n}", ".字 {\r\n  --ink: #767676;\r\n}", "--ink: #999"),
        ] {
            let fix = Fix::between("a.css", before, after).unwrap();
            assert_eq!((fix.old.as_str(), fix.applied_to(before).as_str()), (old, after));
        }
        assert_eq!(Fix::between("a.css", "a{}", "a{}"), None);
    }
}
