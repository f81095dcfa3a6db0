//! `--run`: a local judge for pots programs.

use anyhow::{Context, Result};
use encoding_rs::Encoding;

use super::{
    process::{Ending, OUTPUT, Runner, TIME},
    report::Report,
};
use crate::{
    check::{Grade, Judge, pots_inputs},
    cli::progress::meter,
    decode::{plain_text_in, printable},
    pots::Pots,
    run::Puzzle,
    text::Lang,
};

/// The verdict on the first input that `command` fails, if there is one.
pub fn judge(command: &str, encoding: Option<&'static Encoding>, lang: Lang) -> Result<Report> {
    let words = shlex::split(command).context("--run has a quote that is not closed; close it")?;
    let (program, args) =
        words.split_first().context("--run is empty; give a command, such as ./a.out")?;
    let (mut runner, inputs) = (Runner::new(program, args)?, pots_inputs());
    let total = inputs.len();
    let meter = meter(move |state| lang.run_progress(state.pos(), total));
    for [a, b, c] in inputs {
        let (input, puzzle) = (format!("{a} {b} {c}"), Puzzle::Pots(Pots::new(a, b, c)?));
        let ending = runner.run(&format!("{input}\n")).with_context(|| {
            format!(
                "`{program}` cannot be run; no shell is used, so say ./a.out, or python3 pots.py"
            )
        })?;
        let stopped = |grade, why| Report::new(grade, &lang.sentences([why]));
        let report = match ending {
            Ending::Printed(bytes) => match plain_text_in(&bytes, encoding) {
                Ok(text) => {
                    Report::of_answer(&Judge::new(puzzle.clone(), true).check(&text), lang, &puzzle)
                }
                Err(error) => stopped(Grade::Unreadable, lang.run_not_text(error)),
            },
            Ending::Failed(status) => stopped(Grade::Wrong, lang.run_fails(status)),
            Ending::TooSlow => stopped(Grade::Wrong, lang.run_hangs(TIME.as_secs())),
            Ending::TooLong => stopped(Grade::Wrong, lang.run_floods(OUTPUT >> 20)),
        };
        if report.verdict != Grade::Accepted {
            let command = printable(&shlex::try_join(words.iter().map(String::as_str))?);
            let replay = format!("echo {input} | {command}");
            let detail = lang.run_refused(input, &report.detail, replay);
            return Ok(Report { detail, input: Some([a, b, c]), ..report });
        }
        meter.inc(1);
    }
    Ok(Report::new(Grade::Accepted, &lang.sentences([lang.run_accepted(total)])))
}
