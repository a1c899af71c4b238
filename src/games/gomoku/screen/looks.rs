//! The board's colours and stones, as the player chooses them.

use serde::{Deserialize, Serialize};

use crate::msg;
use crate::text::Message;
use crate::ui::{Canvas, Monitor};
use crate::video::Colour;

/// The colour of the board. All are middle tones, on which both black and white stand out.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    #[default]
    Wood,
    Jade,
    Sky,
    Slate,
    Rose,
}

impl Surface {
    pub const ALL: [Surface; 5] = [Self::Wood, Self::Jade, Self::Sky, Self::Slate, Self::Rose];

    pub fn name(self) -> Message {
        msg!(
            [
                "gomoku-wood",
                "gomoku-jade",
                "gomoku-sky",
                "gomoku-slate",
                "gomoku-rose"
            ][self as usize]
        )
    }

    /// The board, its lines, and its lit parts.
    fn rgb(self) -> [u32; 3] {
        match self {
            Self::Wood => [0xD6A458, 0x744C1C, 0xE8C484],
            Self::Jade => [0x6CAC80, 0x285838, 0x98CCA8],
            Self::Sky => [0x74A4D8, 0x2C5080, 0xA0C4EC],
            Self::Slate => [0x949CA4, 0x404850, 0xB8C0C8],
            Self::Rose => [0xD49898, 0x7C4044, 0xE8BCB8],
        }
    }
}

/// The style of the stones.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    #[default]
    Glossy,
    Flat,
    Ringed,
    /// Solid and hollow in one ink, as in a book.
    Printed,
}

impl Style {
    pub const ALL: [Style; 4] = [Self::Glossy, Self::Flat, Self::Ringed, Self::Printed];

    pub fn name(self) -> Message {
        msg!(
            [
                "gomoku-glossy",
                "gomoku-flat",
                "gomoku-ringed",
                "gomoku-printed"
            ][self as usize]
        )
    }
}

/// The colours that show a [`Surface`] in this frame.
#[derive(Clone, Copy)]
pub struct Paints {
    pub board: Colour,
    pub lines: Colour,
    pub lit: Colour,
    /// For the moves of the analysis other than the best.
    pub candidate: Colour,
    /// For the figures on a dark plaque that is too small to have a colour for them alone.
    pub figures: Colour,
    /// Behind the winning line, and behind the last move of a board that is shown small.
    pub winning: Colour,
}

impl Paints {
    /// Redefines four of the sixteen colours, choosing those that the player's theme can spare.
    ///
    /// Numbers on stones show in the board's colour, which must be darker for those on white ones.
    /// So must it be on a monochrome monitor, where only brightness sets it off from white stones
    /// and from dialogs.
    pub fn mix(canvas: &mut Canvas, surface: Surface, numbered: bool, monitor: Monitor) -> Paints {
        use Colour::{Brown, LightBlue, LightCyan, LightGreen, LightMagenta, Magenta};
        let (theme, monochrome) = (canvas.theme, monitor != Monitor::Colour);
        let inks = [
            theme.text,
            theme.accent,
            theme.dim,
            theme.frame,
            theme.warning,
            theme.success,
        ];
        let mut spare = [
            Brown,
            Magenta,
            LightMagenta,
            LightBlue,
            LightCyan,
            LightGreen,
        ];
        spare.sort_by_key(|&colour| {
            colour == theme.background() || inks.iter().any(|ink| ink.foreground() == colour)
        });
        for (colour, rgb) in spare.into_iter().zip(surface.rgb()) {
            canvas.define_colour(
                colour,
                if numbered || monochrome {
                    rgb - (rgb >> 2 & 0x3F_3F3F)
                } else {
                    rgb
                },
            );
        }
        canvas.define_colour(spare[3], 0x105C38);
        Paints {
            candidate: spare[3],
            figures: if monochrome { Colour::White } else { spare[2] },
            // Light red is just as bright as the darker board.
            winning: if monochrome {
                Colour::Green
            } else {
                Colour::LightRed
            },
            board: spare[0],
            lines: spare[1],
            lit: spare[2],
        }
    }
}
