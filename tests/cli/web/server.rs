//! A running server, and what it replies.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use serde_json::Value;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use crate::support::Home;

/// Killed without warning when it is dropped.
pub struct Server {
    process: Child,
    agent: Agent,
    pub url: String,
    pub secret: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

pub fn token(who: &str) -> String {
    format!("{who:0>32}")
}

impl Server {
    pub fn start(home: &Home, args: &str) -> Self {
        Self::run(home.command(&format!("serve --listen 127.0.0.1:0 {args}")))
    }

    pub fn run(mut command: std::process::Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None);
        let url = lines.next().unwrap();
        let secret = lines.find_map(|line| Some(line.split_once("#/teach/")?.1.to_owned()));
        Self {
            url,
            secret: secret.unwrap(),
            agent: config.build().into(),
            process,
        }
    }

    /// Sends a signal such as `INT`, and returns whether the server then ended well.
    #[cfg(unix)]
    pub fn stop(mut self, signal: &str) -> bool {
        let kill = format!("kill -{signal} {}", self.process.id());
        let shell = std::process::Command::new("sh")
            .args(["-c", &kill])
            .status();
        assert!(shell.unwrap().success());
        self.process.wait().unwrap().success()
    }

    /// `route` is a method and a path.
    pub fn send(&self, route: &str, headers: &[(&str, &str)], body: impl Into<Vec<u8>>) -> Reply {
        let (method, path) = route.split_once(' ').unwrap();
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let (head, mut body) = self
            .agent
            .run(request.body(body.into()).unwrap())
            .unwrap()
            .into_parts();
        Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            text: String::from_utf8_lossy(&body.read_to_vec().unwrap()).into(),
        }
    }

    /// Sends a request as the browser that has this token.
    pub fn call(&self, route: &str, token: &str, body: impl Into<Vec<u8>>) -> Reply {
        let bearer = format!("Bearer {token}");
        let secret = if token == self.secret { token } else { "" };
        self.send(
            route,
            &[
                ("Authorization", &bearer),
                ("Teacher-Secret", secret),
                ("Content-Type", "application/json"),
            ],
            body,
        )
    }

    /// Sends a request with no body, as the teacher.
    pub fn teacher(&self, route: &str) -> Reply {
        self.call(route, &self.secret, "")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Reply {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// Expects an error with this code.
    #[track_caller]
    pub fn refuses(&self, code: &str) -> &Self {
        let error: Value = serde_json::from_str(&self.text).unwrap_or_default();
        assert!(self.status >= 400 && error["code"] == code, "{self:?}");
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) {
        assert!(self.text.contains(text), "no {text:?} in {self:?}");
    }
}

/// One field of each row of a JSON array.
#[track_caller]
pub fn column(rows: &Value, field: &str) -> Value {
    let rows = rows.as_array().unwrap();
    rows.iter().map(|row| row[field].clone()).collect()
}
