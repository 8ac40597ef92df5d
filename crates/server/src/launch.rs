//! Starting the server, and running it until it is told to stop.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result};
use game::{games, storage};
use messages::say;
use tokio::signal;

use crate::address::{Access, Addresses, PublicUrl};
use crate::state::{Content, Server};
use crate::{connections, limits, routes};

/// Where `hangman teach` listens unless it is told otherwise.
pub const CLASSROOM: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 2006);
/// The ports after a taken one are tried in order, so that a restart comes back to the same one.
const PORTS_TRIED: u16 = 10;

/// `hangman serve`, which listens exactly where it is told to. Somebody who starts it at a
/// terminal, for this computer alone, has come to play.
pub fn serve(
    address: SocketAddr,
    public: Option<PublicUrl>,
    renews_secret: bool,
    content: Content,
) -> Result<()> {
    let listener = TcpListener::bind(address).with_context(|| cannot_listen(address))?;
    let server = start(&listener, public, Access::Games, content, renews_secret)?;
    if server.addresses.is_private() && io::stdout().is_terminal() {
        open_in_browser(&server.addresses.local_url());
    }
    run(server, listener)
}

/// `hangman teach`, which lets a class into its rooms and opens the teacher's page.
pub fn teach(wanted: SocketAddr, content: Content) -> Result<()> {
    let listener = listen_near(wanted)?;
    let server = start(&listener, None, Access::Rooms, content, false)?;
    if !server.addresses.is_private() {
        tell(say!("teach-open-to-network"));
    }
    let ticket = server.keys.lock().ticket.clone();
    open_in_browser(&format!(
        "{}/#/enter/{ticket}",
        server.addresses.local_url()
    ));
    run(server, listener)
}

/// The menu's "Play in the browser", which lets no other computer in.
pub fn play(content: Content) -> Result<()> {
    let listener = listen_near((Ipv4Addr::LOCALHOST, CLASSROOM.port()).into())?;
    let server = start(&listener, None, Access::Rooms, content, false)?;
    open_in_browser(&server.addresses.local_url());
    run(server, listener)
}

fn start(
    listener: &TcpListener,
    public: Option<PublicUrl>,
    others: Access,
    content: Content,
    renews_secret: bool,
) -> Result<Arc<Server>> {
    let bound = listener.local_addr()?;
    let server = Server::new(
        Addresses {
            bound,
            public,
            others,
        },
        content,
        renews_secret,
    )?;
    tell(server.addresses.announcement(&server.keys.lock()));
    Ok(server)
}

fn run(server: Arc<Server>, listener: TcpListener) -> Result<()> {
    let housekeeper = Arc::clone(&server);
    thread::spawn(move || keep_house(&housekeeper));
    let runtime = tokio::runtime::Runtime::new()?;
    runtime.block_on(async {
        tokio::select! {
            served = connections::accept(listener, routes::router(Arc::clone(&server))) => served,
            stopped = told_to_stop() => stopped,
        }
    })?;
    // A search that is still under way has acknowledged nothing, so it is not waited for.
    runtime.shutdown_background();
    // This leaves everything in the one file, unless another program is using it.
    server.database.empty_log().ok();
    Ok(())
}

/// A store that fails is reported by every request, so the chores only try again in an hour.
fn keep_house(server: &Server) {
    loop {
        thread::sleep(limits::HOUR);
        storage::transact(&server.store, |tx| {
            games::drop_oldest(tx, limits::GAMES_KEPT)
        })
        .ok();
        server.database.empty_log().ok();
    }
}

/// Ctrl-C, or a service manager's signal.
#[cfg(unix)]
async fn told_to_stop() -> io::Result<()> {
    use signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        interrupted = signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn told_to_stop() -> io::Result<()> {
    signal::ctrl_c().await
}

/// Listens on the wanted port, or on one of the next few, or on any.
fn listen_near(wanted: SocketAddr) -> Result<TcpListener> {
    let listen = |port| -> io::Result<TcpListener> {
        // macOS and Windows would give us every address but the one that another program has,
        // and the teacher's browser would then reach that program.
        if wanted.ip().is_unspecified() {
            TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        }
        TcpListener::bind((wanted.ip(), port))
    };
    let ports = wanted.port()..=wanted.port().saturating_add(PORTS_TRIED);
    let near = ports.map(listen).find(Result::is_ok);
    let listener = near
        .unwrap_or_else(|| listen(0))
        .with_context(|| cannot_listen(wanted))?;
    let port = listener.local_addr()?.port();
    if ![0, port].contains(&wanted.port()) {
        tell(say!(
            "port-taken",
            taken = wanted.port().to_string(),
            port = port.to_string()
        ));
    }
    Ok(listener)
}

fn open_in_browser(url: &str) {
    tell(match open::that_detached(url) {
        Ok(()) => say!("browser-opened"),
        Err(_) => say!("browser-not-opened", link = url),
    });
}

fn cannot_listen(address: SocketAddr) -> String {
    say!("cannot-listen", address = address.to_string())
}

/// Whoever reads the address and closes the pipe still wants the server.
fn tell(line: String) {
    output::print(line).ok();
}
