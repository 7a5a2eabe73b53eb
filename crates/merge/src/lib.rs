//! Three-way merge of HTML, CSS and plain text.
//!
//! HTML and CSS are read as trees. `matching` finds which node of a side each node of the base has become, and leaves
//! out what it cannot be sure of. `plan` decides what stays and where, and `write` spells it with the authors' own bytes.

mod classes;
mod entities;
mod following;
mod lines;
mod matching;
mod order;
mod plan;
mod sequence;
mod start_tag;
mod three;
mod trees;
mod write;

pub use following::{follow_elements, follow_text};
use ports::DesignPath;
pub use three::Side;
use three::Three;
use trees::Tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Syntax {
    Html,
    Css,
    Script,
    Text,
}

impl Syntax {
    pub fn of(path: &DesignPath) -> Self {
        match path.extension().as_str() {
            "css" => Self::Css,
            "svg" => Self::Html,
            _ if path.is_html() => Self::Html,
            _ if path.is_script() => Self::Script,
            _ => Self::Text,
        }
    }
}

/// A place where both sides cannot have their way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Conflict {
    /// In `ours`, counted from 1.
    pub line: usize,
}

#[derive(Debug, PartialEq)]
pub struct Merged {
    pub text: String,
    /// In order. The text has the winner's way at each of them.
    pub conflicts: Vec<Conflict>,
}

/// Both sides' changes to `base`.
pub fn merge(syntax: Syntax, base: &str, ours: &str, theirs: &str, winner: Side) -> Merged {
    let texts = Three { base, ours, theirs };
    let has_crlf = texts.map(|text| text.matches("\r\n").count() * 2 > text.matches('\n').count());
    if has_crlf.ours == has_crlf.base && has_crlf.theirs == has_crlf.base {
        return merge_texts(syntax, texts, winner);
    }
    if let Some(text) = texts.agreed() {
        return Merged { text: text.into(), conflicts: vec![] };
    }
    // An editor or git has changed every line end, which is no change to any line.
    let plain = texts.map(|text| text.replace("\r\n", "\n"));
    let mut merged = merge_texts(syntax, plain.each().map(String::as_str), winner);
    if has_crlf.settled(winner) {
        merged.text = merged.text.replace('\n', "\r\n");
    }
    merged
}

fn merge_texts(syntax: Syntax, texts: Three<&str>, winner: Side) -> Merged {
    if let Some(text) = texts.agreed() {
        return Merged { text: text.into(), conflicts: vec![] };
    }
    let merged = match syntax {
        Syntax::Html => merge_trees(texts.map(Tree::of_html), winner),
        Syntax::Css => merge_trees(texts.map(Tree::of_css), winner),
        Syntax::Script => merge_scripts(texts, winner),
        Syntax::Text => Some(lines::merge(texts, winner)),
    };
    merged.unwrap_or_else(|| {
        let line = texts.ours.lines().zip(texts.theirs.lines()).take_while(|(ours, theirs)| ours == theirs).count() + 1;
        Merged { text: texts[winner].into(), conflicts: vec![Conflict { line }] }
    })
}

/// Nothing if a text is past the limits of a tree.
fn merge_trees(trees: Three<Option<Tree>>, winner: Side) -> Option<Merged> {
    let trees = Three { base: trees.base?, ours: trees.ours?, theirs: trees.theirs? };
    let entities = entities::Entities::of(&trees);
    Some(write::write(&entities, &plan::Plan::of(&entities, winner), winner))
}

/// Nothing if the lines of two sound scripts make a broken one, as half of a block or of a JSX element would.
fn merge_scripts(texts: Three<&str>, winner: Side) -> Option<Merged> {
    let merged = lines::merge(texts, winner);
    let parses = |code: &str| !page::script_tokens(code).is_empty();
    if !parses(&merged.text) && parses(texts.ours) && parses(texts.theirs) {
        return None;
    }
    Some(merged)
}
