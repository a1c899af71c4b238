//! What a program's bytes mean as text.

use encoding_rs::GBK;

use crate::text::{CodePage, cp437};

/// The corners and junctions in which a level line of a frame ends.
const RIGHT_ENDS: [u8; 8] = [0xB4, 0xB5, 0xB6, 0xB9, 0xBB, 0xBC, 0xBF, 0xD9];

/// The shades, frames and blocks of code page 437, which GBK also uses for Chinese.
fn is_frame(byte: u8) -> bool {
    (0xB0..=0xDF).contains(&byte)
}

/// Whether a line of a frame starts here. As under a Chinese DOS, that is not taken for Chinese.
fn starts_line(bytes: &[u8]) -> bool {
    matches!(*bytes, [a, b, c, ..] if is_frame(a) && a == b && b == c && (bytes.get(3) == Some(&a) || matches!(a, 0xC4 | 0xCD)))
}

fn chinese(lead: u8, trail: u8) -> Option<char> {
    // An upright line before a letter would make a rare character.
    if lead <= 0x80 || matches!(lead, 0xB3 | 0xBA) && trail < 0xA1 {
        return None;
    }
    GBK.decode_without_bom_handling_and_without_replacement(&[lead, trail])?
        .chars()
        .next()
}

impl CodePage {
    /// The two-byte characters in `bytes`, each with the index of its first byte.
    pub(super) fn wide_characters(self, bytes: &[u8]) -> Vec<(usize, char)> {
        let mut found = Vec::new();
        let mut at = 0;
        while self == Self::Gbk && at + 1 < bytes.len() {
            let rest = &bytes[at..];
            if starts_line(rest) {
                at += rest.iter().take_while(|&&byte| byte == rest[0]).count();
                at += usize::from(
                    matches!(rest[0], 0xC4 | 0xCD)
                        && bytes.get(at).is_some_and(|byte| RIGHT_ENDS.contains(byte)),
                );
            } else if let Some(character) = chinese(rest[0], rest[1])
                .filter(|_| !(is_frame(rest[0]) && starts_line(&rest[1..])))
            {
                found.push((at, character));
                at += 2;
            } else {
                at += 1;
            }
        }
        found
    }

    /// Text that is safe on a terminal: control codes but for BEL, BS, TAB, LF and CR become pictures.
    pub(super) fn decode(self, bytes: &[u8]) -> String {
        let narrow = |&byte: &u8| match byte {
            0x07..=0x0A | 0x0D => char::from(byte),
            _ => cp437::to_char(byte),
        };
        let mut text = String::with_capacity(bytes.len());
        let mut done = 0;
        for (at, character) in self.wide_characters(bytes) {
            text.extend(bytes[done..at].iter().map(narrow));
            text.push(character);
            done = at + 2;
        }
        text.extend(bytes[done..].iter().map(narrow));
        text
    }

    pub(super) fn encode_text(self, text: &str) -> Vec<u8> {
        text.chars()
            .flat_map(|character| self.encode(character))
            .collect()
    }

    /// How many bytes at the end may be the first half of a character.
    pub(super) fn unfinished(self, bytes: &[u8]) -> usize {
        let tail = &bytes[bytes
            .iter()
            .rposition(|&byte| byte < 0x40)
            .map_or(0, |at| at + 1)..];
        let is_whole = self
            .wide_characters(tail)
            .last()
            .is_some_and(|&(at, _)| at + 2 == tail.len());
        usize::from(self == Self::Gbk && !is_whole && tail.last().is_some_and(|&byte| byte > 0x80))
    }
}
