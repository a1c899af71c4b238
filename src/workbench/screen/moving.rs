//! Running the program forwards and backwards, in step with the clock.

use std::time::Duration;

use super::commands::Move;
use super::{View, WholeScreen, Workbench};
use crate::asm::Place;
use crate::audio::Effect;
use crate::input::{Code, Event, MouseAction};
use crate::msg;
use crate::ui::{Context, Point};
use crate::video::{Adapter, Position};
use crate::workbench::debugger::{Debugger, Goal, Halt, Input};
use crate::workbench::panes::{Target, direction};
use crate::workbench::prompt::Prompt;
use crate::workbench::run::{Plan, RunScreen, head_start, is_for_host};

/// The most counted steps of T or P in one tick.
const MOST_REPEATS: usize = 256;

impl Workbench {
    pub(super) fn make_move(&mut self, how: Move, context: &mut Context) {
        if how == Move::Back {
            return self.step_back(context);
        }
        let is_over = self.debugger.machine().end().is_some() && self.debugger.program().is_some();
        // A step key that is held down stops at the end.
        let may_restart = matches!(how, Move::Run | Move::ToCursor) || self.view == View::Editor;
        let is_fresh = is_over && may_restart || self.is_out_of_date();
        let is_first_look = is_fresh || self.view == View::Editor;
        let cursor = match self.view {
            View::Editor => Some(Target::Line(Place {
                file: 0,
                line: self.document.buffer.cursor_line() as u32 + 1,
            })),
            _ => self.panes.code.target(&self.debugger),
        };
        if is_fresh && !self.rebuild(context) {
            return;
        }
        let goal = match (how, cursor) {
            (Move::Run, _) => Some(Goal::To(Vec::new())),
            (Move::ToCursor, Some(Target::Line(place))) => match self.debugger.starts_of(place) {
                starts if starts.is_empty() => return context.notify(msg!("workbench-no-code")),
                starts => Some(Goal::To(starts)),
            },
            (Move::ToCursor, Some(Target::Instruction(at))) => Some(Goal::To(vec![at.linear()])),
            // The first step only shows where the program stands.
            _ if is_first_look => None,
            (Move::Over, Some(Target::Line(_))) => Some(Goal::Over(self.debugger.present_line())),
            (Move::Over, _) => Some(Goal::Over(0..0)),
            (Move::Out, _) => Some(Goal::Out),
            _ => Some(Goal::Into),
        };
        if self.view == View::Editor {
            self.view = View::Panes;
        }
        let here = self.debugger.here().linear();
        let is_there = |goal: &Goal| {
            self.debugger.breakpoints.contains(&here)
                || matches!(goal, Goal::To(stops) if stops.contains(&here))
        };
        let is_unstarted = is_first_look && self.debugger.reach() == 0;
        let Some(goal) = goal.filter(|goal| !(is_unstarted && is_there(goal))) else {
            return;
        };
        if how == Move::Run && self.view == View::Panes {
            self.whole_screen.get_or_insert(WholeScreen::WhileRunning);
        }
        self.debugger.start(goal);
        self.respond(context);
        let is_hidden = self.debugger.is_running() && self.whole_screen.is_some();
        if is_hidden
            && !context.is_scripted()
            && !std::mem::replace(&mut self.told_of_host_key, true)
        {
            context.notify(msg!("workbench-host-key"));
        }
    }

    /// Runs a little ahead of the clock, so that a step or an answer shows at once.
    fn respond(&mut self, context: &mut Context) {
        self.advance(head_start(context), context);
    }

    pub(super) fn advance(&mut self, span: Duration, context: &mut Context) {
        if !self.debugger.is_running() {
            return;
        }
        self.halt = None;
        for _ in 0..MOST_REPEATS {
            let Some(halt) = self.debugger.advance(span) else {
                break;
            };
            self.halted(halt, context);
        }
        self.panes.follow(&self.debugger);
        context.audio.set_speaker(
            self.debugger
                .machine()
                .speaker()
                .filter(|_| self.debugger.is_running()),
        );
        if self.debugger.take_bell() {
            context.play(Effect::Bell);
        }
    }

    fn halted(&mut self, halt: Halt, context: &mut Context) {
        let is_blank = || {
            self.debugger.machine().screen().visible_bytes() == Adapter::default().visible_bytes()
        };
        match (&halt, self.whole_screen) {
            // A program that shows nothing has left its results in memory.
            (Halt::Exited(_), Some(WholeScreen::WhileRunning)) if is_blank() => {
                self.whole_screen = None
            }
            // A script is after the program's screen, with nothing over it.
            (Halt::Exited(code), Some(_)) if !context.is_scripted() => {
                context.notify(msg!("workbench-ended-whole", code = *code));
            }
            (Halt::Exited(_), _) => {}
            (Halt::Arrived, Some(WholeScreen::Asked)) => {}
            _ => self.whole_screen = None,
        }
        if self.view == View::Prompt {
            self.prompt
                .report(&halt, &mut self.debugger, context.lang());
        }
        self.halt = Some(halt);
    }

    pub(super) fn pause(&mut self, context: &mut Context) {
        self.debugger.pause();
        context.audio.set_speaker(None);
        self.halted(Halt::Paused, context);
        self.panes.follow(&self.debugger);
    }

    fn step_back(&mut self, context: &mut Context) {
        if self.debugger.step_back() {
            self.went_back(context);
        } else {
            context.notify(msg!("workbench-no-past"));
        }
    }

    fn went_back(&mut self, context: &mut Context) {
        self.halted(Halt::Arrived, context);
        self.panes.follow(&self.debugger);
    }

    /// Goes back to the instruction that wrote a datum or a cell.
    pub(super) fn back_to_write(&mut self, target: Target, context: &mut Context) {
        let (is_found, cell) = match target {
            Target::Datum(datum) => (self.debugger.back_to_write(datum.bytes()), None),
            Target::Cell(cell) => self
                .debugger
                .back_to_cell(cell)
                .map_or((false, None), |then| (true, Some(then))),
            _ => return,
        };
        if !is_found {
            return context.notify(msg!("workbench-no-writer"));
        }
        self.whole_screen = None;
        self.went_back(context);
        cell.into_iter()
            .for_each(|cell| self.panes.output.point_at(cell.into()));
        context.notify(msg!("workbench-writer"));
    }

    /// Runs the program on the run screen, at full speed.
    pub(super) fn run_alone(&mut self, context: &mut Context) {
        if self.debugger.program().is_none() {
            self.view = View::Editor;
        }
        if self.is_out_of_date() && !self.rebuild(context) {
            return;
        }
        let Some(program) = self.debugger.program() else {
            return;
        };
        let (tail, speed) = (self.launch.tail.clone(), self.debugger.machine().speed());
        match RunScreen::new(Plan {
            tail,
            speed,
            ..Plan::of(program.clone(), context.date())
        }) {
            Ok(screen) => context.open(screen.without_debugger()),
            Err(problem) => context.alert(problem),
        }
    }

    /// Lets the prompt act, and follows up what it did.
    pub(super) fn use_prompt(
        &mut self,
        context: &mut Context,
        act: impl FnOnce(&mut Prompt, &mut Debugger, &Context),
    ) {
        act(&mut self.prompt, &mut self.debugger, context);
        self.panes.follow(&self.debugger);
        self.respond(context);
        if self.prompt.wants_to_quit {
            context.close();
        }
    }

    /// Passes input on to the running program.
    pub(super) fn input_to_program(&mut self, event: Event, context: &mut Context) {
        let machine = self.debugger.machine();
        match event {
            Event::Key(key) => self.debugger.give(Input::Key(key)),
            Event::Mouse(_) if self.whole_screen.is_none() => return,
            Event::Mouse(mouse) if is_for_host(mouse, machine) => return self.pause(context),
            Event::Mouse(_) if !machine.uses_mouse() => return,
            Event::Mouse(mouse) => {
                self.debugger.give(Input::Mouse(mouse));
                if matches!(mouse.action, MouseAction::Move | MouseAction::Drag) {
                    return;
                }
            }
        }
        self.respond(context);
    }

    /// On the whole screen of a stopped program, the user points at a cell or goes back to the panes.
    pub(super) fn input_to_whole_screen(&mut self, event: Event, context: &mut Context) {
        let output = &mut self.panes.output;
        let cell: Option<Position> = match event {
            Event::Key(key) if let Some(by) = direction(key) => {
                return output.point_at(output.cell + by);
            }
            Event::Key(key) if key.code == Code::Enter && output.is_pointed_at() => {
                output.cell.position()
            }
            Event::Key(_) => None,
            Event::Mouse(mouse) if mouse.action == MouseAction::Press => {
                Point::from(mouse).position()
            }
            Event::Mouse(mouse) if mouse.action == MouseAction::RightPress => None,
            Event::Mouse(_) => return,
        };
        self.whole_screen = None;
        output.follow(self.debugger.machine());
        cell.into_iter()
            .for_each(|cell| self.back_to_write(Target::Cell(cell), context));
    }
}
