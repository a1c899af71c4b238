//! The picture of each point, put together from the layers in `fonts/gomoku-*.glyphs`.
//!
//! A screen has room for only about 20 glyphs that join the next cell, so the layers are drawn to need few.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::looks::Style;
use crate::games::gomoku::rules::Stone;
use crate::ui::{Picture, Sheet};
use crate::video::{CELL_HEIGHT, CELL_WIDTH, rom_glyph};

static LARGE: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::built_in(include_str!("../../../../fonts/gomoku-large.glyphs")));
static MEDIUM: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::built_in(include_str!("../../../../fonts/gomoku-medium.glyphs")));
static SMALL: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::built_in(include_str!("../../../../fonts/gomoku-small.glyphs")));

pub const INK: char = '#';
const HALF: i32 = CELL_HEIGHT as i32 / 2;

/// What a point shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    /// Lines that meet. Each axis is 0 at the board's first line, 2 at its last, and 1 between.
    Empty {
        across: usize,
        down: usize,
        star: bool,
    },
    Stone(Stone, Badge),
    Forbidden,
    Hint,
    /// Where a side would make a row of so many.
    Threat(Stone, u8),
    /// A move of the analysis, with two digits or signs.
    Plaque([char; 2], Tint),
}

/// What a plaque stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tint {
    Best,
    Other,
    Lost,
    /// A stone of the expected line.
    Expected(Stone),
}

/// What is cut into a stone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Badge {
    None,
    Last,
    Winning,
    /// The last two digits of its move's number.
    Number(u8),
}

/// A point, and whether corners frame it.
pub type Spot = (Face, bool);

/// One picture of the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Four cells by two.
    Large(Spot, Style),
    /// Two cells by one.
    Medium(Spot, Style),
    /// One cell for a point and the one below it, if the board has that.
    Small(Spot, Option<Spot>),
    /// A digit of the row numbers for each half of a cell, so many pixels from its left.
    Digits([Option<u8>; 2], usize),
    /// A character of the ROM across two rows, to be level with a line of the large board.
    Lowered(u8),
}

/// The tiles made so far.
#[derive(Default)]
pub struct Tiles {
    made: HashMap<Tile, Picture>,
    in_terminal: bool,
}

impl Tiles {
    pub fn in_terminal(&self) -> bool {
        self.in_terminal
    }

    /// Tiles for a terminal, whose stand-ins draw the board's edges.
    ///
    /// Elsewhere all crossings have the same stand-in, as each other one would take a joining glyph.
    pub fn for_terminal() -> Tiles {
        Tiles {
            made: HashMap::new(),
            in_terminal: true,
        }
    }

    pub fn get(&mut self, tile: Tile) -> &Picture {
        self.made.entry(tile).or_insert_with(|| {
            let layers = match tile {
                Tile::Large(spot, style) => point(&LARGE, spot, style, self.in_terminal),
                Tile::Medium(spot, style) => point(&MEDIUM, spot, style, self.in_terminal),
                Tile::Small(upper, lower) => pair(upper, lower),
                Tile::Digits(digits, indent) => row_digits(digits, indent),
                Tile::Lowered(byte) => lowered(byte),
            };
            Picture::from_fn(
                &layers
                    .stand_ins
                    .iter()
                    .map(String::from_iter)
                    .collect::<Vec<_>>(),
                |x, y| {
                    if layers.pixels[y][x] { INK } else { '.' }
                },
            )
        })
    }
}

struct Layers {
    pixels: Vec<Vec<bool>>,
    stand_ins: Vec<Vec<char>>,
}

impl Layers {
    fn like(picture: &Picture) -> Layers {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        Layers {
            pixels: vec![vec![false; width * CELL_WIDTH]; height * CELL_HEIGHT],
            stand_ins: vec![vec![' '; width]; height],
        }
    }

    /// Adds a picture, moved by so many pixels. In `reverse`, it flips what is there.
    fn add(&mut self, picture: &Picture, (right, down): (usize, i32), reverse: bool) {
        let width = picture.width() as usize * CELL_WIDTH;
        for y in 0..self.pixels.len() {
            let Some(from) = y
                .checked_add_signed(-down as isize)
                .filter(|&from| from < self.pixels.len())
            else {
                continue;
            };
            for (x, pixel) in self.pixels[y][right..].iter_mut().take(width).enumerate() {
                if picture.ink(x, from) == INK {
                    *pixel = !(reverse && *pixel);
                }
            }
        }
        self.add_stand_ins(picture, right / CELL_WIDTH);
    }

    fn add_stand_ins(&mut self, picture: &Picture, right: usize) {
        for (row, line) in self.stand_ins.iter_mut().enumerate() {
            for column in 0..picture.width() as usize {
                match picture.stand_in(column, row) {
                    ' ' => {}
                    stand_in => line[column + right] = stand_in,
                }
            }
        }
    }

    fn draw_lines(&mut self, across: usize, down: usize, star: bool) {
        let large = self.stand_ins.len() > 1;
        let (middle_x, middle_y) = (self.pixels[0].len() / 2, self.pixels.len() / 2 - 1);
        let reaches =
            |axis, at: usize, middle| (axis > 0 || at >= middle) && (axis < 2 || at <= middle);
        for (y, row) in self.pixels.iter_mut().enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let (dx, dy) = (x.abs_diff(middle_x), y.abs_diff(middle_y));
                *pixel = dy == 0 && reaches(across, x, middle_x)
                    || dx == 0 && reaches(down, y, middle_y)
                    || star && !large && dx <= 2 && dy <= 1;
            }
        }
    }

    fn name_lines(&mut self, across: usize, down: usize, edges: bool) {
        let large = self.stand_ins.len() > 1;
        let crossing = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']][down]
            [if edges { across } else { 1 }];
        let (left, right) = (
            if across > 0 { '─' } else { ' ' },
            if across < 2 { '─' } else { ' ' },
        );
        self.stand_ins = match large {
            true => vec![
                vec![left, left, crossing, right],
                vec![' ', ' ', if down < 2 { '│' } else { ' ' }, ' '],
            ],
            false => vec![vec![crossing, right]],
        };
    }
}

fn point(sheet: &Sheet, (face, framed): Spot, style: Style, in_terminal: bool) -> Layers {
    let mut layers = Layers::like(&sheet["flat"]);
    let large = layers.stand_ins.len() > 1;
    let (tens_at, units_at) = if large { (11, 19) } else { (4, 10) };
    let digit = |digit: u8| &sheet[digit.to_string().as_str()];
    match face {
        Face::Empty { across, down, star } => {
            layers.draw_lines(across, down, star);
            layers.name_lines(across, if in_terminal { down } else { 1 }, in_terminal);
        }
        Face::Forbidden => layers.add(&sheet["forbidden"], (0, 0), false),
        Face::Hint => layers.add(&sheet["hint"], (0, 0), false),
        Face::Threat(owner, length) => {
            layers.add(
                &sheet[["threat-black", "threat-white"][owner as usize]],
                (0, 0),
                false,
            );
            layers.add(digit(length), (units_at, 0), false);
        }
        Face::Plaque(signs, _) => {
            layers.add(&sheet["plaque"], (0, 0), false);
            for (sign, at) in signs.into_iter().zip([tens_at, units_at]) {
                layers.add(&sheet[sign.to_string().as_str()], (at, 0), true);
            }
            return layers;
        }
        Face::Stone(stone, badge) => {
            let name = match (badge, style, stone) {
                (Badge::Number(_), ..) if !large => "numbered",
                (Badge::Number(_), ..)
                | (_, Style::Flat, _)
                | (_, Style::Printed, Stone::Black) => "flat",
                (_, Style::Glossy, Stone::Black) => "glossy-black",
                (_, Style::Glossy, Stone::White) => "glossy-white",
                (_, Style::Ringed, _) => "ringed",
                (_, Style::Printed, Stone::White) => "hollow",
            };
            layers.add(&sheet[name], (0, 0), false);
            // Some shapes serve both colours, which a text dump must still tell apart.
            // A number tells them apart too, and leaves no joining glyphs for more stand-ins.
            if stone == Stone::White
                && (in_terminal || !large || !matches!(badge, Badge::Number(_)))
            {
                layers.add_stand_ins(&sheet["glossy-white"], 0);
            }
            match badge {
                Badge::None => {}
                Badge::Last => layers.add(&sheet["last"], (0, 0), true),
                Badge::Winning => layers.add(&sheet["winning"], (0, 0), true),
                Badge::Number(number) => {
                    layers.add(digit(number / 10), (tens_at, 0), true);
                    layers.add(digit(number % 10), (units_at, 0), true);
                }
            }
        }
    }
    if framed {
        let beneath = layers.stand_ins.clone();
        layers.add(&sheet["cursor"], (0, 0), false);
        // With only two cells, a terminal needs the second for a digit or a badge.
        if !large && !matches!(beneath[0][1], ' ' | '─') {
            layers.stand_ins = beneath;
        }
    }
    layers
}

fn pair(upper: Spot, lower: Option<Spot>) -> Layers {
    let mut layers = Layers::like(&SMALL["empty"]);
    for ((face, framed), down) in [upper].into_iter().chain(lower).zip([0, HALF]) {
        let (name, badge) = match face {
            Face::Empty { star, .. } => (if star { "star" } else { "empty" }, Badge::None),
            Face::Stone(stone, badge) => (["black", "white"][stone as usize], badge),
            Face::Forbidden => ("forbidden", Badge::None),
            Face::Plaque(_, Tint::Expected(stone)) => {
                (["black", "white"][stone as usize], Badge::None)
            }
            Face::Hint | Face::Plaque(..) => ("hint", Badge::None),
            Face::Threat(..) => ("threat", Badge::None),
        };
        layers.add(&SMALL[name], (0, down), false);
        match badge {
            Badge::Last => layers.add(&SMALL["last"], (0, down), true),
            Badge::Winning => layers.add(&SMALL["winning"], (0, down), true),
            Badge::None | Badge::Number(_) => {}
        }
        if framed {
            layers.add(&SMALL["cursor"], (0, down), false);
        }
    }
    let kind = |spot: Option<Spot>| match spot {
        Some((Face::Stone(stone, _), _)) => 1 + stone as usize,
        _ => 0,
    };
    layers.stand_ins[0][0] =
        [[':', '▄', 'o'], ['▀', '█', '%'], ['°', '&', '8']][kind(Some(upper))][kind(lower)];
    layers
}

fn lowered(byte: u8) -> Layers {
    let glyph = rom_glyph(byte);
    let row = |y: usize| {
        y.checked_sub(CELL_HEIGHT / 2 + 1)
            .and_then(|y| glyph.get(y))
            .map_or(0, |&row| u16::from(row))
    };
    let pixels =
        (0..2 * CELL_HEIGHT).map(|y| (0..CELL_WIDTH).map(|x| row(y) << x & 0x80 != 0).collect());
    Layers {
        pixels: pixels.collect(),
        stand_ins: vec![vec![byte.into()], vec![' ']],
    }
}

fn row_digits([upper, lower]: [Option<u8>; 2], indent: usize) -> Layers {
    let mut layers = Layers::like(&SMALL["empty"]);
    // The upper digit comes last, so that it is the one that a terminal shows.
    for (digit, down) in [(lower, HALF / 2), (upper, -HALF / 2)] {
        if let Some(digit) = digit {
            layers.add(&MEDIUM[digit.to_string().as_str()], (indent, down), false);
        }
    }
    layers
}
