//! The `pathfinding` crate at its best: integer nodes, a flat grid, and no allocation of ours per node.
//!
//! Each function returns the moves in its answer.

use pathfinding::prelude as peer;
use potmaze::maze::Maze;

/// A maze inside an outer wall, so that no step needs a test for the edge.
pub struct Grid {
    open: Vec<bool>,
    cols: u32,
    start: u32,
    exit: u32,
}

impl Grid {
    pub fn new(maze: &Maze) -> Self {
        let cells: Vec<u8> = maze.to_string().bytes().filter(|&cell| cell != b'\n').collect();
        let find = |mark| cells.iter().position(|&cell| cell == mark).unwrap() as u32;
        let open = cells.iter().map(|&cell| cell != b'#').collect();
        Self { open, cols: maze.size().1 as u32, start: find(b'S'), exit: find(b'E') }
    }

    fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> {
        [cell - self.cols, cell + 1, cell + self.cols, cell - 1]
            .into_iter()
            .filter(|&next| self.open[next as usize])
    }

    pub fn solve(&self, algo: &str) -> Option<usize> {
        let (is_exit, next) =
            (|&cell: &u32| cell == self.exit, |&cell: &u32| self.neighbours(cell));
        let (exit_row, exit_col) = (self.exit / self.cols, self.exit % self.cols);
        let distance = |&cell: &u32| {
            (cell / self.cols).abs_diff(exit_row) + (cell % self.cols).abs_diff(exit_col)
        };
        let path = match algo {
            "bfs" => peer::bfs(&self.start, next, is_exit),
            "dfs" => peer::dfs(self.start, next, is_exit),
            "dijkstra" => {
                peer::dijkstra(&self.start, |cell| next(cell).map(|next| (next, 1)), is_exit)
                    .map(|found| found.0)
            }
            _ => {
                peer::astar(&self.start, |cell| next(cell).map(|next| (next, 1)), distance, is_exit)
                    .map(|found| found.0)
            }
        };
        path.map(|path| path.len() - 1)
    }
}

/// A node is pot 1 in the high half and pot 2 in the low.
pub fn pots(a: u32, b: u32, target: u32) -> Option<usize> {
    let next = |&node: &u32| {
        let (x, y) = (node >> 16, node & 0xFFFF);
        let (right, left) = (x.min(b - y), y.min(a - x));
        [(a, y), (x, b), (0, y), (x, 0), (x - right, y + right), (x + left, y - left)]
            .map(|(x, y)| x << 16 | y)
    };
    peer::bfs(&0, next, |&node| node >> 16 == target || node & 0xFFFF == target)
        .map(|path| path.len() - 1)
}
