//! Accepting connections, and closing those that are idle before the system runs out.

use std::io;
use std::pin::pin;
use std::time::{Duration, Instant};

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use messages::say;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::sleep;

use crate::address::Peer;
use crate::limits;

const MOST_FILES: u64 = 1 << 16;
/// Kept free for the store and the runtime.
const OTHER_FILES: usize = 32;
/// A new connection has this long to bring its request.
const GRACE: Duration = Duration::from_millis(200);

pub async fn accept(listener: std::net::TcpListener, router: Router) -> io::Result<()> {
    let files = rlimit::increase_nofile_limit(MOST_FILES)?;
    let roomy = (files as usize).saturating_sub(OTHER_FILES) * 3 / 4;
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let (service, crowded) = (TowerToHyperService::new(router), watch::Sender::new(()));
    let mut last_said: Option<Instant> = None;
    loop {
        let accepted = listener.accept().await;
        if accepted.is_err() || crowded.receiver_count() > roomy {
            crowded.send_replace(());
            if last_said.is_none_or(|then| then.elapsed() > limits::IDLE_TIME) {
                output::note(say!("few-connections", files = files));
                last_said = Some(Instant::now());
            }
        }
        let Ok((stream, peer)) = accepted else {
            sleep(GRACE).await;
            continue;
        };
        stream.set_nodelay(true).ok();
        let ip = peer.ip();
        let is_local =
            ip.to_canonical().is_loopback() || stream.local_addr().is_ok_and(|own| own.ip() == ip);
        let service = service.clone();
        let mut crowded = crowded.subscribe();
        let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(Peer { ip, is_local });
            service.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            // The wait for a request's head starts when the reply before it has gone.
            http.timer(TokioTimer::new())
                .header_read_timeout(limits::IDLE_TIME);
            let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
            let must_make_room = async {
                sleep(GRACE).await;
                crowded.changed().await
            };
            tokio::select! {
                _ = connection.as_mut() => return,
                _ = must_make_room => connection.as_mut().graceful_shutdown(),
            }
            connection.await.ok();
        });
    }
}
