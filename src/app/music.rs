//! Plays what the settings and the screen in view ask for.

use super::App;
use crate::audio::{Music, Tune};
use crate::ui::{Kind, MusicChoice, Settings};

impl App {
    pub(super) fn choose_music(&mut self) {
        let settings = self.context.settings();
        let mut pages = self.layers.iter().rev().map(|layer| &layer.screen);
        let own = pages
            .find(|screen| screen.kind() != Kind::Dialog)
            .and_then(|screen| screen.tune());
        let music =
            own.filter(|_| settings.music_volume > 0)
                .and_then(|own| match settings.music {
                    MusicChoice::Varied => Some(Music::Tune(own)),
                    MusicChoice::Menu => Some(Music::Tune(Tune::Menu)),
                    MusicChoice::Hanoi => Some(Music::Tune(Tune::Hanoi)),
                    MusicChoice::Gomoku => Some(Music::Tune(Tune::Gomoku)),
                    MusicChoice::Sokoban => Some(Music::Tune(Tune::Sokoban)),
                    MusicChoice::File => settings.music_file.clone().map(Music::File),
                    MusicChoice::Off => None,
                });
        let [music_volume, effects_volume] = [settings.music_volume, settings.effects_volume]
            .map(|volume| f32::from(volume) / f32::from(Settings::LOUDEST));
        self.context.audio.set_volumes(music_volume, effects_volume);
        self.context.audio.set_music(music);
    }
}
