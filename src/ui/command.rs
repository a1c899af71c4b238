use std::any::Any;
use std::rc::Rc;

use crate::input::Key;
use crate::text::Message;

/// A command of any type: a screen's own, a [`Global`] one, or a [`Key`] to press.
#[derive(Clone)]
pub struct Action(Rc<dyn Any>);

impl Action {
    /// Wraps a command, unless it is wrapped already.
    pub fn new(command: impl Clone + 'static) -> Self {
        match (&command as &dyn Any).downcast_ref::<Self>() {
            Some(action) => action.clone(),
            None => Self(Rc::new(command)),
        }
    }

    /// The command, if it is of this type.
    pub fn get<C: Clone + 'static>(&self) -> Option<C> {
        self.0.downcast_ref().cloned()
    }
}

/// The commands that work on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Global {
    /// Opens help at the screen's own topic.
    Help,
    /// Opens help at the topic with this id.
    HelpOn(&'static str),
    /// Opens the menu bar.
    Menu,
    /// Opens the settings.
    Settings,
    /// Switches to the other language.
    Language,
    /// Saves a PNG of the screen.
    Screenshot,
    /// Opens the X-ray on the screen.
    XRay,
    /// Closes the screen.
    Leave,
    /// Ends the program, but asks first if saves would be lost.
    Quit,
    /// The answer to that.
    QuitAnyway,
}

/// A command as a menu or the status line offers it. Its key works wherever it is listed.
#[derive(Clone)]
pub struct Item {
    /// What it says.
    pub label: Message,
    /// The keys that run it. The first is shown.
    pub keys: Vec<Key>,
    /// What to show instead of the first key, such as `←↑↓→`.
    pub key_caption: Option<&'static str>,
    /// What it does. With none it is a separator in a menu, and a mere hint in the status line.
    pub action: Option<Action>,
    /// Whether it can be used now.
    pub enabled: bool,
    /// Whether it has a tick.
    pub checked: bool,
}

impl Item {
    /// An item that runs a command.
    pub fn new(label: Message, command: impl Clone + 'static) -> Self {
        Self {
            label,
            action: Some(Action::new(command)),
            ..Self::separator()
        }
    }

    /// A line between the items of a menu.
    pub fn separator() -> Self {
        Self {
            label: Message::plain(""),
            keys: Vec::new(),
            key_caption: None,
            action: None,
            enabled: true,
            checked: false,
        }
    }

    /// Tells in the status line of keys that the screen reads for itself.
    pub fn hint(keys: &'static str, label: Message) -> Self {
        Self {
            label,
            key_caption: Some(keys),
            ..Self::separator()
        }
    }

    /// Adds a key that runs it. Letters match in either case.
    #[must_use]
    pub fn key(mut self, key: impl Into<Key>) -> Self {
        self.keys.push(key.into().folded());
        self
    }

    /// Greys it out in a menu, and drops it from the status line, unless `enabled`.
    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Ticks it if `checked`.
    #[must_use]
    pub fn checked(self, checked: bool) -> Self {
        Self { checked, ..self }
    }

    /// The name of its key, as shown.
    pub fn key_name(&self) -> String {
        self.key_caption
            .map(String::from)
            .or(self.keys.first().map(Key::to_string))
            .unwrap_or_default()
    }
}

/// One menu of the menu bar.
#[derive(Clone)]
pub struct Menu {
    /// Its title, with `&` before the letter that opens it with Alt.
    pub title: Message,
    /// At most 21.
    pub items: Vec<Item>,
}

impl Menu {
    /// A menu.
    pub fn new(title: Message, items: impl IntoIterator<Item = Item>) -> Self {
        Self {
            title,
            items: items.into_iter().collect(),
        }
    }
}
