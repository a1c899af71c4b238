//! The rasteriser beside a memcpy of the frame.

use std::hint::black_box;
use std::time::Duration;

use int10::bios::{Bios, Call, Text};
use int10::video::{Adapter, Attribute, Blink, Cell, HEIGHT, Position, Raster, WIDTH};

use crate::report::{ratio, row, table};
use crate::timing::{least, timed};

const RUNS: usize = 4000;

/// A screen of random characters. Screens of odd and even seeds differ in every cell.
fn random_screen(seed: u8, chinese: bool) -> Bios {
    let (mut bios, mut rng) = (Bios::default(), fastrand::Rng::with_seed(seed.into()));
    let attribute = |rng: &mut fastrand::Rng| Attribute(rng.u8(..) & 0xFE | seed & 1);
    for at in Position::all() {
        let cell = Cell {
            character: rng.u8(14..),
            attribute: attribute(&mut rng),
        };
        bios.call(Call::SetCursor { page: 0, to: at });
        bios.call(Call::WriteCharacter {
            page: 0,
            character: cell.character,
            attribute: Some(cell.attribute),
            count: 1,
        });
    }
    for row in (0..25).filter(|_| chinese) {
        let text = (0..40).map(|_| rng.char('一'..='仿')).collect();
        bios.call(Call::WriteWide {
            page: 0,
            at: Position::new(row, 0),
            attribute: attribute(&mut rng),
            text,
        });
    }
    bios
}

/// The time to go from one screen to the other.
fn flip(screens: [&Adapter; 2]) -> Duration {
    let (mut raster, mut turn) = (Raster::of(screens[0]), 0);
    least(RUNS, || {
        turn += 1;
        timed(|| black_box(&mut raster).update(screens[turn % 2], Blink::LIT))
    })
}

pub fn run() -> anyhow::Result<()> {
    let (source, mut target) = (vec![1_u32; WIDTH * HEIGHT], vec![0; WIDTH * HEIGHT]);
    let memcpy = least(RUNS, || {
        timed(|| black_box(&mut target).copy_from_slice(black_box(&source)))
    });
    let first = random_screen(0, false);
    let mut changed = first.clone();
    let text = Text::Uniform(b"x".to_vec(), Attribute(0x1F));
    changed.call(Call::WriteString {
        page: 0,
        at: Position::new(9, 9),
        text,
        move_cursor: false,
    });
    let cases = [
        ("full frame", first.clone(), random_screen(1, false)),
        (
            "full frame of Chinese",
            random_screen(0, true),
            random_screen(1, true),
        ),
        ("one cell changed", first, changed),
    ];
    table(
        &format!("The least of {RUNS} runs, on screens of random characters."),
        &["rasterising", "time, against a memcpy of the frame"],
    );
    for (name, one, other) in cases {
        let time = ratio(flip([one.adapter(), other.adapter()]), memcpy);
        row!("{name}", "{time}");
    }
    Ok(())
}
