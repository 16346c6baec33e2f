//! The address that the printed rules lead to.

use std::str::FromStr;

use url::{Host, Url};

/// Where a phone opens the lessons, such as `http://192.168.1.5:8361/path`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonsUrl(Url);

/// The text is no web address, or is too long for a code that scans well.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the lessons' address starts with http:// or https://, holds no password, and has at most {} characters",
    LessonsUrl::MAX_BYTES
)]
#[non_exhaustive]
pub struct LessonsUrlError;

impl LessonsUrl {
    /// The longest address, once its letters beyond ASCII are escaped.
    pub const MAX_BYTES: usize = 200;

    /// Whether it names the device that opens it. A phone would find nothing there, so it gets no code.
    pub fn is_loopback(&self) -> bool {
        let ip = match self.0.host() {
            Some(Host::Ipv4(ip)) => ip.into(),
            Some(Host::Ipv6(ip)) => ip.to_canonical(),
            Some(Host::Domain(name)) => {
                return name.trim_end_matches('.').rsplit('.').next() == Some("localhost");
            }
            None => return false,
        };
        std::net::IpAddr::is_loopback(&ip) || ip.is_unspecified()
    }

    /// The address as it is printed.
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl FromStr for LessonsUrl {
    type Err = LessonsUrlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_fit = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.password().is_none()
                && url.as_str().len() <= Self::MAX_BYTES
        };
        Url::parse(text).ok().filter(is_fit).map(Self).ok_or(LessonsUrlError)
    }
}
