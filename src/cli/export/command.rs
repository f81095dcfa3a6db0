//! The arguments, and the way from them to each format.

use anyhow::{Result, ensure};

use super::{
    gif::animate,
    steps::scan,
    target::{Format, Target},
};
use crate::{
    cli::{
        args::{ShowArgs, one_of},
        limit::{self, LimitArgs},
        load::{load, warn},
        view,
    },
    export,
    replay::Stride,
    run::Kind,
    setup::{Opening, Restyle, Setup, Theme},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = one_of::<Kind>())]
    puzzle: Kind,
    #[command(flatten)]
    target: Target,
    /// The animation's first step [default: 0]
    #[arg(long, value_name = "N", conflicts_with = "step")]
    from: Option<u64>,
    #[command(flatten)]
    show: ShowArgs,
    #[command(flatten)]
    limit: LimitArgs,
}

pub fn run(args: Args, mut look: Restyle) -> Result<()> {
    let Args { puzzle, target, from, mut show, limit } = args;
    let format = target.format()?;
    ensure!(
        from.is_none() || format == Format::Gif,
        "--from is for a .gif; choose one frame with --step"
    );
    show.view.step = show.view.step.or(from);
    look.theme = match format {
        // Text has no colours, so walls and water need symbols.
        Format::Text => Some(Theme::Mono),
        Format::Svg => look.theme.or(Some(Theme::Light)),
        _ => look.theme,
    };
    target.write(|| {
        let subject = load(puzzle, &show.puzzle, show.search.is_named())?;
        draw(show.setup(subject, show.search.is_pair())?, format, &target, limit, look)
    })
}

fn draw(
    mut setup: Setup,
    format: Format,
    target: &Target,
    limit: LimitArgs,
    look: Restyle,
) -> Result<Vec<u8>> {
    ensure!(
        format != Format::Gif || matches!(setup.view.opening, Opening::Watch | Opening::Inspect(_)),
        "--quiz, --by-hand and --edit wait for a person; export a .png instead"
    );
    warn(&setup.subject, setup.methods());
    let limit = limit.limit(setup.methods(), limit::FOR_STEPS);
    // The steps are taken here, under the limit, and not by the app.
    let (first, last) = (setup.view.step.take(), setup.view.to.unwrap_or(u64::MAX));
    let is_quiz = setup.view.opening == Opening::Quiz;
    if is_quiz {
        setup.view.opening = Opening::Watch;
    }
    let mut app = view::app(&setup, look);
    (app.size, app.shows_hints) = (target.size, format == Format::Text);

    let mut still = || -> Result<_> {
        if app.mode.replay().is_none() {
            scan(&mut app.stage.timeline, first.unwrap_or(last), Stride::Try, limit, |_| {})?;
        }
        if is_quiz {
            app.enter(Opening::Quiz);
        }
        while app.work() {}
        Ok(target.frame(&app))
    };
    match format {
        Format::Png => export::png(&still()?),
        Format::Svg => Ok(export::svg(&still()?, app.look.lang).into()),
        Format::Text => Ok(export::text(&still()?).into()),
        Format::Gif => animate(&mut app, first.unwrap_or(0)..=last, target, limit),
    }
}
