//! Playing a level.

mod commands;
mod dialogs;
mod draw;
mod exchange;
mod moving;
mod solving;

use std::time::Duration;

use commands::Command;
use moving::Motion;
use solving::Hint;

use super::loading::load_file;
use super::reel::{before_last_push, through_next_push};
use super::replay::Replay;
use super::view::View;
use super::{Go, LEVEL_KEY, arrow, collection_picker};
use crate::audio::{Effect, Tune};
use crate::games::sokoban::advice::Plan;
use crate::games::sokoban::rules::{BoxRoutes, Level, Position, Step};
use crate::games::sokoban::saves::{
    Best, Bookmarks, Draft, Help, Improved, Records, Shelf, Source,
};
use crate::games::sokoban::solver::{Deadlock, find_deadlock};
use crate::games::{Game, Session};
use crate::input::Event;
use crate::msg;
use crate::text::{Lang, Message};
use crate::ui::{Canvas, Context, Item, Menu, Screen};

pub struct Play {
    /// The collection and the level's index in it. A map on trial from the editor has none.
    place: Option<(Shelf, usize)>,
    session: Session<Position, Option<Help>>,
    records: Records,
    best: Option<Best>,
    best_helped: Option<Best>,
    /// The shortest solution that came with the level's file.
    given: Option<Vec<Step>>,
    warns: bool,
    deadlock: Option<Deadlock>,
    /// The solver's last solution.
    plan: Option<Plan>,
    hint: Option<Hint>,
    view: View,
    /// The box that was clicked.
    picked: Option<BoxRoutes>,
    /// Whether the press now held was on the box picked already, which lets it go unless it is dragged.
    pressed_again: bool,
    motion: Option<Motion>,
    /// A win that is to be announced once the motion has ended.
    win: Option<Improved>,
    /// Whether the dialog that tells of it is open.
    celebrating: bool,
    /// The language of the last picture, for the title.
    lang: Lang,
}

impl Play {
    /// A level of a collection, as the player left it.
    pub fn new(context: &Context, shelf: Shelf, index: usize, level: Level) -> Self {
        shelf.mark(&context.store, index, &level);
        let given = shelf.entries()[index].solutions().min_by_key(Vec::len);
        let session = shelf.game(&context.store, level);
        Self {
            place: Some((shelf, index)),
            given,
            ..Self::of_session(context, session)
        }
    }

    /// A map from the editor.
    pub fn trial(context: &Context, level: Level) -> Self {
        Self::of_session(
            context,
            Session::begin(
                &context.store,
                "sokoban/games/trial",
                Position::new(level),
                None,
            ),
        )
    }

    fn of_session(context: &Context, session: Session<Position, Option<Help>>) -> Self {
        let records = Records::load(&context.store);
        let mut play = Self {
            place: None,
            best: records.best(session.start().level()),
            best_helped: records.best_helped(session.start().level()),
            plan: None,
            hint: None,
            given: None,
            warns: !Bookmarks::load(&context.store).no_warning,
            deadlock: find_deadlock(session.position()),
            session,
            records,
            view: View::default(),
            picked: None,
            pressed_again: false,
            motion: None,
            win: None,
            celebrating: false,
            lang: context.lang(),
        };
        if play.session.start().is_over() && play.session.moves().is_empty() {
            play.record_win(context);
        }
        play
    }

    /// Restarts a level that was left won, for a player who comes back to it from another.
    pub fn afresh_if_won(mut self) -> Self {
        if self.is_won() {
            self.restart();
        }
        self
    }

    /// Help counts until the level has been finished, since a restart unlearns nothing.
    fn restart(&mut self) {
        if self.is_won() && self.is_helped() {
            self.note_help(Help::Earlier);
        }
        self.session.restart();
    }

    fn undo_restart(&mut self) {
        self.session.undo();
        if self.is_won() && self.session.notes().is_some() {
            self.note_help(Help::Taken);
        }
        // The attempt that comes back may be a win, which is no news.
        self.look_again();
    }

    fn level(&self) -> &Level {
        self.session.start().level()
    }

    /// A level that starts solved can still be played, until a push solves it again.
    fn is_won(&self) -> bool {
        self.session.position().is_over()
            && self.session.moves().last().is_some_and(|step| step.push)
    }

    fn level_title(&self, lang: Lang) -> &str {
        self.place
            .as_ref()
            .map_or("", |(shelf, index)| shelf.title(*index, lang))
    }

    fn record(&mut self, steps: &[Step], helped: bool, context: &Context) -> Improved {
        let level = self.session.start().level();
        let improved = self.records.submit(&context.store, level, steps, helped);
        (self.best, self.best_helped) = (self.records.best(level), self.records.best_helped(level));
        improved
    }

    fn record_win(&mut self, context: &Context) {
        let steps = self.session.moves().to_vec();
        self.win = Some(self.record(&steps, self.is_helped(), context));
    }

    fn look_again(&mut self) {
        (self.picked, self.hint) = (None, None);
        self.deadlock = find_deadlock(self.session.position());
    }

    /// Follows up any change of the position.
    fn changed(&mut self, context: &mut Context) {
        self.look_again();
        if self.is_won() {
            self.record_win(context);
        }
        self.announce_win(context);
    }

    /// Returns whether there was a win to tell of.
    fn announce_win(&mut self, context: &mut Context) -> bool {
        let Some(improved) = self.win.take_if(|_| self.motion.is_none()) else {
            return false;
        };
        self.celebrating = true;
        context.play(Effect::Win);
        context.open(self.win_dialog(improved));
        true
    }

    /// Undoes or redoes until so many moves are made.
    fn go_to(&mut self, count: usize, context: &mut Context) {
        context.play(if count < self.session.moves().len() {
            Effect::Undo
        } else {
            Effect::Step
        });
        self.session.go_to(count);
        self.changed(context);
    }

    /// Goes to the next or the previous level that can be played, round the ends.
    fn turn_level(&self, forward: bool, context: &mut Context) {
        let Some((shelf, index)) = &self.place else {
            return;
        };
        let (next, passed_over) = shelf.turn(*index, forward);
        context.close_with(Go::Play(shelf.clone(), next));
        if let Some(passed_over) = passed_over {
            context.notify(passed_over);
        }
    }

    /// What OK does after a win.
    fn go_on(&self, context: &mut Context) {
        match &self.place {
            None => context.close(),
            Some((shelf, _)) if *shelf.source() == Source::Own => {
                context.close_with(Go::Play(Shelf::built_in(), 0))
            }
            Some((shelf, index)) if shelf.is_last(*index) => context.close_with(Go::AllClear),
            Some(_) => self.turn_level(true, context),
        }
    }

    fn edit(&self, context: &mut Context) {
        let draft = Draft::copy_of(
            self.level_title(context.lang()),
            self.level().board().clone(),
        );
        context.close_with(match &self.place {
            Some((shelf, _)) if *shelf.source() == Source::Own => {
                Go::edit_own(&context.store, draft)
            }
            _ => Go::Edit(draft, None),
        });
    }

    fn replay(&self, title: &'static str, steps: Option<&Vec<Step>>, context: &mut Context) {
        if let Some(steps) = steps {
            context.open(self.new_replay(title, self.session.start().clone(), steps.clone()));
        }
    }

    fn new_replay(&self, title: &'static str, start: Position, steps: Vec<Step>) -> Replay {
        Replay::new(msg!(title), start, steps).with(self.turning_items())
    }
}

impl Screen for Play {
    type Command = Command;

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        self.lang = canvas.lang;
        self.draw_all(canvas);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        // Whatever the player does next, a win in motion has been recorded.
        (self.motion, self.win, self.celebrating) = (None, None, false);
        let made = self.session.moves().len();
        match command {
            Command::Restart => {
                self.restart();
                self.changed(context);
            }
            Command::Undo | Command::UndoPush if made == 0 => self.undo_restart(),
            Command::Undo => self.go_to(made - 1, context),
            Command::Redo => self.go_to(made + 1, context),
            Command::UndoPush => self.go_to(before_last_push(self.session.moves()), context),
            Command::RedoPush => {
                self.go_to(made + through_next_push(self.session.undone()), context)
            }
            Command::UndoAll => self.go_to(0, context),
            Command::RedoAll => self.go_to(usize::MAX, context),
            Command::Pause => self.session.set_paused(!self.session.is_paused()),
            Command::Warn => {
                self.warns = !self.warns;
                Bookmarks::set_warning(&context.store, self.warns);
                context.notify(msg!(if self.warns {
                    "sokoban-warning-on"
                } else {
                    "sokoban-warning-off"
                }));
            }
            Command::Overview => self.view.toggle_overview(),
            Command::About => context.open(self.about_dialog(context.lang())),
            Command::Turn(forward) => self.turn_level(forward, context),
            Command::Stay => {}
            Command::GoOn => self.go_on(context),
            Command::Select => context.close_with(Go::Levels {
                own: false,
                back: Box::new(Go::Resume),
            }),
            Command::Edit => self.edit(context),
            Command::Leave if self.place.is_none() => context.close(),
            Command::Leave => context.close_with(Go::Menu),
            Command::ReplayByMoves => {
                self.replay(
                    "sokoban-best-by-moves",
                    self.best.as_ref().map(|best| &best.by_moves),
                    context,
                );
            }
            Command::ReplayByPushes => {
                self.replay(
                    "sokoban-best-by-pushes",
                    self.best.as_ref().map(|best| &best.by_pushes),
                    context,
                );
            }
            Command::ReplayHelped => {
                let steps = self.best_helped.as_ref().map(|best| &best.by_pushes);
                self.replay("sokoban-best-helped", steps, context);
            }
            Command::Solving(solving) => self.solving(solving, context),
            Command::ReplayGiven => {
                self.replay("sokoban-given-solution", self.given.as_ref(), context)
            }
            Command::AskToOpen => context.open(collection_picker(Command::Open)),
            Command::Open(path) => load_file(context, &path, Command::Opened),
            Command::Opened(Ok(shelf)) => context.close_with(Go::Open(shelf)),
            Command::Opened(Err(error)) => context.alert(error),
            Command::Exchange(exchange) => {
                if let Err(error) = self.exchange(exchange, context) {
                    context.alert(error);
                }
            }
        }
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        match (arrow(event), event) {
            (Some(direction), _) => self.step(direction, context),
            (_, Event::Mouse(mouse)) => self.mouse(mouse, context),
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.session.tick(context.now());
        self.motion
            .take_if(|motion| motion.has_ended_by(context.now()));
        self.announce_win(context);
    }

    fn activity(&self) -> Option<u64> {
        self.motion
            .as_ref()
            .map(|_| self.session.moves().len() as u64)
    }

    fn wake_at(&self, _: &Context) -> Option<Duration> {
        self.session.next_second()
    }

    fn leave(&mut self, _: &mut Context) {
        // A level that was only looked at leaves no file.
        if !self.session.elapsed().is_zero() {
            self.session.save();
        }
    }

    fn menus(&self, _: &Context) -> Vec<Menu> {
        self.menu_bar()
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        self.status_line()
    }

    fn standing_keys(&self) -> Vec<Item> {
        let next = Item::new(msg!("sokoban-next"), Command::Turn(true));
        vec![next.key(LEVEL_KEY).enabled(self.place.is_some())]
    }

    fn title(&self) -> Option<Message> {
        Some(self.bar_title(self.lang))
    }

    fn help(&self) -> Option<&'static str> {
        Some("sokoban-help-play")
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Sokoban)
    }
}
