//! The lab's screen: a row of tabs, the chosen tool, and beneath it the display that it works on.

mod calls;
mod charts;
mod course;
mod cursor;
mod desk;
mod files;
mod glyph;
mod memory;
mod menus;
mod monitor;
mod pad;
mod pages;
mod palette;
mod tool;
mod toolbox;

use std::borrow::Cow;
use std::path::PathBuf;
use std::time::Duration;

use course::Course;
use desk::Desk;
use files::File;
use monitor::{Monitor, WholeScreen};
use tool::{CORNER, Tab, WIDTH};
use toolbox::Toolbox;

use super::drawing::Lettering;
use super::export::Export;
use super::parts::borrow_palette;
use super::{LESSONS, XRay};
use crate::audio::Effect;
use crate::bios::Bios;
use crate::input::{Event, MouseAction};
use crate::msg;
use crate::store::Store;
use crate::text::Message;
use crate::ui::{Align, Canvas, Context, Dialog, Frame, Item, Menu, Rect, Screen};
use crate::video::{Blink, COLUMNS, Colour, CursorShape, PAGE_SIZE};

pub struct Studio {
    desk: Desk,
    tools: Toolbox,
    monitor: Monitor,
    /// Whether the task in hand was done when it was last judged.
    was_done: bool,
    /// A drag belongs to the part of the screen where it began.
    was_pressed_in_view: bool,
}

#[derive(Clone)]
pub enum Command {
    Show(Tab),
    /// For [`tool::Tool::adjust`].
    Adjust(usize, i32),
    Scroll(i32),
    WholeScreen,
    XRay,
    Undo,
    Redo,
    New,
    AskToOpen(File),
    AskToSave(File),
    Open(File, PathBuf),
    Save(File, PathBuf),
    Export(Export),
    Letter(Lettering),
    Read(usize),
    Begin(usize),
    Hint,
    OwnBench,
}

impl Studio {
    pub fn new(store: &Store) -> Self {
        let desk = Desk::load(store);
        let next = || LESSONS.iter().position(|lesson| !desk.has_passed(lesson));
        Self {
            tools: Toolbox::new(desk.lesson().or_else(next).unwrap_or(0)),
            monitor: Monitor::default(),
            was_pressed_in_view: false,
            was_done: desk
                .lesson()
                .is_some_and(|n| LESSONS[n].is_done(desk.adapter())),
            desk,
        }
    }

    /// The display that the chosen tool works on.
    fn subject(&self) -> Cow<'_, Bios> {
        match self.desk.tab {
            Tab::Pad => Cow::Owned(self.desk.drawing.display(self.desk.own.adapter())),
            _ => Cow::Borrowed(self.desk.bench().bios()),
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas, row: Rect) {
        let mut x = row.x + 2;
        for (tab, name) in Tab::ALL {
            let label = msg!(format!("lab-tab-{name}"));
            let area = Rect::new(x, row.y, canvas.measure(&label) + 2, 1);
            let attribute = if tab == self.desk.tab {
                canvas.theme.accent.inverse()
            } else {
                canvas.theme.frame
            };
            canvas.fill(area, ' ', attribute);
            canvas.line(area, Align::Centre, label, attribute);
            if tab == self.desk.tab {
                canvas.put(area.origin(), '►', attribute);
            }
            canvas.hot_spot(area, Command::Show(tab));
            x = area.right();
        }
    }

    /// Draws the task in hand, if there is one, and returns the room above it.
    fn draw_task(&self, canvas: &mut Canvas) -> Rect {
        let Some(n) = self
            .desk
            .lesson()
            .filter(|_| !matches!(self.desk.tab, Tab::Lessons | Tab::Pad))
        else {
            return Rect::DESKTOP;
        };
        let (id, colour) = if self.was_done {
            ("lab-task-done", Colour::LightGreen)
        } else {
            ("lab-task", Colour::Yellow)
        };
        let task = msg!(id, n = n + 1, task = LESSONS[n].words("task"));
        let rows = if canvas.measure(&task) <= Rect::DESKTOP.width - 2 {
            1
        } else {
            2
        };
        let (room, banner) = Rect::DESKTOP.split_top(Rect::DESKTOP.height - rows);
        canvas.fill(banner, ' ', Colour::Black.on(colour));
        canvas.paragraph(
            banner.inset(1, 0),
            Align::Left,
            task,
            Colour::Black.on(colour),
        );
        room
    }

    /// Does something to the desk, and follows it up: with the view, the judge and the saves.
    fn work(&mut self, context: &mut Context, deed: impl FnOnce(&mut Self, &mut Context)) {
        let state = |studio: &Self| {
            let Self { desk, tools, .. } = studio;
            (
                desk.bench().steps().len(),
                desk.lesson(),
                tools.get(desk.tab).subject(desk),
                desk.tab,
            )
        };
        let before = state(self);
        deed(self, context);
        if let Some(refusal) = self.desk.bench_mut().refusal.take() {
            context.notify(refusal);
        }
        let after = state(self);
        if after != before {
            self.monitor
                .reveal(after.2.map_or_else(|| self.busy_row(), |at| at.row));
        }
        let passed = self
            .desk
            .lesson()
            .filter(|&n| LESSONS[n].is_done(self.desk.adapter()));
        if let (Some(n), false) = (
            passed,
            std::mem::replace(&mut self.was_done, passed.is_some()),
        ) {
            self.congratulate(n, context);
        }
        self.desk.drawing.save(&context.store);
    }

    /// The row that the latest step changed, or else the cursor's.
    fn busy_row(&self) -> u8 {
        let adapter = self.desk.adapter();
        let changed = self
            .desk
            .bench()
            .outcome()
            .into_iter()
            .flat_map(|outcome| &outcome.changed);
        let in_view = changed
            .map(|&(offset, _)| offset)
            .find(|offset| offset / PAGE_SIZE == usize::from(adapter.active_page()));
        in_view.map_or(adapter.cursor().row, |offset| {
            (offset % PAGE_SIZE / 2 / COLUMNS) as u8
        })
    }

    fn congratulate(&mut self, n: usize, context: &mut Context) {
        self.desk.pass(&LESSONS[n], &context.store);
        context.play(Effect::Win);
        let dialog = Dialog::new(msg!("lab-passed-title"));
        let dialog = match LESSONS.get(n + 1) {
            Some(next) => dialog
                .text(msg!("lab-passed", next = next.words("title")))
                .button(msg!("lab-next-lesson"), Command::Read(n + 1)),
            None => dialog
                .text(msg!("lab-passed-last"))
                .button(msg!("lab-to-lessons"), Command::Read(n)),
        };
        context.open(dialog.cancel(msg!("lab-stay")));
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        let (on_pad, desk) = (self.desk.tab == Tab::Pad, &mut self.desk);
        match command {
            Command::Show(tab) => desk.tab = tab,
            Command::Adjust(n, by) => self.tools.get_mut(desk.tab).adjust(n, by, desk),
            Command::Scroll(by) => self.monitor.scroll(3 * by),
            Command::WholeScreen => context.open(WholeScreen(self.subject().into_owned())),
            Command::XRay => context.open(XRay::new(&self.subject())),
            Command::Undo if on_pad => desk.drawing.undo(),
            Command::Undo => desk.bench_mut().undo(),
            Command::Redo if on_pad => desk.drawing.redo(),
            Command::Redo => desk.bench_mut().redo(),
            Command::New if on_pad => {
                desk.drawing.end_stroke();
                desk.drawing.clear();
            }
            Command::New => match desk.lesson() {
                Some(n) => desk.begin(&LESSONS[n], true),
                None => desk.own.replace(Vec::new()),
            },
            Command::AskToOpen(file) => file.ask_to_open(context),
            Command::AskToSave(file) => file.ask_to_save(context),
            Command::Open(file, path) => self
                .open_file(file, &path)
                .unwrap_or_else(|error| context.alert(error)),
            Command::Save(file, path) => self.save_file(file, &path, context),
            Command::Export(export) => {
                export.run(self.subject().adapter(), context, Command::Export)
            }
            Command::Letter(lettering) => self.tools.pad.letter(&lettering, desk),
            Command::Read(n) => {
                desk.leave_lesson();
                (desk.tab, self.tools.course) = (Tab::Lessons, Course::new(n));
            }
            Command::Begin(n) => {
                desk.begin(&LESSONS[n], false);
                self.monitor = Monitor::default();
                desk.tab = match LESSONS[n].id {
                    "cells" => Tab::Memory,
                    "palette" => Tab::Palette,
                    "fonts" => {
                        desk.character = b'A';
                        Tab::Glyph
                    }
                    _ => Tab::Calls,
                };
            }
            Command::Hint => {
                let answer = desk.lesson().map_or("", |n| LESSONS[n].answer);
                context.open(
                    Dialog::new(msg!("lab-hint-title"))
                        .text(msg!("lab-hint"))
                        .text(answer)
                        .cancel(msg!("ui-close")),
                );
            }
            Command::OwnBench => desk.leave_lesson(),
        }
    }
}

impl Screen for Studio {
    type Command = Command;

    fn title(&self) -> Option<Message> {
        Some(msg!("menu-lab"))
    }

    fn help(&self) -> Option<&'static str> {
        Some(match self.desk.tab {
            Tab::Lessons => "lab-help",
            Tab::Calls => "lab-help-calls",
            Tab::Glyph => "lab-help-glyph",
            Tab::Pad => "lab-help-pad",
            _ => "lab-help-tools",
        })
    }

    fn menus(&self, _: &Context) -> Vec<Menu> {
        self.all_menus()
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        self.status_items()
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (tab, adapter) = (self.desk.tab, self.subject().adapter().clone());
        if tab != Tab::Lessons {
            borrow_palette(canvas, |colour| adapter.palette().colour(colour));
        }
        let room = self.draw_task(canvas);
        let rows = self.tools.get(tab).rows();
        let (panel, view) = room.split_top(rows.map_or(room.height, |rows| rows + 2));
        canvas.frame(panel, Frame::Double, canvas.theme.frame);
        self.draw_tabs(canvas, panel.row(0));
        match rows {
            Some(_) => self
                .monitor
                .draw(canvas, view, &adapter, Blink::at(context.now())),
            None => self.monitor.hide(),
        }
        let tool = self.tools.get_mut(tab);
        tool.draw(
            canvas,
            Rect::new(CORNER.x, CORNER.y, WIDTH, panel.height - 2),
            &self.desk,
            context,
        );
        match tool.subject(&self.desk) {
            Some(at) if tab != Tab::Pad => self.monitor.mark(canvas, at),
            Some(at) if let Some(place) = self.monitor.place_of(at) => {
                // The cursor has the text's colour, which a solid block would hide it in.
                if adapter.cell(at.index(0)).character != b' ' {
                    self.monitor.mark(canvas, at);
                }
                canvas.cursor(place, CursorShape::BLOCK);
            }
            _ => {}
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        self.work(context, |studio, context| studio.obey(command, context));
        self.desk.save(&context.store);
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        let touched = match event {
            Event::Mouse(mouse) => {
                let at = self.monitor.cell_under(mouse.into());
                match mouse.action {
                    MouseAction::Move => return,
                    MouseAction::Press => self.was_pressed_in_view = at.is_some(),
                    MouseAction::Drag if self.was_pressed_in_view != at.is_some() => return,
                    _ => {}
                }
                at.map(|at| (at, mouse.action))
            }
            Event::Key(_) => None,
        };
        let before = (self.desk.bench().steps().len(), self.desk.chosen());
        self.work(
            context,
            |Self {
                 desk,
                 tools,
                 monitor,
                 ..
             },
             context| match touched {
                Some((_, MouseAction::Wheel(notches))) => monitor.scroll(notches),
                Some((at, action)) => tools.get_mut(desk.tab).touch(at, action, desk),
                None => tools.get_mut(desk.tab).input(event, desk, context),
            },
        );
        if before != (self.desk.bench().steps().len(), self.desk.chosen()) {
            self.desk.save(&context.store);
        }
    }

    fn wake_at(&self, context: &Context) -> Option<Duration> {
        let adapter = self.desk.adapter();
        let has_blinking = || {
            adapter
                .visible_bytes()
                .as_chunks()
                .0
                .iter()
                .any(|[_, attribute]| attribute & 0x80 != 0)
        };
        let blinks = adapter.blinking() && (self.desk.tab == Tab::Attributes || has_blinking());
        blinks.then(|| Blink::next_change(context.now()))
    }
}
