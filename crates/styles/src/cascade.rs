//! Which of several declarations of one page-wide token a browser would use.

use crate::{Declaration, Sheet, Tokens};
use std::{cmp::Reverse, collections::HashMap};

const MAX_LAYER_DEPTH: usize = 16;

/// The number of each layer around a rule, from the outside in. It ends with the greatest number, since a rule wins over the
/// layers beside it.
type LayerRank = Vec<usize>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority<'a> {
    Normal(&'a LayerRank),
    /// Among these, the earlier layer wins.
    Important(Reverse<&'a LayerRank>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Specificity {
    None,
    Element,
    /// Also `body`, which is nearer to the content than the root is.
    Class,
}

fn specificity(selectors: &str) -> Specificity {
    let selectors = selectors.to_lowercase();
    if selectors.starts_with(":where(") && selectors.find(')') == Some(selectors.len() - 1) {
        return Specificity::None;
    }
    if selectors == "html" { Specificity::Element } else { Specificity::Class }
}

pub(crate) struct Cascade {
    ranks: Vec<LayerRank>,
    /// For each rule of the sheet, which of the ranks it has.
    rules: Vec<(usize, Specificity)>,
}

#[derive(Default)]
struct Layers<'a> {
    /// By the layer around it and its name. They are numbered as they are first named.
    numbers: HashMap<(Option<usize>, &'a str), usize>,
    count: usize,
}

impl<'a> Layers<'a> {
    fn enter(&mut self, path: &mut Vec<usize>, name: &'a str) {
        for part in name.split('.').map(str::trim).take(MAX_LAYER_DEPTH.saturating_sub(path.len())) {
            self.count += 1;
            // A layer without a name is always a new one.
            let is_new = part.is_empty();
            path.push(if is_new {
                self.count
            } else {
                *self.numbers.entry((path.last().copied(), part)).or_insert(self.count)
            });
        }
    }
}

impl Cascade {
    pub fn of(sheet: &Sheet) -> Self {
        const UNLAYERED: usize = 0;
        /// Tailwind puts `@theme` into its first layer.
        const THEME: usize = 1;
        let (mut layers, mut paths) = (Layers::default(), vec![vec![], vec![0]]);
        let mut rules = Vec::<(usize, Specificity)>::new();
        let mut orders = sheet.statements.iter().filter_map(|statement| statement.strip_prefix("@layer")).peekable();
        for rule in &sheet.rules {
            // Both are slices of the sheet's text, so their addresses tell which comes first.
            while let Some(order) = orders.next_if(|order| order.as_ptr() < rule.prelude.as_ptr()) {
                order.split(',').for_each(|name| layers.enter(&mut vec![], name));
            }
            let mut layer = rule.parent.map_or(UNLAYERED, |parent| rules[parent].0);
            if let Some(name) = rule.prelude.strip_prefix("@layer") {
                let mut path = paths[layer].clone();
                layers.enter(&mut path, name);
                layer = paths.len();
                paths.push(path);
            } else if rule.prelude.starts_with("@theme") {
                layer = THEME;
            }
            rules.push((layer, specificity(rule.prelude)));
        }
        paths.iter_mut().for_each(|path| path.push(usize::MAX));
        Self { ranks: paths, rules }
    }

    pub fn priority(&self, declaration: &Declaration) -> Option<Priority<'_>> {
        let rank = &self.ranks[self.rules[declaration.rule?].0];
        Some(if declaration.is_important { Priority::Important(Reverse(rank)) } else { Priority::Normal(rank) })
    }

    /// One for each name, in the order in which the names first appear. All are taken to apply.
    pub fn winners<'a, 'css>(
        &self,
        declarations: impl Iterator<Item = &'a Declaration<'css>>,
    ) -> indexmap::IndexMap<&'css str, &'a Declaration<'css>> {
        let weight = |own: &Declaration| (self.priority(own), own.rule.map(|rule| self.rules[rule].1));
        let mut winners = indexmap::IndexMap::new();
        for declaration in declarations {
            let winner = winners.entry(declaration.name).or_insert(declaration);
            if weight(declaration) >= weight(winner) {
                *winner = declaration;
            }
        }
        winners
    }

    pub fn tokens<'a, 'css: 'a>(&self, declarations: impl Iterator<Item = &'a Declaration<'css>>) -> Tokens {
        self.winners(declarations).into_iter().map(|(name, winner)| (name, winner.value)).collect()
    }
}
