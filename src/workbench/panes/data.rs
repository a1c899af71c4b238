//! The registers, the stack, the variables and memory.

use super::{CHANGED, Target};
use crate::msg;
use crate::pc::cpu::Address;
use crate::pc::cpu::Register::{self, *};
use crate::ui::{Align, Canvas, Point, Rect};
use crate::video::Attribute;
use crate::workbench::debugger::{Datum, Debugger, hex, shown};
use crate::workbench::editor::syntax::BREAKPOINT;
use crate::workbench::prompt::{FLAGS, name_of};

pub const REGISTERS: Rect = Rect::new(52, 2, 17, 10);
pub const STACK: Rect = Rect::new(70, 2, 10, 15);
pub const VARIABLES: Rect = Rect::new(0, 13, 30, 4);
pub const MEMORY: Rect = Rect::new(31, 13, 38, 4);
/// The bytes in a row of the memory pane.
pub const ACROSS: i32 = 8;
/// Two in a row.
const PAIRS: [Register; 13] = [Ax, Si, Bx, Di, Cx, Bp, Dx, Sp, Ds, Es, Ss, Cs, Ip];
const NAME_WIDTH: i32 = 11;

/// Something in a pane that can be chosen, and where its value stands.
pub struct Spot {
    pub target: Target,
    pub area: Rect,
}

/// A cursor among more rows than a pane shows.
#[derive(Clone, Copy, Default)]
pub struct Window {
    pub top: i32,
    pub cursor: i32,
}

impl Window {
    /// Moves the cursor among `count` things, `across` in a row, and keeps it within `rows`.
    pub fn move_to(&mut self, cursor: i32, count: i32, across: i32, rows: i32) {
        self.cursor = cursor.min(count - 1).max(0);
        let row = self.cursor / across;
        self.top = self.top.clamp((row + 1 - rows).max(0), row);
    }
}

pub fn register_spots() -> Vec<Spot> {
    let at = |x, y, width, height| Rect::new(REGISTERS.x + 1 + x, REGISTERS.y + y, width, height);
    let registers = (0..).zip(PAIRS).map(|(n, register)| Spot {
        target: Target::Register(register),
        area: at(8 * (n % 2), n / 2, 7, 1),
    });
    let flags = (0..).zip(FLAGS).map(|(n, (flag, ..))| Spot {
        target: Target::Flag(flag),
        area: at(2 * n, 8, 1, 2),
    });
    registers.chain(flags).collect()
}

pub fn draw_registers(canvas: &mut Canvas, debugger: &Debugger) {
    let (now, before, theme) = (
        debugger.machine().registers(),
        debugger.registers_before(),
        canvas.theme,
    );
    let lit = |is_changed: bool| {
        if is_changed && !debugger.is_running() {
            CHANGED
        } else {
            theme.text
        }
    };
    let spots = register_spots();
    for (Spot { area, .. }, register) in spots.iter().zip(PAIRS) {
        canvas.print(area.origin(), name_of(register), theme.frame);
        let value = now.get(register);
        canvas.print(
            area.origin() + (3, 0),
            format!("{value:04X}"),
            lit(value != before.get(register)),
        );
    }
    for (Spot { area, .. }, (flag, letter, _)) in spots[PAIRS.len()..].iter().zip(FLAGS) {
        let is_set = now.flags.has(flag);
        canvas.put(area.origin(), letter, theme.frame);
        canvas.put(
            area.origin() + (0, 1),
            if is_set { '1' } else { '0' },
            lit(is_set != before.flags.has(flag)),
        );
    }
}

fn colours_of(datum: &Datum, debugger: &Debugger, usual: Attribute) -> Attribute {
    let bytes = datum.bytes();
    let overlaps =
        |watch: &Datum| watch.bytes().start < bytes.end && bytes.start < watch.bytes().end;
    if debugger.has_changed(bytes.clone()) && !debugger.is_running() {
        CHANGED
    } else if debugger.watches().iter().any(overlaps) {
        BREAKPOINT
    } else {
        usual
    }
}

/// The word so many places down from the top of the stack.
pub fn stack_word(debugger: &Debugger, depth: i32) -> Datum {
    Datum::unnamed(
        debugger
            .machine()
            .registers()
            .address(Ss, Sp)
            .plus(2 * depth as u16),
        2,
    )
}

/// How many words lie between SP and the end of its segment.
pub fn stack_depth(debugger: &Debugger) -> i32 {
    i32::from(debugger.machine().registers().get(Sp).wrapping_neg() / 2)
}

pub fn draw_stack(canvas: &mut Canvas, top: i32, debugger: &Debugger) {
    let theme = canvas.theme;
    if stack_depth(debugger) == 0 {
        let empty = msg!("workbench-empty-stack");
        canvas.line(STACK.row(1), Align::Centre, empty, theme.dim);
    }
    for (y, depth) in (0..STACK.height).zip(top..stack_depth(debugger)) {
        let (word, at) = (stack_word(debugger, depth), STACK.row(y).origin());
        let is_base = word.at.offset == debugger.machine().registers().get(Bp);
        let label = if is_base {
            "  BP".into()
        } else {
            format!("{:04X}", word.at.offset)
        };
        canvas.print(at, label, if is_base { theme.frame } else { theme.dim });
        canvas.put(
            at + (4, 0),
            if depth == 0 { '►' } else { ' ' },
            theme.accent,
        );
        let value = format!("{:04X}", debugger.machine().read_word(word.at));
        let usual = if debugger.is_beyond_stack(word.at) {
            theme.dim
        } else {
            theme.text
        };
        canvas.print(at + (5, 0), value, colours_of(&word, debugger, usual));
    }
}

/// A variable's first elements in hexadecimal, with a space between them.
pub fn elements(datum: &Datum, debugger: &Debugger, most: usize) -> String {
    let bytes = debugger
        .machine()
        .read(datum.at, datum.size * datum.count.min(most));
    let number = |element: &[u8]| hex(&element.iter().rev().copied().collect::<Vec<_>>(), "");
    bytes
        .chunks(datum.size)
        .map(number)
        .collect::<Vec<_>>()
        .join(" ")
}

/// A number in hexadecimal and decimal, a string as text, and any other array in hexadecimal.
fn value_of(datum: &Datum, debugger: &Debugger) -> String {
    let most = VARIABLES.width as usize;
    let bytes = debugger
        .machine()
        .read(datum.at, (datum.size * datum.count).min(most));
    let is_text = |byte: &u8| matches!(byte, b'\t' | b'\n' | b'\r' | b' '..=0xFE);
    let numbers = elements(datum, debugger, most);
    match (datum.count, &bytes[..]) {
        (1, &[byte @ b' '..=b'~']) => format!("{numbers} = {byte} '{}'", char::from(byte)),
        (1, _) if datum.size <= 4 => {
            format!(
                "{numbers} = {}",
                bytes
                    .iter()
                    .rev()
                    .fold(0, |sum, &byte| sum << 8 | u32::from(byte))
            )
        }
        (2.., [most @ .., last])
            if datum.size == 1 && most.iter().all(is_text) && (is_text(last) || *last == 0) =>
        {
            format!("\"{}\"", shown(&bytes, debugger.code_page()))
        }
        _ => numbers,
    }
}

pub fn draw_variables(canvas: &mut Canvas, top: i32, debugger: &Debugger) {
    let theme = canvas.theme;
    if debugger.variables().next().is_none() {
        canvas.line(
            VARIABLES.row(1),
            Align::Centre,
            msg!("workbench-no-variables"),
            theme.dim,
        );
    }
    for (y, variable) in (0..VARIABLES.height).zip(debugger.variables().skip(top as usize)) {
        let (name, value) = VARIABLES.row(y).split_left(NAME_WIDTH);
        let is_watched = debugger.watches().contains(&variable);
        canvas.line(
            name.inset(1, 0),
            Align::Left,
            &variable.name,
            if is_watched { BREAKPOINT } else { theme.frame },
        );
        canvas.line(
            value,
            Align::Left,
            value_of(&variable, debugger),
            colours_of(&variable, debugger, theme.text),
        );
    }
}

/// Where the digits of the memory pane's nth byte stand.
pub fn byte_area(n: i32) -> Rect {
    Rect::new(MEMORY.x + 5 + 3 * (n % ACROSS), MEMORY.y + n / ACROSS, 2, 1)
}

/// Which byte of the memory pane a cell shows, in digits or as a character.
pub fn byte_at(at: Point) -> i32 {
    let Point { x, y } = at - byte_area(0).origin();
    y * ACROSS
        + (if x < 3 * ACROSS {
            x / 3
        } else {
            x - 3 * ACROSS
        })
        .clamp(0, ACROSS - 1)
}

pub fn draw_memory(canvas: &mut Canvas, first: Address, debugger: &Debugger) {
    let theme = canvas.theme;
    for n in 0..ACROSS * MEMORY.height {
        let (at, area) = (first.plus(n as u16), byte_area(n));
        let byte = debugger.machine().memory()[at.linear()];
        if n % ACROSS == 0 {
            canvas.print((MEMORY.x, area.y), format!("{:04X}", at.offset), theme.dim);
        }
        canvas.print(
            area.origin(),
            hex(&[byte], ""),
            colours_of(&Datum::unnamed(at, 1), debugger, theme.text),
        );
        let character = if byte == 0 { 0xFA } else { byte };
        canvas.byte(
            (byte_area(0).x + 3 * ACROSS + n % ACROSS, area.y),
            character,
            theme.success,
        );
    }
}
