//! The title screen.

use super::banner;
use crate::audio::{Effect, Tune};
use crate::games::hanoi::screen as hanoi;
use crate::games::{gomoku, sokoban};
use crate::input::{Code, Event, Key, MouseAction};
use crate::lab;
use crate::msg;
use crate::ui::{Align, Canvas, Context, Frame, Global, Item, Rect, Screen, Topic};
use crate::workbench;

/// A part of the program, as the main menu offers it.
struct Entry {
    /// Its words are `menu-NAME` and `menu-NAME-about` in the catalogues.
    name: &'static str,
    open: fn(&mut Context),
    help: Option<Topic>,
    /// A game has a card with this picture on it. The others have buttons.
    emblem: Option<fn(&mut Canvas, Rect)>,
}

/// In the order of their digits, the games first.
const ENTRIES: &[Entry] = &[
    Entry {
        name: "hanoi",
        open: hanoi::open,
        help: Some(hanoi::HELP),
        emblem: Some(hanoi::emblem),
    },
    Entry {
        name: "gomoku",
        open: gomoku::open,
        help: Some(gomoku::HELP),
        emblem: Some(gomoku::emblem),
    },
    Entry {
        name: "sokoban",
        open: sokoban::open,
        help: Some(sokoban::HELP),
        emblem: Some(sokoban::emblem),
    },
    Entry {
        name: "lab",
        open: lab::open,
        help: Some(lab::HELP),
        emblem: None,
    },
    Entry {
        name: "workbench",
        open: workbench::open,
        help: Some(workbench::HELP),
        emblem: None,
    },
    Entry {
        name: "settings",
        open: |context| context.send(Global::Settings),
        help: None,
        emblem: None,
    },
    Entry {
        name: "quit",
        open: |context| context.send(Global::Quit),
        help: None,
        emblem: None,
    },
];

const HELP: Topic = Topic {
    id: "help-welcome",
    children: &[
        Topic::leaf("help-keys"),
        Topic::leaf("help-settings"),
        Topic::leaf("help-saves"),
        Topic::leaf("help-about"),
    ],
};

/// Every part's help.
pub(super) fn help() -> Vec<Topic> {
    [HELP]
        .into_iter()
        .chain(ENTRIES.iter().filter_map(|entry| entry.help))
        .collect()
}

/// The title screen, which is the main menu.
#[derive(Default)]
pub struct MainMenu {
    focus: usize,
}

/// Where an entry stands: the cards share one row, and the buttons another.
fn place(n: usize) -> Rect {
    let cards = ENTRIES
        .iter()
        .filter(|entry| entry.emblem.is_some())
        .count();
    let (row, n, count) = match n.checked_sub(cards) {
        None => (Rect::new(2, 11, 78, 8), n, cards),
        Some(n) => (Rect::new(2, 22, 78, 1), n, ENTRIES.len() - cards),
    };
    let edge = |n: usize| row.x + row.width * n as i32 / count as i32;
    Rect {
        x: edge(n),
        width: edge(n + 1) - edge(n) - 2,
        ..row
    }
}

impl MainMenu {
    /// The entry in the other row that is nearest to the focus.
    fn across(&self) -> usize {
        let from = place(self.focus);
        let others = (0..ENTRIES.len()).filter(|&n| place(n).y != from.y);
        others
            .min_by_key(|&n| (place(n).x - from.x).abs())
            .unwrap_or(self.focus)
    }
}

impl Screen for MainMenu {
    type Command = usize;

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        banner::draw(canvas, Rect::new(2, 2, 76, 8));
        for (n, entry) in ENTRIES.iter().enumerate() {
            let (area, focused) = (place(n), n == self.focus);
            let name = msg!(
                "menu-entry",
                digit = n + 1,
                name = msg!(format!("menu-{}", entry.name))
            );
            let Some(emblem) = entry.emblem else {
                canvas.button(area, name, focused, n);
                continue;
            };
            let (frame, lines, title) = if focused {
                (Frame::Double, theme.accent, theme.accent.inverse())
            } else {
                (Frame::Single, theme.dim, theme.text)
            };
            let inside = canvas.frame(area, frame, lines);
            canvas.title(area, name, title);
            canvas.clipped(inside, |canvas| emblem(canvas, inside));
            canvas.hot_spot(area, n);
        }
        let about = msg!(format!("menu-{}-about", ENTRIES[self.focus].name));
        canvas.line(Rect::SCREEN.row(20), Align::Centre, about, theme.text);
    }

    fn title(&self) -> Option<crate::text::Message> {
        Some(concat!("int10 ", env!("CARGO_PKG_VERSION")).into())
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        vec![
            Item::hint("←↑↓→", msg!("ui-key-choose")),
            Item::new(msg!("ui-open"), self.focus)
                .key(Code::Enter)
                .key(' '),
            Item::new(msg!("menu-language"), Global::Language).key(Key::ctrl('l')),
            Item::new(msg!("menu-quit"), Global::Quit).key(Key::ctrl('q')),
        ]
    }

    fn run(&mut self, n: usize, context: &mut Context) {
        if let Some(entry) = ENTRIES.get(n) {
            self.focus = n;
            context.play(Effect::Select);
            (entry.open)(context);
        }
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        let count = ENTRIES.len();
        match event {
            Event::Key(key) => match key.code {
                Code::Char(digit @ '1'..='9') => self.run(digit as usize - '1' as usize, context),
                Code::Left | Code::Tab if key.code == Code::Left || key.shift => {
                    self.focus = (self.focus + count - 1) % count
                }
                Code::Right | Code::Tab => self.focus = (self.focus + 1) % count,
                Code::Up | Code::Down => self.focus = self.across(),
                _ => {}
            },
            Event::Mouse(mouse) if mouse.action == MouseAction::Move => {
                self.focus = (0..count)
                    .find(|&n| place(n).contains(mouse))
                    .unwrap_or(self.focus);
            }
            Event::Mouse(_) => {}
        }
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Menu)
    }
}
