use std::sync::LazyLock;

use super::{Monitor, Settings};
use crate::video::Colour::{
    self, Black, Blue, Brown, Cyan, DarkGrey, Green, LightCyan, LightGreen, LightGrey, LightRed,
    Magenta, Red, White, Yellow,
};
use crate::video::{Attribute, Palette};

/// The least contrast that text may have, as WCAG 2 measures it.
const LEAST_CONTRAST: f32 = 4.5;

/// The attributes of each part of a screen, from the player's two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Ordinary text on the desktop and in panels.
    pub text: Attribute,
    /// Titles, figures and keys there.
    pub accent: Attribute,
    /// What matters less there.
    pub dim: Attribute,
    /// Panels' frames.
    pub frame: Attribute,
    /// Warnings there.
    pub warning: Attribute,
    /// Good news there.
    pub success: Attribute,
    /// The chosen row of a list, tab or menu item.
    pub selected: Attribute,
    /// Text in dialogs, menus and the status line.
    pub dialog: Attribute,
    /// Hot keys and errors there.
    pub dialog_hot: Attribute,
    /// What is unavailable there.
    pub dialog_dim: Attribute,
    /// What is behind the lit item of a menu.
    pub lit_item: Colour,
    /// A dialog's frame.
    pub dialog_frame: Attribute,
    /// A button.
    pub button: Attribute,
    /// The button that Enter presses.
    pub button_focused: Attribute,
    /// A field or list in a dialog.
    pub field: Attribute,
    /// The field that has the keys.
    pub field_focused: Attribute,
    /// Whether the monitor shows no hue, so that only brightness tells things apart.
    pub monochrome: bool,
}

impl Theme {
    /// The theme for text of one colour on another, on a colour monitor.
    pub fn new(text: Colour, background: Colour) -> Self {
        Self::on(Monitor::Colour, text, background)
    }

    /// The theme that the player has chosen.
    pub fn of(settings: &Settings) -> Self {
        let theme = Self::on(settings.monitor, settings.text, settings.background);
        if !theme.monochrome {
            return theme;
        }
        // Green and cyan glow at half brightness, where neither black nor white reads well.
        let bright = Black.on(White);
        Self {
            selected: if reads_on(settings.monitor, Black, settings.background) {
                White.on(Black)
            } else {
                bright
            },
            lit_item: White,
            button: White.on(DarkGrey),
            button_focused: bright,
            field: White.on(DarkGrey),
            ..theme
        }
    }

    fn on(monitor: Monitor, text: Colour, background: Colour) -> Self {
        let first_readable = |choices: &[Colour]| {
            choices
                .iter()
                .copied()
                .find(|&colour| reads_on(monitor, colour, background))
                .unwrap_or(text)
                .on(background)
        };
        Self {
            text: text.on(background),
            accent: first_readable(&[Yellow, Blue, Magenta, White, Black]),
            dim: first_readable(&[Cyan, DarkGrey, LightGrey, LightCyan]),
            frame: first_readable(&[LightCyan, Blue]),
            warning: match monitor {
                Monitor::Colour => first_readable(&[LightRed, Red, Yellow, Brown]),
                _ => first_readable(&[White, Black]),
            },
            success: first_readable(&[LightGreen, Green, Blue]),
            selected: if background == Cyan {
                White.on(Black)
            } else {
                Black.on(Cyan)
            },
            dialog: Black.on(LightGrey),
            dialog_hot: Red.on(LightGrey),
            dialog_dim: DarkGrey.on(LightGrey),
            lit_item: Cyan,
            dialog_frame: White.on(LightGrey),
            button: Black.on(Green),
            button_focused: White.on(Green),
            field: Black.on(Cyan),
            field_focused: White.on(Blue),
            monochrome: monitor != Monitor::Colour,
        }
    }

    /// The colour of the desktop.
    pub fn background(&self) -> Colour {
        self.text.background()
    }
}

/// Whether text of one colour can be read on another.
pub fn is_readable(text: Colour, background: Colour) -> bool {
    reads_on(Monitor::Colour, text, background)
}

/// As [`is_readable`], on any monitor.
pub fn reads_on(monitor: Monitor, text: Colour, background: Colour) -> bool {
    static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::default);
    let [a, b] = [text, background].map(|colour| {
        let light = |level| (f32::from(level) / 63.0).powf(2.2);
        let [red, green, blue] = monitor.show(PALETTE.colour(colour)).0.map(light);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b) >= LEAST_CONTRAST
}
