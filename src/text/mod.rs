//! What users read and write: the two catalogues, their files' encodings, and code page 437.

mod catalogue;
mod code_page;
pub mod cp437;
mod file;
mod message;

pub use catalogue::Lang;
pub use code_page::CodePage;
pub use file::{Decoded, decode, file_error, lines, read_file};
pub use message::{Argument, Message};

/// The ASCII character for a full-width form, as a Chinese input method types them. Others stay.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}
