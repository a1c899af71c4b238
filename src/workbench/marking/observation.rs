//! Running a submission in one case, and holding what it did against what was expected.

use std::time::{Duration, Instant};

use super::cases::colour_runs;
use super::submission::Built;
use super::{Aspect, Case, LIMITS};
use crate::msg;
use crate::pc::{Disk, End, Limits, Machine, keys_of};
use crate::text::{CodePage, Message, file_error};
use crate::video::{Adapter, COLUMNS};

/// The most bytes that a submission may add to its folder.
const DISK_ROOM: u64 = 16 << 20;
/// The most characters of a line that a reason quotes.
const QUOTED: usize = 100;
/// Ordinary steps are tens of times faster, so only a program built to be slow runs out of time.
const SLOWEST_STEPS_A_SECOND: u64 = 10_000_000;

/// How a submission did in a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It did all that was expected.
    Passed,
    /// It ended, but did something else.
    Wrong,
    /// It met a limit, or did what the PC can't.
    Stopped,
    /// There was no program to run.
    NotBuilt,
}

pub(super) struct Observation {
    pub screen: Adapter,
    output: String,
    /// The exit code, or why it was stopped.
    end: Result<u8, Message>,
    is_waiting: bool,
}

impl Observation {
    pub fn of(built: &Built, case: &Case, limits: Limits) -> Result<Self, Message> {
        let seconds = limits.steps.max(LIMITS.steps) / SLOWEST_STEPS_A_SECOND;
        Self::within(Duration::from_secs(seconds), built, case, limits)
    }

    fn within(time: Duration, built: &Built, case: &Case, limits: Limits) -> Result<Self, Message> {
        let folder = built.stage()?;
        let disk = Disk::in_folder(folder.path(), DISK_ROOM)
            .map_err(|error| file_error(folder.path(), &error))?;
        // The same clock for all, so that marks don't depend on when they are given.
        let mut machine = Machine::default();
        let (mut output, mut is_waiting) = (String::new(), false);
        let end = built
            .program
            .load(&mut machine, "", disk)
            .and_then(|loaded| {
                // A binary doesn't say how its text is encoded, but the case does.
                if case.has_chinese() {
                    machine.set_code_page(CodePage::Gbk);
                }
                let (start, mut is_in_time) = (Instant::now(), true);
                let keep = |text: &str| {
                    output += text;
                    is_in_time = start.elapsed() < time;
                    is_in_time
                };
                match machine.run_to_end(limits, &mut keys_of(&case.keys).into_iter(), keep) {
                    _ if !is_in_time => Err(msg!("check-too-slow", seconds = time.as_secs())),
                    End::Exited(code) => Ok(code),
                    End::Failed(fault) => {
                        is_waiting = fault.message.id() == Some("pc-input-ended");
                        Err(built.program.explain(&loaded, &fault))
                    }
                }
            });
        Ok(Self {
            screen: machine.screen().into_owned(),
            output,
            end,
            is_waiting,
        })
    }

    /// Why it can't be judged. A last "press any key" is no fault, unless the exit code matters.
    pub fn problem(&self, must_exit: bool) -> Option<Message> {
        self.end
            .clone()
            .err()
            .filter(|_| must_exit || !self.is_waiting)
    }

    /// One aspect as a case spells it, without spaces at the ends of lines or blank lines at the end.
    pub fn lines(&self, aspect: Aspect) -> Vec<String> {
        let text = match aspect {
            Aspect::Exit => self.end.iter().map(u8::to_string).collect(),
            Aspect::Screen => self.screen.text(),
            Aspect::Colours => {
                // A blank cell's foreground can't be seen.
                let seen = |&[character, attribute]: &[u8; 2]| {
                    if matches!(character, 0 | b' ' | 0xFF) {
                        attribute & 0xF0 | 7
                    } else {
                        attribute
                    }
                };
                let cells: Vec<u8> = self
                    .screen
                    .visible_bytes()
                    .as_chunks()
                    .0
                    .iter()
                    .map(seen)
                    .collect();
                cells
                    .chunks(COLUMNS)
                    .map(|row| colour_runs(row) + "\n")
                    .collect()
            }
            // CR LF, LF CR and a lone CR or LF are all the same new line to a reader.
            Aspect::Output | Aspect::Contains => self
                .output
                .split('\n')
                .map(|line| {
                    line.trim_matches('\r')
                        .replace('\r', "\n")
                        .replace(['\x07', '\x08'], "")
                        + "\n"
                })
                .collect(),
        };
        text.trim_end()
            .lines()
            .map(|line| line.trim_end().into())
            .collect()
    }

    pub fn judge(&self, case: &Case) -> (Verdict, Option<Message>) {
        if let Some(problem) = self.problem(
            case.expected
                .iter()
                .any(|(aspect, _)| *aspect == Aspect::Exit),
        ) {
            return (Verdict::Stopped, Some(problem));
        }
        match case
            .expected
            .iter()
            .find_map(|(aspect, lines)| self.difference(*aspect, lines))
        {
            None => (Verdict::Passed, None),
            Some(reason) if self.is_waiting => (
                Verdict::Wrong,
                Some(msg!("check-and-waits", reason = reason)),
            ),
            Some(reason) => (Verdict::Wrong, Some(reason)),
        }
    }

    fn difference(&self, aspect: Aspect, expected: &[String]) -> Option<Message> {
        let seen = self.lines(aspect);
        if aspect == Aspect::Contains {
            let missing = expected
                .iter()
                .find(|&piece| !seen.iter().any(|line| line.contains(piece)))?;
            return Some(msg!("check-lacks", expected = quote(missing, 0)));
        }
        let pair =
            |n: usize| [expected, &seen[..]].map(|lines| lines.get(n).map_or("", String::as_str));
        let n = (0..expected.len().max(seen.len())).find(|&n| pair(n)[0] != pair(n)[1])?;
        let (id, line) = match aspect {
            Aspect::Exit => ("check-wrong-exit", 0),
            Aspect::Screen => ("check-wrong-screen", n),
            Aspect::Colours => ("check-wrong-colours", n),
            Aspect::Output if n >= seen.len() => ("check-short-output", n + 1),
            Aspect::Output | Aspect::Contains => ("check-wrong-output", n + 1),
        };
        let [expected, seen] = pair(n);
        let agreed = expected
            .chars()
            .zip(seen.chars())
            .take_while(|(a, b)| a == b)
            .count();
        let [expected, seen] = pair(n).map(|line| quote(line, agreed));
        Some(msg!(id, line = line, expected = expected, seen = seen))
    }
}

/// As much of a line as a reason has room for, and so that it holds the character at `place`.
fn quote(line: &str, place: usize) -> String {
    let start = if place < QUOTED {
        0
    } else {
        place - QUOTED / 2
    };
    let part: String = line.chars().skip(start).take(QUOTED).collect();
    if start == 0 {
        part
    } else {
        format!("...{part}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workbench::marking::Submission;

    #[test]
    fn a_program_that_runs_out_of_time_is_stopped() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("loop.com");
        std::fs::write(&path, [0xEB, 0xFE]).unwrap();
        let built = Submission::of_file(&path).build(&[]).unwrap().unwrap();
        let case = Case::default();
        let observation = Observation::within(Duration::ZERO, &built, &case, LIMITS).unwrap();
        let reason = msg!("check-too-slow", seconds = 0u64);
        assert_eq!(observation.judge(&case), (Verdict::Stopped, Some(reason)));
    }
}
