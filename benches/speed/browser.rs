//! One connection to the server. It reads no more of a reply than it must, since thousands of
//! them share the server's cores.

use std::io::ErrorKind;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tokio::net::TcpStream;

pub struct Browser {
    stream: TcpStream,
    headers: String,
    reply: String,
}

impl Browser {
    pub async fn open(address: &str, token: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let headers = format!(
            "Host: {address}\r\nAuthorization: Bearer {token}\r\nContent-Type: application/json"
        );
        Ok(Self {
            stream,
            headers,
            reply: String::new(),
        })
    }

    pub fn with_secret(mut self, secret: &str) -> Self {
        self.headers += &format!("\r\nTeacher-Secret: {secret}");
        self
    }

    /// `route` is a method and a path.
    pub async fn send(&mut self, route: &str, body: &str) -> Result<()> {
        let request = format!(
            "{route} HTTP/1.1\r\n{}\r\nContent-Length: {}\r\n\r\n{body}",
            self.headers,
            body.len()
        );
        self.stream.writable().await?;
        ensure!(
            self.stream.try_write(request.as_bytes())? == request.len(),
            "a request was cut"
        );
        let (mut bytes, mut length) = (Vec::new(), None);
        while length != Some(bytes.len()) {
            self.stream.readable().await?;
            let mut buffer = [0; 8192];
            match self.stream.try_read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => continue,
                Ok(0) => anyhow::bail!("the server closed a connection"),
                read => bytes.extend_from_slice(&buffer[..read?]),
            }
            length = length.or_else(|| whole_length(&bytes));
        }
        self.reply = String::from_utf8(bytes)?;
        ensure!(
            self.reply.starts_with("HTTP/1.1 200"),
            "{route}: {}",
            self.reply
        );
        Ok(())
    }

    /// Sends a request for a player who is alone.
    pub async fn ask(&mut self, request: &Value) -> Result<()> {
        let page = r#"{"player":null,"picture":"gallows","site":""}"#;
        let envelope = format!(r#"{{"page":{page},"request":{request}}}"#);
        self.send("POST /api/ask", &envelope).await
    }

    /// The whole of the latest reply's JSON.
    pub fn json(&self) -> Result<Value> {
        let (_, body) = self.reply.split_once("\r\n\r\n").context("no body")?;
        Ok(serde_json::from_str(body)?)
    }

    /// The first value of that name in the latest reply's JSON, if it is a plain one.
    pub fn field(&self, name: &str) -> &str {
        let rest = self
            .reply
            .split_once(&format!("\"{name}\":"))
            .unwrap_or_default()
            .1;
        rest.split([',', '}'])
            .next()
            .unwrap_or_default()
            .trim_matches('"')
    }

    /// Asks for each change, until it is dropped.
    pub async fn watch(mut self, route: String) -> Result<()> {
        self.send(&route, "").await?;
        loop {
            let version = header(&self.reply, "etag")
                .context("no version")?
                .replace('"', "%22");
            self.send(&format!("{route}?unlike={version}"), "").await?;
        }
    }
}

fn whole_length(bytes: &[u8]) -> Option<usize> {
    let head = bytes.windows(4).position(|it| it == b"\r\n\r\n")? + 4;
    Some(
        head + header(str::from_utf8(&bytes[..head]).ok()?, "content-length")?
            .parse::<usize>()
            .ok()?,
    )
}

fn header<'a>(reply: &'a str, name: &str) -> Option<&'a str> {
    reply
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}
