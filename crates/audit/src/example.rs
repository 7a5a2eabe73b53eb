//! Builds small measured pages for the rules' examples.

use crate::{
    audit::Audit,
    finding::{Finding, Showing},
    options::Options,
    rule::Group,
};
use layout::Sources;
use ports::DesignPath;
use protocol::{Capture, Device, Look, Measured, Node, NodeId, Photograph, Problem, Rect, Text};
use styles::Sheet;

const DEFAULTS: &str = "display: block; position: static; visibility: visible; opacity: 1; overflow-x: visible; overflow-y: visible;
    mix-blend-mode: normal; color: #000; background-color: transparent; font-size: 16px; font-weight: 400; text-overflow: clip";

#[derive(Default)]
pub struct Element {
    pub node: Node,
    style: String,
    children: Vec<Element>,
}

/// 200 by 48 pixels, below the element before it.
pub fn tag(name: &str) -> Element {
    Element {
        node: Node { tag: name.into(), rect: Rect { x: 0.0, y: 0.0, w: 200.0, h: 48.0 }, ..Node::default() },
        ..Element::default()
    }
}

pub fn text(words: &str, style: &str) -> Element {
    tag("p").saying(words).styled(style)
}

impl Element {
    pub fn saying(mut self, words: &str) -> Self {
        let lines = vec![Rect { x: 0.0, y: 0.0, w: 100.0, h: 20.0 }];
        self.node.text = Some(Text { words: words.into(), length: words.len() as u32, lines, ..Text::default() });
        self.node.is_named = true;
        self
    }

    pub fn styled(self, style: &str) -> Self {
        Self { style: style.into(), ..self }
    }

    pub fn with(mut self, attribute: &str, value: &str) -> Self {
        self.node.attributes.push((attribute.into(), value.into()));
        self
    }

    pub fn at(mut self, x: f64, y: f64, w: f64, h: f64) -> Self {
        self.node.rect = Rect { x, y, w, h };
        self
    }

    pub fn child(mut self, child: Element) -> Self {
        self.children.push(child);
        self
    }

    pub fn changed(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    fn add_to(self, measured: &mut Measured, parent: Option<NodeId>, top: f64) {
        let css = format!("{DEFAULTS}; {}", self.style);
        let declarations = Sheet::parse(&css).declarations;
        let value = |name: &str| {
            declarations.iter().rfind(|declaration| declaration.name == name.replace("-webkit-text-fill-", ""))
        };
        measured.looks.push(Look::read(|name| value(name).map_or("none", |declaration| declaration.value).into()));
        let (mut node, index) = (self.node, NodeId::new(measured.nodes.len()));
        (node.parent, node.look) = (parent, measured.looks.len() - 1);
        node.text.iter_mut().flat_map(|text| &mut text.lines).chain([&mut node.rect]).for_each(|rect| rect.y += top);
        measured.page = measured.page.joined(node.rect);
        measured.nodes.push(node);
        for (position, child) in self.children.into_iter().enumerate() {
            child.add_to(measured, Some(index), if parent.is_none() { 100.0 * position as f64 } else { top });
        }
    }
}

pub struct Example {
    pub capture: Capture,
    pub options: Options,
    pub problems: Vec<Problem>,
    /// Empty for a running app.
    pub files: Vec<(DesignPath, String)>,
}

/// On a phone.
pub fn page(elements: impl IntoIterator<Item = Element>) -> Example {
    let viewport = Rect { x: 0.0, y: 0.0, w: 390.0, h: 844.0 };
    let mut measured = Measured { viewport, page: viewport, ..Measured::default() };
    Element { children: elements.into_iter().collect(), ..tag("body").at(0.0, 0.0, 390.0, 844.0) }.add_to(
        &mut measured,
        None,
        0.0,
    );
    let files = vec![(DesignPath::known("html/index.html"), String::new())];
    let capture = Capture {
        unanswered: vec![],
        redirect: None,
        interactions: vec![],
        viewport: Device::Mobile.into(),
        measured,
        matches: vec![],
        backdrop: None,
        unmarked: vec![],
        failures: vec![],
        refused: vec![],
    };
    Example { capture, options: Options::for_design(), problems: vec![], files }
}

impl Example {
    pub fn file(mut self, path: &str, text: &str) -> Self {
        match self.files.iter_mut().find(|(other, _)| other.as_str() == path) {
            Some((_, old)) => *old = text.into(),
            None => self.files.push((DesignPath::known(path), text.into())),
        }
        self
    }

    /// Gives each column of the page's pixels a shade of grey.
    pub fn paint_backdrop(&mut self, shade: impl Fn(usize) -> u8) {
        let area = self.capture.measured.page;
        let row: Vec<_> = (0..area.w as usize).flat_map(|x| [shade(x); 3]).collect();
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, area.w as u32, area.h as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&row.repeat(area.h as usize)).unwrap();
        self.capture.backdrop = Some(Photograph { area, png });
    }

    /// With the rules about layout, which see these boxes as they are given.
    pub fn whole_audit(&self) -> Audit {
        let mut audit = Audit::new(self.options.clone());
        let showing = Showing { page: "html/index.html".into(), scheme: None, state: None, stress: None };
        audit.add(&showing, &Sources::new(&self.files, &self.problems), &self.capture).unwrap();
        audit
    }

    pub fn audit(&self) -> Audit {
        let mut audit = self.whole_audit();
        // These boxes are not laid out. The rules about layout and looks have their examples in real pages.
        let needs_a_browser = |finding: &Finding| {
            matches!(finding.group, Group::Layout | Group::Look)
                && !matches!(finding.rule, "line-length" | "type-scale")
        };
        audit.findings.retain(|finding| !needs_a_browser(finding));
        audit
    }

    #[track_caller]
    pub fn passes(&self) {
        assert_eq!(self.audit().findings.iter().map(|finding| finding.describe()).collect::<Vec<_>>(), [""; 0]);
    }

    /// With this rule alone, once, in words that include `part`.
    #[track_caller]
    pub fn fails(&self, rule: &str, part: &str) {
        let found: Vec<_> = self.audit().findings.iter().map(|finding| (finding.rule, finding.describe())).collect();
        assert!(matches!(&found[..], [(id, text)] if *id == rule && text.contains(part)), "{found:#?}");
    }
}
