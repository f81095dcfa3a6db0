//! States as people and programs write them.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Written {
    Numbers(Parts),
    Name(String),
}

/// The numbers of a state: a row and a column, say, or the litres in each pot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Parts(pub Vec<i32>);

impl Parts {
    /// Whole numbers from 0 with commas between, perhaps in brackets, such as `1,1` or `(8,0,0)`.
    pub fn read(text: &str) -> Option<Self> {
        let inside = text.trim().trim_matches(['(', ')', '[', ']']);
        let numbers = inside.split([',', '，']).filter(|_| !inside.is_empty());
        let part = |number: &str| number.trim().parse().ok().filter(|&number| number >= 0);
        numbers.map(part).collect::<Option<_>>().map(Self)
    }

    /// The numbers with `separator` between them.
    pub fn join(&self, separator: &str) -> String {
        self.0.iter().map(i32::to_string).collect::<Vec<_>>().join(separator)
    }
}

impl fmt::Display for Parts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, part) in self.0.iter().enumerate() {
            write!(f, "{}{part}", if index == 0 { '(' } else { ',' })?;
        }
        f.write_str(")")
    }
}
