use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

use crate::setup::examples::LESSONS;

/// A lesson is a file or a built-in name, and clap can complete only one of the two.
pub fn run(shell: Shell, mut command: Command) -> io::Result<()> {
    let names = LESSONS.map(|lesson| lesson.name);
    if !matches!(shell, Shell::Zsh | Shell::Fish) {
        // These shells turn to files when no name fits.
        let with_names = |lesson: Command| {
            lesson.subcommands(names.map(Command::new)).disable_help_subcommand(true)
        };
        command = command.mut_subcommand("lesson", with_names);
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "potmaze", &mut script);
    let (mut out, names) = (io::stdout().lock(), names.join(" "));
    for line in String::from_utf8_lossy(&script).lines() {
        let is_lesson =
            shell == Shell::Zsh && line.starts_with("':file -- ") && line.contains("lesson");
        let both = format!(":{{_files; compadd {names}}}");
        writeln!(out, "{}", if is_lesson { line.replace(":_files", &both) } else { line.into() })?;
    }
    if shell == Shell::Fish {
        writeln!(
            out,
            "complete -c potmaze -n '__fish_potmaze_using_subcommand lesson' -a '{names}'"
        )?;
    }
    Ok(())
}
