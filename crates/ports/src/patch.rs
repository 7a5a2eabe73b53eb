//! Every edit to a source file goes through here, and nothing else knows about line ends.
//!
//! New text is written with bare line feeds, and takes the line end of the place where it lands.

use std::ops::Range;

/// Replacements to make in a text. Of two that overlap, the one that starts first wins.
pub struct Patch<'a> {
    source: &'a str,
    splices: Vec<(Range<usize>, String)>,
}

impl<'a> Patch<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, splices: vec![] }
    }

    pub fn replace(&mut self, span: Range<usize>, text: &str) -> &mut Self {
        let text = if text.contains('\n') {
            text.replace("\r\n", "\n").replace('\n', self.line_end_at(span.start))
        } else {
            text.into()
        };
        self.splices.push((span, text));
        self
    }

    pub fn insert(&mut self, at: usize, text: &str) -> &mut Self {
        self.replace(at..at, text)
    }

    pub fn append(&mut self, text: &str) -> &mut Self {
        self.insert(self.source.len(), text)
    }

    pub fn apply(&mut self) -> String {
        self.splices.sort_by_key(|(span, _)| (span.start, !span.is_empty()));
        let (mut result, mut position) = (String::with_capacity(self.source.len()), 0);
        for (span, text) in &self.splices {
            if span.start >= position {
                result.extend([&self.source[position..span.start], text]);
                position = span.end;
            }
        }
        result + &self.source[position..]
    }

    /// That of the line at `offset`, or of the line before if it has none.
    fn line_end_at(&self, offset: usize) -> &'static str {
        let feed = self.source[offset..].find('\n').map(|at| offset + at).or_else(|| self.source.rfind('\n'));
        if feed.is_some_and(|feed| self.source[..feed].ends_with('\r')) { "\r\n" } else { "\n" }
    }
}

/// Where `wanted` occurs, whatever line ends either of them has.
pub fn find_all(source: &str, wanted: &str) -> Vec<Range<usize>> {
    // Where each dropped carriage return would stand in the text without them.
    let dropped: Vec<_> = source.match_indices("\r\n").enumerate().map(|(count, (at, _))| at - count).collect();
    let in_source = |offset: usize| offset + dropped.partition_point(|at| *at < offset);
    let wanted = wanted.replace("\r\n", "\n");
    source
        .replace("\r\n", "\n")
        .match_indices(&wanted)
        .map(|(at, _)| in_source(at)..in_source(at + wanted.len()))
        .collect()
}

/// Replaces `span`, but keeps the bytes of the lines in it that stay the same.
pub fn rewrite(source: &str, span: Range<usize>, text: &str) -> String {
    let (old, text) = (source[span.clone()].replace("\r\n", "\n"), text.replace("\r\n", "\n"));
    let [old_lines, new_lines] = [&old, &text].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut starts = vec![span.start];
    for line in source[span].split_inclusive('\n') {
        starts.push(starts[starts.len() - 1] + line.len());
    }
    let mut patch = Patch::new(source);
    for (gone, come) in crate::diff::changes(&old_lines, &new_lines) {
        patch.replace(starts[gone.start]..starts[gone.end], &new_lines[come].concat());
    }
    patch.apply()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_found_and_written_across_mixed_line_ends() {
        for (source, old, new, expected) in [
            ("a\r\nb\nc\r\nd", "b\nc", "B\nc", "a\r\nB\nc\r\nd"),
            ("a\r\nb\nc\r\nd", "a\nb\nc\nd", "a\nb\nC\nx\nd", "a\r\nb\nC\r\nx\r\nd"),
            ("a\r\nb\nc", "a\r\nb\nc", "a\r\nb\nC", "a\r\nb\nC"),
            ("字\r\nb\r\n", "\nb", "", "字\r\n"),
            ("a\r\nb", "b", "b\nc", "a\r\nb\r\nc"),
        ] {
            let [span] = &find_all(source, old)[..] else { panic!("{old:?} is not once in {source:?}") };
            assert_eq!(rewrite(source, span.clone(), new), expected);
        }
    }
}
