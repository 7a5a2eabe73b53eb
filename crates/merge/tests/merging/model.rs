//! A page whose elements have identities that its source does not show, and the edits that people make to one.

use fastrand::Rng;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Element {
    pub id: usize,
    pub tag: String,
    pub classes: Vec<String>,
    pub text: String,
    pub children: Vec<Element>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Style(String),
    Retype(String),
    Wrap(String),
    Delete,
    Move { parent: usize, position: usize },
}

const ROWS: [&str; 12] = [
    "Save",
    "Delete account",
    "Billing",
    "Team",
    "Export",
    "Help",
    "账单",
    "Log out",
    "Plans",
    "Alerts",
    "Keys",
    "Usage",
];

fn element(tag: &str, class: &str, text: &str, children: Vec<Element>) -> Element {
    let classes = class.split_whitespace().map(Into::into).collect();
    Element { id: 0, tag: tag.into(), classes, text: text.into(), children }
}

/// Lists of rows, of which about `twins` in ten read the same.
pub fn page(rng: &mut Rng, twins: u32) -> Element {
    let mut rows = ROWS.to_vec();
    rng.shuffle(&mut rows);
    let mut sections = Vec::new();
    for number in 0..rng.usize(1..=3) {
        let has_cells = rng.bool();
        let mut items = Vec::new();
        for _ in 0..rng.usize(2..=4) {
            let name = if rng.u32(..10) < twins { "Item" } else { rows.pop().unwrap() };
            let status = if name == "Item" || rng.bool() { "Paid" } else { "Due" };
            let cells = vec![element("b", "", name, vec![]), element("span", "status", status, vec![])];
            items.push(if has_cells { element("li", "row", "", cells) } else { element("li", "row", name, vec![]) });
        }
        let heading = element("h2", "", ["Account", "Invoices", "More"][number], vec![]);
        sections.push(element("section", "", "", vec![heading, element("ul", "", "", items)]));
    }
    let mut page = element("main", "", "", sections);
    page.number(&mut 0);
    page
}

impl Element {
    fn number(&mut self, last: &mut usize) {
        *last += 1;
        self.id = *last;
        self.children.iter_mut().for_each(|child| child.number(last));
    }

    pub fn all(&self) -> Vec<&Element> {
        [self].into_iter().chain(self.children.iter().flat_map(Element::all)).collect()
    }

    pub fn find(&self, id: usize) -> Option<&Element> {
        self.all().into_iter().find(|element| element.id == id)
    }

    fn find_mut(&mut self, id: usize) -> Option<&mut Element> {
        if self.id == id {
            return Some(self);
        }
        self.children.iter_mut().find_map(|child| child.find_mut(id))
    }

    pub fn parent_of(&self, id: usize) -> Option<&Element> {
        self.all().into_iter().find(|element| element.children.iter().any(|child| child.id == id))
    }

    /// Takes an element out, with the wrappers that it was given.
    fn take(&mut self, id: usize) -> Option<Element> {
        let parent = self.parent_of(id)?;
        if parent.tag == "div" {
            return self.take(parent.id);
        }
        let parent = self.find_mut(parent.id)?;
        let at = parent.children.iter().position(|child| child.id == id)?;
        Some(parent.children.remove(at))
    }

    /// Nothing if the element is gone.
    pub fn apply(&mut self, id: usize, edit: &Edit) -> Option<()> {
        match edit {
            Edit::Style(class) => self.find_mut(id)?.classes.push(class.clone()),
            Edit::Retype(text) => self.find_mut(id)?.text = text.clone(),
            Edit::Wrap(class) => {
                let new_id = class.bytes().fold(0, |sum, byte| sum * 128 + usize::from(byte));
                let own = self.find_mut(id)?;
                *own = Element { id: new_id, ..element("div", class, "", vec![own.clone()]) };
            }
            Edit::Delete => drop(self.take(id)?),
            Edit::Move { parent, position } => {
                self.find(*parent)?;
                let moved = self.take(id)?;
                let children = &mut self.find_mut(*parent)?.children;
                children.insert((*position).min(children.len()), moved);
            }
        }
        Some(())
    }

    /// `mark` makes what it writes unlike anything else in the page.
    pub fn random_edit(&self, rng: &mut Rng, mark: &str) -> (usize, Edit) {
        loop {
            let all = self.all();
            let target = all[rng.usize(..all.len())];
            let is_root = target.id == self.id;
            let edit = match rng.u32(..5) {
                _ if target.tag == "div" => continue,
                0 => Edit::Style(format!("style{mark}")),
                1 if !target.text.is_empty() => Edit::Retype(format!("typed{mark}")),
                2 if !is_root => Edit::Wrap(format!("wrap{mark}")),
                3 if !is_root => Edit::Delete,
                4 if matches!(target.tag.as_str(), "li" | "section") => {
                    let home = if target.tag == "li" { "ul" } else { "main" };
                    let homes: Vec<_> = all.iter().filter(|element| element.tag == home).collect();
                    let parent = homes[rng.usize(..homes.len())];
                    Edit::Move { parent: parent.id, position: rng.usize(..=parent.children.len()) }
                }
                _ => continue,
            };
            return (target.id, edit);
        }
    }

    /// Indented with `indent`, or on one line if that is empty.
    pub fn source(&self, indent: &str, depth: usize) -> String {
        let Self { tag, text, .. } = self;
        let line = |depth: usize| if indent.is_empty() { String::new() } else { format!("\n{}", indent.repeat(depth)) };
        let class =
            if self.classes.is_empty() { String::new() } else { format!(" class=\"{}\"", self.classes.join(" ")) };
        let mut inner: String =
            self.children.iter().map(|child| line(depth + 1) + &child.source(indent, depth + 1)).collect();
        if !inner.is_empty() {
            inner += &line(depth);
        }
        format!("<{tag}{class}>{text}{inner}</{tag}>")
    }

    /// Panics if a tag is not closed, or is closed in the wrong place.
    pub fn parse(source: &str) -> Element {
        let mut open = vec![element("", "", "", vec![])];
        for piece in source.split('<').skip(1) {
            let (tag, text) = piece.split_once('>').unwrap();
            if let Some(name) = tag.strip_prefix('/') {
                let closed = open.pop().unwrap();
                assert_eq!(closed.tag, name, "{source}");
                open.last_mut().unwrap().children.push(closed);
            } else {
                let (name, class) = tag.split_once(" class=").unwrap_or((tag, ""));
                open.push(element(name, class.trim_matches('"'), "", vec![]));
            }
            open.last_mut().unwrap().text += text.trim();
        }
        assert!(open.len() == 1 && open[0].children.len() == 1, "{source}");
        open.remove(0).children.remove(0)
    }

    /// What a reader of the source can see of it.
    pub fn seen(&self, keeps_order: bool) -> Element {
        let mut seen = Element { id: 0, ..self.clone() };
        seen.classes.sort();
        seen.children = self.children.iter().map(|child| child.seen(keeps_order)).collect();
        if !keeps_order {
            seen.children.sort();
        }
        seen
    }
}
