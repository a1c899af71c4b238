//! The dialogs of a level in play.

use super::{Command, Play};
use crate::games::format_time;
use crate::games::sokoban::rules::Score;
use crate::games::sokoban::saves::{Improved, Source};
use crate::games::sokoban::screen::bars;
use crate::input::Code;
use crate::msg;
use crate::text::Lang;
use crate::ui::Dialog;

/// More of a file's notes than this are not shown.
const MOST_NOTES: usize = 200;

impl Play {
    pub(super) fn win_dialog(&self, improved: Improved) -> Dialog {
        let verdict = match improved {
            _ if self.session.moves().is_empty() => "sokoban-win-at-once",
            _ if self.is_helped() => "sokoban-win-helped",
            Improved { first: true, .. } => "sokoban-win-first",
            Improved {
                moves: true,
                pushes: true,
                ..
            } => "sokoban-win-both",
            Improved { moves: true, .. } => "sokoban-win-moves",
            Improved { pushes: true, .. } => "sokoban-win-pushes",
            _ => "sokoban-win-again",
        };
        let question = match &self.place {
            None => "sokoban-win-to-editor",
            Some((shelf, _)) if *shelf.source() == Source::Own => "sokoban-win-to-built-in",
            Some((shelf, index)) if shelf.is_last(*index) => "sokoban-win-last",
            Some(_) => "sokoban-win-to-next",
        };
        let (score, time) = (
            bars::score(Score::of(self.session.moves())),
            format_time(self.session.elapsed()),
        );
        Dialog::new(msg!("sokoban-win"))
            .shortcut(Code::PageDown, Command::Turn(true))
            .shortcut(Code::PageUp, Command::Turn(false))
            .text(msg!(
                "sokoban-win-text",
                score = score,
                time = time,
                verdict = msg!(verdict),
                question = msg!(question)
            ))
            .button(msg!("ui-ok"), Command::GoOn)
            .button(msg!("ui-cancel"), Command::Stay)
            .on_escape(Command::Stay)
            .at_bottom()
    }

    pub(super) fn about_dialog(&self, lang: Lang) -> Dialog {
        let (level, board) = (self.level(), self.level().board());
        let size = msg!(
            "sokoban-size",
            width = board.width(),
            height = board.height(),
            boxes = level.boxes().count()
        );
        let mut facts = vec![lang.tr(&self.heading(lang)), lang.tr(&size)];
        if let Some(best) = self.best.as_ref().filter(|best| !best.helped) {
            for (name, steps) in [
                ("sokoban-best-by-moves", &best.by_moves),
                ("sokoban-best-by-pushes", &best.by_pushes),
            ] {
                facts.push(lang.tr(&msg!(
                    "sokoban-labelled",
                    label = msg!(name),
                    value = bars::score(Score::of(steps))
                )));
            }
        }
        facts.extend((self.best_helped.as_ref()).map(|best| lang.tr(&bars::best(best))));
        let mut paragraphs = vec![facts.join("\n")];
        match &self.place {
            Some((shelf, index)) if *shelf.source() == Source::BuiltIn => {
                paragraphs.extend(shelf.tip(*index, lang).map(String::from));
            }
            Some((shelf, index)) => {
                let excerpt = |notes: &[String]| notes[..notes.len().min(MOST_NOTES)].join("\n");
                paragraphs.push(excerpt(&shelf.entries()[*index].notes));
                let (name, notes) = (lang.tr(&shelf.name()), excerpt(shelf.notes()));
                let heading = if notes.contains(&name) { "" } else { &name };
                paragraphs.push(format!("{heading}\n{notes}"));
            }
            None => {}
        }
        let paragraphs = paragraphs
            .iter()
            .map(|text| text.trim())
            .filter(|text| !text.is_empty());
        // The page keys scroll long notes here.
        paragraphs
            .fold(Dialog::new(msg!("sokoban-button-about")), Dialog::text)
            .text(msg!(
                "sokoban-about-game",
                version = env!("CARGO_PKG_VERSION")
            ))
            .cancel(msg!("ui-ok"))
    }
}
