//! Collecting the faults of a pass, and turning those of the last into diagnostics.

use std::collections::HashSet;
use std::rc::Rc;

use super::diagnostic::{Diagnostic, Diagnostics, Misspelt, Outcome, Problem, Severity};
use super::keyword::statement_words;
use super::lexer::Extent;
use super::pass::Pass;
use super::program::Place;
use crate::msg;

/// How many errors, and how many warnings, are reported.
const REPORT_LIMIT: usize = 200;
/// The most pairs of letters that are compared for one suggestion.
const COMPARISONS: usize = 1 << 20;

/// A statement that may be blamed.
#[derive(Clone, Debug, Default)]
pub(super) struct Site {
    pub place: Place,
    pub text: Rc<str>,
    /// All of it but the comment.
    pub at: Extent,
}

pub(super) struct Note {
    severity: Severity,
    site: Site,
    expanded: Option<Site>,
    problem: Box<Problem>,
}

impl Pass<'_, '_> {
    pub(super) fn report(&mut self, outcome: Outcome) {
        if let Err(problem) = outcome {
            self.note(Severity::Error, problem);
        }
    }

    pub(super) fn warn(&mut self, problem: Box<Problem>) {
        self.note(Severity::Warning, problem);
    }

    fn note(&mut self, severity: Severity, problem: Box<Problem>) {
        if self.gave_up() {
            return;
        }
        self.notes.push(Note {
            severity,
            site: self.site.clone(),
            expanded: self.expanded.clone(),
            problem,
        });
    }

    /// Blames the whole of an earlier statement.
    pub(super) fn note_at(&mut self, severity: Severity, site: Site, mut problem: Box<Problem>) {
        problem.at = site.at;
        self.notes.push(Note {
            severity,
            site,
            expanded: None,
            problem,
        });
    }

    pub(super) fn has_errors(&self) -> bool {
        self.notes
            .iter()
            .any(|note| note.severity == Severity::Error)
    }

    /// The first error and the first warning of each line, in the order of the lines.
    pub(super) fn diagnostics(&self) -> Diagnostics {
        let mut shown = Vec::new();
        let mut left_out = 0;
        for severity in [Severity::Error, Severity::Warning] {
            let mut places = HashSet::new();
            let mut notes = self
                .notes
                .iter()
                .filter(|note| note.severity == severity && places.insert(note.site.place));
            shown.extend(notes.by_ref().take(REPORT_LIMIT));
            left_out += if severity == Severity::Error {
                notes.count()
            } else {
                0
            };
        }
        shown.sort_by_key(|note| note.site.place);
        let mut all: Vec<_> = shown
            .into_iter()
            .map(|note| self.diagnostic(note))
            .collect();
        if left_out > 0 {
            let message = msg!(
                "asm-more-errors",
                file = self.files.name(0),
                count = left_out
            );
            all.push(Diagnostic::about_file(self.files.name(0), message, None));
        }
        Diagnostics(all)
    }

    fn diagnostic(&self, note: &Note) -> Diagnostic {
        let Note {
            severity,
            site,
            expanded,
            problem,
        } = note;
        let (at, message) = match expanded {
            None => (problem.at, problem.message.clone()),
            Some(inner) => {
                let message = msg!(
                    "asm-in-macro",
                    message = problem.message.clone(),
                    text = inner.text[inner.at.start..inner.at.end]
                        .chars()
                        .take(80)
                        .collect::<String>(),
                    place = format!("{}:{}", self.files.name(inner.place.file), inner.place.line)
                );
                (site.at, message)
            }
        };
        let suggestion = problem
            .misspelt
            .as_ref()
            .and_then(|word| self.suggestion(word));
        let (before, rest) = site.text.split_at(at.start);
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let first_line = |text: &str| text.lines().next().unwrap_or_default().to_owned();
        Diagnostic {
            severity: *severity,
            file: self.files.name(site.place.file).to_owned(),
            line: site.place.line + before.matches('\n').count() as u32,
            column: before[line_start..].chars().count(),
            width: first_line(&rest[..at.end - at.start])
                .chars()
                .count()
                .max(1),
            source_line: first_line(&site.text[line_start..]),
            message,
            advice: Some(suggestion.map_or(problem.advice.clone(), |name| {
                msg!("asm-did-you-mean", name = name)
            })),
        }
    }

    /// The known word that is one or two slips of the fingers away.
    fn suggestion(&self, misspelt: &Misspelt) -> Option<String> {
        let (word, mut known): (_, Vec<&str>) = match misspelt {
            Misspelt::Name(word) => (
                word,
                self.found
                    .symbols
                    .values()
                    .map(|symbol| &*symbol.name)
                    .collect(),
            ),
            Misspelt::Statement(word) => (
                word,
                statement_words()
                    .chain(self.found.macros.keys().map(|key| &**key))
                    .collect(),
            ),
        };
        let word: String = word.chars().take(64).collect();
        let length = word.chars().count();
        let most = (length / 3).min(2);
        known.retain(|name| name.chars().count().abs_diff(length) <= most);
        if known.len() * length * length > COMPARISONS {
            return None;
        }
        let ranked = known.into_iter().map(|name| {
            let other = name.to_lowercase();
            let starts_otherwise = other.chars().next() != word.chars().next();
            (strsim::osa_distance(&word, &other), starts_otherwise, name)
        });
        let best = ranked
            .filter(|&(distance, ..)| (1..=most).contains(&distance))
            .min();
        best.map(|(.., name)| name.to_owned())
    }
}
