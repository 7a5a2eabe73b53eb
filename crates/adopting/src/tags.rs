//! Gives each site and each token a colour of its own, near to its real one, by which it is known on the drawn page.

use std::collections::HashMap;
use styles::Colour;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tagged {
    Site(usize),
    Token(String),
}

#[derive(Default)]
pub struct Tags(HashMap<[u8; 3], Tagged>);

impl Tags {
    /// A tag is never a pure grey, since the browser's own colours are, and never has the real colour itself.
    pub fn add(&mut self, tagged: Tagged, real: Colour) -> Colour {
        let near = |reach: i16| {
            let steps = move || -reach..=reach;
            let shifts =
                steps().flat_map(move |red| steps().flat_map(move |green| steps().map(move |blue| [red, green, blue])));
            shifts.filter(move |shift| shift.iter().any(|step| step.abs() == reach)).filter_map(move |shift| {
                let [red, green, blue] = [0, 1, 2].map(|at| u8::try_from(i16::from(real.bytes()[at]) + shift[at]).ok());
                Some([red?, green?, blue?])
            })
        };
        let is_free = |bytes: &[u8; 3]| bytes.iter().any(|byte| *byte != bytes[0]) && !self.0.contains_key(bytes);
        let bytes = (1..=255).flat_map(near).find(is_free).expect("a design has fewer sites than there are colours");
        self.0.insert(bytes, tagged);
        Colour::from_bytes(bytes).faded(real.alpha)
    }

    pub fn of(&self, drawn: Colour) -> Option<&Tagged> {
        self.0.get(&drawn.bytes())
    }
}
