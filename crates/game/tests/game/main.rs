//! The crate from outside, over days.

extern crate hangman_game as game;

mod daily;
mod device;
mod games;
mod hand;
mod players;
mod shelf;
mod transactions;

use serde_json::{Value, from_value, to_value};

fn serve(solo: &mut game::Solo, page: Value, request: Value) -> game::Result<Value> {
    let reply = game::api::serve(solo, &from_value(page)?, from_value(request)?)?;
    Ok(to_value(reply)?)
}
