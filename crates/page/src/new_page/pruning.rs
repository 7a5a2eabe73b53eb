//! Takes out of a page's scripts what needs content that the page no longer has. What drives its menus stays.

use super::statements::{self, Kind, List, Name, Receiver, Statement, Text, is_global};
use crate::{Document, addresses::is_handler, links::words_in, moving::Anchors};
use ports::patch::Patch;
use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

/// These give a list, so nothing fails when they find nothing.
const LIST_LOOKUPS: [&str; 3] = ["querySelectorAll", "getElementsByClassName", "getElementsByTagName"];

pub(super) struct Pruned {
    /// Empty if it has nothing left to do.
    pub code: String,
    /// Whether the script as it was would throw on this page.
    pub would_fail: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Reason {
    /// It would throw.
    Fails,
    /// It tests for what is gone, or loops over it, so nothing in it would run.
    Idle,
    /// It only looks up an element, and would get null.
    Null,
    /// What it needs, what it holds or what used it has been taken out.
    Follows,
}

/// What a page has lost.
struct Loss {
    ids_before: Anchors,
    ids_after: Anchors,
    /// Whether each selector matched something before, and whether it does now.
    matches: HashMap<String, (bool, bool)>,
    /// The words in its handlers, before and now.
    called_before: HashSet<String>,
    called_after: HashSet<String>,
}

fn selector_in(text: &Text) -> Option<String> {
    let is_marked = text.value.starts_with(['#', '.', '[']);
    match &text.receiver {
        _ if text.is_start => None,
        Receiver::Method(name) => match name.as_str() {
            "querySelector" | "querySelectorAll" | "getElementsByTagName" => Some(text.value.clone()),
            "getElementsByClassName" => Some(format!(".{}", text.value)),
            "closest" | "matches" => None,
            _ => is_marked.then(|| text.value.clone()),
        },
        Receiver::Function(name) if name.starts_with('$') => Some(text.value.clone()),
        Receiver::Function(_) | Receiver::None if is_marked => Some(text.value.clone()),
        _ => None,
    }
}

fn handler_words(document: &Document) -> HashSet<String> {
    let attributes = document.elements.iter().flat_map(|element| &element.attributes);
    let handlers = attributes.filter(|attribute| is_handler(&attribute.name) || attribute.name == "href");
    let code = handlers.map(|handler| &document.source[handler.value.clone()]);
    code.flat_map(|code| code.split(|letter: char| !letter.is_alphanumeric() && !"_$".contains(letter)))
        .map(Into::into)
        .collect()
}

impl Loss {
    fn between(before: &Document, after: &Document, statements: &[Statement]) -> Self {
        let selectors: HashSet<_> = statements.iter().flat_map(|own| &own.texts).filter_map(selector_in).collect();
        let selectors: Vec<_> = selectors.iter().map(String::as_str).collect();
        let found = before.select(&selectors).into_iter().zip(after.select(&selectors));
        let matches = selectors.iter().zip(found).filter_map(|(selector, (before, after))| {
            Some((selector.to_string(), (!before?.is_empty(), !after?.is_empty())))
        });
        Self {
            ids_before: before.anchors(),
            ids_after: after.anchors(),
            matches: matches.collect(),
            called_before: handler_words(before),
            called_after: handler_words(after),
        }
    }

    fn has_lost_id(&self, id: &str) -> bool {
        self.ids_before.contains(id) && !self.ids_after.contains(id)
    }

    /// Whether a string names something that is gone. `made` has the words of the markup that scripts still make.
    fn is_named_by(&self, text: &Text, made: &HashSet<&str>) -> bool {
        let method = if let Receiver::Method(name) = &text.receiver { name.as_str() } else { "" };
        let is_lookup = matches!(method, "getElementById" | "querySelector");
        let is_never_made = || is_lookup && !words_in(&text.value).all(|word| made.contains(word));
        if text.is_start {
            let start = text.value.trim_start_matches('#');
            let has_any = |ids: &Anchors| ids.iter().any(|id| id.starts_with(start));
            return is_lookup && has_any(&self.ids_before) && !has_any(&self.ids_after);
        }
        if method == "getElementById" {
            return self.has_lost_id(&text.value) || (!self.ids_after.contains(&text.value) && is_never_made());
        }
        match selector_in(text).and_then(|selector| self.matches.get(&selector)) {
            Some((_, true)) => false,
            Some((true, false)) => true,
            _ if is_lookup => is_never_made(),
            _ => matches!(text.receiver, Receiver::Function(_) | Receiver::None) && self.has_lost_id(&text.value),
        }
    }
}

struct Pruning<'a> {
    scripts: &'a [&'a str],
    statements: &'a [Statement],
    declared: &'a HashSet<Name>,
    children: Vec<Vec<usize>>,
    /// The statements that use each name.
    users: HashMap<&'a Name, Vec<usize>>,
    loss: Loss,
    removed: Vec<Option<Reason>>,
    /// The names that are no longer defined, and why.
    undefined: HashMap<&'a Name, Reason>,
}

impl<'a> Pruning<'a> {
    /// The statement, and those around it.
    fn lineage(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(at), |inner| self.statements[*inner].parent)
    }

    fn is_kept(&self, at: usize) -> bool {
        self.lineage(at).all(|outer| self.removed[outer].is_none())
    }

    fn is_called_by_markup(&self, at: usize, words: &HashSet<String>) -> bool {
        self.statements[at].defines.iter().any(|name| is_global(name) && words.contains(&name.1))
    }

    /// The statements outside it that use what it defines.
    fn users_of(&self, at: usize) -> impl Iterator<Item = usize> {
        let users = self.statements[at].defines.iter().filter_map(|name| self.users.get(name)).flatten();
        users.copied().filter(move |user| self.lineage(*user).all(|outer| outer != at))
    }

    /// Why it cannot stay, for what it uses itself.
    fn lack_of(&self, statement: &Statement, made: &HashSet<&str>) -> Option<Reason> {
        let at_null = |end: usize| {
            let next = self.scripts[statement.script][end..].trim_start();
            let is_tested = next.starts_with("?.")
                || next.starts_with("&&")
                || (statement.kind == Kind::If && !next.starts_with('.'));
            if is_tested { Reason::Idle } else { Reason::Fails }
        };
        let mut reasons = Vec::new();
        for text in statement.texts.iter().filter(|text| self.loss.is_named_by(text, made)) {
            reasons.push(match &text.receiver {
                Receiver::Method(name) if LIST_LOOKUPS.contains(&name.as_str()) => Reason::Idle,
                Receiver::Method(name) if statement.kind == Kind::Lookup && name != "mount" => Reason::Null,
                Receiver::Function(name) if statement.kind == Kind::Lookup && name.starts_with('$') => Reason::Null,
                _ => at_null(text.end),
            });
        }
        for used in &statement.uses {
            // A browser makes a global variable of each id.
            let is_lost_element = !self.declared.contains(&used.name)
                && self.loss.has_lost_id(&used.name.1)
                && !["document", "window", "location", "history"].contains(&used.name.1.as_str());
            match self.undefined.get(&used.name) {
                Some(Reason::Null) => reasons.push(at_null(used.end)),
                Some(Reason::Idle) => reasons.push(Reason::Idle),
                Some(_) => reasons.push(Reason::Follows),
                None if is_lost_element => reasons.push(Reason::Fails),
                None => {}
            }
        }
        [Reason::Idle, Reason::Fails, Reason::Null, Reason::Follows].into_iter().find(|reason| reasons.contains(reason))
    }

    fn is_left_over(&self, at: usize) -> bool {
        let statement = &self.statements[at];
        // As in `Alpine.data("shop", …)`.
        let is_registered = statement.texts.iter().any(|text| text.receiver == Receiver::Method("data".into()));
        if statement.kind == Kind::Return || is_registered || self.is_called_by_markup(at, &self.loss.called_after) {
            return false;
        }
        let inner: Vec<_> =
            self.children[at].iter().filter(|inner| self.statements[**inner].list != List::Properties).collect();
        if !inner.is_empty() && inner.iter().all(|inner| self.removed[**inner].is_some()) {
            return true;
        }
        let was_used = self.users_of(at).next().is_some() || self.is_called_by_markup(at, &self.loss.called_before);
        matches!(statement.kind, Kind::Definition | Kind::Lookup)
            && statement.list != List::Properties
            && was_used
            && !self.users_of(at).any(|user| self.is_kept(user))
    }

    fn remove(&mut self, at: usize, reason: Reason) {
        let statement = &self.statements[at];
        self.removed[at].get_or_insert(reason);
        for name in &statement.defines {
            self.undefined.entry(name).or_insert(reason);
        }
        // Those who call a function need its result.
        if let Some(function) = statement.function.filter(|_| statement.kind == Kind::Return) {
            self.remove(function, Reason::Follows);
        }
    }

    /// Says whether it removed anything.
    fn remove_more(&mut self) -> bool {
        let statements = self.statements;
        let kept = (0..statements.len()).filter(|at| self.is_kept(*at)).flat_map(|at| &statements[at].texts);
        let is_lookup =
            |text: &Text| selector_in(text).is_some() || text.receiver == Receiver::Method("getElementById".into());
        let made: HashSet<_> = kept.filter(|text| !is_lookup(text)).flat_map(|text| words_in(&text.value)).collect();
        let before = self.removed.clone();
        for (at, statement) in statements.iter().enumerate() {
            if let Some(reason) = self.lack_of(statement, &made).filter(|_| self.is_kept(at)) {
                self.remove(at, reason);
            }
        }
        if self.removed == before {
            for at in (0..statements.len()).rev() {
                if self.is_kept(at) && self.is_left_over(at) {
                    self.remove(at, Reason::Follows);
                }
            }
        }
        self.removed != before
    }

    fn text_of(&self, at: usize) -> &str {
        &self.scripts[self.statements[at].script][self.statements[at].span.clone()]
    }

    fn siblings(&self, at: usize) -> &[usize] {
        self.statements[at].parent.map_or(&[], |parent| &self.children[parent])
    }

    fn would_run(&self, at: usize) -> bool {
        let returns_early =
            |other: &usize| self.removed[*other] == Some(Reason::Idle) && self.text_of(*other).contains("return");
        self.lineage(at).all(|outer| {
            let is_unused = self.statements[outer].kind == Kind::Definition
                && self.users_of(outer).next().is_none()
                && !self.is_called_by_markup(outer, &self.loss.called_after);
            let is_skipped = self.siblings(outer).iter().take_while(|other| **other < outer).any(returns_early);
            self.removed[outer] != Some(Reason::Idle) && !is_unused && !is_skipped
        })
    }

    /// With the comma that parts it from its neighbours, or with the comment lines above it.
    fn span_to_remove(&self, at: usize) -> Range<usize> {
        let Statement { span, list, script, .. } = &self.statements[at];
        let code = self.scripts[*script];
        let mut start = code[..span.start].trim_end().len();
        if *list == List::Statements {
            while let Some((above, line)) = code[..start].rsplit_once('\n')
                && line.trim_start().starts_with("//")
            {
                start = above.trim_end().len();
            }
            let rest_of_line = code[span.end..].lines().next().unwrap_or_default();
            if rest_of_line.trim_start().starts_with("//") {
                return start..span.end + rest_of_line.len();
            }
            return if rest_of_line.trim().is_empty() { start..span.end } else { span.clone() };
        }
        let is_last = !self.siblings(at).iter().any(|other| *other > at && self.removed[*other].is_none());
        if *list == List::Declarators && is_last {
            let previous = self.siblings(at).iter().rfind(|other| **other < at);
            return previous.map_or(start, |previous| self.statements[*previous].span.end)..span.end;
        }
        let after_comma = code[span.end..].trim_start().strip_prefix(',');
        start..after_comma.map_or(span.end, |rest| code.len() - rest.len())
    }

    fn result(&self, script: usize) -> Pruned {
        let own = || (0..self.statements.len()).filter(|at| self.statements[*at].script == script);
        let mut patch = Patch::new(self.scripts[script]);
        for at in own().filter(|at| self.removed[*at].is_some()) {
            patch.replace(self.span_to_remove(at), "");
        }
        Pruned {
            code: if own().any(|at| self.is_kept(at)) { patch.apply() } else { String::new() },
            would_fail: own().any(|at| self.removed[at] == Some(Reason::Fails) && self.would_run(at)),
        }
    }
}

/// The scripts were written for the page `before`, and are to run on the page `after`.
pub(super) fn prune(scripts: &[&str], before: &Document, after: &Document) -> Vec<Pruned> {
    let read = statements::read(scripts);
    let mut pruning = Pruning {
        scripts,
        statements: &read.all,
        declared: &read.declared,
        children: vec![vec![]; read.all.len()],
        users: HashMap::new(),
        loss: Loss::between(before, after, &read.all),
        removed: vec![None; read.all.len()],
        undefined: HashMap::new(),
    };
    for (at, statement) in read.all.iter().enumerate() {
        if let Some(parent) = statement.parent {
            pruning.children[parent].push(at);
        }
        statement.uses.iter().for_each(|used| pruning.users.entry(&used.name).or_default().push(at));
    }
    while pruning.remove_more() {}
    (0..scripts.len()).map(|script| pruning.result(script)).collect()
}
