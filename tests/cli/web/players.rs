//! Several players on one device.

use serde_json::{Value, json};

use super::browser::Browser;
use super::server::Server;
use super::writes::texts;
use crate::support::Home;

fn serve_cat() -> (Server, Home) {
    let home = Home::with("cat.txt", "cat\n");
    (Server::start(&home, "cat.txt"), home)
}

fn play(page: &mut Browser, letters: &str) {
    page.begin(json!({"mode": "classic", "list": page.first_list()}));
    page.guess(letters);
}

/// The names in the only top ten, the best first.
fn top_ten(page: &Browser) -> Vec<Value> {
    let reply = page.ask(json!({"ask": "scores"}));
    let rows = reply["scores"]["boards"][0]["rows"].as_array().unwrap();
    rows.iter().map(|row| row[1].clone()).collect()
}

#[test]
fn a_game_waits_untouched_while_somebody_else_is_playing() {
    let (server, _home) = serve_cat();
    let mut ann = Browser::new(&server, "family");
    ann.ask_players(json!({"ask": "rename", "name": "Ann"}));
    play(&mut ann, "zc");
    let show = json!({"ask": "show", "game": ann.game()});

    // Ben is added in a second tab, and Ann's stays open.
    let mut ben = ann.clone();
    ben.ask_players(json!({"ask": "add-player", "name": "Ben"}));
    ben.send(show.clone()).refuses("no-such-game");
    ben.send_letter('x').refuses("no-such-game");
    let home = ben.ask(json!({"ask": "home", "language": "en"}));
    assert_eq!(home["home"]["unfinished"], json!([]));
    ann.send(show).refuses("player-changed");
    ann.send_letter('x').refuses("player-changed");
    ann.send(json!({"ask": "waiting"}))
        .refuses("player-changed");

    ben.choose("Ann");
    assert_eq!(ann.show(&ann.game()), ann.screen);
    assert_eq!(ann.guess("at").screen["view"]["points"], 85.0);
    assert_eq!(top_ten(&ann), ["Ann"]);
}

#[test]
fn a_tab_from_before_anybody_had_an_id_cannot_play_for_a_newcomer() {
    let (server, _home) = serve_cat();
    let mut first = Browser::new(&server, "family");
    play(&mut first, "z");
    first
        .clone()
        .ask_players(json!({"ask": "add-player", "name": "Ben"}));
    first.send_letter('x').refuses("player-changed");
}

#[test]
fn a_removed_player_leaves_nothing_and_the_others_move_up() {
    let (server, home) = serve_cat();
    let mut page = Browser::new(&server, "family");
    page.ask_players(json!({"ask": "rename", "name": "Ann"}));
    play(&mut page, "zcat");
    page.ask_players(json!({"ask": "add-player", "name": "Benedict"}));
    let ben = page.player.as_str().unwrap().to_owned();
    for _ in 0..10 {
        play(&mut page, "cat");
    }
    assert_eq!(top_ten(&page), ["Benedict"; 10]);

    let remove_ben = json!({"ask": "remove-player", "player": ben});
    Browser::new(&server, "stranger")
        .send(remove_ben.clone())
        .refuses("no-such-player");
    let players = page.ask_players(remove_ben);
    assert_eq!(players["name"], "Ann");
    assert_eq!(players["others"], json!([]));
    assert_eq!(top_ten(&page), ["Ann"]);
    let stored = format!("{:?}", texts(&home));
    assert!(!stored.contains(&ben) && !stored.contains("Benedict"));

    page.send(json!({"ask": "remove-player", "player": page.player}))
        .refuses("only-player");
}
