use png::{BitDepth, ColorType, Encoder};

use super::{Note, check, notes, refuses};

const MAZE: &str = "#S#####/#...#.#/###.#.#/#.....#/#####E#";

fn encode(width: usize, height: usize, kind: (ColorType, BitDepth), data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    if kind.0 == ColorType::Indexed {
        encoder.set_palette(&[250, 240, 200, 20, 20, 90][..]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

pub fn grey(rows: &[Vec<u8>]) -> Vec<u8> {
    encode(rows[0].len(), rows.len(), (ColorType::Grayscale, BitDepth::Eight), &rows.concat())
}

/// Row and column `n` of the maze are `size(n)` pixels across.
pub fn draw(maze: &str, size: impl Fn(usize) -> usize) -> Vec<Vec<u8>> {
    let tone = |c| if c == '#' { 0 } else { 255 };
    let pixels =
        |row: &str| row.chars().enumerate().flat_map(|(n, c)| vec![tone(c); size(n)]).collect();
    maze.split('/').enumerate().flat_map(|(n, row)| vec![pixels(row); size(n)]).collect()
}

fn framed(rows: Vec<Vec<u8>>, tone: u8, margin: usize) -> Vec<Vec<u8>> {
    let band = vec![vec![tone; rows[0].len() + 2 * margin]; margin];
    let sides = |row| [vec![tone; margin], row, vec![tone; margin]].concat();
    [band.clone(), rows.into_iter().map(sides).collect(), band].concat()
}

#[test]
fn any_colour_type_will_do() {
    let cases: [(_, _, &[u8], &[u8]); 5] = [
        (ColorType::Indexed, BitDepth::Eight, &[1], &[0]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[9, 0], &[200, 0]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[0, 255], &[0, 0]),
        (ColorType::Rgb, BitDepth::Eight, &[0, 0, 160], &[255, 255, 255]),
        (ColorType::Rgba, BitDepth::Eight, &[0, 0, 0, 255], &[0, 0, 0, 0]),
    ];
    for (colour, depth, wall, floor) in cases {
        let cells = MAZE.chars().filter(|&c| c != '/');
        let data: Vec<u8> =
            cells.flat_map(|c| if c == '#' { wall } else { floor }).copied().collect();
        check(encode(7, 5, (colour, depth), &data), MAZE);
    }
    check(encode(3, 2, (ColorType::Indexed, BitDepth::One), &[0x20, 0x80]), "S.#/#.E");
}

#[test]
fn a_cell_may_be_several_pixels() {
    check(grey(&draw(MAZE, |_| 6)), MAZE);
    check(grey(&draw(MAZE, |n| 7 + n % 3 / 2)), MAZE);
    let thin = grey(&draw(MAZE, |n| [2, 14][n % 2]));
    check(&thin, MAZE);
    assert_eq!(notes(&thin)[0], Note::Pixels { wall: 2, passage: 14 });
}

#[test]
fn a_margin_is_cut_off_only_outside_an_outer_wall() {
    let white = grey(&framed(draw(MAZE, |_| 3), 255, 5));
    check(&white, MAZE);
    assert_eq!(notes(&white)[0], Note::Margin);
    check(grey(&framed(framed(draw(MAZE, |_| 3), 200, 1), 90, 9)), MAZE);
    check(grey(&draw("..../.##./.#../....", |_| 2)), "S.../.##./.#../...E");
    let open = framed(draw("..#/#..", |_| 3), 255, 7);
    refuses(grey(&open), "the picture has a margin but no outer wall along it");
}

#[test]
fn other_pictures_are_refused() {
    let shaded: Vec<Vec<u8>> = (0..16).map(|y| (0..16).map(|x| 8 * (x + y)).collect()).collect();
    refuses(grey(&shaded), "the pixel at x=4, y=0 is neither wall nor floor");
    refuses(grey(&draw("../..", |_| 1)), "the picture has no clear dark walls on a light floor");
    let mut solved = draw(MAZE, |_| 1);
    solved[1][2] = 85;
    refuses(grey(&solved), "the pixel at x=2, y=1 is neither wall nor floor");
    let inverted = MAZE.replace('#', "_").replace(['.', 'S', 'E'], "#");
    refuses(grey(&draw(&inverted, |_| 1)), "the picture seems to have light walls on a dark floor");
    let tilted = |y: usize| (0..40).map(|x| if (x + y / 4) % 10 < 5 { 0 } else { 255 }).collect();
    refuses(
        grey(&(0..40).map(tilted).collect::<Vec<_>>()),
        "the picture's cells are uneven or tilted",
    );
    let whole = grey(&draw(MAZE, |_| 1));
    refuses(&whole[..whole.len() / 2], "the PNG file is damaged or cut short");
}

#[test]
fn a_claim_to_be_huge_is_refused_from_the_header() {
    let header = |side| {
        let mut bytes = Vec::new();
        drop(Encoder::new(&mut bytes, side, side).write_header());
        bytes
    };
    refuses(header(100_000), "the picture is 100000x100000, over the limit of 8192x8192 pixels");
    refuses(header(8000), "the PNG file is damaged or cut short");
}
