//! Korf's second 15-puzzle, beside `pathfinding`'s `idastar` on a packed board with an incremental h.

use std::{
    io::{self, Write},
    process::{Command, Stdio},
};

use pathfinding::prelude as peer;

use potmaze::internal::Viewer;

use crate::{
    measure::{POTMAZE, ms, race, report},
    memory::{peak_of, scrub},
    replay::worst,
};

const BOARD: &str = "13,5,4,10,9,12,8,14,2,3,7,1,0,15,11,6";
const GOAL: &str = "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15";

fn args(heuristic: &str) -> [&str; 8] {
    ["tiles", BOARD, "--goal", GOAL, "--algo", "idastar", "--heuristic", heuristic]
}

pub fn run() {
    for heuristic in ["manhattan", "conflicts"] {
        let programs = [POTMAZE.into(), std::env::current_exe().unwrap()];
        let [ours, theirs] = race(programs.map(|program| {
            move || {
                let mut solve = Command::new(&program);
                let output = solve.arg("solve").args(args(heuristic)).stdin(Stdio::null()).output();
                assert!(output.unwrap().stdout.starts_with(b"55\n"));
            }
        }));
        let (ours, theirs) = (ms(ours), ms(theirs));
        let result = format!("{ours:.0} ms against {theirs:.0} ms: {:.2}× as fast", theirs / ours);
        report(&format!("`solve tiles`: `{heuristic}`, against the peer's Manhattan"), result);
    }

    let run = args("manhattan");
    let open = || Viewer::new(&run.join(" "), (200, 50)).unwrap();
    let [opening] = race([|| open().frame()]);
    report("its first frame, without a terminal", format!("{:.0} ms", ms(opening)));
    let mut viewer = open();
    let total = viewer.seek(u64::MAX);
    let every = (total / 32).next_power_of_two();
    let back = worst(&mut viewer, (1..=total / every).map(|n| (n * every, n * every - 1)));
    report("its worst step back", format!("{total} steps: {:.1} ms", ms(back)));
    if cfg!(target_os = "linux") {
        report("peak memory of its viewer", scrub(&run));
        // A trace keeps printing, so its peak can be read as it runs. `solve` keeps the same stack.
        let mut trace = Command::new(POTMAZE);
        report(
            "peak memory of its first million steps",
            peak_of(trace.arg("trace").args(run).args(["--to", "1000000"])),
        );
    }
}

/// Four bits a place. The blank's place and h follow from the tiles, so only those are compared.
#[derive(Clone, Copy, Eq)]
struct PeerBoard {
    tiles: u64,
    blank: u8,
    h: u8,
}

impl PartialEq for PeerBoard {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

impl std::hash::Hash for PeerBoard {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.tiles.hash(hasher);
    }
}

/// Tile n belongs in place n.
pub fn solve_as_peer(board: &str, out: &mut impl Write) -> io::Result<()> {
    let away: [[u8; 16]; 16] = std::array::from_fn(|tile| {
        let far = |place: usize| (tile / 4).abs_diff(place / 4) + (tile % 4).abs_diff(place % 4);
        std::array::from_fn(|place| if tile == 0 { 0 } else { far(place) as u8 })
    });
    let around: [Vec<u8>; 16] = std::array::from_fn(|place| {
        let ways = [(place >= 4, -4), (place % 4 > 0, -1), (place % 4 < 3, 1), (place < 12, 4)];
        ways.iter().filter(|way| way.0).map(|way| (place as i8 + way.1) as u8).collect()
    });
    let mut start = PeerBoard { tiles: 0, blank: 0, h: 0 };
    for (place, tile) in board.split(',').map(|tile| tile.parse::<usize>().unwrap()).enumerate() {
        start.tiles |= (tile as u64) << (4 * place);
        start.h += away[tile][place];
        start.blank = if tile == 0 { place as u8 } else { start.blank };
    }
    let away = &away;
    let next = |&PeerBoard { tiles, blank, h }: &PeerBoard| {
        around[usize::from(blank)].iter().map(move |&to| {
            let tile = tiles >> (4 * to) & 15;
            let far = |place: u8| away[tile as usize][usize::from(place)];
            let tiles = tiles ^ tile << (4 * to) ^ tile << (4 * blank);
            (PeerBoard { tiles, blank: to, h: h + far(blank) - far(to) }, 1_u32)
        })
    };
    let (path, moves) = peer::idastar(&start, next, |it| it.h.into(), |it| it.h == 0).unwrap();
    writeln!(out, "{moves}")?;
    path.windows(2).try_for_each(|step| {
        let name = match step[1].blank as i8 - step[0].blank as i8 {
            -4 => "up",
            -1 => "left",
            1 => "right",
            _ => "down",
        };
        writeln!(out, "{name}")
    })
}
