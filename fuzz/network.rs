//! What other programs say: a Gomoku peer, and a tournament's manager.

#[path = "../src/games/gomoku/net/wire.rs"]
mod wire;

use std::io::{Cursor, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::LazyLock;

use int10::games::gomoku::net::{Address, Break, Change, Code, Duel, Fault, Packet};
use int10::games::gomoku::protocol;
use int10::games::gomoku::record::{Decision, Record};
use int10::games::gomoku::rules::Stone;
use wire::{Frame, Wire};

/// `END` cuts short whatever search the input asks for.
pub fn engine_protocol(bytes: &[u8]) -> bool {
    let mut answers = Vec::new();
    let orders = [bytes, b"\nEND\n"].concat();
    protocol::serve(Cursor::new(orders), &mut answers, 0).unwrap();
    answers.starts_with(b"OK")
}

/// An address and a join code. Neither is looked up or called.
pub fn invitation(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let (address, code) = text.split_once(' ').unwrap_or((&text, &text));
    let address = (address.parse::<Address>())
        .inspect(|address| assert_eq!(address.to_string().parse().as_ref(), Ok(address)));
    let code = (code.parse::<Code>())
        .inspect(|code| assert_eq!(code.to_string().parse().as_ref(), Ok(code)));
    address.is_ok() && code.is_ok()
}

/// Sends the bytes to this process itself, over loopback, and plays White against them.
pub fn conversation(bytes: &[u8]) -> bool {
    static LISTENER: LazyLock<TcpListener> =
        LazyLock::new(|| TcpListener::bind("127.0.0.1:0").unwrap());
    let mut peer = TcpStream::connect(LISTENER.local_addr().unwrap()).unwrap();
    let mut wire = Wire::new(LISTENER.accept().unwrap().0).unwrap();
    peer.write_all(bytes).unwrap();
    peer.shutdown(Shutdown::Write).unwrap();
    let (mut duel, mut game, mut played) = (Duel::new(Stone::White), Record::default(), false);
    let why = loop {
        match wire.receive() {
            Err(why) => break why,
            Ok(None) => {}
            Ok(Some(Frame::Packet(packet))) => match hear(packet, &mut duel, &mut game) {
                Ok(()) => played |= !game.board.moves().is_empty(),
                Err(fault) => break Break::Found(fault),
            },
            Ok(Some(_)) => wire.admit(),
        }
    };
    wire.close(&why);
    played
}

/// Agrees to everything, and answers each move at the first free point.
fn hear(packet: Packet, duel: &mut Duel, game: &mut Record) -> Result<(), Fault> {
    if let Packet::Table(table) = packet {
        table.follows(&game.board);
        (*duel, game.board) = (Duel::new(table.guest), table.board);
        return Ok(());
    }
    let (_, change) = duel.receive(packet, game)?;
    match change.or_else(|| duel.answer(true, game)?.1) {
        Some(Change::Played(point)) => game.board.play(point).unwrap(),
        Some(Change::TakenBack(count)) => (0..count).for_each(|_| _ = game.board.take_back()),
        Some(Change::Resigned) => game.decision = Some(Decision::Resigned(Stone::Black)),
        Some(Change::Rematch) => *game = Record::default(),
        Some(Change::Declined(_)) | None => {}
    }
    if duel.may_move(game) {
        let mut points = game.board.size().points();
        points.any(|point| game.board.play(point).is_ok());
    }
    Ok(())
}
