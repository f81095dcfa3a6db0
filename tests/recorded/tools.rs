//! What the tracers need, and the ways to run them.

use std::{
    env, fs,
    io::{self, Write},
    path::Path,
    process::Command,
    sync::LazyLock,
};

use serde_json::Value;

use crate::run::{Ran, run_in};

pub const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/recorded/programs");

/// The test harness hides `eprintln!`, but not what is written to the stream itself.
fn has(what: &str, commands: &[&[&str]]) -> bool {
    let works = |words: &&[&str]| {
        Command::new(words[0]).args(&words[1..]).output().is_ok_and(|ran| ran.status.success())
    };
    let has_all = commands.iter().all(works);
    if !has_all {
        assert!(env::var_os("POTMAZE_NO_SKIP").is_none(), "cannot run {what}");
        io::stderr().write_all(format!("\nSKIPPED: {what}\n").as_bytes()).unwrap();
    }
    has_all
}

static PYTHON: LazyLock<bool> = LazyLock::new(|| {
    let recent = [
        if cfg!(windows) { "py" } else { "python3" },
        "-c",
        "import sys; assert sys.version_info >= (3, 9)",
    ];
    has("the tests of --program on Python, which need python3, version 3.9 or later", &[&recent])
});

static GDB: LazyLock<bool> = LazyLock::new(|| {
    let tools: [&[&str]; 2] = [&["gdb", "-nx", "-batch", "-ex", "python 1"], &["g++", "--version"]];
    has("the tests of --program on C and C++, which need gdb with Python, gcc and g++", &tools)
});

pub fn can_trace(file: &str) -> bool {
    if file.ends_with(".py") { *PYTHON } else { cfg!(target_os = "linux") && *GDB }
}

pub fn potmaze(args: &str) -> Ran {
    run_in(Path::new(PROGRAMS), args, "")
}

/// Runs a command beside a source, which the command names last.
pub fn on_source(command: &str, name: &str, source: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let ran = run_in(folder.path(), &format!("{command} --program {name}"), "");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "it left files behind");
    ran
}

/// One of the test programs, with a mistake planted in it.
pub fn altered(name: &str, right: &str, wrong: &str) -> String {
    let source = fs::read_to_string(Path::new(PROGRAMS).join(name)).unwrap();
    assert!(source.contains(right), "{name} has no {right}");
    source.replacen(right, wrong, 1)
}

pub fn json(ran: &Ran) -> Value {
    ran.out.parse().unwrap_or_else(|_| panic!("{}{}", ran.out, ran.err))
}

pub fn events(trace: &str) -> Vec<Value> {
    trace.lines().map(|line| line.parse().unwrap()).collect()
}

/// The number of the first line that has some text.
pub fn line_of(source: &str, text: &str) -> usize {
    source.lines().position(|line| line.contains(text)).unwrap() + 1
}
