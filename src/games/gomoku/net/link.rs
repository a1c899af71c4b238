//! The thread that keeps a connection up, and the handle that a screen holds to it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::wire::{Frame, Wire};
use super::{Break, Fault, Packet};

/// The longest that an arriving packet waits to be noticed.
pub(super) const POLL: Duration = Duration::from_millis(20);
/// Events that may wait for a screen that is busy with something else.
const BACKLOG: usize = 256;

/// News from the network.
#[derive(Debug, PartialEq)]
pub enum Event {
    /// The other player, of this name, is there.
    Connected(String),
    /// The other player sent this.
    Packet(Packet),
    /// The connection broke, or could not be made. The link goes on waiting or trying.
    Down(Break),
    /// The same, but trying again would not help, so the link has stopped.
    Ended(Break),
    /// A host refused a caller; any game goes on undisturbed.
    TurnedAway(Fault),
}

/// One side's way of getting a peer.
pub(super) trait Door: Send + 'static {
    /// Does a little work, and gives an admitted peer and its name once there is one.
    fn open(&mut self, occupied: bool, news: &News) -> Option<(Wire, String)>;

    /// What a break means to this side.
    fn broke(&mut self, why: Break) -> Event;
}

/// The thread's end of the two queues. Strangers have their own, so that they can't crowd out the game.
pub(super) struct News {
    events: SyncSender<Event>,
    strangers: SyncSender<Event>,
}

impl News {
    pub fn tell(&self, event: Event) {
        // An error means that the handle is gone, which the thread learns from its orders.
        match event {
            Event::TurnedAway(_) => drop(self.strangers.try_send(event)),
            _ => drop(self.events.send(event)),
        }
    }
}

/// Something for the peer of one connection, counted from 1; a later peer must not get it.
struct Order {
    connection: u64,
    action: Result<Packet, Fault>,
}

/// A game's connection. Dropping it says goodbye and stops listening.
pub struct Link {
    orders: mpsc::Sender<Order>,
    events: Receiver<Event>,
    strangers: Receiver<Event>,
    /// Disconnects when the thread has ended.
    running: Receiver<()>,
    connection: u64,
    /// Whether the other player is there, as of the events taken so far.
    connected: bool,
}

impl Link {
    pub(super) fn start(door: impl Door) -> Link {
        let (orders, order_queue) = mpsc::channel();
        let (event_sender, events) = mpsc::sync_channel(BACKLOG);
        let (stranger_sender, strangers) = mpsc::sync_channel(8);
        let (alive, running) = mpsc::channel();
        let news = News {
            events: event_sender,
            strangers: stranger_sender,
        };
        thread::spawn(move || {
            serve(door, &order_queue, &news);
            drop(alive);
        });
        Link {
            orders,
            events,
            strangers,
            running,
            connection: 0,
            connected: false,
        }
    }

    /// The next event, without waiting.
    pub fn poll(&mut self) -> Option<Event> {
        loop {
            let event = self
                .events
                .try_recv()
                .or_else(|_| self.strangers.try_recv())
                .ok()?;
            match event {
                Event::Connected(_) => {
                    (self.connection, self.connected) = (self.connection + 1, true)
                }
                Event::Down(_) | Event::Ended(_) => self.connected = false,
                Event::Packet(_) if !self.connected => continue,
                Event::Packet(_) | Event::TurnedAway(_) => {}
            }
            return Some(event);
        }
    }

    /// Sends a packet to the other player.
    pub fn send(&self, packet: Packet) {
        self.order(Ok(packet));
    }

    /// Hangs up on a peer that broke the rules, and ignores what else it has sent.
    pub fn reject(&mut self, fault: Fault) {
        self.connected = false;
        self.order(Err(fault));
    }

    fn order(&self, action: Result<Packet, Fault>) {
        let _ = self.orders.send(Order {
            connection: self.connection,
            action,
        });
    }
}

impl Drop for Link {
    /// Waits a moment, so that a last move gets out before the program ends and the port is free again.
    fn drop(&mut self) {
        self.orders = mpsc::channel().0;
        let _ = self.running.recv_timeout(5 * POLL);
    }
}

fn serve(mut door: impl Door, orders: &Receiver<Order>, news: &News) {
    let (mut peer, mut connection) = (None::<Wire>, 0);
    loop {
        let order = match orders.recv_timeout(POLL) {
            Ok(order) => Some(order).filter(|order| order.connection == connection),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if let Some(mut wire) = peer.take() {
            match exchange(&mut wire, order, news) {
                Ok(()) => peer = Some(wire),
                Err(why) => {
                    wire.close(&why);
                    news.tell(door.broke(why));
                }
            }
        }
        if let Some((mut wire, name)) = door.open(peer.is_some(), news) {
            wire.admit();
            (peer, connection) = (Some(wire), connection + 1);
            news.tell(Event::Connected(name));
        }
    }
    if let Some(wire) = peer {
        wire.close(&Break::Left);
    }
}

fn exchange(wire: &mut Wire, order: Option<Order>, news: &News) -> Result<(), Break> {
    if let Some(order) = order {
        wire.send(&Frame::Packet(order.action?));
    }
    while let Some(frame) = wire.receive()? {
        let Frame::Packet(packet) = frame else {
            return Err(Fault::Nonsense.into());
        };
        news.tell(Event::Packet(packet));
    }
    Ok(())
}
