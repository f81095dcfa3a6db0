use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::{
    folder::mark_folder,
    intended::{Given, intended},
    local,
    marker::Marker,
    own,
    report::Report,
    set,
};
use crate::{
    app::mode::Review,
    args::{CodeArgs, ProgramArgs, PuzzleArgs, SearchArgs, one_of},
    cli::{load::load, output::OutputArgs, program::Examination, view},
    files::STDIN,
    run::Kind,
    setup::{Look, Restyle, Setup},
    stderr::announce_stdin,
    terminal,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("work").required(true))]
#[command(mut_arg("algo", |algo| algo.help("The search that a log must follow [default: inferred, as are --order and --goal-test]")))]
#[command(mut_arg("program", |program| program.group("work").conflicts_with("shortest")))]
pub struct Args {
    // It comes first, since clap takes each flag away as it fills in a field.
    #[command(flatten)]
    given: Given,
    #[arg(value_parser = one_of::<Kind>())]
    puzzle: Kind,
    /// What the student's program printed, - for standard input, or a folder to mark
    #[arg(long, value_name = "FILE", group = "work")]
    answer: Option<PathBuf>,
    /// The program's lines such as `push (1,2)` and `pop (1,2)`, - for standard input, or a folder
    #[arg(long, value_name = "FILE", group = "work")]
    log: Option<PathBuf>,
    /// Run a pots program on many inputs, and report the smallest that it fails. This is no sandbox
    #[arg(long, value_name = "COMMAND", group = "work", conflicts_with_all = ["input", "view"])]
    run: Option<String>,
    /// Accept only a shortest path through a maze (pots answers must always be shortest)
    #[arg(long, conflicts_with = "log")]
    shortest: bool,
    /// Show the answer in the viewer up to its fault, or the log beside the right search
    #[arg(long)]
    view: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    program: ProgramArgs,
    #[command(flatten)]
    input: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    code: CodeArgs,
}

/// Returns whether the work is accepted.
pub fn run(args: &Args, look: Restyle) -> Result<bool> {
    if let Some(flag) =
        args.given.search_flag().filter(|_| args.log.is_none() && args.program.program.is_none())
    {
        bail!("--{flag} is for --log only, since any search's answer will do; leave it out");
    }
    ensure!(
        !args.code.is_given() || args.view && args.log.is_some(),
        "--code and --recursive choose the program that --log --view shows; leave them out"
    );
    let lang = look.over(Look::from_environment()).lang;
    args.output.check()?;
    let print = |report: Report| report.print(lang, args.json, &args.output);
    if let Some(path) = &args.program.program {
        let intended = &|subject: &_| intended(&args.search, &args.given, subject);
        let (kind, puzzle, program) = (args.puzzle, &args.input, &args.program);
        let examination = Examination { kind, puzzle, program, intended, lang };
        return print(own::report(&examination, path, args.view.then_some(look))?);
    }
    if let Some(command) = &args.run {
        ensure!(
            args.puzzle == Kind::Pots,
            "--run is for pots only; pipe the program into --answer -"
        );
        args.input.check_for(Kind::Pots)?;
        return print(local::judge(command, args.input.encoding(), lang)?);
    }
    let path = args.answer.as_deref().or(args.log.as_deref()).unwrap_or(Path::new(STDIN));
    let (is_piped, what) =
        (path == Path::new(STDIN), if args.log.is_some() { "the log" } else { "the answer" });
    ensure!(
        !(is_piped && args.input.reads_stdin()),
        "the puzzle and {what} cannot both be -; name a file for one"
    );
    let (encoding, must_be_shortest) = (args.input.encoding(), args.shortest);
    let mut marker = Marker { lang, encoding, must_be_shortest, logs: None, judge: None };
    if let Some(folder) =
        args.input.lone_input().filter(|path| !args.input.reads_stdin() && path.is_dir())
    {
        set::check_flags(&args.given, &args.input)?;
        return set::mark(args.puzzle, folder, path, args.log.is_some(), marker, &args.output);
    }
    let subject = load(args.puzzle, &args.input, true)?;
    marker.logs =
        args.log.as_ref().map(|_| intended(&args.search, &args.given, &subject)).transpose()?;
    if is_piped {
        announce_stdin(what);
    } else if path.is_dir() {
        ensure!(
            !args.view && !args.json,
            "a folder is marked as CSV; for --view or --json, name a file"
        );
        return mark_folder(path, &mut marker, &subject, &args.output);
    }
    if let Some(intended) = &marker.logs {
        let (report, diagnosis) = marker.log(path, &subject.puzzle, intended)?;
        let report = report.assuming(&subject.notes, lang);
        if let Some(diagnosis) = diagnosis.filter(|_| args.view) {
            terminal::run(view::diagnosis(subject, diagnosis, &args.code, look)?)?;
        }
        return print(report);
    }
    let (report, verdict) = marker.answer(path, &subject.puzzle)?;
    let report = report.assuming(&subject.notes, lang);
    if args.view {
        let mut app = view::app(&Setup::plain(subject), look);
        app.mode = Box::new(Review::new(&mut app.stage, verdict));
        terminal::run(app)?;
    }
    print(report)
}
