//! Finds the comments that a rewrite has put in place of content, as in "the rest is unchanged".
//!
//! No words are looked for, so it works in any language. Pieces that occur once in both texts are landmarks. A new
//! comment stands in for content if content is gone between its landmarks, and little has come in its place.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

/// Less than this is a declaration or a label that was removed with a note.
const MIN_LOST_BYTES: usize = 120;
/// An ellipsis says by itself that something is left out.
const MIN_LOST_BYTES_AT_ELLIPSIS: usize = 20;
/// How far after a comment its words are looked for, to tell whether it is a heading.
const HEADED_BYTES: usize = 200;
const ELLIPSES: [&str; 3] = ["...", "…", "。。。"];
const SECTIONS: [&str; 9] = ["<section", "<main", "<article", "<aside", "<header", "<footer", "<nav", "<ul", "<tbody"];

pub struct Elision {
    /// Where each such comment lies in the new text.
    pub comments: Vec<Range<usize>>,
    pub lost_bytes: usize,
}

/// A comment, or a tag, text, selector, declaration or statement, without the space around it.
struct Piece<'a> {
    text: &'a str,
    span: Range<usize>,
    is_comment: bool,
}

/// The length of the comment that starts `rest`. Such a rewrite often does not parse, or uses the comments of
/// another language, so all kinds count in every file. So does a line that is only an ellipsis.
fn comment_length(before: &str, rest: &str) -> Option<usize> {
    let line = || rest.lines().next().unwrap_or_default();
    let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
    let previous = before.chars().next_back().unwrap_or('\n');
    let starts_line = || before.trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|last| last == '\n');
    if rest.starts_with("<!--") {
        Some(through("-->"))
    } else if rest.starts_with("{/*") && rest[through("*/")..].starts_with('}') {
        Some(through("*/") + 1)
    } else if rest.starts_with("/*") && (previous.is_whitespace() || "{}[(;,>".contains(previous)) {
        Some(through("*/"))
    } else if rest.starts_with("//") && (previous.is_whitespace() || "{};".contains(previous)) {
        Some(line().len())
    } else if (rest.starts_with("...") || rest.starts_with("[...]")) && starts_line() {
        // In a script, `...items` is code.
        let after = line().trim_start_matches(['[', '.', ']']);
        (after.is_empty() || after.starts_with(' ')).then_some(line().len())
    } else {
        None
    }
}

/// A text that a model writes as it would a comment: words in brackets, or an ellipsis that is all of a section.
fn is_aside(previous: Option<&Piece>, text: &str) -> bool {
    if ELLIPSES.contains(&text) {
        return previous.is_some_and(|tag| SECTIONS.iter().any(|start| tag.text.starts_with(start)));
    }
    let Some(words) =
        text.strip_prefix(['(', '[', '（', '【']).and_then(|rest| rest.strip_suffix([')', ']', '）', '】']))
    else {
        return false;
    };
    let is_prose = words.chars().all(|letter| letter.is_alphabetic() || " .…，。".contains(letter));
    is_prose && (words.contains(' ') || !words.is_ascii())
}

fn pieces(source: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut add = |span: Range<usize>, is_comment: bool| {
        let text = source[span.clone()].trim();
        if !text.is_empty() {
            let start = span.end - source[span].trim_start().len();
            let is_comment = is_comment || is_aside(pieces.last(), text);
            pieces.push(Piece { text, span: start..start + text.len(), is_comment });
        }
    };
    let mut start = 0;
    for (at, letter) in source.char_indices() {
        if at < start {
            continue;
        }
        if let Some(length) = comment_length(&source[..at], &source[at..]) {
            add(start..at, false);
            add(at..at + length, true);
            start = at + length;
        } else if letter == '<' {
            add(start..at, false);
            start = at;
        } else if matches!(letter, '>' | ';' | '{' | '}' | '\n') {
            add(start..at + 1, false);
            start = at + 1;
        }
    }
    add(start..source.len(), false);
    pieces
}

/// How often each piece occurs in the old text and in the new.
struct Counts<'a>(HashMap<&'a str, [usize; 2]>);

const OLD: usize = 0;
const NEW: usize = 1;

impl<'a> Counts<'a> {
    fn of(old: &[Piece<'a>], new: &[Piece<'a>]) -> Self {
        let mut counts = HashMap::<_, [usize; 2]>::new();
        for (side, pieces) in [(OLD, old), (NEW, new)] {
            pieces.iter().for_each(|piece| counts.entry(piece.text).or_default()[side] += 1);
        }
        Self(counts)
    }

    fn is_landmark(&self, piece: &Piece) -> bool {
        !piece.is_comment && self.0[piece.text] == [1, 1]
    }

    fn is_added(&self, piece: &Piece) -> bool {
        self.0[piece.text][NEW] > self.0[piece.text][OLD]
    }

    /// The bytes of content among `pieces` that the other side has nowhere. What was only moved does not count.
    fn bytes_only_in<'p>(&self, side: usize, pieces: impl Iterator<Item = &'p Piece<'p>>) -> usize {
        let mut counted = HashMap::<_, usize>::new();
        let mut bytes = 0;
        for piece in pieces.filter(|piece| !piece.is_comment) {
            let (counts, counted) = (self.0[piece.text], counted.entry(piece.text).or_default());
            if counts[1 - side] + *counted < counts[side] {
                *counted += 1;
                bytes += piece.text.len();
            }
        }
        bytes
    }
}

/// The pieces between two landmarks. At the ends of the text, a landmark is the empty string.
struct Stretch<'a> {
    after: &'a str,
    before: &'a str,
    pieces: Range<usize>,
}

fn stretches<'a>(pieces: &[Piece<'a>], counts: &Counts) -> Vec<Stretch<'a>> {
    let landmarks = pieces.iter().enumerate().filter(|(_, piece)| counts.is_landmark(piece));
    let (mut stretches, mut after, mut start) = (Vec::new(), "", 0);
    for (at, landmark) in landmarks.map(|(at, piece)| (at, piece.text)).chain([(pieces.len(), "")]) {
        stretches.push(Stretch { after, before: landmark, pieces: start..at });
        (after, start) = (landmark, at + 1);
    }
    stretches
}

/// What a new comment's form and place say about it.
#[derive(Clone, Copy, PartialEq)]
enum Placement {
    /// It names what follows it, or marks the end of a part.
    Heading,
    /// It starts or ends with an ellipsis.
    Ellipsis,
    /// It stands right above new content, or at the end of a line of it.
    BesideNew,
    /// It stands right above content that was there before.
    AboveOld,
    /// Nothing follows that it could describe.
    Alone,
}

fn placement(source: &str, pieces: &[Piece], at: usize, counts: &Counts) -> Placement {
    let comment = &pieces[at];
    let words = comment.text.trim_matches(|letter: char| letter.is_whitespace() || "<!->/*{}[]()=".contains(letter));
    if ELLIPSES.iter().any(|dots| words.starts_with(dots) || words.ends_with(dots)) {
        return Placement::Ellipsis;
    }
    if comment.text.strip_prefix("<!--").is_some_and(|rest| rest.trim_start_matches([' ', '<']).starts_with('/')) {
        return Placement::Heading;
    }
    let between = |first: &Piece, second: &Piece| source[first.span.end..second.span.start].matches('\n').count();
    let next = pieces.get(at + 1);
    let ends_line = next.is_none_or(|next| between(comment, next) > 0);
    let previous = pieces[..at].last().filter(|previous| between(previous, comment) == 0);
    if ends_line && previous.is_some_and(|previous| !previous.is_comment && counts.is_added(previous)) {
        return Placement::BesideNew;
    }
    let is_closing = |piece: &Piece| piece.text.starts_with("</") || piece.text.starts_with(['}', ']', ')']);
    let Some(next) = next.filter(|next| !is_closing(next)) else { return Placement::Alone };
    let following = pieces[at + 1..].iter().take_while(|piece| piece.span.start < next.span.start + HEADED_BYTES);
    let following: String = following.filter(|piece| !piece.is_comment).map(|piece| piece.text).collect();
    let (following, words) = (following.to_lowercase(), words.to_lowercase());
    if words.split(|letter: char| !letter.is_alphanumeric()).all(|word| following.contains(word)) {
        Placement::Heading
    } else if next.is_comment || between(comment, next) > 1 {
        Placement::Alone
    } else if counts.is_added(next) {
        Placement::BesideNew
    } else {
        Placement::AboveOld
    }
}

/// The comments in `after` that stand in for content of `before`.
pub fn elision(before: &str, after: &str) -> Option<Elision> {
    let (old, new) = (pieces(before), pieces(after));
    let counts = Counts::of(&old, &new);
    let old_stretches = stretches(&old, &counts);
    let by_start: HashMap<_, _> = old_stretches.iter().map(|stretch| (stretch.after, &stretch.pieces)).collect();
    let by_end: HashMap<_, _> = old_stretches.iter().map(|stretch| (stretch.before, &stretch.pieces)).collect();

    let (mut suspects, mut harmless_headings) = (Vec::new(), 0);
    for stretch in stretches(&new, &counts) {
        let comments: Vec<_> =
            stretch.pieces.clone().filter(|at| new[*at].is_comment && counts.is_added(&new[*at])).collect();
        if comments.is_empty() {
            continue;
        }
        // They are two only if something was moved.
        let mut former = vec![by_start[stretch.after].clone(), by_end[stretch.before].clone()];
        former.dedup();
        let commented_out: HashSet<_> = comments.iter().flat_map(|at| pieces_within(new[*at].text)).collect();
        let gone = former.into_iter().flat_map(|range| &old[range]).filter(|piece| !commented_out.contains(piece.text));
        let lost = counts.bytes_only_in(OLD, gone);
        let added = counts.bytes_only_in(NEW, new[stretch.pieces.clone()].iter());

        let mut found = Vec::new();
        for &at in &comments {
            let placement = placement(after, &new, at, &counts);
            let touches_landmark = at == stretch.pieces.start || at + 1 == stretch.pieces.end;
            let stands_in = match placement {
                Placement::Heading => false,
                Placement::Ellipsis => 2 * lost > added,
                Placement::Alone if touches_landmark => 2 * lost > added,
                Placement::Alone | Placement::AboveOld | Placement::BesideNew => lost > 2 * added,
            };
            if stands_in {
                found.push((placement, new[at].span.clone()));
            } else if matches!(placement, Placement::Heading | Placement::AboveOld | Placement::BesideNew) {
                harmless_headings += 1;
            }
        }
        suspects.push((lost, found));
    }

    let mut elision = Elision { comments: vec![], lost_bytes: 0 };
    let mut least = MIN_LOST_BYTES;
    for (lost, mut found) in suspects {
        // A rewrite that gives many parts a heading may also delete the part before one of them.
        if harmless_headings > 1 {
            found.retain(|(placement, _)| !matches!(placement, Placement::AboveOld | Placement::BesideNew));
        }
        if found.iter().any(|(placement, _)| *placement == Placement::Ellipsis) {
            least = MIN_LOST_BYTES_AT_ELLIPSIS;
        }
        if !found.is_empty() {
            elision.lost_bytes += lost;
            elision.comments.extend(found.into_iter().map(|(_, span)| span));
        }
    }
    (elision.lost_bytes >= least).then_some(elision)
}

/// The content that a comment holds, if it is code that was switched off.
fn pieces_within(comment: &str) -> impl Iterator<Item = &str> {
    let inside = ["<!--", "{/*", "/*", "//"].iter().find_map(|start| comment.strip_prefix(start)).unwrap_or_default();
    let inside = ["-->", "*/}", "*/"].iter().find_map(|end| inside.strip_suffix(end)).unwrap_or(inside);
    pieces(inside).into_iter().map(|piece| piece.text)
}
