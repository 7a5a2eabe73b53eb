//! Turns styles into edits of the source.

use crate::{
    Reach, Styles, Subject,
    dark::DarkRule,
    declarations::{Splice, Style, appended, listed, rewritten},
    subject::Place,
    tailwind,
};
use layout::{StyleRule, Winner};
use ports::{DesignPath, Result, patch::Patch};
use protocol::{NodeId, TagChange};
use std::collections::BTreeMap;
use styles::Sheet;

#[derive(PartialEq)]
pub struct Plan {
    /// Those that were asked for, and any that it sets to keep what came with them.
    pub styles: Styles,
    /// The new text of each file that changes.
    pub files: Vec<(DesignPath, String)>,
    /// The same changes to the page's tags, for a page that is open.
    pub tags: Vec<TagChange>,
    /// How many elements of the page it reaches.
    pub count: usize,
}

/// A plan, part of the way through being made.
struct Draft<'a> {
    subject: &'a Subject<'a>,
    is_important: bool,
    /// By file.
    splices: BTreeMap<usize, Vec<Splice>>,
    /// The new classes of elements, by source attribute.
    classes: BTreeMap<u32, Vec<String>>,
    inline: Vec<Style<'a>>,
    tags: Vec<TagChange>,
}

impl Place<'_> {
    /// Styles whose places have the same key are written together.
    fn key(&self) -> (u8, usize, usize) {
        match self {
            Self::Attribute | Self::Declaration(Winner { rule: None, .. }) => (0, 0, 0),
            Self::Declaration(Winner { rank, .. }) => (1, rank.4, rank.5),
            Self::Rule(rule) => (2, rule.sheet, rule.rule),
            Self::Exception(winner) => (3, winner.written.sheet, winner.rule.map_or(0, |rule| rule.rule)),
            Self::NewRule { overrides, .. } => {
                overrides.as_ref().map_or((4, 0, 0), |winner| (5, winner.rank.4, winner.rank.5))
            }
            Self::Classes(_) | Self::ScriptClasses(_) => (6, 0, 0),
            Self::DarkRule(rule) => (7 + u8::from(rule.is_for_one), rule.sheet, rule.after.unwrap_or(usize::MAX)),
        }
    }
}

impl Subject<'_> {
    /// The most careful comes first. The others are for where that one is outweighed, or changes more than was asked.
    pub fn plans(&self, styles: &Styles, reach: Reach) -> Result<Vec<Plan>> {
        let with_lines = self.matched.line_height.and_then(|ratio| styles.keeping_line_height(ratio));
        let mut twins = with_lines.and_then(|styles| self.plans_for(&styles, reach).ok()).into_iter().flatten();
        Ok(self.plans_for(styles, reach)?.into_iter().flat_map(|plan| [Some(plan), twins.next()]).flatten().collect())
    }

    fn plans_for(&self, styles: &Styles, reach: Reach) -> Result<Vec<Plan>> {
        let mut groups = BTreeMap::<_, (Place, Vec<Style>)>::new();
        let mut count = 1;
        for (property, value) in styles.pairs() {
            let place = self.place(property, reach)?;
            count = count.max(self.nodes_reached(&place, property).len());
            groups.entry(place.key()).or_insert((place, vec![])).1.push((property, value));
        }
        let careful: Vec<_> = groups.into_values().collect();
        let inline = vec![(Place::Attribute, careful.iter().flat_map(|(_, styles)| styles.clone()).collect())];
        // A `style` attribute holds in both schemes.
        let has_dark = styles.pairs().iter().any(|(property, _)| self.is_for_dark_alone(property));
        let ways = match reach {
            Reach::Element if self.element().source.is_some() && !has_dark => {
                vec![(&careful, false), (&inline, false), (&inline, true)]
            }
            _ => vec![(&careful, false), (&careful, true)],
        };
        let plan = |(groups, is_important): (&Vec<(Place, Vec<Style>)>, bool)| {
            let mut draft = Draft {
                subject: self,
                is_important,
                splices: BTreeMap::new(),
                classes: BTreeMap::new(),
                inline: vec![],
                tags: vec![],
            };
            groups.iter().try_for_each(|(place, styles)| draft.write(place, styles))?;
            Ok(draft.finish(styles, count))
        };
        let mut plans = ways.into_iter().map(plan).collect::<Result<Vec<_>>>()?;
        plans.dedup();
        Ok(plans)
    }
}

impl<'a> Draft<'a> {
    fn css_of(&self, sheet: usize) -> &'a str {
        let sources = self.subject.sources;
        &sources.file_of_sheet(sheet).text[sources.sheets[sheet].0.span.clone()]
    }

    fn splice(&mut self, sheet: usize, (span, text): Splice) {
        let piece = &self.subject.sources.sheets[sheet].0;
        self.splices
            .entry(piece.file)
            .or_default()
            .push((piece.span.start + span.start..piece.span.start + span.end, text));
    }

    fn attribute(&self, source: u32, name: &str) -> String {
        let document = &self.subject.sources.document;
        document.attribute(&document.elements[source as usize], name).unwrap_or_default().into()
    }

    fn written_classes(&self, source: u32) -> Vec<String> {
        self.attribute(source, "class").split_whitespace().map(Into::into).collect()
    }

    fn classes_of(&mut self, source: u32) -> &mut Vec<String> {
        let written = self.written_classes(source);
        self.classes.entry(source).or_insert(written)
    }

    fn write(&mut self, place: &Place, styles: &[Style<'a>]) -> Result<()> {
        let subject = self.subject;
        let sheets = &subject.sources.sheets;
        match place {
            Place::Attribute | Place::Declaration(Winner { rule: None, .. }) => self.inline.extend(styles),
            Place::Declaration(Winner { written, .. }) => {
                self.splice(written.sheet, rewritten(self.css_of(written.sheet), written.declaration, styles));
            }
            Place::Rule(rule) => {
                let (css, sheet) = (self.css_of(rule.sheet), &sheets[rule.sheet].1);
                self.splice(rule.sheet, appended(css, sheet, Some(rule.rule), styles, self.is_important));
            }
            Place::Exception(Winner { written, rule, .. }) => {
                let (Some(rule), Some(source)) = (rule, subject.element().source) else { return Ok(()) };
                let declarations = listed(styles, written.declaration.is_important);
                let text = format!("{}:where({}) {{ {declarations}; }}", rule.selector, self.mark(source));
                self.add_rule(rule.sheet, Some(rule.rule), &text);
            }
            Place::DarkRule(rule) => self.write_dark_rule(rule, styles),
            Place::NewRule { sheet, selector, overrides } => {
                let is_important = self.is_important
                    || overrides.as_ref().is_some_and(|winner| winner.written.declaration.is_important);
                let around = overrides
                    .iter()
                    .flat_map(|winner| sheets[winner.written.sheet].1.rules_around(winner.written.declaration));
                let text = (around.filter(|outer| outer.prelude.starts_with("@media")))
                    .fold(format!("{selector} {{ {}; }}", listed(styles, is_important)), |inner, outer| {
                        format!("{} {{ {inner} }}", outer.prelude)
                    });
                self.add_rule(*sheet, None, &text);
            }
            Place::Classes(nodes) => {
                let is_important = self.is_important;
                for source in nodes.iter().filter_map(|node| subject.matched.elements[*node].source) {
                    let classes = self.classes_of(source);
                    styles.iter().for_each(|style| {
                        tailwind::set(
                            classes,
                            *style,
                            subject.matched,
                            is_important,
                            subject.is_for_dark_alone(style.0),
                        )
                    });
                }
            }
            Place::ScriptClasses(made_at) => {
                let (file, splice, change) = subject.with_script_classes(made_at, styles, self.is_important)?;
                self.splices.entry(file).or_default().push(splice);
                self.tags.push(change);
            }
        }
        Ok(())
    }

    /// On a line of its own, after that rule or else at the end of the sheet.
    fn add_rule(&mut self, sheet: usize, after: Option<usize>, text: &str) {
        let css = self.css_of(sheet);
        let (mut end, mut indent) = (css.trim_end().len(), "");
        if let Some(after) = after {
            let body = &self.subject.sources.sheets[sheet].1.rules[after].body;
            let line = css[..body.start].rsplit('\n').next().unwrap_or_default();
            indent = &line[..line.len() - line.trim_start().len()];
            end = css.len().min(body.end + 1);
        }
        self.splice(sheet, (end..end, format!("\n{indent}{text}")));
    }

    fn write_dark_rule(&mut self, place: &DarkRule, styles: &[Style<'a>]) {
        let subject = self.subject;
        let selector = match subject.element().source {
            Some(source) if place.selector.is_empty() => self.mark(source),
            Some(source) if place.is_for_one => format!("{}:where({})", place.selector, self.mark(source)),
            _ => place.selector.clone(),
        };
        let (selector, query) = subject.in_the_dark(&selector);
        let is_important =
            self.is_important || place.overrides.as_ref().is_some_and(|winner| winner.written.declaration.is_important);
        let is_earlier_one = |rule: &&StyleRule| {
            rule.sheet == place.sheet
                && rule.selector == selector
                && place.after.is_none_or(|after| rule.rule > after)
                && subject.is_dark_rule(rule)
        };
        if let Some(rule) = subject.cascade.rules_of(subject.matched.node).find(is_earlier_one) {
            let sheet = &subject.sources.sheets[rule.sheet].1;
            self.splice(rule.sheet, appended(self.css_of(rule.sheet), sheet, Some(rule.rule), styles, is_important));
            return;
        }
        let mut text = format!("{selector} {{ {}; }}", listed(styles, is_important));
        if let Some(query) = query {
            text = format!("{query} {{ {text} }}");
        }
        self.add_rule(place.sheet, place.after, &text);
    }

    /// A selector that only this element matches: its id, or a numbered class, which it is given if need be.
    fn mark(&mut self, source: u32) -> String {
        let (subject, id) = (self.subject, self.attribute(source, "id"));
        let document = &subject.sources.document;
        let is_unique = document
            .elements
            .iter()
            .filter(|other| document.attribute(other, "id").is_some_and(|other| other == id))
            .count()
            == 1;
        if is_unique && layout::is_plain_name(&id) && !subject.is_mentioned_elsewhere(&id) {
            return format!("#{id}");
        }
        let stem = subject.first_class().unwrap_or(&subject.element().tag);
        let stem = if layout::is_plain_name(stem) { stem } else { "element" };
        let classes = self.classes_of(source);
        let is_own_mark = |class: &&String| {
            let mut others = subject.matched.elements.iter().filter(|other| other.source != Some(source));
            class
                .strip_prefix(stem)
                .and_then(|rest| rest.strip_prefix('-'))
                .is_some_and(|number| number.parse::<u32>().is_ok())
                && others.all(|other| !other.classes.contains(class))
                && !subject.is_mentioned_elsewhere(class)
        };
        if let Some(mark) = classes.iter().find(is_own_mark) {
            return format!(".{mark}");
        }
        let is_free = |name: &String| {
            subject.sources.files.iter().all(|file| !file.text.contains(name)) && !subject.is_mentioned_elsewhere(name)
        };
        let mark = (1..).map(|number| format!("{stem}-{number}")).find(is_free).expect("the numbers do not run out");
        classes.push(mark.clone());
        format!(".{mark}")
    }

    /// The element's `style` attribute with the new styles in it.
    fn style_attribute(&self, source: u32) -> String {
        self.inline.iter().fold(self.attribute(source, "style"), |css, style| {
            let sheet = Sheet::parse(&css);
            let last = sheet
                .declarations
                .iter()
                .rfind(|own| layout::sets(own.name, style.0) || layout::sets(style.0, own.name));
            let (span, text) = match last.filter(|last| last.is_important || !self.is_important) {
                Some(declaration) => rewritten(&css, declaration, &[*style]),
                None => appended(&css, &sheet, None, &[*style], self.is_important),
            };
            Patch::new(&css).replace(span, &text).apply()
        })
    }

    fn finish(mut self, styles: &Styles, count: usize) -> Plan {
        let (sources, mut tags) = (self.subject.sources, std::mem::take(&mut self.tags));
        for (source, classes) in std::mem::take(&mut self.classes) {
            let before = self.written_classes(source);
            let text = respelled(&self.attribute(source, "class"), &classes);
            self.splices.entry(0).or_default().push(sources.document.set_attribute(source as usize, "class", &text));
            tags.push(class_change(self.subject.nodes_from(source), &before, &classes));
        }
        if let Some(source) = self.subject.element().source.filter(|_| !self.inline.is_empty()) {
            let style = self.style_attribute(source);
            self.splices.entry(0).or_default().push(sources.document.set_attribute(source as usize, "style", &style));
            tags.push(TagChange { nodes: self.subject.nodes_from(source), style, ..TagChange::default() });
        }
        let patched = |(file, splices): (usize, Vec<Splice>)| {
            let (file, mut patch) = (&sources.files[file], Patch::new(sources.files[file].text));
            for (span, text) in splices {
                patch.replace(span, &text);
            }
            Some((file.path.clone(), patch.apply())).filter(|(_, text)| text != file.text)
        };
        Plan { styles: styles.clone(), files: self.splices.into_iter().filter_map(patched).collect(), tags, count }
    }
}

pub(crate) fn class_change(nodes: Vec<NodeId>, before: &[String], after: &[String]) -> TagChange {
    let missing_from =
        |own: &[String], other: &[String]| own.iter().filter(|class| !other.contains(class)).cloned().collect();
    TagChange { nodes, added: missing_from(after, before), removed: missing_from(before, after), style: String::new() }
}

/// The classes, parted as those of `written` were, which may run over several lines.
pub fn respelled(written: &str, classes: &[String]) -> String {
    let mut spaces = written.trim_end().split(|letter: char| !letter.is_whitespace()).filter(|space| !space.is_empty());
    let lead = if written.starts_with(char::is_whitespace) { spaces.next().unwrap_or_default() } else { "" };
    let parted = [lead].into_iter().chain(spaces).chain(std::iter::repeat(" ")).zip(classes);
    parted.flat_map(|(space, class)| [space, class]).chain([&written[written.trim_end().len()..]]).collect()
}
