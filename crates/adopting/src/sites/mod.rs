//! The places in a draft's source that spell out a colour, a corner, a font, a shadow or a space.

mod css;
mod markup;
mod script;
mod values;
mod variables;

pub use markup::sheets_in;
pub use values::{parse_colour, pixels};
pub use variables::{Scope, Variables, names_in, scope_of};

use crate::draft::{Extent, Texts};
use ports::DesignPath;
use std::{collections::HashSet, ops::Range};
use styles::Colour;

/// What a property does with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Usage {
    Ink,
    Fill,
    Line,
    /// In a drawing or a chart.
    Mark,
    Shadow,
    Radius,
    Font,
    Padding,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Spelling {
    Css,
    /// With the CSS of an opacity that is known only on the page.
    Faded(String),
    /// Between the brackets of a Tailwind class.
    Class,
    /// A whole string of a script.
    Script,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Text {
        file: DesignPath,
        span: Range<usize>,
        spelling: Spelling,
    },
    /// An entry of Tailwind's theme.
    Theme {
        key: &'static str,
        name: String,
    },
    /// The browser's own value, which a new rule takes over.
    Default {
        selector: &'static str,
        property: &'static str,
    },
}

#[derive(Clone, Debug)]
pub struct ColourSite {
    /// The first page that has it.
    pub page: usize,
    pub place: Place,
    pub colour: Colour,
    /// As a token would hold it.
    pub value: String,
    /// Its value in the draft's dark scheme, if that is another.
    pub dark: Option<String>,
    pub usage: Usage,
    /// Its selector or class, and the variables that name it.
    pub name: String,
    /// Equal for the sites of one rule.
    pub rule: Option<usize>,
    /// The draft's variable that it only refers to.
    pub refers_to: Option<String>,
    /// The draft's variable whose whole value it is.
    pub defines: Option<Definition>,
    /// A script may mean it for a drawing, so it counts only if the page shows it elsewhere.
    pub must_show: bool,
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub variable: String,
    /// The variable has one value on the whole page.
    pub is_constant: bool,
}

#[derive(Clone, Debug)]
pub enum Measure {
    /// In pixels, as if the root had the usual font size, and as it is written.
    Radius(f64, String),
    /// One that only the browser can work out, such as `1.5em` or `clamp(1rem, 2vw, 2rem)`.
    FluidRadius(String),
    Font(String),
    Shadow(String),
    Padding(f64),
    BorderWidth,
}

#[derive(Clone, Debug)]
pub struct MeasureSite {
    pub page: usize,
    pub place: Place,
    pub measure: Measure,
    pub name: String,
}

#[derive(Default)]
pub struct Sites {
    pub colours: Vec<ColourSite>,
    pub measures: Vec<MeasureSite>,
    /// How many colours of logos and pictures were passed over.
    pub in_pictures: usize,
    rules: usize,
}

/// Reads one file of a page.
struct Reader<'a> {
    sites: &'a mut Sites,
    page: usize,
    file: &'a DesignPath,
    text: &'a str,
    variables: &'a Variables,
    words: &'a HashSet<&'a str>,
    extent: Extent,
}

impl ColourSite {
    pub fn new(page: usize, place: Place, colour: Colour, usage: Usage) -> Self {
        Self {
            page,
            place,
            colour,
            value: colour.hex(),
            dark: None,
            usage,
            name: String::new(),
            rule: None,
            refers_to: None,
            defines: None,
            must_show: false,
        }
    }
}

/// Those that a class or an attribute of the page could be, whether its markup or a script gives it.
pub fn words_in<'t>(texts: &'t Texts, files: &[&DesignPath]) -> HashSet<&'t str> {
    let sources = files.iter().filter(|file| file.extension() != "css").filter_map(|file| texts.get(*file));
    sources.flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter))).collect()
}

impl Sites {
    /// `files` are those of the page that no earlier page has.
    pub fn read(
        &mut self,
        (page, texts, files): (usize, &Texts, &[&DesignPath]),
        (variables, words): (&Variables, &HashSet<&str>),
        extent: Extent,
    ) {
        for file in files {
            let text = &texts[*file];
            let mut reader = Reader { sites: self, page, file, text, variables, words, extent };
            if file.is_html() {
                reader.read_page();
            } else if file.extension() == "css" {
                reader.read_sheet(0..text.len());
            } else if !page::is_library(file, text) {
                reader.read_script(0..text.len(), file.extension().ends_with('x'));
            }
        }
    }
}

impl Reader<'_> {
    fn place(&self, span: Range<usize>, spelling: Spelling) -> Place {
        Place::Text { file: self.file.clone(), span, spelling }
    }
}
