//! The commands in the README and the manual work, and print what they are shown to print.

use std::{collections::BTreeSet, fs, path::Path};

use crate::pty::{Pty, shell};

const README: &str = include_str!("../../README.md");

/// The insides of the code blocks of one language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Runs each `$ command` of a page in turn, and returns how many there were.
fn run_commands(page: &str, folder: &Path) -> usize {
    let examples =
        blocks(page, "console").flat_map(|block| block.trim_start_matches("$ ").split("\n$ "));
    let run = |example: &str| {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let mut script = shell(&format!("{command}\necho status $?"));
        script.cwd(folder);
        let mut terminal = Pty::start(script, (200, 50));
        terminal.wait_until(command, |screen| {
            screen.contents().contains("status ") || screen.alternate_screen()
        });
        if terminal.parser.screen().alternate_screen() {
            terminal.press("q");
        }
        terminal.finish();
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let status = i32::from(expected.starts_with("Wrong"));
        assert_eq!(
            words(&terminal.text()),
            words(&format!("{expected} status {status}")),
            "{command}"
        );
    };
    examples.map(run).count()
}

#[test]
fn the_readme_commands_work_and_make_its_pictures() {
    let (folder, root) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")));
    fs::create_dir_all(folder.path().join("assets/pictures")).unwrap();
    assert!(run_commands(README, folder.path()) >= 8);
    let pictures = |folder: &Path| {
        let files = fs::read_dir(folder.join("assets/pictures")).unwrap();
        files.map(|file| file.unwrap().file_name()).collect::<BTreeSet<_>>()
    };
    assert_eq!(pictures(folder.path()), pictures(root));
}

#[test]
fn the_manual_commands_work() {
    let lessons = include_str!("../../docs/lessons.md");
    for page in [
        lessons,
        include_str!("../../docs/graphs.md"),
        include_str!("../../docs/commands.md"),
        include_str!("../../docs/viewer.md"),
        include_str!("../../docs/mazes.md"),
        include_str!("../../docs/exercises.md"),
        include_str!("../../docs/programs.md"),
        include_str!("../../docs/debugging.md"),
        include_str!("../../docs/verdicts.md"),
        include_str!("../../docs/web.md"),
        include_str!("../../docs/teaching.md"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let lesson = blocks(lessons, "toml").next().unwrap();
        fs::write(folder.path().join("week3.toml"), lesson).unwrap();
        assert!(run_commands(page, folder.path()) > 0);
    }
}
