//! The element to change, and the place where each of its properties is best set.

use crate::{DarkOnly, Reach, dark::DarkRule};
use layout::{Cascade, Sources, StyleRule, Winner, is_plain_name, longhands};
use ports::{Result, bail};
use protocol::{Matched, MatchedElement, NodeId, NodeRange, RuleQuery, ScriptSpan};
use std::cell::OnceCell;

/// The pointer or the focus may be on the element while it is changed, and these rules are not its own look.
const PASSING_STATES: &[&str] = &[":hover", ":active", ":focus"];

/// What to ask a browser, for the `matches` of a [`Matched`].
pub fn rule_queries(sources: &Sources) -> Vec<RuleQuery> {
    Cascade::new(sources).1
}

pub struct Subject<'a> {
    pub(crate) sources: &'a Sources<'a>,
    pub(crate) cascade: Cascade<'a>,
    pub(crate) matched: &'a Matched,
    pub(crate) uses_tailwind: bool,
    pub(crate) dark_only: DarkOnly,
    /// The text of the design's other pages, which may use the same sheets.
    other_pages: &'a [String],
    /// Read when they are first needed.
    pub(crate) script_elements: OnceCell<page::ScriptElements>,
}

#[derive(Clone)]
pub(crate) enum Place<'a> {
    Declaration(Winner<'a, 'a>),
    /// A rule that does not set the property yet.
    Rule(&'a StyleRule),
    /// A new rule for this element alone. It follows the winner with the same weight, so whatever overrode that still does.
    Exception(Winner<'a, 'a>),
    /// A new rule at the end of one of the designer's sheets, with the conditions of the library's rule that it overrides.
    NewRule {
        sheet: usize,
        selector: String,
        overrides: Option<Winner<'a, 'a>>,
    },
    DarkRule(DarkRule<'a>),
    Attribute,
    /// Tailwind classes, on these nodes.
    Classes(Vec<NodeId>),
    /// Tailwind classes, in the script that makes the element. They reach all that it makes there.
    ScriptClasses(&'a ScriptSpan),
}

impl<'a> Subject<'a> {
    pub fn new(
        sources: &'a Sources<'a>,
        matched: &'a Matched,
        uses_tailwind: bool,
        other_pages: &'a [String],
    ) -> Result<Self> {
        let (cascade, queries) = Cascade::new(sources);
        let is_known = |element: &MatchedElement| {
            element.source.is_none_or(|source| (source as usize) < sources.document.elements.len())
        };
        if queries.len() != matched.matches.len()
            || matched.node.entry_in(&matched.elements).is_none()
            || !matched.elements.iter().all(is_known)
        {
            bail!(Changed, "editing-page-changed");
        }
        let lasting = |(query, nodes): (&RuleQuery, &Vec<NodeId>)| {
            let is_passing =
                PASSING_STATES.iter().any(|state| query.selector.replace(&format!(":not({state}"), "").contains(state));
            if is_passing { vec![] } else { nodes.clone() }
        };
        let matches = queries.iter().zip(&matched.matches).map(lasting).collect();
        let cascade =
            cascade.answered(matches, matched.elements.iter().map(|element| (element.parent, element.source)));
        let dark_only = DarkOnly::None;
        Ok(Self { sources, cascade, matched, uses_tailwind, dark_only, other_pages, script_elements: OnceCell::new() })
    }

    /// It matters only while the page is shown in the dark scheme.
    pub fn with_dark_only(self, dark_only: DarkOnly) -> Self {
        Self { dark_only, ..self }
    }

    pub fn element(&self) -> &'a MatchedElement {
        &self.matched.elements[self.matched.node]
    }

    /// Such as `button.primary`.
    pub fn label(&self) -> String {
        let class =
            self.first_class().filter(|_| !self.uses_tailwind).map_or(String::new(), |class| format!(".{class}"));
        ports::excerpt(&format!("{}{class}", self.element().tag), 60)
    }

    /// The elements that one tag of the page became. A tag in a `<template>` may become many.
    pub(crate) fn nodes_from(&self, source: u32) -> Vec<NodeId> {
        let nodes = NodeRange::first(self.matched.elements.len());
        nodes.filter(|node| self.matched.elements[*node].source == Some(source)).collect()
    }

    pub(crate) fn first_class(&self) -> Option<&'a String> {
        self.element().classes.iter().find(|class| is_plain_name(class))
    }

    pub(crate) fn is_mentioned_elsewhere(&self, name: &str) -> bool {
        let is_boundary = |letter: char| !letter.is_alphanumeric() && !"-_".contains(letter);
        self.other_pages.iter().any(|page| page.contains(name) && page.split(is_boundary).any(|word| word == name))
    }

    /// The strongest declaration on a node that sets any part of the property. A reset such as `* { margin: 0 }` is nobody's own.
    pub(crate) fn winner_on(&self, node: NodeId, property: &str) -> Option<Winner<'_, '_>> {
        let winners = longhands(property).into_iter().filter_map(|part| self.cascade.own_winner(node, part));
        winners
            .filter(|winner| winner.rule.is_none_or(|rule| rule.specificity != [0; 3] || !rule.selector.ends_with('*')))
            .max_by_key(|winner| winner.rank)
    }

    pub(crate) fn is_own(&self, sheet: usize) -> bool {
        !self.sources.file_of_sheet(sheet).is_library
    }

    pub(crate) fn last_own_sheet(&self) -> Option<usize> {
        let is_sheet = |sheet: &usize| self.is_own(*sheet) && !self.sources.sheets[*sheet].1.rules.is_empty();
        (0..self.sources.sheets.len()).rfind(is_sheet)
    }

    /// Whether it lies inside another rule that has a selector.
    pub(crate) fn is_nested(&self, rule: &StyleRule) -> bool {
        let rules = &self.sources.sheets[rule.sheet].1.rules;
        std::iter::successors(rules[rule.rule].parent, |outer| rules[*outer].parent)
            .any(|outer| !rules[outer].prelude.starts_with('@'))
    }

    fn is_list(&self, rule: &StyleRule) -> bool {
        layout::split_outside_brackets(self.sources.sheets[rule.sheet].1.rules[rule.rule].prelude, ',').len() > 1
    }

    /// Whether a rule styles this element and no other, on any page.
    pub(crate) fn is_exclusive(&self, rule: &StyleRule) -> bool {
        let names =
            rule.selector.split(['.', '#']).skip(1).filter_map(|rest| {
                rest.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter)).next()
            });
        let is_local = self.sources.sheets[rule.sheet].0.file == 0
            || self.other_pages.is_empty()
            || names.into_iter().any(|name| !self.is_mentioned_elsewhere(name));
        rule.matches == [self.matched.node] && is_local && self.is_own(rule.sheet) && !self.is_list(rule)
    }

    /// The designer's rules that style this element on every device, and nothing of another kind.
    fn own_rules(&self) -> impl Iterator<Item = &StyleRule> {
        let is_like = |node: &NodeId| {
            let other = &self.matched.elements[*node];
            self.first_class().map_or(other.tag == self.element().tag, |class| other.classes.contains(class))
        };
        self.cascade.rules_of(self.matched.node).filter(move |rule| {
            let is_for_scheme = rule.selector.contains("dark");
            !rule.is_conditional
                && !is_for_scheme
                && self.is_own(rule.sheet)
                && !self.is_list(rule)
                && rule.matches.iter().all(is_like)
        })
    }

    pub(crate) fn place(&self, property: &str, reach: Reach) -> Result<Place<'_>> {
        let winner = self.winner_on(self.matched.node, property);
        let is_inline = winner.as_ref().is_some_and(|winner| winner.rule.is_none());
        if !is_inline && longhands(property).iter().any(|part| self.matched.inline.iter().any(|set| set == part)) {
            bail!(InvalidArgument, "editing-script-sets", property);
        }
        let mut place = match (winner, reach) {
            (Some(winner), _) if is_inline => Place::Declaration(winner),
            (winner, Reach::Rule) => self.place_for_all(winner),
            (winner, Reach::Element) => self.place_for_one(winner),
        };
        if self.is_for_dark_alone(property) {
            place = self.place_for_dark(place, property, reach)?;
        }
        let needs_source = matches!(
            place,
            Place::Exception(_)
                | Place::Attribute
                | Place::Classes(_)
                | Place::DarkRule(DarkRule { is_for_one: true, .. })
        );
        if let (None, Some(made_at), true) = (self.element().source, &self.element().made_at, needs_source) {
            return self.place_in_script(made_at, &place, property, reach);
        }
        match (self.element().source, reach) {
            (None, Reach::Element) if needs_source => bail!(InvalidArgument, "editing-generated-alone"),
            (None, Reach::Rule) if needs_source => bail!(InvalidArgument, "editing-generated-no-rule"),
            _ => Ok(place),
        }
    }

    fn place_for_all<'s>(&'s self, winner: Option<Winner<'s, 's>>) -> Place<'s> {
        let new_rule = |selector: Option<String>, overrides| match self.last_own_sheet().zip(selector) {
            Some((sheet, selector)) => Place::NewRule { sheet, selector, overrides },
            None => Place::Attribute,
        };
        match winner {
            Some(winner) if self.is_own(winner.written.sheet) => Place::Declaration(winner),
            Some(winner) => new_rule(winner.rule.map(|rule| rule.selector.clone()), Some(winner)),
            None if self.uses_tailwind => {
                let own = self.element();
                let is_like = |other: &MatchedElement| {
                    other.source.is_some() && other.tag == own.tag && other.classes == own.classes
                };
                let like = NodeRange::first(self.matched.elements.len())
                    .zip(&self.matched.elements)
                    .filter(|(_, other)| is_like(other));
                Place::Classes(if own.classes.is_empty() {
                    vec![self.matched.node]
                } else {
                    like.map(|(node, _)| node).collect()
                })
            }
            None => match self.own_rules().max_by_key(|rule| (rule.specificity != [0, 0, 1], rule.matches.len())) {
                Some(rule) => Place::Rule(rule),
                None => new_rule(self.first_class().map(|class| format!(".{class}")), None),
            },
        }
    }

    fn place_for_one<'s>(&'s self, winner: Option<Winner<'s, 's>>) -> Place<'s> {
        let Some((winner, rule)) = winner.and_then(|winner| winner.rule.map(|rule| (winner, rule))) else {
            if self.uses_tailwind {
                return Place::Classes(vec![self.matched.node]);
            }
            return self
                .own_rules()
                .filter(|rule| self.is_exclusive(rule))
                .last()
                .map_or(Place::Attribute, Place::Rule);
        };
        if self.is_exclusive(rule) {
            return Place::Declaration(winner);
        }
        let (piece, sheet) = &self.sources.sheets[rule.sheet];
        let is_nested =
            sheet.rules_around(winner.written.declaration).skip(1).any(|outer| !outer.prelude.starts_with('@'));
        // The other pages would get the region's new class, but not this page's rule for it.
        let is_cut_off = piece.file == 0
            && self.element().source.is_some_and(|source| self.sources.document.is_in_shared_region(source as usize));
        if is_nested || is_cut_off || !self.is_own(rule.sheet) {
            return Place::Attribute;
        }
        let is_exception = |other: &&StyleRule| {
            other.sheet == rule.sheet
                && sheet.rules[other.rule].parent == sheet.rules[rule.rule].parent
                && other.selector.strip_prefix(&rule.selector).is_some_and(|rest| rest.starts_with(":where("))
                && self.is_exclusive(other)
        };
        self.cascade.rules_of(self.matched.node).find(is_exception).map_or(Place::Exception(winner), Place::Rule)
    }

    fn rule_with(&self, selector: &str) -> Option<&StyleRule> {
        self.cascade.rules_of(self.matched.node).find(|rule| rule.selector == selector)
    }

    /// The elements of this page that a change in this place reaches, besides those that inherit it.
    pub(crate) fn nodes_reached(&self, place: &Place, property: &str) -> Vec<NodeId> {
        match place {
            Place::Declaration(Winner { rule: Some(rule), rank, .. }) => {
                let selectors =
                    self.cascade.rules.iter().filter(|other| (other.sheet, other.rule) == (rule.sheet, rule.rule));
                let mut nodes: Vec<_> = selectors.flat_map(|selector| selector.matches.iter().copied()).collect();
                nodes.sort_unstable();
                nodes.dedup();
                // Where another declaration overrides only some sides, the rest still change.
                let is_exposed = |node: &NodeId, part: &str| {
                    self.cascade
                        .own_winner(*node, part)
                        .is_none_or(|other| other.rank <= *rank || (other.rank.4, other.rank.5) == (rank.4, rank.5))
                };
                nodes.retain(|node| longhands(property).iter().any(|part| is_exposed(node, part)));
                nodes
            }
            Place::Rule(rule) | Place::NewRule { overrides: Some(Winner { rule: Some(rule), .. }), .. } => {
                rule.matches.clone()
            }
            Place::DarkRule(DarkRule { is_for_one: true, .. }) => vec![self.matched.node],
            Place::DarkRule(DarkRule { selector, .. }) if self.rule_with(selector).is_some() => {
                self.rule_with(selector).map(|rule| rule.matches.clone()).unwrap_or_default()
            }
            Place::NewRule { .. } | Place::DarkRule(_) => {
                let has_class = |node: &NodeId| {
                    self.first_class().is_some_and(|class| self.matched.elements[*node].classes.contains(class))
                };
                NodeRange::first(self.matched.elements.len()).filter(has_class).collect()
            }
            Place::Classes(nodes) => nodes.clone(),
            Place::ScriptClasses(made_at) => self.nodes_made_at(made_at),
            Place::Declaration(_) | Place::Exception(_) | Place::Attribute => vec![self.matched.node],
        }
    }
}
