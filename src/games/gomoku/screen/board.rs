//! Draws a board with its coordinates and marks.

use super::commands::Command;
use super::looks::{Paints, Style};
use super::scene::{Ground, Scene};
use super::tiles::{Badge, Face, INK, Spot, Tile, Tiles, Tint};
use super::view::{Pane, Scale, TABLE, View};
use crate::games::gomoku::rules::{Point, Size, Stone};
use crate::games::gomoku::words;
use crate::ui::{Align, Canvas, Picture, Rect};
use crate::video::{Attribute, Colour};

/// How far a click on a scrolling arrow goes, in points.
const SCROLL_STEP: i32 = 3;

/// Draws with one frame's colours.
pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub tiles: &'a mut Tiles,
    pub paints: Paints,
    pub style: Style,
}

impl Painter<'_> {
    pub fn board(&mut self, scene: &Scene, view: &View) {
        let (size, marks) = (scene.board.size(), scene.marks());
        let (main, close_up) = view.panes();
        // Large numbered stones leave no joining glyphs for a frame.
        let last = scene
            .board
            .last_move()
            .filter(|_| scene.numbered && main.scale != Scale::Large);
        let framed = scene.cursor.or(last);
        let look = |x: i32, y: i32| {
            let point = Point::new(x as u8, y as u8);
            let (face, ground) = marks
                .get(&point)
                .copied()
                .unwrap_or((lines(point, size), Ground::Plain));
            let framed = framed == Some(point);
            (
                (face, framed),
                if framed {
                    ground.max(Ground::Lit)
                } else {
                    ground
                },
            )
        };
        for pane in [main].into_iter().chain(close_up) {
            self.slab(&pane, size, scene.cursor);
            for at in pane.points.points() {
                let (spot, ground) = look(at.x, at.y);
                let cell = pane.cell(at.x, at.y);
                match pane.scale {
                    Scale::Large => self.point(cell, Tile::Large(spot, self.style), spot.0, ground),
                    Scale::Medium => {
                        self.point(cell, Tile::Medium(spot, self.style), spot.0, ground)
                    }
                    Scale::Small if at.y % 2 == 0 => {
                        let lower = (at.y + 1 < pane.points.height).then(|| look(at.x, at.y + 1));
                        let in_close_up = close_up.is_some_and(|pane| pane.points.contains(at));
                        let last = scene
                            .board
                            .last_move()
                            .is_some_and(|last| pane.cell(last.x.into(), last.y.into()) == cell);
                        self.pair(cell, (spot, ground), lower, in_close_up, last);
                    }
                    Scale::Small => {}
                }
            }
        }
        match close_up {
            Some(pane) => {
                let name = framed
                    .map(|point| words::point(point, size))
                    .unwrap_or_default();
                self.canvas.line(
                    pane.slab.row(pane.slab.height - 1),
                    Align::Centre,
                    name,
                    Colour::Black.on(self.paints.board),
                );
            }
            None => self.arrows(&main, size),
        }
    }

    /// A stone on its own, in four cells by two. Beside large numbered stones there are only glyphs for a smaller one.
    pub fn stone(&mut self, (x, y): (i32, i32), stone: Stone, lit: bool, crowded: bool) {
        let face = Face::Stone(stone, Badge::None);
        let (at, tile) = match crowded {
            true => ((x + 1, y), Tile::Medium((face, false), self.style)),
            false => ((x, y), Tile::Large((face, false), self.style)),
        };
        self.point(
            at,
            tile,
            face,
            if lit { Ground::Lit } else { Ground::Plain },
        );
    }

    fn point(&mut self, cell: (i32, i32), tile: Tile, face: Face, ground: Ground) {
        let ink = match face {
            Face::Plaque(_, tint) => return self.plaque(cell, tile, tint),
            Face::Empty { .. } if ground == Ground::Plain => self.paints.lines,
            Face::Stone(Stone::White, Badge::Number(_)) | Face::Hint => Colour::White,
            Face::Stone(Stone::White, _) if self.style != Style::Printed => Colour::White,
            Face::Forbidden | Face::Threat(..) => Colour::Red,
            Face::Empty { .. } | Face::Stone(..) => Colour::Black,
        };
        let paper = self.paper(ground);
        paint(self.canvas, cell, self.tiles.get(tile), ink, paper);
    }

    /// A cell has two colours, so only a large plaque's signs can differ from what is around it.
    fn plaque(&mut self, (x, y): (i32, i32), tile: Tile, tint: Tint) {
        let (ink, signs) = match tint {
            Tint::Best => (Colour::Blue, Colour::White),
            Tint::Other => (self.paints.candidate, Colour::White),
            Tint::Lost => (Colour::Red, Colour::White),
            Tint::Expected(Stone::Black) => (Colour::Black, Colour::White),
            Tint::Expected(Stone::White) => (Colour::White, Colour::Black),
        };
        let large = matches!(tile, Tile::Large(..));
        let paper = match ink {
            _ if large => self.paints.board,
            Colour::White => self.paints.lines,
            _ => self.paints.figures,
        };
        paint(self.canvas, (x, y), self.tiles.get(tile), ink, paper);
        if large {
            self.canvas
                .recolour(Rect::new(x + 1, y, 2, 2), |_| ink.on(signs));
        }
    }

    /// Marks are small at this scale, so the cell's colour leads the eye to them.
    fn pair(
        &mut self,
        cell: (i32, i32),
        upper: (Spot, Ground),
        lower: Option<(Spot, Ground)>,
        lit: bool,
        last: bool,
    ) {
        let ground = upper.1.max(lower.map_or(Ground::Plain, |lower| lower.1));
        let paper = match ground {
            Ground::Plain | Ground::Lit if last => self.paper(Ground::Winning),
            Ground::Lit => Colour::Yellow,
            Ground::Plain if lit => self.paints.lit,
            _ => self.paper(ground),
        };
        paint(
            self.canvas,
            cell,
            self.tiles
                .get(Tile::Small(upper.0, lower.map(|lower| lower.0))),
            Colour::Black,
            paper,
        );
    }

    fn paper(&self, ground: Ground) -> Colour {
        match ground {
            Ground::Plain => self.paints.board,
            Ground::Lit => self.paints.lit,
            Ground::Hint => Colour::Green,
            Ground::Winning => self.paints.winning,
        }
    }

    /// The board's edge, with the cursor's letter and number picked out.
    fn slab(&mut self, pane: &Pane, size: Size, cursor: Option<Point>) {
        let Pane {
            slab,
            grid,
            points,
            scale,
        } = *pane;
        let Paints {
            board, lines, lit, ..
        } = self.paints;
        let label = |chosen: bool| {
            if chosen {
                Colour::Black.on(lit)
            } else {
                lines.on(board)
            }
        };
        let shade = Colour::Black.on(self.canvas.theme.background());
        // A board with the table to itself gets a wider rim where there is room.
        let rim = Some(slab.inset(-3, -1))
            .filter(|rim| {
                scale != Scale::Small
                    && slab.x < grid.x
                    && rim.intersection(TABLE.inset(2, 1)) == *rim
            })
            .unwrap_or(slab);
        self.canvas.clipped(Rect::DESKTOP, |canvas| {
            canvas.fill(
                Rect::new(rim.right(), rim.y + 1, 1, rim.height - 1),
                '█',
                shade,
            );
            canvas.put((rim.right(), rim.y), '▄', shade);
            canvas.fill(Rect::new(rim.x + 1, rim.bottom(), rim.width, 1), '▀', shade);
        });
        self.canvas.fill(rim, ' ', lines.on(board));
        let framed = slab.x < grid.x;
        let indent = match scale {
            Scale::Large => 2,
            Scale::Medium => i32::from(!self.tiles.in_terminal()),
            Scale::Small => 0,
        };
        let rows = [
            Some(slab.y),
            (framed && grid.bottom() < slab.bottom()).then_some(grid.bottom()),
        ];
        for x in points.x..points.right() {
            let attribute = label(cursor.is_some_and(|cursor| i32::from(cursor.x) == x));
            for row in rows.into_iter().flatten() {
                self.canvas.put(
                    (pane.cell(x, 0).0 + indent, row),
                    words::column(x as u8),
                    attribute,
                );
            }
        }
        for y in (points.y..points.bottom()).filter(|_| framed) {
            let attribute = label(cursor.is_some_and(|cursor| i32::from(cursor.y) == y));
            self.row_number(pane, y, words::row(y as u8, size), attribute);
        }
    }

    fn row_number(&mut self, pane: &Pane, y: i32, number: u8, attribute: Attribute) {
        let (row, text) = (pane.cell(0, y).1, number.to_string());
        let columns = [pane.slab.x + 3 - text.len() as i32, pane.grid.right()];
        match pane.scale {
            Scale::Large => {
                for (x, digit) in columns.into_iter().flat_map(|x| (x..).zip(text.bytes())) {
                    let picture = self.tiles.get(Tile::Lowered(digit));
                    paint(
                        self.canvas,
                        (x, row),
                        picture,
                        attribute.foreground(),
                        attribute.background(),
                    );
                }
            }
            Scale::Medium => columns
                .into_iter()
                .for_each(|x| _ = self.canvas.print((x, row), &text, attribute)),
            Scale::Small if y % 2 == 0 => {
                let numbers = [number, number - 1];
                let tens = Tile::Digits(numbers.map(|n| (n >= 10).then_some(n / 10)), 4);
                let units = Tile::Digits(numbers.map(|n| (n > 0).then_some(n % 10)), 0);
                for (x, tile) in (pane.slab.x..).zip([tens, units]) {
                    paint(
                        self.canvas,
                        (x, row),
                        self.tiles.get(tile),
                        self.paints.lines,
                        self.paints.board,
                    );
                }
            }
            Scale::Small => {}
        }
    }

    /// In the corners, an arrow towards each part of the board that is out of view.
    fn arrows(&mut self, pane: &Pane, size: Size) {
        let Pane { slab, points, .. } = *pane;
        let (right, bottom) = (slab.right() - 3, slab.bottom() - 1);
        for (hidden, (x, y), arrow, (dx, dy)) in [
            (points.x > 0, (slab.x, bottom), '◄', (-1, 0)),
            (
                points.right() < size.width().into(),
                (right, slab.y),
                '►',
                (1, 0),
            ),
            (points.y > 0, (slab.x, slab.y), '▲', (0, -1)),
            (
                points.bottom() < size.height().into(),
                (right, bottom),
                '▼',
                (0, 1),
            ),
        ] {
            if hidden {
                let button = Rect::new(x, y, 3, 1);
                self.canvas.flat_button(
                    button,
                    arrow,
                    false,
                    Command::Scroll(dx * SCROLL_STEP, dy * SCROLL_STEP),
                );
            }
        }
    }
}

fn paint(canvas: &mut Canvas, cell: (i32, i32), picture: &Picture, ink: Colour, paper: Colour) {
    canvas.picture(
        cell,
        picture,
        |letter| if letter == INK { ink } else { paper },
    );
}

/// An empty point. Boards from 13 lines have stars on the fourth lines, and odd ones in the middle.
fn lines(point: Point, size: Size) -> Face {
    let axis = |at: u8, count: u8| usize::from(at > 0) + usize::from(at + 1 == count);
    let fourth = |at: u8, count: u8| count >= 13 && (at == 3 || at + 4 == count);
    let middle = |at: u8, count: u8| 2 * at + 1 == count;
    let (x, y, width, height) = (point.x, point.y, size.width(), size.height());
    let star = fourth(x, width) && fourth(y, height) || middle(x, width) && middle(y, height);
    Face::Empty {
        across: axis(x, width),
        down: axis(y, height),
        star,
    }
}
