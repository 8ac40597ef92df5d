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
}

impl PublicUrl {
    fn is_secure(&self) -> bool {
        self.origin.starts_with("https:")
    }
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
        let origin = format!("{scheme}://{host}");
        Ok(Self { origin, host })
    }
}

/// What a request may ask for, going by where it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Access {
    Rooms,
    /// The rooms, and the games that are played alone.
    Games,
    /// All that, and with her secret the teacher's page. Nobody can overhear the secret here.
    Teacher,
}

/// Whether a connection comes from the server's own computer.
#[derive(Clone, Copy)]
pub struct IsLocal(pub bool);

pub struct Addresses {
    bound: SocketAddr,
    public: Option<PublicUrl>,
    /// What other computers get.
    others: Access,
}

impl Addresses {
    pub fn new(bound: SocketAddr, public: Option<PublicUrl>, others: Access) -> Self {
        Self {
            bound,
            public,
            others,
        }
    }

    /// A proxy is on this computer, but those who come through it are not.
    pub fn access(&self, host: &str, IsLocal(is_local): IsLocal) -> Access {
        match &self.public {
            Some(public) if public.host.eq_ignore_ascii_case(host) && public.is_secure() => {
                Access::Teacher
            }
            Some(public) if public.host.eq_ignore_ascii_case(host) => self.others,
            _ if is_local => Access::Teacher,
            _ => self.others,
        }
    }

    /// What a link to a list or a game starts with. It is empty if nobody else could open one.
    pub fn site(&self) -> String {
        if self.others == Access::Rooms && !self.is_private() {
            return String::new();
        }
        format!("{}/", self.urls()[0])
    }

    /// Any other name could be a stranger's, pointed here to get round the browser's rules.
    pub fn accepts_host(&self, host: &str) -> bool {
        if self
            .public
            .as_ref()
            .is_some_and(|public| public.host.eq_ignore_ascii_case(host))
        {
            return true;
        }
        let Ok(host) = host.parse::<Authority>() else {
            return false;
        };
        let is_ours = match host.host().trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) => ip.is_loopback() || ip == self.bound.ip() || self.bound.ip().is_unspecified(),
            Err(_) => host.host().eq_ignore_ascii_case("localhost"),
        };
        is_ours && host.port_u16().unwrap_or(80) == self.bound.port()
    }

    /// Whether a request to an accepted `host` comes from our own page.
    pub fn accepts_origin(&self, origin: &str, host: &str) -> bool {
        match &self.public {
            Some(public) if public.origin == origin => true,
            Some(public) if public.host == host => false,
            _ => origin.strip_prefix("http://") == Some(host),
        }
    }

    /// Where pupils can go, the likeliest first.
    pub fn urls(&self) -> Vec<String> {
        self.public
            .as_ref()
            .map_or_else(|| self.own_urls(), |public| vec![public.origin.clone()])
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
            Some(public) if public.is_secure() => public.origin.clone(),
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
