//! The parsers of files. Where there is a writer too, what it writes must read back the same.

use std::fs;

use int10::asm::{self, Diagnostics, Program};
use int10::bios::{self, Bios};
use int10::games::gomoku::record::{self, Format};
use int10::games::sokoban::formats::{self, Collection};
use int10::input::script::Step;
use int10::pc::{Disk, Executable, Limits, Machine};
use int10::text::{self, Lang, Message};
use int10::ui::Sheet;
use int10::workbench::marking::Cases;

use crate::SCRATCH;

fn decode(bytes: &[u8]) -> String {
    text::decode(bytes).text
}

/// A refusal must have words in both languages.
fn accepted<T>(result: Result<T, Message>) -> Option<T> {
    let say = |why: &Message| assert!(Lang::ALL.iter().all(|lang| !lang.tr(why).is_empty()));
    result.inspect_err(say).ok()
}

pub fn levels(bytes: &[u8]) -> bool {
    let path = SCRATCH.join("levels");
    fs::write(&path, bytes).unwrap();
    let Some(collection) = accepted(Collection::open(&path)) else {
        return false;
    };
    for (index, entry) in collection.entries.iter().enumerate() {
        let level = accepted(entry.level().map_err(|fault| entry.refusal(index, &fault)));
        if let (Some(level), Ok(board)) = (level, &entry.board) {
            entry.solutions().for_each(drop);
            let again = Collection::read(&formats::write_level(&entry.title, board, &[])).unwrap();
            assert_eq!(again.entries[0].level().unwrap().key(), level.key());
        }
    }
    true
}

pub fn moves(bytes: &[u8]) -> bool {
    let room = Collection::read("#######\n#     #\n#@ $ .#\n#######").unwrap();
    formats::solution(&room.entries[0].level().unwrap(), &decode(bytes));
    accepted(formats::read_moves(&decode(bytes))).is_some()
}

pub fn records(bytes: &[u8]) -> bool {
    let games = accepted(record::read(&decode(bytes))).unwrap_or_default();
    let games: Vec<_> = games.into_iter().filter_map(accepted).collect();
    for game in &games {
        for format in [Format::Sgf, Format::Psq] {
            let again = record::read(&game.write(format))
                .unwrap()
                .remove(0)
                .unwrap();
            assert_eq!(again.board.moves(), game.board.moves());
        }
    }
    !games.is_empty()
}

pub fn input_script(bytes: &[u8]) -> bool {
    text::lines(&decode(bytes)).all(|line| accepted(Step::parse(line)).is_some())
}

pub fn bios_script(bytes: &[u8]) -> bool {
    let parse = |text: &str| bios::script::parse(text).map_err(|(_, why)| why);
    let Some(steps) = accepted(parse(&decode(bytes))) else {
        return false;
    };
    let write = |steps: &[_]| bios::script::write(steps, |_| String::new());
    assert_eq!(write(&parse(&write(&steps)).unwrap()), write(&steps));
    let mut bios = Bios::default();
    bios.start_trace();
    steps
        .iter()
        .all(|step| accepted(step.play(&mut bios)).is_some())
}

pub fn tune(bytes: &[u8]) -> bool {
    int10::audio::check_notation(&decode(bytes)).is_ok()
}

pub fn glyphs(bytes: &[u8]) -> bool {
    accepted(Sheet::parse(&decode(bytes)).map_err(|(_, why)| why))
        .inspect(|sheet| assert_eq!(Sheet::parse(&sheet.to_string()).unwrap(), *sheet))
        .is_some()
}

pub fn assemble(bytes: &[u8]) -> Result<Program, Diagnostics> {
    let include = &mut asm::includes_in(&SCRATCH);
    asm::assemble("a.asm", &asm::source_text(bytes), include)
}

pub fn assembly(bytes: &[u8]) -> bool {
    let outcome = assemble(bytes);
    match &outcome {
        Ok(program) => program.listing(Lang::English),
        Err(errors) => errors.render(Lang::English) + &errors.render(Lang::Chinese),
    };
    outcome.is_ok()
}

/// The program runs briefly too, on a disk in memory.
pub fn executable(bytes: &[u8]) -> bool {
    let mut machine = Machine::default();
    let loaded = Executable::parse("a", bytes)
        .and_then(|executable| machine.load(&executable, "", Disk::default()));
    let limits = Limits {
        steps: 2000,
        ..Limits::default()
    };
    let keys = &mut "12\r".chars().map(Into::into);
    accepted(loaded)
        .map(|_| machine.run_to_end(limits, keys, |_| true))
        .is_some()
}

pub fn cases(bytes: &[u8]) -> bool {
    accepted(Cases::parse(&decode(bytes), &SCRATCH).map_err(|(_, why)| why)).is_some()
}
