//! Recording a student's program: the textbook's search of the textbook's maze.

use std::{
    fs,
    process::{Command, Stdio},
};

use crate::measure::{POTMAZE, ms, race, report};

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let run = |program: &str, args: &str| {
        let mut command = Command::new(program);
        let ran = command.args(args.split(' ')).current_dir(&folder).stderr(Stdio::null()).output();
        Some(ran.unwrap()).filter(|ran| ran.status.success()).expect(args).stdout
    };
    // The same text is C++ too, but for its compound literals, which g++ allows.
    for (name, language, file, alone) in [
        ("Python", "python", "maze.py", "python3 maze.py"),
        ("C", "c", "maze.c", "gcc -g -O0 maze.c"),
        ("C++", "c", "maze.cpp", "g++ -g -O0 -w -fpermissive maze.cpp"),
    ] {
        for algo in ["backtrack", "bfs"] {
            let source = run(
                POTMAZE,
                &format!("code maze --example textbook --algo {algo} --code {language}"),
            );
            fs::write(folder.path().join(file), source).unwrap();
            let (check, (tool, args)) =
                (format!("check maze --program {file}"), alone.split_once(' ').unwrap());
            let [whole, part] = race(
                [(POTMAZE, &*check), (tool, args)]
                    .map(|(program, args)| move || run(program, args)),
            );
            let part_is = if language == "c" { "its build" } else { "a plain run" };
            report(
                &format!("`check --program`: {name}, `{algo}`"),
                format!(
                    "{:.0} ms, {:.1}× {part_is} ({:.0} ms)",
                    ms(whole),
                    ms(whole) / ms(part),
                    ms(part)
                ),
            );
        }
    }
}
