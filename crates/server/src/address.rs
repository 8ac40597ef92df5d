//! The names that this server answers to.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;
use if_addrs::Interface;
use messages::say;

use crate::keys::Keys;

/// The address of a proxy in front of the server.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
    host: String,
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

pub struct Addresses {
    bound: SocketAddr,
    public: Option<PublicUrl>,
}

impl Addresses {
    pub fn new(bound: SocketAddr, public: Option<PublicUrl>) -> Self {
        Self { bound, public }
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
            Ok(ip) if ip.is_loopback() || ip == self.bound.ip() => true,
            Ok(ip) => {
                self.bound.ip().is_unspecified() && interfaces().iter().any(|own| own.ip() == ip)
            }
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
        let (mut lines, url) = (self.own_urls(), self.urls().remove(0));
        lines.extend([
            self.advice()
                .unwrap_or_else(|| say!("serve-pupils", url = &url)),
            self.entrance(keys),
            say!(
                "serve-secret",
                link = format!("{url}/#/teach/{}", keys.secret)
            ),
            say!("serve-stop"),
        ]);
        lines.join("\n")
    }

    pub fn entrance(&self, keys: &Keys) -> String {
        say!(
            "serve-ticket",
            link = format!("{}/#/enter/{}", self.urls()[0], keys.ticket)
        )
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
        let mut own = interfaces();
        own.retain(|own| !own.is_loopback() && own.ip().is_ipv4() == self.bound.is_ipv4());
        own.sort_by_key(|own| !matches!(own.ip(), IpAddr::V4(ip) if ip.is_private()));
        if own.is_empty() {
            vec![self.local_url()]
        } else {
            own.iter().map(|own| self.url(own.ip())).collect()
        }
    }

    fn url(&self, ip: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(ip, self.bound.port()))
    }
}

/// Asked afresh each time, since a laptop changes networks.
fn interfaces() -> Vec<Interface> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.is_oper_up() || interface.is_loopback());
    interfaces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_on_every_interface_answers_to_the_addresses_that_it_prints() {
        let addresses = Addresses::new("0.0.0.0:2006".parse().unwrap(), None);
        for url in addresses.own_urls() {
            assert!(!url.contains("0.0.0.0"), "{url}");
            assert!(
                addresses.accepts_host(url.strip_prefix("http://").unwrap()),
                "{url}"
            );
        }
        assert!(!addresses.accepts_host("203.0.113.9:2006"));
        assert_eq!(addresses.advice(), None);
        assert_eq!(addresses.local_url(), "http://127.0.0.1:2006");
    }
}
