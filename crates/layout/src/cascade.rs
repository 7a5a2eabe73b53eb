//! Which declaration wins for each property of each element. The browser says only which rules match.

use crate::{
    Sources, Written,
    selectors::{Specificity, specificity, unnested},
    sets, split_outside_brackets,
};
use protocol::{NodeId, RuleQuery};
use std::collections::HashMap;

const INHERITED: &[&str] = &[
    "color",
    "fill",
    "font-size",
    "line-height",
    "text-align",
    "white-space",
    "overflow-wrap",
    "font-family",
    "font-weight",
    "letter-spacing",
];
const MAX_ALIASES: usize = 8;

pub fn is_inherited(property: &str) -> bool {
    property.starts_with("--") || INHERITED.contains(&property)
}

/// One selector of a rule's list.
pub struct StyleRule {
    pub sheet: usize,
    pub rule: usize,
    /// With those of the rules that it is nested in.
    pub selector: String,
    /// It lies in a `@media`, `@supports` or `@container` rule.
    pub is_conditional: bool,
    pub matches: Vec<NodeId>,
    pub specificity: Specificity,
    /// Layers count in the order in which they are first named. Rules outside any come last.
    layer: usize,
    declarations: Vec<usize>,
}

pub struct Cascade<'a> {
    pub sources: &'a Sources<'a>,
    pub rules: Vec<StyleRule>,
    by_node: HashMap<NodeId, Vec<usize>>,
    nodes: Vec<(Option<NodeId>, Option<u32>)>,
}

/// The declaration that wins on an element.
#[derive(Clone)]
pub struct Winner<'a, 'c> {
    pub written: Written<'a>,
    /// Absent in a `style` attribute.
    pub rule: Option<&'c StyleRule>,
    /// Of two winners on one element, the greater would override the other.
    pub rank: (bool, bool, usize, Specificity, usize, usize),
}

impl StyleRule {
    fn is_of_pseudo(&self) -> bool {
        self.selector.contains("::")
    }
}

fn can_match_node(selector: &str) -> bool {
    !selector.contains("::") || selector.ends_with("::before") || selector.ends_with("::after")
}

impl<'a> Cascade<'a> {
    /// With the question for the browser about each rule. Until it is answered, no rule applies to anything.
    pub fn new(sources: &'a Sources<'a>) -> (Self, Vec<RuleQuery>) {
        let (mut rules, mut queries, mut layers) = (Vec::new(), Vec::new(), HashMap::new());
        for (number, (_, sheet)) in sources.sheets.iter().enumerate() {
            let named = sheet.statements.iter().filter_map(|statement| statement.strip_prefix("@layer"));
            for name in named.flat_map(|names| names.split(',')) {
                let count = layers.len();
                layers.entry(vec![name.trim().to_owned()]).or_insert(count);
            }
            let mut declarations = vec![vec![]; sheet.rules.len()];
            for (position, declaration) in sheet.declarations.iter().enumerate() {
                declaration.rule.into_iter().for_each(|rule| declarations[rule].push(position));
            }
            for (rule, declarations) in declarations.into_iter().enumerate().filter(|(_, own)| !own.is_empty()) {
                let around = std::iter::successors(Some(rule), |rule| sheet.rules[*rule].parent);
                let mut preludes: Vec<_> = around.map(|rule| sheet.rules[rule].prelude).collect();
                preludes.reverse();
                let after = |keyword: &str| -> Vec<String> {
                    preludes.iter().filter_map(|prelude| Some(prelude.strip_prefix(keyword)?.trim().into())).collect()
                };
                let mut selectors = preludes.iter().filter(|prelude| !prelude.starts_with('@'));
                let first = selectors.next().filter(|_| after("@keyframes").is_empty()).map(|first| first.to_string());
                let Some(list) = first.and_then(|first| selectors.try_fold(first, |outer, own| unnested(own, &outer)))
                else {
                    continue;
                };
                let (names, count) = (after("@layer"), layers.len());
                let layer = if names.is_empty() { usize::MAX } else { *layers.entry(names).or_insert(count) };
                let (media, supports) = (after("@media"), after("@supports"));
                let is_conditional = media.len() + supports.len() + after("@container").len() > 0;
                for selector in split_outside_brackets(&list, ',').into_iter().filter(|one| can_match_node(one)) {
                    queries.push(RuleQuery {
                        selector: selector.into(),
                        media: media.clone(),
                        supports: supports.clone(),
                    });
                    let (specificity, declarations) = (specificity(selector), declarations.clone());
                    rules.push(StyleRule {
                        sheet: number,
                        rule,
                        selector: selector.into(),
                        is_conditional,
                        matches: vec![],
                        specificity,
                        layer,
                        declarations,
                    });
                }
            }
        }
        // Those of pseudo-elements come last. They never compete with the others for one node.
        rules.sort_by_key(StyleRule::is_of_pseudo);
        queries.sort_by_key(|query| query.selector.contains("::"));
        (Self { sources, rules, by_node: HashMap::new(), nodes: vec![] }, queries)
    }

    /// `matches` has the nodes of each rule, in the order of the queries. `nodes` has each one's parent and source attribute.
    pub fn answered(
        mut self,
        matches: Vec<Vec<NodeId>>,
        nodes: impl Iterator<Item = (Option<NodeId>, Option<u32>)>,
    ) -> Self {
        self.nodes = nodes.collect();
        for (position, (rule, mut nodes)) in self.rules.iter_mut().zip(matches).enumerate() {
            nodes.retain(|node| node.entry_in(&self.nodes).is_some());
            nodes.iter().for_each(|node| self.by_node.entry(*node).or_default().push(position));
            rule.matches = nodes;
        }
        self
    }

    /// From the node itself up to the root.
    pub fn lineage(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |node| node.entry_in(&self.nodes)?.0.filter(|parent| parent < node))
    }

    /// In the order of the source.
    pub fn rules_of(&self, node: NodeId) -> impl Iterator<Item = &StyleRule> {
        self.by_node.get(&node).into_iter().flatten().map(|rule| &self.rules[*rule])
    }

    /// The first element that a rule of a sheet applies to.
    pub fn first_match(&self, sheet: usize, rule: usize) -> Option<NodeId> {
        let from =
            self.rules.partition_point(|other| !other.is_of_pseudo() && (other.sheet, other.rule) < (sheet, rule));
        let own = self.rules[from..].iter().take_while(|other| (other.sheet, other.rule) == (sheet, rule));
        own.filter_map(|selector| selector.matches.first().copied()).min()
    }

    /// Among the declarations on the element itself that set all of `property`.
    pub fn own_winner(&self, node: NodeId, property: &str) -> Option<Winner<'a, '_>> {
        let sources = self.sources;
        let ruled = self
            .rules_of(node)
            .flat_map(|rule| rule.declarations.iter().map(move |position| (Some(rule), rule.sheet, *position)));
        let attribute = node.entry_in(&self.nodes).and_then(|(_, source)| sources.style_attribute((*source)?));
        let inline = attribute.into_iter().flat_map(|sheet| {
            (0..sources.sheets[sheet].1.declarations.len()).map(move |position| (None, sheet, position))
        });
        let ranked = ruled.chain(inline).filter_map(|(rule, sheet, position)| {
            let declaration = &sources.sheets[sheet].1.declarations[position];
            let (layer, specificity) = rule.map_or((0, [0; 3]), |rule| (rule.layer, rule.specificity));
            // Among important declarations, the earlier layer wins.
            let layer = if declaration.is_important { usize::MAX - layer } else { layer };
            let rank = (declaration.is_important, rule.is_none(), layer, specificity, sheet, position);
            sets(declaration.name, property).then_some((rank, rule))
        });
        let (rank, rule) = ranked.max_by_key(|(rank, _)| *rank)?;
        Some(Winner { written: sources.written(rank.4, rank.5), rule, rank })
    }

    /// An inherited property may have won on an ancestor.
    pub fn winner(&self, node: NodeId, property: &str) -> Option<Written<'a>> {
        let reach = if is_inherited(property) { usize::MAX } else { 1 };
        let winners = self.lineage(node).take(reach).filter_map(|outer| self.own_winner(outer, property));
        (winners.map(|winner| winner.written))
            .find(|written| !matches!(written.declaration.value, "inherit" | "currentColor" | "currentcolor"))
    }

    /// The winner, or if its value is just a `var()`, the token that holds the value in the end.
    pub fn origin(&self, node: NodeId, property: &str) -> Option<Written<'a>> {
        let token = |written: &Written<'a>| {
            let inside = written.declaration.value.strip_prefix("var(")?.strip_suffix(')')?;
            self.winner(node, inside.split(',').next()?.trim())
        };
        std::iter::successors(self.winner(node, property), token).take(MAX_ALIASES).last()
    }
}
