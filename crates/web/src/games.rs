//! The games, on a copy in memory of what the browser has stored.

use std::cell::RefCell;

use dice::Dice;
use game::api::{self, Envelope};
use game::player::{Name, Player};
use game::screen;
use game::solo::Solo;
use game::store::Memory;
use messages::Locale;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer;

thread_local! {
    static STORE: RefCell<Memory> = RefCell::default();
}

/// `texts` is an object of what is stored. It needs the records only for an export or an import,
/// or if `needs_upgrade` says so.
#[wasm_bindgen]
pub fn load(texts: &str) {
    STORE.set(Memory::new(
        serde_json::from_str(texts).expect("the page sends strings"),
    ));
}

#[wasm_bindgen]
pub fn needs_upgrade() -> bool {
    STORE.with_borrow(Memory::needs_upgrade)
}

#[wasm_bindgen]
pub fn upgrade(locale: &str) -> String {
    answer(locale, || STORE.with_borrow(Memory::upgrade))
}

#[wasm_bindgen]
pub fn changes() -> String {
    serde_json::to_string(&STORE.with_borrow(Memory::take_changes)).expect("its keys are strings")
}

/// `luck` is a fresh random text.
#[wasm_bindgen]
pub fn serve(locale: &str, envelope: &str, now: &str, luck: &str, may_forget: bool) -> String {
    answer(locale, || {
        let envelope: Envelope = serde_json::from_str(envelope)?;
        let player = Player::new(Player::BROWSER, Name::or_none(&envelope.name)?);
        let now = serde_json::from_str(now)?;
        STORE.with_borrow(|store| {
            let mut solo = Solo::new(store, &[], player, now, Dice::from_phrase(luck));
            solo.may_forget = may_forget;
            api::serve(&solo, envelope)
        })
    })
}

#[wasm_bindgen]
pub fn export_progress(visitor: &str) -> String {
    answer("", || {
        STORE.with_borrow(|store| store.export(serde_json::from_str(visitor)?))
    })
}

#[wasm_bindgen]
pub fn import_progress(locale: &str, file: &str, name: &str) -> String {
    answer(locale, || {
        let name = Name::or_none(name)?;
        let imported = STORE.with_borrow(|store| store.import(file, name))?;
        Ok((imported.to_string(), imported.visitor))
    })
}

/// For the script that builds the site.
#[wasm_bindgen]
pub fn labels() -> String {
    screen::labels(Locale::all())
}
