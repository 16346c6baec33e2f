//! What `dango serve` prints when it is ready.

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// Black on bright white, whatever the terminal's own colours: not every phone reads a negative.
const PAPER: &str = "\x1b[30;107m";
const PLAIN: &str = "\x1b[0m";

/// How other devices reach the server.
pub(super) enum Others {
    NotShared,
    /// The likeliest address first. There are none without a network, or in a container.
    OnNetwork(Vec<String>),
    Public(String),
}

/// The first line is always the address on this machine, for programs to read.
pub(super) fn text(url: &str, others: &Others, is_terminal: bool) -> String {
    let joining = match others {
        Others::NotShared => {
            "Only this computer can open it. To let phones join, start it as: dango --share\n"
                .into()
        }
        Others::Public(url) => format!("Players open {url}\n{}", qr_code(url, is_terminal)),
        Others::OnNetwork(urls) => on_network(urls, is_terminal),
    };
    format!("Dango is at {url}\n{joining}")
}

fn on_network(urls: &[String], is_terminal: bool) -> String {
    let Some((likeliest, others)) = urls.split_first() else {
        return "It has no address that phones can open. Connect to a network and start it again.\n\
            In a container, give the host's address: --public-url http://HOST:PORT\n"
            .into();
    };
    let mut text = format!("On the local network, open {likeliest} or scan this:\n");
    text += &qr_code(likeliest, is_terminal);
    if !others.is_empty() {
        text += &format!("If that fails, try {}\n", others.join(" or "));
    }
    text
}

fn qr_code(url: &str, is_terminal: bool) -> String {
    let (paper, plain) = if is_terminal { (PAPER, PLAIN) } else { ("", "") };
    let code = QrCode::new(url).map(|code| code.render::<Dense1x2>().build());
    code.unwrap_or_default().lines().map(|line| format!("{paper}{line}{plain}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_server_shows_a_code_and_another_says_how_to_share() {
        let here = "http://127.0.0.1:8361";
        let alone = text(here, &Others::NotShared, true);
        assert!(alone.starts_with("Dango is at http://127.0.0.1:8361\n"), "{alone}");
        assert!(alone.contains("dango --share") && !alone.contains('█'), "{alone}");
        let urls = ["http://192.168.1.5:8361", "http://10.0.0.5:8361"].map(String::from);
        let shown = text(here, &Others::OnNetwork(urls.to_vec()), true);
        assert!(urls.iter().all(|url| shown.contains(url)), "{shown}");
        assert_eq!(shown.matches("█▀▀▀▀▀█").count(), 3, "a code has three eyes: {shown}");
    }
}
