//! What `dango serve` prints when it is ready.

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// Black on bright white, whatever the terminal's own colours: not every phone reads a negative.
const PAPER: &str = "\x1b[30;107m";
const PLAIN: &str = "\x1b[0m";

/// The first line is always the address on this machine, for programs to read.
pub(super) fn text(url: &str, network_urls: &[String], is_terminal: bool) -> String {
    let mut text = format!("Dango is at {url}\n");
    let Some((likeliest, others)) = network_urls.split_first() else { return text };
    text += &format!("On the local network, open {likeliest} or scan this:\n");
    let (paper, plain) = if is_terminal { (PAPER, PLAIN) } else { ("", "") };
    let code = QrCode::new(likeliest).map(|code| code.render::<Dense1x2>().build());
    for line in code.unwrap_or_default().lines() {
        text += &format!("{paper}{line}{plain}\n");
    }
    if !others.is_empty() {
        text += &format!("If that fails, try {}\n", others.join(" or "));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_server_on_the_network_shows_a_code() {
        let here = "http://127.0.0.1:8361";
        assert_eq!(text(here, &[], true), "Dango is at http://127.0.0.1:8361\n");
        let urls = ["http://192.168.1.5:8361", "http://10.0.0.5:8361"].map(String::from);
        let shown = text(here, &urls, true);
        assert!(urls.iter().all(|url| shown.contains(url)), "{shown}");
        assert_eq!(shown.matches("█▀▀▀▀▀█").count(), 3, "a code has three eyes: {shown}");
    }
}
