//! Seeded random puzzles, and the awkward ones.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// A puzzle as `potmaze` takes it: the words after a command, and standard input.
#[derive(Clone, Debug)]
pub struct Case {
    pub args: String,
    pub input: String,
}

pub fn case(args: &str, input: &str) -> Case {
    Case { args: args.into(), input: input.into() }
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: usize) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed as u64))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    /// It has no outer wall and one to three exits. `cells` has a symbol for each face of a die.
    pub fn maze(&mut self, most: usize, cells: &[u8]) -> Case {
        let (rows, cols) = (3 + self.below(most - 2), 3 + self.below(most - 2));
        let mut grid: Vec<u8> = (0..rows * cols).map(|_| cells[self.below(cells.len())]).collect();
        let start = self.below(grid.len());
        for _ in 0..[1, 1, 2, 3][self.below(4)] {
            grid[(start + 1 + self.below(rows * cols - 1)) % (rows * cols)] = b'E';
        }
        grid[start] = b'S';
        let mut order = *b"urdl";
        (1..4).for_each(|last| order.swap(last, self.below(last + 1)));
        let lines: Vec<_> = grid.chunks(cols).map(String::from_utf8_lossy).collect();
        let format = if cells.contains(&b'9') { "terrain" } else { "grid" };
        let order = String::from_utf8_lossy(&order);
        case(&format!("maze --format {format} --order {order}"), &lines.join("\n"))
    }

    pub fn pots(&mut self, most: usize) -> Case {
        let [a, b, c] = [(); 3].map(|()| 1 + self.below(most));
        case("pots -", &format!("{a} {b} {c}\n"))
    }

    /// It may have loops, repeated edges, lone nodes, any h, and no costs or no goal.
    pub fn graph(&mut self) -> Case {
        let (count, has_costs) = (3 + self.below(5), self.below(4) > 0);
        let mut text = String::from("digraph {");
        for node in 0..count {
            text += &format!(" n{node} [h={}, goal={}]", self.below(4), self.below(6) == 0);
        }
        for _ in 0..2 * count {
            let [from, to, cost] = [count, count, 5].map(|limit| self.below(limit));
            let cost = if has_costs { format!("[weight={cost}]") } else { String::new() };
            text += &format!(" n{from} -> n{to} {cost}");
        }
        case("graph", &(text + "}"))
    }

    pub fn jugs(&mut self) -> Case {
        let sizes = [(); 3].map(|()| 2 + self.below(11));
        let [a, b, c] = sizes.map(|size| self.below(size + 1));
        let goal = [format!("{}", self.below(7)), format!("{c},{a},{b}")];
        let args = format!("jugs --start {a},{b},{c} --goal {}", goal[self.below(2)]);
        case(&args, &format!("{} {} {}\n", sizes[0], sizes[1], sizes[2]))
    }
}

/// No answer and no outer wall; a start that is an exit; the textbook's.
pub fn awkward_mazes() -> Vec<Case> {
    vec![
        case("maze", "S..#E\n...#.\n.#.#E"),
        case("maze --start 0,1 --exit 0,1", "S.E"),
        case("maze --example textbook", ""),
    ]
}
