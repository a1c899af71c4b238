//! Running instructions that the program overwrites.
//!
//! The bytes that it writes are no longer marked, so a write to them costs no more than one to a
//! variable. Instead the instruction gets one of these handlers, which looks at them before it runs:
//!
//! | handler | for an instruction whose |
//! |---|---|
//! | [`refill`] | immediate or displacement alone is written |
//! | [`reselect`] | operation alone flips between two |
//! | [`run_draft`] | bytes change in any other way |
//! | [`reread`] | bytes are new at every run, but keep their length |

use std::cell::Cell;
use std::ops::Range;

use super::code::Code;
use super::decode::decode;
use super::drafts::may_run_unmarked;
use super::op::{Field, Form, Op, Ops, Repeat, State, UNLINKED, Window, window_at};
use super::step::{self, Handler};
use super::{Core, Memory};

/// After so many runs, rewritten code is decoded and marked again, in case it has come to rest.
const RUNS: u16 = 2000;
/// After so many drafts in a row that ran only once, `reread` is tried.
const MISSES: u16 = 8;

/// What a patched instruction keeps beside its slot.
#[derive(Clone)]
pub struct Guard {
    /// The instruction's own handler.
    handler: Handler,
    /// For `reselect`, the values that the byte has had, each with its handler.
    choices: [Cell<Option<(u8, Handler)>>; 2],
    /// Of the part that is written.
    linear: u32,
    /// The length of that part.
    part: u8,
}

impl Guard {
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
            handler: op.handler,
            choices: Default::default(),
            linear: op.at.plus(part.start.into()).linear() as u32,
            part: part.end - part.start,
        };
        Some((guard, handler))
    }

    /// Whether a byte is in the part that was written before.
    pub fn has_in_part(&self, linear: usize) -> bool {
        linear.wrapping_sub(self.linear as usize) < self.part.into()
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
    let guard = code.guard(cell.get().note)?;
    let window = core.memory.get(guard.linear as usize..)?.first_chunk()?;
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
    (guard.handler)(core, code, ops)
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

/// Adds a choice if there is room, and it differs only in its handler. If not, drafts take over.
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
        _ => cell.set(Op {
            note: 0,
            ..old.rewritten()
        }),
    }
    step::enter(core, code, ops)
}

/// Goes on in a draft of the code that starts here.
pub fn run_draft(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    let Some(cell) = ops.first() else { return 0 };
    let Op { at, note: runs, .. } = cell.get();
    if runs >= RUNS {
        return settle_all(core, code, ops);
    }
    cell.update(|op| Op {
        note: runs + 1,
        ..op
    });
    let slot = code.drafts.borrow().find(&core.memory, at);
    match slot.and_then(|slot| code.ahead(slot, ops.len() - 1)) {
        Some(draft) => {
            cell.update(|op| Op {
                displacement: 0,
                ..op
            });
            step::enter(core, code, draft)
        }
        None => run_new_draft(core, code, ops),
    }
}

#[inline(never)]
fn run_new_draft(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    let Some(cell) = ops.first() else { return 0 };
    let Op {
        at,
        displacement: misses,
        ..
    } = cell.get();
    cell.update(|op| match misses {
        MISSES => Op {
            handler: reread,
            ..op
        },
        _ => Op {
            displacement: misses + 1,
            ..op
        },
    });
    let slot = code.drafts.borrow_mut().make(code, &core.memory, at);
    match slot.and_then(|slot| code.ahead(slot, ops.len() - 1)) {
        Some(draft) => step::enter(core, code, draft),
        None => settle(core, code, ops),
    }
}

/// Decodes an instruction into its own slot and runs it, or else goes back to drafts.
fn reread(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    let Some(cell) = ops.first() else { return 0 };
    let Op {
        at,
        next,
        note: runs,
        ..
    } = cell.get();
    let new = core.memory[at.linear()..]
        .first_chunk()
        .and_then(|window| Some(code.drafts.borrow().forms.find(window)?.op(at, window)));
    let Some(new) = new
        .filter(|new| new.next == next && runs < RUNS && may_run_unmarked(new, code, &core.memory))
    else {
        cell.update(Op::rewritten);
        return step::enter(core, code, ops);
    };
    // They are stored only if they differ, so that the host need not wait for the lookup to use them.
    if new.operands != cell.get().operands {
        cell.update(|op| Op {
            operands: new.operands,
            ..op
        });
    }
    cell.update(|op| Op {
        displacement: new.displacement,
        note: runs + 1,
        ..op
    });
    set_immediate(cell, new.immediate);
    (new.handler)(core, code, ops)
}

/// Settles a row of overwritten instructions, of which drafts let only a few count their runs.
#[cold]
#[inline(never)]
fn settle_all(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    ops.iter()
        .take_while(|cell| matches!(cell.get().state, State::Patched | State::Rewritten))
        .for_each(|cell| cell.update(Op::stale));
    step::stop(core, code, ops)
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
