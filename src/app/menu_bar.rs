use super::App;
use crate::input::{Code, Event, Key, MouseAction};
use crate::msg;
use crate::text::{Lang, Message};
use crate::ui::{Align, Canvas, Frame, Item, Label, Menu, Point, Rect, text_width};
use crate::video::Colour;

const BAR: Rect = Rect::SCREEN.row(0);

/// Draws the bar, with a screen's title at its right end if there is room. While the disk refuses
/// saves, a warning stands there first.
pub(super) fn draw(canvas: &mut Canvas, menus: &[Menu], title: Option<Message>, unsaved: bool) {
    let theme = canvas.theme;
    canvas.fill(BAR, ' ', theme.dialog);
    let mut rest = BAR;
    for (n, (area, label)) in titles(menus, canvas.lang).into_iter().enumerate() {
        canvas.check_fit(area.right() <= BAR.right(), &menus[n].title);
        canvas.label(
            area.origin() + (1, 0),
            &label,
            theme.dialog,
            theme.dialog_hot,
        );
        canvas.hot_spot(area, OpenMenu::at(n));
        rest = BAR.split_left(area.right()).1;
    }
    if unsaved {
        let (warning, alarm) = (msg!("app-not-saved"), Colour::White.on(Colour::Red));
        let sign;
        (rest, sign) = rest.split_left(rest.width - canvas.measure(&warning) - 2);
        canvas.fill(sign, ' ', alarm);
        canvas.line(sign, Align::Centre, warning, alarm);
    }
    if let Some(title) = title {
        canvas.line(
            rest.inset(1, 0),
            Align::Right,
            canvas.lang.tr(&title),
            Colour::Blue.on(theme.dialog.background()),
        );
    }
}

fn titles(menus: &[Menu], lang: Lang) -> Vec<(Rect, Label)> {
    let mut x = 1;
    let place = |menu: &Menu| {
        let label = Label::new(lang, &menu.title);
        let area = Rect::new(x, 0, label.width() + 2, 1);
        x = area.right();
        (area, label)
    };
    menus.iter().map(place).collect()
}

/// The menu that is pulled down, and the item that is lit in it.
#[derive(Clone, Copy)]
pub(super) struct OpenMenu {
    menu: usize,
    item: usize,
}

impl OpenMenu {
    pub fn at(menu: usize) -> Self {
        Self { menu, item: 0 }
    }

    /// The menu that Alt and a letter open.
    pub fn by_hot_key(menus: &[Menu], key: Key, lang: Lang) -> Option<Self> {
        let (true, false, Code::Char(letter)) = (key.alt, key.ctrl, key.code) else {
            return None;
        };
        menus
            .iter()
            .position(|menu| Label::new(lang, &menu.title).answers_to(letter))
            .map(Self::at)
    }

    pub fn draw(self, canvas: &mut Canvas, menus: &[Menu]) {
        let Some(menu) = menus.get(self.menu) else {
            return;
        };
        let theme = canvas.theme;
        canvas.recolour(titles(menus, canvas.lang)[self.menu].0, |_| theme.selected);
        let area = self.area(menus, canvas.lang);
        canvas.check_fit(area.bottom() <= Rect::DESKTOP.bottom(), &menu.title);
        canvas.shadow(area);
        let inside = canvas.frame(area, Frame::Single, theme.dialog);
        for (n, item) in menu.items.iter().enumerate() {
            let row = inside.row(n as i32);
            if item.action.is_none() && item.key_caption.is_none() {
                canvas.fill(row, '─', theme.dialog);
                canvas.put((row.x - 1, row.y), '├', theme.dialog);
                canvas.put((row.right(), row.y), '┤', theme.dialog);
                continue;
            }
            let background = if n == self.item {
                theme.lit_item
            } else {
                theme.dialog.background()
            };
            let colours = if usable(item) {
                [theme.dialog, theme.dialog_hot]
            } else {
                [theme.dialog_dim; 2]
            };
            let [plain, hot] = colours.map(|attribute| attribute.foreground().on(background));
            canvas.fill(row, ' ', plain);
            if item.checked {
                canvas.put(row.origin(), '√', plain);
            }
            canvas.label(
                row.origin() + (2, 0),
                &Label::new(canvas.lang, &item.label),
                plain,
                hot,
            );
            canvas.line(row.inset(1, 0), Align::Right, item.key_name(), plain);
        }
    }

    /// The frame around its items.
    fn area(self, menus: &[Menu], lang: Lang) -> Rect {
        let items = &menus[self.menu].items;
        let widths = items
            .iter()
            .map(|item| Label::new(lang, &item.label).width() + text_width(&item.key_name()));
        let width = widths.max().unwrap_or(0) + 8;
        let x = (titles(menus, lang)[self.menu].0.x - 1)
            .min(BAR.width - width - 2)
            .max(0);
        Rect::new(x, 1, width, items.len() as i32 + 2)
    }

    /// With the next item lit, up or down, passing over separators.
    fn stepped(self, items: &[Item], up: bool) -> Self {
        let step = if up { items.len().saturating_sub(1) } else { 1 };
        let mut onward = (1..=items.len()).map(|n| (self.item + n * step) % items.len());
        Self {
            item: onward.find(|&n| items[n].action.is_some()).unwrap_or(0),
            ..self
        }
    }
}

fn usable(item: &Item) -> bool {
    item.enabled && item.action.is_some()
}

impl App {
    pub(super) fn menu_input(&mut self, event: Event) {
        let (menus, lang) = (self.menus(), self.context.lang());
        let Some(open) = self.menu.take().filter(|open| open.menu < menus.len()) else {
            return;
        };
        let items = &menus[open.menu].items;
        let mut chosen = None;
        self.menu = match event {
            Event::Key(key) if let Some(other) = OpenMenu::by_hot_key(&menus, key, lang) => {
                Some(other)
            }
            // F1, and the other keys that no menu needs, work as ever.
            Event::Key(key) if key.ctrl || matches!(key.code, Code::F(n) if n != 10) => {
                return self.key(key);
            }
            Event::Key(key) => match key.code {
                Code::Esc | Code::F(_) => None,
                Code::Left => Some(OpenMenu::at((open.menu + menus.len() - 1) % menus.len())),
                Code::Right | Code::Tab => Some(OpenMenu::at((open.menu + 1) % menus.len())),
                Code::Up | Code::Down => Some(open.stepped(items, key.code == Code::Up)),
                code => {
                    chosen = match code {
                        Code::Enter | Code::Char(' ') => items.get(open.item),
                        Code::Char(letter) => items
                            .iter()
                            .find(|item| Label::new(lang, &item.label).answers_to(letter)),
                        _ => None,
                    };
                    Some(open)
                }
            },
            Event::Mouse(mouse) => {
                let (at, area) = (Point::from(mouse), open.area(&menus, lang));
                let title = titles(&menus, lang)
                    .iter()
                    .position(|(title, _)| title.contains(at));
                match (title, mouse.action) {
                    _ if area.inset(1, 1).contains(at) => {
                        let item = (at.y - area.y - 1) as usize;
                        chosen = items
                            .get(item)
                            .filter(|_| mouse.action == MouseAction::Release);
                        Some(OpenMenu { item, ..open })
                    }
                    (Some(menu), MouseAction::Press | MouseAction::Drag) if menu != open.menu => {
                        Some(OpenMenu::at(menu))
                    }
                    (_, MouseAction::Press | MouseAction::RightPress) if !area.contains(at) => None,
                    _ => Some(open),
                }
            }
        };
        self.screen_has_mouse = false;
        if let Some(action) = chosen
            .filter(|item| usable(item))
            .and_then(|item| item.action.as_ref())
            && let Some(id) = self.layers.last().map(|layer| layer.id)
        {
            self.menu = None;
            self.run(id, action);
        }
    }
}
