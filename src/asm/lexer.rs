//! Source text to lines of tokens.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::fast::FixedState;

use super::diagnostic::{Problem, problem};
use super::keyword::{data_directive, word_kind};
use super::program::Place;

/// A range of bytes in the text of a [`Line`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Extent {
    pub start: usize,
    pub end: usize,
}

impl Extent {
    pub fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end.max(self.end),
        }
    }

    pub fn of(tokens: &[Token]) -> Option<Self> {
        Some(tokens.first()?.at.to(tokens.last()?.at))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Word,
    Number,
    Real,
    Quoted,
    Sign,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Token {
    pub kind: Kind,
    /// As written; of a string, what lies between the quotes.
    pub text: Rc<str>,
    /// In lower case, for comparing; of a string, a quote, so that it equals no keyword.
    pub key: Rc<str>,
    pub at: Extent,
}

/// The text and the key of a token.
type Spellings = (Rc<str>, Rc<str>);

thread_local! {
    /// Those of recent words and signs, by a hash. Sharing them spares allocations and cache misses.
    static RECENT: RefCell<Vec<Option<Spellings>>> = RefCell::new(vec![None; 1024]);
}

fn spellings(text: &str) -> Spellings {
    RECENT.with_borrow_mut(|recent| {
        let place = FixedState::default().hash_one(text) as usize % recent.len();
        let entry = &mut recent[place];
        entry.take_if(|(known, _)| **known != *text);
        let spell = || {
            let text: Rc<str> = text.into();
            let lower = text
                .contains(char::is_uppercase)
                .then(|| text.to_lowercase().into());
            (text.clone(), lower.unwrap_or(text))
        };
        entry.get_or_insert_with(spell).clone()
    })
}

impl Token {
    fn new(kind: Kind, text: &str, at: Extent) -> Self {
        let (text, key) = match kind {
            Kind::Quoted => (text.into(), spellings("'").1),
            _ => spellings(text),
        };
        Self {
            kind,
            text,
            key,
            at,
        }
    }

    /// A word that the assembler supplies, blamed on `at`.
    pub fn word(text: &str, at: Extent) -> Self {
        Self::new(Kind::Word, text, at)
    }

    /// Text that lexes to this token again.
    pub fn spelling(&self) -> String {
        match self.kind {
            Kind::Quoted => format!("'{}'", self.text.replace('\'', "''")),
            _ => self.text.to_string(),
        }
    }
}

/// One statement. Its text has several lines of the file when it is continued.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    pub place: Place,
    pub text: Rc<str>,
    pub tokens: Vec<Token>,
    /// The first mistyped character. It was read as what was probably meant, so that it
    /// causes no further errors.
    pub flaw: Option<Box<Problem>>,
}

impl Line {
    pub fn new(place: Place, text: &str) -> Self {
        let mut lexer = Lexer {
            text,
            at: 0,
            tokens: Vec::new(),
            flaw: None,
        };
        while let Some(c) = lexer.rest().chars().next() {
            lexer.token(c);
        }
        Self {
            place,
            text: text.into(),
            tokens: lexer.tokens,
            flaw: lexer.flaw,
        }
    }

    /// The key of token `index`, or nothing past the end.
    pub fn key(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &token.key)
    }

    /// The text of `tokens` as written, which must be of this line.
    pub fn written(&self, tokens: &[Token]) -> &str {
        Extent::of(tokens).map_or("", |at| &self.text[at.start..at.end])
    }

    /// Whether this can only be more items of a list begun above.
    fn continues_list(&self) -> bool {
        let is_statement = |key| data_directive(key).is_some() || matches!(key, ":" | "=");
        let starts_word = self.tokens.first().map(|token| token.kind == Kind::Word);
        starts_word.is_some_and(|starts_word| {
            !starts_word
                || matches!(self.key(0), "offset" | "seg")
                || word_kind(self.key(0)).is_none()
                    && !is_statement(self.key(1))
                    && matches!(
                        self.key(1),
                        "" | "," | "+" | "-" | "*" | "dup" | "or" | ">" | "}"
                    )
        })
    }
}

/// Splits a file into statements. A line goes on after a final `\`, and a list after a final comma.
pub(super) fn lines(file: usize, text: &str) -> Vec<Line> {
    // DOS editors end a file with Ctrl-Z, and may leave rubbish after it.
    let text = text.trim_start_matches('\u{FEFF}');
    let numbered = crate::text::lines(text)
        .take_while(|line| !line.starts_with('\u{1A}'))
        .zip(1..);
    let mut physical = numbered
        .map(|(text, line)| Line::new(Place { file, line }, text))
        .peekable();
    let mut lines = Vec::new();
    while let Some(first) = physical.next() {
        let goes_on = |line: &Line, next: &Line| {
            line.tokens
                .last()
                .is_some_and(|last| &*last.key == "," && next.continues_list())
                || line.tokens.len() > 1 && line.key(line.tokens.len() - 1) == "\\"
        };
        let mut more: Vec<Line> = Vec::new();
        while let Some(next) = physical.next_if(|next| goes_on(more.last().unwrap_or(&first), next))
        {
            more.push(next);
        }
        lines.push(if more.is_empty() {
            first
        } else {
            let texts: Vec<&str> = [&first]
                .into_iter()
                .chain(&more)
                .map(|line| &*line.text)
                .collect();
            Line::new(first.place, &texts.join("\n"))
        });
    }
    lines
}

pub(super) fn is_word_character(c: char) -> bool {
    matches!(c, '_' | '@' | '$' | '?') || c.is_alphanumeric() && ascii_twin(c).is_none()
}

/// The ASCII character for which an input method or a word processor put `c`.
pub(super) fn ascii_twin(c: char) -> Option<char> {
    match c {
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '、' => Some(','),
        '。' => Some('.'),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        '–' | '—' | '−' => Some('-'),
        _ => Some(crate::text::narrow(c)).filter(|&twin| twin != c),
    }
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    tokens: Vec<Token>,
    flaw: Option<Box<Problem>>,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        self.at += self
            .rest()
            .find(|c| !wanted(c))
            .unwrap_or(self.rest().len());
    }

    fn since(&self, start: usize) -> Extent {
        Extent {
            start,
            end: self.at,
        }
    }

    fn push(&mut self, kind: Kind, start: usize) {
        self.tokens.push(Token::new(
            kind,
            &self.text[start..self.at],
            self.since(start),
        ));
    }

    fn last_key(&self) -> &str {
        self.tokens.last().map_or("", |token| &token.key)
    }

    fn token(&mut self, typed: char) {
        let start = self.at;
        self.at += typed.len_utf8();
        let twin = ascii_twin(typed);
        if let Some(ascii) = twin {
            self.mistyped(typed, ascii, self.since(start));
        }
        match twin.unwrap_or(typed) {
            '\n' if self.last_key() == "\\" => drop(self.tokens.pop()),
            c if c.is_whitespace() || matches!(c, '\0' | '\u{1A}' | '\u{FEFF}' | '\u{200B}') => {}
            ';' => self.skip_while(|c| c != '\n'),
            quote @ ('\'' | '"') => self.quoted(quote, twin.is_some(), start),
            '0'..='9' => self.number(start),
            c if is_word_character(c) || c == '.' && self.dot_starts_word(start) => {
                self.skip_while(is_word_character);
                self.push(Kind::Word, start);
            }
            c if twin.is_some() => {
                self.tokens
                    .push(Token::new(Kind::Sign, &c.to_string(), self.since(start)));
            }
            _ => {
                let pairs = ["==", "!=", "<=", ">=", "&&", "||"];
                self.at += usize::from(
                    pairs
                        .iter()
                        .any(|pair| self.text[start..].starts_with(pair)),
                );
                self.push(Kind::Sign, start);
            }
        }
    }

    fn mistyped(&mut self, typed: char, ascii: char, at: Extent) {
        let (typed, plain) = (&typed.to_string(), &ascii.to_string());
        self.flaw.get_or_insert_with(|| match ascii {
            ',' => problem!(at, "asm-wide-comma", typed = typed),
            ';' => problem!(at, "asm-wide-semicolon"),
            ':' => problem!(at, "asm-wide-colon"),
            '\'' | '"' => problem!(at, "asm-wide-quote", typed = typed, ascii = plain),
            _ => problem!(at, "asm-wide-character", typed = typed, ascii = plain),
        });
    }

    /// Tells `.data` and `.386` from the dots of `[bx].name` and `[bx].10h`.
    fn dot_starts_word(&self, start: usize) -> bool {
        let attached = self.text[..start].ends_with(is_word_character);
        !attached
            && !matches!(self.last_key(), "]" | ")")
            && self.rest().starts_with(is_word_character)
    }

    fn number(&mut self, start: usize) {
        self.skip_while(is_word_character);
        let is_digit = |c: char| c.is_ascii_digit();
        let fraction = self
            .rest()
            .strip_prefix('.')
            .is_some_and(|rest| rest.starts_with(is_digit));
        if !fraction || self.last_key() == "." || !self.text[start..self.at].chars().all(is_digit) {
            return self.push(Kind::Number, start);
        }
        self.at += 1;
        self.skip_while(is_word_character);
        if self.text[..self.at].ends_with(['e', 'E']) && self.rest().starts_with(['+', '-']) {
            self.at += 1;
            self.skip_while(is_digit);
        }
        self.push(Kind::Real, start);
    }

    fn quoted(&mut self, quote: char, mistyped: bool, start: usize) {
        let mut content = String::new();
        loop {
            let Some(c) = self.rest().chars().next().filter(|&c| c != '\n') else {
                let (at, quote) = (self.since(start), quote.to_string());
                self.flaw
                    .get_or_insert_with(|| problem!(at, "asm-open-string", quote = &quote));
                break;
            };
            self.at += c.len_utf8();
            if c == quote && self.rest().starts_with(quote) {
                self.at += 1;
            } else if c == quote || mistyped && ascii_twin(c) == Some(quote) {
                break;
            }
            content.push(c);
        }
        self.tokens
            .push(Token::new(Kind::Quoted, &content, self.since(start)));
    }
}
