use crate::choice::choices;

/// What `--heuristic` can name. Each puzzle offers those that suit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    Manhattan,
    Euclidean,
    Octile,
    Chebyshev,
    Zero,
}

choices!(Estimate {
    Manhattan = "manhattan": "Rows plus columns",
    Euclidean = "euclidean": "The straight line",
    Octile = "octile": "Diagonally, then straight on",
    Chebyshev = "chebyshev": "The greater of rows and columns",
    Zero = "zero": "Always 0",
});
