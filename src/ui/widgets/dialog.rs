use std::ops::RangeInclusive;
use std::panic::Location;

use super::form::{Answers, Control};
use super::{Scroll, TextField};
use crate::input::{Code, Event, Key};
use crate::msg;
use crate::text::Message;
use crate::ui::{
    Action, Align, Canvas, Context, Item, Kind, Label, Rect, Screen, text_width, wrap,
};

/// The widest that text is set.
const TEXT_WIDTH: i32 = 56;

type Outcome = Box<dyn Fn(&Answers) -> Result<Option<Action>, Message>>;

/// A message, some questions, and buttons that close it with a command for the screen that opened it.
///
/// Enter presses the first button unless another has the focus, and Esc cancels.
pub struct Dialog {
    made_at: &'static Location<'static>,
    title: Message,
    text: Vec<Message>,
    questions: Vec<(Message, Control)>,
    buttons: Vec<(Message, Outcome)>,
    on_escape: Option<Action>,
    shortcuts: Vec<(Key, Action)>,
    /// Counts through the questions, then the buttons.
    focus: usize,
    error: Option<Message>,
    scroll: Scroll,
    at_bottom: bool,
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Command {
    Press(usize),
    Step(usize, i32),
    Next(i32),
    Escape,
}

impl Dialog {
    /// An empty dialog.
    #[track_caller]
    pub fn new(title: Message) -> Self {
        Self {
            made_at: Location::caller(),
            title,
            text: Vec::new(),
            questions: Vec::new(),
            buttons: Vec::new(),
            on_escape: None,
            shortcuts: Vec::new(),
            focus: 0,
            error: None,
            scroll: Scroll::default(),
            at_bottom: false,
        }
    }

    /// Adds a paragraph.
    #[must_use]
    pub fn text(mut self, text: impl Into<Message>) -> Self {
        self.text.push(text.into());
        self
    }

    /// Asks for a line of at most `limit` characters.
    #[must_use]
    pub fn field(self, label: Message, suggestion: &str, limit: usize) -> Self {
        self.ask(label, Control::Text(TextField::new(suggestion, limit)))
    }

    /// Asks for one of some options.
    #[must_use]
    pub fn choice(
        self,
        label: Message,
        options: impl IntoIterator<Item = Message>,
        chosen: usize,
    ) -> Self {
        self.ask(
            label,
            Control::Choice {
                options: options.into_iter().collect(),
                chosen,
            },
        )
    }

    /// Asks for a number, by arrows or digits.
    #[must_use]
    pub fn number(self, label: Message, range: RangeInclusive<i32>, value: i32) -> Self {
        self.ask(
            label,
            Control::Number {
                value: value.clamp(*range.start(), *range.end()),
                range,
                typed: 0,
            },
        )
    }

    /// Asks yes or no.
    #[must_use]
    pub fn check(self, label: Message, checked: bool) -> Self {
        self.ask(label, Control::Check(checked))
    }

    /// Adds a button that closes the dialog with a command.
    #[must_use]
    pub fn button(self, label: Message, command: impl Clone + 'static) -> Self {
        self.submit(label, move |_| Ok(command.clone()))
    }

    /// Adds a button that makes a command of the answers. An error is shown, and the dialog stays.
    #[must_use]
    pub fn submit<C: Clone + 'static>(
        mut self,
        label: Message,
        read: impl Fn(&Answers) -> Result<C, Message> + 'static,
    ) -> Self {
        self.buttons.push((
            label,
            Box::new(move |answers| read(answers).map(|command| Some(Action::new(command)))),
        ));
        self
    }

    /// Adds a button that only closes the dialog.
    #[must_use]
    pub fn cancel(mut self, label: Message) -> Self {
        self.buttons.push((label, Box::new(|_| Ok(None))));
        self
    }

    /// Makes Esc and the close box give a command too.
    #[must_use]
    pub fn on_escape(self, command: impl Clone + 'static) -> Self {
        Self {
            on_escape: Some(Action::new(command)),
            ..self
        }
    }

    /// Makes a key of the screen beneath work here too: it closes the dialog with a command.
    #[must_use]
    pub fn shortcut(mut self, key: impl Into<Key>, command: impl Clone + 'static) -> Self {
        self.shortcuts
            .push((key.into().folded(), Action::new(command)));
        self
    }

    /// Puts it at the bottom of the screen, to hide less of a board.
    #[must_use]
    pub fn at_bottom(self) -> Self {
        Self {
            at_bottom: true,
            ..self
        }
    }

    fn ask(mut self, label: Message, control: Control) -> Self {
        self.questions.push((label, control));
        self
    }

    /// The button that Enter presses.
    fn default_button(&self) -> usize {
        self.focus.saturating_sub(self.questions.len())
    }

    fn draw_questions(&mut self, canvas: &mut Canvas, area: Rect, label_width: i32, spacing: i32) {
        for (n, (label, control)) in self.questions.iter_mut().enumerate() {
            let (left, right) = area.row(n as i32 * spacing).split_left(label_width);
            canvas.line(left, Align::Left, &*label, canvas.theme.dialog);
            canvas.hot_spot(
                left,
                Command::Step(n, i32::from(matches!(control, Control::Check(_)))),
            );
            control.draw(canvas, right, n == self.focus, |by| Command::Step(n, by));
        }
    }
}

impl Screen for Dialog {
    type Command = Command;

    fn identity(&self) -> String {
        self.made_at.to_string()
    }

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        let text = self
            .text
            .iter()
            .map(|text| lang.tr(text))
            .collect::<Vec<_>>()
            .join("\n\n");
        let lines = if text.is_empty() {
            Vec::new()
        } else {
            wrap(&text, TEXT_WIDTH)
        };
        let label_width = self
            .questions
            .iter()
            .map(|(label, _)| canvas.measure(label) + 2)
            .max()
            .unwrap_or(0);
        let control_width = self
            .questions
            .iter()
            .map(|(_, control)| control.width(canvas))
            .max()
            .unwrap_or(0);
        let button_widths: Vec<i32> = self
            .buttons
            .iter()
            .map(|(label, _)| Label::new(lang, label).width().max(6) + 4)
            .collect();
        let buttons_width = button_widths.iter().map(|width| width + 3).sum::<i32>() - 2;
        let widths = [
            label_width + control_width,
            buttons_width,
            canvas.measure(&self.title) + 8,
            28,
        ];
        let width = lines
            .iter()
            .map(|line| text_width(line))
            .chain(widths)
            .max()
            .unwrap_or(0)
            .min(72);
        canvas.check_fit(buttons_width <= width, &self.title);

        // Each part takes a blank row after it.
        let with_gap = |rows: i32| if rows == 0 { 0 } else { rows + 1 };
        let error = self
            .error
            .as_ref()
            .map_or(Vec::new(), |error| wrap(&lang.tr(error), width));
        let error_rows = with_gap(error.len().min(4) as i32);
        let count = self.questions.len() as i32;
        let room = Rect::DESKTOP.height - 6 - error_rows;
        let spacing = if 2 * count + with_gap(lines.len() as i32) <= room {
            2
        } else {
            1
        };
        let question_rows = with_gap((count * spacing - spacing + 1).max(0));
        let question_rows = if count == 0 { 0 } else { question_rows };
        let text_rows = with_gap(lines.len() as i32).min((room - question_rows).max(0));
        let mut area = Rect::DESKTOP.centred(width + 6, text_rows + question_rows + error_rows + 5);
        if self.at_bottom {
            area.y = Rect::DESKTOP.bottom() - area.height - 1;
        }

        let inside = canvas.window(area, &self.title).inset(2, 1);
        let (text_area, rest) = inside.split_top(text_rows);
        let is_indented = lines.iter().any(|line| line.starts_with(' '));
        let align = if lines.len() <= 3 && count == 0 && !is_indented {
            Align::Centre
        } else {
            Align::Left
        };
        let view = Rect {
            width: width + 2,
            height: text_rows - 1,
            ..text_area
        };
        for (y, line) in
            (0..).zip(&lines[self.scroll.draw(canvas, view, lines.len(), theme.dialog)])
        {
            canvas.line(text_area.row(y), align, line, theme.dialog);
        }
        let (question_area, rest) = rest.split_top(question_rows);
        self.draw_questions(canvas, question_area, label_width, spacing);
        for (y, line) in (0..error_rows - 1).zip(&error) {
            canvas.line(rest.row(y), Align::Left, line, theme.dialog_hot);
        }
        let mut place = rest.row(error_rows).centred(buttons_width, 1);
        for (n, ((label, _), width)) in self.buttons.iter().zip(button_widths).enumerate() {
            canvas.button(
                Rect { width, ..place },
                label,
                n == self.default_button(),
                Command::Press(n),
            );
            place.x += width + 3;
        }
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        vec![
            Item::new(
                msg!("ui-key-confirm"),
                Command::Press(self.default_button()),
            )
            .key(Code::Enter),
            Item::new(msg!("ui-key-cancel"), Command::Escape).key(Code::Esc),
            Item::new(msg!("ui-key-next"), Command::Next(1))
                .key(Code::Tab)
                .enabled(self.questions.len() + self.buttons.len() > 1),
            Item::hint("←→", msg!("ui-key-change")).enabled(
                self.questions
                    .get(self.focus)
                    .is_some_and(|(_, control)| !matches!(control, Control::Text(_))),
            ),
        ]
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let outcome = match command {
            Command::Step(n, by) => {
                self.focus = n;
                return self.questions[n].1.step(by);
            }
            Command::Next(by) => {
                let count = (self.questions.len() + self.buttons.len()).max(1);
                self.focus = (self.focus as i32 + by).rem_euclid(count as i32) as usize;
                return;
            }
            Command::Escape => Ok(self.on_escape.clone()),
            Command::Press(n) => self
                .buttons
                .get(n)
                .map_or(Ok(None), |(_, outcome)| outcome(&Answers(&self.questions))),
        };
        match outcome {
            Ok(Some(action)) => context.close_with(action),
            Ok(None) => context.close(),
            Err(error) => self.error = Some(error),
        }
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        if let Event::Key(key) = event
            && let Some((_, action)) = self.shortcuts.iter().find(|(own, _)| *own == key.folded())
        {
            return context.close_with(action.clone());
        }
        let by_mouse = matches!(event, Event::Mouse(_));
        for (n, (_, control)) in self.questions.iter_mut().enumerate() {
            if (by_mouse || n == self.focus) && control.input(event, context) {
                self.focus = n;
                return;
            }
        }
        let scrolls = !matches!(
            event,
            Event::Key(Key {
                code: Code::Up | Code::Down,
                ..
            })
        );
        if scrolls && self.scroll.input(event) {
            return;
        }
        let command = match event {
            Event::Key(key) if key == Key::shift(Code::Tab) => Command::Next(-1),
            Event::Key(key) => match key.code {
                Code::Left | Code::Up => Command::Next(-1),
                Code::Right | Code::Down => Command::Next(1),
                Code::Char(' ') => Command::Press(self.default_button()),
                Code::Char(letter) if !key.ctrl => {
                    let answers = |(label, _): &(Message, Outcome)| {
                        Label::new(context.lang(), label).answers_to(letter)
                    };
                    let Some(n) = self.buttons.iter().position(answers) else {
                        return;
                    };
                    Command::Press(n)
                }
                _ => return,
            },
            Event::Mouse(_) => return,
        };
        self.run(command, context);
    }
}
