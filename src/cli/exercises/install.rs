//! Putting several files in a folder, all or none.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};

use crate::files;

/// Writes `new` and removes `stale`, making the folder if need be. The last new file is the first
/// to go and the last to come, so it is there only if all the others are.
pub fn install(folder: &Path, new: &[(String, Vec<u8>)], stale: &[String]) -> Result<()> {
    let names = new.iter().rev().map(|(name, _)| name).chain(stale);
    let old = Vec::from_iter(names.filter(|name| files::exists(&folder.join(name))));
    for path in old.iter().map(|name| folder.join(name)) {
        ensure!(
            path.symlink_metadata().is_ok_and(|it| it.is_file() && !it.permissions().readonly()),
            "{}: this is not a file that can be replaced; choose another folder",
            files::shown(&path)
        );
    }
    let is_new = !folder.is_dir();
    let made = if is_new { fs::create_dir(folder) } else { Ok(()) };
    let result = made.map_err(Into::into).and_then(|()| swap(folder, new, &old));
    if is_new && result.is_err() {
        fs::remove_dir(folder).ok();
    }
    result.with_context(|| {
        format!("{}: the set cannot be written; choose another folder", files::shown(folder))
    })
}

fn swap(folder: &Path, new: &[(String, Vec<u8>)], old: &[&String]) -> Result<()> {
    let stage = tempfile::Builder::new().prefix(".potmaze-").tempdir_in(folder)?;
    let aside = |name: &str| stage.path().join(format!("old-{name}"));
    let mut moves = Vec::from_iter(old.iter().map(|name| (folder.join(name), aside(name))));
    for (name, bytes) in new {
        fs::write(stage.path().join(name), bytes)?;
        moves.push((stage.path().join(name), folder.join(name)));
    }
    rename_all(&moves).map_err(|(error, is_undone)| {
        if is_undone {
            return error.into();
        }
        anyhow!("{error}; the earlier files are kept in {}", files::shown(&stage.keep()))
    })
}

/// If one fails, those before it are undone. The error says whether that worked.
fn rename_all(moves: &[(PathBuf, PathBuf)]) -> Result<(), (io::Error, bool)> {
    moves.iter().enumerate().try_for_each(|(done, (from, to))| {
        let undo = || moves[..done].iter().rev().all(|(from, to)| fs::rename(to, from).is_ok());
        fs::rename(from, to).map_err(|error| (error, undo()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_halfway_leaves_what_was_there() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| (name.to_owned(), b"new".to_vec());
        fs::write(folder.path().join("a"), "old").unwrap();
        // The second move of `b` finds it gone.
        let files = [file("a"), file("b"), file("b")];
        assert!(install(folder.path(), &files, &[]).is_err());
        assert!(install(&folder.path().join("fresh"), &files, &[]).is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(folder.path().join("a")).unwrap(), "old");
    }
}
