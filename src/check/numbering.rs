use super::scan::Written;

/// How a program numbers its cells. The default is ours: from 0, with the row first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    pub from_one: bool,
    pub column_first: bool,
}

impl Numbering {
    /// The likeliest first.
    pub const ALL: [Self; 4] = [
        Self { from_one: false, column_first: false },
        Self { from_one: true, column_first: false },
        Self { from_one: false, column_first: true },
        Self { from_one: true, column_first: true },
    ];

    /// The state as we would write it.
    pub fn read(self, [first, second, third]: Written) -> Written {
        let [row, col] = if self.column_first { [second, first] } else { [first, second] };
        let ours = |number: i32| number.saturating_sub(self.from_one.into());
        [ours(row), ours(col), third]
    }
}
