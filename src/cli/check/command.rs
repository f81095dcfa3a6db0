use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::report::Report;
use crate::{
    app::mode::Review,
    check::{check, longest_answer},
    cli::{
        args::{PuzzleArgs, one_of},
        load::load,
        view,
    },
    decode::plain_text_in,
    files::{self, STDIN},
    run::Kind,
    setup::{Look, Restyle, Setup},
    stderr::announce_stdin,
    terminal,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = one_of::<Kind>())]
    puzzle: Kind,
    /// What the student's program printed, or - for standard input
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
    if is_piped {
        announce_stdin("the answer");
    }
    let bytes = files::read(&args.answer, longest_answer(&subject.puzzle))?;
    let answer =
        plain_text_in(&bytes, args.input.encoding()).with_context(|| files::shown(&args.answer))?;
    let verdict = check(&subject.puzzle, &answer, args.shortest);
    let lang = look.over(Look::from_environment()).lang;
    let report = Report::of_answer(&verdict, lang, &subject.puzzle);
    if args.view {
        let mut app = view::app(&Setup::plain(subject), look);
        app.mode = Box::new(Review::new(&mut app.stage, verdict));
        terminal::run(app)?;
    }
    Ok(report.print(lang, args.json))
}
