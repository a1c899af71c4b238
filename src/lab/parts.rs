//! Small pieces that the lab's screens share.

use super::explain_call;
use super::functions::named;
use super::glyph_file::{is_edited, is_lit};
use crate::bios::Call;
use crate::input::{Code, Event};
use crate::msg;
use crate::text::{Message, cp437};
use crate::ui::{Canvas, Point, Rect, Shape};
use crate::video::{Adapter, Attribute, Colour, Dac};

/// The least difference in brightness, out of 63, at which the lab's own words can be read.
const LEAST_CONTRAST: u8 = 10;

/// Takes on another display's colours, except where that would hide the lab's own words.
pub fn borrow_palette(canvas: &mut Canvas, look: impl Fn(Colour) -> Dac) {
    let (theme, standard) = (canvas.theme, crate::video::Palette::default());
    let mut looks = Colour::ALL.map(look);
    let vital = [theme.text, theme.accent, theme.dialog, theme.selected]
        .map(|pair| [pair.foreground(), pair.background()]);
    // Mending one pair can spoil another that shares a colour with it.
    for pair in vital.iter().cycle().take(vital.len() * vital.len()) {
        let [text, background] = pair.map(|colour| looks[colour as usize].grey());
        if text.abs_diff(background) < LEAST_CONTRAST {
            for colour in *pair {
                looks[colour as usize] = standard.colour(colour);
            }
        }
    }
    for (colour, look) in Colour::ALL.into_iter().zip(looks) {
        canvas.define_colour(colour, look.rgb());
    }
}

/// Makes an area stand out, whatever its colours.
pub fn highlight(canvas: &mut Canvas, area: Rect) {
    canvas.recolour(area, |attribute| match attribute.background() {
        Colour::Yellow | Colour::White => Colour::White.on(Colour::Red),
        _ => Colour::Black.on(Colour::Yellow),
    });
}

/// The rectangle of one cell.
pub fn cell_at(at: Point) -> Rect {
    Rect::new(at.x, at.y, 1, 1)
}

/// Moves a point about an area by the arrow keys, Home, End and the page keys.
pub fn steered(at: Point, area: Rect, event: Event) -> Option<Point> {
    let Event::Key(key) = event else { return None };
    let to = at
        + match key.plain()? {
            Code::Left => (-1, 0),
            Code::Right => (1, 0),
            Code::Up => (0, -1),
            Code::Down => (0, 1),
            Code::Home => (-area.width, 0),
            Code::End => (area.width, 0),
            Code::PageUp => (0, -area.height),
            Code::PageDown => (0, area.height),
            _ => return None,
        };
    Some(Point::new(
        to.x.clamp(area.x, area.right() - 1),
        to.y.clamp(area.y, area.bottom() - 1),
    ))
}

/// Draws pixels a cell wide and half a cell high, which is nearly square.
pub fn half_blocks(canvas: &mut Canvas, area: Rect, colour: impl Fn(usize, usize) -> Colour) {
    for at in area.points() {
        let (x, y) = ((at.x - area.x) as usize, 2 * (at.y - area.y) as usize);
        canvas.put(at, '▀', colour(x, y).on(colour(x, y + 1)));
    }
}

/// Draws a slot of another display's font.
pub fn draw_slot(
    canvas: &mut Canvas,
    at: Point,
    adapter: &Adapter,
    slot: u8,
    attribute: Attribute,
) {
    if is_edited(adapter, slot) {
        canvas.shape(
            at,
            Shape::from_fn(cp437::to_char(slot), |x, y| is_lit(adapter, slot, x, y)),
            attribute,
        );
    } else {
        canvas.byte(at, slot, attribute);
    }
}

/// A colour's number and name.
pub fn colour_name(colour: Colour) -> Message {
    let n = colour as u8;
    msg!("lab-colour", n = n, name = msg!(format!("colour-{n}")))
}

/// A call's registers by name, unless it is a store to memory.
pub fn registers_of(call: &Call) -> Message {
    call.pack().map_or(msg!("lab-no-call"), |(registers, _)| {
        named(registers).into()
    })
}

/// A call's sentence in the first row of an area, cut short if it must be.
pub fn draw_sentence(canvas: &mut Canvas, area: Rect, call: &Call, attribute: Attribute) {
    let sentence = canvas.lang.tr(&explain_call(call));
    canvas.line(area, crate::ui::Align::Left, sentence, attribute);
}
