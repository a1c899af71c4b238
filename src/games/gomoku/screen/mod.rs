//! Gomoku as the player sees it: one screen that plays, reviews and carries a network game.

mod analysis;
mod board;
mod candidates;
mod cards;
mod commands;
mod dialogs;
mod emblem;
mod exchange;
mod files;
mod graph;
mod honours;
mod launch;
mod looks;
mod menus;
mod panel;
mod play;
mod preferences;
mod remote;
mod review;
mod scene;
mod task;
mod tiles;
mod view;

use std::time::Duration;

use analysis::Analysis;
use board::Painter;
use commands::Command;
pub use emblem::emblem;
use files::Collection;
pub use launch::{Launch, Place, launch, open};
use looks::Paints;
use preferences::Preferences;
use remote::Remote;
use review::Reviewer;
use scene::Scene;
use task::Task;
use tiles::Tiles;
use view::View;

use super::engine::{self, Hint};
use super::game::{Award, Honours, Match};
use super::rules::Point;
use super::words;
use crate::audio::Tune;
use crate::games::controls;
use crate::input::{Code, Event, MouseAction};
use crate::msg;
use crate::text::Message;
use crate::ui::{Canvas, Context, Item, Menu, Screen, Topic};

/// Gomoku's branch of the help tree.
pub const HELP: Topic = Topic {
    id: "gomoku-help",
    children: &[
        Topic::leaf("gomoku-help-screen"),
        Topic::leaf("gomoku-help-keys"),
        Topic::leaf("gomoku-help-rules"),
        Topic::leaf("gomoku-help-analysis"),
        Topic::leaf("gomoku-help-review"),
        Topic::leaf("gomoku-help-honours"),
        Topic::leaf("gomoku-help-network"),
        Topic::leaf("gomoku-help-questions"),
        Topic::leaf("gomoku-help-version"),
    ],
};

struct Gomoku {
    game: Match,
    preferences: Preferences,
    /// As of the last game's end.
    honours: Honours,
    view: View,
    /// Whether the view has been suited to the back end, which is unknown until the first tick.
    view_suited: bool,
    tiles: Tiles,
    thinking: Option<Task<Option<Point>>>,
    /// The index of a watched game's pace.
    pace: usize,
    hint_search: Option<Task<Option<Hint>>>,
    hint: Option<Hint>,
    /// Why the last thing asked for was not done.
    remark: Option<Message>,
    award: Award,
    reviewer: Option<Reviewer>,
    /// Whether the analysis is open, and what it has if there is a position for it.
    analysing: bool,
    analysis: Option<Analysis>,
    collection: Option<Collection>,
    /// What the command line asks for that would replace a saved game, still to be asked about.
    clash: Option<Command>,
    remote: Option<Remote>,
}

impl Gomoku {
    fn new(game: Match, preferences: Preferences, context: &Context) -> Gomoku {
        Gomoku {
            view: View::new(game.board().size()),
            game,
            preferences,
            honours: Honours::load(&context.store),
            view_suited: false,
            tiles: Tiles::default(),
            thinking: None,
            pace: play::USUAL_PACE,
            hint_search: None,
            hint: None,
            remark: None,
            award: Award::default(),
            reviewer: None,
            analysing: false,
            analysis: None,
            collection: None,
            clash: None,
            remote: None,
        }
    }

    /// Puts another game on the board.
    fn load(&mut self, game: Match) {
        if game.slot() != self.game.slot() {
            self.game.session.save();
            self.collection = None;
        }
        if game.board().size() != self.game.board().size() {
            (self.view, self.view_suited) = (View::new(game.board().size()), false);
        }
        (self.game, self.reviewer) = (game, None);
        // Left open, it would make the new game one with help.
        (self.analysing, self.analysis) = (false, None);
        self.changed();
    }

    /// Drops all that was about the position before.
    fn changed(&mut self) {
        (self.thinking, self.hint_search, self.hint) = (None, None, None);
        (self.remark, self.award) = (None, Award::default());
    }

    /// Starts whatever the state now calls for. Every tick, command and click ends here.
    fn catch_up(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.view_suited, true) {
            if !context.is_graphical() {
                self.tiles = Tiles::for_terminal();
                self.view.zoomed = self.view.needs_glyphs();
            }
            self.view.centre_on(self.view.cursor);
            self.look_at_last_move();
        }
        self.keep_reviewing(context);
        self.keep_playing(context);
        self.keep_analysing(context);
        self.pace_script(context);
        if let Some(command) = self.clash.take() {
            self.run(command, context);
        }
    }

    fn look_at_last_move(&mut self) {
        if let Some(&last) = self.game.board().moves()[..self.shown_moves()].last() {
            self.view.go_to(last);
        }
    }

    /// A pause hides the stones, unless nobody could gain by looking.
    fn is_hidden(&self) -> bool {
        self.game.session.is_paused()
            && self.game.notes().reviewing.is_none()
            && self.remote.is_none()
            && self.game.setup().computers() < 2
    }

    /// The moves on the board as drawn.
    fn shown_moves(&self) -> usize {
        let played = self.game.board().moves().len();
        match self.game.notes().reviewing {
            Some(at) => at.min(played),
            None if self.is_hidden() || self.remote.as_ref().is_some_and(Remote::awaits_game) => 0,
            None => played,
        }
    }
}

impl Screen for Gomoku {
    type Command = Command;

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let mut tiles = std::mem::take(&mut self.tiles);
        let board = self.game.board().after(self.shown_moves());
        let marked = self.preferences.show_threats && board.outcome().is_none();
        let threats = if marked {
            engine::threats(&board)
        } else {
            Vec::new()
        };
        let scene = Scene {
            board: &board,
            cursor: Some(self.view.cursor).filter(|_| {
                self.reviewer.is_none()
                    && self.game.mover().is_some()
                    && self.game.setup().computers() < 2
            }),
            hint: self
                .hint
                .as_ref()
                .map(|hint| hint.point)
                .or(self.better_move().filter(|_| !self.analysing)),
            threats: &threats,
            numbered: self.is_numbered(),
            candidates: self.candidates(),
            chosen: self.chosen_candidate(),
        };
        let paints = Paints::mix(
            canvas,
            self.preferences.surface,
            scene.numbered,
            context.settings().monitor,
        );
        let style = if scene.numbered {
            looks::Style::Flat
        } else {
            self.preferences.style
        };
        let mut painter = Painter {
            canvas,
            tiles: &mut tiles,
            paints,
            style,
        };
        painter.board(&scene, &self.view);
        self.draw_panel(&mut painter, &scene, context);
        if self.is_hidden() {
            controls::pause_sign(canvas, view::TABLE, Command::Pause);
        }
        self.tiles = tiles;
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let store = context.store.clone();
        match command {
            Command::Place => self.place(self.view.cursor, context),
            Command::Undo => self.go_to(self.game.undo_target(), context),
            Command::Redo => self.go_to(self.game.redo_target(), context),
            Command::Hint => self.seek_hint(context),
            Command::MoveNow => self.hurry(),
            Command::Pause => self.toggle_pause(),
            Command::Resign => self.resign(context),
            Command::Pace(step) => self.change_pace(step, context),
            Command::Ask(question) => self.ask(question, context),
            Command::Start(setup) => self.start(setup, context),
            Command::Replace(setup) => self.replace(setup, context),
            Command::Switch(level) => self.switch(level, context),
            Command::Reseat(lineup, strength) => self.reseat(lineup, strength),
            Command::Sign(name) => self.sign(name, context),
            Command::Rename(name) => self.rename(name, context),
            Command::Zoom => self.view.toggle_zoom(),
            Command::Scroll(dx, dy) => self.view.scroll((dx, dy)),
            Command::Threats(shown) => self
                .preferences
                .change(&store, |chosen| chosen.show_threats = shown),
            Command::Surface(surface) => self
                .preferences
                .change(&store, |chosen| chosen.surface = surface),
            Command::Style(style) => self
                .preferences
                .change(&store, |chosen| chosen.style = style),
            Command::Honours => context.open(honours::Tables::new(
                &store,
                self.game.setup().level,
                self.award.place,
            )),
            Command::Analyse => self.toggle_analysis(),
            Command::Candidate(rank) => self.choose_candidate(rank),
            Command::Deepen => self
                .analysis
                .iter_mut()
                .for_each(|analysis| analysis.deepen(context)),
            Command::Review => self.toggle_review(),
            Command::Show(moves) => self.show(moves),
            Command::Numbers => self
                .reviewer
                .iter_mut()
                .for_each(|review| review.numbered ^= true),
            Command::PlayOn => self.take_over(),
            Command::BackToOrigin => self.back_to_origin(context),
            Command::Open(path) => self.open_file(&path, context),
            Command::OpenGame(index) => self.open_game(index, context),
            Command::Save(path) => self.save_file(&path, context),
            Command::Host(hosting) => self.host(&hosting, context),
            Command::Join(address, code, name) => self.join(address, code, name, context),
            Command::Request(wish) => self.request(wish),
            Command::Answer(yes) => self.answer(yes, context),
            Command::Disconnect => self.disconnect(context),
        }
        self.catch_up(context);
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Key(key) if let Some(Code::Char(digit @ '1'..='9')) = key.plain() => {
                self.choose_candidate(digit as usize - '1' as usize)
            }
            _ if self.reviewer.is_some() => self.review_input(event, context),
            Event::Key(key) => self.view.steer(key),
            Event::Mouse(mouse) => match mouse.action {
                MouseAction::Wheel(notches) => self.view.scroll((0, notches)),
                MouseAction::RightPress => self.view.toggle_zoom(),
                action => {
                    if let (Some(point), MouseAction::Press) = (self.view.hover(mouse), action) {
                        self.place(point, context);
                    }
                }
            },
        }
        self.catch_up(context);
    }

    fn menus(&self, _: &Context) -> Vec<Menu> {
        self.menu_bar()
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        self.status_line()
    }

    fn title(&self) -> Option<Message> {
        let setup = self.game.setup();
        Some(msg!(
            "gomoku-title",
            size = words::size(setup.size),
            rule = words::rule(setup.rule)
        ))
    }

    fn tick(&mut self, context: &mut Context) {
        self.game.session.tick(context.now());
        self.listen(context);
        self.catch_up(context);
    }

    fn activity(&self) -> Option<u64> {
        (self.thinking.as_ref().map(Task::id))
            .or(self.hint_search.as_ref().map(Task::id))
            .or(self.reviewer.as_ref().and_then(Reviewer::activity))
            .or(self.analysis.as_ref().and_then(Analysis::activity))
            .or_else(|| self.wait_for_peer())
    }

    fn wake_at(&self, context: &Context) -> Option<Duration> {
        let poll = self.remote.as_ref().map(|_| context.now() + remote::POLL);
        let running = self.game.session.next_second().map(|_| {
            let clock = self.game.clock(self.game.board().to_move());
            context.now() + Duration::from_millis(1000 - u64::from(clock.subsec_millis()))
        });
        poll.or(running)
    }

    fn runs_when_covered(&self) -> bool {
        self.remote.is_some()
    }

    fn leave(&mut self, _: &mut Context) {
        self.game.session.save();
    }

    fn help(&self) -> Option<&'static str> {
        Some(match (&self.reviewer, &self.remote) {
            _ if self.analysing => "gomoku-help-analysis",
            (Some(_), _) => "gomoku-help-review",
            (_, Some(_)) => "gomoku-help-network",
            _ => HELP.id,
        })
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Gomoku)
    }
}
