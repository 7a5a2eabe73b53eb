//! The literal behind each element of some markup that a script gave the browser.

use crate::{Finder, Frame, Tag, literal::Literal, sole_best, start_tags};
use protocol::ScriptSpan;
use serde::Deserialize;

/// The browser adds these where the markup leaves them out.
const IMPLIED: &[&str] = &["html", "head", "body", "tbody", "tr", "colgroup", "p"];
/// It leaves these out where they do not belong.
const DROPPED: &[&str] = &["html", "head", "body", "form"];

/// One use of `innerHTML` or the like.
#[derive(Deserialize)]
pub struct Parsed {
    pub markup: String,
    /// The tag of each element that came of it, in lower case and in document order.
    pub elements: Vec<String>,
    pub frames: Vec<Frame>,
}

/// A literal, of which the tags before `next` have been seen.
#[derive(Clone, Copy)]
struct Run<'a> {
    literal: &'a Literal,
    next: usize,
    /// The depth in the markup of the literal's depth 0.
    base: i32,
    /// Another literal fitted too, at this tag or at an earlier one.
    is_likely: bool,
}

impl Run<'_> {
    fn next_depth(&self) -> Option<i32> {
        Some(self.base + self.literal.tags.get(self.next)?.depth)
    }

    /// If its next tag could be `tag`: the fixed text of that element, and the fixed text around its start.
    fn fit(&self, markup: &str, tag: &Tag) -> Option<(usize, usize)> {
        let around = self.literal.fit_around(self.next, markup, tag)?;
        Some((self.literal.fit_inside(self.next, markup, tag)?, around))
    }

    fn step(&mut self) -> ScriptSpan {
        self.next += 1;
        ScriptSpan { is_likely: self.is_likely, ..self.literal.spans[self.next - 1].clone() }
    }
}

/// The number of each element's start tag. Nothing if the browser rearranged the markup.
fn tags_of_elements(elements: &[String], tags: &[Tag]) -> Option<Vec<Option<usize>>> {
    let mut waiting = tags.iter().enumerate().peekable();
    let mut numbers = Vec::new();
    for element in elements {
        let is_implied = IMPLIED.contains(&element.as_str());
        let is_dropped = |tag: &Tag| tag.name != *element && DROPPED.contains(&tag.name.as_str());
        while waiting.next_if(|(_, tag)| is_dropped(tag) && !is_implied).is_some() {}
        let number = waiting.next_if(|(_, tag)| tag.name == *element).map(|(number, _)| number);
        if number.is_none() && !is_implied {
            return None;
        }
        numbers.push(number);
    }
    if waiting.any(|(_, tag)| !DROPPED.contains(&tag.name.as_str())) {
        return None;
    }
    Some(numbers)
}

impl Finder {
    /// A span for each of the elements.
    pub fn of_markup(&self, parsed: &Parsed) -> Vec<Option<ScriptSpan>> {
        let tags = start_tags(&parsed.markup);
        let Some(numbers) = tags_of_elements(&parsed.elements, &tags) else { return vec![None; parsed.elements.len()] };
        let mut walk = Walk { literals: &self.literals, parsed, runs: vec![], doubt_from: None };
        let mut spans: Vec<_> = (0..tags.len()).map(|number| walk.read(&tags[number], &tags[number + 1..])).collect();
        numbers.into_iter().map(|number| spans[number?].take()).collect()
    }
}

/// Goes through the start tags of some markup. Each either goes on with a literal that has begun, or begins one.
struct Walk<'a> {
    literals: &'a [Literal],
    parsed: &'a Parsed,
    runs: Vec<Run<'a>>,
    /// The depth of a tag that was not certain. What follows at that depth or inside it may belong to its real literal.
    doubt_from: Option<i32>,
}

impl<'a> Walk<'a> {
    fn read(&mut self, tag: &Tag, later: &[Tag]) -> Option<ScriptSpan> {
        self.runs.retain(|run| run.next_depth().is_some_and(|depth| depth <= tag.depth));
        self.doubt_from = self.doubt_from.filter(|depth| *depth <= tag.depth);
        let span = self.choose(tag, later);
        if span.as_ref().is_none_or(|span| span.is_likely) {
            self.doubt_from.get_or_insert(tag.depth);
        }
        span
    }

    fn choose(&mut self, tag: &Tag, later: &[Tag]) -> Option<ScriptSpan> {
        let markup = self.parsed.markup.as_str();
        let fits_next = |run: &Run| {
            let follows_gap = run.literal.tags[run.next].follows_gap;
            run.next_depth() == Some(tag.depth)
                && run.literal.fit_around(run.next, markup, tag).is_some()
                && (!follows_gap || run.fit(markup, tag).is_some())
        };
        let going_on = self.runs.iter().rposition(fits_next);
        let mut rivals = Vec::new();
        if let Some(position) = going_on {
            let run = &mut self.runs[position];
            let mut siblings = later.iter().take_while(|other| other.depth >= tag.depth);
            // The literal's tag has to be somewhere, so it is this one unless a later one fits too.
            let may_come_later = run.literal.tags[run.next].follows_gap
                && siblings.any(|other| other.depth == tag.depth && run.fit(markup, other).is_some());
            if !may_come_later {
                return Some(run.step());
            }
            run.is_likely = true;
            rivals.push(((true, run.fit(markup, tag)?, false), None));
        }
        for run in self.beginnings(tag) {
            let Some(fit) = run.fit(markup, tag) else { continue };
            let is_used_here = run.literal.is_used_in(&self.parsed.frames);
            let may_be_here = is_used_here || run.literal.used_on.is_none();
            rivals.push(((may_be_here, fit, is_used_here && going_on.is_none()), Some(run)));
        }
        let serious = rivals.iter().filter(|((may_be_here, ..), _)| *may_be_here).count();
        let is_likely = self.doubt_from.is_some() || (rivals.len() > 1 && serious != 1);
        match sole_best(rivals)? {
            Some(run) => {
                self.runs.push(Run { is_likely, ..run });
                self.runs.last_mut().map(Run::step)
            }
            None => Some(self.runs[going_on?].step()),
        }
    }

    /// A tag whose name is all gap would fit anything, so it begins nothing.
    fn beginnings(&self, tag: &Tag) -> Vec<Run<'a>> {
        let is_named_so = |first: &Tag| !first.name.is_empty() && tag.name.starts_with(&first.name);
        let literals = self.literals.iter().filter(|literal| is_named_so(&literal.tags[0]));
        literals
            .map(|literal| Run { literal, next: 0, base: tag.depth - literal.tags[0].depth, is_likely: false })
            .collect()
    }
}
