//! Conditional assembly: IF and its kin.

use super::arguments::arguments;
use super::cursor::Cursor;
use super::diagnostic::{Outcome, Severity, problem};
use super::lexer::Line;
use super::pass::Pass;
use super::report::Site;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Taking,
    /// No branch has been taken yet.
    Seeking,
    /// No further branch will be.
    Finished,
}

/// An IF whose ENDIF is still to come.
pub(super) struct Condition {
    state: State,
    site: Site,
}

fn is_test(key: &str) -> bool {
    matches!(
        key,
        "if" | "ife"
            | "if1"
            | "if2"
            | "ifdef"
            | "ifndef"
            | "ifb"
            | "ifnb"
            | "ifidn"
            | "ifidni"
            | "ifdif"
            | "ifdifi"
    )
}

impl Pass<'_, '_> {
    /// Returns whether the line is done with, being an IF, ELSE or ENDIF, or in a branch not taken.
    pub(super) fn conditional(&mut self, line: &Line, open: &mut Vec<Condition>) -> Outcome<bool> {
        let is_taking = open
            .last()
            .is_none_or(|condition| condition.state == State::Taking);
        let key = if line.key(1) == ":" { "" } else { line.key(0) };
        let alternative = key
            .strip_prefix("else")
            .filter(|test| test.is_empty() || is_test(test));
        if is_test(key) {
            let state = if is_taking {
                self.decide(key, line)
            } else {
                State::Finished
            };
            open.push(Condition {
                state,
                site: self.site.clone(),
            });
        } else if alternative.is_some() || key == "endif" {
            let word = &line.tokens[0];
            let unopened =
                || problem!(word.at, "asm-unopened", closer = &*word.text, opener = "IF");
            let mut condition = open.pop().ok_or_else(unopened)?;
            if let Some(test) = alternative {
                condition.state = match condition.state {
                    State::Seeking => self.decide(test, line),
                    _ => State::Finished,
                };
                open.push(condition);
            }
        } else {
            return Ok(!is_taking);
        }
        Ok(true)
    }

    fn decide(&mut self, test: &str, line: &Line) -> State {
        match self.holds(test, line) {
            Ok(true) => State::Taking,
            Ok(false) => State::Seeking,
            Err(problem) => {
                self.report(Err(problem));
                State::Finished
            }
        }
    }

    fn holds(&mut self, test: &str, line: &Line) -> Outcome<bool> {
        let (at, tokens) = (line.tokens[0].at, &line.tokens[1..]);
        let texts = arguments(&line.text[at.end..]);
        let text = |index: usize| texts.get(index).map_or("", |argument| argument.text.trim());
        Ok(match test {
            "if" | "ife" => (self.evaluate(tokens, at)?.number != 0) == (test == "if"),
            "ifdef" | "ifndef" => {
                self.has_met(&Cursor::new(tokens, at).name()?.key) == (test == "ifdef")
            }
            "ifb" | "ifnb" => text(0).is_empty() == (test == "ifb"),
            "ifidn" | "ifdif" => (text(0) == text(1)) == (test == "ifidn"),
            "ifidni" | "ifdifi" => text(0).eq_ignore_ascii_case(text(1)) == (test == "ifidni"),
            // ELSE; and IF1 and IF2, which MASM 6 too takes in every pass.
            _ => true,
        })
    }

    pub(super) fn report_unclosed_conditions(&mut self, open: Vec<Condition>) {
        for Condition { site, .. } in open {
            let problem = problem!(site.at, "asm-unclosed", opener = "IF", closer = "ENDIF");
            self.note_at(Severity::Error, site, problem);
        }
    }
}
