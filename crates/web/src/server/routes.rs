//! The routes. They are a public interface: see `docs/phones.md`.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, HttpBody};
use axum::extract::rejection::{FormRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, SET_COOKIE};
use axum::response::sse::{Event, Sse};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Form, Router, middleware};
use futures_util::stream;
use serde::Deserialize;
use tokio::time::timeout;

use super::guard::{self, Visitor};
use super::{Lobby, ServerRequest, files, limits};
use crate::page::shell;
use crate::refusal::Refusal;
use crate::tap::Tap;

/// A phone that hears nothing for much longer than this knows that its stream has died.
const HEARTBEAT: Duration = Duration::from_secs(5);

type Shared = State<Arc<Lobby>>;
type Answer = Result<Response, Refusal>;

pub fn router(lobby: &Arc<Lobby>) -> Router {
    Router::new()
        .route("/", get(page))
        .route("/events", get(events))
        .route(
            "/here",
            get(async |it: Extension<Visitor>| it.phone().map(|_| StatusCode::NO_CONTENT)),
        )
        .route("/act", post(act).layer(DefaultBodyLimit::max(limits::TAP)))
        .route("/photo", post(photo))
        .route("/files/board.jpg", get(board))
        .route("/files/{name}", get(file))
        .fallback(async || Refusal::NotFound)
        .layer(middleware::from_fn_with_state(Arc::clone(lobby), guard::guard))
        .with_state(Arc::clone(lobby))
}

#[derive(Deserialize)]
struct Knock {
    code: String,
}

async fn page(
    State(lobby): Shared,
    Extension(visitor): Extension<Visitor>,
    knock: Result<Query<Knock>, QueryRejection>,
) -> Response {
    let lang = visitor.lang;
    match (visitor.phone(), knock) {
        (Ok(phone), Err(_)) => {
            Html(shell::around(&lobby.pages.borrow().of_phone(phone, lang), lang)).into_response()
        }
        // The code leaves the address bar, and a second scan keeps the seat.
        (Ok(_), Ok(_)) => Redirect::to("/").into_response(),
        (Err(_), Err(_)) => Html(shell::door("", None, lang)).into_response(),
        (Err(_), Ok(knock)) => {
            let is_right = knock.code.parse() == Ok(lobby.code);
            let refusal =
                match (lobby.meter().guess(visitor.ip, is_right, Instant::now()), is_right) {
                    (true, true) => {
                        return ([(SET_COOKIE, guard::new_cookie(&lobby))], Redirect::to("/"))
                            .into_response();
                    }
                    (true, false) => Refusal::WrongCode,
                    (false, _) => Refusal::TooManyGuesses,
                };
            (refusal.status(), Html(shell::door(&knock.code, Some(&refusal), lang))).into_response()
        }
    }
}

/// Each event is the phone's whole view, so one that was missed does not matter.
async fn events(State(lobby): Shared, Extension(visitor): Extension<Visitor>) -> Answer {
    let (phone, lang) = (visitor.phone()?, visitor.lang);
    let start = (lobby.pages.subscribe(), None, lobby.listen(phone));
    let events = stream::unfold(start, move |(mut pages, mut sent, listening)| async move {
        let event = loop {
            let page = pages.borrow_and_update().of_phone(phone, lang);
            if sent.as_ref() != Some(&page) {
                break Event::default().data(&**sent.insert(page));
            }
            match timeout(HEARTBEAT, pages.changed()).await {
                Ok(changed) => changed.ok()?,
                Err(_) => break Event::default().event("heartbeat").data("."),
            }
        };
        Some((Ok::<_, Infallible>(event), (pages, sent, listening)))
    });
    Ok(Sse::new(events).into_response())
}

#[derive(Deserialize)]
struct Act {
    prompt: String,
    deed: String,
    id: Option<u32>,
}

async fn act(
    State(lobby): Shared,
    Extension(visitor): Extension<Visitor>,
    form: Result<Form<Act>, FormRejection>,
) -> Answer {
    let phone = visitor.phone()?;
    let Form(Act { prompt, deed, id }) = form.map_err(|it| match it.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::TooLarge,
        _ => Refusal::NotUnderstood,
    })?;
    let deed = Tap::named(&deed).ok_or(Refusal::NotUnderstood)?;
    lobby.ask(phone, visitor.lang, ServerRequest::Tap { prompt, deed, id }).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn photo(State(lobby): Shared, Extension(visitor): Extension<Visitor>, body: Body) -> Answer {
    let phone = visitor.phone()?;
    if body.size_hint().lower() > limits::PHOTO as u64 {
        return Err(Refusal::TooLarge);
    }
    let _turn = lobby.upload.try_acquire().map_err(|_| Refusal::PhotoWaits)?;
    let bytes = axum::body::to_bytes(body, limits::PHOTO).await.map_err(|_| Refusal::TooLarge)?;
    lobby.ask(phone, visitor.lang, ServerRequest::Photo(bytes[..].into())).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

/// It may be the family's own photo, so unlike the other files it takes the code.
async fn board(State(lobby): Shared, Extension(visitor): Extension<Visitor>) -> Answer {
    visitor.phone()?;
    let (board, squares) = {
        let pages = lobby.pages.borrow();
        (Arc::clone(&pages.board), pages.squares)
    };
    let jpeg = tokio::task::spawn_blocking(move || board.jpeg(visitor.lang, squares)).await;
    let headers = [(CONTENT_TYPE, "image/jpeg"), (CACHE_CONTROL, "private, max-age=43200")];
    Ok((headers, jpeg.map_err(|_| Refusal::NotFound)?).into_response())
}

async fn file(Path(name): Path<String>) -> Answer {
    files::named(name).await.ok_or(Refusal::NotFound)
}
