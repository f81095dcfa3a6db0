//! Finds the cells of a picture.
//!
//! Neighbouring columns of pixels that are alike form a band, and so do rows. The widths of the
//! bands show how large a cell is.

use super::image::{Area, Image};

/// From this width up, a band may be a pixel off, as it is after resizing.
const ROUGH_FROM: usize = 4;

pub struct Lattice {
    /// The pixel in the middle of each column of cells, and of each row.
    pub xs: Vec<usize>,
    pub ys: Vec<usize>,
    /// The pixels across a wall and across a passage.
    pub wall: usize,
    pub passage: usize,
}

/// The widths of the bands from left to right, and from top to bottom.
type Bands = [Vec<usize>; 2];

impl Lattice {
    /// Tones below `middle` are dark.
    pub fn fit(image: &Image, area: &Area, middle: u8) -> Self {
        let bands = bands(image, area, middle);
        let lattice = |wall, passage, [xs, ys]: Bands| {
            let from = |start, centres: Vec<usize>| centres.iter().map(|c| start + c).collect();
            Self { xs: from(area.xs.start, xs), ys: from(area.ys.start, ys), wall, passage }
        };
        if let Some((wall, passage)) = thin_walls(&bands) {
            let thin = lattice(wall, passage, bands.each_ref().map(|bands| centres(bands, |_| 1)));
            let is_room =
                |y: &usize| thin.xs.iter().skip(1).step_by(2).all(|&x| image.row(*y)[x] >= middle);
            if thin.ys.iter().skip(1).step_by(2).all(is_room) {
                return thin;
            }
        }
        let pitch = square_cells(&bands);
        let cells = |width: usize| (width as f64 / pitch).round() as usize;
        let side = pitch.round() as usize;
        lattice(side, side, bands.each_ref().map(|bands| centres(bands, cells)))
    }
}

fn bands(image: &Image, area: &Area, middle: u8) -> Bands {
    let row = |y| &image.row(y)[area.xs.clone()];
    let differ = |(&a, &b): (&u8, &u8)| (a < middle) != (b < middle);
    let mut x_edges = vec![false; area.xs.len() - 1];
    for y in area.ys.clone() {
        for (edge, pair) in x_edges.iter_mut().zip(row(y).iter().zip(&row(y)[1..])) {
            *edge |= differ(pair);
        }
    }
    let y_edges = area.ys.clone().skip(1).map(|y| row(y - 1).iter().zip(row(y)).any(differ));
    [x_edges, y_edges.collect()]
        .map(|edges| edges.split(|&edge| edge).map(|alike| alike.len() + 1).collect())
}

/// The widths of a wall and of a passage, if narrow and wide bands alternate.
fn thin_walls(bands: &Bands) -> Option<(usize, usize)> {
    let [wall, passage, ..] = bands[0][..] else { return None };
    let slack = usize::from(passage >= ROUGH_FROM);
    let alternate = |bands: &Vec<usize>| {
        let mut widths = bands.iter().zip([wall, passage].into_iter().cycle());
        bands.len() % 2 == 1 && widths.all(|(band, usual)| band.abs_diff(usual) <= slack)
    };
    let has_rooms = bands[0].len().min(bands[1].len()) >= 3 && bands[0].len() + bands[1].len() > 6;
    (passage > wall + slack && has_rooms && bands.iter().all(alternate)).then_some((wall, passage))
}

/// The side of the square cells that fit a whole number of times into every band.
fn square_cells(bands: &Bands) -> f64 {
    let widths = || bands.iter().flatten().copied();
    let exact = widths().fold(0, gcd);
    let least = widths().min().unwrap_or(1);
    if exact > 1 || least < ROUGH_FROM {
        return exact as f64;
    }
    let single = || widths().filter(|&width| width <= least + 1);
    let pitch = single().sum::<usize>() as f64 / single().count() as f64;
    let fits = |width: f64| (width - (width / pitch).round() * pitch).abs() <= 1.0 + width / 50.0;
    if widths().all(|width| fits(width as f64)) { pitch } else { 1.0 }
}

/// Splits each band into its number of cells, and gives the middle of each.
fn centres(bands: &[usize], cells: impl Fn(usize) -> usize) -> Vec<usize> {
    let (mut centres, mut start) = (Vec::new(), 0);
    for &width in bands {
        let cells = cells(width);
        centres.extend((0..cells).map(|cell| start + (2 * cell + 1) * width / (2 * cells)));
        start += width;
    }
    centres
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
