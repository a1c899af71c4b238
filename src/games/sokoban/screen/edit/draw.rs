//! The picture of the editor.

use super::commands::Icon;
use super::{Command, Edit};
use crate::games::sokoban::rules::Tile;
use crate::games::sokoban::screen::or_untitled;
use crate::games::sokoban::screen::tiles::{self, Mark, Size};
use crate::games::sokoban::screen::view::Scene;
use crate::msg;
use crate::ui::{Align, Canvas, Frame, Label, Point, Rect};
use crate::video::Colour;

const TOOLBOX: Rect = Rect::DESKTOP.split_left(22).0;
const MAP: Rect = Rect::DESKTOP.split_left(22).1;

impl Edit {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas) {
        self.draw_toolbox(canvas);
        let (theme, board) = (canvas.theme, self.editor.board());
        let name = or_untitled(&self.kept.title);
        let name = if self.number.is_some() {
            msg!("sokoban-draft", title = name)
        } else {
            name
        };
        let inside = canvas.panel(MAP, Frame::Double, "");
        let mut top = MAP.row(0);
        if let Some((verdict, attribute)) = self.verdict.caption(theme) {
            let place;
            (top, place) = top.split_left(top.width - canvas.measure(&verdict) - 6);
            canvas.title(place, verdict, attribute);
            canvas.hot_spot(place, Command::Solve(None));
        }
        canvas.title(top, canvas.lang.tr(&name), theme.accent);
        let mark = |square| match square {
            _ if square == self.cursor => Mark::Cursor,
            _ if self.culprits.contains(&square) => Mark::Wrong,
            _ => Mark::Plain,
        };
        let scene = Scene {
            focus: self.cursor,
            ..Scene::of_board(board, None)
        };
        // The largest tiles and those of the toolbox would need more joining glyphs than the font has.
        self.view.draw(canvas, inside, &scene, Size::Medium, mark);

        let (column, row) = board.place(self.cursor);
        let (cursor, cells) = (
            self.view.cell_of(Point::new(column as i32, row as i32)),
            self.view.cells(),
        );
        // Bare floor is black too, so only this shows where the map ends.
        if theme.background() == Colour::Black && !self.view.scrolls() {
            let surround = cells.inset(-1, -1).intersection(inside);
            for cell in surround.points().filter(|&cell| !cells.contains(cell)) {
                canvas.put(cell, '░', theme.dim);
            }
        }
        if cells.contains(cursor) {
            canvas.put((cells.x - 1, cursor.y), '►', theme.accent);
            canvas.put((cursor.x, cells.y - 1), '▼', theme.accent);
        }
        let figures = msg!(
            "sokoban-editor-figures",
            width = board.width(),
            height = board.height(),
            boxes = board.find(Tile::has_box).count(),
            goals = board.find(Tile::has_goal).count(),
            column = column + 1,
            row = row + 1,
        );
        canvas.title(MAP.row(MAP.height - 1), figures, theme.text);
    }

    fn draw_toolbox(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let inside = canvas.panel(
            TOOLBOX,
            Frame::Single,
            Label::new(canvas.lang, &msg!("sokoban-tools")).bare(),
        );
        for (n, (item, icon)) in (0..).zip(self.toolbox()) {
            let row = inside.row(2 * n + 1);
            let (text, key) = if item.checked {
                (theme.selected, theme.selected)
            } else {
                (theme.text, theme.accent)
            };
            canvas.fill(row, ' ', text);
            canvas.put(row.origin(), if item.checked { '►' } else { ' ' }, text);
            canvas.print(row.origin() + (1, 0), item.key_name(), key);
            match icon {
                Icon::Tile(tile) => {
                    tiles::draw_plain(canvas, row.origin() + (3, 0), Size::Small, tile)
                }
                Icon::Text(icon) => _ = canvas.print(row.origin() + (3, 0), icon, key),
            }
            canvas.line(row.split_left(6).1, Align::Left, item.label, text);
            if let Some(action) = item.action {
                canvas.hot_spot(row, action);
            }
        }
    }
}
