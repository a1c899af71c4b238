//! `int10 bios`: plays a script of int 10h calls.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Value, json};

use super::{Options, Outcome};
use crate::bios::{Bios, Registers, script};
use crate::host::save_screen;
use crate::video::Adapter;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "SCRIPT")]
    file: PathBuf,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "OUT")]
    screen: Option<PathBuf>,
}

pub fn run(arguments: Arguments, _: &Options) -> Outcome {
    let Arguments { file, json, screen } = arguments;
    let mut bios = Bios::default();
    let played = script::play_file(&file, &mut bios)?;
    let returned: Vec<Registers> = played.into_iter().map(|(_, registers)| registers).collect();
    if let Some(path) = screen.or((!json).then(|| "-".into())) {
        save_screen(bios.adapter(), &path)?;
    }
    if json {
        io::stdout().write_all(format!("{}\n", report(&returned, bios.adapter())).as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn report(returned: &[Registers], adapter: &Adapter) -> Value {
    let hex = |word: u16| format!("{word:04X}");
    let call = |&Registers { ax, bx, cx, dx }| json!({ "ax": hex(ax), "bx": hex(bx), "cx": hex(cx), "dx": hex(dx) });
    json!({
        "calls": returned.iter().map(call).collect::<Value>(),
        "vram": adapter.memory().iter().map(|byte| format!("{byte:02x}")).collect::<String>(),
        "cursors": adapter.cursors().map(|at| [at.row, at.column]),
        "cursor_shape": [adapter.cursor_shape().start, adapter.cursor_shape().end],
        "active_page": adapter.active_page(),
        "mode": adapter.mode(),
    })
}
