//! The current item of a menu is each page's own. What marks it is learned by comparing one item on two pages.

use crate::{
    Document, Target,
    html::remove_attributes,
    splice::{Splices, text},
};
use ports::DesignPath;

/// These only hint at which item is current. The marks themselves may be any class or attribute.
pub(crate) const USUAL_MARKS: [&str; 5] = ["active", "current", "selected", "is-active", "is-current"];
/// With a single copy to go by, an attribute is taken for a mark only if its value is one of these.
const STATE_VALUES: [&str; 8] = ["", "true", "false", "page", "active", "inactive", "on", "off"];

/// An attribute with its value. Each class is one of its own.
type Trait = (String, String);

pub(super) fn traits(document: &Document, index: usize) -> Vec<Trait> {
    let (element, mut traits) = (&document.elements[index], Vec::new());
    for name in element.attributes.iter().map(|attribute| &attribute.name) {
        let value = document.attribute(element, name).unwrap_or_default();
        if name == "class" {
            traits.extend(value.split_whitespace().map(|class| (name.clone(), class.into())));
        } else {
            traits.push((name.clone(), value.into()));
        }
    }
    traits
}

/// What an element has only when its item is current, and only when it is not.
#[derive(Default)]
struct Marks {
    on: Vec<Trait>,
    off: Vec<Trait>,
}

/// How the items of one group show that they are current. The default marks nothing.
#[derive(Default)]
pub(super) struct Marking {
    group: Vec<String>,
    /// For the item, and then for the list item around it.
    parts: Vec<Marks>,
}

impl Marking {
    fn between((menu, item): (&Menu, usize), (other, plain): (&Menu, usize)) -> Self {
        let only = |these: &[Trait], those: &[Trait]| -> Vec<Trait> {
            let may_mark = |(name, _): &&Trait| !matches!(name.as_str(), "href" | "id");
            these.iter().filter(may_mark).filter(|own| !those.contains(own)).cloned().collect()
        };
        let marks = |(marked, plain)| {
            let (with, without) = (traits(&menu.document, marked), traits(&other.document, plain));
            Marks { on: only(&with, &without), off: only(&without, &with) }
        };
        Self { group: menu.group(item), parts: menu.parts(item).zip(other.parts(plain)).map(marks).collect() }
    }

    fn is_empty(&self) -> bool {
        self.parts.iter().all(|marks| marks.on.is_empty() && marks.off.is_empty())
    }

    pub fn learn(one: &Menu, other: &Menu) -> Self {
        let mut candidates = Vec::new();
        for (menu, peer) in [(one, other), (other, one)] {
            for &item in &menu.items {
                let Some(twin) = peer.twin_of(menu, item) else { continue };
                let marking = Self::between((menu, item), (peer, twin));
                // Marks move from item to item. Any other difference is left to the merge.
                let moves = !peer.marked(&marking).is_empty();
                let is_named = menu.has_usual_mark(item) && !peer.has_usual_mark(twin);
                let leads_here = menu.target(item).as_ref() == Some(menu.page);
                if menu.marked(&marking) == [item] && (moves || is_named || leads_here) {
                    candidates.push(((is_named, moves, leads_here), marking));
                }
            }
        }
        let best = candidates.into_iter().rev().max_by_key(|(evidence, _)| *evidence);
        best.map(|(_, marking)| marking).or_else(|| Self::among_neighbours(one)).unwrap_or_default()
    }

    /// From what sets the current item apart from all the others of its group.
    fn among_neighbours(menu: &Menu) -> Option<Self> {
        let named = menu.items.iter().copied().find(|item| menu.has_usual_mark(*item));
        let item = named.or_else(|| menu.link_to(menu.page))?;
        let others = menu.members(&menu.group(item)).into_iter().filter(|other| *other != item);
        let differences: Vec<_> = others.map(|other| Self::between((menu, item), (menu, other))).collect();
        let mut marking = Self { group: menu.group(item), parts: vec![] };
        for (part, at) in menu.parts(item).enumerate() {
            let is_mark = |own: &Trait, side: fn(&Marks) -> &Vec<Trait>| {
                let (name, value) = (own.0.as_str(), own.1.as_str());
                if differences.is_empty() {
                    return name == "aria-current" || (name == "class" && USUAL_MARKS.contains(&value));
                }
                (matches!(name, "class" | "aria-current") || STATE_VALUES.contains(&value))
                    && differences
                        .iter()
                        .all(|other| other.parts.get(part).is_some_and(|marks| side(marks).contains(own)))
            };
            let lacking = differences.first().and_then(|first| first.parts.get(part)).map(|marks| marks.off.clone());
            marking.parts.push(Marks {
                on: traits(&menu.document, at).into_iter().filter(|own| is_mark(own, |marks| &marks.on)).collect(),
                off: lacking.into_iter().flatten().filter(|own| is_mark(own, |marks| &marks.off)).collect(),
            });
        }
        Some(marking)
    }

    /// A draft's menu often has no addresses yet, and only utility classes. Its current item is then the one link that
    /// looks much like the others, but not quite. The last link is not taken, since it is often a call to action.
    pub fn or_odd_one_out(self, menu: &Menu) -> Self {
        if !menu.marked(&self).is_empty() {
            return self;
        }
        let classes = |item: usize| -> Vec<Trait> {
            traits(&menu.document, item).into_iter().filter(|(name, _)| name == "class").collect()
        };
        for &item in menu.items.iter().filter(|item| menu.document.elements[**item].tag == "a") {
            let mut others = menu.members(&menu.group(item));
            others.retain(|other| *other != item && menu.holder(*other) == menu.holder(item));
            let [first, .., last] = others[..] else { continue };
            let (own, usual) = (classes(item), classes(first));
            let (common, off): (Vec<_>, Vec<_>) = usual.iter().cloned().partition(|class| own.contains(class));
            let on: Vec<_> = own.iter().filter(|class| !usual.contains(class)).cloned().collect();
            let is_alike = common.len() >= off.len() && !on.is_empty() && (!common.is_empty() || item > first);
            if is_alike && item < last && others.iter().all(|other| classes(*other) == usual) {
                let mut parts: Vec<_> = menu.parts(item).map(|_| Marks::default()).collect();
                parts[0] = Marks { on, off };
                return Self { group: menu.group(item), parts };
            }
        }
        self
    }

    /// The new marking, if an edit gave the current item another look.
    pub fn restyled(&self, before: &Menu, after: &Menu) -> Option<Self> {
        if !after.marked(self).is_empty() {
            return None;
        }
        let item = *before.marked(self).first()?;
        let plain = before.unmarked(self);
        let marking = Self::between((after, after.twin_of(before, item)?), (&Menu::parse(before.page, &plain), item));
        if after.marked(&marking).len() == 1 { Some(marking) } else { None }
    }
}

/// The items of one copy of a region, by their places among its elements.
pub(super) struct Menu<'a> {
    page: &'a DesignPath,
    document: Document<'a>,
    parents: Vec<Option<usize>>,
    items: Vec<usize>,
}

impl<'a> Menu<'a> {
    pub fn parse(page: &'a DesignPath, markup: &'a str) -> Self {
        let document = Document::parse(markup);
        let parents = document.parents();
        let is_control = |at: usize| {
            let role = document.attribute(&document.elements[at], "role").unwrap_or_default();
            matches!(document.elements[at].tag.as_str(), "a" | "button")
                || matches!(&*role, "tab" | "menuitem" | "link" | "option")
        };
        let is_item = |at: &usize| {
            let holds_control = parents.get(at + 1) == Some(&Some(*at)) && is_control(at + 1);
            is_control(*at) || (document.elements[*at].tag == "li" && !holds_control)
        };
        let items = (1..document.elements.len()).filter(is_item).collect();
        Self { page, document, parents, items }
    }

    /// The item, and the list item around it.
    fn parts(&self, item: usize) -> impl Iterator<Item = usize> {
        [item].into_iter().chain(self.parents[item].filter(|parent| self.document.elements[*parent].tag == "li"))
    }

    /// The list or the bar that holds the item.
    fn holder(&self, item: usize) -> Option<usize> {
        self.parents[self.parts(item).last()?]
    }

    /// Items are of one group if they and their parents have the same tags.
    fn group(&self, item: usize) -> Vec<String> {
        [item].into_iter().chain(self.parents[item]).map(|at| self.document.elements[at].tag.clone()).collect()
    }

    /// An edit may have wrapped the items, so all of that tag stand in for a group that is gone.
    fn members(&self, group: &[String]) -> Vec<usize> {
        let sharing = |tags: usize| -> Vec<usize> {
            self.items.iter().copied().filter(|item| self.group(*item).get(..tags) == group.get(..tags)).collect()
        };
        let members = sharing(2);
        if members.is_empty() { sharing(1) } else { members }
    }

    fn target(&self, item: usize) -> Option<DesignPath> {
        match Target::of(&self.document.attribute(&self.document.elements[item], "href")?, self.page) {
            Target::Local { path, .. } => Some(path),
            _ => None,
        }
    }

    fn words(&self, item: usize) -> Vec<&str> {
        let runs = self.document.runs_after(item, self.document.span_of(item).end);
        runs.flat_map(|run| self.document.source[run.clone()].split_whitespace()).collect()
    }

    fn start_tag(&self, at: usize) -> &str {
        &self.document.source[self.document.elements[at].start_tag.clone()]
    }

    /// The last link to the page is taken, since a logo often leads home before the menu does.
    fn link_to(&self, page: &DesignPath) -> Option<usize> {
        self.items.iter().copied().rfind(|item| self.target(*item).as_ref() == Some(page))
    }

    fn has_usual_mark(&self, item: usize) -> bool {
        let is_usual = |(name, value): Trait| match name.as_str() {
            "aria-current" => value != "false",
            "aria-selected" => value == "true",
            _ => USUAL_MARKS.contains(&value.as_str()),
        };
        self.parts(item).flat_map(|at| traits(&self.document, at)).any(is_usual)
    }

    /// Its copy of an item of `other`: by its words, by where it leads, or else by its place.
    fn twin_of(&self, other: &Menu, item: usize) -> Option<usize> {
        let (words, target, group) = (other.words(item), other.target(item), other.group(item));
        let (members, theirs) = (self.members(&group), other.members(&group));
        let place = theirs.iter().position(|own| *own == item)?;
        let likeness = |own: usize| {
            (!words.is_empty() && self.words(own) == words, target.is_some() && self.target(own) == target)
        };
        let alike = members.iter().enumerate().filter(|(_, own)| likeness(**own) != (false, false));
        let best = alike.max_by_key(|(at, own)| (likeness(**own), std::cmp::Reverse(at.abs_diff(place))));
        if let Some((_, twin)) = best {
            return Some(*twin);
        }
        let is_new =
            |own: usize| self.words(own).is_empty() || theirs.iter().all(|item| other.words(*item) != self.words(own));
        members.get(place).copied().filter(|own| members.len() == theirs.len() && is_new(*own))
    }

    /// What most items have marks none of them.
    fn marked(&self, marking: &Marking) -> Vec<usize> {
        if marking.is_empty() {
            return vec![];
        }
        let has_marks = |item: &usize| {
            self.parts(*item).count() == marking.parts.len()
                && self.parts(*item).zip(&marking.parts).all(|(at, Marks { on, off })| {
                    let own = traits(&self.document, at);
                    on.iter().all(|mark| own.contains(mark)) && !off.iter().any(|mark| own.contains(mark))
                })
        };
        let members = self.members(&marking.group);
        let marked: Vec<_> = members.iter().copied().filter(has_marks).collect();
        // A copy of the current item has its marks too.
        let is_one_item = marked.iter().all(|item| self.words(*item) == self.words(marked[0]));
        if is_one_item || marked.len() * 2 <= members.len() { marked } else { vec![] }
    }

    pub fn unmarked(&self, marking: &Marking) -> String {
        let mut splices = Splices::default();
        for item in self.marked(marking) {
            for (at, Marks { on, off }) in self.parts(item).zip(&marking.parts) {
                self.set_traits(at, off, on, &mut splices);
            }
        }
        splices.apply_to_text(self.document.source)
    }

    fn mark(&self, item: usize, marking: &Marking, splices: &mut Splices) {
        for (at, Marks { on, off }) in self.parts(item).zip(&marking.parts) {
            self.set_traits(at, on, off, splices);
        }
    }

    pub fn marked_for(&self, page: &DesignPath, marking: &Marking) -> String {
        let mut splices = Splices::default();
        let members = self.members(&marking.group);
        if let Some(item) = members.into_iter().rfind(|item| self.target(*item).as_ref() == Some(page)) {
            self.mark(item, marking, &mut splices);
        }
        splices.apply_to_text(self.document.source)
    }

    /// With the current item of `earlier`, which is `plain` without its marks. A page that had none takes a new link
    /// to itself.
    pub fn marked_like(&self, earlier: &Menu, plain: &Menu, marking: &Marking, restyled: Option<&Marking>) -> String {
        let (current, new_marking) = (earlier.marked(marking), restyled.unwrap_or(marking));
        if current.is_empty() && earlier.link_to(self.page).is_none() {
            return self.marked_for(self.page, new_marking);
        }
        let mut splices = Splices::default();
        for item in current {
            let Some(twin) = self.twin_of(plain, item) else { continue };
            let is_untouched =
                self.parts(twin).map(|at| self.start_tag(at)).eq(plain.parts(item).map(|at| plain.start_tag(at)));
            if !is_untouched || restyled.is_some() {
                self.mark(twin, new_marking, &mut splices);
                continue;
            }
            for (at, was) in self.parts(twin).zip(earlier.parts(item)) {
                splices.replace(self.document.elements[at].start_tag.clone(), [text(earlier.start_tag(was))]);
            }
        }
        splices.apply_to_text(self.document.source)
    }

    fn set_traits(&self, at: usize, added: &[Trait], removed: &[Trait], splices: &mut Splices) {
        let mut traits = traits(&self.document, at);
        traits.retain(|own| !removed.contains(own) && !added.contains(own));
        traits.retain(|(name, _)| name == "class" || added.iter().all(|(other, _)| other != name));
        traits.extend_from_slice(added);
        let mut names: Vec<_> = added.iter().chain(removed).map(|(name, _)| name.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        for name in names {
            let values: Vec<_> = traits.iter().filter(|(own, _)| own == name).map(|(_, value)| &**value).collect();
            if values.is_empty() {
                remove_attributes(&self.document, &self.document.elements[at], &[name], splices);
            } else {
                let (span, spelled) = self.document.set_attribute(at, name, &values.join(" "));
                splices.replace(span, [text(spelled)]);
            }
        }
    }
}
