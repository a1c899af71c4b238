//! A display of the student's own, and the calls that were made on it.

use std::mem;

use serde::{Deserialize, Serialize};

use crate::bios::script::{self, Step};
use crate::bios::{Bios, Call, Cause, Registers};
use crate::msg;
use crate::text::Message;
use crate::video::Adapter;

/// A display and its history. Every tool changes it by a step that a script could hold.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct Bench {
    steps: Vec<Step>,
    /// How many of the first steps set a lesson's scene, and can't be undone.
    given: usize,
    /// The steps that a new start took the place of, which one undo brings back.
    replaced: Option<Replaced>,
    undone: Vec<Step>,
    bios: Bios,
    outcome: Option<Outcome>,
    /// Why a tool's call was not made, until that is told.
    pub refusal: Option<Message>,
}

#[derive(Clone)]
struct Replaced {
    steps: Vec<Step>,
    /// How many steps the new start came with.
    by: usize,
}

/// What the latest step did.
#[derive(Clone)]
pub struct Outcome {
    pub step: Step,
    pub returned: Registers,
    /// What it stored at ES:DX.
    pub table: Vec<u8>,
    pub bell: bool,
    /// The offset of each byte of video memory that changed, and its old value.
    pub changed: Vec<(usize, u8)>,
}

impl Default for Bench {
    fn default() -> Self {
        Self::with_scene(Vec::new())
    }
}

impl Bench {
    /// The most steps, since an undo plays them all again.
    pub const MOST_STEPS: usize = 20_000;

    /// Starts with steps that can't be undone.
    pub fn with_scene(steps: Vec<Step>) -> Self {
        let mut bench = Self {
            given: steps.len(),
            steps,
            replaced: None,
            undone: Vec::new(),
            bios: Bios::default(),
            outcome: None,
            refusal: None,
        };
        bench.replay();
        bench
    }

    pub fn bios(&self) -> &Bios {
        &self.bios
    }

    pub fn adapter(&self) -> &Adapter {
        self.bios.adapter()
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many steps the student has taken.
    pub fn taken(&self) -> usize {
        self.steps.len().saturating_sub(self.given)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Plays a step, unless the BIOS lacks its function or the bench is full.
    pub fn run(&mut self, step: Step) -> Result<(), Message> {
        if self.steps.len() >= Self::MOST_STEPS {
            return Err(msg!("lab-bench-full", most = Self::MOST_STEPS));
        }
        self.play(step)?;
        self.undone.clear();
        Ok(())
    }

    /// Makes a call.
    pub fn call(&mut self, call: Call) {
        self.refusal = self.run(call.into()).err();
    }

    /// Starts again from a fresh display with these steps.
    pub fn replace(&mut self, steps: Vec<Step>) {
        let by = steps.len();
        let old = mem::replace(&mut self.steps, steps);
        if !old.is_empty() {
            self.replaced = Some(Replaced { steps: old, by });
        } else if let Some(replaced) = &mut self.replaced {
            replaced.by = by;
        }
        self.undone.clear();
        self.replay();
    }

    pub fn can_undo(&self) -> bool {
        self.taken() > 0 || self.replaced.is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(replaced) = self
            .replaced
            .take_if(|replaced| self.steps.len() <= replaced.by)
        {
            self.steps = replaced.steps;
            self.undone.clear();
        } else if self.taken() > 0 {
            self.undone.extend(self.steps.pop());
        }
        self.replay();
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.undone.pop() {
            _ = self.play(step);
        }
    }

    fn play(&mut self, step: Step) -> Result<(), Message> {
        let before = *self.adapter().memory();
        let (returned, reply) = step.play(&mut self.bios)?;
        self.bios.end_frame(Cause::Move);
        let after = self.adapter().memory();
        let changed = before
            .into_iter()
            .enumerate()
            .filter(|&(offset, old)| after[offset] != old)
            .collect();
        self.steps.push(step.clone());
        self.outcome = Some(Outcome {
            step,
            returned,
            table: reply.table,
            bell: reply.bell,
            changed,
        });
        Ok(())
    }

    fn replay(&mut self) {
        (self.bios, self.outcome) = (Bios::default(), None);
        self.bios.start_trace();
        let has_own = self.taken() > 0;
        let latest = self.steps.pop_if(|_| has_own);
        for step in &self.steps {
            _ = step.play(&mut self.bios);
            self.bios.end_frame(Cause::Move);
        }
        if let Some(step) = latest {
            _ = self.play(step);
        }
    }
}

/// A bench as it is saved, with its steps as scripts.
#[derive(Serialize, Deserialize)]
struct Saved {
    steps: String,
    given: usize,
    replaced: Option<(String, usize)>,
}

impl From<Bench> for Saved {
    fn from(bench: Bench) -> Self {
        let write = |steps: &[Step]| script::write(steps, |_| String::new());
        Self {
            steps: write(&bench.steps),
            given: bench.given,
            replaced: bench
                .replaced
                .map(|replaced| (write(&replaced.steps), replaced.by)),
        }
    }
}

impl TryFrom<Saved> for Bench {
    type Error = Message;

    fn try_from(saved: Saved) -> Result<Self, Message> {
        let parse = |text: &str| script::parse(text).map_err(|(_, cause)| cause);
        let replaced = saved
            .replaced
            .map(|(text, by)| parse(&text).map(|steps| Replaced { steps, by }));
        let mut bench = Self {
            steps: parse(&saved.steps)?,
            given: saved.given,
            replaced: replaced.transpose()?,
            ..Self::default()
        };
        bench.replay();
        Ok(bench)
    }
}
