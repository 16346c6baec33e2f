//! Reading GTP commands and writing responses.

use std::io::{self, BufRead, Write};

use super::failure::{Failure, Reply};

/// The most bytes in a command, not counting its comment.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// A line that is not blank, without its comment and control characters.
#[derive(Debug)]
pub(super) struct Request {
    text: String,
    too_long: bool,
}

impl Request {
    /// The next request, or `None` at the end of the input.
    pub(super) fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        let (mut kept, mut in_comment, mut too_long) = (Vec::new(), false, false);
        for byte in io::Read::bytes(input) {
            match byte? {
                b'\n' if kept.is_empty() => in_comment = false,
                b'\n' => break,
                b'#' => in_comment = true,
                _ if in_comment => {}
                b' ' | b'\t' if kept.last().is_none_or(|&last| last == b' ') => {}
                byte if byte != b'\t' && byte.is_ascii_control() => {}
                _ if kept.len() == MAX_LINE_BYTES => too_long = true,
                b'\t' => kept.push(b' '),
                byte => kept.push(byte),
            }
        }
        let text = String::from_utf8_lossy(&kept).into_owned();
        Ok((!text.is_empty()).then_some(Self { text, too_long }))
    }

    fn id(&self) -> Option<&str> {
        let first = self.text.split_ascii_whitespace().next();
        first.filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// The command's name and its arguments.
    pub(super) fn words(&self) -> Result<Vec<&str>, Failure> {
        if self.too_long {
            return Err(Failure::TooLong { most: MAX_LINE_BYTES });
        }
        Ok(self.text.split_ascii_whitespace().skip(self.id().iter().count()).collect())
    }

    pub(super) fn respond(&self, reply: Reply, output: &mut impl Write) -> io::Result<()> {
        let (sign, text) = match reply {
            Ok(text) => ('=', text),
            Err(failure) => ('?', failure.to_string()),
        };
        let response = format!("{sign}{} {}\n\n", self.id().unwrap_or(""), without_gaps(&text));
        output.write_all(response.as_bytes())?;
        output.flush()
    }

    /// Announces success at once, lets `write_lines` take its time over the text, and then ends the
    /// response.
    pub(super) fn respond_in_lines<W: Write>(
        &self,
        output: &mut W,
        write_lines: impl FnOnce(&mut W) -> io::Result<()>,
    ) -> io::Result<()> {
        writeln!(output, "={}", self.id().unwrap_or(""))?;
        output.flush()?;
        write_lines(output)?;
        writeln!(output)?;
        output.flush()
    }
}

/// Removes empty lines, which would end the response early. The first line may be empty, since it
/// follows the `=` or `?`.
fn without_gaps(text: &str) -> String {
    let lines = text.split('\n').enumerate();
    let kept = lines.filter(|(index, line)| *index == 0 || !line.trim().is_empty());
    kept.map(|(_, line)| line).collect::<Vec<_>>().join("\n")
}
