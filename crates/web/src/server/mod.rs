//! Listening, on a thread that lives as long as phones are wanted.

mod files;
mod guard;
mod limits;
mod lobby;
mod routes;

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ConnectInfo;
use deruijter_core::i18n::{Explain, Language, t};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
pub use lobby::{Lobby, Queued, ServerRequest};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{sleep, timeout};

use crate::refusal::Refusal;

/// The game's year, and well below the ports that Windows reserves.
const USUAL_PORT: u16 = 1907;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListenError {
    address: SocketAddr,
    kind: ErrorKind,
    said: String,
}

/// On the port that was asked for, or else on the first of several that will do.
pub fn bind(
    ip: IpAddr,
    asked: Option<u16>,
    last: Option<u16>,
) -> Result<(TcpListener, SocketAddr), ListenError> {
    let on = |port| {
        let bound = TcpListener::bind((ip, port)).and_then(|it| Ok((it.local_addr()?, it)));
        let (address, listener) = bound.map_err(|it| ListenError::new((ip, port).into(), it))?;
        Ok((listener, address))
    };
    let mut usual = last.into_iter().chain(USUAL_PORT..USUAL_PORT + 10);
    asked.map_or_else(|| usual.find_map(|port| on(port).ok()).map_or_else(|| on(0), Ok), on)
}

/// Dropping it closes the port and every connection.
pub struct Server {
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(listener: TcpListener, lobby: Arc<Lobby>) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        runtime.spawn(accept(listener, lobby));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("phones".into()).spawn(move || {
            _ = runtime.block_on(stopped);
        })?;
        Ok(Self { stop: Some(stop), thread: Some(thread) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Not `axum::serve`, which limits neither the connections nor the time that headers may take.
async fn accept(listener: tokio::net::TcpListener, lobby: Arc<Lobby>) {
    let router = routes::router(&lobby);
    let apologies = Arc::new(Semaphore::new(limits::APOLOGIES));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        // The computer's own browser gets past a firewall that keeps every phone out.
        if stream.local_addr().is_ok_and(|own| own.ip() != peer.ip()) {
            lobby.note_a_visit();
        }
        let (lobby, router) = (Arc::clone(&lobby), router.clone());
        if lobby.meter().connect(peer.ip(), Instant::now()) {
            let counted = Counted(lobby, peer.ip());
            tokio::spawn(async move {
                _ = timeout(limits::CONNECTION_LASTS, converse(stream, peer, router)).await;
                drop(counted);
            });
        } else if let Ok(turn) = Arc::clone(&apologies).try_acquire_owned() {
            tokio::spawn(async move {
                _ = timeout(Duration::from_secs(1), apologise(stream, lobby.lang)).await;
                drop(turn);
            });
        }
    }
}

/// A connection gives its place back, also when its server is dropped for one on a new address.
struct Counted(Arc<Lobby>, IpAddr);

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.meter().disconnect(self.1);
    }
}

async fn converse(stream: TcpStream, peer: SocketAddr, router: Router) {
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits::HEAD_TAKES)
        .max_buf_size(limits::HEAD);
    _ = http.serve_connection(TokioIo::new(stream), service).await;
}

/// Says that the table is full, without looking at the request.
async fn apologise(mut stream: TcpStream, lang: Language) -> io::Result<()> {
    let words = Refusal::Full.explain(lang);
    let head = "content-type: text/plain; charset=utf-8\r\nretry-after: 1\r\nconnection: close";
    let (status, length) = (Refusal::Full.status(), words.len());
    let reply = format!("HTTP/1.1 {status}\r\n{head}\r\ncontent-length: {length}\r\n\r\n{words}");
    stream.write_all(reply.as_bytes()).await?;
    stream.shutdown().await?;
    // To close with the request unread would reset the connection, and lose the reply.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
}

impl ListenError {
    #[expect(clippy::needless_pass_by_value, reason = "it is handed to `map_err`")]
    pub(crate) fn new(address: SocketAddr, error: io::Error) -> Self {
        Self { address, kind: error.kind(), said: error.to_string() }
    }
}

impl Explain for ListenError {
    fn explain(&self, lang: Language) -> String {
        let (address, port) = (self.address.ip().to_string(), self.address.port().to_string());
        match self.kind {
            ErrorKind::AddrInUse => t!(lang, "listen-in-use", address = address, port = port),
            ErrorKind::AddrNotAvailable => t!(lang, "listen-not-ours", address = address),
            ErrorKind::PermissionDenied => t!(lang, "listen-denied", port = port),
            _ => t!(lang, "listen-failed", address = address, cause = self.said.as_str()),
        }
    }
}
