//! One reading of the source, from its first line to END.

use std::collections::HashSet;
use std::rc::Rc;

use super::Map;
use super::conditional::Condition;
use super::control::Control;
use super::cursor::Cursor;
use super::diagnostic::{Outcome, Problem, problem};
use super::files::Files;
use super::jump::Jump;
use super::layout::{Habits, Layout};
use super::lexer::{Extent, Line, Token};
use super::macros::Macro;
use super::model::Model;
use super::procedure::{Procedure, Signature};
use super::report::{Note, Site};
use super::segment::Segments;
use super::structure::Structure;
use super::symbol::Symbols;

/// How deep macros and includes may nest.
const DEPTH_LIMIT: usize = 100;
/// How many bytes of text and data the macros, repeats, includes and DUPs of a source may make.
const WORK_LIMIT: usize = 8 << 20;
/// What a line costs beyond its text, so that empty ones meet the limit soon too.
const LINE_COST: usize = 32;

/// What a pass hands to the next. When two passes find the same, the second is right.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Findings {
    pub symbols: Symbols,
    pub texts: Map<Rc<str>, Rc<[Token]>>,
    pub macros: Map<Rc<str>, Rc<Macro>>,
    pub signatures: Map<Rc<str>, Signature>,
    /// By the number of the instruction.
    pub jumps: Map<u32, Jump>,
    /// `None` only before the first pass.
    pub layout: Option<Layout>,
    /// The source has something that emu8086 takes and MASM refuses.
    pub is_emu8086: bool,
    pub has_chinese: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flow {
    Go,
    /// EXITM.
    LeaveMacro,
    /// END.
    Ended,
    /// A limit was met.
    GaveUp,
}

/// The lines of a file or an expansion that are still to come, and the IFs open among them.
pub(super) struct Block<'l> {
    pub lines: &'l [Line],
    pub conditions: Vec<Condition>,
}

pub(super) struct Pass<'p, 'r> {
    pub files: &'p mut Files<'r>,
    pub previous: &'p Findings,
    pub found: Findings,
    /// Which pass this is, from 1.
    pub number: u32,
    /// It is DEBUG's A command that is being served.
    pub is_debug: bool,
    pub flow: Flow,
    /// The line of a file that is being assembled.
    pub site: Site,
    /// The line of a macro that `site` has called, if any.
    pub expanded: Option<Site>,
    pub notes: Vec<Note>,
    pub radix: u32,
    pub model: Model,
    pub habits: Habits,
    pub segments: Segments,
    pub procedures: Vec<Procedure>,
    pub structures: Vec<(Structure, Site)>,
    pub controls: Vec<Control>,
    pub externals: HashSet<Rc<str>>,
    pub instructions: u32,
    pub procedure_count: u32,
    pub anonymous_labels: u32,
    pub hidden_names: u32,
    depth: usize,
    work: usize,
}

impl<'p, 'r> Pass<'p, 'r> {
    pub fn new(files: &'p mut Files<'r>, previous: &'p Findings, number: u32) -> Self {
        let mut found = Findings::default();
        found.symbols.reserve(previous.symbols.len());
        Self {
            files,
            previous,
            found,
            number,
            is_debug: false,
            flow: Flow::Go,
            site: Site::default(),
            expanded: None,
            notes: Vec::new(),
            radix: 10,
            model: Model::default(),
            habits: Habits::default(),
            segments: Segments::default(),
            procedures: Vec::new(),
            structures: Vec::new(),
            controls: Vec::new(),
            externals: HashSet::new(),
            instructions: 0,
            procedure_count: 0,
            anonymous_labels: 0,
            hidden_names: 0,
            depth: 0,
            work: 0,
        }
    }

    pub fn run(&mut self) {
        self.run_lines(&self.files.main.clone());
        self.found.is_emu8086 |= self.flow == Flow::Go;
        if !self.gave_up() {
            self.report_unclosed_controls();
            self.report_unclosed_structures();
        }
        self.found.layout = Some(self.lay_out());
    }

    pub fn gave_up(&self) -> bool {
        self.flow == Flow::GaveUp
    }

    pub fn run_lines(&mut self, lines: &[Line]) {
        let mut block = Block {
            lines,
            conditions: Vec::new(),
        };
        while self.flow == Flow::Go
            && let Some(line) = block.lines.split_off_first()
        {
            let Some(at) = Extent::of(&line.tokens).or(line.flaw.as_ref().map(|flaw| flaw.at))
            else {
                continue;
            };
            let site = Site {
                place: line.place,
                text: line.text.clone(),
                at,
            };
            *self.expanded.as_mut().unwrap_or(&mut self.site) = site;
            let outcome = self.line(line, &mut block);
            self.report(outcome);
        }
        if self.flow == Flow::Go {
            self.report_unclosed_conditions(block.conditions);
        }
    }

    /// Assembles an included file or, if `is_expansion`, the lines that a macro has made.
    pub fn run_nested(&mut self, lines: &[Line], is_expansion: bool) -> Outcome {
        if self.depth == DEPTH_LIMIT {
            return Err(self.give_up(problem!(self.site.at, "asm-too-deep", limit = DEPTH_LIMIT)));
        }
        self.charge(
            lines
                .iter()
                .map(|line| line.text.len() + LINE_COST)
                .sum::<usize>()
                + LINE_COST,
        )?;
        let outer = (self.site.clone(), self.expanded.take());
        self.expanded = is_expansion.then(Site::default);
        self.depth += 1;
        self.run_lines(lines);
        self.depth -= 1;
        (self.site, self.expanded) = outer;
        Ok(())
    }

    /// Assembles instructions that a directive stands for, and blames the directive for them.
    pub fn generate(&mut self, text: &str) {
        self.generate_with(text, &[]);
    }

    /// The same, with each `%` in `text` standing for the next of `parts`.
    pub fn generate_with(&mut self, text: &str, parts: &[&[Token]]) {
        let mut parts = parts.iter();
        for line in text.lines() {
            let mut tokens = Vec::new();
            for token in Line::new(self.site.place, line).tokens {
                match &*token.key {
                    "%" => tokens.extend_from_slice(parts.next().copied().unwrap_or_default()),
                    _ => tokens.push(Token {
                        at: self.site.at,
                        ..token
                    }),
                }
            }
            let outcome = self.instruction_line(&mut Cursor::new(&tokens, self.site.at));
            self.report(outcome);
        }
    }

    /// Counts `bytes` against [`WORK_LIMIT`].
    pub fn charge(&mut self, bytes: usize) -> Outcome {
        self.work += bytes;
        if self.work > WORK_LIMIT {
            return Err(self.give_up(problem!(
                self.site.at,
                "asm-runaway",
                limit = WORK_LIMIT >> 20
            )));
        }
        Ok(())
    }

    /// Ends the assembly. Other faults are dropped, since an unread line may have mended them.
    pub fn give_up(&mut self, problem: Box<Problem>) -> Box<Problem> {
        if !self.gave_up() {
            self.notes.clear();
            // Here, since a caller that was only trying something may drop the error.
            self.report(Err(problem.clone()));
            self.flow = Flow::GaveUp;
        }
        problem
    }
}
