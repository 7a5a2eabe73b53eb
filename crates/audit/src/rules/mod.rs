//! One file for each rule, which declares it and says what it asks for.

pub(crate) mod access;
mod geometry;
mod look;
mod source;

use crate::rule::Rule;

impl Rule {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [source::RULES, geometry::RULES, access::RULES, look::RULES].into_iter().flatten()
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|rule| rule.id == id)
    }
}
