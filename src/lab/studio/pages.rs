//! The eight pages in miniature.

use super::desk::Desk;
use super::tool::{Tool, letter};
use crate::bios::Call;
use crate::input::{Event, Key};
use crate::lab::parts::{half_blocks, steered};
use crate::msg;
use crate::ui::{Align, Canvas, Context, Frame, Item, Point, Rect};
use crate::video::{Adapter, Colour, PAGE_SIZE, PAGES, Position};

/// The cells that one pixel of a miniature stands for.
const BLOCK: Point = Point::new(5, 3);

pub struct Pages;

/// The colour of a block's first character, or else of its background.
fn colour_of(adapter: &Adapter, page: u8, x: usize, y: usize) -> Colour {
    // The last row of pixels takes in the odd row of cells.
    let block = Rect::new(
        x as i32 * BLOCK.x,
        y as i32 * BLOCK.y,
        BLOCK.x,
        BLOCK.y + i32::from(y == 7),
    );
    let cell = |at: Position| adapter.cell(at.index(page));
    let mut cells = block.points().filter_map(Point::position).map(cell);
    match cells.find(|cell| cell.character != b' ') {
        Some(cell) => cell.attribute.foreground(),
        None => {
            adapter
                .colours(cell(block.origin().position().unwrap_or_default()).attribute)
                .1
        }
    }
}

impl Tool for Pages {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk, _: &Context) {
        let (theme, adapter) = (canvas.theme, desk.adapter());
        for page in 0..PAGES as u8 {
            let card = Rect::new(
                area.x + 19 * i32::from(page % 4),
                area.y + 6 * i32::from(page / 4),
                18,
                6,
            );
            // The frame shows an empty page on a black desktop.
            let picture = canvas.frame(card, Frame::Single, theme.dim);
            let label = card.row(0).inset(1, 0);
            let is_shown = page == adapter.active_page();
            let attribute = if is_shown {
                theme.accent.inverse()
            } else {
                theme.text
            };
            canvas.fill(label, ' ', attribute);
            canvas.print(
                label.origin(),
                format!("{}{page}", if is_shown { '►' } else { ' ' }),
                attribute,
            );
            canvas.line(
                label.inset(1, 0),
                Align::Right,
                format!("B800:{:04X}", usize::from(page) * PAGE_SIZE),
                attribute,
            );
            half_blocks(canvas, picture, |x, y| colour_of(adapter, page, x, y));
            canvas.hot_spot(card, Key::from(char::from(b'0' + page)));
        }
        let Position { row, column } = adapter.cursor();
        let note = msg!(
            "lab-page-note",
            page = adapter.active_page(),
            row = row,
            column = column
        );
        canvas.line(area.row(12), Align::Centre, note, theme.success);
    }

    fn input(&mut self, event: Event, desk: &mut Desk, _: &mut Context) {
        let shown = i32::from(desk.adapter().active_page());
        let typed = letter(event)
            .and_then(|key| key.to_digit(PAGES as u32))
            .map(|page| page as i32);
        let steered = steered(
            Point::new(shown % 4, shown / 4),
            Rect::new(0, 0, 4, 2),
            event,
        )
        .map(|to| 4 * to.y + to.x);
        if let Some(page) = typed.or(steered).filter(|&page| page != shown) {
            desk.bench_mut().call(Call::SelectPage(page as u8));
        }
    }

    fn keys(&self) -> Vec<Item> {
        vec![Item::hint("0-7", msg!("lab-key-page"))]
    }
}
