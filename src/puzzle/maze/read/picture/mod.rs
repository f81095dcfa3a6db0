//! PNG pictures with dark walls on a light floor, at one or several pixels a cell.

mod image;
mod lattice;

use image::{Area, Image};
use lattice::Lattice;

use super::{
    Note,
    error::{Cause, Fault},
    sketch::Sketch,
};

/// The least difference between the tones of wall and floor, out of 255.
const MIN_CONTRAST: u8 = 64;

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub fn read(bytes: &[u8]) -> Result<Sketch, Fault> {
    if !is_png(bytes) {
        return Err(Cause::NotFormat("PNG picture").into());
    }
    let image = Image::decode(bytes)?;
    let (wall, floor) = image.tone_range();
    let contrast = floor - wall;
    if contrast < MIN_CONTRAST {
        return Err(Cause::NoContrast.into());
    }
    let (middle, tolerance) = (wall + contrast / 2, contrast / 8);

    // What lies outside an outer wall is margin. Without one, it is floor.
    let drawn = image.bounds(wall + tolerance);
    let area = if has_outer_wall(&image, &drawn, middle) { drawn.clone() } else { image.area() };
    let lattice = Lattice::fit(&image, &area, middle);
    if area != drawn && drawn.margin_in(&area) > lattice.passage {
        return Err(Cause::NoOuterWall.into());
    }

    let mut sketch = Sketch::new(lattice.ys.len(), lattice.xs.len())?;
    for &y in &lattice.ys {
        for &x in &lattice.xs {
            // Only the middle of a cell counts, so blurred edges do no harm.
            let tone = image.row(y)[x];
            if tone > wall + tolerance && tone < floor - tolerance {
                return Err(Cause::ThirdColour { x, y }.into());
            }
            sketch.walls.push(tone < middle);
        }
    }
    if lattice.passage == 1 && is_coarse(&sketch) {
        return Err(Cause::UnevenCells.into());
    } else if looks_inverted(&sketch) {
        return Err(Cause::LightWalls.into());
    }
    if area != image.area() {
        sketch.notes.push(Note::Margin);
    }
    if lattice.passage > 1 {
        sketch.notes.push(Note::Pixels { wall: lattice.wall, passage: lattice.passage });
    }
    Ok(sketch)
}

/// Whether the edge of an area is dark at its corners and along most of its length, and there is
/// something light within.
fn has_outer_wall(image: &Image, area: &Area, middle: u8) -> bool {
    let is_dark = |(x, y): (usize, usize)| image.row(y)[x] < middle;
    let (xs, ys) = ([area.xs.start, area.xs.end - 1], [area.ys.start, area.ys.end - 1]);
    let across = area.xs.clone().flat_map(|x| ys.map(|y| (x, y)));
    let edge = across.chain(area.ys.clone().flat_map(|y| xs.map(|x| (x, y))));
    xs.iter().all(|&x| ys.iter().all(|&y| is_dark((x, y))))
        && 3 * edge.clone().filter(|&pixel| is_dark(pixel)).count() >= 2 * edge.count()
        && area.ys.clone().any(|y| area.xs.clone().any(|x| !is_dark((x, y))))
}

/// A maze at one pixel a cell is full of details one pixel wide. A large picture with few of them
/// has larger cells, which were too uneven to find.
fn is_coarse(sketch: &Sketch) -> bool {
    let (mut edges, mut details) = (0, 0);
    for step in [1, sketch.cols] {
        let from = |skip: usize| sketch.walls.iter().skip(skip * step);
        for ((before, cell), after) in from(0).zip(from(1)).zip(from(2)) {
            edges += usize::from(before != cell);
            details += usize::from(before != cell && cell != after);
        }
    }
    sketch.rows().min(sketch.cols) > 20 && 10 * details < edges
}

/// Whether the light cells make an outer wall with a dark gap or two, around a dense maze.
fn looks_inverted(sketch: &Sketch) -> bool {
    let gaps = sketch.ring().filter(|&cell| sketch.walls[cell]).count();
    let dark = sketch.walls.iter().filter(|&&wall| wall).count();
    matches!(gaps, 1 | 2) && sketch.rows().min(sketch.cols) >= 5 && 3 * dark > sketch.walls.len()
}
