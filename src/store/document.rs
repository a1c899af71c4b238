use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A value that is kept as a JSON file: `{"version": 1, "data": ...}`.
pub trait Document: Serialize + DeserializeOwned {
    /// The version of its format. A file with a higher one is left alone.
    const VERSION: u32 = 1;

    /// Whether what was read makes sense. If not, the file counts as damaged.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unreadable {
    /// At this line, from 1, or at 0 if no one line is to blame.
    Damaged(usize),
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub(super) fn to_bytes<T: Document>(data: &T) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&Envelope {
        version: T::VERSION,
        data,
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(super) fn from_bytes<T: Document>(bytes: &[u8]) -> Result<T, Unreadable> {
    check_version(bytes, T::VERSION)?;
    let Envelope { data, .. } = parse::<Envelope<T>>(bytes)?;
    if data.is_sound() {
        Ok(data)
    } else {
        Err(Unreadable::Damaged(0))
    }
}

pub(super) fn check_version(bytes: &[u8], ours: u32) -> Result<(), Unreadable> {
    if parse::<Header>(bytes)?.version > ours.into() {
        Err(Unreadable::Newer)
    } else {
        Ok(())
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    serde_json::from_str(&crate::text::decode(bytes).text)
        .map_err(|error| Unreadable::Damaged(error.line()))
}
