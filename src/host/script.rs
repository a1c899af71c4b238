//! What scripts read and write.

use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use super::Failure;
use crate::input::script::Step;
use crate::msg;
use crate::store::write_atomically;
use crate::text::{Message, decode, file_error, lines, read_file};
use crate::video::{Adapter, Raster};

const LARGEST_SCRIPT: u64 = 64 << 20;
/// The most bytes of standard input that are decoded in one piece.
const LONGEST_LINE: u64 = 1 << 20;

/// The steps of `--script`.
pub type Script = Box<dyn Iterator<Item = Result<Step, Message>> + Send>;

/// Reads a script file whole, so that a wrong line stops it before it starts. Standard input,
/// named `-`, is read line by line, so that another program can hold a conversation.
pub fn read_script(path: &Path) -> Result<Script, Message> {
    let name = Message::from(path);
    let parse = move |(line, text): (usize, String)| {
        Step::parse(text.trim_end_matches(['\r', '\n']))
            .map_err(|cause| msg!("ui-at-line", file = &name, line = line, cause = cause))
    };
    if path == Path::new("-") {
        return Ok(Box::new((1..).zip(input_lines()).map(parse)));
    }
    let text = decode(&read_file(path, LARGEST_SCRIPT)?).text;
    // A step can take a hundred times the room of its line, so each is parsed again in its turn.
    let mut checked = String::new();
    for (number, line) in (1..).zip(lines(&text)) {
        parse((number, line.to_owned()))?;
        checked.extend([line, "\n"]);
    }
    let lines = io::Cursor::new(checked).lines().map_while(Result::ok);
    Ok(Box::new((1..).zip(lines).map(parse)))
}

/// The lines of standard input with their ends. Each is read only when it is asked for.
pub fn input_lines() -> impl Iterator<Item = String> {
    let line = || {
        let mut bytes = Vec::new();
        let mut input = io::stdin().lock().take(LONGEST_LINE);
        (input.read_until(b'\n', &mut bytes).ok()? > 0).then(|| decode(&bytes).text)
    };
    std::iter::from_fn(line).fuse()
}

/// Saves the visible page in the form that the name asks for: `.png`, `.bin`, `.txt`, or `-` for
/// text on standard output.
pub fn save_screen(adapter: &Adapter, path: &Path) -> Result<(), Failure> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let bytes = match extension.to_str() {
        _ if path == Path::new("-") => {
            return Ok(io::stdout().write_all(adapter.text().as_bytes())?);
        }
        Some("png") => Raster::of(adapter).png(),
        Some("bin") => adapter.visible_bytes().to_vec(),
        Some("txt") => adapter.text().into_bytes(),
        _ => return Err(msg!("script-bad-screen", file = path).into()),
    };
    Ok(write_atomically(path, &bytes).map_err(|error| file_error(path, &error))?)
}
