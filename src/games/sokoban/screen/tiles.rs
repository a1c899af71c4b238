//! The pictures of squares, in three sizes.

use std::sync::LazyLock;

use crate::games::sokoban::rules::{Direction, Tile};
use crate::ui::{Canvas, Point, Rect, Sheet};
use crate::video::Colour;

static SHEETS: [LazyLock<Sheet>; 3] = [
    LazyLock::new(|| Sheet::built_in(include_str!("../../../../fonts/sokoban-2x1.glyphs"))),
    LazyLock::new(|| Sheet::built_in(include_str!("../../../../fonts/sokoban-4x2.glyphs"))),
    LazyLock::new(|| Sheet::built_in(include_str!("../../../../fonts/sokoban-6x3.glyphs"))),
];

/// How many rows a square takes. It takes twice as many columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd)]
pub enum Size {
    #[default]
    Small = 1,
    Medium = 2,
    Large = 3,
}

impl Size {
    pub fn rows(self) -> i32 {
        self as i32
    }

    pub fn columns(self) -> i32 {
        2 * self.rows()
    }
}

/// Why a square stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    /// The box in hand.
    Picked,
    /// The box that a hint says to push, and which way.
    Hinted(Direction),
    /// Where it can go.
    Reachable,
    /// A box that is lost, or what the editor's check found.
    Wrong,
    /// The editor's cursor.
    Cursor,
}

/// Draws one square with its top left cell at `at`.
pub fn draw(canvas: &mut Canvas, at: Point, size: Size, tile: Tile, facing: Direction, mark: Mark) {
    let side = ["left", "up", "right", "down"][facing as usize];
    let name = match (tile, mark) {
        (Tile::Floor, Mark::Plain) => "floor",
        (Tile::Floor, _) => "mark",
        (Tile::Wall, _) => "wall",
        (Tile::Goal, _) => "goal",
        (Tile::Box, Mark::Wrong) => "box-stuck",
        (Tile::Box, _) => "box",
        (Tile::BoxOnGoal, _) => "box-home",
        (Tile::Player, _) => &format!("porter-{side}"),
        (Tile::PlayerOnGoal, _) => &format!("porter-goal-{side}"),
    };
    let (wood, boards) = match mark {
        Mark::Picked => (Colour::Cyan, Colour::White),
        Mark::Hinted(_) => (Colour::LightCyan, Colour::Cyan),
        Mark::Cursor => (Colour::Magenta, Colour::White),
        Mark::Wrong => (Colour::LightRed, Colour::White),
        _ if tile.has_goal() => (Colour::Green, Colour::LightGreen),
        _ => (Colour::Brown, Colour::Yellow),
    };
    // Without hue, red walls are nearly black. They take dark grey, which the floor then gives up.
    let monochrome = canvas.theme.monochrome;
    let floor = match mark {
        Mark::Reachable if monochrome => Colour::Blue,
        Mark::Reachable => Colour::DarkGrey,
        Mark::Wrong => Colour::LightRed,
        Mark::Cursor => Colour::Magenta,
        // The smallest porter has no ink to spare for the goal's corners.
        _ if tile == Tile::PlayerOnGoal && size == Size::Small => Colour::Green,
        _ => Colour::Black,
    };
    canvas.picture(at, &SHEETS[size as usize - 1][name], |ink| match ink {
        '.' => floor,
        'c' => wood,
        '#' => boards,
        _ if matches!(mark, Mark::Cursor | Mark::Wrong) => Colour::White,
        'w' if monochrome => Colour::DarkGrey,
        'w' => Colour::Red,
        'd' => Colour::DarkGrey,
        'g' => Colour::LightGreen,
        'h' => Colour::Green,
        'm' => Colour::LightCyan,
        's' => Colour::Yellow,
        'k' => Colour::LightRed,
        'o' => Colour::LightBlue,
        'r' => Colour::Brown,
        _ => Colour::White,
    });
    if let Mark::Hinted(direction) = mark {
        let tile = Rect::new(at.x, at.y, size.columns(), size.rows());
        let middle = tile.centred(2, 2 - size.rows() % 2);
        canvas.fill(
            middle,
            ['◄', '▲', '►', '▼'][direction as usize],
            Colour::Black.on(wood),
        );
    }
}

/// Draws a tile that is on no board.
pub fn draw_plain(canvas: &mut Canvas, at: Point, size: Size, tile: Tile) {
    draw(canvas, at, size, tile, Direction::Down, Mark::Plain);
}

/// Draws rows of level characters as an ornament, leaving out the floor. `-` is floor that shows.
pub fn draw_ornament(canvas: &mut Canvas, at: Point, size: Size, rows: &[&str]) {
    for (y, row) in (0..).zip(rows) {
        for (x, symbol) in (0..).zip(row.chars()) {
            if let Some(tile) = Tile::from_symbol(symbol).filter(|_| symbol != ' ') {
                draw_plain(
                    canvas,
                    at + (x * size.columns(), y * size.rows()),
                    size,
                    tile,
                );
            }
        }
    }
}
