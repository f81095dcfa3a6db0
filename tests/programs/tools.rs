//! The C compiler and Python.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use tempfile::TempDir;

use crate::run::{Ran, run_in};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C,
    Python,
}

pub fn potmaze(args: &str, input: &str) -> Ran {
    run_in(Path::new("."), args, input)
}

/// The test harness hides `eprintln!`, but not what is written to the stream itself.
fn skip(what: &str) {
    assert!(env::var_os("POTMAZE_NO_SKIP").is_none(), "cannot run {what}");
    io::stderr().write_all(format!("\nSKIPPED: {what}\n").as_bytes()).unwrap();
}

/// The interpreter itself, since a launcher in front of it may be slow.
static PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let script = "import sys; assert sys.version_info >= (3, 9); print(sys.executable)";
    let output = Command::new(if cfg!(windows) { "py" } else { "python3" })
        .args(["-c", script])
        .output()
        .ok();
    let found = output.filter(|output| output.status.success());
    if found.is_none() {
        skip("the tests of the Python programs, which need python3, version 3.9 or later");
    }
    found.map(|output| String::from_utf8_lossy(&output.stdout).trim().into())
});

static SANITIZERS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut flags = vec!["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
    // Older sanitizers crash at some of the addresses that newer kernels choose.
    flags.extend(cfg!(target_os = "linux").then_some("-no-pie"));
    let works = Built::compile("int main(void) { return 0; }\n", &flags);
    if !works.is_ok_and(|built| built.run("").status == 0) {
        skip("the sanitizers on the C programs, because cc does not have them");
        flags.clear();
    }
    flags
});

impl Language {
    pub fn name(self) -> &'static str {
        if self == Self::C { "c" } else { "python" }
    }

    pub fn is_missing(self) -> bool {
        self == Self::Python && PYTHON.is_none()
    }

    pub fn build(self, source: &str) -> Built {
        if self == Self::C {
            return Built::compile(source, &SANITIZERS).unwrap_or_else(|it| panic!("{source}{it}"));
        }
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("main.py"), source).unwrap();
        Built { folder, program: PYTHON.clone().unwrap(), args: &["-I", "-S", "-Xutf8", "main.py"] }
    }
}

/// What a strict C++ compiler has against a C source, or `None` if there is no such compiler.
pub fn cpp_complaints(source: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.cpp"), source).unwrap();
    let flags = "-std=c++98 -pedantic -Wall -Wextra -fsyntax-only main.cpp".split(' ');
    let output = Command::new("c++").args(flags).current_dir(folder.path()).output();
    let output = output.inspect_err(|_| skip("the C programs as C++, which needs c++")).ok()?;
    Some(String::from_utf8_lossy(&output.stderr).into())
}

pub struct Built {
    folder: TempDir,
    program: PathBuf,
    args: &'static [&'static str],
}

impl Built {
    fn compile(source: &str, flags: &[&str]) -> Result<Self, String> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("main.c"), source).unwrap();
        let mut cc = Command::new("cc");
        cc.args("-std=c99 -pedantic -Wall -Wextra -Werror main.c -o main".split(' ')).args(flags);
        let output = cc.current_dir(folder.path()).output().unwrap();
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        Ok(Self { program: folder.path().join("main"), folder, args: &[] })
    }

    pub fn run(&self, input: &str) -> Ran {
        let path = self.folder.path().join("input");
        fs::write(&path, input).unwrap();
        let output = Command::new(&self.program)
            .args(self.args)
            .current_dir(self.folder.path())
            .env("ASAN_OPTIONS", "detect_leaks=0")
            .stdin(fs::File::open(path).unwrap())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
        let status = output.status.code().unwrap_or(-1);
        Ran { status, out: text(output.stdout), err: text(output.stderr) }
    }
}
