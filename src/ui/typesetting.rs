//! Measuring, wrapping and writing text.

use unicode_width::UnicodeWidthChar;

use super::{Canvas, Point, Rect};
use crate::text::{Lang, Message};
use crate::video::{Attribute, Colour};

/// Where text lies in a wider area.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub(super) fn character_width(character: char) -> i32 {
    character.width().map_or(1, |width| width.min(2) as i32)
}

/// How many cells a line takes.
pub fn text_width(text: &str) -> i32 {
    text.chars().map(character_width).sum()
}

/// Breaks text into lines of at most `width` cells.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let options = textwrap::Options::new(width.max(2) as usize)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect()
}

/// The words on a menu or a button. In the catalogues, `&` marks the hot key: `&Game`, `游戏(&G)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The words, less the mark.
    pub text: String,
    /// The hot key in lower case, and its cell.
    pub hot_key: Option<(char, i32)>,
}

impl Label {
    /// Puts a message into words. Users' own text has no hot key.
    pub fn new(lang: Lang, message: &Message) -> Self {
        let text = lang.tr(message);
        let marked = text.split_once('&').filter(|_| message.is_fixed());
        match marked.and_then(|(before, after)| Some((before, after, after.chars().next()?))) {
            Some((before, after, key)) if key.is_ascii_alphanumeric() => Self {
                text: [before, after].concat(),
                hot_key: Some((key.to_ascii_lowercase(), text_width(before))),
            },
            _ => Self {
                text,
                hot_key: None,
            },
        }
    }

    /// How many cells it takes.
    pub fn width(&self) -> i32 {
        text_width(&self.text)
    }

    /// Whether this letter is its hot key.
    pub fn answers_to(&self, letter: char) -> bool {
        self.hot_key
            .is_some_and(|(key, _)| key.eq_ignore_ascii_case(&letter))
    }

    /// The words alone, for a place where the hot key doesn't work.
    pub fn bare(&self) -> String {
        match self.hot_key {
            Some((key, _)) => self
                .text
                .replace(&format!("({})", key.to_ascii_uppercase()), ""),
            None => self.text.clone(),
        }
    }
}

impl Canvas {
    /// Writes text from a cell on, and returns how many cells it took.
    pub fn print(
        &mut self,
        at: impl Into<Point>,
        text: impl Into<Message>,
        attribute: Attribute,
    ) -> i32 {
        let at = at.into();
        self.line(
            Rect::new(at.x, at.y, Rect::SCREEN.width - at.x, 1),
            Align::Left,
            text,
            attribute,
        )
        .width
    }

    /// Writes text in the first row of an area, cut short with an ellipsis if it doesn't fit,
    /// and returns the cells that it took.
    pub fn line(
        &mut self,
        area: Rect,
        align: Align,
        text: impl Into<Message>,
        attribute: Attribute,
    ) -> Rect {
        let message = text.into();
        let text = self.lang.tr(&message);
        let fits = text_width(&text) <= area.width;
        self.check_fit(fits, &message);
        let width = text_width(&text).min(area.width);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.width - width) / 2,
            Align::Right => area.right() - width,
        };
        let (mut at, end) = (Point::new(x, area.y), x + width - i32::from(!fits));
        for character in text.chars().map(|c| if c.is_control() { ' ' } else { c }) {
            if at.x + character_width(character) > end {
                break;
            }
            at.x += self.put(at, character, attribute);
        }
        if !fits && width > 0 {
            self.put(at, '…', attribute);
        }
        Rect::new(x, area.y, width, 1)
    }

    /// Writes text wrapped to an area, and returns how many rows it took.
    pub fn paragraph(
        &mut self,
        area: Rect,
        align: Align,
        text: impl Into<Message>,
        attribute: Attribute,
    ) -> i32 {
        let message = text.into();
        let lines = wrap(&self.lang.tr(&message), area.width);
        self.check_fit(lines.len() as i32 <= area.height, &message);
        for (row, line) in (0..area.height).zip(&lines) {
            self.line(area.row(row), align, line, attribute);
        }
        area.height.min(lines.len() as i32)
    }

    /// Writes a label with its hot key in other colours, and returns how many cells it took.
    pub fn label(
        &mut self,
        at: impl Into<Point>,
        label: &Label,
        attribute: Attribute,
        hot: Attribute,
    ) -> i32 {
        let at = at.into();
        let width = self.print(at, &label.text, attribute);
        if let Some((_, offset)) = label.hot_key {
            // Another ink would hardly show without its hue, so the ground changes instead.
            let hot = match attribute.foreground() {
                _ if !self.theme.monochrome || hot == attribute => hot,
                Colour::Black => Colour::Black.on(Colour::White),
                ink => ink.on(Colour::Black),
            };
            self.recolour(Rect::new(at.x + offset, at.y, 1, 1), |_| hot);
        }
        width
    }

    /// How many cells a message takes in this canvas's language.
    pub fn measure(&self, message: &Message) -> i32 {
        text_width(&self.lang.tr(message))
    }

    /// Notes catalogue text that has no room, so that a test can fail on it.
    pub fn check_fit(&mut self, fits: bool, message: &Message) {
        if !fits && message.is_fixed() {
            self.faults
                .push(format!("no room for {:?}", self.lang.tr(message)));
        }
    }
}
