//! The project's own tiles, and the files in `fonts/` that hold them (format: `docs/formats.md`).

use std::{array, fmt};

use super::{Canvas, Point, Shape};
use crate::msg;
use crate::text::{Message, lines};
use crate::video::{CELL_HEIGHT, CELL_WIDTH, Colour};

const PAPER: char = '.';
const INK: char = '#';

/// A block of cells drawn pixel by pixel. Its inks are letters, which get colours when it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    cells: Vec<PictureCell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PictureCell {
    shape: Shape,
    foreground: char,
    background: char,
}

impl Picture {
    /// A picture with a cell for each character of `stand_ins`, whose rows are of equal length.
    /// `ink` is asked for every pixel. Where a cell has more than two inks, the two commonest win.
    pub fn from_fn(stand_ins: &[impl AsRef<str>], ink: impl Fn(usize, usize) -> char) -> Self {
        let mut cells = Vec::new();
        for (row, line) in stand_ins.iter().enumerate() {
            for (column, stand_in) in line.as_ref().chars().enumerate() {
                let inks = array::from_fn(|y| {
                    array::from_fn(|x| ink(column * CELL_WIDTH + x, row * CELL_HEIGHT + y))
                });
                cells.push(PictureCell::new(&inks, stand_in));
            }
        }
        Self {
            width: cells.len() / stand_ins.len().max(1),
            cells,
        }
    }

    /// How many columns.
    pub fn width(&self) -> i32 {
        self.width as i32
    }

    /// How many rows.
    pub fn height(&self) -> i32 {
        (self.cells.len() / self.width.max(1)) as i32
    }

    /// The shape of its top left cell, which is all of a one-cell picture.
    pub fn shape(&self) -> Shape {
        self.cells[0].shape
    }

    /// What a terminal shows for one of its cells.
    pub fn stand_in(&self, column: usize, row: usize) -> char {
        self.cells[row * self.width + column].shape.stand_in
    }

    /// The shapes of its cells, row by row.
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.cells.iter().map(|cell| cell.shape)
    }

    /// The ink of a pixel, as it will be seen.
    pub fn ink(&self, x: usize, y: usize) -> char {
        let cell = &self.cells[y / CELL_HEIGHT * self.width + x / CELL_WIDTH];
        let lit = cell.shape.pixels()[y % CELL_HEIGHT] & 0x100 >> (x % CELL_WIDTH) != 0;
        if lit {
            cell.foreground
        } else {
            cell.background
        }
    }
}

impl PictureCell {
    fn new(pixels: &[[char; CELL_WIDTH]; CELL_HEIGHT], stand_in: char) -> Self {
        let mut inks: Vec<(char, usize)> = Vec::new();
        for &pixel in pixels.as_flattened() {
            match inks.iter_mut().find(|(ink, _)| *ink == pixel) {
                Some((_, count)) => *count += 1,
                None => inks.push((pixel, 1)),
            }
        }
        inks.sort_by_key(|&(_, count)| usize::MAX - count);
        let lone_partner = if inks[0].0 == INK { PAPER } else { INK };
        let mut pair = [inks[0].0, inks.get(1).map_or(lone_partner, |&(ink, _)| ink)];
        pair.sort_by_key(|&ink| (ink == INK, ink != PAPER, ink));
        let [background, foreground] = pair;
        Self {
            shape: Shape::from_fn(stand_in, |x, y| pixels[y][x] == foreground),
            foreground,
            background,
        }
    }
}

impl Canvas {
    /// Draws a picture, giving each of its inks a colour.
    pub fn picture(
        &mut self,
        at: impl Into<Point>,
        picture: &Picture,
        colour: impl Fn(char) -> Colour,
    ) {
        let at = at.into();
        for (n, cell) in (0..).zip(&picture.cells) {
            let attribute = colour(cell.foreground).on(colour(cell.background));
            self.shape(
                at + (n % picture.width(), n / picture.width()),
                cell.shape,
                attribute,
            );
        }
    }
}

/// The named pictures of one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet(Vec<(String, Picture)>);

impl Sheet {
    /// Reads a file that is compiled in, whose faults are therefore the program's.
    pub fn built_in(text: &str) -> Self {
        Self::parse(text)
            .unwrap_or_else(|(line, cause)| panic!("built-in glyphs, line {line}: {cause}"))
    }

    /// Reads a file. The error is the number of a wrong line, and what is wrong there.
    pub fn parse(text: &str) -> Result<Self, (usize, Message)> {
        let lines = (1..).zip(lines(text).map(str::trim));
        let lines: Vec<_> = lines
            .filter(|(_, line)| !line.is_empty() && !line.starts_with(';'))
            .collect();
        let sections = lines.chunk_by(|_, (_, line)| !line.starts_with('['));
        sections
            .map(read_picture)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// The pictures, in the file's order.
    pub fn pictures(&self) -> &[(String, Picture)] {
        &self.0
    }
}

impl FromIterator<(String, Picture)> for Sheet {
    fn from_iter<I: IntoIterator<Item = (String, Picture)>>(pictures: I) -> Self {
        Self(pictures.into_iter().collect())
    }
}

impl fmt::Display for Sheet {
    /// As a file that [`Sheet::parse`] reads back.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (name, picture) in &self.0 {
            writeln!(formatter, "[{name}]")?;
            for row in picture.cells.chunks(picture.width.max(1)) {
                let stand_ins: String = row.iter().map(|cell| cell.shape.stand_in).collect();
                writeln!(formatter, "|{stand_ins}|")?;
            }
            for y in 0..picture.height() as usize * CELL_HEIGHT {
                let inks = (0..picture.width * CELL_WIDTH).map(|x| picture.ink(x, y));
                writeln!(formatter, "{}", inks.collect::<String>())?;
            }
            writeln!(formatter)?;
        }
        Ok(())
    }
}

impl std::ops::Index<&str> for Sheet {
    type Output = Picture;

    fn index(&self, name: &str) -> &Picture {
        let found = self.0.iter().find(|(known, _)| known == name);
        &found
            .unwrap_or_else(|| panic!("no picture is named {name}"))
            .1
    }
}

fn read_picture(lines: &[(usize, &str)]) -> Result<(String, Picture), (usize, Message)> {
    let (first, heading) = lines[0];
    let name = heading
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let name = name.ok_or((first, msg!("glyphs-no-name")))?;
    let stand_ins: Vec<&str> = lines[1..]
        .iter()
        .map_while(|(_, line)| line.strip_prefix('|')?.strip_suffix('|'))
        .collect();
    let width = stand_ins.first().map_or(0, |row| row.chars().count());
    let one_cell_each = |row: &&str| {
        row.chars().count() == width && row.chars().all(|c| super::text_width(&c.to_string()) == 1)
    };
    if width == 0 || !stand_ins.iter().all(one_cell_each) {
        return Err((first, msg!("glyphs-no-stand-ins")));
    }
    let rows = &lines[1 + stand_ins.len()..];
    let (across, down) = (width * CELL_WIDTH, stand_ins.len() * CELL_HEIGHT);
    let pixels: Vec<Vec<char>> = rows.iter().map(|(_, row)| row.chars().collect()).collect();
    let short_row = pixels
        .iter()
        .position(|row| row.len() != across)
        .map(|y| rows[y].0);
    if let Some(line) = short_row.or((rows.len() != down).then_some(first)) {
        return Err((
            line,
            msg!("glyphs-wrong-size", across = across, down = down),
        ));
    }
    let picture = Picture::from_fn(&stand_ins, |x, y| pixels[y][x]);
    let mut all = (0..down).flat_map(|y| (0..across).map(move |x| (x, y)));
    match all.find(|&(x, y)| picture.ink(x, y) != pixels[y][x]) {
        Some((x, y)) => Err((rows[y].0, msg!("glyphs-cannot-draw", column = x + 1))),
        None => Ok((name.to_owned(), picture)),
    }
}
