use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::{folder::mark_folder, marker::Marker, report::Report};
use crate::{
    app::mode::Review,
    cli::{
        args::{PuzzleArgs, one_of},
        load::load,
        view,
    },
    files::STDIN,
    run::Kind,
    setup::{Look, Restyle, Setup},
    stderr::announce_stdin,
    terminal,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = one_of::<Kind>())]
    puzzle: Kind,
    /// What the student's program printed, - for standard input, or a folder to mark
    #[arg(long, value_name = "FILE")]
    answer: PathBuf,
    /// Accept only a shortest path through a maze (pots answers must always be shortest)
    #[arg(long)]
    shortest: bool,
    /// Replay the answer in the viewer, up to its fault
    #[arg(long)]
    view: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: PuzzleArgs,
}

/// Returns whether the answer is accepted.
pub fn run(args: &Args, look: Restyle) -> Result<bool> {
    let is_piped = args.answer == Path::new(STDIN);
    ensure!(
        !(is_piped && args.input.reads_stdin()),
        "the puzzle and the answer cannot both be -; name a file for one"
    );
    let subject = load(args.puzzle, &args.input, true)?;
    let lang = look.over(Look::from_environment()).lang;
    let (encoding, must_be_shortest) = (args.input.encoding(), args.shortest);
    let mut marker = Marker { lang, encoding, must_be_shortest, judge: None };
    if is_piped {
        announce_stdin("the answer");
    } else if args.answer.is_dir() {
        ensure!(
            !args.view && !args.json,
            "a folder is marked as CSV; for --view or --json, name a file"
        );
        return mark_folder(&args.answer, &mut marker, |_| Ok((subject.puzzle.clone(), None)));
    }
    let verdict = marker.answer(&args.answer, &subject.puzzle)?;
    let report = Report::of_answer(&verdict, lang, &subject.puzzle);
    if args.view {
        let mut app = view::app(&Setup::plain(subject), look);
        app.mode = Box::new(Review::new(&mut app.stage, verdict));
        terminal::run(app)?;
    }
    Ok(report.print(lang, args.json))
}
