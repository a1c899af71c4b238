//! Finds who a key or a click is for.

use std::iter::repeat;

use super::App;
use super::menu_bar::OpenMenu;
use crate::input::{Event, Key, Mouse, MouseAction};
use crate::ui::Kind;

impl App {
    pub(super) fn key(&mut self, key: Key) {
        let Some(top) = self.layers.last() else {
            return;
        };
        let (id, kind) = (top.id, top.screen.kind());
        let menus = self.menus();
        if let Some(open) =
            OpenMenu::by_hot_key(&menus, key, self.context.lang()).filter(|_| kind == Kind::Page)
        {
            self.menu = Some(open);
            return;
        }
        let items = self
            .status()
            .into_iter()
            .chain(menus.into_iter().rev().flat_map(|menu| menu.items));
        let lets_keys_through = kind != Kind::Exclusive && self.typing_at().is_none();
        let standing = (self.layers.iter().rev())
            .filter(|_| lets_keys_through)
            .flat_map(|layer| repeat(layer.id).zip(layer.screen.standing_keys()));
        let command = repeat(id)
            .zip(items)
            .chain(standing)
            .filter(|(_, item)| item.enabled && item.keys.contains(&key.folded()))
            .find_map(|(owner, item)| Some((owner, item.action?)));
        match command {
            Some((owner, action)) => self.run(owner, &action),
            None => {
                self.credit(id);
                self.with_screen(id, |screen, context| screen.input(key.into(), context));
            }
        }
    }

    pub(super) fn mouse(&mut self, mouse: Mouse) {
        let Some(id) = self.layers.last().map(|layer| layer.id) else {
            return;
        };
        match mouse.action {
            MouseAction::Press => {
                let action = self.canvas.action_at(mouse.into());
                self.screen_has_mouse = action.is_none();
                if let Some(action) = action {
                    return self.run(id, &action);
                }
            }
            MouseAction::Drag | MouseAction::Release if !self.screen_has_mouse => return,
            _ => {}
        }
        if mouse.action != MouseAction::Move {
            self.credit(id);
        }
        self.with_screen(id, |screen, context| {
            screen.input(Event::Mouse(mouse), context)
        });
    }
}
