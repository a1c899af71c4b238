//! The call bench: choose a function, fill in its registers, and see what it did.

use super::Command;
use super::desk::Desk;
use super::tool::{Tool, key_item};
use crate::audio::Effect;
use crate::bios::script::Step;
use crate::input::{Code, Event, Key};
use crate::lab::bench::Bench;
use crate::lab::functions::{FUNCTIONS, Function, named};
use crate::lab::sentence::explain_step;
use crate::msg;
use crate::text::Message;
use crate::ui::{Align, Canvas, Context, Item, List, ListEvent, Rect, TextField};

const LIST_WIDTH: i32 = 25;
const FORM_ROWS: i32 = 7;
/// How many changed bytes there is room to list.
const LISTED: usize = 4;
const LONGEST_LINE: usize = 2000;
/// The function that is offered first, since it leaves something to see.
const FIRST: &str = "09";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    List,
    Field(usize),
    Line,
}

pub struct Calls {
    list: List,
    /// Each function's fields, so that what was typed is still there on coming back.
    forms: Vec<Vec<TextField>>,
    line: TextField,
    focus: Focus,
    error: Option<Message>,
}

fn field(text: &str) -> TextField {
    TextField::new(text, LONGEST_LINE)
}

impl Default for Calls {
    fn default() -> Self {
        let form = |function: &Function| {
            function
                .fields
                .iter()
                .map(|(_, _, example)| field(example))
                .collect()
        };
        Self {
            list: List::new(
                FUNCTIONS
                    .iter()
                    .position(|function| function.number == FIRST)
                    .unwrap_or(0),
            ),
            forms: FUNCTIONS.iter().map(form).collect(),
            line: field(""),
            focus: Focus::List,
            error: None,
        }
    }
}

impl Calls {
    fn function(&self) -> &'static Function {
        &FUNCTIONS[self.list.selected()]
    }

    fn fields(&mut self) -> &mut [TextField] {
        &mut self.forms[self.list.selected()]
    }

    /// The form as a line of a script.
    fn form_line(&self) -> String {
        let Function { number, fields } = self.function();
        let name = if number.len() == 2 { "AH" } else { "AX" };
        let typed = fields
            .iter()
            .zip(&self.forms[self.list.selected()])
            .filter(|(_, field)| !field.text().trim().is_empty());
        typed.fold(format!("{name}={number}"), |line, ((name, ..), field)| {
            format!("{line} {name}={}", field.text())
        })
    }

    fn move_focus(&mut self, by: isize) {
        let fields = (0..self.fields().len()).map(Focus::Field);
        let order: Vec<Focus> = [Focus::List]
            .into_iter()
            .chain(fields)
            .chain([Focus::Line])
            .collect();
        let place = order
            .iter()
            .position(|&focus| focus == self.focus)
            .unwrap_or(0);
        self.focus = order[(place as isize + by).rem_euclid(order.len() as isize) as usize];
        // So that typing replaces the value.
        if let Focus::Field(n) = self.focus {
            self.fields()[n] = field(&self.fields()[n].text());
        }
    }

    fn run(&mut self, bench: &mut Bench, context: &mut Context) {
        let line = if self.focus == Focus::Line && !self.line.text().trim().is_empty() {
            self.line.text()
        } else {
            self.form_line()
        };
        let Some(step) = Step::parse(&line).transpose() else {
            return;
        };
        self.error = step.and_then(|step| bench.run(step)).err();
        if self.error.is_some() {
            return context.play(Effect::Error);
        }
        if bench.outcome().is_some_and(|outcome| outcome.bell) {
            context.play(Effect::Bell);
        }
        self.line = field(&self.line.text());
        self.move_focus(0);
    }

    fn draw_form(&mut self, canvas: &mut Canvas, area: Rect) {
        let (theme, function, focus) = (canvas.theme, self.function(), self.focus);
        for (n, (&(name, meaning, _), field)) in
            function.fields.iter().zip(self.fields()).enumerate()
        {
            let (label, rest) = area.row(n as i32).split_left(5);
            let (value, words) = rest.split_left(if name == "DATA" { 22 } else { 10 });
            canvas.line(label, Align::Left, name, theme.accent);
            draw_field(canvas, field, value.inset(1, 0), focus == Focus::Field(n));
            if name != "DATA" {
                for (x, arrow, by) in [(value.x, '◄', -1), (value.right() - 1, '►', 1)] {
                    canvas.put((x, value.y), arrow, theme.dim);
                    canvas.hot_spot(Rect::new(x, value.y, 1, 1), Command::Adjust(n, by));
                }
            }
            canvas.line(
                words.split_left(1).1,
                Align::Left,
                msg!(format!("lab-field-{meaning}")),
                theme.text,
            );
        }
        let spare = area.split_top(function.fields.len() as i32).1;
        if let Ok(Some(step)) = Step::parse(&self.form_line()) {
            let sentence = canvas.lang.tr(&explain_step(&step));
            let spare = spare
                .split_top(i32::from(spare.height > 2 && !function.fields.is_empty()))
                .1;
            if spare.height == 1 {
                canvas.line(spare, Align::Left, sentence, theme.dim);
            } else {
                canvas.paragraph(spare, Align::Left, sentence, theme.dim);
            }
        }
    }
}

/// A rule that begins with a heading.
fn draw_rule(canvas: &mut Canvas, row: Rect, heading: Message) {
    canvas.fill(row, '─', canvas.theme.dim);
    let width = canvas.print(row.origin(), heading, canvas.theme.frame);
    canvas.put(row.origin() + (width, 0), ' ', canvas.theme.dim);
}

/// A text field on the desktop, where a dialog's colours for it might not show.
fn draw_field(canvas: &mut Canvas, field: &mut TextField, area: Rect, focused: bool) {
    let theme = canvas.theme;
    canvas.theme.field = theme.selected;
    if theme.dialog.background() != theme.background() {
        canvas.theme.field_focused = theme.dialog;
    }
    field.draw(canvas, area, focused);
    canvas.theme = theme;
}

/// The latest step's sentence, the registers that it returned and the bytes that it changed.
fn draw_outcome(canvas: &mut Canvas, area: Rect, bench: &Bench) {
    let theme = canvas.theme;
    let Some(outcome) = bench.outcome() else {
        canvas.paragraph(
            area.split_top(1).1,
            Align::Centre,
            msg!("lab-nothing-run"),
            theme.dim,
        );
        return;
    };
    let step = msg!("lab-step-number", n = bench.taken());
    let (labels, values) = area.split_left(9.max(canvas.measure(&step) + 1));
    canvas.line(labels, Align::Left, step, theme.dim);
    canvas.line(
        values,
        Align::Left,
        canvas.lang.tr(&explain_step(&outcome.step)),
        theme.success,
    );
    canvas.line(labels.row(1), Align::Left, msg!("lab-returned"), theme.dim);
    let (sent, mut returned) = (named(outcome.step.registers), named(outcome.returned));
    if outcome.step.poke.is_some() {
        returned = canvas.lang.tr(&msg!("lab-no-call"));
    } else if !outcome.table.is_empty() {
        returned = outcome
            .table
            .iter()
            .fold(returned + " ES:DX=", |text, byte| {
                format!("{text}{byte:02X}")
            });
    }
    canvas.line(values.row(1), Align::Left, &returned, theme.text);
    for (n, (before, after)) in (0..).zip(sent.split(' ').zip(named(outcome.returned).split(' '))) {
        if before != after {
            canvas.recolour(Rect::new(values.x + 8 * n, values.y + 1, 7, 1), |_| {
                theme.accent.inverse()
            });
        }
    }
    canvas.line(labels.row(2), Align::Left, msg!("lab-changed"), theme.dim);
    let count = canvas.line(
        values.row(2),
        Align::Left,
        msg!("lab-bytes", count = outcome.changed.len()),
        theme.accent,
    );
    let change = |&(offset, old): &(usize, u8)| {
        format!(
            "  {offset:04X}:{old:02X}→{:02X}",
            bench.adapter().memory()[offset]
        )
    };
    let mut bytes: String = outcome.changed.iter().take(LISTED).map(change).collect();
    bytes.extend(outcome.changed.get(LISTED).map(|_| "  …"));
    canvas.line(
        values.row(2).split_left(count.width).1,
        Align::Left,
        bytes,
        theme.text,
    );
}

impl Tool for Calls {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk, _: &Context) {
        let theme = canvas.theme;
        let (heading, rest) = area.split_top(1);
        let (upper, lower) = rest.split_top(FORM_ROWS);
        let (left, right) = heading.split_left(LIST_WIDTH);
        draw_rule(
            canvas,
            left.split_left(LIST_WIDTH - 1).0,
            msg!("lab-heading-function"),
        );
        draw_rule(canvas, right, msg!("lab-heading-registers"));
        let (list, form) = upper.split_left(LIST_WIDTH);
        let chosen = if self.focus == Focus::List {
            theme.selected
        } else {
            theme.accent
        };
        let list = Rect {
            x: list.x - 1,
            ..list
        };
        self.list.draw(
            canvas,
            list,
            FUNCTIONS.len(),
            [theme.text, chosen],
            |canvas, line, n, attribute| {
                canvas.print(line.origin(), FUNCTIONS[n].number, attribute);
                canvas.line(
                    line.split_left(5).1,
                    Align::Left,
                    FUNCTIONS[n].name(),
                    attribute,
                );
            },
        );
        self.draw_form(canvas, form);

        let (entry, outcome) = (lower.row(0), lower.split_top(2).1);
        draw_rule(canvas, lower.row(1), msg!("lab-heading-result"));
        let (label, rest) = entry.split_left(9);
        let (line, buttons) = rest.split_left(47);
        canvas.line(label, Align::Left, msg!("lab-or-type"), theme.dim);
        draw_field(canvas, &mut self.line, line, self.focus == Focus::Line);
        let (run, undo) = buttons.split_left(10);
        canvas.flat_button(
            run.split_left(1).1,
            msg!("lab-run"),
            true,
            Key::from(Code::Enter),
        );
        canvas.flat_button(undo.split_left(1).1, msg!("lab-undo"), false, Command::Undo);
        match &self.error {
            Some(error) => {
                _ = canvas.paragraph(outcome, Align::Left, canvas.lang.tr(error), theme.warning)
            }
            None => draw_outcome(canvas, outcome, desk.bench()),
        }
    }

    fn input(&mut self, event: Event, desk: &mut Desk, context: &mut Context) {
        let Event::Key(key) = event else {
            if let Some(n) = self
                .fields()
                .iter_mut()
                .position(|field| field.input(event, context))
            {
                self.focus = Focus::Field(n);
            } else if self.line.input(event, context) {
                self.focus = Focus::Line;
            } else if let Some(ListEvent::Selected(_) | ListEvent::Chosen(_)) =
                self.list.input(event)
            {
                (self.focus, self.error) = (Focus::List, None);
            }
            return;
        };
        self.error = None;
        match (self.focus, key.code) {
            (_, Code::Enter) => self.run(desk.bench_mut(), context),
            (_, Code::Tab) => self.move_focus(if key.shift { -1 } else { 1 }),
            (Focus::List, Code::Right) | (Focus::Field(_) | Focus::Line, Code::Down) => {
                self.move_focus(1)
            }
            (Focus::Field(_) | Focus::Line, Code::Up) => self.move_focus(-1),
            (Focus::Field(n), _) => _ = self.fields()[n].input(event, context),
            (Focus::List, _) if self.list.input(event).is_some() => {}
            (Focus::List | Focus::Line, _) => {
                if self.line.input(event, context) {
                    self.focus = Focus::Line;
                }
            }
        }
    }

    fn adjust(&mut self, n: usize, by: i32, _: &mut Desk) {
        let is_word = self.function().fields[n].0.ends_with('X');
        let value = Step::parse(&format!("AX={}", self.fields()[n].text()))
            .ok()
            .flatten()
            .map_or(0, |step| step.registers.ax);
        let value = value.wrapping_add_signed(by as i16);
        self.fields()[n] = field(&if is_word {
            format!("{value:04X}")
        } else {
            format!("{:02X}", value as u8)
        });
        (self.focus, self.error) = (Focus::Field(n), None);
    }

    fn keys(&self) -> Vec<Item> {
        vec![key_item("Tab", msg!("lab-key-field"), Code::Tab)]
    }
}
