use ports::patch::Patch;
use protocol::Part;
use std::ops::Range;

/// Replacements to make in a text. Of two that overlap, the one that starts first wins.
#[derive(Default)]
pub(crate) struct Splices(Vec<(Range<usize>, Vec<Part>)>);

pub(crate) fn text(text: impl Into<String>) -> Part {
    Part::Text(text.into())
}

impl Splices {
    pub fn replace(&mut self, span: Range<usize>, parts: impl IntoIterator<Item = Part>) {
        self.0.push((span, parts.into_iter().collect()));
    }

    pub fn insert(&mut self, at: usize, parts: impl IntoIterator<Item = Part>) {
        self.replace(at..at, parts);
    }

    pub fn apply(mut self, source: &str) -> Vec<Part> {
        self.0.sort_by_key(|(span, _)| (span.start, !span.is_empty()));
        let mut result = Vec::new();
        let mut push = |part: Part| match (result.last_mut(), part) {
            (Some(Part::Text(last)), Part::Text(more)) => last.push_str(&more),
            (_, part) => result.push(part),
        };
        let mut position = 0;
        for (span, parts) in self.0 {
            if span.start >= position {
                push(text(&source[position..span.start]));
                parts.into_iter().for_each(&mut push);
                position = span.end;
            }
        }
        push(text(&source[position..]));
        result
    }

    /// For replacements that are all text.
    pub fn apply_to_text(self, source: &str) -> String {
        let mut patch = Patch::new(source);
        for (span, parts) in self.0 {
            let as_text = |part| match part {
                Part::Text(text) => text,
                _ => unreachable!("only text is spliced into a source file"),
            };
            patch.replace(span, &parts.into_iter().map(as_text).collect::<String>());
        }
        patch.apply()
    }
}
