//! A PostgreSQL URL, checked before the driver sees it.
//!
//! The driver skips a parameter that it does not know, and logs it with its value. So a demand such
//! as `channel_binding=require` would silently not hold, and `sslpassword` would reach the log.

use std::fmt;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use tracing::subscriber::NoSubscriber;
use url::Url;

/// The driver has three spellings of this parameter.
const ROOT_CERTIFICATE: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
/// The other parameters that the driver acts on, besides `options[NAME]`.
const SUPPORTED: [&str; 15] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-cert",
    "ssl-key",
    "ssl-mode",
    "sslcert",
    "sslkey",
    "sslmode",
    "statement-cache-capacity",
    "user",
];
/// Parameters of libpq that have no bearing on security, and are left out.
const HARMLESS: [&str; 10] = [
    "client_encoding",
    "connect_timeout",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "sslcompression",
    "tcp_user_timeout",
];
/// The security parameters of libpq that the driver lacks: the name in a URL, the environment
/// variable, and the values that ask for no more than the driver does anyway.
const UNSUPPORTED: [(&str, Option<&str>, &[&str]); 21] = [
    ("channel_binding", Some("PGCHANNELBINDING"), &["disable", "prefer"]),
    ("gssdelegation", Some("PGGSSDELEGATION"), &["0"]),
    ("gssencmode", Some("PGGSSENCMODE"), &["disable", "prefer"]),
    ("gsslib", Some("PGGSSLIB"), &[]),
    ("krbsrvname", Some("PGKRBSRVNAME"), &[]),
    ("min_protocol_version", Some("PGMINPROTOCOLVERSION"), &["3.0"]),
    ("passfile", None, &[]),
    ("require_auth", Some("PGREQUIREAUTH"), &[]),
    ("requirepeer", Some("PGREQUIREPEER"), &[]),
    ("requiressl", Some("PGREQUIRESSL"), &["0"]),
    ("service", Some("PGSERVICE"), &[]),
    ("ssl", None, &[]),
    ("ssl_max_protocol_version", Some("PGSSLMAXPROTOCOLVERSION"), &["TLSv1.3"]),
    ("ssl_min_protocol_version", Some("PGSSLMINPROTOCOLVERSION"), &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    ("sslcertmode", Some("PGSSLCERTMODE"), &["allow"]),
    ("sslcrl", Some("PGSSLCRL"), &[]),
    ("sslcrldir", Some("PGSSLCRLDIR"), &[]),
    ("sslnegotiation", Some("PGSSLNEGOTIATION"), &["postgres"]),
    ("sslpassword", None, &[]),
    ("sslsni", Some("PGSSLSNI"), &["1"]),
    ("target_session_attrs", Some("PGTARGETSESSIONATTRS"), &["any"]),
];

/// How to reach a PostgreSQL database. Parse a [`Database`](crate::Database) to get one.
#[derive(Clone)]
pub struct PostgresUrl(Box<PgConnectOptions>);

/// The text is not the URL of a database that the server can use. No message repeats any of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DatabaseUrlError {
    /// It is no such URL at all.
    #[error(
        "the database URL must be sqlite://PATH or postgres://USER:PASSWORD@HOST:PORT/NAME, \
         with any of @ / ? # & in the password percent-encoded"
    )]
    Malformed,
    /// A parameter or an environment variable asks for security that the driver does not give.
    #[error("{0} is not supported, and the connection would not be what it asks for; remove it")]
    Unsupported(&'static str),
    /// The parameter at this place, from 1, is unknown. Its name could be a piece of a password.
    #[error("parameter {0} of the database URL is unknown; correct or remove it")]
    UnknownParameter(usize),
    /// The driver would take a misspelt mode for `prefer`.
    #[error("sslmode and PGSSLMODE take disable, allow, prefer, require, verify-ca or verify-full")]
    SslMode,
    /// The driver reads a root certificate only in the two modes that verify.
    #[error("sslrootcert or PGSSLROOTCERT would be ignored; add sslmode=verify-full")]
    UnusedRootCertificate,
}

impl PostgresUrl {
    pub(crate) fn parse(
        text: &str,
        environment: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, DatabaseUrlError> {
        let environment = |name: &str| environment(name).filter(|value| !value.is_empty());
        let mut url = Url::parse(text).map_err(|_| DatabaseUrlError::Malformed)?;
        // These are signs that a password has slipped into the host or the name, which are shown.
        let shown = [url.host_str().unwrap_or_default(), url.path()];
        if url.fragment().is_some() || shown.iter().any(|part| part.contains(['@', '='])) {
            return Err(DatabaseUrlError::Malformed);
        }

        let given: Vec<(String, String)> = url.query_pairs().into_owned().collect();
        let has = |names: &[&str]| given.iter().any(|(name, _)| names.contains(&name.as_str()));
        url.set_query(None);
        for (place, (name, value)) in (1..).zip(&given) {
            if is_for_driver(place, name, value)? {
                url.query_pairs_mut().append_pair(name, value);
            }
        }
        // As in libpq, the URL overrides the environment.
        for (name, variable, accepted) in UNSUPPORTED {
            if let Some(variable) = variable.filter(|_| !has(&[name]))
                && environment(variable).is_some_and(|value| !accepted.contains(&value.as_str()))
            {
                return Err(DatabaseUrlError::Unsupported(variable));
            }
        }
        if let Some(mode) = environment("PGSSLMODE").filter(|_| !has(&["sslmode", "ssl-mode"])) {
            check_ssl_mode(&mode)?;
        }

        // The driver would log a faulty line of the password file, password and all.
        let options = tracing::subscriber::with_default(NoSubscriber::new(), || {
            PgConnectOptions::from_url(&url).map_err(|_| DatabaseUrlError::Malformed)
        })?;
        let has_root = has(&ROOT_CERTIFICATE) || environment("PGSSLROOTCERT").is_some();
        match options.get_ssl_mode() {
            PgSslMode::Allow | PgSslMode::Prefer | PgSslMode::Require if has_root => {
                Err(DatabaseUrlError::UnusedRootCertificate)
            }
            _ => Ok(Self(Box::new(options))),
        }
    }

    pub(crate) fn options(&self) -> &PgConnectOptions {
        &self.0
    }
}

/// False for a parameter that can safely be left out.
fn is_for_driver(place: usize, name: &str, value: &str) -> Result<bool, DatabaseUrlError> {
    if let "sslmode" | "ssl-mode" = name {
        check_ssl_mode(value)?;
    }
    let is_setting = name.starts_with("options[") && name.ends_with(']');
    if is_setting || SUPPORTED.contains(&name) || ROOT_CERTIFICATE.contains(&name) {
        return Ok(true);
    }
    match UNSUPPORTED.into_iter().find(|(known, ..)| *known == name) {
        Some((_, _, accepted)) if accepted.contains(&value) => Ok(false),
        Some((name, ..)) => Err(DatabaseUrlError::Unsupported(name)),
        None if HARMLESS.contains(&name) => Ok(false),
        None => Err(DatabaseUrlError::UnknownParameter(place)),
    }
}

fn check_ssl_mode(mode: &str) -> Result<(), DatabaseUrlError> {
    mode.parse::<PgSslMode>().map(drop).map_err(|_| DatabaseUrlError::SslMode)
}

impl fmt::Debug for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let socket = self.0.get_socket().map(|folder| folder.to_string_lossy());
        let host = socket.as_deref().unwrap_or(self.0.get_host());
        let name = self.0.get_database().unwrap_or_default();
        write!(f, "postgres://{host}:{}/{name}", self.0.get_port())
    }
}

#[cfg(test)]
mod tests {
    use DatabaseUrlError::*;

    use super::*;

    fn parse(query: &str, variable: (&str, &str)) -> Result<PostgresUrl, DatabaseUrlError> {
        let url = format!("postgres://club:secret@db:5432/go?{query}");
        PostgresUrl::parse(&url, |name| (name == variable.0).then(|| variable.1.to_owned()))
    }

    #[test]
    fn what_the_driver_would_ignore_is_refused() {
        for (query, error) in [
            ("channel_binding=require", Unsupported("channel_binding")),
            ("channel%5Fbinding=require", Unsupported("channel_binding")),
            ("target_session_attrs=read-write", Unsupported("target_session_attrs")),
            ("sslmode=verify-full&sslcrl=revoked.pem", Unsupported("sslcrl")),
            ("ssl_min_protocol_version=TLSv1.3", Unsupported("ssl_min_protocol_version")),
            ("sslpassword=secret", Unsupported("sslpassword")),
            ("port=5432&SSLMODE=require", UnknownParameter(2)),
            ("password=a&secret", UnknownParameter(2)),
            ("sslmode=verify_full", SslMode),
            ("sslmode=require&sslrootcert=ca.pem", UnusedRootCertificate),
        ] {
            assert_eq!(parse(query, ("", "")).err(), Some(error), "{query}");
        }
        for (variable, error) in [
            (("PGCHANNELBINDING", "require"), Unsupported("PGCHANNELBINDING")),
            (("PGREQUIRESSL", "1"), Unsupported("PGREQUIRESSL")),
            (("PGSSLMODE", "verify_full"), SslMode),
            (("PGSSLROOTCERT", "ca.pem"), UnusedRootCertificate),
        ] {
            assert_eq!(parse("", variable).err(), Some(error), "{variable:?}");
        }
    }

    #[test]
    fn what_holds_anyway_is_accepted_and_only_the_host_and_name_are_shown() {
        let query = "sslmode=verify-full&sslrootcert=ca.pem&connect_timeout=5&channel_binding=prefer\
            &options=-c%20search_path%3Dclub";
        let url = parse(query, ("PGCHANNELBINDING", "require")).unwrap();
        assert!(matches!(url.options().get_ssl_mode(), PgSslMode::VerifyFull));
        assert_eq!(url.options().get_options(), Some("-c search_path=club"));
        assert_eq!(format!("{url:?}"), "postgres://db:5432/go");
    }

    #[test]
    fn a_password_that_would_be_read_as_the_host_or_name_is_refused() {
        for url in ["club:12/secret@db/go", "club:12#secret@db/go", "db/go&password=secret"] {
            let parsed = PostgresUrl::parse(&format!("postgres://{url}"), |_| None);
            assert_eq!(parsed.err(), Some(Malformed), "{url}");
        }
    }
}
