//! The picture of the list of levels.

use super::{Command, Levels};
use crate::games::sokoban::screen::tiles::Size;
use crate::games::sokoban::screen::view::Scene;
use crate::games::sokoban::screen::{bars, or_untitled};
use crate::msg;
use crate::text::Message;
use crate::ui::{Align, Canvas, Frame, Label, Rect, wrap};
use crate::video::Attribute;

const TABS: Rect = Rect::new(1, 1, 78, 2);
const LIST: Rect = Rect::new(0, 3, 32, 19);
const PREVIEW: Rect = Rect::new(32, 3, 48, 19);
const BUTTON_ROW: i32 = 22;
const LONGEST_TAB: i32 = 40;

impl Levels {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let tab = |name: Message| {
            Message::plain(wrap(&canvas.lang.tr(&name), LONGEST_TAB).swap_remove(0))
        };
        let names: Vec<Message> = self.shelves.iter().map(|shelf| tab(shelf.name())).collect();
        canvas.tabs(TABS, &names, self.tab, theme.text, Command::Tab);

        let count = self.shelf().entries().len();
        let heading = match count {
            0 => self.shelf().name(),
            _ => msg!("sokoban-solved-of", solved = self.solved, count = count),
        };
        let inside = canvas.panel(LIST, Frame::Double, heading);
        let mut list = std::mem::take(&mut self.list);
        list.draw(
            canvas,
            inside,
            self.rows(),
            [theme.text, theme.selected],
            |canvas, area, row, attribute| {
                self.draw_row(canvas, area, row, attribute);
            },
        );
        self.list = list;
        self.draw_preview(canvas);

        let mut x = 1;
        for item in self.actions().into_iter().filter(|item| item.enabled) {
            let width = Label::new(canvas.lang, &item.label).width() + 2;
            if let Some(action) = item.action {
                canvas.button(
                    Rect::new(x, BUTTON_ROW, width, 1),
                    item.label,
                    false,
                    action,
                );
            }
            x += width + 2;
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, row: usize, attribute: Attribute) {
        let (theme, title) = (canvas.theme, self.title_at(row, canvas.lang));
        let (sign, colours, title) = match self.shelf().playable([row].into_iter()) {
            _ if self.draft_at(row).is_some() => (
                '~',
                theme.dim,
                msg!("sokoban-draft", title = or_untitled(title)),
            ),
            _ if self.shelf().is_solved_unaided(row, &self.records) => {
                ('√', theme.success, title.into())
            }
            _ if self.shelf().is_solved(row, &self.records) => ('+', theme.accent, title.into()),
            Some(_) => (' ', theme.text, title.into()),
            None => ('!', theme.warning, title.into()),
        };
        let attribute = if attribute == theme.selected {
            attribute
        } else {
            colours
        };
        let (number, rest) = area.split_left(self.rows().to_string().len() as i32 + 2);
        canvas.put(area.origin(), sign, attribute);
        canvas.line(number, Align::Right, (row + 1).to_string(), attribute);
        canvas.line(rest.split_left(2).1, Align::Left, title, attribute);
    }

    fn draw_preview(&self, canvas: &mut Canvas) {
        let (theme, row) = (canvas.theme, self.list.selected());
        let inside = canvas.panel(PREVIEW, Frame::Single, "");
        if self.rows() == 0 {
            canvas.paragraph(
                inside.centred(36, 4),
                Align::Centre,
                msg!("sokoban-no-maps"),
                theme.text,
            );
            return;
        }
        canvas.title(PREVIEW, self.title_at(row, canvas.lang), theme.accent);
        let level = self.shelf().level(row);
        let (picture, caption) =
            inside.split_top(inside.height - if level.is_ok() { 1 } else { 3 });
        if let Some(board) = self.selected_board() {
            Scene::of_board(board, level.as_ref().ok()).preview(canvas, picture, Size::Medium);
            let boxes = board.find(|tile| tile.has_box()).count();
            let size = msg!(
                "sokoban-size",
                width = board.width(),
                height = board.height(),
                boxes = boxes
            );
            canvas.title(PREVIEW.row(PREVIEW.height - 1), size, theme.text);
        }
        let (note, attribute) = match level.map(|level| self.records.best(&level)) {
            _ if self.draft_at(row).is_some() => (msg!("sokoban-draft-note"), theme.dim),
            Ok(Some(best)) => (bars::best(&best), theme.success),
            Ok(None) => (msg!("sokoban-unsolved"), theme.dim),
            Err(cause) => (cause, theme.warning),
        };
        canvas.paragraph(caption, Align::Centre, note, attribute);
    }
}
