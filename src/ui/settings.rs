use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::is_readable;
use crate::store::Document;
use crate::text::Lang;
use crate::video::{Colour, Dac};

/// The player's choices that hold on every screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Lang>,
    /// The colour of text.
    pub text: Colour,
    /// The colour of the desktop.
    pub background: Colour,
    /// The kind of monitor.
    pub monitor: Monitor,
    /// The shape of the picture in a window.
    pub aspect: Aspect,
    /// The mouse pointer.
    pub pointer: PointerStyle,
    /// What plays in the background.
    pub music: MusicChoice,
    /// The player's own music, for [`MusicChoice::File`].
    #[serde(with = "any_path")]
    pub music_file: Option<PathBuf>,
    /// From 0, which is off, to [`Settings::LOUDEST`].
    pub music_volume: u8,
    /// Likewise.
    pub effects_volume: u8,
}

impl Settings {
    /// The name of their document.
    pub const NAME: &str = "settings";
    /// The highest volume.
    pub const LOUDEST: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            text: Colour::White,
            background: Colour::Blue,
            monitor: Monitor::Colour,
            aspect: Aspect::SquarePixels,
            pointer: PointerStyle::System,
            music: MusicChoice::Varied,
            music_file: None,
            music_volume: 5,
            effects_volume: 7,
        }
    }
}

impl Document for Settings {
    fn is_sound(&self) -> bool {
        is_readable(self.text, self.background)
            && self.music_volume.max(self.effects_volume) <= Self::LOUDEST
    }
}

/// A colour monitor, or the phosphor of a monochrome one.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Monitor {
    Colour,
    Amber,
    Green,
}

impl Monitor {
    /// How a colour looks on it.
    pub fn show(self, colour: Dac) -> Dac {
        let phosphor = match self {
            Self::Colour => return colour,
            Self::Amber => [63.0, 44.0, 0.0],
            Self::Green => [14.0, 63.0, 18.0],
        };
        // Lifting the darker shades keeps them apart, now that hue no longer does.
        let glow = (f32::from(colour.grey()) / 63.0).powf(0.85);
        Dac(phosphor.map(|level: f32| (level * glow).round() as u8))
    }
}

/// The shape of the picture in a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    /// 720x400 as it is.
    SquarePixels,
    /// Stretched to 4:3, as a VGA monitor did.
    Monitor,
}

/// The mouse pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PointerStyle {
    /// The window system's own.
    System,
    /// The cell in opposite colours, as DOS's mouse driver drew it.
    Block,
    /// An arrow glyph.
    Arrow,
    /// A pointing hand glyph.
    Hand,
    /// A cross-hair glyph.
    Cross,
}

/// What plays in the background.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MusicChoice {
    /// Each screen's own tune.
    Varied,
    Menu,
    Hanoi,
    Gomoku,
    Sokoban,
    /// [`Settings::music_file`].
    File,
    Off,
}

/// Serde takes a `PathBuf` only if it is Unicode. Any other is kept in the system's own units.
mod any_path {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    #[serde(untagged)]
    enum Saved {
        Text(String),
        Raw(OsString),
    }

    pub fn serialize<S: Serializer>(path: &Option<PathBuf>, to: S) -> Result<S::Ok, S::Error> {
        let saved = |path: PathBuf| {
            path.into_os_string()
                .into_string()
                .map_or_else(Saved::Raw, Saved::Text)
        };
        path.clone().map(saved).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<PathBuf>, D::Error> {
        Ok(Option::deserialize(from)?.map(|saved| match saved {
            Saved::Text(text) => text.into(),
            Saved::Raw(raw) => raw.into(),
        }))
    }
}
