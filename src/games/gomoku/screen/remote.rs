//! Hosting and joining, and the state of the connection.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::preferences::Preferences;
use super::{Gomoku, task};
use crate::games::gomoku::game::Match;
use crate::games::gomoku::net::{self, Address, Code, Duel, Link, Wish};
use crate::games::gomoku::record::Record;
use crate::games::gomoku::rules::{Rule, Size, Stone};
use crate::games::gomoku::setup::{Seat, Setup};
use crate::msg;
use crate::text::Message;
use crate::ui::{Context, Theme};
use crate::video::Attribute;

/// How often the screen looks for news.
pub const POLL: Duration = Duration::from_millis(50);
/// How long a script's `settle` waits for the other player.
const LONGEST_SETTLE: Duration = Duration::from_secs(10);
const HOST_SLOT: &str = "gomoku/host";
pub const GUEST_SLOT: &str = "gomoku/guest";

/// What a host chooses.
#[derive(Clone)]
pub struct Hosting {
    pub address: Address,
    pub code: Option<Code>,
    pub name: String,
    pub size: Size,
    pub rule: Rule,
    pub side: Stone,
    /// Whether to go on with the saved game and its code, and not with these terms.
    pub resume: bool,
}

impl Hosting {
    /// The hosted game that was left before its end.
    pub fn unfinished(context: &Context) -> Option<Match> {
        Match::resume(&context.store, HOST_SLOT)
            .filter(|game| !game.record().is_over() && !game.board().moves().is_empty())
    }
}

pub enum Role {
    Host {
        addresses: Vec<SocketAddr>,
        code: Code,
    },
    /// `seated` is whether any game has come from the host yet.
    Guest { address: Address, seated: bool },
}

/// The other end of a game.
pub struct Remote {
    pub link: Link,
    pub role: Role,
    /// This player's, then the other's.
    pub names: [String; 2],
    /// There while both sides have the same game.
    pub duel: Option<Duel>,
    /// What last went wrong, and whether the link has given up.
    pub trouble: Option<Message>,
    pub ended: bool,
    /// Under a script: the present wait's number and start, and the last tick by both clocks.
    pub wait: Option<(u64, Duration)>,
    last_tick: Option<(Duration, Instant)>,
}

/// The setup of a network game in which this player has `side`.
pub fn terms(size: Size, rule: Rule, side: Stone, [mine, theirs]: [String; 2]) -> Setup {
    let mut seats = [Seat::Human(mine), Seat::Remote(theirs)];
    seats.rotate_left(side as usize);
    Setup {
        size,
        rule,
        seats,
        ..Setup::usual("")
    }
}

impl Remote {
    fn new(link: Link, role: Role, name: String) -> Remote {
        Remote {
            link,
            role,
            names: [name, String::new()],
            duel: None,
            trouble: None,
            ended: false,
            wait: None,
            last_tick: None,
        }
    }

    pub fn host(
        hosting: &Hosting,
        preferences: &mut Preferences,
        context: &mut Context,
    ) -> Result<(Remote, Match), Message> {
        context.check_network()?;
        let Hosting { address, name, .. } = hosting;
        let saved = Hosting::unfinished(context).filter(|_| hosting.resume);
        let old_code = preferences
            .hosted
            .clone()
            .filter(|_| saved.is_some())
            .map(|(_, code)| code);
        let listen = || {
            let code = hosting
                .code
                .clone()
                .or(old_code)
                .map_or_else(Code::random, Ok)?;
            Ok((net::host(address, code.clone(), name.clone())?, code))
        };
        let ((link, addresses), code) = listen().map_err(|error: std::io::Error| {
            let cause = match error.kind() {
                ErrorKind::AddrInUse => msg!("gomoku-port-in-use"),
                ErrorKind::AddrNotAvailable => msg!("gomoku-not-this-machine"),
                _ => error.to_string().into(),
            };
            msg!(
                "gomoku-cannot-listen",
                address = address.to_string(),
                cause = cause
            )
        })?;
        preferences.change(&context.store, |chosen| {
            chosen.hosted = Some((address.clone(), code.clone()));
            chosen.names[0].clone_from(name);
        });
        let game = saved.unwrap_or_else(|| {
            let setup = terms(
                hosting.size,
                hosting.rule,
                hosting.side,
                [name.clone(), String::new()],
            );
            // From the code too, as two hosts with one seed must not pass for each other.
            let id = code
                .to_string()
                .bytes()
                .fold(context.rng.u32(..), |id, byte| {
                    id.rotate_left(5) ^ u32::from(byte)
                });
            Match::begin(&context.store, HOST_SLOT, setup, id, &Record::default())
        });
        Ok((
            Remote::new(link, Role::Host { addresses, code }, name.clone()),
            game,
        ))
    }

    pub fn join(
        address: Address,
        code: Code,
        name: String,
        preferences: &mut Preferences,
        context: &Context,
    ) -> Result<(Remote, Match), Message> {
        context.check_network()?;
        preferences.change(&context.store, |chosen| {
            chosen.joined = Some((address.clone(), code.clone()));
            chosen.names[0].clone_from(&name);
        });
        let mut game = Match::resume(&context.store, GUEST_SLOT).unwrap_or_else(|| {
            let setup = terms(
                Size::default(),
                Rule::default(),
                Stone::White,
                [name.clone(), String::new()],
            );
            Match::begin(&context.store, GUEST_SLOT, setup, 0, &Record::default())
        });
        game.session.note(|notes| notes.reviewing = None);
        let link = net::join(address.clone(), code, name.clone());
        Ok((
            Remote::new(
                link,
                Role::Guest {
                    address,
                    seated: false,
                },
                name,
            ),
            game,
        ))
    }

    /// What a host tells the guest.
    pub fn invitation(&self) -> Option<Message> {
        let Role::Host { addresses, code } = &self.role else {
            return None;
        };
        Some(msg!(
            "gomoku-invitation",
            address = addresses[0].to_string(),
            code = code.to_string()
        ))
    }

    /// Whether the saved game may be another host's, and so is not to be shown.
    pub fn awaits_game(&self) -> bool {
        matches!(self.role, Role::Guest { seated: false, .. })
    }

    /// A script's clock takes no time, but the other player does, so here it is held to the real one.
    fn keep_real_time(&mut self, now: Duration) {
        if let Some((then, instant)) = self.last_tick {
            std::thread::sleep((now - then).min(POLL).saturating_sub(instant.elapsed()));
        }
        self.last_tick = Some((now, Instant::now()));
        self.wait.get_or_insert_with(|| (task::next_id(), now));
    }
}

impl Gomoku {
    pub(super) fn duel(&self) -> Option<&Duel> {
        self.remote.as_ref()?.duel.as_ref()
    }

    pub(super) fn may_ask(&self, wish: Wish) -> bool {
        self.duel()
            .is_some_and(|duel| duel.may_ask(wish, self.game.record()))
    }

    pub(super) fn host(&mut self, hosting: &Hosting, context: &mut Context) {
        match Remote::host(hosting, &mut self.preferences, context) {
            Ok((remote, game)) => self.connect(remote, game),
            Err(fault) => context.alert(fault),
        }
    }

    pub(super) fn join(
        &mut self,
        address: Address,
        code: Code,
        name: String,
        context: &mut Context,
    ) {
        self.remote = None;
        match Remote::join(address, code, name, &mut self.preferences, context) {
            Ok((remote, game)) => self.connect(remote, game),
            Err(fault) => context.alert(fault),
        }
    }

    fn connect(&mut self, remote: Remote, game: Match) {
        self.load(game);
        self.remote = Some(remote);
    }

    /// Under a script, a number for the present wait on the other player.
    pub(super) fn wait_for_peer(&self) -> Option<u64> {
        let remote = self.remote.as_ref().filter(|remote| !remote.ended)?;
        let ((id, since), (now, _)) = remote.wait.zip(remote.last_tick)?;
        let waiting = remote.duel.as_ref().is_none_or(|duel| {
            duel.asked().is_some()
                || duel.offered().is_none() && matches!(self.game.mover(), Some(Seat::Remote(_)))
        });
        (waiting && now - since < LONGEST_SETTLE).then_some(id)
    }

    /// Called after whatever else has happened, so that a wait that has just begun has its number.
    pub(super) fn pace_script(&mut self, context: &Context) {
        if let Some(remote) = self.remote.as_mut().filter(|_| context.is_scripted()) {
            remote.keep_real_time(context.now());
        }
    }

    pub(super) fn network_news(&self, theme: &Theme) -> Vec<(Message, Attribute)> {
        let Some(remote) = &self.remote else {
            return Vec::new();
        };
        let mut news: Vec<_> = remote
            .trouble
            .iter()
            .map(|trouble| (trouble.clone(), theme.warning))
            .collect();
        match (&remote.duel, &remote.role) {
            (None, _) if remote.ended => news.push((msg!("gomoku-join-again"), theme.text)),
            (None, Role::Guest { address, .. }) => {
                news.extend([
                    (msg!("gomoku-calling"), theme.text),
                    (address.to_string().into(), theme.accent),
                ]);
            }
            (None, Role::Host { addresses, code }) => {
                news.extend([
                    (msg!("gomoku-waiting"), theme.text),
                    (msg!("gomoku-ask-address"), theme.dim),
                ]);
                news.extend(
                    addresses
                        .iter()
                        .take(3)
                        .map(|address| (address.to_string().into(), theme.accent)),
                );
                if addresses[0].ip().is_loopback() {
                    news.push((msg!("gomoku-only-here"), theme.text));
                }
                news.extend([
                    (msg!("gomoku-ask-code"), theme.dim),
                    (code.to_string().into(), theme.accent),
                ]);
            }
            (Some(duel), _) => news.extend(match (duel.offered(), duel.asked()) {
                (Some(Wish::Undo), _) => Some((msg!("gomoku-offer-undo"), theme.accent)),
                (Some(Wish::Rematch), _) => Some((msg!("gomoku-offer-rematch"), theme.success)),
                (None, Some(_)) => Some((msg!("gomoku-asked"), theme.text)),
                (None, None) => matches!(self.game.mover(), Some(Seat::Remote(_)))
                    .then(|| (msg!("gomoku-their-move"), theme.text)),
            }),
        }
        news
    }
}
