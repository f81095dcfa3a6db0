//! Random graphs that draw cleanly: nodes near the points of a grid, and edges that never cross.
//!
//! A seed names a graph for good, so the order of the dice rolls must never change.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::chart::{Chart, Edge, Vertex};
use crate::search::Cost;

pub const FEWEST_NODES: usize = 4;

/// The distance between two points of the grid, and how far a node may stray from its own.
const SPACING: i64 = 1000;
const STRAY: i64 = 180;

/// A connected graph from its first node to its last. With costs it also has a consistent h.
pub fn random_chart(count: usize, has_costs: bool, seed: u64) -> Chart {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut dice = ChaCha8Rng::from_seed(key);
    let mut roll = |sides: usize| ((u64::from(dice.next_u32()) * sides as u64) >> 32) as usize;

    // Nodes fill the columns from the left, so the ends are far apart.
    let (mut chart, rows) = (Chart::default(), (count * 3 / 4).isqrt().max(2));
    let mut places = Vec::new();
    for index in 0..count {
        let name = if count <= 26 {
            char::from(b'A' + index as u8).to_string()
        } else {
            (index + 1).to_string()
        };
        let node = chart.add_node(&name);
        let point = [(index / rows) as i64, -((index % rows) as i64)];
        places.push(point.map(|at| at * SPACING + roll(2 * STRAY as usize) as i64 - STRAY));
        chart.set_place(node, places[index]);
    }
    let mut pairs = Vec::new();
    for node in 0..count {
        let has_below = node % rows + 1 < rows;
        // Each square of the grid offers one of its two diagonals.
        let diagonal = if roll(2) == 0 { (node, node + rows + 1) } else { (node + 1, node + rows) };
        let near = [
            Some((node, node + rows)),
            has_below.then_some((node, node + 1)),
            has_below.then_some(diagonal),
        ];
        pairs.extend(near.into_iter().flatten().filter(|&(_, far)| far < count));
    }
    (1..pairs.len()).rev().for_each(|last| pairs.swap(last, roll(last + 1)));

    // Tenths of the spacing. Costs round this up and h rounds it down, which keeps h consistent.
    let length = |a: usize, b: usize| {
        let squared: i64 =
            [0, 1].iter().map(|&axis| (places[a][axis] - places[b][axis]).pow(2)).sum();
        (squared.isqrt() * 10 / SPACING) as u32
    };
    let mut leaders: Vec<usize> = (0..count).collect();
    for (a, b) in pairs {
        let [first, second] = [a, b].map(|node| leader(&mut leaders, node));
        if first != second || roll(5) < 2 {
            leaders[first] = second;
            let detour = [0, 0, 1, 2, 4, 7, 11, 16][roll(8)];
            let cost = Cost::ONE * if has_costs { length(a, b) + 1 + detour } else { 1 };
            chart.edges.push(Edge { from: a as Vertex, to: b as Vertex, cost, is_arrow: false });
        }
    }
    chart.edges.sort_by_key(|edge| (edge.from, edge.to));
    if has_costs {
        chart.estimates = (0..count).map(|node| Cost::ONE * length(node, count - 1)).collect();
    }
    (chart.has_costs, chart.goals) = (has_costs, vec![count as Vertex - 1]);
    chart
}

/// The node that stands for all that are joined to this one so far.
fn leader(leaders: &mut [usize], mut node: usize) -> usize {
    while leaders[node] != node {
        leaders[node] = leaders[leaders[node]];
        node = leaders[node];
    }
    node
}
