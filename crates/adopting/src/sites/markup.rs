//! The sites of a page's own markup. A logo or a picture keeps its colours.

use super::{Measure, MeasureSite, Reader, Spelling, Usage, values::colours_in};
use crate::{draft::Extent, head::OWN_ATTRIBUTES, roles::has_word, sites::ColourSite, tailwind::usage_of_prefix};
use page::{Document, Element};
use ports::DesignPath;
use std::ops::Range;
use styles::Colour;

/// A drawing with more colours is a picture, unless it has labels or the page has most of those colours too.
const MAX_COLOURS_OF_AN_ICON: usize = 2;
/// A logo is marked on the drawing itself, or on an element that starts within so many elements before it.
const MAX_DISTANCE_OF_A_MARK: usize = 3;

/// A sample shows the colour of a product, which is content.
const WORDS_OF_A_SAMPLE: &str = "swatch swatches";
const MAX_CHROMA_OF_PLAIN_TEXT: f32 = 0.05;

fn is_ours(document: &Document, element: &Element) -> bool {
    OWN_ATTRIBUTES.iter().any(|name| document.attribute(element, name).is_some())
}

/// The author's CSS in a file, without that in attributes.
pub fn sheets_in(file: &DesignPath, text: &str) -> Vec<Range<usize>> {
    if file.extension() == "css" {
        return Vec::from_iter(Some(0..text.len()));
    }
    if !file.is_html() {
        return vec![];
    }
    let document = Document::parse(text);
    let styles = document.elements.iter().filter(|element| element.tag == "style" && !is_ours(&document, element));
    styles.map(|style| document.content(style)).collect()
}

fn extent_of(element: &Element) -> Range<usize> {
    element.start_tag.start..element.end_tag.as_ref().unwrap_or(&element.start_tag).end
}

fn start_of(site: &ColourSite) -> Option<usize> {
    if let super::Place::Text { span, .. } = &site.place { Some(span.start) } else { None }
}

impl Reader<'_> {
    pub(super) fn read_page(&mut self) {
        let (document, first) = (Document::parse(self.text), self.sites.colours.len());
        for span in sheets_in(self.file, self.text) {
            self.read_sheet(span);
        }
        for element in document.elements.iter().filter(|element| !is_ours(&document, element)) {
            element.style_span().into_iter().for_each(|span| self.read_sheet(span));
            for (name, _, value) in document.spelled_attributes(element) {
                let start = value.as_ptr() as usize - self.text.as_ptr() as usize;
                match name.as_str() {
                    "class" => self.read_classes(start..start + value.len()),
                    "fill" if matches!(element.tag.as_str(), "text" | "tspan") => {
                        self.read_attribute(start, value, Usage::Ink)
                    }
                    "fill" | "stroke" | "stop-color" => self.read_attribute(start, value, Usage::Mark),
                    "font-family" if self.extent != Extent::Colours && !value.contains(['(', '&', '$']) => {
                        let place = self.place(start..start + value.len(), Spelling::Css);
                        let measure = Measure::Font(value.into());
                        self.sites.measures.push(MeasureSite { page: self.page, place, measure, name: String::new() });
                    }
                    _ if name.starts_with("on") && self.text[..start].ends_with('"') => {
                        self.read_script(start..start + value.len(), false)
                    }
                    _ => {}
                }
            }
            let kind = document.attribute(element, "type").unwrap_or_default();
            let code = document.content(element);
            if element.tag == "script" && !kind.contains("json") && !self.text[code.clone()].contains("tailwind.config")
            {
                self.read_script(code, kind.contains("babel") || kind.contains("jsx"));
            }
        }
        self.pass_over_pictures(&document, first);
    }

    pub(super) fn read_attribute(&mut self, start: usize, value: &str, usage: Usage) {
        for written in colours_in(value, self.variables) {
            let site = self.site_of(written, start, usage);
            self.sites.colours.push(site);
        }
    }

    /// Tailwind's classes that hold a colour of their own, such as `bg-[#123456]`.
    pub(super) fn read_classes(&mut self, span: Range<usize>) {
        let classes = &self.text[span.clone()];
        for (at, _) in classes.match_indices("-[") {
            let prefix = classes[..at].rsplit(|letter: char| !letter.is_ascii_lowercase() && letter != '-').next();
            let Some((inner, after)) = classes[at + 2..].split_once(']') else { continue };
            let (Some(usage), Some(colour)) = (prefix.and_then(usage_of_prefix), Colour::parse(inner)) else {
                continue;
            };
            if !after.starts_with('/') {
                let start = span.start + at + 2;
                let place = self.place(start..start + inner.len(), Spelling::Class);
                self.sites.colours.push(ColourSite::new(self.page, place, colour, usage));
            }
        }
    }

    /// The sites from `first` on are this page's.
    fn pass_over_pictures(&mut self, document: &Document, first: usize) {
        let own = self.sites.colours.split_off(first);
        let is_in = |site: &ColourSite, span: &Range<usize>| start_of(site).is_some_and(|start| span.contains(&start));
        let of_tag = |tags: &'static [&str]| {
            document.elements.iter().enumerate().filter(|(_, own)| tags.contains(&own.tag.as_str()))
        };
        let drawings: Vec<_> = of_tag(&["svg"]).map(|(_, svg)| extent_of(svg)).collect();
        let elsewhere =
            self.sites.colours.iter().chain(own.iter().filter(|site| !drawings.iter().any(|svg| is_in(site, svg))));
        let elsewhere: Vec<_> = elsewhere.map(|site| site.colour.solid()).collect();
        let is_picture = |(position, svg): &(usize, &Element)| {
            let span = extent_of(svg);
            let near = document.elements[position.saturating_sub(MAX_DISTANCE_OF_A_MARK)..=*position].iter();
            let mut around = near.filter(|outer| extent_of(outer).contains(&span.start));
            let is_logo =
                around.any(|outer| has_word(&self.text[outer.start_tag.clone()].to_lowercase(), "logo brand wordmark"));
            let mut colours = Vec::new();
            for site in own.iter().filter(|site| is_in(site, &span) && site.refers_to.is_none()) {
                if !colours.contains(&site.colour.solid()) {
                    colours.push(site.colour.solid());
                }
            }
            let shared = colours.iter().filter(|colour| elsewhere.contains(colour)).count();
            let has_labels = self.text[span].matches("<text").count() > 1;
            is_logo || (colours.len() > MAX_COLOURS_OF_AN_ICON && !has_labels && shared * 4 < colours.len() * 3)
        };
        let kept = of_tag(&["svg"]).filter(is_picture).chain(of_tag(&["mask", "filter"]));
        let is_sample = |element: &&Element| {
            has_word(&document.attribute(element, "class").unwrap_or_default().to_lowercase(), WORDS_OF_A_SAMPLE)
        };
        let samples = document.elements.iter().filter(is_sample).map(extent_of);
        let kept: Vec<_> = kept.map(|(_, element)| extent_of(element)).chain(samples).collect();
        for site in own {
            // A name in plain black or white has to follow its ground.
            let is_plain_text = site.usage == Usage::Ink && site.colour.chroma() < MAX_CHROMA_OF_PLAIN_TEXT;
            let is_of_sample = site.usage == Usage::Fill && has_word(&site.name, WORDS_OF_A_SAMPLE);
            if is_of_sample || (!is_plain_text && kept.iter().any(|span| is_in(&site, span))) {
                self.sites.in_pictures += 1;
            } else {
                self.sites.colours.push(site);
            }
        }
    }
}
