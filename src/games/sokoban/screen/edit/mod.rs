//! The map editor.

mod commands;
mod draw;
mod verdict;

use commands::Command;
use verdict::Verdict;

use super::loading::Task;
use super::play::Play;
use super::replay::Replay;
use super::view::View;
use super::{arrow, title_dialog};
use crate::audio::{Effect, Tune};
use crate::games::sokoban::editor::{self, Editor, MIN_SIDE, Tool};
use crate::games::sokoban::formats::{Collection, write_level};
use crate::games::sokoban::rules::{Board, Direction, Fault, Level, MAX_SIDE, Square};
use crate::games::sokoban::saves::{Draft, Drafts, Maps};
use crate::input::{Event, Mouse, MouseAction};
use crate::msg;
use crate::text::Message;
use crate::ui::{Canvas, Context, Dialog, Item, Menu, Screen};

pub struct Edit {
    editor: Editor,
    /// The map as it was opened, saved or last kept.
    kept: Draft,
    /// The number of its draft, while it has changes that are not saved.
    number: Option<u64>,
    tool: Tool,
    locked: bool,
    cursor: Square,
    /// Whether the mouse is painting.
    dragging: bool,
    /// What the last check pointed at.
    culprits: Vec<Square>,
    verdict: Verdict,
    view: View,
}

impl Edit {
    pub fn new(draft: Draft, number: Option<u64>) -> Self {
        Self {
            editor: Editor::new(draft.board.clone()),
            kept: draft,
            number,
            tool: Tool::Wall,
            locked: false,
            cursor: 0,
            dragging: false,
            culprits: Vec::new(),
            verdict: Verdict::Stale,
            view: View::default(),
        }
    }

    fn board(&self) -> &Board {
        self.editor.board()
    }

    /// Keeps any change as a draft.
    fn keep(&mut self, context: &Context) {
        if *self.board() != self.kept.board {
            self.kept.board = self.board().clone();
            self.number = Drafts::keep_soon(&context.store, self.number, self.kept.clone());
            self.culprits.clear();
            self.verdict = Verdict::Stale;
        }
    }

    /// Makes a change that may give the board another size, keeping the cursor in its column and row.
    fn reshape(&mut self, change: impl FnOnce(&mut Editor)) {
        let (column, row) = self.board().place(self.cursor);
        change(&mut self.editor);
        let (width, height) = (self.board().width(), self.board().height());
        self.cursor = row.min(height - 1) * width + column.min(width - 1);
    }

    fn dab(&mut self, tool: Tool) {
        self.editor.end_stroke();
        self.editor.paint(self.cursor, tool);
        if !self.locked {
            self.editor.end_stroke();
        }
    }

    fn move_cursor(&mut self, direction: Direction) {
        if let Some(next) = self.board().neighbour(self.cursor, direction) {
            self.cursor = next;
            if self.locked {
                self.editor.paint(next, self.tool);
            }
        }
    }

    /// Paints a line up to a square, since a quick mouse skips some.
    fn drag_to(&mut self, square: Square) {
        let (from, to) = (self.board().place(self.cursor), self.board().place(square));
        let length = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
        for n in 1..=length {
            let between =
                |from: usize, to: usize| (from * (length - n) + to * n + length / 2) / length;
            self.editor.paint(
                between(from.1, to.1) * self.board().width() + between(from.0, to.0),
                self.tool,
            );
        }
    }

    fn mouse(&mut self, mouse: Mouse) {
        if !self.dragging && self.view.scroll(mouse) {
            return;
        }
        match (mouse.action, self.view.square_at(mouse, self.board())) {
            (MouseAction::Press, Some(square)) => {
                (self.cursor, self.dragging) = (square, true);
                self.editor.end_stroke();
                self.editor.paint(square, self.tool);
            }
            (MouseAction::Drag, Some(square)) if self.dragging => {
                self.drag_to(square);
                self.cursor = square;
            }
            (MouseAction::RightPress, Some(square)) => {
                self.cursor = square;
                self.dab(Tool::Delete);
            }
            (MouseAction::Release, _) => {
                self.dragging = false;
                self.editor.end_stroke();
            }
            _ => return,
        }
        self.view.hold_still(self.cursor);
    }

    /// The map as a level. If it is none, the player is shown why.
    fn check(&mut self, context: &mut Context) -> Option<Level> {
        let mut fault = match editor::check(self.board()) {
            Ok(level) => return Some(level),
            Err(fault) => fault,
        };
        self.culprits = editor::culprits(self.board(), &fault);
        self.cursor = self.culprits.first().copied().unwrap_or(self.cursor);
        if let Fault::Open { column, row } = &mut fault {
            (*column, *row) = self.board().place(self.cursor);
        }
        self.locked = false;
        context.play(Effect::Error);
        // A dialog would hide the squares that are pointed at.
        context.notify(msg!("sokoban-not-ready", cause = fault.message()));
        None
    }

    fn save_as(&mut self, title: String, context: &mut Context) {
        let board = self.board().trimmed();
        Maps(&context.store).save(&title, self.kept.replaces.as_ref(), &board);
        context.notify(msg!("sokoban-map-saved", title = &title));
        (self.kept.title, self.kept.replaces) = (title, Some(board));
        if let Some(number) = self.number.take() {
            Drafts::discard(&context.store, number);
        }
    }

    fn save(&mut self, context: &mut Context) {
        if self.check(context).is_none() {
            return;
        }
        if self.kept.replaces.is_some() {
            return self.save_as(self.kept.title.clone(), context);
        }
        let numbered = msg!(
            "sokoban-map-number",
            number = Maps(&context.store).load().entries.len() + 1
        );
        let suggestion = if self.kept.title.is_empty() {
            &context.lang().tr(&numbered)
        } else {
            &self.kept.title
        };
        context.open(title_dialog(suggestion, Command::SaveAs));
    }

    fn size_dialog(&self) -> Dialog {
        let sides = MIN_SIDE as i32..=MAX_SIDE as i32;
        Dialog::new(msg!("sokoban-resize-title"))
            .number(
                msg!("sokoban-columns"),
                sides.clone(),
                self.board().width() as i32,
            )
            .number(msg!("sokoban-rows"), sides, self.board().height() as i32)
            .submit(msg!("ui-ok"), |answers| {
                Ok(Command::Resize(
                    answers.number(0) as usize,
                    answers.number(1) as usize,
                ))
            })
            .cancel(msg!("ui-cancel"))
    }
}

fn first_board(text: &str) -> Result<Board, Message> {
    let entry = Collection::read(text)?.entries.swap_remove(0);
    let board = entry.board.map_err(|fault| fault.message())?;
    if board.tiles().is_empty() {
        return Err(msg!("sokoban-no-levels"));
    }
    Ok(board)
}

impl Screen for Edit {
    type Command = Command;

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        self.draw_all(canvas);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Choose(tool) => {
                self.tool = tool;
                self.editor.end_stroke();
            }
            Command::Place => self.dab(self.tool),
            Command::Erase => self.dab(Tool::Delete),
            Command::Lock => {
                self.locked = !self.locked;
                if self.locked {
                    self.dab(self.tool);
                }
            }
            Command::Undo => self.reshape(|editor| _ = editor.undo()),
            Command::Redo => self.reshape(|editor| _ = editor.redo()),
            Command::Shift(direction) => self.editor.shift(direction),
            Command::AskSize => context.open(self.size_dialog()),
            Command::Resize(width, height) => self.reshape(|editor| editor.resize(width, height)),
            Command::Overview => self.view.toggle_overview(),
            Command::Try => {
                if let Some(level) = self
                    .check(context)
                    .and_then(|_| Level::new(self.board().trimmed()).ok())
                {
                    context.open(Play::trial(context, level));
                }
            }
            Command::Solve(seconds) => self.solve(seconds, context),
            Command::Judged(found, seconds) => self.tell_verdict(found, seconds, context),
            Command::Replay(solution) => {
                let title = msg!("sokoban-solvers-solution");
                context.open(Replay::new(title, solution.start, solution.steps));
            }
            Command::Save => self.save(context),
            Command::SaveAs(title) => self.save_as(title, context),
            Command::Copy => {
                context.copy(write_level(&self.kept.title, self.board(), &[]));
                context.notify(msg!("sokoban-copied-level"));
            }
            Command::Paste => {
                let text = context.paste().unwrap_or_default();
                Task::ReadText(text.len()).run(
                    context,
                    move |_| first_board(&text),
                    Command::Pasted,
                );
            }
            Command::Pasted(Ok(board)) => self.reshape(|editor| _ = editor.replace(board)),
            Command::Pasted(Err(cause)) => {
                context.alert(msg!("sokoban-cannot-paste", cause = cause))
            }
            Command::Leave(go) => {
                context.close_with(go);
                if self.number.is_some() {
                    context.notify(msg!("sokoban-draft-kept"));
                }
            }
        }
        self.keep(context);
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        match (arrow(event), event) {
            (Some(direction), _) => self.move_cursor(direction),
            (_, Event::Mouse(mouse)) => self.mouse(mouse),
            _ => {}
        }
        if !self.dragging {
            self.keep(context);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.glance(context);
    }

    fn activity(&self) -> Option<u64> {
        matches!(self.verdict, Verdict::Stale | Verdict::Pending(_)).then_some(0)
    }

    fn leave(&mut self, context: &mut Context) {
        self.keep(context);
        context.store.flush();
    }

    fn menus(&self, _: &Context) -> Vec<Menu> {
        self.menu_bar()
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        commands::status_line()
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("sokoban-editor-title"))
    }

    fn help(&self) -> Option<&'static str> {
        Some("sokoban-help-editor")
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Sokoban)
    }
}
