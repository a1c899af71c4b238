//! minifb's keys as the app's. Its callback hears every tap and repeat, which polling would not.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, Key as Cap};

use crate::host::keys::Held;
use crate::input::{Code, Key};

/// A handle on the keys heard so far.
#[derive(Clone, Default)]
pub struct Keyboard(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    down: Vec<Cap>,
    keys: Vec<Key>,
    /// What the last key means unless a character follows it.
    pending: Option<Key>,
}

impl Keyboard {
    pub fn take(&self) -> Vec<Key> {
        let mut state = self.0.borrow_mut();
        state.settle();
        std::mem::take(&mut state.keys)
    }

    pub fn release_all(&self) {
        self.0.borrow_mut().down.clear();
    }
}

impl State {
    fn held(&self) -> Held {
        let either = |caps: [Cap; 2]| caps.iter().any(|cap| self.down.contains(cap));
        Held {
            ctrl: either([Cap::LeftCtrl, Cap::RightCtrl]),
            alt: either([Cap::LeftAlt, Cap::RightAlt]) || is_alt_down_unheard(),
            shift: either([Cap::LeftShift, Cap::RightShift]),
        }
    }

    fn settle(&mut self) {
        self.keys.extend(self.pending.take());
    }
}

impl InputCallback for Keyboard {
    fn set_key_state(&mut self, cap: Cap, down: bool) {
        let mut state = self.0.borrow_mut();
        state.settle();
        state.down.retain(|&other| other != cap);
        if !down {
            return;
        }
        state.down.push(cap);
        let held = state.held();
        match named(cap) {
            // Alt+Tab belongs to the window manager.
            Some(Code::Tab) if held.alt => {}
            Some(code) => state.keys.push(held.with(code)),
            None => {
                let code = keypad(cap).or(character(cap).filter(|_| held.ctrl));
                state.pending = code.map(|code| held.with(code));
            }
        }
    }

    fn add_char(&mut self, code: u32) {
        let Some(character) = char::from_u32(code).filter(|c| !c.is_control()) else {
            return;
        };
        let mut state = self.0.borrow_mut();
        // Windows reports AltGr as Ctrl with Alt.
        let held = Some(state.held()).filter(|held| !(held.ctrl && held.alt));
        state.pending = None;
        state
            .keys
            .push(held.unwrap_or_default().with(Code::Char(character)));
    }
}

/// On Windows minifb reports neither Alt key, so the system is asked.
fn is_alt_down_unheard() -> bool {
    cfg_select! {
        windows => {
            #[link(name = "user32")]
            unsafe extern "system" {
                safe fn GetKeyState(key: i32) -> i16;
            }
            const VK_MENU: i32 = 0x12;
            GetKeyState(VK_MENU) < 0
        }
        _ => { false }
    }
}

fn named(cap: Cap) -> Option<Code> {
    Some(match cap {
        Cap::Up => Code::Up,
        Cap::Down => Code::Down,
        Cap::Left => Code::Left,
        Cap::Right => Code::Right,
        Cap::Home => Code::Home,
        Cap::End => Code::End,
        Cap::PageUp => Code::PageUp,
        Cap::PageDown => Code::PageDown,
        Cap::Enter | Cap::NumPadEnter => Code::Enter,
        Cap::Escape => Code::Esc,
        Cap::Tab => Code::Tab,
        Cap::Backspace => Code::Backspace,
        Cap::Insert => Code::Insert,
        Cap::Delete => Code::Delete,
        Cap::Pause => Code::Pause,
        _ => Code::F(place(cap, Cap::F1, Cap::F12)? + 1),
    })
}

/// The keypad without Num Lock.
fn keypad(cap: Cap) -> Option<Code> {
    Some(match cap {
        Cap::NumPad0 => Code::Insert,
        Cap::NumPad1 => Code::End,
        Cap::NumPad2 => Code::Down,
        Cap::NumPad3 => Code::PageDown,
        Cap::NumPad4 => Code::Left,
        Cap::NumPad6 => Code::Right,
        Cap::NumPad7 => Code::Home,
        Cap::NumPad8 => Code::Up,
        Cap::NumPad9 => Code::PageUp,
        Cap::NumPadDot => Code::Delete,
        _ => return None,
    })
}

/// The character on a key that types none, or a control code, with Ctrl.
fn character(cap: Cap) -> Option<Code> {
    let letter = place(cap, Cap::A, Cap::Z).map(|n| b'a' + n);
    let digit = place(cap, Cap::Key0, Cap::Key9).map(|n| b'0' + n);
    let space = (cap == Cap::Space).then_some(b' ');
    Some(Code::Char(letter.or(digit).or(space)?.into()))
}

/// How far a key is into a run of minifb's enum.
fn place(cap: Cap, first: Cap, last: Cap) -> Option<u8> {
    (first..=last)
        .contains(&cap)
        .then(|| cap as u8 - first as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys heard when these go down together and the system then types some text.
    fn heard(caps: &[Cap], text: &str) -> Vec<Key> {
        let mut keyboard = Keyboard::default();
        caps.iter()
            .for_each(|&cap| keyboard.set_key_state(cap, true));
        text.chars()
            .for_each(|character| keyboard.add_char(character.into()));
        keyboard.take()
    }

    #[test]
    fn a_key_and_its_character_make_one_press() {
        for (caps, text, name) in [
            (&[Cap::Enter][..], "\r", "Enter"),
            (&[Cap::F12], "", "F12"),
            (&[Cap::LeftShift, Cap::Tab], "", "Shift+Tab"),
            (&[Cap::LeftShift, Cap::Key1], "!", "!"),
            (&[Cap::RightCtrl, Cap::H], "\x08", "Ctrl+H"),
            (&[Cap::LeftCtrl, Cap::Key1], "1", "Ctrl+1"),
            (&[Cap::LeftAlt, Cap::X], "X", "Alt+X"),
            (&[Cap::NumPad8], "", "Up"),
            (&[Cap::NumPad8], "8", "8"),
            (&[Cap::LeftCtrl, Cap::RightAlt, Cap::Q], "@", "@"),
            (&[], "ü", "ü"),
        ] {
            assert_eq!(heard(caps, text), [Key::parse(name).unwrap()]);
        }
    }
}
