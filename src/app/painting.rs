//! Puts the screens, the menu bar, the status line and the pointer together in one picture.

use std::sync::LazyLock;

use super::{App, menu_bar};
use crate::ui::{Canvas, Kind, Point, PointerStyle, Rect, Sheet, Theme, is_readable};
use crate::video::{Attribute, Colour};

static POINTERS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::built_in(include_str!("../../fonts/pointers.glyphs")));

impl App {
    pub(super) fn paint(&mut self) {
        let settings = self.context.settings().clone();
        let mut canvas = Canvas::new(self.context.lang(), Theme::of(&settings));
        if self.own_display().is_some() {
            self.canvas = canvas;
            return;
        }
        let base = self
            .layers
            .iter()
            .rposition(|layer| layer.screen.kind() != Kind::Dialog)
            .unwrap_or(0);
        for place in base..self.layers.len() {
            canvas.flatten();
            self.paint_layer(place, &mut canvas);
        }
        if matches!(
            self.layers.last().map(|layer| layer.screen.kind()),
            Some(Kind::Page | Kind::Dialog)
        ) {
            canvas.status_line(&self.status());
        }
        if let Some(open) = self.menu {
            canvas.flatten();
            open.draw(&mut canvas, &self.menus());
        } else if let Some(notice) = &self.notice {
            notice.draw(&mut canvas);
        }
        if let Some(at) = self.mouse {
            draw_pointer(&mut canvas, at, settings.pointer);
        }
        let cause = std::mem::take(&mut self.motive.cause);
        self.display.show(&mut canvas, settings.monitor, cause);
        if cfg!(debug_assertions) && self.context.is_scripted() && self.context.graphical {
            let is_new = |fault: &&String| !self.canvas.faults().contains(fault);
            for fault in canvas.faults().iter().filter(is_new) {
                eprintln!("int10: drawing fault: {fault}");
            }
        }
        self.canvas = canvas;
    }

    fn paint_layer(&mut self, place: usize, canvas: &mut Canvas) {
        let layer = &mut self.layers[place];
        self.context.now = layer.time;
        if let Some(display) = layer.screen.display() {
            canvas.copy_screen(display.adapter());
        }
        layer.screen.draw(canvas, &self.context);
        if layer.screen.kind() == Kind::Page {
            let title = layer.screen.title();
            let unsaved = self.context.store.has_unwritten();
            menu_bar::draw(canvas, &self.menus_of(place), title, unsaved);
        }
    }
}

fn draw_pointer(canvas: &mut Canvas, at: Point, style: PointerStyle) {
    let name = match style {
        PointerStyle::System => return,
        // DOS's mouse driver flipped these same bits.
        PointerStyle::Block => {
            return canvas.recolour(Rect::new(at.x, at.y, 1, 1), |attribute| {
                Attribute(attribute.0 ^ 0x77)
            });
        }
        PointerStyle::Arrow => "arrow",
        PointerStyle::Hand => "hand",
        PointerStyle::Cross => "cross",
    };
    let background = canvas.attribute(at).background();
    let ink = if is_readable(Colour::White, background) {
        Colour::White
    } else {
        Colour::Black
    };
    canvas.shape(at, POINTERS[name].shape(), ink.on(background));
}
