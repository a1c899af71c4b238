//! Feeds each parser that the project wrote. `fuzz/README.md` says how to run it.

// `fuzz/instrument` sets `fuzzing`.
#![allow(unexpected_cfgs)]

mod files;
mod network;
mod screens;
mod targets;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use targets::{TARGETS, Target};

/// A folder of this process's own.
static SCRATCH: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = env::temp_dir().join(format!("int10-fuzz-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    folder.canonicalize().unwrap()
});

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let Some((name, rest)) = arguments.split_first() else {
        return TARGETS
            .iter()
            .for_each(|target| println!("{}", target.name));
    };
    let target = TARGETS.iter().find(|target| target.name == name);
    run(target.expect("the name of a target"), rest);
}

/// Replays files.
#[cfg(not(fuzzing))]
fn run(target: &'static Target, files: &[String]) {
    for file in files {
        let accepted = (target.read)(&fs::read(Path::new(file)).unwrap());
        println!("{file}: {}", if accepted { "accepted" } else { "refused" });
    }
    let seeds = (target.seeds)();
    let accepted = seeds.iter().filter(|seed| (target.read)(seed)).count();
    println!("{accepted} of {} seeds accepted", seeds.len());
    fs::remove_dir_all(&*SCRATCH).unwrap();
}

/// Hands over to libFuzzer. The first argument is the folder of the corpus, which gets the seeds.
#[cfg(fuzzing)]
fn run(target: &'static Target, arguments: &[String]) {
    use std::ffi::{CString, c_char, c_int};

    static CHOSEN: std::sync::OnceLock<&Target> = std::sync::OnceLock::new();
    type Callback = unsafe extern "C" fn(*const u8, usize) -> c_int;
    #[link(name = "Fuzzer", kind = "static")]
    #[link(name = "stdc++")]
    unsafe extern "C" {
        fn LLVMFuzzerRunDriver(count: &mut c_int, words: &mut *mut *mut c_char, one: Callback);
    }
    unsafe extern "C" fn one(start: *const u8, length: usize) -> c_int {
        // SAFETY: libFuzzer passes a buffer of this length.
        (CHOSEN.wait().read)(unsafe { std::slice::from_raw_parts(start, length) });
        0
    }

    CHOSEN.get_or_init(|| target);
    let corpus = Path::new(&arguments[0]);
    fs::create_dir_all(corpus).unwrap();
    for (n, seed) in (target.seeds)().iter().enumerate() {
        fs::write(corpus.join(format!("seed-{n}")), seed).unwrap();
    }
    let words = env::args().take(1).chain(arguments.iter().cloned());
    let mut words: Vec<_> = words
        .map(|word| CString::new(word).unwrap().into_raw())
        .collect();
    // SAFETY: the words are C strings, and are never freed.
    unsafe { LLVMFuzzerRunDriver(&mut (words.len() as c_int), &mut words.as_mut_ptr(), one) }
}

#[test]
fn every_target_accepts_its_seeds_and_survives_some_damage() {
    let mut random = fastrand::Rng::with_seed(1);
    for target in TARGETS {
        let seeds = (target.seeds)();
        assert!(!seeds.is_empty(), "{}", target.name);
        for (n, mut seed) in seeds.into_iter().enumerate().take(4) {
            assert!((target.read)(&seed), "{} refuses seed {n}", target.name);
            for _ in 0..3 {
                let [from, to] = [(); 2].map(|()| random.usize(..seed.len()));
                seed[to] = seed[from];
                (target.read)(&seed);
            }
        }
    }
    fs::remove_dir_all(&*SCRATCH).unwrap();
}
