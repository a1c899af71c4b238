//! The targets, and the inputs that each starts from.

use std::fs;
use std::path::Path;

use int10::workbench::samples::SAMPLES;

use crate::{files, network, screens};

/// A parser, with whatever its result is first used for.
pub struct Target {
    pub name: &'static str,
    /// Returns whether the input was accepted. A panic, a hang or a flood of memory is a finding.
    pub read: fn(&[u8]) -> bool,
    /// Inputs that it accepts.
    pub seeds: fn() -> Seeds,
}

type Seeds = Vec<Vec<u8>>;

const fn target(name: &'static str, read: fn(&[u8]) -> bool, seeds: fn() -> Seeds) -> Target {
    Target { name, read, seeds }
}

#[rustfmt::skip]
pub const TARGETS: &[Target] = &[
    target("levels", files::levels, || texts(&LEVELS)),
    target("moves", files::moves, || texts(&["rRRR", "3r2(uD)\nlL"])),
    target("sgf", files::records, || texts(&[SGF])),
    target("psq", files::records, || texts(&[PSQ])),
    target("input-script", files::input_script, || project_files("tests/tour", "txt")),
    target("bios-script", files::bios_script, bios_scripts),
    target("tune", files::tune, tunes),
    target("glyphs", files::glyphs, || project_files("fonts", "glyphs")),
    target("assembly", files::assembly, sources),
    target("executable", files::executable, executables),
    target("cases", files::cases, || texts(&[CASES])),
    target("engine-protocol", network::engine_protocol, || texts(&[ORDERS])),
    target("network", network::conversation, || texts(&CONVERSATIONS)),
    target("invitation", network::invitation, || texts(&["[::1]:5510 K10-7QZ-M4X", "pc.lan klo7qzm4x"])),
    target("prompt", screens::prompt, || texts(&PROMPTS)),
    target("jump", screens::jump, || texts(&["1,000", "2^63 + 1"])),
    target("saves", screens::saves, saves),
];

const LEVELS: [&str; 3] = [
    "Set\n\nOne\n\n######\n#@$ .#\n######\nTitle: One\nComment: a\n\nSolution 2/2\nRR\n",
    "; 2\n5#|#pb.#|5#\nAuthor: b\nComment:\nlong\nComment-End:\n\n2(3#)\n#+*$-#\n\t6#\n",
    "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><SokobanLevels><Title>T</Title><LevelCollection>\
     <Level Id=\"a\"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>",
];
const SGF: &str = "(;GM[4]FF[4]SZ[15:13]RU[Renju]PB[a]PW[b]DT[2001]RE[B+R]AB[aa:ab]AW[ca][cb]\
    ;B[hh]C[x\\]y];W[ii](;B[];W[jj])(;B[ee]))\n(;GM[4]SZ[9];B[ee];W[resign])";
const PSQ: &str = "Piskvorky 20x20, 11:11, 0\r\n10,10,5\r\n11,11,0\r\n9,10\r\na.exe\r\nb.exe\r\n-1\r\n1,Renju\r\n";
const CASES: &str = "# a\n[small]\nkeys: 3\\n4\\e\\s\ncontains: = 7\nexit: 0\noutput:\n| a\n\n\
    【二】\nscreen:\n|\n|  Hi\ncolours:\n| 07*4 1E*5\n";
const ORDERS: &str = "START 15\nINFO rule 4\nINFO timeout_turn 1\nINFO time_left 9\nINFO max_memory 1\n\
    BEGIN\nTURN 1,1\nTAKEBACK 1,1\nPLAY 2,2\nBOARD\n7,7,1\n8,8,2\nDONE\nYXBOARD\n3,3,3\nDONE\n\
    YXSHOWFORBID\nRECTSTART 9,7\nRESTART\nABOUT\n";
const CONVERSATIONS: [&str; 2] = [
    r#"int10-gomoku 1
{"welcome":{"name":"a"}}
{"table":{"id":7,"board":{"size":[15,15],"rule":"renju","moves":[[7,7],[6,6]]},"guest":"white","resigned":null,"times":[0,1]}}
{"move":{"after":2,"point":[8,8]}}
{"ask":{"wish":"undo","after":4}}
"resign"
{"ask":{"wish":"rematch","after":0}}
"#,
    r#"int10-gomoku 1
{"hello":{"code":"K107QZM4X","name":"b"}}
"ping"
{"move":{"after":0,"point":[1,1]}}
{"answer":["undo",true]}
{"refuse":{"version":2}}
"#,
];
const PROMPTS: [&str; 2] = [
    "r\nr ax\n12\nr f\ncy\ne 200 1 'ab'\nd ds:200 l 10\nf 300 310 0 ff\nh 1 2\n?\n",
    "a 100\nmov ax,[bx+si+4]\nrep movsb\njmp 100\ndb 1,'a'\n\nu 100 110\nt 2\np\ng=100 105\nr\n",
];

fn texts(texts: &[&str]) -> Seeds {
    texts.iter().map(|&text| text.into()).collect()
}

fn project_files(folder: &str, extension: &str) -> Seeds {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|its| its == extension));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

/// The file of effects has no line that plays them in turn.
fn tunes() -> Seeds {
    let mut files = project_files("sounds", "txt");
    files.retain(|file| String::from_utf8_lossy(file).contains("\nplay "));
    files
}

fn bios_scripts() -> Seeds {
    let lessons = int10::lab::LESSONS.iter();
    (lessons.map(|lesson| format!("{}\n{}", lesson.scene, lesson.answer).into())).collect()
}

fn sources() -> Seeds {
    let samples = SAMPLES.iter().map(|sample| sample.source.into());
    samples
        .chain(project_files("tests/asm/sources", "asm"))
        .collect()
}

fn executables() -> Seeds {
    let programs = sources()
        .into_iter()
        .filter_map(|source| files::assemble(&source).ok());
    programs.map(|program| program.bytes).collect()
}

fn saves() -> Seeds {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.1.0/data");
    let seed = |(n, (file, ..)): (u8, &screens::Save)| {
        let saved = fs::read(data.join(file)).unwrap();
        let compact = serde_json::from_slice::<serde_json::Value>(&saved).unwrap();
        [&[n], compact.to_string().as_bytes()].concat()
    };
    (0..).zip(screens::SAVES).map(seed).collect()
}
