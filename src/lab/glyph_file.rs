//! A display's edited glyphs, to and from the format of `fonts/`.

use std::path::Path;

use crate::bios::Call;
use crate::msg;
use crate::text::{Message, cp437, decode, read_file};
use crate::ui::{Picture, Sheet};
use crate::video::{Adapter, CELL_HEIGHT, rom_glyph};

const LARGEST: u64 = 1 << 20;
/// Begins the name of a picture that belongs in one slot.
const SLOT: &str = "slot-";

/// Whether a slot holds something other than the ROM's glyph.
pub fn is_edited(adapter: &Adapter, slot: u8) -> bool {
    adapter.glyph(slot).rows != rom_glyph(slot)
}

/// Whether a pixel of a slot's glyph is lit, in any of the nine columns.
pub fn is_lit(adapter: &Adapter, slot: u8, x: usize, y: usize) -> bool {
    adapter.pixels(slot)[y] & 0x100 >> x.min(8) != 0
}

/// The call that puts a glyph in a slot.
pub fn load(slot: u8, rows: [u8; CELL_HEIGHT]) -> Call {
    Call::LoadGlyphs {
        first: slot,
        glyphs: vec![rows],
        stand_ins: Vec::new(),
    }
}

/// The text of a file with the glyph in `chosen` and all edited ones, each named for its slot.
pub fn write(adapter: &Adapter, chosen: u8) -> String {
    let picture = |slot| {
        let ink = |x, y| {
            if is_lit(adapter, slot, x, y) {
                '#'
            } else {
                '.'
            }
        };
        (
            format!("{SLOT}{slot:02X}"),
            Picture::from_fn(&[cp437::to_char(slot).to_string()], ink),
        )
    };
    (0..=255)
        .filter(|&slot| slot == chosen || is_edited(adapter, slot))
        .map(picture)
        .collect::<Sheet>()
        .to_string()
}

/// A file's glyphs with their slots. Pictures not named for a slot go cell by cell from `first` on.
pub fn read(path: &Path, first: u8) -> Result<Vec<(u8, [u8; CELL_HEIGHT])>, Message> {
    let sheet = Sheet::parse(&decode(&read_file(path, LARGEST)?).text)
        .map_err(|(line, cause)| msg!("ui-at-line", file = path, line = line, cause = cause))?;
    let (mut glyphs, mut next) = (Vec::new(), usize::from(first));
    for (name, picture) in sheet.pictures() {
        next = name
            .to_ascii_lowercase()
            .strip_prefix(SLOT)
            .and_then(|slot| u8::from_str_radix(slot, 16).ok())
            .map_or(next, usize::from);
        for shape in picture.shapes() {
            let slot = u8::try_from(next)
                .map_err(|_| msg!("lab-glyphs-overflow", file = path, name = name))?;
            glyphs.push((slot, shape.pixels().map(|row| (row >> 1) as u8)));
            next += 1;
        }
    }
    if glyphs.is_empty() {
        return Err(msg!("lab-no-glyphs", file = path));
    }
    Ok(glyphs)
}
