//! The sites of a script: strings that are a colour, and the markup in longer ones.

use super::{ColourSite, Reader, Spelling, Usage, values::parse_colour, variables::usage_of};
use crate::draft::Extent;
use std::ops::Range;

/// A script that names one of these means its colours for a chart.
const CHART_LIBRARIES: [&str; 6] = ["new Chart", "Chart.defaults", "echarts", "ApexCharts", "Recharts", "d3."];
/// Their argument may be an id that reads as a colour.
const SEARCHES: [&str; 5] = ["querySelector", "querySelectorAll", "$", "closest", "select"];

impl Reader<'_> {
    pub(super) fn read_script(&mut self, span: Range<usize>, is_jsx: bool) {
        if self.extent != Extent::Whole {
            return;
        }
        let (text, first) = (self.text, self.sites.colours.len());
        let code = &text[span.clone()];
        let tokens = page::script_tokens(code);
        let word = |at: usize| tokens.get(at).map_or("", |token| &code[token.clone()]);
        for (at, token) in tokens.iter().enumerate() {
            let own = word(at);
            if own.len() < 3 || !own.starts_with(['"', '\'', '`', '}']) {
                continue;
            }
            let (start, end) = (span.start + token.start, span.start + token.end);
            let inner = own.get(1..own.len() - 1).unwrap_or_default();
            let Some((colour, value)) = parse_colour(inner).filter(|_| inner.contains(['#', '('])) else {
                self.read_markup(start..end);
                continue;
            };
            let [before_that, before, after] = [at.wrapping_sub(2), at.wrapping_sub(1), at + 1].map(word);
            let is_key = after == ":" && matches!(before, "{" | "," | "case");
            let is_compared = [before, after].iter().any(|sign| sign.ends_with("==") || *sign == "!=");
            if is_key || is_compared || (before == "(" && SEARCHES.contains(&before_that)) {
                continue;
            }
            let is_attribute =
                is_jsx && code[..token.start].strip_suffix('=').is_some_and(|rest| rest.ends_with(char::is_alphabetic));
            let place = if is_attribute {
                self.place(start + 1..end - 1, Spelling::Css)
            } else {
                self.place(start..end, Spelling::Script)
            };
            // As in `row.style.backgroundColor = "#eee"`.
            let is_styled = before == "=" && word(at.wrapping_sub(4)) == "style";
            let property = before_that.replace("Color", "-color");
            let usage = usage_of(&property).filter(|_| is_styled).unwrap_or(Usage::Mark);
            self.sites.colours.push(ColourSite { value, ..ColourSite::new(self.page, place, colour, usage) });
        }
        let is_of_chart = CHART_LIBRARIES.iter().any(|name| code.contains(name));
        for site in &mut self.sites.colours[first..] {
            site.must_show = !is_of_chart && site.usage == Usage::Mark;
        }
    }

    /// The attributes in a string that holds markup, or only classes.
    fn read_markup(&mut self, span: Range<usize>) {
        let text = self.text;
        let markup = &text[span.clone()];
        self.read_classes(span.clone());
        for (name, usage) in [(" style=", None), (" fill=", Some(Usage::Mark)), (" stroke=", Some(Usage::Mark))] {
            for (at, _) in markup.match_indices(name) {
                let rest = &markup[at + name.len()..];
                let Some(quote) = rest.chars().next().filter(|first| "\"'".contains(*first)) else { continue };
                let value = rest[1..].split([quote, '$', '`']).next().unwrap_or_default();
                let start = span.start + at + name.len() + 1;
                match usage {
                    Some(usage) => self.read_attribute(start, value, usage),
                    None => self.read_sheet(start..start + value.len()),
                }
            }
        }
    }
}
