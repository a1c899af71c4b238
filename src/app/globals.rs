//! The commands and keys that work on every screen.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::menu_bar::OpenMenu;
use super::settings::SettingsScreen;
use super::{App, main_menu};
use crate::input::{Code, Key};
use crate::msg;
use crate::text::file_error;
use crate::ui::{Global, Help, Item, Kind, Menu};
use crate::video::Raster;

impl App {
    /// The menus whose keys work now. The system menu comes first.
    pub(super) fn menus(&mut self) -> Vec<Menu> {
        match self.layers.last().map(|layer| layer.screen.kind()) {
            None => Vec::new(),
            // The PC's keyboard had no F12, so no program misses it.
            Some(Kind::Exclusive) => vec![Menu::new("≡".into(), [xray_item()])],
            Some(_) => self.menus_of(self.layers.len() - 1),
        }
    }

    pub(super) fn menus_of(&mut self, place: usize) -> Vec<Menu> {
        let layer = &self.layers[place];
        self.context.now = layer.time;
        let system = [
            Item::new(msg!("app-help"), Global::Help).key(Code::F(1)),
            Item::new(msg!("app-about"), Global::HelpOn("help-about")),
            Item::separator(),
            Item::new(msg!("app-settings"), Global::Settings),
            Item::new(msg!("app-other-language"), Global::Language).key(Key::ctrl('l')),
            Item::new(msg!("app-screenshot"), Global::Screenshot).key(Key::ctrl('p')),
            xray_item(),
            Item::separator(),
            Item::new(msg!("app-quit"), Global::Quit)
                .key(Key::ctrl('q'))
                .key(Key::alt('x')),
        ];
        [Menu::new("≡".into(), system)]
            .into_iter()
            .chain(layer.screen.menus(&self.context))
            .collect()
    }

    /// The top screen's status line, with the keys for help and the menus around it.
    pub(super) fn status(&mut self) -> Vec<Item> {
        let Some(top) = self.layers.last() else {
            return Vec::new();
        };
        self.context.now = top.time;
        let mut items = top.screen.status(&self.context);
        if top.screen.kind() == Kind::Page {
            items.insert(0, Item::new(msg!("app-help"), Global::Help).key(Code::F(1)));
            items.push(Item::new(msg!("app-menu"), Global::Menu).key(Code::F(10)));
        }
        items
    }

    pub(super) fn run_global(&mut self, id: u64, command: Global) {
        match command {
            Global::Help => {
                let topic = self
                    .layers
                    .iter()
                    .rev()
                    .find_map(|layer| layer.screen.help());
                return self.run_global(id, Global::HelpOn(topic.unwrap_or_default()));
            }
            Global::HelpOn(topic) => self.context.open(Help::new(main_menu::help(), topic)),
            Global::Menu => {
                self.menu = Some(OpenMenu::at(1.min(self.menus().len().saturating_sub(1))))
            }
            Global::Settings => self.context.open(SettingsScreen::default()),
            Global::Language => {
                self.credit(id);
                self.context.set_lang(self.context.lang().other());
            }
            Global::Screenshot => self.screenshot(),
            Global::XRay => self.open_xray(),
            Global::Leave => self.context.close(),
            Global::Quit => self.ask_to_quit(),
            Global::QuitAnyway => self.quit(),
        }
        self.obey(Some(id));
    }

    fn screenshot(&mut self) {
        // The menu that asked for it has closed since the last picture.
        self.stale = true;
        let png = Raster::of(self.present()).png();
        let folder = self.context.store.path("screenshots");
        let stem = self
            .context
            .date()
            .strftime("int10-%Y%m%d-%H%M%S")
            .to_string();
        self.context.notify(match write_new(&folder, &stem, &png) {
            Ok(path) => msg!("app-screenshot-saved", file = path.as_path()),
            Err(error) => file_error(&folder, &error),
        });
    }
}

fn xray_item() -> Item {
    Item::new(msg!("lab-xray-item"), Global::XRay).key(Code::F(12))
}

/// Writes a PNG file under a name that no other has.
fn write_new(folder: &Path, stem: &str, png: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    for n in 1..u32::MAX {
        let path = folder.join(format!("{stem}-{n}.png"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => {
                let written = file?.write_all(png);
                if written.is_err() {
                    fs::remove_file(&path)?;
                }
                return written.map(|()| path);
            }
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
