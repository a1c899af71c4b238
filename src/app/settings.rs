//! The settings dialog. Every change shows, and is saved, at once.

use std::path::PathBuf;

use crate::audio::Effect;
use crate::input::{Code, Event, Key};
use crate::msg;
use crate::text::Message;
use crate::ui::{
    Align, Aspect, Canvas, Context, FilePicker, Item, Kind, Monitor, MusicChoice, PointerStyle,
    Rect, Screen, Settings, is_readable,
};
use crate::video::Colour;

/// Ready themes: the catalogue id, text, background and monitor.
const THEMES: [(&str, (Colour, Colour, Monitor)); 6] = [
    (
        "theme-classic",
        (Colour::White, Colour::Blue, Monitor::Colour),
    ),
    (
        "theme-midnight",
        (Colour::LightGrey, Colour::Black, Monitor::Colour),
    ),
    (
        "theme-slate",
        (Colour::White, Colour::DarkGrey, Monitor::Colour),
    ),
    (
        "theme-paper",
        (Colour::Black, Colour::White, Monitor::Colour),
    ),
    (
        "theme-amber",
        (Colour::White, Colour::Black, Monitor::Amber),
    ),
    (
        "theme-green",
        (Colour::White, Colour::Black, Monitor::Green),
    ),
];
const ASPECTS: [(&str, Aspect); 2] = [
    ("aspect-square", Aspect::SquarePixels),
    ("aspect-monitor", Aspect::Monitor),
];
const POINTERS: [(&str, PointerStyle); 5] = [
    ("pointer-system", PointerStyle::System),
    ("pointer-block", PointerStyle::Block),
    ("pointer-arrow", PointerStyle::Arrow),
    ("pointer-hand", PointerStyle::Hand),
    ("pointer-cross", PointerStyle::Cross),
];
const MUSIC: [(&str, MusicChoice); 7] = [
    ("music-varied", MusicChoice::Varied),
    ("music-menu", MusicChoice::Menu),
    ("music-hanoi", MusicChoice::Hanoi),
    ("music-gomoku", MusicChoice::Gomoku),
    ("music-sokoban", MusicChoice::Sokoban),
    ("music-file", MusicChoice::File),
    ("settings-off", MusicChoice::Off),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Row {
    Language,
    Theme,
    Text,
    Background,
    Aspect,
    Pointer,
    Music,
    MusicFile,
    MusicVolume,
    EffectsVolume,
}

/// Each row, its label, and where it stands in the dialog.
const ROWS: [(Row, &str, i32); 10] = [
    (Row::Language, "settings-language", 0),
    (Row::Theme, "settings-theme", 2),
    (Row::Text, "settings-text", 3),
    (Row::Background, "settings-background", 4),
    (Row::Aspect, "settings-aspect", 6),
    (Row::Pointer, "settings-pointer", 7),
    (Row::Music, "settings-music", 9),
    (Row::MusicFile, "settings-music-file", 10),
    (Row::MusicVolume, "settings-music-volume", 11),
    (Row::EffectsVolume, "settings-effects-volume", 12),
];

#[derive(Default)]
pub(super) struct SettingsScreen {
    focus: usize,
}

#[derive(Clone)]
pub(super) enum Command {
    Step(usize, i32),
    UseFile(PathBuf),
    Close,
}

fn name_of<T: PartialEq>(options: &[(&'static str, T)], value: &T) -> Message {
    msg!(
        options
            .iter()
            .find(|(_, option)| option == value)
            .map_or("theme-custom", |&(id, _)| id)
    )
}

/// The option so many places on from `value`, round and round.
fn cycle<T: PartialEq + Copy>(options: impl IntoIterator<Item = T>, value: T, by: i32) -> T {
    let options: Vec<T> = options.into_iter().collect();
    let place = options
        .iter()
        .position(|&option| option == value)
        .map_or(0, |place| place as i32 + by);
    options[place.rem_euclid(options.len() as i32) as usize]
}

impl Row {
    fn value(self, settings: &Settings) -> Message {
        let colour = |colour: Colour| msg!(format!("colour-{}", colour as u8));
        let volume = |volume: u8| match usize::from(volume) {
            0 => msg!("settings-off"),
            level => {
                ("■".repeat(level) + &"·".repeat(usize::from(Settings::LOUDEST) - level)).into()
            }
        };
        match self {
            Self::Language => msg!("settings-language-name"),
            Self::Theme => name_of(
                &THEMES,
                &(settings.text, settings.background, settings.monitor),
            ),
            Self::Text => colour(settings.text),
            Self::Background => colour(settings.background),
            Self::Aspect => name_of(&ASPECTS, &settings.aspect),
            Self::Pointer => name_of(&POINTERS, &settings.pointer),
            Self::Music => name_of(&MUSIC, &settings.music),
            Self::MusicFile => match settings
                .music_file
                .as_ref()
                .and_then(|path| path.file_name())
            {
                Some(name) => Message::plain(name.to_string_lossy()),
                None => msg!("settings-choose-file"),
            },
            Self::MusicVolume => volume(settings.music_volume),
            Self::EffectsVolume => volume(settings.effects_volume),
        }
    }

    fn step(self, settings: &mut Settings, by: i32) {
        let louder = |volume: u8| {
            volume
                .saturating_add_signed(by as i8)
                .min(Settings::LOUDEST)
        };
        let readable_on = |background| {
            Colour::ALL
                .into_iter()
                .filter(move |&text| is_readable(text, background))
        };
        let Settings {
            text,
            background,
            monitor,
            ..
        } = *settings;
        match self {
            Self::Theme => {
                (settings.text, settings.background, settings.monitor) = cycle(
                    THEMES.map(|(_, theme)| theme),
                    (text, background, monitor),
                    by,
                );
            }
            Self::Text => settings.text = cycle(readable_on(background), text, by),
            Self::Background => {
                settings.background = cycle(Colour::ALL, background, by);
                let mut choices = [text, Colour::White, Colour::Black].into_iter();
                settings.text = choices
                    .find(|&text| is_readable(text, settings.background))
                    .unwrap_or(text);
            }
            Self::Aspect => {
                settings.aspect = cycle(ASPECTS.map(|(_, aspect)| aspect), settings.aspect, by)
            }
            Self::Pointer => {
                settings.pointer = cycle(POINTERS.map(|(_, style)| style), settings.pointer, by)
            }
            Self::Music => {
                let offered = |&choice: &MusicChoice| {
                    choice != MusicChoice::File || settings.music_file.is_some()
                };
                settings.music = cycle(
                    MUSIC.map(|(_, choice)| choice).into_iter().filter(offered),
                    settings.music,
                    by,
                );
            }
            Self::MusicVolume => settings.music_volume = louder(settings.music_volume),
            Self::EffectsVolume => settings.effects_volume = louder(settings.effects_volume),
            Self::Language | Self::MusicFile => {}
        }
    }
}

impl Screen for SettingsScreen {
    type Command = Command;

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-settings")
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let theme = canvas.theme;
        let inside = canvas
            .window(Rect::DESKTOP.centred(54, 19), msg!("settings-title"))
            .inset(2, 1);
        for (n, (row, label, y)) in ROWS.into_iter().enumerate() {
            let (left, right) = inside.row(y).split_left(18);
            canvas.line(left, Align::Left, msg!(label), theme.dialog);
            canvas.stepper(
                right,
                row.value(context.settings()),
                n == self.focus,
                |by| Command::Step(n, by),
            );
            if matches!(row, Row::Text | Row::Background) {
                let colour = if row == Row::Text {
                    theme.text.foreground()
                } else {
                    theme.background()
                };
                // The brackets show where a swatch of the dialog's own colour is.
                let swatch = Rect::new(right.x - 5, right.y, 4, 1);
                canvas.print(swatch.origin(), "[  ]", theme.dialog_dim);
                canvas.fill(
                    swatch.inset(1, 0),
                    '█',
                    colour.on(theme.dialog.background()),
                );
            }
        }
        canvas.button(
            inside.row(14).centred(12, 1),
            msg!("ui-ok"),
            true,
            Command::Close,
        );
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        vec![
            Item::new(msg!("ui-key-close"), Command::Close).key(Code::Esc),
            Item::hint("↑↓", msg!("ui-key-choose")),
            Item::hint("←→", msg!("ui-key-change")),
        ]
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Close => context.close(),
            Command::UseFile(path) => context.change_settings(|settings| {
                (settings.music, settings.music_file) = (MusicChoice::File, Some(path))
            }),
            Command::Step(n, by) => {
                self.focus = n;
                match ROWS[n].0 {
                    Row::Language => context.set_lang(context.lang().other()),
                    Row::MusicFile => context.open(FilePicker::open(
                        msg!("settings-music-file"),
                        &["wav", "ogg", "mp3", "flac"],
                        Command::UseFile,
                    )),
                    row => context.change_settings(|settings| row.step(settings, by)),
                }
                context.play(Effect::Select);
            }
        }
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        let Event::Key(Key { code, shift, .. }) = event else {
            return;
        };
        match code {
            Code::Up | Code::Tab if code == Code::Up || shift => {
                self.focus = (self.focus + ROWS.len() - 1) % ROWS.len()
            }
            Code::Down | Code::Tab => self.focus = (self.focus + 1) % ROWS.len(),
            Code::Left => self.run(Command::Step(self.focus, -1), context),
            Code::Enter if ROWS[self.focus].0 != Row::MusicFile => context.close(),
            Code::Right | Code::Enter | Code::Char(' ') => {
                self.run(Command::Step(self.focus, 1), context)
            }
            _ => {}
        }
    }
}
