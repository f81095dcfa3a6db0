//! A verdict as it is printed.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::{
    check::{Diagnosis, Grade, Verdict},
    choice::Choice,
    run::Puzzle,
    text::{Lang, plain},
};

#[derive(Serialize)]
pub struct Report {
    #[serde(serialize_with = "name")]
    pub verdict: Grade,
    pub detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub algo: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<[u32; 3]>,
}

fn name<S: Serializer>(grade: &Grade, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(grade.name())
}

impl Report {
    pub fn new(verdict: Grade, detail: &str) -> Self {
        Self {
            verdict,
            detail: plain(detail),
            line: None,
            step: None,
            cause: None,
            algo: None,
            order: None,
            input: None,
        }
    }

    pub fn of_answer(verdict: &Verdict, lang: Lang, puzzle: &Puzzle) -> Self {
        Self {
            line: verdict.line,
            step: verdict.faulty_move().map(|number| number as u64),
            ..Self::new(verdict.grade(), &verdict.detail(lang, puzzle))
        }
    }

    pub fn of_log(diagnosis: &Diagnosis, lang: Lang) -> Self {
        let parting = diagnosis.parting.as_ref();
        Self {
            line: parting.map(|parting| parting.line),
            step: parting.map(|parting| parting.right.step),
            cause: parting.map(|parting| parting.cause.name()),
            algo: Some(diagnosis.method.algo.name()),
            order: diagnosis.order(),
            ..Self::new(diagnosis.grade(), &diagnosis.detail(lang))
        }
    }

    /// Returns whether the work is accepted.
    pub fn print(&self, lang: Lang, as_json: bool) -> bool {
        let json = serde_json::to_string(self).ok().filter(|_| as_json);
        let text = json.unwrap_or_else(|| plain(&self.verdict.announce(lang, &self.detail)));
        // The exit status is the verdict, even if nobody reads the words.
        writeln!(io::stdout(), "{text}").ok();
        self.verdict == Grade::Accepted
    }
}
