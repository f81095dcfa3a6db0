//! Settings that are one of a few named values.

pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    /// In the order of the help.
    const ALL: &'static [Self];

    /// Its name on the command line.
    fn name(self) -> &'static str;

    /// Its line in the help, which may be empty.
    fn help(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }

    /// The one after this, going round.
    fn after(self) -> Self {
        let at = Self::ALL.iter().position(|&other| other == self).unwrap_or(0);
        Self::ALL[(at + 1) % Self::ALL.len()]
    }
}

/// Makes an enum a [`Choice`], from each variant's name and help.
macro_rules! choices {
    ($type:ty { $($variant:ident = $name:literal $(: $help:literal)?,)* }) => {
        impl $crate::choice::Choice for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),*];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            fn help(self) -> &'static str {
                match self { $(Self::$variant => concat!($($help)?)),* }
            }
        }
    };
}

pub(crate) use choices;
