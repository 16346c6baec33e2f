//! Where the server is reached, and so which `Host` and `Origin` are its own.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::path::Path;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Config, PublicUrl};

/// Headers by which a proxy says that a request is not its own.
const PROXY_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

pub(crate) struct Reach {
    listening: SocketAddr,
    public_url: Option<PublicUrl>,
    behind_proxy: bool,
    public_metrics: bool,
    in_container: bool,
}

/// What to build a link on, so that another device can open it.
#[derive(Serialize, ToSchema)]
pub(crate) struct Address {
    /// Such as `http://192.168.1.5:8361`; null if the address that you used is as good.
    origin: Option<String>,
    /// Whether only the server's own machine can reach it.
    local_only: bool,
}

impl Reach {
    pub(crate) fn new(listening: SocketAddr, config: &Config) -> Self {
        Self {
            listening,
            public_url: config.public_url.clone(),
            behind_proxy: config.behind_proxy,
            public_metrics: config.public_metrics,
            in_container: config.in_container,
        }
    }

    pub(crate) fn address(&self, headers: &HeaderMap) -> Address {
        let is_browsing_here = host(headers).is_none_or(|host| is_loopback(&host));
        let on_network = || self.network_origins().into_iter().next().filter(|_| is_browsing_here);
        let origin = self.public_url.as_ref().map(ToString::to_string).or_else(on_network);
        Address { local_only: origin.is_none() && is_browsing_here, origin }
    }

    /// The origins at which the local network reaches the server, the likeliest first.
    pub(crate) fn network_origins(&self) -> Vec<String> {
        if self.in_container {
            return Vec::new();
        }
        let listening = self.listening.ip();
        let mut found = vec![(String::new(), listening)];
        if listening.is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            found = interfaces.iter().map(|found| (found.name.clone(), found.ip())).collect();
            found.retain(|(name, _)| !is_inside_container(Path::new("/"), name));
        }
        let port = self.listening.port();
        let origin = |ip| format!("http://{}", SocketAddr::new(ip, port));
        likeliest_first(found, listening.is_ipv6()).into_iter().map(origin).collect()
    }

    /// A server on loopback answers only to its own names. Any other is a page that has pointed its
    /// own name at this machine, to get round the browser's rule of one origin.
    pub(crate) fn is_own_host(&self, headers: &HeaderMap) -> bool {
        let is_public = |host: &Authority| {
            self.public_url.as_ref().is_some_and(|url| url.host().eq_ignore_ascii_case(host.host()))
        };
        !self.listening.ip().is_loopback()
            || !headers.contains_key(header::HOST)
            || host(headers).is_some_and(|host| is_loopback(&host) || is_public(&host))
    }

    /// Programs send no `Origin`; a browser always does, where it matters.
    pub(crate) fn is_own_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let Some(origin) = text(origin).and_then(|text| text.parse::<PublicUrl>().ok()) else {
            return false;
        };
        self.public_url.as_ref() == Some(&origin)
            || host(headers).is_some_and(|at| origin.is_at(&at))
    }

    pub(crate) fn may_read_metrics(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        self.public_metrics || self.is_own_machine(peer, headers)
    }

    /// A proxy on this machine also connects from loopback, so the request must show no sign of one.
    pub(crate) fn is_own_machine(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        // Only `behind_proxy` promises that the proxy marks what it passes on.
        let may_be_unmarked = self.public_url.is_some() && !self.behind_proxy;
        let is_direct = !may_be_unmarked
            && host(headers).is_none_or(|host| is_loopback(&host))
            && !PROXY_HEADERS.into_iter().any(|name| headers.contains_key(name));
        peer.to_canonical().is_loopback() && is_direct
    }

    /// The address that limits are kept for. One IPv6 subscriber has a whole /64.
    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        // Only the last address was added by our proxy. The others are the client's word.
        let forwarded = headers.get_all("x-forwarded-for").iter().next_back();
        let forwarded =
            forwarded.and_then(|list| text(list)?.rsplit(',').next()?.trim().parse().ok());
        match forwarded.filter(|_| self.behind_proxy).unwrap_or(peer).to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        }
    }
}

fn text(value: &HeaderValue) -> Option<&str> {
    value.to_str().ok()
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    text(headers.get(header::HOST)?)?.parse().ok()
}

fn is_loopback(authority: &Authority) -> bool {
    let name = authority.host().trim_end_matches('.').to_ascii_lowercase();
    let ip = name.trim_matches(['[', ']']).parse::<IpAddr>();
    name == "localhost"
        || name.ends_with(".localhost")
        || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
}

/// Whether this is a container, and the interface is its own and not a network card of its host.
fn is_inside_container(root: &Path, interface: &str) -> bool {
    const MARKS: [&str; 3] = [".dockerenv", "run/.containerenv", "var/run/secrets/kubernetes.io"];
    MARKS.into_iter().any(|mark| root.join(mark).exists())
        && !root.join("sys/class/net").join(interface).join("device").exists()
}

/// A home's or a club's network comes before those of containers, virtual machines and tunnels.
fn likeliest_first(mut interfaces: Vec<(String, IpAddr)>, with_ipv6: bool) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "vir", "vm", "vbox", "tun", "utun", "wg"];
    interfaces.retain(|(_, ip)| match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => with_ipv6 && !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    interfaces.sort_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_ascii_lowercase().starts_with(start));
        let rank = match ip {
            IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
            IpAddr::V4(ip) if ip.is_private() => 1,
            IpAddr::V4(_) => 2,
            IpAddr::V6(_) => 3,
        };
        (is_virtual, rank)
    });
    interfaces.into_iter().map(|(_, ip)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Database;

    #[test]
    fn the_wifi_comes_before_a_containers_bridge() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("virbr0", "192.168.122.1"),
            ("eth1", "169.254.3.3"),
            ("wlan0", "fd00::5"),
            ("wlan0", "10.0.0.5"),
        ];
        let interfaces = interfaces.map(|(name, ip)| (name.to_owned(), ip.parse().unwrap()));
        let order = likeliest_first(interfaces.to_vec(), false);
        assert_eq!(order, [interfaces[4].1, interfaces[1].1]);
    }

    #[test]
    fn in_a_container_only_the_hosts_network_cards_count() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        std::fs::create_dir_all(root.join("sys/class/net/wlan0/device")).unwrap();
        assert!(!is_inside_container(root, "eth0"));
        std::fs::write(root.join(".dockerenv"), "").unwrap();
        assert!(is_inside_container(root, "eth0") && !is_inside_container(root, "wlan0"));
    }

    #[test]
    fn another_machine_gets_the_metrics_only_when_they_are_public() {
        let mut config = Config::new("", Database::Sqlite("unused".into()));
        let may_read = |config: &Config| {
            let reach = Reach::new("[::]:8361".parse().unwrap(), config);
            ["127.0.0.1", "::ffff:127.0.0.1", "192.168.1.7"]
                .map(|peer| reach.may_read_metrics(peer.parse().unwrap(), &HeaderMap::new()))
        };
        assert_eq!(may_read(&config), [true, true, false]);
        config.public_metrics = true;
        assert_eq!(may_read(&config), [true; 3]);
    }

    #[test]
    fn a_host_who_browses_on_localhost_gets_the_networks_address_to_share() {
        let config = Config::new("", Database::Sqlite("unused".into()));
        let reach = Reach::new("192.168.1.5:8361".parse().unwrap(), &config);
        let asked_at = |host| {
            let headers = HeaderMap::from_iter([(header::HOST, HeaderValue::from_static(host))]);
            let address = reach.address(&headers);
            (address.origin, address.local_only)
        };
        assert_eq!(asked_at("localhost:8361"), (Some("http://192.168.1.5:8361".into()), false));
        assert_eq!(asked_at("club.local:8361"), (None, false));
    }
}
