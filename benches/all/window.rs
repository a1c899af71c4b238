//! The two windows beside DOSBox: time to the first frame, idle CPU, memory, and the time from a
//! key to the frame that shows it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::protocol::xproto::{
    ConnectionExt, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, KeyPressEvent,
};

use crate::desktop::{Capture, Desktop, Process};
use crate::process;
use crate::report::{figure, frames, ratio, row, table};
use crate::timing::spread;

const STARTS: usize = 3;
const PRESSES: usize = 9;
const IDLE: Duration = Duration::from_secs(3);
/// Longer than any cursor takes to blink.
const BLINK: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
struct Subject<'a> {
    program: &'a str,
    name: &'static str,
    title: &'static str,
    /// The X key code of a key that changes the screen each time.
    key: u8,
    /// Tells the first frame from an empty window, or a splash screen.
    is_ready: fn(&Capture) -> bool,
}

const DOSBOX: Subject = Subject {
    program: "dosbox",
    name: "dosbox",
    title: "DOSBox",
    key: 38, // A
    // The blue panel above its prompt.
    is_ready: |capture| capture.at(320, 24) == [0, 0, 0xAA],
};
const PIXELS: Subject = Subject {
    program: env!("CARGO_BIN_EXE_int10"),
    name: "pixels",
    title: "int10",
    key: 114, // Right
    // The status line, which is drawn last.
    is_ready: |capture| capture.at(0, capture.size[1] - 1) != [0; 3],
};
const MINIFB: Subject = Subject {
    name: "minifb",
    ..PIXELS
};

struct Figures {
    first_frame: Duration,
    idle_share: f64,
    memory_mib: f64,
    key: Duration,
}

pub fn run(dosbox: &Path) -> anyhow::Result<()> {
    let find = |program| process::find(program, "the windows");
    let Some((dosbox, _)) = find(dosbox).zip(find(Path::new("Xvfb"))) else {
        return Ok(());
    };
    let (desktop, program) = (Desktop::start(), &dosbox.to_string_lossy());
    let peer = Subject { program, ..DOSBOX }.measure(&desktop);
    table(
        &format!(
            "Under Xvfb, in the main menu, muted. The first frame is the median of {STARTS} warm starts (for DOSBox, \
             its prompt), idle CPU is taken over {IDLE:?}, and the key is the median of {PRESSES}."
        ),
        &[
            "against DOSBox",
            "times as soon to the first frame",
            "idle CPU",
            "memory",
            "key to picture, in frames",
        ],
    );
    for subject in [PIXELS, MINIFB] {
        let (name, own) = (subject.name, subject.measure(&desktop));
        let sooner = ratio(peer.first_frame, own.first_frame);
        let idle = figure(own.idle_share / peer.idle_share);
        let (memory, mib) = (figure(own.memory_mib / peer.memory_mib), own.memory_mib);
        let key = frames(own.key);
        row!(
            "`{name}`",
            "{sooner}",
            "{idle}",
            "{memory} ({mib:.0} MiB)",
            "{key}"
        );
    }
    Ok(())
}

impl Subject<'_> {
    fn measure(&self, desktop: &Desktop) -> Figures {
        let home = TempDir::new().unwrap();
        // This start fills the caches, and is not timed.
        drop(self.start(desktop, &home));
        let [first_frame, _] = spread((0..STARTS).map(|_| self.start(desktop, &home).2));
        let (process, window, _) = self.start(desktop, &home);
        desktop.focus(window);
        sleep(Duration::from_secs(1));
        let (before, start) = (cpu_seconds(&process), Instant::now());
        sleep(IDLE);
        Figures {
            first_frame,
            idle_share: (cpu_seconds(&process) - before) / start.elapsed().as_secs_f64(),
            memory_mib: resident_mib(&process),
            key: spread((0..PRESSES).map(|_| self.press(desktop, window)))[0],
        }
    }

    /// The process, its window, and the time until its first frame.
    fn start(&self, desktop: &Desktop, home: &TempDir) -> (Process, u32, Duration) {
        let mut command = Command::new(self.program);
        if self.name != DOSBOX.name {
            command
                .args(["--mute", "--backend", self.name, "--data-dir"])
                .arg(home.path());
        }
        command
            .env("HOME", home.path())
            .env("SDL_AUDIODRIVER", "dummy");
        desktop
            .adopt(&mut command)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let start = Instant::now();
        let process = Process::start(&mut command);
        let window = watch(self.name, || {
            let window = desktop.find(self.title)?;
            desktop
                .capture(window)
                .filter(self.is_ready)
                .map(|_| window)
        });
        (process, window, start.elapsed())
    }

    /// The time from a key to a picture that blinking alone doesn't give.
    fn press(&self, desktop: &Desktop, window: u32) -> Duration {
        let (mut known, start) = (Vec::new(), Instant::now());
        while start.elapsed() < BLINK {
            known.extend(
                desktop
                    .capture(window)
                    .filter(|capture| !known.contains(capture)),
            );
            sleep(Duration::from_millis(20));
        }
        let start = Instant::now();
        for response_type in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            let event = KeyPressEvent {
                response_type,
                detail: self.key,
                root: desktop.root,
                event: window,
                same_screen: true,
                ..KeyPressEvent::default()
            };
            desktop
                .x
                .send_event(false, window, EventMask::KEY_PRESS, event)
                .unwrap();
        }
        watch(self.name, || {
            desktop
                .capture(window)
                .filter(|capture| !known.contains(capture))
        });
        start.elapsed()
    }
}

/// Looks about once a millisecond.
fn watch<T>(name: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed().as_secs() < 20, "{name} showed nothing new");
        sleep(Duration::from_millis(1));
    }
}

/// Of all its threads, to the nanosecond.
fn cpu_seconds(process: &Process) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap();
    let time = |thread: fs::DirEntry| {
        let statistics = fs::read_to_string(thread.path().join("schedstat")).unwrap();
        first_number(&statistics) / 1e9
    };
    threads.flatten().map(time).sum()
}

fn resident_mib(process: &Process) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
    first_number(status.split_once("VmRSS:").unwrap().1) / 1024.0
}

fn first_number(text: &str) -> f64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}
