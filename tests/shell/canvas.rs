//! What a screen describes is what the adapter shows, whatever was there before.

use std::array;

use int10::bios::Call;
use int10::input::Event;
use int10::text::Lang;
use int10::ui::{Align, Canvas, Context, Kind, Rect, Screen, Shape, Sheet};
use int10::video::{Attribute, Colour, Raster, WIDTH};

use crate::common::Player;

/// Draws frame `n`, and goes on to the next at each key.
struct Film(u64, fn(&mut Canvas, u64));

impl Screen for Film {
    type Command = ();

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        (self.1)(canvas, self.0);
    }

    fn run(&mut self, (): (), _: &mut Context) {}

    fn input(&mut self, _: Event, _: &mut Context) {
        self.0 += 1;
    }

    fn kind(&self) -> Kind {
        Kind::Exclusive
    }
}

fn film(first: u64, draw: fn(&mut Canvas, u64)) -> Player {
    Player::new(Lang::English, |context| context.open(Film(first, draw)))
}

fn noise(canvas: &mut Canvas, frame: u64) {
    let mut rng = fastrand::Rng::with_seed(frame);
    for _ in 0..3000 {
        let (at, attribute) = (
            (rng.i32(-1..81), rng.i32(-1..26)),
            Attribute(0x1E + rng.u8(..2)),
        );
        match rng.u8(..4) {
            0 => _ = canvas.put(at, ['汉', '字', 'Ж', '─'][rng.usize(..4)], attribute),
            1 => {
                let (pattern, edge) = (rng.u16(..10) + frame as u16, rng.u16(..3));
                let row = |y: u16| (pattern * 37 + y * 11) & 0xFF;
                let pixels = array::from_fn(|y| {
                    row(y as u16) << 1 | [0, 1, row(y as u16) & 1][usize::from(edge)]
                });
                canvas.shape(at, Shape::new(pixels, '*'), attribute);
            }
            _ => canvas.byte(
                at,
                (frame as u8).wrapping_mul(20).wrapping_add(rng.u8(..20)),
                attribute,
            ),
        }
    }
}

#[test]
fn a_glyph_file_may_have_any_line_ends() {
    let text = include_str!("../../fonts/pointers.glyphs");
    let clean = int10::ui::Sheet::parse(text).unwrap();
    for end in ["\r\n", "\r", "\r\r\n"] {
        let saved = text.replace('\n', end) + "\x1A";
        assert_eq!(int10::ui::Sheet::parse(&saved).unwrap(), clean);
    }
}

#[test]
fn a_frame_looks_the_same_after_any_other() {
    let mut player = film(0, noise);
    for frame in 1..14 {
        player.play("key x");
        let mut fresh = film(frame, noise);
        assert_eq!(player.screen(), fresh.screen());
        assert!(
            Raster::of(player.app.present()).pixels() == Raster::of(fresh.app.present()).pixels(),
            "frame {frame}"
        );
    }
}

#[test]
fn shapes_show_all_nine_columns() {
    const ROWS: [[u16; 2]; 3] = [
        [0b1_0000_0010, 0b0_1000_0000],
        [0b1_0000_0001, 0b0_0000_0011],
        [0b1_0000_0011, 0b0_1000_0000],
    ];
    let mut player = film(0, |canvas, _| {
        for (x, rows) in (0..).zip(ROWS) {
            canvas.shape(
                (x, 0),
                Shape::new(array::from_fn(|y| rows[y % 2]), '*'),
                Colour::White.on(Colour::Black),
            );
        }
    });
    let raster = Raster::of(player.app.present());
    let row = |cell: usize, y: usize| {
        raster.pixels()[y * WIDTH + 9 * cell..][..9]
            .iter()
            .fold(0, |bits, pixel| bits << 1 | (pixel & 1) as u16)
    };
    assert_eq!(array::from_fn(|cell| [row(cell, 0), row(cell, 1)]), ROWS);
    player.sees("***");
}

#[test]
fn one_changed_cell_is_two_calls() {
    let mut player = film(0, |canvas, frame| {
        _ = canvas.print((5, 5), format!("Moves {frame}"), Attribute(0x1E))
    });
    player.screen();
    let before = player.app.shown().trace().unwrap().calls().len();
    player.play("key x");
    let calls: Vec<Call> = player
        .app
        .shown()
        .trace()
        .unwrap()
        .calls()
        .iter()
        .skip(before)
        .cloned()
        .collect();
    assert!(
        matches!(
            calls[..],
            [
                Call::SetCursor { .. },
                Call::WriteCharacter {
                    character: b'1',
                    count: 1,
                    ..
                }
            ]
        ),
        "{calls:?}"
    );
}

#[test]
fn long_text_is_cut_and_only_the_catalogues_count_as_a_fault() {
    let mut player = film(0, |canvas, frame| {
        let text = if frame == 0 {
            "名字很长很长".into()
        } else {
            int10::msg!("ui-problem")
        };
        canvas.line(Rect::new(0, 0, 6, 1), Align::Left, text, Attribute(7));
    });
    player.sees("名字…");
    player.app.handle(Event::Key('x'.into()));
    assert!(player.app.present().text().starts_with("A pro…\n"));
    assert_eq!(player.app.drawing_faults().len(), 1);
}

#[test]
fn a_glyph_file_that_vga_cannot_draw_is_refused_at_its_line() {
    let file = |last: &str| {
        format!(
            "; note\r\n[dot]\r\n|o|\r\n{}{last}",
            "......###\r\n".repeat(15)
        )
    };
    assert_eq!(
        Sheet::parse(&file(".........")).unwrap()["dot"].ink(8, 0),
        '#'
    );
    for (last, cause) in [
        (".......#.", "glyphs-cannot-draw"),
        ("a........", "glyphs-cannot-draw"),
        ("...", "glyphs-wrong-size"),
    ] {
        let (line, error) = Sheet::parse(&file(last)).unwrap_err();
        assert_eq!((line, error.id()), (19, Some(cause)));
    }
}
