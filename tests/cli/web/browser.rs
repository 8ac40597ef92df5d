//! A page that somebody plays alone on.

use serde_json::{Value, json};

use super::server::{Reply, Server, token};

#[derive(Clone)]
pub struct Browser<'a> {
    server: &'a Server,
    token: String,
    /// The id of the player whom it shows. It needs none while its device has only one.
    pub player: Value,
    /// The game that it saw last.
    pub screen: Value,
}

/// A request, with what a page says of itself.
pub fn envelope(player: &Value, request: Value) -> Value {
    json!({"page": {"player": player, "picture": "gallows", "site": ""}, "request": request})
}

/// The request that types an answer on a sitting's screen.
pub fn answer_request(sitting: &Value, typed: &str) -> Value {
    json!({
        "ask": "answer",
        "list": sitting["plan"]["list"],
        "sitting": sitting["id"],
        "expected": sitting["state"],
        "command": {"answer": typed},
    })
}

/// A list that has been read. Each entry is a word, a unit and a meaning, with tabs between them.
pub fn spanish(name: &str, entries: &str) -> Value {
    json!({"name": name, "language": "es", "letters": "", "entries": entries})
}

impl<'a> Browser<'a> {
    pub fn new(server: &'a Server, who: &str) -> Self {
        Self {
            server,
            token: token(who),
            player: Value::Null,
            screen: Value::Null,
        }
    }

    pub fn teacher(server: &'a Server) -> Self {
        Self {
            token: server.secret.clone(),
            ..Self::new(server, "")
        }
    }

    pub fn send(&self, request: Value) -> Reply {
        let body = envelope(&self.player, request);
        let route = match serde_json::from_value::<school::markbook::api::Envelope>(body.clone()) {
            Ok(_) => "POST /api/teach",
            Err(_) => "POST /api/ask",
        };
        self.server.call(route, &self.token, body.to_string())
    }

    /// Sends a request, and expects it to succeed.
    #[track_caller]
    pub fn ask(&self, request: Value) -> Value {
        self.send(request).json()
    }

    /// Sends a request about players, and goes on as whoever is playing then.
    #[track_caller]
    pub fn ask_players(&mut self, request: Value) -> Value {
        let players = self.ask(request)["players"].clone();
        self.player = players["id"].clone();
        players
    }

    /// Goes on as the device's player of this name.
    #[track_caller]
    pub fn choose(&mut self, name: &str) -> &mut Self {
        let players = self.ask_players(json!({"ask": "players"}));
        if players["name"] != name {
            let mut others = players["others"].as_array().unwrap().iter();
            let chosen = others.find(|other| other["name"] == name).unwrap();
            self.ask_players(json!({"ask": "switch-player", "player": chosen["id"]}));
        }
        self
    }

    /// Hands the server what an earlier release's page kept in `localStorage`.
    pub fn adopt(&self, stored: &Value) -> Reply {
        self.server
            .call("POST /api/adopt", &self.token, stored.to_string())
    }

    #[track_caller]
    pub fn begin(&mut self, settings: Value) -> &mut Self {
        self.screen = self.ask(json!({"ask": "begin", "settings": settings}))["screen"].clone();
        self
    }

    /// The id of the game that it saw last.
    pub fn game(&self) -> Value {
        self.screen["state"]["game"].clone()
    }

    /// A game's screen as it is now.
    #[track_caller]
    pub fn show(&self, game: &Value) -> Value {
        self.ask(json!({"ask": "show", "game": game}))["screen"].clone()
    }

    /// Guesses on the screen seen last, and does not look at the reply.
    pub fn send_letter(&self, letter: char) -> Reply {
        let command = json!({"letter": letter});
        self.send(json!({"ask": "play", "expected": self.screen["state"], "command": command}))
    }

    #[track_caller]
    pub fn guess(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            self.screen = self.send_letter(letter).json()["screen"].clone();
        }
        self
    }

    /// Types an answer on a sitting's screen, and returns the next screen.
    #[track_caller]
    pub fn answer(&self, sitting: &Value, typed: &str) -> Value {
        self.ask(answer_request(sitting, typed))["sitting"].clone()
    }

    pub fn lists(&self) -> Value {
        self.ask(json!({"ask": "lists"}))["lists"].clone()
    }

    /// The id of the first file on the server's command line, or else of the first kept list.
    pub fn first_list(&self) -> Value {
        self.lists()[0]["id"].clone()
    }

    /// Keeps a [`spanish`] list, and returns its id.
    pub fn add_list(&self, name: &str, entries: &str) -> Value {
        self.ask(json!({"ask": "add-list", "words": spanish(name, entries)}))["list"].clone()
    }

    /// Has a file read.
    pub fn upload(&self, name: &str, contents: impl Into<Vec<u8>>) -> Reply {
        let request = json!({"file": name}).to_string() + "\n";
        let body = [request.into_bytes(), contents.into()].concat();
        self.server.call("POST /api/read", &self.token, body)
    }

    /// Uploads a CSV file and keeps its list. Returns the list's id.
    pub fn add_file(&self, contents: &str) -> Value {
        let reading = self.upload("list.csv", contents).json();
        self.ask(json!({"ask": "add-list", "words": reading["list"]}))["list"].clone()
    }

    /// Sets practice on some units of a list, or all of it, and returns its link.
    pub fn homework_link(&self, list: &Value, units: &[&str]) -> String {
        let listed = self.ask(json!({"ask": "words-to-set", "list": list}));
        let mut words = listed["words-to-set"]["words"].as_array().unwrap().clone();
        words.retain(|word| units.is_empty() || units.contains(&word["unit"].as_str().unwrap()));
        let words: Vec<_> = words.iter().map(|word| &word["word"]).collect();
        let draft = json!({"list": list, "name": "Homework", "words": words});
        let homework = self.ask(json!({"ask": "set-homework", "draft": draft}))["changed"].clone();
        self.link(json!({"ask": "link-to-homework", "homework": homework}))
    }

    /// Asks for a link, and returns what follows its route.
    #[track_caller]
    pub fn link(&self, request: Value) -> String {
        let reply = self.ask(request);
        let address = reply["link"]["link"].as_str().unwrap();
        address.strip_prefix("#/open/").unwrap().to_owned()
    }

    #[track_caller]
    pub fn follow(&self, link: &str) -> Value {
        self.ask(json!({"ask": "follow-link", "link": link}))
    }
}
