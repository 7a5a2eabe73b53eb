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
}

impl Run<'_> {
    fn next_depth(&self) -> Option<i32> {
        Some(self.base + self.literal.tags.get(self.next)?.depth)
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
    pub fn of_markup(&self, parsed: &Parsed) -> Vec<Option<&ScriptSpan>> {
        let tags = start_tags(&parsed.markup);
        let Some(numbers) = tags_of_elements(&parsed.elements, &tags) else { return vec![None; parsed.elements.len()] };
        let mut runs = Vec::new();
        let spans: Vec<_> = tags.iter().map(|tag| self.advance(&mut runs, parsed, tag)).collect();
        numbers.into_iter().map(|number| spans[number?]).collect()
    }

    /// A tag either goes on with a literal that has begun, or begins one in a gap.
    fn advance<'a>(&'a self, runs: &mut Vec<Run<'a>>, parsed: &Parsed, tag: &Tag) -> Option<&'a ScriptSpan> {
        let markup = parsed.markup.as_str();
        runs.retain(|run| run.next_depth().is_some_and(|depth| depth <= tag.depth));
        let goes_on = runs.iter().enumerate().rev().find_map(|(position, run)| {
            if run.next_depth() != Some(tag.depth) {
                return None;
            }
            Some((position, run.literal.fit_around(run.next, markup, tag)?))
        });
        let mut rivals = Vec::new();
        if let Some((position, around)) = goes_on {
            let Run { literal, next, .. } = runs[position];
            if !literal.tags[next].follows_gap {
                return Some(step(runs, position));
            }
            if let Some(inside) = literal.fit_inside(next, markup, tag) {
                rivals.push(((true, inside, around, false), (Some(position), literal)));
            }
        }
        for literal in self.literals.iter().filter(|literal| tag.name.starts_with(&literal.tags[0].name)) {
            // A tag whose name is all gap would fit anything.
            if literal.tags[0].name.is_empty() {
                continue;
            }
            let Some(around) = literal.fit_around(0, markup, tag) else { continue };
            let Some(inside) = literal.fit_inside(0, markup, tag) else { continue };
            let is_used_here = literal.is_used_in(&parsed.frames);
            let is_free = is_used_here || literal.used_on.is_none();
            rivals.push(((is_free, inside, around, is_used_here && goes_on.is_none()), (None, literal)));
        }
        let (position, literal) = sole_best(rivals)?;
        let position = position.unwrap_or_else(|| {
            runs.push(Run { literal, next: 0, base: tag.depth - literal.tags[0].depth });
            runs.len() - 1
        });
        Some(step(runs, position))
    }
}

fn step<'a>(runs: &mut [Run<'a>], position: usize) -> &'a ScriptSpan {
    let run = &mut runs[position];
    run.next += 1;
    &run.literal.spans[run.next - 1]
}
