//! A macro's arguments as text: splitting them, and putting them in the place of its parameters.

use super::lexer::is_word_character;

#[derive(Default)]
pub(super) struct Argument {
    /// Without its outer `<` and `>`.
    pub text: String,
    /// It was marked with `%`.
    pub is_evaluated: bool,
}

/// The text of the first argument in `text`.
pub(super) fn first_argument(text: &str) -> String {
    arguments(text).into_iter().next().unwrap_or_default().text
}

/// Splits `text` at the commas outside quotes, `<>` and `()`, up to its comment.
pub(super) fn arguments(text: &str) -> Vec<Argument> {
    let mut all = vec![Argument::default()];
    let (mut angles, mut rounds, mut quote) = (0, 0, None);
    // How much of the argument is not trailing space.
    let mut solid = 0;
    let tail = text.rfind('>').map_or(usize::MAX, |last| text.len() - last);
    let mut chars = text.chars();
    while let (Some(mut c), Some(argument)) = (chars.next(), all.last_mut()) {
        let is_outside = angles == 0 && quote.is_none();
        match c {
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != c),
            '\'' | '"' if chars.as_str().contains(c) => quote = Some(c),
            '!' if !chars.as_str().starts_with('=') => c = chars.next().unwrap_or(c),
            // With no `>` to come, it is a comparison.
            '<' if is_outside && chars.as_str().len() >= tail => {
                angles = 1;
                continue;
            }
            '>' if angles == 1 => {
                angles = 0;
                continue;
            }
            '<' if angles > 0 => angles += 1,
            '>' if angles > 0 => angles -= 1,
            _ if !is_outside => {}
            ';' => {
                chars.find(|&c| c == '\n');
                continue;
            }
            '(' => rounds += 1,
            ')' => rounds -= 1,
            ',' if rounds <= 0 => {
                argument.text.truncate(std::mem::take(&mut solid));
                all.push(Argument::default());
                continue;
            }
            _ if argument.text.is_empty() && (c == '%' || c.is_whitespace()) => {
                argument.is_evaluated |= c == '%';
                continue;
            }
            _ => {}
        }
        argument.text.push(c);
        if !(is_outside && c.is_whitespace()) {
            solid = argument.text.len();
        }
    }
    match all.last_mut() {
        Some(last) if solid > 0 => last.text.truncate(solid),
        _ => drop(all.pop()),
    }
    all
}

/// The pieces of `text` with each bound name replaced; within quotes, only beside an `&`.
pub(super) fn substitute<'a>(mut text: &'a str, bindings: &'a [(&str, String)]) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    let mut quote = None;
    let mut follows_ampersand = false;
    while let Some(first) = text.chars().next() {
        // In a string, `$` ends the name: '&name$'.
        let length = text
            .find(|c| !is_word_character(c) || c == '$' && quote.is_some())
            .unwrap_or(text.len());
        let (piece, rest) = text.split_at(length.max(first.len_utf8()));
        let is_marked = follows_ampersand || rest.starts_with('&');
        let binding = bindings
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(piece));
        text = rest;
        match binding.filter(|_| quote.is_none() || is_marked) {
            Some((_, value)) => {
                if pieces.last() == Some(&"&") {
                    pieces.pop();
                }
                pieces.push(value.as_str());
                follows_ampersand = rest.starts_with('&');
                text = rest.strip_prefix('&').unwrap_or(rest);
            }
            None => {
                pieces.push(piece);
                follows_ampersand = first == '&';
                if quote == Some(first) {
                    quote = None;
                } else if quote.is_none() && matches!(first, '\'' | '"') {
                    quote = Some(first);
                }
            }
        }
    }
    pieces
}
