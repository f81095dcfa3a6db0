//! A small program on the `pathfinding` crate that prints what `potmaze solve` prints.
//!
//! It is the crate at its best: integer nodes, a flat grid, buffered output, and no checks of its input.

use std::{
    fs,
    io::{self, BufWriter, Write},
};

use pathfinding::prelude as peer;

const OPERATIONS: [&str; 6] =
    ["FILL(1)\n", "FILL(2)\n", "DROP(1)\n", "DROP(2)\n", "POUR(1,2)\n", "POUR(2,1)\n"];

pub fn main(args: &[&str]) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match args {
        ["solve", "maze", file, "--algo", algo] => maze(&fs::read(file)?, algo, &mut out),
        ["solve", "tiles", board, ..] => crate::tiles::solve_as_peer(board, &mut out),
        ["solve", "graph", file, .., start, "--goal", goal] => {
            crate::graphs::solve(&fs::read_to_string(file)?, start, goal, &mut out)
        }
        _ => io::read_to_string(io::stdin())?.lines().try_for_each(|line| pots(line, &mut out)),
    }
}

/// A node is pot 1 in the high half and pot 2 in the low.
fn pots(line: &str, out: &mut impl Write) -> io::Result<()> {
    let mut numbers = line.split(' ').map(|number| number.parse::<u32>().unwrap());
    let [a, b, target] = [(); 3].map(|()| numbers.next().unwrap());
    let next = |&node: &u32| {
        let (x, y) = (node >> 16, node & 0xFFFF);
        let (right, left) = (x.min(b - y), y.min(a - x));
        [(a, y), (x, b), (0, y), (x, 0), (x - right, y + right), (x + left, y - left)]
            .map(|(x, y)| x << 16 | y)
    };
    let Some(path) = peer::bfs(&0, next, |&node| node >> 16 == target || node & 0xFFFF == target)
    else {
        return writeln!(out, "impossible");
    };
    writeln!(out, "{}", path.len() - 1)?;
    path.windows(2).try_for_each(|step| {
        let operation = next(&step[0]).iter().position(|&node| node == step[1]).unwrap();
        out.write_all(OPERATIONS[operation].as_bytes())
    })
}

/// A node is an offset in the text. The outer wall saves a test for the edge.
fn maze(text: &[u8], algo: &str, out: &mut impl Write) -> io::Result<()> {
    let find = |mark| text.iter().position(|&cell| cell == mark).unwrap() as u32;
    let (start, exit, width) = (find(b'S'), find(b'E'), find(b'\n') + 1);
    let is_exit = |&cell: &u32| cell == exit;
    let next = |&cell: &u32| {
        let around = [cell - width, cell + 1, cell + width, cell - 1];
        around.into_iter().filter(|&next| text[next as usize] != b'#')
    };
    let costed = |cell: &u32| next(cell).map(|next| (next, 1));
    let distance =
        |&cell: &u32| (cell / width).abs_diff(exit / width) + (cell % width).abs_diff(exit % width);
    let path = match algo {
        "bfs" => peer::bfs(&start, next, is_exit),
        "dfs" => peer::dfs(start, next, is_exit),
        "dijkstra" => peer::dijkstra(&start, costed, is_exit).map(|found| found.0),
        _ => peer::astar(&start, costed, distance, is_exit).map(|found| found.0),
    };
    writeln!(out, "Path:")?;
    for cells in path.unwrap().chunks(5) {
        cells.iter().try_for_each(|cell| write!(out, "\t({},{})", cell / width, cell % width))?;
        writeln!(out)?;
    }
    Ok(())
}
