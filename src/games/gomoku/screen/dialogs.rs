//! The questions that Gomoku asks.

use super::Gomoku;
use super::commands::{Command, Question};
use super::files::{EXTENSIONS, GameList};
use super::remote::Hosting;
use crate::games::gomoku::engine::Strength;
use crate::games::gomoku::game::Match;
use crate::games::gomoku::net::Address;
use crate::games::gomoku::players::{MAX_NAME, clean_name};
use crate::games::gomoku::rules::{Rule, Size, Stone};
use crate::games::gomoku::setup::{Level, Lineup, Seat, Setup};
use crate::games::gomoku::words;
use crate::msg;
use crate::ui::{Answers, Context, Dialog, FilePicker};

const LEVELS: [Option<Level>; 4] = [
    Some(Level::Beginner),
    Some(Level::Intermediate),
    Some(Level::Advanced),
    None,
];
/// What a thinking time of 0 seconds stands for, in milliseconds.
const AT_ONCE: u32 = 100;
/// The longest name of a machine, with a port.
const MAX_ADDRESS: usize = 260;

impl Gomoku {
    pub(super) fn ask(&mut self, question: Question, context: &mut Context) {
        let dialog = match question {
            Question::NewGame => self.new_game(),
            Question::Custom(setup) => custom(setup),
            Question::Players => self.players(),
            Question::Name => name(
                Dialog::new(msg!("gomoku-name-title")),
                &self.preferences.names[0],
                Command::Rename,
            )
            .cancel(msg!("ui-cancel")),
            Question::Resign => {
                let side = words::stone(self.resigning_side().unwrap_or(Stone::Black));
                let dialog = Dialog::new(msg!("gomoku-resign-title"))
                    .text(msg!("gomoku-resign-text", side = side));
                dialog
                    .button(msg!("ui-yes"), Command::Resign)
                    .cancel(msg!("ui-no"))
            }
            Question::Comment => {
                let comment = self
                    .game
                    .comment(self.shown_moves())
                    .cloned()
                    .unwrap_or_default();
                Dialog::new(msg!("gomoku-comment-title"))
                    .text(comment)
                    .cancel(msg!("ui-close"))
            }
            Question::Host => self.hosting(),
            Question::Rehost(hosting) => match Hosting::unfinished(context) {
                Some(saved) => rehosting(&saved, hosting),
                None => return self.host(&hosting, context),
            },
            Question::Join => self.joining(),
            Question::Open => {
                return context.open(FilePicker::open(
                    msg!("gomoku-open-title"),
                    EXTENSIONS,
                    Command::Open,
                ));
            }
            Question::Save => {
                let name = context
                    .date()
                    .strftime("gomoku-%Y%m%d-%H%M.sgf")
                    .to_string();
                return context.open(FilePicker::save(
                    msg!("gomoku-save-title"),
                    EXTENSIONS,
                    &name,
                    Command::Save,
                ));
            }
            Question::Games => {
                return self
                    .collection
                    .iter()
                    .for_each(|file| context.open(GameList::new(file)));
            }
        };
        context.open(dialog);
    }

    fn new_game(&self) -> Dialog {
        let (last, names) = (self.preferences.setup.clone(), &self.preferences.names);
        let levels = LEVELS.map(|level| match level {
            Some(known) => msg!(
                "gomoku-level-item",
                level = words::level(level),
                size = words::size(known.size())
            ),
            None => words::level(None),
        });
        let dialog = Dialog::new(msg!("gomoku-new-title")).choice(
            msg!("gomoku-ask-level"),
            levels,
            last.level.map_or(3, |level| level as usize),
        );
        ask_rule(ask_lineup(dialog, &last), last.rule)
            .field(msg!("gomoku-ask-name"), &names[0], MAX_NAME)
            .field(msg!("gomoku-ask-second-name"), &names[1], MAX_NAME)
            .submit(msg!("gomoku-start"), move |answers| {
                let seats = Lineup::ALL[answers.choice(1)]
                    .seats(&[3, 4].map(|n| clean_name(&answers.text(n))));
                let rule = Rule::ALL[answers.choice(2)];
                Ok(match LEVELS[answers.choice(0)] {
                    Some(level) => Command::Start(Setup {
                        seats,
                        rule,
                        ..Setup::at(level, "")
                    }),
                    None => {
                        let terms = if last.level.is_none() {
                            last.clone()
                        } else {
                            Setup::usual("")
                        };
                        Command::Ask(Question::Custom(Setup {
                            seats,
                            rule,
                            ..terms
                        }))
                    }
                })
            })
            .cancel(msg!("ui-cancel"))
    }

    fn players(&self) -> Dialog {
        let setup = self.game.setup();
        let dialog = Dialog::new(msg!("gomoku-players-title")).text(msg!("gomoku-players-text"));
        ask_strength(ask_lineup(dialog, setup), setup.strength)
            .submit(msg!("ui-ok"), |answers| {
                Ok(Command::Reseat(
                    Lineup::ALL[answers.choice(0)],
                    Strength::ALL[answers.choice(1)],
                ))
            })
            .cancel(msg!("ui-cancel"))
    }

    fn hosting(&self) -> Dialog {
        let address = self
            .preferences
            .hosted
            .as_ref()
            .map_or_else(Address::everywhere, |(address, _)| address.clone());
        let dialog = Dialog::new(msg!("gomoku-host-title"))
            .field(
                msg!("gomoku-ask-name"),
                &self.preferences.names[0],
                MAX_NAME,
            )
            .field(msg!("gomoku-ask-listen"), &address.to_string(), MAX_ADDRESS)
            .choice(
                msg!("gomoku-ask-colour"),
                [Stone::Black, Stone::White].map(words::stone),
                0,
            );
        let dialog = ask_rule(
            ask_size(dialog, Size::default()),
            self.preferences.setup.rule,
        );
        dialog
            .submit(msg!("gomoku-host-button"), |answers| {
                Ok(Command::Ask(Question::Rehost(Hosting {
                    name: clean_name(&answers.text(0)),
                    address: answers.text(1).parse()?,
                    code: None,
                    side: [Stone::Black, Stone::White][answers.choice(2)],
                    size: size(answers, 3),
                    rule: Rule::ALL[answers.choice(4)],
                    resume: false,
                })))
            })
            .cancel(msg!("ui-cancel"))
    }

    fn joining(&self) -> Dialog {
        let last = self.preferences.joined.as_ref();
        let (address, code) = last
            .map(|(address, code)| (address.to_string(), code.to_string()))
            .unwrap_or_default();
        Dialog::new(msg!("gomoku-join-title"))
            .text(msg!("gomoku-join-text"))
            .field(msg!("gomoku-ask-address"), &address, MAX_ADDRESS)
            .field(msg!("gomoku-ask-code"), &code, 20)
            .field(
                msg!("gomoku-ask-name"),
                &self.preferences.names[0],
                MAX_NAME,
            )
            .submit(msg!("gomoku-join-button"), |answers| {
                Ok(Command::Join(
                    answers.text(0).parse()?,
                    answers.text(1).parse()?,
                    clean_name(&answers.text(2)),
                ))
            })
            .cancel(msg!("ui-cancel"))
    }
}

/// Asks a winner who has given no name for one.
pub fn signature() -> Dialog {
    let dialog = Dialog::new(msg!("gomoku-won-title")).text(msg!("gomoku-won-text"));
    name(dialog, "", Command::Sign)
        .on_escape(Command::Sign(String::new()))
        .at_bottom()
}

/// Asks before a new game takes the place of an unfinished one.
pub fn replacement(saved: &Match, setup: Setup) -> Dialog {
    let text = msg!(
        "gomoku-replace-text",
        size = words::size(saved.setup().size),
        moves = saved.board().moves().len()
    );
    Dialog::new(msg!("gomoku-new-title"))
        .text(text)
        .button(msg!("ui-yes"), Command::Replace(setup))
        .cancel(msg!("ui-no"))
}

fn rehosting(saved: &Match, hosting: Hosting) -> Dialog {
    let guest = saved.setup().seats.iter().find_map(|seat| match seat {
        Seat::Remote(name) => Some(name.as_str()),
        _ => None,
    });
    let text = msg!(
        "gomoku-host-saved",
        size = words::size(saved.setup().size),
        name = words::name(guest.unwrap_or_default()),
        moves = saved.board().moves().len()
    );
    let resuming = Hosting {
        resume: true,
        ..hosting.clone()
    };
    Dialog::new(msg!("gomoku-host-title"))
        .text(text)
        .button(msg!("gomoku-host-resume"), Command::Host(resuming))
        .button(msg!("gomoku-host-new"), Command::Host(hosting))
        .cancel(msg!("ui-cancel"))
}

fn name(dialog: Dialog, name: &str, command: fn(String) -> Command) -> Dialog {
    dialog
        .field(msg!("gomoku-ask-name"), name, MAX_NAME)
        .submit(msg!("ui-ok"), move |answers| {
            Ok(command(clean_name(&answers.text(0))))
        })
}

fn custom(setup: Setup) -> Dialog {
    let seconds = |milliseconds: u32| (milliseconds / 1000) as i32;
    ask_strength(
        ask_size(Dialog::new(msg!("gomoku-custom-title")), setup.size),
        setup.strength,
    )
    .number(
        msg!("gomoku-ask-time"),
        0..=seconds(Setup::MAX_THINK_MS),
        seconds(setup.think_ms),
    )
    .submit(msg!("gomoku-start"), move |answers| {
        let (strength, think_ms) = (
            Strength::ALL[answers.choice(1)],
            (answers.number(2) as u32 * 1000).max(AT_ONCE),
        );
        Ok(Command::Start(Setup {
            size: size(answers, 0),
            strength,
            think_ms,
            ..setup.clone()
        }))
    })
    .cancel(msg!("ui-cancel"))
}

fn ask_size(dialog: Dialog, size: Size) -> Dialog {
    dialog.number(
        msg!("gomoku-ask-size"),
        Size::MIN.into()..=Size::MAX.into(),
        size.width().into(),
    )
}

fn size(answers: &Answers, question: usize) -> Size {
    Size::square(answers.number(question) as u8).unwrap_or_default()
}

fn ask_rule(dialog: Dialog, rule: Rule) -> Dialog {
    dialog.choice(
        msg!("gomoku-ask-rule"),
        Rule::ALL.map(words::rule),
        rule as usize,
    )
}

fn ask_strength(dialog: Dialog, strength: Strength) -> Dialog {
    dialog.choice(
        msg!("gomoku-ask-strength"),
        Strength::ALL.map(words::strength),
        strength as usize,
    )
}

fn ask_lineup(dialog: Dialog, setup: &Setup) -> Dialog {
    let options = [
        "gomoku-lineup-first",
        "gomoku-lineup-second",
        "gomoku-lineup-two",
        "gomoku-lineup-watch",
    ];
    dialog.choice(
        msg!("gomoku-ask-players"),
        options.map(|id| msg!(id)),
        setup.lineup() as usize,
    )
}
