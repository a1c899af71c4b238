//! Inputs: those of any size that are made afresh for each run, and those in folders.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Context;
use int10::games::sokoban::formats::{Collection, write_level};
use int10::games::sokoban::rules::{Board, Tile};
use int10::workbench::samples::SAMPLES;

/// What the submissions of a [`class`] are marked by.
pub const CASES: &str = "[greets]\nkeys: \\e\ncontains: Hello\n[moves]\nkeys: \\e\ncontains: disk 4\n[ends]\nkeys: \\e\nexit: 0\n";

/// The built-in boards over and over, with their numbers.
fn boards(count: usize) -> impl Iterator<Item = (usize, Board)> {
    let entries = Collection::built_in().entries.into_iter();
    (1..=count).zip(entries.flat_map(|entry| entry.board).cycle())
}

/// A Sokoban collection as text.
pub fn sok(levels: usize) -> String {
    let level = |(n, board)| write_level(&format!("Level {n}"), &board, &[]) + "Author: int10\n\n";
    boards(levels).map(level).collect()
}

/// A Sokoban collection as XML.
pub fn slc(levels: usize) -> String {
    let level = |(n, board): (usize, Board)| {
        let rows = board.rows().join("</L>\n<L>");
        format!("<Level Id='{n}'><L>{rows}</L></Level>\n")
    };
    let levels: String = boards(levels).map(level).collect();
    format!("<SokobanLevels><LevelCollection>{levels}</LevelCollection></SokobanLevels>")
}

/// A square Sokoban level with the box near one corner and its goal in the other, and with a
/// pillar every `spacing` squares.
pub fn hall(side: usize, spacing: usize) -> String {
    let board = Board::from_fn(side, side, |x, y| match (x, y) {
        (1, 1) => Tile::Player,
        (2, 2) => Tile::Box,
        _ if x == side - 3 && y == x => Tile::Goal,
        _ if x == 0 || y == 0 || x == side - 1 || y == side - 1 => Tile::Wall,
        _ if x % spacing == 0 && y % spacing == 0 => Tile::Wall,
        _ => Tile::Floor,
    });
    write_level("Hall", &board, &[])
}

/// The first moves, as column and row from 0, of a game of Gomoku that fills 30x30 with no five.
pub fn drawn_game(moves: usize) -> Vec<(usize, usize)> {
    let mut points: Vec<_> = (0..900).map(|n| (n % 30, n / 30)).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut points);
    let (black, white): (Vec<_>, Vec<_>) = points.iter().partition(|(x, y)| (x / 2 + y) % 2 == 0);
    let turns = black.into_iter().zip(white);
    turns.flat_map(<[_; 2]>::from).take(moves).collect()
}

/// A record of the [`drawn_game`].
pub fn psq(moves: usize) -> String {
    let line = |(x, y): (usize, usize)| format!("{},{},0\n", x + 1, y + 1);
    let moves: String = drawn_game(moves).into_iter().map(line).collect();
    format!("Piskvorky 30x30, 0:0, 0\n{moves}")
}

/// A script of int 10h calls that prints text, which scrolls.
pub fn calls(count: usize) -> String {
    let call = |n| format!("AX=0E{:02X}\n", 0x21 + n % 94);
    (0..count).map(call).collect()
}

/// Fills a folder with ordinary submissions.
pub fn class(folder: &Path, students: usize) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    (0..students)
        .zip(SAMPLES.iter().cycle())
        .try_for_each(|(n, sample)| fs::write(folder.join(format!("{n}.asm")), sample.source))
}

/// A program that does its body, whose lines may be parted by ` / `, for ever.
pub fn endless(body: &str) -> String {
    format!("org 100h / push 0B800h / pop es / xor di, di / again: {body} / jmp again\n")
        .replace(" / ", "\n")
}

/// Twenty lines of what students write: data, a macro call, forward references, and a jump that
/// must widen in every few procedures.
fn procedure(number: usize, last: usize) -> String {
    let (next, far) = (
        (number + 1).min(last),
        (number + 4 * usize::from(number.is_multiple_of(5))).min(last),
    );
    format!(
        ".data
text{number} db 'Line {number}', 13, 10, '$'
sum{number}  dw 4 dup (0)
.code
part{number} proc uses si          ; adds up a table
        mov  cx, lengthof sum{number}
        xor  ax, ax
        mov  si, 0
again:  add  ax, sum{number}[si]   ; 累加
        add  si, type sum{number}
        loop again
        cmp  ax, LIMIT * 2 + 1
        ja   part{far}
        jb   done
        show text{number}
        mov  byte ptr [bx+si+2], 'x'
        call part{next}
done:   ret
part{number} endp

"
    )
}

/// A program of about so many lines, which ends at once.
pub fn source(lines: usize) -> String {
    let last = lines / 20 - 1;
    let body: String = (0..=last).map(|number| procedure(number, last)).collect();
    format!(
        ".model small\n.stack\nLIMIT equ 100\nshow macro text\nlea dx, text\nmov ah, 9\nint 21h\nendm\n\
         .code\n.startup\n.exit 0\n{body}end\n"
    )
}

/// The files of some types in a folder, in order.
pub fn files_in(folder: &Path, extensions: &[&str]) -> anyhow::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| {
        extensions
            .iter()
            .any(|&wanted| file.extension() == Some(wanted.as_ref()))
    });
    files.sort();
    Ok(files)
}

/// What a table calls a file.
pub fn name_of(file: &Path) -> String {
    file.file_stem().unwrap_or_default().display().to_string()
}
