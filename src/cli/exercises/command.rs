use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{
    install::install,
    set::{MANIFEST, Set, SetSearch, file_name},
};
use crate::{
    choice::Choice,
    cli::{args::two_numbers, load::fresh_seed, spreadsheet::Spreadsheet},
    export::{Sheets, turns},
    files,
    maze::generate::MIN_SIDE,
    run::{Kind, Puzzle},
    setup::{
        Look, Restyle,
        exercises::{Exercise, Recipe, Size},
    },
    stderr::note,
    text::{Lang, cost},
};

/// Past these, a cell or a row on the sheet is too small to read.
const SIDES: RangeInclusive<usize> = MIN_SIDE..=21;
const LITRES: RangeInclusive<usize> = 4..=99;

/// What a set has besides its puzzles. The manifest comes last, to vouch for the rest.
const PAPERS: [&str; 4] = ["sheets.html", "keys.html", "keys.csv", MANIFEST];

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PossibleValuesParser::new(["maze", "pots"]).try_map(|name| Kind::named(&name).ok_or("")))]
    puzzle: Kind,
    /// How many puzzles, from 1 to 500
    #[arg(long, value_name = "N")]
    count: usize,
    /// The folder to write
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The same seed and flags always give the same set [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A maze's ROWSxCOLS, from 5x5 to 21x21, or the largest pot, from 4 to 99 [default: 9x9 or 20, or the nearest that allows the count]
    #[arg(long)]
    size: Option<String>,
    /// Replace a set that is in the folder
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    search: SetSearch,
}

pub fn run(args: &Args, look: Restyle) -> Result<()> {
    let set = Set::new(args.puzzle, args.count, &args.search)?;
    let (Set { kind, count, method, order }, folder) = (&set, &args.output);
    let wanted = size(*kind, args.size.as_deref())?;
    let names = Vec::from_iter((1..=*count).map(file_name).chain(PAPERS.map(String::from)));
    let stale = make_room(folder, &names, *count, args.force)?;
    let seed = args.seed.unwrap_or_else(|| {
        let seed = fresh_seed();
        note(format!("seed {seed}; add --seed {seed} to make this set again"));
        seed
    });
    let choose = |size| {
        let recipe = Recipe { size, method: *method, order: *order, count: *count, seed };
        recipe.choose(|steps| turns::fits(*method, steps))
    };
    let mut sizes = [wanted].into_iter().chain(other_sizes(wanted));
    let too_few = format!(
        "too few puzzles with different answers and about the same steps for --count {count}"
    );
    let (size, exercises) =
        sizes.find_map(|size| Some((size, choose(size)?))).with_context(|| {
            format!("the sizes all give {too_few}; lower it, or choose another search")
        })?;
    ensure!(
        size == wanted || args.size.is_none(),
        "--size {wanted} gives {too_few}; --size {size} --seed {seed} would do"
    );

    let lang = look.over(Look::from_environment()).lang;
    let origin = format!(
        "potmaze exercises {} --count {count} --size {size} --seed {seed} {} --lang {} -o DIR",
        kind.name(),
        set.flags(),
        lang.name()
    );
    let puzzles = exercises.iter().map(|exercise| text(&exercise.puzzle).into_bytes());
    let contents = puzzles.chain(papers(lang, &set, &exercises, &origin)?);
    install(folder, &Vec::from_iter(names.into_iter().zip(contents)), &stale)?;

    let cut = exercises.iter().filter(|exercise| !exercise.fits).count();
    if cut > 0 {
        note(format!(
            "{cut} of the {count} searches go on past the {} rows of a page, so those tables hold only their beginning",
            turns::ROWS
        ));
    }
    Ok(())
}

fn size(kind: Kind, text: Option<&str>) -> Result<Size> {
    if kind == Kind::Pots {
        let litres = text.unwrap_or("20").parse().ok().filter(|it| LITRES.contains(it));
        let (least, most) = LITRES.into_inner();
        let wanted = || format!("--size is the largest pot; give a number from {least} to {most}");
        return litres.map(Size::Pots).with_context(wanted);
    }
    match two_numbers(text.unwrap_or("9x9"), &['x', 'X', '×']) {
        Some((rows, cols)) if SIDES.contains(&rows) && SIDES.contains(&cols) => {
            Ok(Size::Maze(rows, cols))
        }
        _ => {
            let (least, most) = SIDES.into_inner();
            bail!("--size is a maze's rows and columns; give from {least}x{least} to {most}x{most}")
        }
    }
}

/// The larger ones from the nearest, and then the smaller, in which a slow search ends sooner.
fn other_sizes(size: Size) -> impl Iterator<Item = Size> {
    let mut sizes = match size {
        Size::Maze(..) => Vec::from_iter(SIDES.step_by(2).map(|side| Size::Maze(side, side))),
        Size::Pots(_) => [10, 20, 30, 50, *LITRES.end()].map(Size::Pots).into(),
    };
    let measure = |size| match size {
        Size::Maze(rows, cols) => rows * cols,
        Size::Pots(litres) => litres,
    };
    sizes.sort_by_key(|&it| (measure(it) < measure(size), measure(it).abs_diff(measure(size))));
    sizes.into_iter().filter(move |&other| other != size)
}

/// Refuses to overwrite without leave, and returns the puzzles of an earlier set that are past `count`.
fn make_room(folder: &Path, names: &[String], count: usize, force: bool) -> Result<Vec<String>> {
    ensure!(
        folder.is_dir() || !files::exists(folder),
        "{}: this is not a folder; choose another name",
        files::shown(folder)
    );
    let taken = names.iter().rev().map(|name| folder.join(name)).find(|path| files::exists(path));
    if let Some(path) = taken.filter(|_| !force) {
        bail!("{}: already exists; add --force to replace it", files::shown(&path));
    }
    if !files::exists(&folder.join(MANIFEST)) {
        return Ok(Vec::new());
    }
    let old = Set::open(folder).context("cannot tell which files are the earlier set's")?;
    let stale = (count + 1..=old.count).filter(|&number| old.puzzle(folder, number).is_ok());
    Ok(stale.map(file_name).collect())
}

fn text(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Pots(pots) => {
            format!("{} {} {}\n", pots.capacities().0, pots.capacities().1, pots.target())
        }
        _ => puzzle.maze().map(ToString::to_string).unwrap_or_default(),
    }
}

/// The contents of [`PAPERS`].
fn papers(lang: Lang, set: &Set, exercises: &[Exercise], origin: &str) -> Result<[Vec<u8>; 4]> {
    let mut keys = Spreadsheet::new(["file", "moves", "cost", "steps", "answer"], true)?;
    for (exercise, number) in exercises.iter().zip(1..) {
        let Exercise { puzzle, answer, steps, .. } = exercise;
        let (moves, cost) = (answer.moves().to_string(), cost(answer.cost(puzzle), 2));
        keys.row([&file_name(number), &moves, &cost, &steps.to_string(), &exercise.listed()])?;
    }
    let sheets = Sheets { lang, method: set.method, exercises };
    let command = |it| format!("potmaze {} {} {}", set.kind.name(), file_name(it), set.flags());
    Ok([
        sheets.for_students().into(),
        sheets.keys(command).into(),
        keys.finish()?,
        set.manifest(origin).into(),
    ])
}
