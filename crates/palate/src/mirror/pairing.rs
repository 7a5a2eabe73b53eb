//! Finds which written entry each entry of a saved file is. The file carries no ids, so that it stays easy to edit.

use super::syntax::{Entry, Fact, SOURCE, WHY};
use std::collections::{HashMap, HashSet};

/// The share of pairs of letters that a reworded text has in common with the old one.
const LIKENESS: f64 = 0.6;

pub(super) struct Pairs {
    /// For each saved entry, the place of the written one.
    pub written_of: Vec<Option<usize>>,
    pub saved_of: Vec<Option<usize>>,
}

fn places_without(partners: &[Option<usize>]) -> Vec<usize> {
    (0..partners.len()).filter(|place| partners[*place].is_none()).collect()
}

fn whole(entry: &Entry) -> String {
    format!("{:?}", (&entry.class, &entry.label, Vec::from_iter(entry.facts.iter().map(Fact::key))))
}

fn likeness(one: &Entry, other: &Entry) -> f64 {
    let of = |one: &str, other: &str| strsim::sorensen_dice(&one.to_lowercase(), &other.to_lowercase());
    of(&one.label, &other.label)
}

/// Whether it has something of the written entry that a person would not type for a new one.
fn has_trace(saved: &Entry, written: &Entry) -> bool {
    let has_same = |name| saved.fact(name).is_some_and(|fact| Some(fact.key()) == written.fact(name).map(Fact::key));
    saved.has_evidence || has_same(SOURCE) || has_same(WHY)
}

impl Pairs {
    /// Pairs the entries whose labels are the same.
    pub fn of_same(saved: &[Entry], written: &[Entry]) -> Self {
        let mut pairs = Self { written_of: vec![None; saved.len()], saved_of: vec![None; written.len()] };
        pairs.join_by(saved, written, whole);
        pairs.join_by(saved, written, |entry| format!("{:?}", (&entry.label, entry.fact(WHY).map(Fact::key))));
        pairs.join_by(saved, written, |entry| entry.label.clone());
        pairs
    }

    pub fn added(&self) -> Vec<usize> {
        places_without(&self.written_of)
    }

    pub fn missing(&self) -> Vec<usize> {
        places_without(&self.saved_of)
    }

    fn join(&mut self, saved: usize, written: usize) {
        if self.written_of[saved].is_none() && self.saved_of[written].is_none() {
            self.written_of[saved] = Some(written);
            self.saved_of[written] = Some(saved);
        }
    }

    fn join_by(&mut self, saved: &[Entry], written: &[Entry], key: impl Fn(&Entry) -> String) {
        let mut free: HashMap<_, Vec<_>> = HashMap::new();
        for place in self.missing().into_iter().rev() {
            free.entry(key(&written[place])).or_default().push(place);
        }
        for place in self.added() {
            if let Some(partner) = free.get_mut(&key(&saved[place])).and_then(Vec::pop) {
                self.join(place, partner);
            }
        }
    }

    /// Pairs the rest: by like words, or by what is left of an entry whose words are all new. Only the first `most` are tried.
    pub fn join_reworded(&mut self, saved: &[Entry], written: &[Entry], most: usize) {
        let mut scored = Vec::new();
        let missing = self.missing();
        for new in self.added() {
            let follows = self.written_of[..new].iter().rev().find_map(|place| *place);
            for &old in missing.iter().take(most) {
                let is_in_place = self.saved_of[..old].iter().rposition(Option::is_some) == follows;
                let (new_entry, old_entry) = (&saved[new], &written[old]);
                let has_same_facts = !old_entry.facts.is_empty()
                    && new_entry.facts.iter().map(Fact::key).eq(old_entry.facts.iter().map(Fact::key));
                let has_same_class = new_entry.class == old_entry.class;
                let (likeness, has_trace) = (likeness(new_entry, old_entry), has_trace(new_entry, old_entry));
                let is_remade = has_trace && (is_in_place || (has_same_class && has_same_facts));
                if likeness >= LIKENESS || is_remade {
                    let signs = [is_in_place, has_same_facts, has_same_class].into_iter().filter(|sign| *sign).count();
                    scored.push((likeness + signs as f64 / 4.0, new, old));
                }
            }
        }
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        for (_, new, old) in scored {
            self.join(new, old);
        }
    }

    /// Whether another entry follows it than when it was written.
    fn has_new_neighbour(&self, saved: usize) -> bool {
        let Some(written) = self.written_of[saved] else { return true };
        match self.written_of.get(saved + 1) {
            Some(next) => *next != Some(written + 1),
            None => written + 1 < self.saved_of.len(),
        }
    }

    /// When a head is deleted, inserted or moved alone, the lines under it come to stand under another. That is no edit.
    pub fn return_strayed_facts(&self, saved: &mut [Entry], loose: &mut Vec<Fact>, written: &[Entry]) {
        // Each line that is gone from its entry, with that entry's place in the saved file.
        let mut lost: HashMap<_, Vec<Option<usize>>> = HashMap::new();
        for (entry, place) in written.iter().zip(&self.saved_of) {
            if loose.is_empty() && place.is_some_and(|place| !self.has_new_neighbour(place)) {
                continue;
            }
            let present: HashSet<_> = place.iter().flat_map(|place| &saved[*place].facts).map(Fact::key).collect();
            for key in entry.facts.iter().map(Fact::key).filter(|key| !present.contains(key)) {
                lost.entry(key).or_default().push(*place);
            }
        }
        let mut returned = Vec::new();
        // A new entry may well have a line like that of a deleted one.
        let mut has_strayed = |fact: &Fact, is_under_new: bool| {
            let Some(owners) = lost.get_mut(&fact.key()) else { return false };
            let Some(at) = owners.iter().position(|owner| owner.is_some() || !is_under_new) else { return false };
            returned.extend(owners.swap_remove(at).map(|owner| (owner, fact.clone())));
            true
        };
        loose.retain(|fact| !has_strayed(fact, false));
        for (place, entry) in saved.iter_mut().enumerate().filter(|(place, _)| self.has_new_neighbour(*place)) {
            let partner = self.written_of[place];
            let mut own: HashSet<_> = partner.iter().flat_map(|at| &written[*at].facts).map(Fact::key).collect();
            entry.facts.retain(|fact| own.remove(&fact.key()) || !has_strayed(fact, partner.is_none()));
        }
        for (owner, fact) in returned {
            saved[owner].facts.insert(0, fact);
        }
    }
}
