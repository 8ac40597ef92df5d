//! A room as its teacher reaches it, and a pupil's seat in one.

use serde_json::{Value, json};

use super::browser::Browser;
use super::server::{Reply, Server, token};

pub struct Room<'a> {
    server: &'a Server,
    pub code: String,
}

/// A pupil's page, with the screen that it saw last.
pub struct Pupil<'a> {
    server: &'a Server,
    token: String,
    pub screen: Value,
}

impl<'a> Room<'a> {
    /// Asks for a room, and does not look at the reply.
    pub fn request(server: &Server, plan: Value) -> Reply {
        let body = plan.to_string();
        server.call("POST /api/rooms", &server.secret, body)
    }

    #[track_caller]
    pub fn open(server: &'a Server, plan: Value) -> Self {
        let code = Self::request(server, plan).json();
        Self::with_code(server, code.as_str().unwrap())
    }

    /// Opens a room on a CSV file, which the teacher does not keep.
    #[track_caller]
    pub fn on_list(server: &'a Server, mode: &str, rounds: usize, file: &str) -> Self {
        let teacher = Browser::teacher(server);
        let list = teacher.add_file(file);
        let plan = json!({"settings": {"mode": mode, "list": list}, "rounds": rounds});
        let room = Self::open(server, plan);
        teacher.ask(json!({"ask": "remove-list", "list": list}));
        room
    }

    pub fn with_code(server: &'a Server, code: &str) -> Self {
        let code = code.to_owned();
        Self { server, code }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.server
            .teacher(&format!("GET /api/rooms/{}{path}", self.code))
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        let route = format!("POST /api/rooms/{}{path}", self.code);
        self.server
            .call(&route, &self.server.secret, body.to_string())
            .json()
    }

    /// Returns the wall after it.
    #[track_caller]
    pub fn act(&self, act: &str) -> Value {
        self.post("/acts", json!({"act": act}))
    }

    pub fn delete(&self) {
        self.server
            .teacher(&format!("DELETE /api/rooms/{}", self.code))
            .json();
    }

    pub fn wall(&self) -> Value {
        self.get("").json()
    }

    /// As CSV.
    pub fn results(&self) -> String {
        self.get("/results.csv").text
    }

    /// Asks for a seat from the browser of `who`.
    pub fn apply(&self, who: &str, name: &str) -> Reply {
        let body = json!({"code": self.code, "name": name}).to_string();
        self.server.call("POST /api/join", &token(who), body)
    }

    /// Joins from a browser that has the pupil's name.
    #[track_caller]
    pub fn join(&self, name: &str) -> Pupil<'a> {
        self.apply(name, name).json();
        Pupil::seated(self.server, name)
    }
}

impl<'a> Pupil<'a> {
    /// Loads the page of somebody who has joined.
    #[track_caller]
    pub fn seated(server: &'a Server, who: &str) -> Self {
        let token = token(who);
        let screen = server.call("GET /api/seat", &token, "").json();
        Self {
            server,
            token,
            screen,
        }
    }

    /// Sends a command against the screen seen last, and does not look at the reply.
    pub fn send(&self, command: Value) -> Reply {
        let body = json!({"expected": self.screen["state"], "command": command});
        self.server
            .call("POST /api/seat/moves", &self.token, body.to_string())
    }

    #[track_caller]
    pub fn command(&mut self, command: Value) -> &mut Self {
        self.screen = self.send(command).json();
        self
    }

    #[track_caller]
    pub fn guess(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            self.command(json!({"letter": letter}));
        }
        self
    }

    /// Asks for the round after the one seen last, and does not look at the reply.
    pub fn send_next(&self) -> Reply {
        let seen = self.screen["state"].to_string();
        self.server.call("POST /api/seat/next", &self.token, seen)
    }

    #[track_caller]
    pub fn next_round(&mut self) -> &mut Self {
        self.screen = self.send_next().json();
        self
    }
}
