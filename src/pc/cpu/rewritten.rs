//! Running instructions that the program overwrites.
//!
//! The bytes that it writes are no longer marked, so a write to them costs no more than one to a
//! variable. Instead the instruction gets one of these handlers, which looks at them before it runs:
//!
//! | handler | for an instruction whose |
//! |---|---|
//! | [`refill`] | immediate or displacement alone is written |
//! | [`reselect`] | operation alone flips between two |
//! | [`reread`] | bytes changed lately |
//! | [`recheck`] | bytes were the same the last two times |
//! | [`run_aside`] | length has changed |

use std::cell::Cell;
use std::ops::Range;
use std::ptr::fn_addr_eq;

use super::code::{Code, SPARE};
use super::decode::decode;
use super::op::{Field, Form, Op, Ops, Repeat, State, UNLINKED, Window, window_at};
use super::step::{self, Handler};
use super::{Address, Core, Memory};

/// After so many runs with the same bytes, these are marked again.
const RUNS: u8 = 250;
/// After so many runs aside with the same handler, the code is laid out anew.
const RUNS_ASIDE: u8 = 3;

/// What an overwritten instruction keeps beside its slot.
#[derive(Clone)]
pub struct Guard {
    /// The instruction's own handler.
    handler: Cell<Handler>,
    /// The bytes that `recheck` expects, and a mask that covers them.
    bytes: Cell<u64>,
    mask: u64,
    /// For `reselect`, the values that the byte has had, each with its handler.
    choices: [Cell<Option<(u8, Handler)>>; 2],
    /// Of the instruction, or for `refill` and `reselect` of the part that is written.
    linear: Cell<u32>,
    /// The length of that part.
    part: u8,
    /// The length that fits the slot.
    length: u8,
    /// Since it last changed.
    runs: Cell<u8>,
}

impl Guard {
    /// Nothing fits the slot of an instruction where there may be a fence.
    pub fn new(op: &Op, is_fenced: bool) -> Self {
        Self {
            handler: Cell::new(op.handler),
            bytes: Cell::new(0),
            mask: !u64::MAX.unbounded_shl(8 * u32::from(op.length())),
            choices: Default::default(),
            linear: Cell::new(op.at.linear() as u32),
            part: 0,
            length: if is_fenced { 0 } else { op.length() as u8 },
            runs: Cell::new(0),
        }
    }

    /// The guard and the handler for an instruction of which only the byte `written` was written.
    pub fn of_part(op: &Op, memory: &Memory, written: u8) -> Option<(Self, Handler)> {
        // Generated code is mostly written from its first byte on, and is spared the decoding.
        let form = (written > 0).then(|| decode(&window_at(memory, op.at)));
        let (part, handler) = match form.filter(|form| written >= form.head) {
            Some(form) => refill_for(&form, written)?,
            None if op.operands.repeat == Repeat::Once => {
                (written..written + 1, reselect as Handler)
            }
            None => return None,
        };
        let guard = Self {
            linear: Cell::new(op.at.plus(part.start.into()).linear() as u32),
            part: part.end - part.start,
            ..Self::new(op, false)
        };
        Some((guard, handler))
    }

    /// Whether a byte is in the part that was written before.
    pub fn has_in_part(&self, linear: usize) -> bool {
        linear.wrapping_sub(self.linear.get() as usize) < self.part.into()
    }

    #[inline(always)]
    fn covered(&self, &[a, b, c, d, e, f, g, h, ..]: &Window) -> u64 {
        u64::from_le_bytes([a, b, c, d, e, f, g, h]) & self.mask
    }

    /// Counts a run, and says whether it is within `most`.
    #[inline(always)]
    fn count_run(&self, most: u8) -> bool {
        self.runs.update(|runs| runs + 1);
        self.runs.get() <= most
    }
}

/// The first of `ops`, its guard, and the bytes that this watches.
#[inline(always)]
fn guarded<'a>(
    core: &'a Core,
    code: &'a Code,
    ops: &'a Ops,
) -> Option<(&'a Cell<Op>, &'a Guard, &'a Window)> {
    let cell = ops.first()?;
    let guard = code.guard(cell.get().slot)?;
    let window = core
        .memory
        .get(guard.linear.get() as usize..)?
        .first_chunk()?;
    Some((cell, guard, window))
}

// The kinds of field, and what they are for.
const BYTE: usize = 0;
const SIGNED: usize = 1;
const WORD: usize = 2;
const IMMEDIATE: u8 = 0;
const TARGET: u8 = 1;
const DISPLACEMENT: u8 = 2;

/// The bytes of the field that has the byte `written`, and the handler that rereads them.
fn refill_for(form: &Form, written: u8) -> Option<(Range<u8>, Handler)> {
    let is_immediate = form.immediate.bytes().contains(&written);
    let field = if is_immediate {
        form.immediate
    } else {
        form.displacement
    };
    let handler: Handler = match (field, is_immediate, form.is_relative) {
        (Field::Byte(_), true, _) => refill::<BYTE, IMMEDIATE>,
        (Field::Signed(_), true, false) => refill::<SIGNED, IMMEDIATE>,
        (Field::Word(_), true, false) => refill::<WORD, IMMEDIATE>,
        (Field::Signed(_), true, true) => refill::<SIGNED, TARGET>,
        (Field::Word(_), true, true) => refill::<WORD, TARGET>,
        (Field::Signed(_), false, _) => refill::<SIGNED, DISPLACEMENT>,
        (Field::Word(_), false, _) => refill::<WORD, DISPLACEMENT>,
        _ => return None,
    };
    field
        .bytes()
        .contains(&written)
        .then_some((field.bytes(), handler))
}

fn refill<const KIND: usize, const ROLE: u8>(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    let Some((cell, guard, window)) = guarded(core, code, ops) else {
        return settle(core, code, ops);
    };
    let value = [Field::Byte(0), Field::Signed(0), Field::Word(0)][KIND].read(window);
    match ROLE {
        IMMEDIATE => cell.update(|op| Op {
            immediate: value,
            ..op
        }),
        TARGET => set_immediate(cell, cell.get().next.wrapping_add(value)),
        _ => cell.update(|op| Op {
            displacement: value,
            ..op
        }),
    }
    guard.handler.get()(core, code, ops)
}

#[inline(always)]
fn set_immediate(cell: &Cell<Op>, immediate: u16) {
    if immediate != cell.get().immediate {
        cell.update(|op| Op {
            immediate,
            link: UNLINKED,
            ..op
        });
    }
}

fn reselect(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    if let Some((_, guard, &[byte, ..])) = guarded(core, code, ops) {
        for choice in &guard.choices {
            if let Some((known, handler)) = choice.get()
                && known == byte
            {
                return handler(core, code, ops);
            }
        }
    }
    add_choice(core, code, ops)
}

/// Adds a choice if there is room, and it differs only in its handler. If not, `reread` takes over.
#[cold]
#[inline(never)]
fn add_choice(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    let Some((cell, guard, &[byte, ..])) = guarded(core, code, ops) else {
        return settle(core, code, ops);
    };
    let old = cell.get();
    let window = &window_at(&core.memory, old.at);
    let new = decode(window).op(old.at, window);
    let rest = |op: Op| (op.next, op.operands, op.immediate, op.displacement);
    match guard.choices.iter().find(|choice| choice.get().is_none()) {
        Some(free) if rest(new) == rest(old) => free.set(Some((byte, new.handler))),
        _ => {
            guard.linear.set(old.at.linear() as u32);
            cell.set(Op {
                handler: reread,
                state: State::Rewritten,
                ..old
            });
        }
    }
    step::enter(core, code, ops)
}

/// Decodes an instruction into its own slot, and runs it.
#[inline(never)]
pub fn reread(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    let Some((cell, guard, window)) = guarded(core, code, ops) else {
        return settle(core, code, ops);
    };
    let Some(form) = code.forms.find(window) else {
        return settle(core, code, ops);
    };
    let mut is_same = fn_addr_eq(guard.handler.replace(form.handler), form.handler);
    if form.length != guard.length {
        guard.runs.update(|runs| runs * u8::from(is_same));
        return run_aside(core, code, ops);
    }
    // Only what differs is stored, so that the host need not wait for the lookup to use the rest.
    let Op {
        operands,
        displacement,
        immediate,
        ..
    } = form.fill(cell.get(), window);
    if operands != cell.get().operands {
        cell.update(|op| Op { operands, ..op });
        is_same = false;
    }
    is_same &= (displacement, immediate) == (cell.get().displacement, cell.get().immediate);
    cell.update(|op| Op { displacement, ..op });
    set_immediate(cell, immediate);
    if is_same {
        guard.bytes.set(guard.covered(window));
        guard.runs.set(0);
        cell.update(|op| Op {
            handler: recheck,
            ..op
        });
    }
    (form.handler)(core, code, ops)
}

fn recheck(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    let Some((cell, guard, window)) = guarded(core, code, ops) else {
        return settle(core, code, ops);
    };
    if guard.covered(window) != guard.bytes.get() {
        cell.update(|op| Op {
            handler: reread,
            ..op
        });
        reread(core, code, ops)
    } else if guard.count_run(RUNS) {
        guard.handler.get()(core, code, ops)
    } else {
        settle(core, code, ops)
    }
}

/// Runs an instruction in the spare slots, since the next slot's does not follow it.
#[inline(never)]
fn run_aside(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    if let Some((cell, guard, window)) = guarded(core, code, ops)
        && let Some(form) = code.forms.find(window)
        && let Some(spare @ [first, second, ..]) = code.ahead(SPARE, ops.len() - 1)
        && let at = cell.get().at
        && !code.is_fence(at, &core.memory)
        && guard.count_run(RUNS_ASIDE)
    {
        let next = at.offset.wrapping_add(form.length.into());
        first.update(|op| form.fill(Op { at, next, ..op }, window));
        second.update(|detour| Op {
            at: Address::new(at.segment, next),
            ..detour
        });
        return (form.handler)(core, code, spare);
    }
    settle(core, code, ops)
}

/// Ends the chain, and leaves the instruction for the cache to decode and mark.
#[cold]
#[inline(never)]
fn settle(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    if let Some(cell) = ops.first() {
        cell.update(Op::stale);
    }
    step::stop(core, code, ops)
}
