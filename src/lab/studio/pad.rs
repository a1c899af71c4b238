//! The character-art pad.

use super::Command;
use super::desk::Desk;
use super::tool::{CORNER, Tool, key_item};
use crate::input::{Code, Event, Key, MouseAction};
use crate::lab::drawing::{BLANK, Lettering};
use crate::lab::parts::{draw_slot, steered};
use crate::msg;
use crate::text::cp437;
use crate::ui::{Align, Answers, Canvas, Context, Dialog, Item, Point, Rect};
use crate::video::{Attribute, Cell, Colour, Position};

/// Blocks, shades and lines. The character chosen in the chart comes after them.
const BRUSHES: &str = "█▓▒░▀▄▌▐■─│┌┐└┘═║╔╗╚╝";
const LABEL: i32 = 6;
const INKS: Rect = Rect::new(CORNER.x + LABEL, CORNER.y, 32, 1);
const PAPERS: Rect = Rect {
    y: CORNER.y + 1,
    ..INKS
};
/// Each brush takes three columns.
const STRIP: Rect = Rect::new(INKS.x, CORNER.y + 2, 66, 1);
const BUTTONS: Point = Point::new(INKS.right() + 2, CORNER.y);

/// What a click on the drawing does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Pen,
    Erase,
    Fill,
}

pub struct Pad {
    at: Point,
    brush: Cell,
    mode: Mode,
}

impl Default for Pad {
    fn default() -> Self {
        Self {
            at: Point::default(),
            brush: Cell {
                character: 0xDB,
                attribute: Colour::Yellow.on(Colour::Black),
            },
            mode: Mode::Pen,
        }
    }
}

fn brushes(desk: &Desk) -> Vec<u8> {
    BRUSHES
        .chars()
        .filter_map(cp437::from_char)
        .chain([desk.character])
        .collect()
}

impl Pad {
    /// Draws lettering at the cursor, or as near as it fits.
    pub fn letter(&mut self, lettering: &Lettering, desk: &mut Desk) {
        let size = lettering.size();
        let corner = Point::new(
            self.at.x.min(Rect::SCREEN.width - size.x),
            self.at.y.min(Rect::SCREEN.height - size.y),
        );
        desk.drawing.end_stroke();
        desk.drawing.letter(corner, lettering, self.brush);
        self.go(corner + (size.x, 0));
    }

    fn go(&mut self, to: Point) {
        self.at = Point::new(
            to.x.clamp(0, Rect::SCREEN.width - 1),
            to.y.clamp(0, Rect::SCREEN.height - 1),
        );
    }

    /// Steps the text's colour and the background's.
    fn recolour(&mut self, by: Point) {
        let Attribute(old) = self.brush.attribute;
        let step = |colour: u8, by: i32| (i32::from(colour) + by).rem_euclid(16) as u8;
        self.brush.attribute = Attribute(step(old >> 4, by.x) << 4 | step(old & 15, by.y));
    }

    /// A character of the code page takes a cell. Any other is drawn in cells.
    fn type_in(&mut self, character: char, desk: &mut Desk, context: &mut Context) {
        if let Some(character) = cp437::from_char(character) {
            desk.drawing.put(
                self.at,
                Cell {
                    character,
                    ..self.brush
                },
            );
            return self.go(self.at + (1, 0));
        }
        match Lettering::new(&character.to_string(), false) {
            Ok(lettering) => self.letter(&lettering, desk),
            Err(error) => context.notify(error),
        }
    }

    fn key(&mut self, key: Key, desk: &mut Desk, context: &mut Context) {
        let way = steered(
            Point::default(),
            Rect::new(-1, -1, 3, 3),
            Key::new(key.code).into(),
        );
        desk.drawing.end_stroke();
        match (key.folded().code, way) {
            (_, Some(way)) if key.ctrl => self.recolour(way),
            (_, Some(way)) if key.shift => {
                desk.drawing.line(self.at, self.at + way, self.brush);
                self.go(self.at + way);
            }
            (Code::Enter | Code::Insert, _) => desk.drawing.put(self.at, self.brush),
            (Code::Delete, _) => desk.drawing.put(self.at, BLANK),
            (Code::Backspace, _) => {
                self.go(self.at + (-1, 0));
                desk.drawing.put(self.at, BLANK);
            }
            (Code::Tab, _) => {
                let brushes = brushes(desk);
                let place = brushes
                    .iter()
                    .position(|&brush| brush == self.brush.character)
                    .unwrap_or(0);
                self.brush.character = brushes
                    [(place + if key.shift { brushes.len() - 1 } else { 1 }) % brushes.len()];
            }
            (Code::Char('f'), _) if key.ctrl => desk.drawing.fill(self.at, self.brush),
            (Code::Char('k'), _) if key.ctrl => {
                self.brush = desk.drawing.cell(self.at).unwrap_or(self.brush)
            }
            (Code::Char('t'), _) if key.ctrl => context.open(ask_lettering()),
            _ => match key.character() {
                Some(character) => self.type_in(character, desk, context),
                None => self.at = steered(self.at, Rect::SCREEN, key.into()).unwrap_or(self.at),
            },
        }
    }
}

fn ask_lettering() -> Dialog {
    let read = |answers: &Answers| {
        Lettering::new(&answers.text(0), answers.choice(1) == 0).map(Command::Letter)
    };
    Dialog::new(msg!("lab-lettering"))
        .field(msg!("lab-lettering-text"), "安全", 10)
        .choice(
            msg!("lab-lettering-size"),
            [msg!("lab-lettering-large"), msg!("lab-lettering-small")],
            0,
        )
        .submit(msg!("ui-ok"), read)
        .cancel(msg!("ui-cancel"))
}

impl Tool for Pad {
    fn rows(&self) -> Option<i32> {
        Some(3)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk, _: &Context) {
        let (theme, attribute) = (canvas.theme, self.brush.attribute);
        for (strip, name, chosen) in [
            (INKS, "lab-ink", attribute.foreground()),
            (PAPERS, "lab-paper", attribute.background()),
        ] {
            canvas.print((area.x, strip.y), msg!(name), theme.text);
            for (n, colour) in (0..).zip(Colour::ALL) {
                let mark = if crate::ui::is_readable(Colour::White, colour) {
                    Colour::White
                } else {
                    Colour::Black
                };
                canvas.print(
                    strip.origin() + (2 * n, 0),
                    if colour == chosen { "►◄" } else { "  " },
                    mark.on(colour),
                );
            }
        }
        canvas.print(STRIP.origin() + (-LABEL, 0), msg!("lab-brush"), theme.text);
        for (n, brush) in (0..).zip(brushes(desk)) {
            let at = STRIP.origin() + (3 * n, 0);
            let is_chosen = brush == self.brush.character;
            canvas.print(at, if is_chosen { "► ◄" } else { "   " }, theme.accent);
            draw_slot(
                canvas,
                at + (1, 0),
                desk.own.adapter(),
                brush,
                if is_chosen { attribute } else { theme.text },
            );
        }
        let button = |n: i32| Rect::new(BUTTONS.x + 9 * n, BUTTONS.y, 8 + i32::from(n == 3), 1);
        for (n, (mode, label)) in [
            (Mode::Pen, "lab-pen"),
            (Mode::Erase, "lab-erase"),
            (Mode::Fill, "lab-fill"),
        ]
        .into_iter()
        .enumerate()
        {
            canvas.flat_button(
                button(n as i32),
                msg!(label),
                mode == self.mode,
                Command::Adjust(n, 0),
            );
        }
        canvas.flat_button(button(3), msg!("lab-letters"), false, Key::ctrl('t'));
        let place = format!(" {}:{} ", self.at.y, self.at.x);
        canvas.line(area.row(3), Align::Left, place, theme.frame);
    }

    fn input(&mut self, event: Event, desk: &mut Desk, context: &mut Context) {
        let mouse = match event {
            Event::Key(key) => return self.key(key, desk, context),
            Event::Mouse(mouse) if mouse.action == MouseAction::Press => Point::from(mouse),
            Event::Mouse(_) => return,
        };
        let colour = || Colour::ALL[(mouse.x - INKS.x) as usize / 2];
        if INKS.contains(mouse) {
            self.brush.attribute = colour().on(self.brush.attribute.background());
        } else if PAPERS.contains(mouse) {
            self.brush.attribute = self.brush.attribute.foreground().on(colour());
        } else if STRIP.contains(mouse) {
            self.brush.character = brushes(desk)[(mouse.x - STRIP.x) as usize / 3];
        }
    }

    /// Its controls are the buttons of the three modes.
    fn adjust(&mut self, n: usize, _: i32, _: &mut Desk) {
        self.mode = [Mode::Pen, Mode::Erase, Mode::Fill][n];
    }

    fn touch(&mut self, at: Position, action: MouseAction, desk: &mut Desk) {
        let to = Point::from(at);
        if action == MouseAction::Press {
            desk.drawing.end_stroke();
            self.at = to;
        }
        match (action, self.mode) {
            (MouseAction::RightPress, _) => {
                self.brush = desk.drawing.cell(to).unwrap_or(self.brush)
            }
            (MouseAction::Press, Mode::Fill) => desk.drawing.fill(to, self.brush),
            (MouseAction::Press | MouseAction::Drag, Mode::Pen) => {
                desk.drawing.line(self.at, to, self.brush)
            }
            (MouseAction::Press | MouseAction::Drag, Mode::Erase) => {
                desk.drawing.line(self.at, to, BLANK)
            }
            _ => return,
        }
        self.at = to;
    }

    fn subject(&self, _: &Desk) -> Option<Position> {
        self.at.position()
    }

    fn keys(&self) -> Vec<Item> {
        vec![
            key_item("Enter", msg!("lab-key-paint"), Code::Enter),
            key_item("^T", msg!("lab-letters"), Key::ctrl('t')),
        ]
    }
}
