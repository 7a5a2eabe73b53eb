//! Finds the place in a script that made an element.
//!
//! No script is rewritten and no element is marked, so finding a place cannot change a page. The bundler lists the
//! places, the frame notes each call and each piece of markup that makes elements, and this joins the two.
//! Where two places fit equally well, the answer is neither.

mod calls;
mod compiled;
mod literal;
mod markup;
mod tags;

pub use calls::{Created, Frame, Parent};
pub use markup::Parsed;
pub use tags::{Tag, start_tags};

use literal::Literal;
use protocol::{MakerCall, Makers};

pub struct Finder {
    calls: Vec<MakerCall>,
    literals: Vec<Literal>,
}

impl Finder {
    pub fn new(makers: Makers) -> Self {
        Self { calls: makers.calls, literals: makers.literals.into_iter().filter_map(Literal::new).collect() }
    }
}

/// The item with the greatest rank, unless another has that rank too.
fn sole_best<T, R: Ord>(mut ranked: Vec<(R, T)>) -> Option<T> {
    ranked.sort_by(|a, b| a.0.cmp(&b.0));
    let (rank, best) = ranked.pop()?;
    if ranked.last().is_some_and(|(next, _)| *next == rank) {
        return None;
    }
    Some(best)
}
