use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::Message;
use crate::msg;

/// A user's file as text, with what it takes to write it back the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    /// The text, less any byte order mark. Line ends are as they were.
    pub text: String,
    /// The encoding that it was in.
    pub encoding: &'static Encoding,
    /// Whether it began with a byte order mark.
    pub has_bom: bool,
}

/// Decodes a user's file, in whatever encoding it was saved.
pub fn decode(bytes: &[u8]) -> Decoded {
    let guess = if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A few bytes can fit several East Asian encodings; this program's users mean GBK.
        detector.guess(Some(b"cn"), Utf8Detection::Allow)
    };
    let (text, encoding, _) = guess.decode(bytes);
    Decoded {
        text: text.into_owned(),
        encoding,
        has_bom: Encoding::for_bom(bytes).is_some(),
    }
}

/// The lines of a user's file, which may end in LF, CR LF or CR. DOS's editors add a Ctrl+Z.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim_end_matches(['\x1A', '\r', '\n']);
    (text.lines()).flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Reads a user's file of at most `limit` bytes. The error names the file and the cause.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| file_error(path, &error))?;
    if bytes.len() as u64 > limit {
        return Err(msg!("file-too-large", file = path, kib = limit / 1024));
    }
    Ok(bytes)
}

/// Names a file and why it could not be read or written.
pub fn file_error(path: &Path, error: &io::Error) -> Message {
    let cause = match error.kind() {
        ErrorKind::NotFound => msg!("file-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("file-denied"),
        ErrorKind::IsADirectory => msg!("file-is-folder"),
        ErrorKind::NotADirectory => msg!("file-not-folder"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("file-disk-full"),
        _ => error.to_string().into(),
    };
    msg!("file-error", file = path, cause = cause)
}
