//! The three ways to start the server.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use anyhow::{Context, Result};
use lists::WordList;
use messages::say;

use super::{Server, lock};
use crate::cli;

const USUAL_PORT: u16 = 2006;
/// The ports after a taken one are tried in order, so that a restart comes back to the same one.
const PORTS_TRIED: u16 = 10;
pub const CLASSROOM: SocketAddr = usual(Ipv4Addr::UNSPECIFIED);

/// `hangman serve`, which listens exactly where it is told to.
pub fn serve(args: &cli::Serve, files: Vec<WordList>) -> Result<()> {
    let listener = TcpListener::bind(args.listen).with_context(|| cannot_listen(args.listen))?;
    let server = Server::new(&listener, args.public_url.clone(), args.new_secret, files)?;
    tell(server.addresses.announcement(&lock(&server.teacher)));
    server.run(listener)
}

/// Lets a class in, and opens the teacher's page.
pub fn teach(wanted: SocketAddr, files: Vec<WordList>) -> Result<()> {
    let listener = listen_near(wanted)?;
    let server = Server::new(&listener, None, false, files)?;
    let (addresses, port) = (&server.addresses, listener.local_addr()?.port());
    tell(addresses.announcement(&lock(&server.teacher)));
    if ![0, port].contains(&wanted.port()) {
        let [taken, port] = [wanted.port(), port].map(|number| number.to_string());
        tell(say!("port-taken", taken = taken, port = port));
    }
    if !addresses.is_private() {
        tell(say!("teach-open-to-network"));
    }
    let ticket = lock(&server.teacher).ticket.clone();
    open_in_browser(&format!("{}/#/enter/{ticket}", addresses.local_url()));
    server.run(listener)
}

const fn usual(ip: Ipv4Addr) -> SocketAddr {
    SocketAddr::new(std::net::IpAddr::V4(ip), USUAL_PORT)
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
    near.unwrap_or_else(|| listen(0))
        .with_context(|| cannot_listen(wanted))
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
