//! MACRO and the repeat blocks. They work on text, so that `&` can build names and strings.

use std::rc::Rc;

use super::arguments::{Argument, arguments, first_argument, substitute};
use super::cursor::Cursor;
use super::diagnostic::{Outcome, problem};
use super::keyword::mnemonic;
use super::lexer::{Extent, Kind, Line, Token};
use super::pass::{Block, Flow, Pass};

/// Looking for so many parameters and locals in a line takes as long as reading it.
const BINDINGS_PER_READING: usize = 64;

#[derive(Debug, PartialEq)]
pub(super) struct Macro {
    parameters: Vec<Parameter>,
    locals: Vec<Rc<str>>,
    body: Vec<Line>,
}

#[derive(Debug, Default, PartialEq)]
struct Parameter {
    key: Rc<str>,
    default: String,
    is_required: bool,
    takes_rest: bool,
}

impl Macro {
    fn new(parameters: Vec<Parameter>, lines: &[Line]) -> Self {
        let (mut locals, mut body) = (Vec::new(), Vec::new());
        let mut is_own = true;
        for line in lines.iter().filter(|line| !line.tokens.is_empty()) {
            is_own &= !opens_block(line) && line.key(1) != "proc";
            if is_own
                && line.key(0) == "local"
                && line.tokens.iter().all(|token| &*token.key != ":")
            {
                let names = line.tokens[1..]
                    .iter()
                    .filter(|token| token.kind == Kind::Word);
                locals.extend(names.map(|name| name.key.clone()));
            } else {
                body.push(line.clone());
            }
        }
        Self {
            parameters,
            locals,
            body,
        }
    }
}

fn is_repeat(key: &str) -> bool {
    matches!(
        key,
        "rept" | "repeat" | "while" | "irp" | "for" | "irpc" | "forc"
    )
}

/// Whether the line starts something that ENDM ends.
fn opens_block(line: &Line) -> bool {
    let start = if line.key(1) == ":" { 2 } else { 0 };
    let (first, second) = (line.key(start), line.key(start + 1));
    second == "macro"
        || (first == "macro" || is_repeat(first))
            && !matches!(second, "" | "db" | "dw" | "proc" | "endp")
}

fn closes_block(line: &Line) -> bool {
    // emu8086 writes the macro's name first.
    let start = if line.key(1) == ":" { 2 } else { 0 };
    line.key(start) == "endm" || line.key(1) == "endm" && mnemonic(line.key(0)).is_none()
}

/// Takes the lines up to the matching ENDM.
fn take_body<'l>(block: &mut Block<'l>, opener: &Token) -> Outcome<&'l [Line]> {
    let mut depth = 1;
    let end = block.lines.iter().position(|line| {
        depth += i32::from(opens_block(line)) - i32::from(closes_block(line));
        depth == 0
    });
    let lines = std::mem::take(&mut block.lines);
    let end = end.ok_or_else(|| {
        problem!(
            opener.at,
            "asm-unclosed",
            opener = opener.key.to_uppercase(),
            closer = "ENDM"
        )
    })?;
    block.lines = &lines[end + 1..];
    // A label before ENDM belongs to the body; the ENDM itself is then passed over.
    Ok(&lines[..end + usize::from(lines[end].key(1) == ":")])
}

impl Pass<'_, '_> {
    /// A macro may be used above its definition, unless it has an instruction's name.
    pub(super) fn macro_named(&self, key: &str) -> Option<Rc<Macro>> {
        let to_come = || {
            self.previous
                .macros
                .get(key)
                .filter(|_| mnemonic(key).is_none())
        };
        self.found.macros.get(key).or_else(to_come).cloned()
    }

    /// Handles the statement if it defines, calls or ends a macro or a repeat block.
    pub(super) fn macro_statement(
        &mut self,
        line: &Line,
        cursor: &mut Cursor,
        block: &mut Block,
    ) -> Option<Outcome> {
        let first = cursor.peek(0)?;
        if opens_block(line) {
            cursor.take();
            let opener = cursor
                .peek(0)
                .filter(|second| &*second.key == "macro")
                .unwrap_or(first);
            return Some(match take_body(block, opener) {
                Err(problem) => Err(self.give_up(problem)),
                Ok(body) if &*opener.key == "macro" => self.define_macro(first, line, cursor, body),
                Ok(body) => self.repeat(first, line, cursor, body),
            });
        }
        if closes_block(line) || &*first.key == "exitm" {
            match self.expanded {
                None => self.warn(problem!(
                    first.at,
                    "asm-unopened",
                    closer = "ENDM",
                    opener = "MACRO"
                )),
                Some(_) if &*first.key == "exitm" => self.flow = Flow::LeaveMacro,
                Some(_) => {}
            }
            return Some(Ok(()));
        }
        let called = self
            .macro_named(&first.key)
            .filter(|_| !matches!(cursor.key(1), "proc" | "endp"))?;
        Some(self.call_macro(&called, first, &line.text[first.at.end..]))
    }

    fn define_macro(
        &mut self,
        first: &Token,
        line: &Line,
        cursor: &mut Cursor,
        body: &[Line],
    ) -> Outcome {
        // `name MACRO`, or emu8086's `MACRO name`.
        let second = cursor.name()?;
        let name = if &*second.key == "macro" {
            first
        } else {
            second
        };
        let mut parameters = Vec::new();
        while !cursor.is_done() {
            parameters.push(parameter(line, cursor)?);
            cursor.eat(",");
        }
        self.found
            .macros
            .insert(name.key.clone(), Macro::new(parameters, body).into());
        Ok(())
    }

    fn call_macro(&mut self, called: &Macro, name: &Token, text: &str) -> Outcome {
        let mut given = self.texts_of(arguments(text), name.at)?;
        // MASM 5 and emu8086 also let spaces separate the arguments.
        if let [only] = &given[..]
            && called.parameters.len() > 1
            && let words = Line::new(self.site.place, only).tokens
            && words.len() == called.parameters.len()
            && words.iter().all(|word| word.kind != Kind::Sign)
            && !text.contains('<')
        {
            given = words.iter().map(Token::spelling).collect();
        }
        match called.parameters.last() {
            _ if given.len() <= called.parameters.len() => {}
            Some(last) if last.takes_rest => {
                let rest = given.split_off(called.parameters.len() - 1);
                given.push(rest.join(","));
            }
            _ => self.warn(problem!(
                name.at,
                "asm-extra-arguments",
                name = &*name.text,
                count = called.parameters.len()
            )),
        }
        self.expand(called, &given, name.at).map(drop)
    }

    fn texts_of(&mut self, arguments: Vec<Argument>, at: Extent) -> Outcome<Vec<String>> {
        let text = |argument: Argument| {
            if !argument.is_evaluated {
                return Ok(argument.text);
            }
            let tokens = Line::new(self.site.place, &argument.text).tokens;
            let tokens: Vec<_> = tokens
                .into_iter()
                .map(|token| Token { at, ..token })
                .collect();
            if let [name] = &tokens[..]
                && let Some(text) = self.text_of(&name.key)
            {
                return Ok(text
                    .iter()
                    .map(Token::spelling)
                    .collect::<Vec<_>>()
                    .join(" "));
            }
            Ok(self.evaluate(&tokens, at)?.number.to_string())
        };
        arguments.into_iter().map(text).collect()
    }

    fn repeat(
        &mut self,
        directive: &Token,
        line: &Line,
        cursor: &mut Cursor,
        body: &[Line],
    ) -> Outcome {
        let at = directive.at;
        if let "rept" | "repeat" | "while" = &*directive.key {
            let (block, tokens) = (Macro::new(Vec::new(), body), cursor.take_rest());
            let is_while = &*directive.key == "while";
            let mut left = self.evaluate(tokens, at)?.plain(at)?;
            while (left > 0 || is_while && left != 0) && self.expand(&block, &[], at)? {
                left = if is_while {
                    self.charge(line.text.len())?;
                    self.evaluate(tokens, at)?.number
                } else {
                    left - 1
                };
            }
            return Ok(());
        }
        let block = Macro::new(vec![parameter(line, cursor)?], body);
        cursor.expect(",")?;
        let list = first_argument(&line.text[cursor.last.end..]);
        let items = match &*directive.key {
            "irp" | "for" => self.texts_of(arguments(&list), at)?,
            _ => list.chars().map(String::from).collect(),
        };
        for item in items {
            if !self.expand(&block, &[item], at)? {
                break;
            }
        }
        Ok(())
    }

    /// Assembles the body once, and returns whether it ran to its end.
    fn expand(&mut self, called: &Macro, arguments: &[String], at: Extent) -> Outcome<bool> {
        let mut bindings = Vec::new();
        for (index, parameter) in called.parameters.iter().enumerate() {
            let given = arguments.get(index).filter(|text| !text.is_empty());
            if given.is_none() && parameter.is_required {
                return Err(problem!(at, "asm-missing-argument", name = &*parameter.key));
            }
            bindings.push((&*parameter.key, given.unwrap_or(&parameter.default).clone()));
        }
        bindings.extend(
            called
                .locals
                .iter()
                .map(|local| (&**local, self.hidden_name())),
        );
        if bindings.is_empty() {
            self.run_nested(&called.body, true)?;
        } else {
            self.charge(bindings.iter().map(|(_, text)| text.len() + 1).sum())?;
            let mut lines = Vec::new();
            for line in &called.body {
                self.charge(line.text.len() * (bindings.len() / BINDINGS_PER_READING))?;
                let pieces = substitute(line.written(&line.tokens), &bindings);
                self.charge(pieces.iter().map(|piece| piece.len()).sum())?;
                lines.push(Line::new(line.place, &pieces.concat()));
            }
            self.run_nested(&lines, true)?;
        }
        let is_whole = self.flow == Flow::Go;
        if self.flow == Flow::LeaveMacro {
            self.flow = Flow::Go;
        }
        Ok(is_whole)
    }
}

/// `name`, `name:REQ`, `name:VARARG` or `name:=<default>`.
fn parameter(line: &Line, cursor: &mut Cursor) -> Outcome<Parameter> {
    let mut parameter = Parameter {
        key: cursor.name()?.key.clone(),
        ..Parameter::default()
    };
    if !cursor.eat(":") {
        return Ok(parameter);
    }
    parameter.is_required = cursor.eat("req");
    parameter.takes_rest = cursor.eat("vararg");
    if cursor.eat("=") {
        parameter.default = first_argument(&line.text[cursor.last.end..]);
        let end = if cursor.key(0) == "<" { ">" } else { "," };
        while cursor.take().is_some_and(|token| &*token.key != end) {}
    }
    Ok(parameter)
}
