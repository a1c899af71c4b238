//! The editor's window onto a buffer, and the keys and mouse that edit it.

use super::Buffer;
use super::syntax::{TAB, cells, draw_gutter, draw_line, gutter_width, width};
use crate::input::{Code, Event, Key, Mouse, MouseAction};
use crate::ui::{Canvas, Point, Rect, Scroll};
use crate::video::CursorShape;

/// The column of a place in its line.
pub fn column_of(buffer: &Buffer, place: usize) -> i32 {
    let start = buffer.span(buffer.line_of(place)).start;
    width(&buffer.text()[start..place])
}

fn place_at(buffer: &Buffer, line: usize, column: i32) -> usize {
    let span = buffer.span(line);
    let under = cells(buffer.line(line)).find(|(_, _, columns)| columns.end > column);
    under.map_or(span.end, |(at, ..)| span.start + at)
}

/// The start of the word before the cursor, or of the one after it.
fn next_word(buffer: &Buffer, forwards: bool) -> usize {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let (head, tail) = buffer.text().split_at(buffer.cursor());
    if forwards {
        buffer.text().len()
            - tail
                .trim_start_matches(is_letter)
                .trim_start_matches(|c| !is_letter(c))
                .len()
    } else {
        head.trim_end_matches(|c| !is_letter(c))
            .trim_end_matches(is_letter)
            .len()
    }
}

/// What is in view.
#[derive(Default)]
pub struct View {
    scroll: Scroll,
    /// The columns that are out of sight.
    left: i32,
    /// Where the text was drawn, and its first line there.
    area: Rect,
    top: usize,
    /// The cursor, revision and height when the cursor was last brought into view.
    revealed: Option<(usize, u64, i32)>,
    /// The column that moves up and down aim for, as long as the cursor is where they left it.
    aim: Option<(usize, i32)>,
    is_selecting: bool,
}

impl View {
    /// Draws the text. The scroll bar takes the area's last column.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, buffer: &Buffer) {
        let (theme, count) = (canvas.theme, buffer.line_count());
        let (gutter, text_area) = Rect {
            width: area.width - 1,
            ..area
        }
        .split_left(gutter_width(count));
        let (line, column) = (buffer.cursor_line(), column_of(buffer, buffer.cursor()));
        let state = (buffer.cursor(), buffer.revision(), area.height);
        self.scroll.draw(canvas, area, count, theme.frame);
        if self.revealed.replace(state) != Some(state) {
            self.scroll.reveal(line);
            self.left = if column < text_area.width {
                0
            } else {
                self.left.clamp(column + 1 - text_area.width, column)
            };
        }
        let lines = self.scroll.draw(canvas, area, count, theme.frame);
        (self.area, self.top) = (text_area, lines.start);
        let (marked, selection) = (buffer.marked_lines(), buffer.selection());
        for (y, n) in (0..).zip(lines) {
            let (row, span) = (text_area.row(y), buffer.span(n));
            draw_gutter(canvas, gutter.row(y), n + 1, marked.contains(&n));
            draw_line(canvas, row, buffer.line(n), self.left);
            if !selection.is_empty() && selection.start <= span.end && selection.end >= span.start {
                let [from, to] = [selection.start.max(span.start), selection.end.min(span.end)]
                    .map(|place| column_of(buffer, place));
                let width = to - from + i32::from(selection.end > span.end);
                canvas.recolour(
                    Rect::new(row.x + from - self.left, row.y, width, 1).intersection(row),
                    |_| theme.selected,
                );
            }
            if n == line {
                canvas.cursor((row.x + column - self.left, row.y), CursorShape::UNDERLINE);
            }
        }
    }

    pub fn input(&mut self, event: Event, buffer: &mut Buffer) {
        match event {
            Event::Key(key) if key.alt => {}
            Event::Key(key) => match self.destination(key, buffer) {
                Some(place) => buffer.move_to(place, key.shift),
                None => edit(key, buffer),
            },
            Event::Mouse(_) if self.scroll.input(event) => {}
            Event::Mouse(mouse) => self.mouse(mouse, buffer),
        }
    }

    /// Where a key moves the cursor, if it is one that does.
    fn destination(&mut self, key: Key, buffer: &Buffer) -> Option<usize> {
        let (line, selection) = (buffer.cursor_line(), buffer.selection());
        let collapses = !key.shift && !selection.is_empty();
        let rows = match key.code {
            Code::Left | Code::Right if key.ctrl => {
                return Some(next_word(buffer, key.code == Code::Right));
            }
            Code::Left => {
                return Some(if collapses {
                    selection.start
                } else {
                    buffer.before()
                });
            }
            Code::Right => {
                return Some(if collapses {
                    selection.end
                } else {
                    buffer.after()
                });
            }
            Code::Home => return Some(buffer.span(if key.ctrl { 0 } else { line }).start),
            Code::End => return Some(buffer.span(if key.ctrl { usize::MAX } else { line }).end),
            Code::Up => -1,
            Code::Down => 1,
            Code::PageUp => 1 - self.area.height,
            Code::PageDown => self.area.height - 1,
            _ => return None,
        };
        let aim = self.aim.filter(|&(place, _)| place == buffer.cursor());
        let column = aim.map_or(column_of(buffer, buffer.cursor()), |(_, column)| column);
        let place = place_at(buffer, line.saturating_add_signed(rows as isize), column);
        self.aim = Some((place, column));
        Some(place)
    }

    fn mouse(&mut self, mouse: Mouse, buffer: &mut Buffer) {
        let at = Point::from(mouse) - self.area.origin();
        let line = self.top.saturating_add_signed(at.y as isize);
        let place = place_at(buffer, line, at.x + self.left);
        match mouse.action {
            MouseAction::Press if self.area.contains(mouse) => {
                self.is_selecting = true;
                buffer.move_to(place, false);
            }
            MouseAction::Press if at.x < 0 && self.scroll.row_at(mouse).is_some() => {
                buffer.toggle_mark(line)
            }
            MouseAction::Drag if self.is_selecting => buffer.move_to(place, true),
            MouseAction::Release => self.is_selecting = false,
            _ => {}
        }
    }
}

fn edit(key: Key, buffer: &mut Buffer) {
    let selection = buffer.selection();
    match key.code {
        Code::Tab if key.shift => buffer.change_lines(|line| {
            let indent =
                cells(line).take_while(|(_, c, at)| matches!(c, ' ' | '\t') && at.end <= TAB);
            line[indent.count()..].into()
        }),
        Code::Char(character) if !key.ctrl && !character.is_control() => {
            buffer.insert(&character.to_string())
        }
        Code::Tab if buffer.selected().contains('\n') => {
            let indent = tab_from(0, buffer);
            buffer.change_lines(|line| match line.trim() {
                "" => line.into(),
                _ => [&indent, line].concat(),
            });
        }
        Code::Tab => buffer.insert(&tab_from(column_of(buffer, selection.start), buffer)),
        Code::Enter => {
            let head =
                &buffer.text()[buffer.span(buffer.line_of(selection.start)).start..selection.start];
            let indent = &head[..head.len() - head.trim_start_matches([' ', '\t']).len()];
            buffer.insert(&format!("\n{indent}"));
        }
        Code::Backspace | Code::Delete if !selection.is_empty() => buffer.insert(""),
        Code::Backspace => {
            let start = if key.ctrl {
                next_word(buffer, false)
            } else {
                buffer.before()
            };
            buffer.replace(start..selection.end, String::new());
        }
        Code::Delete => {
            let end = if key.ctrl {
                next_word(buffer, true)
            } else {
                buffer.after()
            };
            buffer.replace(selection.start..end, String::new());
        }
        _ => {}
    }
}

/// What leads from a column to the next tab stop: spaces, unless the text has tabs.
fn tab_from(column: i32, buffer: &Buffer) -> String {
    if buffer.text().contains('\t') {
        "\t".into()
    } else {
        " ".repeat((TAB - column % TAB) as usize)
    }
}
