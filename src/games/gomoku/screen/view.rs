//! Which part of the board is where on the screen, and the cursor that moves over it.

use crate::games::gomoku::rules::{Point, Size};
use crate::input::{Code, Key, Mouse};
use crate::ui::Rect;

/// The part of the desktop that the board has.
pub const TABLE: Rect = Rect::DESKTOP.split_left(55).0;
/// The columns for row numbers at each side of the grid.
const MARGIN: i32 = 3;
/// The close-up shows every point that a five through its middle can reach.
const CLOSE_UP_WIDTH: i32 = 9;
/// How far Shift with an arrow moves the cursor.
const LEAP: i32 = 5;

/// How large points are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Large,
    Medium,
    Small,
}

impl Scale {
    /// The cells across a point, and the half cells down it.
    pub fn pitch(self) -> (i32, i32) {
        match self {
            Scale::Large => (4, 4),
            Scale::Medium => (2, 2),
            Scale::Small => (1, 1),
        }
    }

    /// The largest scale at which the whole board fits, with one row for the letters.
    fn fitting(size: Size) -> Scale {
        let fits = |scale: &Scale| {
            let (across, down) = scale.pitch();
            i32::from(size.width()) * across + 2 * MARGIN <= TABLE.width
                && i32::from(size.height()) * down / 2 < TABLE.height
        };
        [Scale::Large, Scale::Medium]
            .into_iter()
            .find(fits)
            .unwrap_or(Scale::Small)
    }
}

/// Some points of the board, and the cells that show them.
#[derive(Clone, Copy)]
pub struct Pane {
    pub scale: Scale,
    /// The points, as a rectangle of the board.
    pub points: Rect,
    pub grid: Rect,
    /// The grid with its coordinates.
    pub slab: Rect,
}

impl Pane {
    fn new(scale: Scale, points: Rect, room: Rect, (left, right): (i32, i32)) -> Pane {
        let (across, down) = scale.pitch();
        let (width, height) = (points.width * across, (points.height * down + 1) / 2);
        let slab = room.centred(left + width + right, (height + 2).min(room.height));
        Pane {
            scale,
            points,
            grid: Rect::new(slab.x + left, slab.y + 1, width, height),
            slab,
        }
    }

    /// The top left cell of a point.
    pub fn cell(&self, x: i32, y: i32) -> (i32, i32) {
        let (across, down) = self.scale.pitch();
        (
            self.grid.x + (x - self.points.x) * across,
            self.grid.y + (y - self.points.y) * down / 2,
        )
    }

    fn point_at(&self, mouse: Mouse) -> Option<Point> {
        let (across, down) = self.scale.pitch();
        let x = self.points.x + ((mouse.x - self.grid.x as f32) / across as f32).floor() as i32;
        let y = self.points.y + ((mouse.y - self.grid.y as f32) * 2.0 / down as f32).floor() as i32;
        self.points
            .contains((x, y))
            .then(|| Point::new(x as u8, y as u8))
    }
}

/// The player's view of a board.
pub struct View {
    size: Size,
    pub zoomed: bool,
    pub cursor: Point,
    /// The top left point of the zoomed view or the close-up.
    corner: (i32, i32),
}

impl View {
    pub fn new(size: Size) -> View {
        let mut view = View {
            size,
            zoomed: false,
            cursor: size.centre(),
            corner: (0, 0),
        };
        view.centre_on(view.cursor);
        view
    }

    /// Whether the whole board needs two points in a cell, which a terminal can't show.
    pub fn needs_glyphs(&self) -> bool {
        Scale::fitting(self.size) == Scale::Small
    }

    pub fn can_zoom(&self) -> bool {
        Scale::fitting(self.size) != Scale::Large
    }

    pub fn toggle_zoom(&mut self) {
        self.zoomed = !self.zoomed && self.can_zoom();
        self.centre_on(self.cursor);
    }

    /// The board, and beside the smallest scale a close-up.
    pub fn panes(&self) -> (Pane, Option<Pane>) {
        let whole = Rect::new(0, 0, self.size.width().into(), self.size.height().into());
        let (scale, window) = self.window();
        match (Scale::fitting(self.size), self.zoomed) {
            (_, true) => (Pane::new(scale, window, TABLE, (MARGIN, MARGIN)), None),
            (Scale::Small, false) => {
                let (left, right) = TABLE.split_left(35);
                (
                    Pane::new(Scale::Small, whole, left, (2, 1)),
                    Some(Pane::new(scale, window, right, (0, 0))),
                )
            }
            (scale, false) => (Pane::new(scale, whole, TABLE, (MARGIN, MARGIN)), None),
        }
    }

    /// Moves the cursor to the point under the mouse, if there is one.
    pub fn hover(&mut self, mouse: Mouse) -> Option<Point> {
        let (board, close_up) = self.panes();
        let on_board = board.point_at(mouse);
        self.cursor = on_board.or_else(|| close_up?.point_at(mouse))?;
        // What is under the mouse must not move, but the close-up follows it over the whole board.
        if on_board.is_some() && close_up.is_some() {
            self.centre_on(self.cursor);
        }
        Some(self.cursor)
    }

    /// Moves the cursor by an arrow, or leaps with Shift or a page key.
    pub fn steer(&mut self, key: Key) {
        let step = if key.shift { LEAP } else { 1 };
        let (dx, dy) = match key.code {
            Code::Left => (-step, 0),
            Code::Right => (step, 0),
            Code::Up => (0, -step),
            Code::Down => (0, step),
            Code::Home => (-LEAP, 0),
            Code::End => (LEAP, 0),
            Code::PageUp => (0, -LEAP),
            Code::PageDown => (0, LEAP),
            _ => return,
        };
        let moved =
            |at: u8, by: i32, count: u8| (i32::from(at) + by).clamp(0, i32::from(count) - 1) as u8;
        self.go_to(Point::new(
            moved(self.cursor.x, dx, self.size.width()),
            moved(self.cursor.y, dy, self.size.height()),
        ));
    }

    /// Puts the cursor on a point, and shows it.
    pub fn go_to(&mut self, point: Point) {
        self.cursor = point;
        self.reveal(point);
    }

    /// Scrolls by so many points, and keeps the cursor in view.
    pub fn scroll(&mut self, (dx, dy): (i32, i32)) {
        let window = self.window().1;
        self.corner = (window.x.saturating_add(dx), window.y.saturating_add(dy));
        self.keep_cursor_in_view();
    }

    /// Scrolls as little as shows a point with its neighbours. The close-up centres on it.
    pub fn reveal(&mut self, point: Point) {
        if !self.zoomed {
            return self.centre_on(point);
        }
        let window = self.window().1;
        let start = |start: i32, length: i32, at: u8| {
            start.max(i32::from(at) + 3 - length).min(i32::from(at) - 2)
        };
        self.corner = (
            start(window.x, window.width, point.x),
            start(window.y, window.height, point.y),
        );
        self.keep_cursor_in_view();
    }

    fn keep_cursor_in_view(&mut self) {
        if self.zoomed {
            let window = self.window().1;
            self.cursor.x = self
                .cursor
                .x
                .clamp(window.x as u8, window.right() as u8 - 1);
            self.cursor.y = self
                .cursor
                .y
                .clamp(window.y as u8, window.bottom() as u8 - 1);
        }
    }

    pub fn centre_on(&mut self, point: Point) {
        let window = self.window().1;
        self.corner = (
            i32::from(point.x) - window.width / 2,
            i32::from(point.y) - window.height / 2,
        );
    }

    /// The scale and the points of the pane that scrolls.
    fn window(&self) -> (Scale, Rect) {
        let (width, height) = (i32::from(self.size.width()), i32::from(self.size.height()));
        let scale = if self.needs_glyphs() {
            Scale::Medium
        } else {
            Scale::Large
        };
        let (across, down) = scale.pitch();
        let (columns, rows) = match self.zoomed {
            true => (
                (TABLE.width - 2 * MARGIN - 2) / across,
                (TABLE.height - 2) * 2 / down,
            ),
            false => (CLOSE_UP_WIDTH, (height + 1) / 2),
        };
        let (columns, rows) = (columns.min(width), rows.min(height));
        (
            scale,
            Rect::new(
                self.corner.0.clamp(0, width - columns),
                self.corner.1.clamp(0, height - rows),
                columns,
                rows,
            ),
        )
    }
}
