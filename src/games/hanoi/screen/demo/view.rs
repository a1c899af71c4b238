//! The demo's layout, controls, menus and dialogs.

use super::count::{read, written};
use super::{Command, Demo, Mode};
use crate::games::controls;
use crate::games::hanoi::lesson::Count;
use crate::games::hanoi::plan::{Frame, Procedure};
use crate::games::hanoi::rules::{MOST_DISKS, Towers};
use crate::games::hanoi::screen::table::{Table, Tone};
use crate::input::Code;
use crate::msg;
use crate::text::Message;
use crate::ui::{Canvas, Dialog, Global, Item, Label, Menu, Rect};

const LEFT: Rect = Rect::new(0, 1, 45, 20);
const RIGHT: Rect = Rect::new(45, 1, 35, 20);
const NEWS: Rect = Rect::DESKTOP.row(20);
const PROGRESS: Rect = Rect::DESKTOP.row(21);
const CONTROLS: Rect = Rect::DESKTOP.row(22);
const SECONDS_A_YEAR: Count = 31_556_952;

/// What the panels of pegs and of moves leave for the board.
pub fn board_area(towers: Towers) -> Rect {
    LEFT.split_top(LEFT.height - 5 - i32::from(towers.peg_count()))
        .0
}

impl Demo {
    pub(super) fn draw_demo(&self, canvas: &mut Canvas) {
        let towers = self.lesson.towers();
        self.table.draw_board(canvas, self.mode == Mode::TakenOver);
        let below = LEFT.split_top(board_area(towers).height).1;
        let (pegs, moves) = below.split_top(below.height - 3);
        let (procedure, stack) = RIGHT.split_top(9);
        self.draw_pegs(canvas, pegs);
        self.draw_moves(canvas, moves);
        self.draw_procedure(canvas, procedure);
        self.draw_stack(canvas, stack);
        self.table.draw_news(canvas, NEWS, self.commentary());
        self.draw_progress(canvas);
        if self.mode == Mode::TakenOver {
            for (area, label, step) in self.table.move_buttons(CONTROLS) {
                canvas.flat_button(area, label, false, Command::Move(step));
            }
        } else {
            self.draw_controls(canvas);
        }
    }

    /// The count, and a bar to click on.
    fn draw_progress(&self, canvas: &mut Canvas) {
        let (theme, made, total) = (canvas.theme, self.lesson.made(), self.lesson.total());
        let count = |made| {
            msg!(
                "hanoi-progress",
                made = written(made),
                total = written(total)
            )
        };
        let (text, bar) = PROGRESS
            .inset(1, 0)
            .split_left(canvas.measure(&count(total)) + 2);
        canvas.print(text.origin(), count(made), theme.accent);
        let width = bar.width as Count;
        for (n, at) in (0..).zip(bar.points()) {
            let is_past = (n + 1) * total <= made * width;
            canvas.put(
                at,
                if is_past { '█' } else { '░' },
                if is_past { theme.success } else { theme.dim },
            );
            canvas.hot_spot(
                Rect::new(at.x, at.y, 1, 1),
                Command::Jump((n * total + width / 2) / (width - 1)),
            );
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas) {
        let buttons = self
            .table
            .draw_steppers(canvas, CONTROLS, [Command::Disks, Command::Speed]);
        let (play, mode) = self.play_or_pause();
        let play = Message::plain(Label::new(canvas.lang, &play).bare());
        let mut x = buttons.x + 2;
        for (width, label, command) in [
            (4, Message::plain("|◄"), Command::Jump(0)),
            (5, Message::plain("◄"), Command::Back),
            (9, play, Command::Mode(mode)),
            (5, Message::plain("►"), Command::Forward),
            (4, Message::plain("►|"), Command::Jump(Count::MAX)),
            (17, msg!("hanoi-jump-button"), Command::AskJump),
        ] {
            canvas.flat_button(Rect::new(x, buttons.y, width, 1), label, false, command);
            x += width + 1;
        }
    }

    fn play_or_pause(&self) -> (Message, Mode) {
        match self.mode {
            Mode::Playing => (msg!("hanoi-demo-pause"), Mode::Paused),
            _ => (msg!("hanoi-demo-play"), Mode::Playing),
        }
    }

    /// What the lit line is doing, in words.
    fn commentary(&self) -> (Tone, Message) {
        let (made, total) = (self.lesson.made(), self.lesson.total());
        let years = (total - made) / SECONDS_A_YEAR;
        let text = match self.inspected {
            0 if self.is_over() => {
                return (
                    Tone::Good,
                    msg!("hanoi-demo-solved", moves = written(total)),
                );
            }
            0 if self.mode == Mode::TakenOver => msg!("hanoi-your-turn"),
            0 if years > 1 => msg!("hanoi-years-left", years = written(years)),
            _ => self.explain(self.inspected_frame()),
        };
        (Tone::Plain, text)
    }

    fn explain(&self, Frame { call, line }: Frame) -> Message {
        use Procedure::{Gather, Gather4, Hanoi};
        let small = self
            .lesson
            .plan()
            .parking(&call)
            .unwrap_or(call.n.saturating_sub(1));
        let id = match (call.procedure, line) {
            (Gather | Gather4, 1) => "hanoi-doing-gather",
            (_, 1) => "hanoi-doing-tower",
            (Gather | Gather4, 3) => "hanoi-doing-home",
            (_, 3) => "hanoi-doing-single",
            (_, 5) => "hanoi-doing-clear",
            (Hanoi | Gather, 6) => "hanoi-doing-largest",
            (_, 6) => "hanoi-doing-rest",
            _ => "hanoi-doing-follow",
        };
        let (from, to) = (call.step().from.letter(), call.step().to.letter());
        msg!(
            id,
            n = call.n,
            small = small,
            large = call.n - small,
            disk = *call.disks().end(),
            from = from,
            to = to
        )
    }

    pub(super) fn demo_menus(&self) -> Vec<Menu> {
        let towers = self.lesson.towers();
        let [play, forward, back, jump, take, game] = self.main_items();
        let other_pegs = Towers::new(towers.disks(), 7 - towers.peg_count());
        let [more, fewer] = Table::disk_items(towers.disks(), MOST_DISKS, Command::Disks);
        let demo = [
            Item::new(msg!("hanoi-new-demo"), Command::AskNew).key('n'),
            more,
            fewer,
            Item::new(msg!("hanoi-four-pegs"), Command::New(other_pegs))
                .checked(towers.peg_count() == 4),
            Item::new(
                msg!("hanoi-legend"),
                Command::New(Towers::new(MOST_DISKS, 3)),
            )
            .key('l'),
            Item::separator(),
            game,
            controls::leave(Global::Leave),
        ];
        let watching = self.mode != Mode::TakenOver;
        let run = [
            play,
            forward,
            back,
            take,
            Item::separator(),
            jump,
            Item::new(msg!("hanoi-to-start"), Command::Jump(0)).key(Code::Home),
            Item::new(msg!("hanoi-to-end"), Command::Jump(Count::MAX)).key(Code::End),
            Item::separator(),
            Item::new(msg!("hanoi-caller"), Command::Inspect(self.inspected + 1))
                .key(Code::Up)
                .enabled(watching),
            Item::new(
                msg!("hanoi-callee"),
                Command::Inspect(self.inspected.saturating_sub(1)),
            )
            .key(Code::Down)
            .enabled(watching),
            Item::separator(),
        ];
        vec![
            Menu::new(msg!("hanoi-menu-demo"), demo),
            Menu::new(
                msg!("hanoi-menu-run"),
                run.into_iter().chain(controls::speed(Command::Speed)),
            ),
        ]
    }

    pub(super) fn demo_keys(&self) -> Vec<Item> {
        let [play, _, back, _, take, game] = self.main_items();
        let escape = self.table.escape_item(Command::PutBack);
        match self.mode {
            Mode::TakenOver => vec![take, back, game, escape],
            _ => vec![
                play,
                Item::hint("←→", msg!("hanoi-step")),
                take,
                game,
                escape,
            ],
        }
    }

    /// While the player has the pegs, the arrows and Space are the hand's.
    fn main_items(&self) -> [Item; 6] {
        let watching = self.mode != Mode::TakenOver;
        let item = |label, command, watching_key: Code, key: char| {
            let item = Item::new(label, command);
            if watching {
                item.key(watching_key)
            } else {
                item
            }
            .key(key)
        };
        let (play, mode) = self.play_or_pause();
        let (take, taker) = match self.mode {
            Mode::TakenOver if self.is_over() => ("hanoi-hand-back", Mode::Paused),
            Mode::TakenOver => ("hanoi-hand-back", Mode::Playing),
            _ => ("hanoi-take-over", Mode::TakenOver),
        };
        [
            item(play, Command::Mode(mode), Code::Char(' '), 'p').key(Code::Pause),
            item(msg!("hanoi-forward"), Command::Forward, Code::Right, 'r'),
            item(msg!("hanoi-back"), Command::Back, Code::Left, 'u'),
            Item::new(msg!("hanoi-jump"), Command::AskJump)
                .key('j')
                .key('g'),
            Item::new(msg!(take), Command::Mode(taker)).key('t'),
            Item::new(msg!("hanoi-game"), Command::Game).key(Code::Tab),
        ]
    }
}

pub fn jump_dialog(total: Count) -> Dialog {
    Dialog::new(msg!("hanoi-jump-title"))
        .text(msg!("hanoi-jump-text", total = written(total)))
        .field(msg!("hanoi-jump-field"), "", 60)
        .submit(msg!("ui-ok"), move |answers| {
            let count = read(&answers.text(0)).filter(|&count| count <= total);
            count
                .map(Command::Jump)
                .ok_or(msg!("hanoi-jump-wrong", total = written(total)))
        })
        .cancel(msg!("ui-cancel"))
}

pub fn new_dialog(towers: Towers) -> Dialog {
    Table::ask_size(
        Dialog::new(msg!("hanoi-new-demo-title")),
        towers,
        MOST_DISKS,
    )
    .submit(msg!("ui-ok"), |answers| {
        Ok(Command::New(Towers::new(
            answers.number(0) as u8,
            answers.number(1) as u8,
        )))
    })
    .cancel(msg!("ui-cancel"))
}
