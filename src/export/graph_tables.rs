//! A graph's own tables, in Markdown.

use super::markup::escape;
use crate::{
    puzzle::graph::{Graph, Vertex},
    replay::{Replay, has_rounds, rounds},
    text::{Lang, figure},
};

fn row(cells: impl IntoIterator<Item = String>) -> String {
    cells.into_iter().map(|cell| format!("| {cell} ")).collect::<String>() + "|\n"
}

fn heading(cells: Vec<String>) -> String {
    let rule = "|---".repeat(cells.len());
    row(cells) + &rule + "|\n"
}

/// Each node's neighbours with their costs, and its h if it has one.
pub fn adjacency(lang: Lang, graph: &Graph) -> String {
    let (chart, name) = (graph.chart(), |node: Vertex| escape(graph.name(node)));
    let has_h = !chart.estimates.is_empty();
    let mut table = heading(
        [lang.table_node(), lang.table_neighbours()]
            .into_iter()
            .chain(has_h.then(|| "h".into()))
            .collect(),
    );
    for &node in graph.sorted() {
        let links = graph.links(node).iter().map(|link| {
            if chart.has_costs {
                format!("{} ({})", name(link.to), figure(link.cost))
            } else {
                name(link.to)
            }
        });
        let cells = [name(node), links.collect::<Vec<_>>().join(", ")];
        table += &row(cells.into_iter().chain(has_h.then(|| figure(graph.h(node)))));
    }
    table
}

/// What follows the table of steps. `visits` are the nodes that were explored, in order.
pub fn summary(lang: Lang, graph: &Graph, replay: &Replay, visits: &[Vertex]) -> String {
    let name = |node: Vertex| escape(graph.name(node));
    let order = visits.iter().map(|&node| name(node)).collect::<Vec<_>>().join(graph.gap());
    let (title, list) = (lang.pane_visits(visits.len()), lang.pane_adjacency());
    let mut text = format!("\n## {title}\n\n{order}\n\n## {list}\n\n{}", adjacency(lang, graph));
    if replay.method().is_some_and(|method| has_rounds(graph, method)) {
        let names = graph.sorted().iter().map(|&node| name(node));
        text += &format!("\n## {}\n\n", lang.pane_distances());
        text +=
            &heading([lang.table_round(), lang.table_taken()].into_iter().chain(names).collect());
        for (number, round) in rounds(graph, replay).into_iter().enumerate() {
            let cells = graph.sorted().iter().map(|&node| match round.best[node as usize] {
                None => "∞".into(),
                Some((cost, None)) => figure(cost),
                Some((cost, Some(before))) => format!("{} ({})", figure(cost), name(before)),
            });
            text += &row([number.to_string(), round.taken.map(name).unwrap_or_default()]
                .into_iter()
                .chain(cells));
        }
    }
    text
}
