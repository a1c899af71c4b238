//! Choosing the game to show: a saved one, a new one, a record or one over the network.

use std::path::PathBuf;

use super::commands::{Command, Question};
use super::files::Collection;
use super::preferences::Preferences;
use super::remote::{Hosting, Remote};
use super::{Gomoku, dialogs};
use crate::games::gomoku::engine::Strength;
use crate::games::gomoku::game::Match;
use crate::games::gomoku::net::{Address, Code};
use crate::games::gomoku::players::clean_name;
use crate::games::gomoku::record::Record;
use crate::games::gomoku::rules::{Rule, Size, Stone};
use crate::games::gomoku::setup::{Level, Lineup, Seat, Setup};
use crate::text::Message;
use crate::ui::Context;

/// What the command line asks for. Whatever it leaves out is as it was last time.
#[derive(Default)]
pub struct Launch {
    /// Where the game comes from.
    pub place: Place,
    /// The level.
    pub level: Option<Level>,
    /// A custom board.
    pub size: Option<Size>,
    /// The rule.
    pub rule: Option<Rule>,
    /// A custom strength.
    pub strength: Option<Strength>,
    /// A custom thinking time, in milliseconds.
    pub think_ms: Option<u32>,
    /// Who plays.
    pub lineup: Option<Lineup>,
    /// The player's name.
    pub name: Option<String>,
}

/// Where a game comes from.
#[derive(Default)]
pub enum Place {
    /// This machine's saves.
    #[default]
    Here,
    /// A .psq or .sgf file.
    File(PathBuf),
    /// A game hosted on this address, with a code of the player's choice or a random one.
    Host(Address, Option<Code>),
    /// Another player's game.
    Join(Address, Code),
}

impl Launch {
    /// The terms asked for, on top of some others.
    fn applied_to(&self, mut setup: Setup, names: &[String; 2]) -> Setup {
        if let Some(level) = self.level {
            setup = Setup {
                rule: setup.rule,
                seats: setup.seats,
                ..Setup::at(level, "")
            };
        }
        if self.size.is_some() || self.strength.is_some() || self.think_ms.is_some() {
            setup.level = None;
        }
        if let Some(lineup) = self.lineup {
            setup.seats = lineup.seats(names);
        }
        Setup {
            size: self.size.unwrap_or(setup.size),
            rule: self.rule.unwrap_or(setup.rule),
            strength: self.strength.unwrap_or(setup.strength),
            think_ms: self.think_ms.unwrap_or(setup.think_ms),
            ..setup
        }
    }

    /// The colour that a host asks for.
    fn side(&self) -> Option<Stone> {
        self.lineup.map(|lineup| match lineup {
            Lineup::Second => Stone::White,
            _ => Stone::Black,
        })
    }

    /// Whether a saved hosted game has all the terms asked for.
    fn suits_hosted(&self, saved: &Match) -> bool {
        let own = saved.setup();
        let asked = self.applied_to(own.clone(), &Default::default());
        (asked.size, asked.rule) == (own.size, own.rule)
            && self
                .side()
                .is_none_or(|side| saved.lone_human() == Some(side))
    }

    fn names_terms(&self) -> bool {
        self.level.is_some()
            || self.size.is_some()
            || self.strength.is_some()
            || self.think_ms.is_some()
    }
}

/// Opens Gomoku on the game last played.
pub fn open(context: &mut Context) {
    if let Err(fault) = launch(&Launch::default(), context) {
        context.alert(fault);
    }
}

/// Opens Gomoku as asked. For a hosted game, it gives the invitation to pass on to the guest.
pub fn launch(launch: &Launch, context: &mut Context) -> Result<Option<Message>, Message> {
    let mut preferences = Preferences::load(&context.store);
    if let Some(name) = &launch.name {
        preferences.change(&context.store, |chosen| chosen.names[0] = clean_name(name));
    }
    let names = preferences.names.clone();
    let fresh = launch.applied_to(Setup::usual(&names[0]), &names);
    let (mut collection, mut remote, mut clash) = (None, None, None);
    let game = match &launch.place {
        Place::File(path) => {
            let file = collection.insert(Collection::open(path, context)?);
            let terms = if launch.names_terms() {
                &fresh
            } else {
                &preferences.setup
            };
            file.game(terms, context)
        }
        Place::Host(address, code) => {
            let saved = Hosting::unfinished(context);
            let hosting = Hosting {
                address: address.clone(),
                code: code.clone(),
                name: names[0].clone(),
                size: fresh.size,
                rule: fresh.rule,
                side: launch.side().unwrap_or(Stone::Black),
                resume: true,
            };
            if saved.is_none_or(|saved| launch.suits_hosted(&saved)) {
                let (hosted, game) = Remote::host(&hosting, &mut preferences, context)?;
                remote = Some(hosted);
                game
            } else {
                clash = Some(Command::Ask(Question::Rehost(Hosting {
                    resume: false,
                    ..hosting
                })));
                let last = preferences.setup.clone();
                resume_or_begin(&last, &Launch::default(), &mut preferences, context)
            }
        }
        Place::Join(address, code) => {
            let (joined, game) = Remote::join(
                address.clone(),
                code.clone(),
                names[0].clone(),
                &mut preferences,
                context,
            )?;
            remote = Some(joined);
            game
        }
        Place::Here => {
            let setup = if launch.names_terms() {
                fresh
            } else {
                launch.applied_to(preferences.setup.clone(), &names)
            };
            let game = resume_or_begin(&setup, launch, &mut preferences, context);
            clash = Some(launch.applied_to(game.setup().clone(), &names))
                .filter(|asked| !asked.is_like(game.setup()))
                .map(Command::Start);
            game
        }
    };
    let invitation = remote.as_ref().and_then(Remote::invitation);
    let mut screen = Gomoku {
        collection,
        remote,
        clash,
        ..Gomoku::new(game, preferences, context)
    };
    if launch.name.is_some() && screen.remote.is_none() {
        screen.rename(names[0].clone(), context);
    }
    context.open(screen);
    Ok(invitation)
}

/// The game saved for such terms if there is more to do in it, or else a new one.
fn resume_or_begin(
    setup: &Setup,
    launch: &Launch,
    preferences: &mut Preferences,
    context: &mut Context,
) -> Match {
    let wanted = |game: &Match| {
        let (notes, as_asked) = (
            game.notes(),
            launch.applied_to(game.setup().clone(), &preferences.names),
        );
        let open = !game.record().is_over() || notes.counts || notes.reviewing.is_some();
        game.is_under_way()
            || open && !game.board().moves().is_empty() && as_asked.is_like(game.setup())
    };
    let saved = Match::resume(&context.store, setup.slot()).filter(wanted);
    let mut setup = saved
        .as_ref()
        .map(Match::setup)
        .filter(|own| own.slot() == setup.slot())
        .unwrap_or(setup)
        .clone();
    if let Some(Seat::Human(name)) = setup
        .seats
        .iter_mut()
        .find(|seat| matches!(seat, Seat::Human(_)))
    {
        name.clone_from(&preferences.names[0]);
    }
    preferences.change(&context.store, |chosen| chosen.setup = setup.clone());
    saved.unwrap_or_else(|| begin(setup, context))
}

fn begin(setup: Setup, context: &mut Context) -> Match {
    Match::begin(
        &context.store,
        setup.slot(),
        setup,
        context.rng.u32(..),
        &Record::default(),
    )
}

impl Gomoku {
    pub(super) fn start(&mut self, setup: Setup, context: &mut Context) {
        match Match::resume(&context.store, setup.slot()).filter(Match::is_under_way) {
            Some(saved) => context.open(dialogs::replacement(&saved, setup)),
            None => self.replace(setup, context),
        }
    }

    pub(super) fn replace(&mut self, setup: Setup, context: &mut Context) {
        self.preferences.change(&context.store, |chosen| {
            let named = setup.seats.iter().filter_map(|seat| match seat {
                Seat::Human(name) => Some(name),
                _ => None,
            });
            chosen
                .names
                .iter_mut()
                .zip(named)
                .for_each(|(kept, name)| kept.clone_from(name));
            chosen.setup = setup.clone();
        });
        self.remote = None;
        self.load(begin(setup, context));
    }

    pub(super) fn switch(&mut self, level: Level, context: &mut Context) {
        self.go_back_to(
            &Setup {
                rule: self.preferences.setup.rule,
                ..Setup::at(level, "")
            },
            context,
        );
    }

    pub(super) fn disconnect(&mut self, context: &mut Context) {
        self.go_back_to(&self.preferences.setup.clone(), context);
    }

    fn go_back_to(&mut self, setup: &Setup, context: &mut Context) {
        self.game.session.save();
        self.remote = None;
        let game = resume_or_begin(setup, &Launch::default(), &mut self.preferences, context);
        self.load(game);
    }
}
