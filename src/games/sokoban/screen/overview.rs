//! A plan of a whole board in half blocks, each of which may stand for many squares.

use super::view::Scene;
use crate::games::sokoban::rules::Tile;
use crate::input::Mouse;
use crate::msg;
use crate::ui::{Align, Canvas, Point, Rect, Theme};
use crate::video::Colour;

/// Where a plan was drawn.
#[derive(Clone, Copy)]
pub struct Overview {
    cells: Rect,
    /// The squares along each side of a half block.
    scale: i32,
}

impl Overview {
    fn fitted(area: Rect, scene: &Scene) -> Self {
        let Rect { width, height, .. } = scene.extent();
        let parts = |whole: i32, part: i32| (whole + part - 1) / part;
        let scale = parts(width, area.width)
            .max(parts(height, 2 * area.height))
            .max(1);
        Self {
            cells: area.centred(parts(width, scale), parts(height, 2 * scale)),
            scale,
        }
    }

    /// How many of an area's rows the plan would take.
    pub fn rows_needed(area: Rect, scene: &Scene) -> i32 {
        Self::fitted(area, scene).cells.height
    }

    /// Draws the plan, with the squares that are `in_view` brighter.
    pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene, in_view: Rect) -> Self {
        let plan = Self::fitted(area, scene);
        let (scale, desktop) = (plan.scale, canvas.theme.background());
        let usual_walls =
            wall_share((0..scene.board.tiles().len()).filter_map(|square| scene.tile(square)));
        for cell in plan.cells.points() {
            let Point { x, y } = cell - plan.cells.origin();
            let [upper, lower] = [2 * y, 2 * y + 1].map(|y| {
                let block = Rect::new(x * scale, y * scale, scale, scale);
                (
                    summary(scene, block, usual_walls),
                    in_view.contains(block.centred(1, 1).origin()),
                )
            });
            if [upper, lower]
                .iter()
                .any(|(tile, _)| tile.is_some_and(Tile::has_player))
            {
                canvas.put(cell, '☻', Colour::White.on(Colour::Black));
            } else {
                let [upper, lower] = [upper, lower].map(|(tile, lit)| {
                    tile.map_or(desktop, |tile| colour(tile, lit, &canvas.theme))
                });
                canvas.put(cell, '▀', upper.on(lower));
            }
        }
        plan
    }

    /// The column and row of the square under the mouse.
    pub fn place_at(self, mouse: Mouse) -> Option<Point> {
        let (x, y) = (
            mouse.x - self.cells.x as f32,
            2.0 * (mouse.y - self.cells.y as f32),
        );
        let scale = self.scale as f32;
        self.cells
            .contains(mouse)
            .then(|| Point::new((x * scale) as i32, (y * scale) as i32))
    }
}

/// The share of walls among the squares that show.
fn wall_share(tiles: impl Iterator<Item = Tile>) -> f32 {
    let count = |(walls, all), tile| (walls + u32::from(tile == Tile::Wall), all + 1);
    let (walls, all): (u32, u32) = tiles.fold((0, 0), count);
    walls as f32 / all.max(1) as f32
}

/// The tile that best stands for a block: work still to do if there is any, and else a wall if it has
/// more of them than is usual on this board, so that thin walls show and a maze is no solid lump.
fn summary(scene: &Scene, block: Rect, usual_walls: f32) -> Option<Tile> {
    let square = |at: Point| scene.board.square(at.x as usize, at.y as usize);
    let tiles: Vec<Tile> = block
        .points()
        .filter_map(|at| scene.tile(square(at)?))
        .collect();
    let telling = [
        Tile::Player,
        Tile::PlayerOnGoal,
        Tile::Box,
        Tile::Goal,
        Tile::BoxOnGoal,
    ];
    let is_walled = wall_share(tiles.iter().copied()) >= usual_walls;
    let ground = (!tiles.is_empty()).then_some(if is_walled { Tile::Wall } else { Tile::Floor });
    telling
        .into_iter()
        .find(|kind| tiles.contains(kind))
        .or(ground)
}

fn colour(tile: Tile, in_view: bool, theme: &Theme) -> Colour {
    match tile {
        Tile::Wall if in_view => Colour::LightRed,
        Tile::Wall => Colour::Red,
        Tile::Box => Colour::Yellow,
        Tile::Goal => Colour::LightCyan,
        Tile::BoxOnGoal => Colour::Green,
        // Without hue, dark grey would hide a box on a goal.
        _ if in_view && theme.monochrome => Colour::Blue,
        _ if in_view => Colour::DarkGrey,
        _ => Colour::Black,
    }
}

/// Explains the plan's colours, as far as there is room.
pub fn draw_legend(canvas: &mut Canvas, area: Rect) {
    let kinds = [
        (Tile::Box, "sokoban-tool-box"),
        (Tile::Goal, "sokoban-tool-goal"),
        (Tile::BoxOnGoal, "sokoban-tool-box-on-goal"),
        (Tile::Floor, "sokoban-in-view"),
    ];
    for (row, (tile, name)) in (0..area.height).zip(kinds) {
        let (swatch, words) = area.row(row).split_left(2);
        let ink = colour(tile, true, &canvas.theme);
        canvas.put(swatch.origin(), '■', ink.on(Colour::Black));
        canvas.line(words, Align::Left, msg!(name), canvas.theme.text);
    }
}
