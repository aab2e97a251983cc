//! What every request must pass, and what every response carries.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{
    ACCEPT_LANGUAGE, CACHE_CONTROL, CONTENT_SECURITY_POLICY, COOKIE, HOST, ORIGIN, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use deruijter_core::host::Token;
use deruijter_core::i18n::Language;
use tokio::time::timeout;

use super::{Lobby, limits};
use crate::refusal::Refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
    font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
/// Nobody on the internet can point a name with one of these endings at this computer.
const HOME_NAMES: [&str; 4] = [".local", ".home.arpa", ".internal", ".localhost"];

/// Who makes a request.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub ip: IpAddr,
    pub lang: Language,
    /// `None` until it has given the code.
    phone: Option<Token>,
}

impl Visitor {
    pub fn phone(self) -> Result<Token, Refusal> {
        self.phone.ok_or(Refusal::NoCode)
    }
}

/// For a phone that has given the code. It is `Lax`, because a camera app counts as another site.
/// Cookies ignore the port, so each table names its own, and lets it lapse before they pile up.
pub fn new_cookie(lobby: &Lobby) -> String {
    let (code, pass, phone) = (lobby.code, lobby.pass, Token::random());
    format!("deruijter-{code}={pass}.{phone}; Path=/; Max-Age=7776000; HttpOnly; SameSite=Lax")
}

pub async fn guard(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let lang = language(headers).unwrap_or(lobby.lang);
    let visitor = Visitor { ip: peer.ip(), lang, phone: phone(headers, lobby.pass) };
    let may_ask = lobby.meter().request(visitor.ip, Instant::now());
    let mut response = if !may_ask {
        Refusal::TooFast.into_response()
    } else if is_ours(headers, request.method().is_safe()) {
        visitor.phone.inspect(|&it| lobby.note_sign(it, false));
        request.extensions_mut().insert(visitor);
        let answer = timeout(limits::REQUEST_TAKES, next.run(request)).await;
        answer.unwrap_or_else(|_| Refusal::TooSlow.into_response())
    } else {
        Refusal::Foreign.into_response()
    };
    if let Some(refusal) = response.extensions_mut().remove::<Refusal>() {
        response = refusal.response(lang);
    }
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
        (CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// A browser names the origin of anything that could change the match.
fn is_ours(headers: &HeaderMap, only_reads: bool) -> bool {
    let Some(host) = text(headers, HOST).filter(|it| is_at_home(it)) else { return false };
    let is_same =
        |origin: &HeaderValue| origin.as_bytes().strip_prefix(b"http://") == Some(host.as_bytes());
    headers.get(ORIGIN).map_or(only_reads, is_same)
}

fn is_at_home(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|it| {
        let name = format!(".{}", it.host().to_ascii_lowercase());
        it.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || HOME_NAMES.iter().any(|ending| name.ends_with(ending))
    })
}

/// Browsers list their languages in the order of preference.
fn language(headers: &HeaderMap) -> Option<Language> {
    let mut tags = text(headers, ACCEPT_LANGUAGE)?.split([',', ';']);
    tags.find_map(|tag| Language::from_tag(tag.trim()))
}

fn phone(headers: &HeaderMap, pass: Token) -> Option<Token> {
    let cookies = headers.get(COOKIE)?.as_bytes().split(|&it| it == b';');
    cookies.filter_map(|it| str::from_utf8(it).ok()).find_map(|cookie| {
        let (shown, phone) = cookie.trim().split_once('=')?.1.split_once('.')?;
        Token::try_from(phone.to_owned()).ok().filter(|_| shown == pass.to_string())
    })
}
