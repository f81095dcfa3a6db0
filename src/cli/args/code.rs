//! The flags that choose a program.

use anyhow::{Result, bail};
use clap::{Args, builder::PossibleValuesParser};

use crate::{
    choice::Choice,
    program::{Language, Program},
    run::{Method, Puzzle},
};

const PSEUDO: &str = "pseudo";

#[derive(Clone, Debug, Default, Args)]
pub struct CodeArgs {
    /// The language of the program; only the screen and its exports have pseudocode
    #[arg(long, value_name = "LANGUAGE", value_parser = languages(), help_heading = "Program")]
    code: Option<String>,
    /// Make backtrack and dfs the recursive program
    #[arg(long, help_heading = "Program")]
    pub recursive: bool,
}

fn names() -> impl Iterator<Item = &'static str> {
    Language::ALL.iter().map(|language| language.name())
}

fn languages() -> PossibleValuesParser {
    PossibleValuesParser::new([PSEUDO].into_iter().chain(names()))
}

impl CodeArgs {
    pub fn is_given(&self) -> bool {
        self.code.is_some() || self.recursive
    }

    /// `None` for pseudocode, which is also the default.
    pub fn language(&self) -> Option<Language> {
        Language::named(self.code.as_deref()?)
    }

    /// For a command that needs a real program.
    pub fn program(&self, puzzle: &Puzzle, method: Method) -> Result<Program> {
        let Some(language) = self.language() else {
            let flags: Vec<_> = names().map(|name| format!("--code {name}")).collect();
            bail!("this needs a programming language; give {}", flags.join(" or "));
        };
        Ok(Program::new(puzzle, method, language, self.recursive)?)
    }
}
