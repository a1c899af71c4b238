//! The menus, the status line and the panel's buttons, which give the commands their keys.

use super::Gomoku;
use super::analysis::Analysis;
use super::commands::{Command, Question};
use super::looks::{Style, Surface};
use crate::games::controls;
use crate::games::gomoku::net::Wish;
use crate::games::gomoku::setup::{Level, Setup};
use crate::games::gomoku::words;
use crate::input::Code;
use crate::msg;
use crate::ui::{Global, Item, Menu};

fn item(id: &'static str, command: impl Clone + 'static) -> Item {
    Item::new(msg!(id), command)
}

fn ask(id: &'static str, question: Question) -> Item {
    item(id, Command::Ask(question))
}

fn new_game() -> Item {
    ask("gomoku-key-new", Question::NewGame).key('n')
}

impl Gomoku {
    pub(super) fn menu_bar(&self) -> Vec<Menu> {
        let second = match self.reviewer {
            Some(_) => Menu::new(msg!("gomoku-menu-review"), self.review_menu()),
            None => Menu::new(msg!("gomoku-menu-move"), self.move_menu()),
        };
        let network = [
            ask("gomoku-host", Question::Host).enabled(self.remote.is_none()),
            ask("gomoku-join", Question::Join),
            Item::separator(),
            self.rematch(),
            item("gomoku-disconnect", Command::Disconnect).enabled(self.remote.is_some()),
        ];
        vec![
            Menu::new(msg!("gomoku-menu-game"), self.game_menu()),
            second,
            Menu::new(msg!("gomoku-menu-view"), self.view_menu()),
            Menu::new(msg!("gomoku-menu-network"), network),
        ]
    }

    pub(super) fn status_line(&self) -> Vec<Item> {
        let leave = controls::leave(Global::Leave);
        let lines = Item::hint("1-5", msg!("gomoku-key-line"));
        let analyse = match self.analysing {
            true => Item {
                label: msg!("gomoku-key-close"),
                ..self.analyse()
            },
            false => self.analyse(),
        };
        if self.reviewer.is_some() {
            let back = item("gomoku-key-back", Command::Review).key(Code::Esc);
            let escape = if self.collection.is_some() && self.game.untouched_origin().is_some() {
                leave
            } else {
                back
            };
            return vec![
                Item::hint("←→", msg!("gomoku-key-step")),
                self.play_on(),
                if self.analysing {
                    lines
                } else {
                    self.losing_move()
                },
                analyse,
                escape,
            ];
        }
        let mut items = match self.buttons() {
            buttons if self.may_place() && !self.game.session.is_paused() => {
                let place = item("gomoku-key-place", Command::Place)
                    .key(Code::Enter)
                    .key(' ');
                [place].into_iter().chain(buttons).collect()
            }
            buttons => buttons,
        };
        // The line has room for only so many keys.
        let fresh = self.remote.is_none() && self.game.board().moves().is_empty();
        items.extend([
            if self.analysing { lines } else { self.zoom() },
            if fresh && !self.analysing {
                new_game()
            } else {
                analyse
            },
            leave,
        ]);
        items
    }

    /// What the player is likeliest to want now, for the panel and the status line.
    pub(super) fn buttons(&self) -> Vec<Item> {
        let offered = self.duel().and_then(|duel| duel.offered());
        let items = if offered.is_some() {
            vec![
                item("ui-yes", Command::Answer(true)).key('y'),
                item("ui-no", Command::Answer(false)).key('n'),
            ]
        } else if self.game.record().is_over() {
            vec![
                self.review(),
                if self.remote.is_some() {
                    self.rematch().key('n')
                } else {
                    new_game()
                },
            ]
        } else if self.game.session.is_paused() && self.remote.is_none() {
            vec![item("gomoku-key-resume", Command::Pause).key('p')]
        } else if self.game.setup().computers() == 2 {
            vec![self.pause(), self.move_now()]
        } else if self.computer_to_move() {
            vec![self.undo(), self.move_now()]
        } else {
            vec![self.undo(), self.hint()]
        };
        items.into_iter().filter(|item| item.enabled).collect()
    }

    fn game_menu(&self) -> Vec<Item> {
        let local = self.remote.is_none();
        let mut items = vec![ask("gomoku-new", Question::NewGame).key('n')];
        items.extend(Level::ALL.map(|level| {
            let label = msg!(
                "gomoku-level-item",
                level = words::level(Some(level)),
                size = words::size(level.size())
            );
            Item::new(label, Command::Switch(level))
                .checked(self.game.slot() == Setup::at(level, "").slot())
        }));
        items.extend([
            Item::separator(),
            ask("gomoku-open", Question::Open).key(Code::F(3)),
            ask("gomoku-save", Question::Save).key(Code::F(2)),
            ask("gomoku-games", Question::Games)
                .key('g')
                .enabled(self.collection.as_ref().is_some_and(|file| file.len() > 1)),
            item("gomoku-original", Command::BackToOrigin)
                .enabled(local && self.game.notes().origin.is_some()),
            Item::separator(),
            ask("gomoku-players", Question::Players).enabled(local),
            ask("gomoku-your-name", Question::Name).enabled(local),
            item("gomoku-hall", Command::Honours).key('f'),
            Item::separator(),
            controls::leave(Global::Leave),
        ]);
        items
    }

    fn move_menu(&self) -> Vec<Item> {
        let (local, watching) = (self.remote.is_none(), self.game.setup().computers() == 2);
        let [faster, slower] = controls::speed(Command::Pace).map(|item| item.enabled(watching));
        vec![
            self.undo(),
            controls::redo(Command::Redo).enabled(local && self.game.redo_target().is_some()),
            self.move_now(),
            Item::separator(),
            self.hint(),
            self.analyse(),
            self.deepen(),
            Item::separator(),
            self.pause(),
            faster,
            slower,
            Item::separator(),
            ask("gomoku-resign", Question::Resign).enabled(self.resigning_side().is_some()),
            self.review(),
        ]
    }

    fn review_menu(&self) -> Vec<Item> {
        let (at, last) = (self.shown_moves(), self.game.board().moves().len());
        let step = |id, to: usize, key: Code| {
            item(id, Command::Show(to.min(last)))
                .key(key)
                .enabled(to.min(last) != at)
        };
        vec![
            step("gomoku-first", 0, Code::Home),
            step("gomoku-previous", at.saturating_sub(1), Code::Left).key('u'),
            step("gomoku-next", at + 1, Code::Right).key('r'),
            step("gomoku-last", last, Code::End),
            self.losing_move(),
            Item::separator(),
            self.analyse(),
            self.deepen(),
            Item::separator(),
            item("gomoku-numbers", Command::Numbers)
                .key('m')
                .checked(self.is_numbered())
                .enabled(!self.analysing),
            ask("gomoku-comment", Question::Comment)
                .key('c')
                .enabled(self.game.comment(at).is_some()),
            Item::separator(),
            self.play_on(),
            item("gomoku-end-review", Command::Review).key('v'),
        ]
    }

    fn view_menu(&self) -> Vec<Item> {
        let chosen = &self.preferences;
        let mut items = vec![
            self.zoom().checked(self.view.zoomed),
            item("gomoku-threats", Command::Threats(!chosen.show_threats))
                .key('t')
                .checked(chosen.show_threats),
            Item::separator(),
        ];
        items.extend(Surface::ALL.map(|surface| {
            Item::new(surface.name(), Command::Surface(surface)).checked(surface == chosen.surface)
        }));
        items.push(Item::separator());
        items.extend(Style::ALL.map(|style| {
            Item::new(style.name(), Command::Style(style)).checked(style == chosen.style)
        }));
        items.extend([
            Item::separator(),
            item("gomoku-pointer-music", Global::Settings),
        ]);
        items
    }

    fn undo(&self) -> Item {
        let (command, possible) = match self.remote {
            Some(_) => (Command::Request(Wish::Undo), self.may_ask(Wish::Undo)),
            None => (Command::Undo, self.game.undo_target().is_some()),
        };
        // Chinese has a word of its own for taking back a stone.
        Item {
            label: msg!("gomoku-undo"),
            ..controls::undo(command).enabled(possible)
        }
    }

    fn hint(&self) -> Item {
        controls::hint(Command::Hint).enabled(self.remote.is_none() && self.may_place())
    }

    fn analyse(&self) -> Item {
        item("gomoku-analyse", Command::Analyse)
            .key('a')
            .checked(self.analysing)
            .enabled(self.may_analyse())
    }

    fn deepen(&self) -> Item {
        item("gomoku-deeper", Command::Deepen)
            .key('d')
            .enabled(self.analysis.as_ref().is_some_and(Analysis::can_deepen))
    }

    fn move_now(&self) -> Item {
        item("gomoku-move-now", Command::MoveNow)
            .key('m')
            .enabled(self.computer_to_move())
    }

    fn pause(&self) -> Item {
        controls::pause(Command::Pause, self.game.session.is_paused())
            .enabled(self.remote.is_none() && !self.game.record().is_over())
    }

    fn review(&self) -> Item {
        let fair = self
            .remote
            .as_ref()
            .is_none_or(|remote| self.game.record().is_over() && !remote.awaits_game());
        item("gomoku-review", Command::Review)
            .key('v')
            .enabled(fair && !self.game.board().moves().is_empty())
    }

    fn rematch(&self) -> Item {
        item("gomoku-rematch", Command::Request(Wish::Rematch)).enabled(self.may_ask(Wish::Rematch))
    }

    fn zoom(&self) -> Item {
        item("gomoku-zoom", Command::Zoom)
            .key('z')
            .enabled(self.view.can_zoom())
    }

    pub(super) fn play_on(&self) -> Item {
        let open = self.game.board().outcome().is_none()
            || self.shown_moves() < self.game.board().moves().len();
        item("gomoku-play-on", Command::PlayOn)
            .key(Code::Enter)
            .enabled(self.remote.is_none() && open)
    }

    fn losing_move(&self) -> Item {
        let index = self
            .reviewer
            .as_ref()
            .and_then(|review| review.losing_move());
        item(
            "gomoku-losing-move",
            Command::Show(index.map_or(0, |index| index + 1)),
        )
        .key('l')
        .enabled(index.is_some())
    }
}
