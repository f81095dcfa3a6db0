//! Drawings with thin walls between posts. Each post, wall and room becomes one cell.
//!
//! ```text
//! +---+---+      #####
//! | S     |      #S..#
//! +---+   +      ###.#
//! | G     |      #E..#
//! +---+---+      #####
//! ```

use super::{
    block::{self, Block, Shape},
    error::{Cause, Fault},
    header,
    input::Input,
    key::{Key, Role},
    lines::Line,
    several,
    sketch::Sketch,
};

const POSTS: [char; 2] = ['+', 'o'];

pub fn evidence(input: Input) -> usize {
    Block::evidence(input, shape)
}

pub fn cuts(input: Input) -> Vec<usize> {
    several::cuts(input, shape)
}

pub fn read(input: Input) -> Result<Sketch, Fault> {
    let block = Block::find(input, shape)?;
    let top = block.first.text.trim_ascii_end();
    let left = top.len() - top.trim_ascii_start().len();
    if !top[left..].starts_with(POSTS) {
        return Err(Cause::DamagedRow.at(block.first.offset));
    }
    let pitch = pitch(&block).ok_or(Cause::NotFormat("drawing with posts"))?;
    let rooms = (block.rows().step_by(2).map(|row| row.text.trim_ascii_end().chars().count()))
        .map(|right| right.saturating_sub(left + 1).div_ceil(pitch))
        .max()
        .unwrap_or(0);

    let mut sketch = Sketch::new(block.height, 2 * rooms + 1, input.key)?;
    let width = rooms * pitch + 1;
    for (index, row) in block.rows().enumerate() {
        let has_posts = index % 2 == 0;
        let found = row.text.trim_ascii_end().chars().count().saturating_sub(left);
        if found > width || (found < width && has_posts) {
            return Err(block.ragged(row, found, width));
        }
        read_row(row, has_posts, left, pitch, input.key, &mut sketch)?;
    }
    if block.height < 3 || block.height % 2 == 0 {
        return Err(Cause::Unfinished.at(block.last.offset));
    }
    header::read(&block, (block.height / 2, rooms), &mut sketch)?;
    block::check_one_maze(block.rows(), &sketch)?;
    Ok(sketch)
}

fn shape(line: &str, key: &Key) -> Shape {
    if line.trim_ascii().bytes().all(|byte| byte == b'-') {
        return Shape::default(); // It underlines a title.
    }
    let shape = Shape::of_characters(line, key, |c| "+o-|.".contains(c) || is_mark(c, key));
    let is_wall = line.contains('-') && line.contains(POSTS);
    Shape { evidence: if is_wall { 2 * shape.known } else { 0 }, ..shape }
}

fn is_mark(c: char, key: &Key) -> bool {
    (c.is_ascii_alphabetic() || key.is_named(c)) && key.role(c).is_some_and(Role::is_mark)
}

/// The columns from one post to the next. Some drawings leave out the posts along a straight
/// wall, so it is the least distance on any line.
fn pitch(block: &Block) -> Option<usize> {
    let distances = block.rows().step_by(2).flat_map(|row| {
        let posts = row.text.match_indices(POSTS).map(|(index, _)| index);
        posts.clone().zip(posts.skip(1)).map(|(post, next)| next - post)
    });
    distances.filter(|&distance| distance > 1).min()
}

fn read_row(
    row: Line,
    has_posts: bool,
    left: usize,
    pitch: usize,
    key: &Key,
    sketch: &mut Sketch,
) -> Result<(), Fault> {
    let misdrawn = |(offset, c): (usize, char)| Err(Cause::Misdrawn(c.into()).at(offset));
    if let Some(stray) = row.chars().take(left).find(|(_, c)| !c.is_ascii_whitespace()) {
        return misdrawn(stray);
    }
    // A line with a gap at its right end may stop early.
    let mut chars = row.chars().skip(left).chain(std::iter::repeat((row.end(), ' ')));
    for col in 0..sketch.cols {
        let is_narrow = col % 2 == 0;
        let walls: &[char] = match (has_posts, is_narrow) {
            (true, true) => &['+', 'o', '-', '|'],
            (true, false) => &['-'],
            (false, true) => &['|'],
            (false, false) => &[],
        };
        // A cell is all wall, or else blank but for one mark.
        let mut cell = None;
        for (offset, c) in chars.by_ref().take(if is_narrow { 1 } else { pitch - 1 }) {
            let symbol = match c {
                _ if walls.contains(&c) => '#',
                _ if is_mark(c, key) => c,
                ' ' | '.' => ' ',
                _ => return misdrawn((offset, c)),
            };
            match (cell, symbol) {
                (None, _) => cell = Some((offset, symbol)),
                (Some((_, '#')), '#') => {}
                (Some((_, '#')), _) | (_, '#') => return misdrawn((offset, c)),
                (_, ' ') => {}
                (Some((_, ' ')), _) => cell = Some((offset, symbol)),
                _ => return misdrawn((offset, c)),
            }
        }
        let (offset, symbol) = cell.unwrap_or((row.end(), ' '));
        sketch.push(symbol, offset)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::maze::read::checks::{check, refuses};

    #[test]
    fn thin_walls_become_blocks() {
        let maze = "#####/#S.E#/###.#/#E..#/#####";
        check("o---o---o\n| S   G |\no---o   o\n| G     |\no---o---o", maze);
        check("2 2\n +-+-+\n |s e|\n +-+ +\n |e  |\n +-+-+", maze);
        check("Mouse\n-----\n+-----+\n|S   E|\n+--+  +\n|E    |\n+-----+", maze);
        check("+--+--+\n   |  |\n+  +  +\n|\n+--+--+", "#####/S.#.#/#.#.#/#...E/#####");
    }

    #[test]
    fn a_misdrawn_wall_is_refused() {
        let misfit = |place, c| format!("{place}: '{c}' does not fit the drawing here");
        refuses("+---+---+\n| S  | G|\n+---+---+", &misfit("line 2, column 6", '|'));
        refuses("+---+- -+\n| S   G |\n+---+---+", &misfit("line 1, column 7", ' '));
        refuses("+---+\n| S   G |\n+---+---+", "line 1, column 1: this row is 5 wide, not 9");
        refuses(
            "+-+-+\n|S G|\n+-+ +\n|   |",
            "line 4, column 1: the drawing stops before its bottom wall",
        );
    }
}
