//! The names that this server answers to.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;
use messages::say;
use serde::Serialize;

use crate::keys::Keys;

/// The address of a proxy in front of the server.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
    host: String,
    is_secure: bool,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "write it like https://hangman.example.org, with no path";
        let url: Uri = typed.to_ascii_lowercase().parse().map_err(|_| ADVICE)?;
        let (scheme, default_port) = match url.scheme_str() {
            Some(scheme @ "http") => (scheme, ":80"),
            Some(scheme @ "https") => (scheme, ":443"),
            _ => return Err(ADVICE),
        };
        let host = url
            .authority()
            .filter(|_| url.path() == "/")
            .ok_or(ADVICE)?
            .as_str();
        // Browsers leave a default port out.
        let host = host.strip_suffix(default_port).unwrap_or(host).to_owned();
        Ok(Self {
            origin: format!("{scheme}://{host}"),
            host,
            is_secure: scheme == "https",
        })
    }
}

/// What a request may ask for, going by where it comes from.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Access {
    Rooms,
    /// The rooms, and the games that are played alone.
    Games,
    /// All that, and with her secret the teacher's page. Nobody can overhear the secret here.
    Teacher,
}

/// The other end of a connection.
#[derive(Clone, Copy)]
pub struct Peer {
    pub ip: IpAddr,
    /// Whether that is the server's own computer.
    pub is_local: bool,
}

pub struct Addresses {
    pub bound: SocketAddr,
    pub public: Option<PublicUrl>,
    /// What other computers get.
    pub others: Access,
}

impl Addresses {
    /// What a request with this `Host` and `Origin` may ask for, or else why it is refused.
    pub fn access(&self, host: &str, origin: Option<&str>, peer: Peer) -> Result<Access, String> {
        let (own_origin, keeps_secrets) = match &self.public {
            // A proxy is on this computer, but those who come through it are not.
            Some(public) if public.host.eq_ignore_ascii_case(host) => (None, public.is_secure),
            _ if self.is_own(host) => (Some(format!("http://{host}")), peer.is_local),
            // Any other name could be a stranger's, pointed here to get round the browser's rules.
            _ => return Err(say!("other-host")),
        };
        let public_origin = self.public.as_ref().map(|public| public.origin.as_str());
        if ![None, own_origin.as_deref(), public_origin].contains(&origin) {
            return Err(say!("other-origin"));
        }
        Ok(if keeps_secrets {
            Access::Teacher
        } else {
            self.others
        })
    }

    /// What a link to a list or a game starts with. It is empty if nobody else could open one.
    pub fn site(&self) -> String {
        if self.others == Access::Rooms && !self.is_private() {
            return String::new();
        }
        format!("{}/", self.urls()[0])
    }

    fn is_own(&self, host: &str) -> bool {
        let Ok(host) = host.parse::<Authority>() else {
            return false;
        };
        let is_ours = match host.host().trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) => ip.is_loopback() || ip == self.bound.ip() || self.bound.ip().is_unspecified(),
            Err(_) => host.host().eq_ignore_ascii_case("localhost"),
        };
        is_ours && host.port_u16().unwrap_or(80) == self.bound.port()
    }

    /// Where pupils can go, the likeliest first.
    pub fn urls(&self) -> Vec<String> {
        match &self.public {
            Some(public) => vec![public.origin.clone()],
            None => self.own_urls(),
        }
    }

    /// Whether no other device can come in.
    pub fn is_private(&self) -> bool {
        self.public.is_none() && self.bound.ip().is_loopback()
    }

    pub fn advice(&self) -> Option<String> {
        self.is_private()
            .then(|| say!("serve-private", port = self.bound.port().to_string()))
    }

    /// What `serve` prints. The server's own address comes first, for scripts.
    pub fn announcement(&self, keys: &Keys) -> String {
        let mut lines = self.own_urls();
        let pupils = say!("serve-pupils", url = self.urls().remove(0));
        let link = format!("{}/#/teach/{}", self.teachers_url(), keys.secret);
        lines.extend([
            self.advice().unwrap_or(pupils),
            self.entrance(keys),
            say!("serve-secret", link = link),
            say!("serve-stop"),
        ]);
        lines.join("\n")
    }

    pub fn entrance(&self, keys: &Keys) -> String {
        let link = format!("{}/#/enter/{}", self.teachers_url(), keys.ticket);
        say!("serve-ticket", link = link)
    }

    fn teachers_url(&self) -> String {
        match &self.public {
            Some(public) if public.is_secure => public.origin.clone(),
            _ => self.local_url(),
        }
    }

    /// For a browser on this computer. It stays the same when the network changes.
    pub fn local_url(&self) -> String {
        self.url(match self.bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        })
    }

    /// At least one, with the likeliest for a classroom first.
    fn own_urls(&self) -> Vec<String> {
        if !self.bound.ip().is_unspecified() {
            return vec![self.local_url()];
        }
        // They are asked for afresh each time, since a laptop changes networks.
        let mut interfaces = netdev::get_interfaces();
        interfaces.retain(|own| own.is_up() && own.is_running() && !own.is_loopback());
        // A VPN may hold the default route, but no pupil is at its other end.
        interfaces.sort_by_key(|own| (own.is_tun(), !own.default, own.gateway.is_none()));
        let ips = interfaces.iter().flat_map(netdev::Interface::ip_addrs);
        let usable = ips.filter(|ip| ip.is_ipv4() == self.bound.is_ipv4());
        let urls: Vec<_> = usable.map(|ip| self.url(ip)).collect();
        if urls.is_empty() {
            vec![self.local_url()]
        } else {
            urls
        }
    }

    fn url(&self, ip: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(ip, self.bound.port()))
    }
}
