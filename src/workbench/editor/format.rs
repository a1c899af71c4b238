//! How a source file's text is stored, so that it is written back the same way.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use crate::asm::source_text;
use crate::text::{cp437, decode};

/// An encoding, with or without a byte order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// With none, code page 437.
    encoding: Option<&'static Encoding>,
    has_bom: bool,
    /// Whether lines end in CR alone, which the editor holds as LF.
    is_cr_only: bool,
}

impl Format {
    pub const UTF_8: Self = Self {
        encoding: Some(UTF_8),
        has_bom: false,
        is_cr_only: false,
    };

    /// A file's text and format.
    pub fn read(bytes: &[u8]) -> (String, Self) {
        let (decoded, text) = (decode(bytes), source_text(bytes));
        let is_known = [UTF_8, UTF_16LE, UTF_16BE, GBK].contains(&decoded.encoding);
        let format = Self {
            encoding: (is_known && decoded.text == text).then_some(decoded.encoding),
            has_bom: decoded.has_bom,
            is_cr_only: text.contains('\r') && !text.contains('\n'),
        };
        (
            if format.is_cr_only {
                text.replace('\r', "\n")
            } else {
                text
            },
            format,
        )
    }

    pub fn name(self) -> &'static str {
        self.encoding.map_or("CP437", Encoding::name)
    }

    /// The file's bytes, or the first character that would not be read back from them.
    pub fn write(self, text: &str) -> Result<Vec<u8>, char> {
        let mut stored = String::from(if self.has_bom { "\u{FEFF}" } else { "" });
        if self.is_cr_only {
            stored += &text.replace("\r\n", "\r").replace('\n', "\r");
        } else {
            stored += text;
        }
        let wide = |order: fn(u16) -> [u8; 2]| Ok(stored.encode_utf16().flat_map(order).collect());
        let bytes = match self.encoding {
            Some(encoding) if encoding == UTF_16LE => return wide(u16::to_le_bytes),
            Some(encoding) if encoding == UTF_16BE => return wide(u16::to_be_bytes),
            Some(encoding) if encoding == UTF_8 => return Ok(stored.into()),
            Some(encoding) => encoding.encode(&stored).0.into(),
            None => stored.chars().map(dos_byte).collect::<Vec<u8>>(),
        };
        // An old encoding can lack a character, or leave bytes that pass for another encoding's.
        let read = source_text(&bytes);
        match stored.chars().zip(read.chars()).find(|(a, b)| a != b) {
            Some((lost, _)) => Err(lost),
            None => Ok(bytes),
        }
    }
}

fn dos_byte(character: char) -> u8 {
    match character {
        '\0'..='\x7F' => character as u8,
        _ => cp437::from_char(character).unwrap_or(b'?'),
    }
}
