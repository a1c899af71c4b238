//! Reads the notation of the files in `sounds/`, which docs/sound.md describes.

use super::synth::{Instrument, Note, RATE, Score};
use std::collections::{BTreeMap, HashMap};

/// Semitones above the root for degrees 1 to 7, by what follows the root in a chord's name.
const SCALES: [(&str, [i32; 7]); 5] = [
    ("", [0, 2, 4, 5, 7, 9, 11]),
    ("maj7", [0, 2, 4, 5, 7, 9, 11]),
    ("7", [0, 2, 4, 5, 7, 9, 10]),
    ("m", [0, 2, 3, 5, 7, 9, 10]),
    ("dim", [0, 1, 3, 5, 6, 8, 10]),
];

/// G9, where MIDI ends. Far above it, an oscillator would step past the end of its table.
const HIGHEST_KEY: i32 = 127;

type Bar<'a> = Vec<&'a str>;
/// The bars of each voice, and of `chords`.
type Section<'a> = BTreeMap<&'a str, Vec<Bar<'a>>>;

/// A file of notation, split into its settings and sections.
pub struct Sheet<'a> {
    settings: HashMap<&'a str, &'a str>,
    sections: HashMap<&'a str, Section<'a>>,
}

impl<'a> Sheet<'a> {
    pub fn read(text: &'a str) -> Self {
        let mut settings = HashMap::new();
        let mut sections = HashMap::<_, Section>::new();
        let mut section = None;
        for line in text.lines().map(str::trim) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            if word.starts_with('[') {
                section = Some(word.trim_matches(['[', ']']));
            } else if let Some(name) = section {
                let bars = rest.split_terminator('|');
                let voice = sections.entry(name).or_default().entry(word).or_default();
                voice.extend(bars.map(|bar| bar.split_whitespace().collect()));
            } else {
                settings.insert(word, rest.trim());
            }
        }
        Self { settings, sections }
    }

    /// The sections that the `play` line names, one after another.
    pub fn tune(&self) -> Result<Score, String> {
        self.score(self.settings.get("play").ok_or("no play line")?)
    }

    /// The sections in a list of names, one after another.
    pub fn score(&self, names: &str) -> Result<Score, String> {
        let mut score = Score::default();
        for name in names.split_whitespace() {
            self.append(name, &mut score)
                .map_err(|why| format!("[{name}] {why}"))?;
        }
        score.notes.sort_by_key(|note| note.start);
        Ok(score)
    }

    fn number(&self, name: &str) -> Result<usize, String> {
        let text = self.settings.get(name).unwrap_or(&"");
        let value = text.parse().ok().filter(|n| (1..=1000).contains(n));
        value.ok_or(format!("no number from 1 to 1000 for {name}"))
    }

    fn append(&self, name: &str, score: &mut Score) -> Result<(), String> {
        let section = self.sections.get(name).ok_or("is missing")?;
        let step = RATE as usize * 60 / (self.number("tempo")? * self.number("steps")?);
        let bar_count = section.values().map(Vec::len).max().unwrap_or(0);
        let start = score.length;
        for (&voice, bars) in section.iter().filter(|(voice, _)| **voice != "chords") {
            let mut part = Part {
                voice,
                now: start,
                notes: Vec::new(),
            };
            for (index, bar) in bars.iter().cycle().take(bar_count).enumerate() {
                let place = |why| format!("{voice}, bar {}: {why}", index + 1);
                if self.number("bar").is_ok_and(|steps| steps != bar.len()) {
                    return Err(place(format!("{} steps", bar.len())));
                }
                let chords = section.get("chords").and_then(|bars| bars.get(index));
                part.add_bar(bar, chords, step).map_err(place)?;
            }
            score.length = score.length.max(part.now);
            score.notes.append(&mut part.notes);
        }
        Ok(())
    }
}

/// One voice's way through one section.
struct Part<'a> {
    voice: &'a str,
    now: usize,
    notes: Vec<Note>,
}

impl Part<'_> {
    fn add_bar(&mut self, bar: &Bar, chords: Option<&Bar>, step: usize) -> Result<(), String> {
        for (index, word) in bar.iter().enumerate() {
            let chord = chords.and_then(|chords| chords.get(index * chords.len() / bar.len()));
            let length = step / word.split(',').count();
            for (place, symbol) in word.split(',').enumerate() {
                self.add(symbol, chord.copied(), self.now + place * length, length)
                    .ok_or(format!("cannot play {symbol}"))?;
            }
            self.now += step;
        }
        Ok(())
    }

    fn add(
        &mut self,
        symbol: &str,
        chord: Option<&str>,
        start: usize,
        length: usize,
    ) -> Option<()> {
        match symbol {
            "." => {}
            "-" => self.notes.last_mut()?.length += length,
            _ => {
                let (instrument, key) = self.sound(symbol, chord)?;
                self.notes.push(Note {
                    start,
                    length,
                    hertz: 440.0 * ((key - 69) as f32 / 12.0).exp2(),
                    instrument,
                });
            }
        }
        Some(())
    }

    /// The instrument and MIDI key of a note's name, a chord's degree or a drum's letter.
    fn sound(&self, symbol: &str, chord: Option<&str>) -> Option<(&'static Instrument, i32)> {
        let (instrument, lowest_root) = match (self.voice, symbol) {
            ("drum", "k") => return Some((&Instrument::KICK, 50)),
            ("drum", "s") => return Some((&Instrument::SNARE, 107)),
            ("drum", "h") => return Some((&Instrument::HAT, 127)),
            ("lead", _) => (&Instrument::LEAD, 60),
            ("reed", _) => (&Instrument::REED, 60),
            ("chime", _) => (&Instrument::CHIME, 60),
            ("pluck", _) => (&Instrument::PLUCK, 50),
            ("bass", _) => (&Instrument::BASS, 38),
            _ => return None,
        };
        let key = if let Ok(degree) = symbol.parse::<u8>() {
            let (root, kind) = pitch_class(chord?)?;
            let (_, scale) = SCALES.iter().find(|(name, _)| *name == kind)?;
            let above = usize::from(degree.checked_sub(1)?);
            let root = lowest_root + (root - lowest_root).rem_euclid(12);
            root + scale[above % 7] + 12 * (above / 7) as i32
        } else {
            let (class, octave) = pitch_class(symbol)?;
            class + 12 * (i32::from(octave.parse::<u8>().ok()?) + 1)
        };
        (key <= HIGHEST_KEY).then_some((instrument, key))
    }
}

/// Semitones above C of a leading name such as `F#`, and the text after it.
fn pitch_class(text: &str) -> Option<(i32, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let class = "C D EF G A B".find(letter)? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (class + 1, rest),
        Some(("b", rest)) => (class - 1, rest),
        _ => (class, rest),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Tune;

    fn score(voices: &str) -> Result<Score, String> {
        Sheet::read(&format!("tempo 60\nsteps 1\nbar 2\n[a]\n{voices}")).score("a")
    }

    #[test]
    fn degrees_follow_the_chords_and_short_voices_repeat() {
        let score = score("chords A | Am Bb |\nbass 3 1,- |").unwrap();
        let heard: Vec<_> = score.notes.iter().map(|n| n.hertz.round()).collect();
        assert_eq!(heard, [139.0, 110.0, 131.0, 117.0]);
        assert_eq!(score.notes[1].length, RATE as usize);
    }

    #[test]
    fn a_slip_of_the_pen_is_located() {
        let fault = |voices| score(voices).err().unwrap();
        assert_eq!(fault("lead C4 - | C4 |"), "[a] lead, bar 2: 1 steps");
        assert_eq!(fault("lead H4 - |"), "[a] lead, bar 1: cannot play H4");
    }

    #[test]
    fn numbers_that_cannot_be_played_are_refused() {
        for note in ["C12", "C2147483647", "255", "18446744073709551615"] {
            assert!(score(&format!("chords C |\nlead {note} - |")).is_err());
        }
        for tempo in [0, u64::MAX] {
            let text = format!("tempo {tempo}\nsteps 2\n[a]\nlead C4 |");
            assert!(Sheet::read(&text).score("a").is_err());
        }
    }

    #[test]
    fn every_tune_lasts_45_seconds_and_has_three_sections() {
        for tune in [Tune::Menu, Tune::Hanoi, Tune::Gomoku, Tune::Sokoban] {
            let sheet = Sheet::read(tune.notation());
            assert!(sheet.tune().unwrap().length >= 45 * RATE as usize);
            assert!(sheet.sections.len() >= 3);
        }
    }
}
