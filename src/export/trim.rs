//! Cutting the unused room out of a lone pane, which was sized for a whole run.

use ratatui::buffer::Buffer;

/// Drops the empty lines inside the top and the bottom of the frame, and the empty columns to the
/// right of all that it holds. One of each stays, as a margin.
pub fn trimmed(pane: &Buffer) -> Buffer {
    let (width, height) = (pane.area.width, pane.area.height);
    let Some(page) = pane.cell((0, 0)).map(|corner| corner.bg) else { return pane.clone() };
    let is = |at: (u16, u16), symbols: &[&str]| {
        pane[at].bg == page && symbols.contains(&pane[at].symbol())
    };

    // The walls of a stack may be as short as its entries.
    let is_used = |&y: &u16| !(0..width).all(|x| is((x, y), &[" ", "│"]));
    let (first, last) = ((1..height - 1).find(is_used), (1..height - 1).rfind(is_used));
    let used = first.unwrap_or(1) - 1..=last.unwrap_or(1) + 1;
    let rows: Vec<_> =
        (0..height).filter(|y| [0, height - 1].contains(y) || used.contains(y)).collect();

    let is_used = |&x: &u16| !(1..height - 1).all(|y| is((x, y), &[" "]));
    let last = (1..width - 1).rfind(is_used).unwrap_or(1) + 2;
    let has_words = |x: u16| !is((x, 0), &["─"]) || !is((x, height - 1), &["─"]);
    let columns: Vec<_> = (0..width).filter(|&x| x <= last || has_words(x)).collect();

    let mut area = pane.area;
    (area.width, area.height) = (columns.len() as u16, rows.len() as u16);
    let cells = rows.iter().flat_map(|&y| columns.iter().map(move |&x| pane[(x, y)].clone()));
    Buffer { area, content: cells.collect() }
}
