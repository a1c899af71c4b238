//! Tells the player when the disk or the sound device fails.

use super::App;
use super::status_line::Notice;
use crate::msg;
use crate::ui::{Dialog, Global};

impl App {
    /// Quits, unless the disk has refused some saves. Then it warns, and the next call quits.
    pub fn ask_to_quit(&mut self) {
        self.context.store.flush();
        let is_asking = self.layers.iter().any(|top| top.id == self.quit_question);
        if is_asking || !self.context.store.has_unwritten() {
            return self.quit();
        }
        self.context.open(
            Dialog::new(msg!("ui-problem"))
                .text(msg!("app-unwritten"))
                .cancel(msg!("ui-cancel"))
                .button(msg!("app-quit"), Global::QuitAnyway),
        );
        self.obey(None);
        (self.quit_question, self.stale) = (self.layers_opened, true);
    }

    pub(super) fn tell_problems(&mut self) {
        let (failures, others): (Vec<_>, Vec<_>) = self
            .context
            .store
            .take_problems()
            .into_iter()
            .partition(crate::store::is_failure);
        if !others.is_empty() {
            let dialog = others
                .into_iter()
                .fold(Dialog::new(msg!("ui-problem")), Dialog::text);
            self.context.open(dialog.cancel(msg!("ui-ok")));
            self.obey(None);
        }
        // These can come at any moment, so they must not take the next key as a dialog would.
        for problem in failures
            .into_iter()
            .chain(self.context.audio.take_problem())
        {
            if self.context.graphical {
                eprintln!("int10: {}", self.context.lang().tr(&problem));
            }
            self.notice = Some(Notice::lasting(problem, self.uptime()));
        }
    }
}
