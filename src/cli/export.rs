use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::{
    args::{ShowArgs, one_of, two_numbers},
    limit::{self, Exceeded, LimitArgs},
    load::{load, warn},
    progress::meter,
    view,
};
use crate::{
    app::{App, layout::SMALLEST},
    export::{self, Animation},
    files,
    replay::{Stop, Stride, Timeline},
    run::Kind,
    setup::{Opening, Restyle, Theme},
    stderr::note,
    text::grouped,
    ui,
};

const LARGEST: (u16, u16) = (400, 150);

/// In hundredths of a second: the shortest frame that viewers honour, and the stay on the last.
const SHORTEST_FRAME: u32 = 2;
const LAST_FRAME: u16 = 300;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = one_of::<Kind>())]
    puzzle: Kind,
    /// The file to write: .png or .txt for one frame, .gif for an animation
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The screen's columns and lines
    #[arg(long, value_name = "COLSxLINES", default_value = "100x30", value_parser = parse_size)]
    size: (u16, u16),
    /// The animation's first step [default: 0]
    #[arg(long, value_name = "N", conflicts_with = "step")]
    from: Option<u64>,
    /// Thin a longer animation to this many frames
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u64).range(2..=10_000))]
    frames: u64,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    show: ShowArgs,
    #[command(flatten)]
    limit: LimitArgs,
}

fn parse_size(text: &str) -> Result<(u16, u16), String> {
    let within = |length: usize, least: u16, most: u16| {
        u16::try_from(length).ok().filter(|length| (least..=most).contains(length))
    };
    two_numbers(text, &['x', 'X', '×'])
        .and_then(|(columns, lines)| {
            within(columns, SMALLEST.0, LARGEST.0).zip(within(lines, SMALLEST.1, LARGEST.1))
        })
        .ok_or_else(|| {
            format!(
                "give columns and lines from {}x{} to {}x{}, such as 100x30",
                SMALLEST.0, SMALLEST.1, LARGEST.0, LARGEST.1
            )
        })
}

pub fn run(mut args: Args, mut look: Restyle) -> Result<()> {
    let (path, name) = (args.output.clone(), files::shown(&args.output));
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let view = &mut args.show.view;
    match extension.as_str() {
        "gif" => view.step = view.step.or(args.from),
        "png" | "txt" => {
            ensure!(args.from.is_none(), "--from is for a .gif; choose one frame with --step")
        }
        _ => bail!("{name}: the name must end in .png, .txt or .gif; rename it"),
    }
    if extension == "txt" {
        // Text has no colours, so walls and water need symbols.
        look.theme = Some(Theme::Mono);
    }
    let force = args.force;
    let ensure_free = || {
        ensure!(
            force || !files::exists(&path),
            "{name} exists already; add --force to replace it, or choose another name"
        );
        Ok(())
    };
    ensure_free()?;
    files::check_writable(&path)?;

    let mut setup = args.show.setup(
        load(args.puzzle, &args.show.puzzle, args.show.search.is_named())?,
        args.show.search.is_pair(),
    )?;
    ensure!(
        extension != "gif" || matches!(setup.view.opening, Opening::Watch | Opening::Inspect(_)),
        "--quiz, --by-hand and --edit wait for a person; export a .png instead"
    );

    warn(&setup.subject, setup.methods());
    let limit = args.limit.limit(setup.methods(), limit::FOR_STEPS);
    // The steps are taken here, under the limit, and not by the app.
    let (first, last) = (setup.view.step.take(), setup.view.to.unwrap_or(u64::MAX));
    let is_quiz = setup.view.opening == Opening::Quiz;
    if is_quiz {
        setup.view.opening = Opening::Watch;
    }
    let mut app = view::app(&setup, look);
    (app.size, app.shows_hints) = (args.size, extension == "txt");

    let bytes = if extension == "gif" {
        animate(&mut app, (first.unwrap_or(0), last), args.frames, limit)?
    } else {
        if app.mode.replay().is_none() {
            scan(&mut app.stage.timeline, first.unwrap_or(last), Stride::Try, limit, |_| {})?;
        }
        if is_quiz {
            app.enter(Opening::Quiz);
        }
        while app.work() {}
        let frame = ui::frame(&app);
        if extension == "png" { export::png(&frame)? } else { export::text(&frame).into() }
    };
    // Nothing is written until all is ready, so an interrupted export leaves nothing behind.
    ensure_free()?;
    files::write(&path, &bytes)
}

/// Runs on to step `last`, or the end, and reports the step that each stride ends on.
fn scan(
    timeline: &mut Timeline,
    last: u64,
    stride: Stride,
    limit: Exceeded,
    mut reached: impl FnMut(u64),
) -> Result<()> {
    let meter = meter(|state| format!("searching: step {}", grouped(state.pos())));
    while timeline.step() < last && !timeline.at_end() {
        let step = timeline.step() + 1;
        limit.allow(step)?;
        if timeline.advance(Stop::Stride(stride)) || step == last {
            reached(step);
        }
        if step.is_multiple_of(1 << 16) {
            meter.set_position(step);
        }
    }
    Ok(())
}

fn animate(
    app: &mut App,
    (first, last): (u64, u64),
    most: u64,
    limit: Exceeded,
) -> Result<Vec<u8>> {
    let (timeline, stride) = (&mut app.stage.timeline, app.stage.playback.stride);
    scan(timeline, first, Stride::Try, limit, |_| {})?;
    let first = timeline.step();

    // One pass counts the strides, and a second picks some evenly, the last among them.
    let mut strides = 0;
    scan(timeline, last, stride, limit, |_| strides += 1)?;
    let speed = app.stage.playback.speed;
    let watchable = (strides * u64::from(100 / SHORTEST_FRAME)).div_ceil(speed.into());
    let kept = strides.min(most - 1).min(watchable);
    let (mut steps, mut passed) = (vec![first], 0);
    timeline.seek(first);
    scan(timeline, last, stride, limit, |step| {
        passed += 1;
        if passed * kept / strides == steps.len() as u64 {
            steps.push(step);
        }
    })?;
    if kept < strides {
        note(format!(
            "{} frames were thinned to {}; --frames, --from, --to and --speed change that",
            grouped(strides + 1),
            steps.len()
        ));
    }

    // Delays are whole hundredths, so they take turns at rounding up and down.
    let due = |index: usize| 100 * index as u32 / speed.min(100 / SHORTEST_FRAME);
    let (mut animation, frames) = (Animation::new(app.size)?, steps.len());
    let meter = meter(move |state| format!("drawing: frame {} of {frames}", state.pos()));
    for (index, &step) in steps.iter().enumerate() {
        let is_last = index + 1 == steps.len();
        app.stage.timeline.seek(step);
        while app.work() {}
        app.stage.playback.playing = !is_last;
        animation.add(
            &ui::frame(app),
            if is_last { LAST_FRAME } else { (due(index + 1) - due(index)) as u16 },
        )?;
        meter.inc(1);
    }
    animation.finish()
}
