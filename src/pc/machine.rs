//! The machine as a whole: time, interrupts, and what stops a run.

use std::mem;
use std::ops::Range;

use jiff::civil::DateTime;

use super::cpu::{Address, Cpu, Exit};
use super::devices::{Devices, pic};
use super::display::{self, Display};
use super::dos::Dos;
use super::firmware::{Firmware, Mouse};
use super::{CodePage, Speed, Time, keys};
use crate::input::Key;
use crate::text::Message;
use crate::video;

/// Where [`Machine::run`] is to stop: at whichever of the two comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Until {
    /// A value of [`Machine::steps`].
    pub steps: u64,
    /// A value of [`Machine::time`]. A step that has begun is finished.
    pub time: Time,
}

impl Until {
    /// Until so many steps have been done since the machine was switched on.
    pub fn steps(steps: u64) -> Self {
        Self {
            steps,
            time: Time::NEVER,
        }
    }

    /// Until this time.
    pub fn time(time: Time) -> Self {
        Self {
            steps: u64::MAX,
            time,
        }
    }
}

/// Why [`Machine::run`] came back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It got as far as it was asked to.
    Reached,
    /// The program looks for a key, and none is on its way. Press one, or just run on.
    WantsKey(Want),
    /// The last step wrote to this linear address, which is [watched](Machine::watch).
    Wrote(usize),
    /// The program is over.
    Ended(End),
}

/// How badly a program wants a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// It goes on without one.
    Polling,
    /// It waits for one.
    Blocked,
}

/// How a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// By its own wish, with this code.
    Exited(u8),
    /// It was stopped.
    Failed(Fault),
}

/// Why a program was stopped, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The cause.
    pub message: Message,
    /// The [location](Machine::location) in the program.
    pub at: Address,
}

/// A PC. A clone is a snapshot of little more than 1 MiB.
#[derive(Clone)]
pub struct Machine {
    pub(super) cpu: Cpu,
    pub(super) devices: Devices,
    pub(super) display: Display,
    pub(super) firmware: Firmware,
    pub(super) mouse: Mouse,
    pub(super) dos: Dos,
    pub(super) code_page: CodePage,
    /// The processor rests until then, or until an interrupt.
    pub(super) asleep_until: Option<Time>,
    pub(super) want: Option<Want>,
    pub(super) end: Option<End>,
    pub(super) watched: Vec<Range<usize>>,
    pub(super) watched_write: Option<usize>,
    speed: Speed,
    time: Time,
    steps: u64,
    /// The steps that services would have taken, were they 8086 code.
    charged: u64,
}

impl Default for Machine {
    /// Switched on at noon on the first day of 2000.
    fn default() -> Self {
        Self::new(jiff::civil::datetime(2000, 1, 1, 12, 0, 0, 0))
    }
}

impl Machine {
    /// A machine with a blank screen and no program, whose clock shows `clock`.
    pub fn new(clock: DateTime) -> Self {
        let mut machine = Self {
            cpu: Cpu::default(),
            devices: Devices::new(clock),
            display: Display::default(),
            firmware: Firmware::default(),
            mouse: Mouse::default(),
            dos: Dos::default(),
            code_page: CodePage::default(),
            asleep_until: None,
            want: None,
            end: Some(End::Exited(0)),
            watched: Vec::new(),
            watched_write: None,
            speed: Speed::default(),
            time: Time::default(),
            steps: 0,
            charged: 0,
        };
        machine.install_firmware();
        machine.mirror_display(0..video::MEMORY_SIZE);
        machine.watch(&[]);
        machine
    }

    /// The steps done so far. A step is an instruction, one repetition of a string instruction, or
    /// the entry into a hardware interrupt. A service is about three, in the ROM.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The steps, plus those that the services would have taken as 8086 code.
    pub fn work(&self) -> u64 {
        self.steps + self.charged
    }

    /// The virtual time.
    pub fn time(&self) -> Time {
        self.time
    }

    /// How much time a step takes.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// Changes how much time a step takes. To a replay this is input, like a key.
    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
    }

    /// Says how to show and type the bytes from 80h up.
    pub fn set_code_page(&mut self, code_page: CodePage) {
        self.code_page = code_page;
    }

    /// How the program ended, if it has.
    pub fn end(&self) -> Option<&End> {
        self.end.as_ref()
    }

    /// Lets a program that has ended run on, once a debugger has given it somewhere to go.
    pub fn revive(&mut self) {
        self.end = None;
    }

    /// Presses and releases a key.
    pub fn press(&mut self, key: Key) {
        self.devices
            .keyboard
            .send(keys::strokes(key, self.code_page), self.time);
    }

    /// The speaker's tone in hertz, while it sounds.
    pub fn speaker(&self) -> Option<f32> {
        self.devices.speaker().filter(|_| self.end.is_none())
    }

    /// Whether BEL was written since the last call.
    pub fn take_bell(&mut self) -> bool {
        mem::take(&mut self.display.bell)
    }

    /// Whether video memory has changed since the last call.
    pub fn take_screen_change(&mut self) -> bool {
        mem::take(&mut self.display.was_written)
    }

    /// Whether nothing that anyone could notice will happen before the next key.
    pub fn is_idle(&self) -> bool {
        self.is_waiting_for_key()
            && self.devices.keyboard.is_idle()
            && !self.devices.pic.has_request()
            && !self.is_timer_hooked()
    }

    /// Does one step, letting time pass if the processor rests.
    pub fn step(&mut self) -> Stop {
        self.run(Until::steps(self.steps + 1))
    }

    /// Runs the program. How a run is cut into calls makes no difference to it.
    pub fn run(&mut self, until: Until) -> Stop {
        self.watched_write = None;
        loop {
            if let Some(end) = &self.end {
                return Stop::Ended(end.clone());
            }
            if self.steps >= until.steps || self.time >= until.time {
                return Stop::Reached;
            }
            let next_event = self.devices.advance(self.time);
            let requested = self.devices.pic.has_request();
            if requested && self.cpu.is_interruptible() {
                self.asleep_until = None;
                self.cpu.interrupt(self.devices.pic.acknowledge());
                self.count(1);
            } else if self.is_stuck() {
                if until.time != Time::NEVER {
                    self.time = until.time;
                }
                return Stop::WantsKey(Want::Blocked);
            } else if let Some(alarm) = self.asleep_until {
                self.time = self.time.max(alarm.min(next_event).min(until.time));
                self.asleep_until = Some(alarm).filter(|&alarm| alarm > self.time);
            } else {
                let in_time = self
                    .time
                    .steps_until(next_event.min(until.time), self.speed);
                self.execute(in_time.min(until.steps - self.steps), requested);
            }
            self.deliver_writes();
            let want = self.want.take();
            if let Some(linear) = self.watched_write {
                return Stop::Wrote(linear);
            }
            if let Some(want) = want {
                return Stop::WantsKey(want);
            }
        }
    }

    /// Whether the processor rests, and nothing is on its way that could wake it.
    fn is_stuck(&self) -> bool {
        self.asleep_until == Some(Time::NEVER) && !self.devices.will_interrupt()
    }

    fn execute(&mut self, steps: u64, requested: bool) {
        let (done, exit) = self.cpu.run(steps, requested);
        self.count(done);
        if self.watches_key_ring() {
            self.poll_keyboard();
        }
        match exit {
            None => {}
            Some(Exit::Input(input)) => {
                let low = self.read_port(input.port);
                let high = if input.word {
                    self.read_port(input.port.wrapping_add(1))
                } else {
                    0
                };
                self.cpu.receive(input, u16::from_le_bytes([low, high]));
            }
            Some(Exit::Output { port, word, value }) => {
                self.write_port(port, value as u8);
                if word {
                    self.write_port(port.wrapping_add(1), (value >> 8) as u8);
                }
            }
            Some(Exit::Halt) => self.halt(),
            Some(Exit::Invalid) => self.trap(),
        }
    }

    fn count(&mut self, steps: u64) {
        self.steps += steps;
        self.time = self.time.after_steps(steps, self.speed);
    }

    /// Lets a service take the time of so many steps.
    pub(super) fn charge(&mut self, steps: usize) {
        self.charged += steps as u64;
        self.time = self.time.after_steps(steps as u64, self.speed);
    }

    /// Stops the program.
    pub(super) fn fail(&mut self, message: Message) {
        self.end = Some(End::Failed(Fault {
            message,
            at: self.location(),
        }));
    }

    /// A HLT that nothing could follow ends the program, as users of emu8086 expect.
    fn halt(&mut self) {
        if self.cpu.is_at_fence() || !self.cpu.is_interruptible() {
            return self.terminate(0);
        }
        self.asleep_until = Some(Time::NEVER);
        if self.is_keyboard_hooked() {
            self.poll_keyboard();
        }
    }

    fn poll_keyboard(&mut self) {
        if self.devices.keyboard.is_idle() && !self.devices.pic.is_serving(pic::KEYBOARD) {
            self.want = Some(Want::Polling);
        }
    }

    fn read_port(&mut self, port: u16) -> u8 {
        if display::PORTS.contains(&port) {
            return self.read_display_port(port);
        }
        if matches!(port, 0x60 | 0x64) {
            self.poll_keyboard();
        }
        self.devices.read(port, self.time)
    }

    fn write_port(&mut self, port: u16, value: u8) {
        if display::PORTS.contains(&port) {
            self.write_display_port(port, value);
        } else {
            self.devices.write(port, value, self.time);
        }
    }
}
