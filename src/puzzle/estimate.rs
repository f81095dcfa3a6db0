use crate::choice::choices;

/// What `--heuristic` can name. Each puzzle offers those that suit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    Manhattan,
    Euclidean,
    Octile,
    Chebyshev,
    Misplaced,
    Conflicts,
    Zero,
}

choices!(Estimate {
    Manhattan = "manhattan": "Rows plus columns",
    Euclidean = "euclidean": "The straight line",
    Octile = "octile": "Diagonally, then straight on",
    Chebyshev = "chebyshev": "The greater of rows and columns",
    Misplaced = "misplaced": "The tiles that are not home",
    Conflicts = "conflicts": "Manhattan, and the moves that tiles need to pass each other in a line",
    Zero = "zero": "Always 0",
});
