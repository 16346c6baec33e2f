use std::fmt;
use std::str::FromStr;

/// The program and arguments that start an engine. No shell runs them.
///
/// ```
/// let command: dango_gtp::EngineCommand = "'my engine' --mode gtp".parse()?;
/// assert_eq!(command.program(), "my engine");
/// let command: dango_gtp::EngineCommand = r"C:\Program Files\KataGo\katago.exe gtp".parse()?;
/// assert_eq!(command.program(), r"C:\Program Files\KataGo\katago.exe");
/// # Ok::<(), dango_gtp::ParseCommandError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineCommand {
    program: String,
    args: Vec<String>,
}

/// The text is blank, or leaves a quote open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an engine's command is a program and its arguments, with every quote closed")]
#[non_exhaustive]
pub struct ParseCommandError;

impl EngineCommand {
    /// A program, found on the `PATH` unless it has a folder, with its arguments.
    pub fn new(program: impl Into<String>, args: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { program: program.into(), args: args.into_iter().map(Into::into).collect() }
    }

    /// The program.
    pub fn program(&self) -> &str {
        &self.program
    }

    /// Its arguments.
    pub fn args(&self) -> &[String] {
        &self.args
    }
}

impl FromStr for EngineCommand {
    type Err = ParseCommandError;

    /// Splits words and reads quotes as a POSIX shell does, but leaves Windows paths whole. It is
    /// the same on every system.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_start();
        let program = unquoted_windows_program(text);
        let rest = split(&text[program.map_or(0, str::len)..])?;
        let mut words = program.map(String::from).into_iter().chain(rest);
        Ok(Self::new(words.next().ok_or(ParseCommandError)?, words))
    }
}

impl fmt::Display for EngineCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [&self.program].into_iter().chain(&self.args);
        f.write_str(&words.map(|word| quoted(word)).collect::<Vec<_>>().join(" "))
    }
}

/// What a backslash escapes outside quotes, besides white space. Before anything else, such as a
/// letter or a dot, it separates folders.
const SPECIAL: &str = r#"\'"$`&;|<>()[]{}*?#~!"#;
/// What a backslash escapes between double quotes.
const SPECIAL_IN_QUOTES: &str = r#"\"$`"#;

fn split(text: &str) -> Result<Vec<String>, ParseCommandError> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut letters = text.char_indices().peekable();
    let mut in_windows_path = false;
    while let Some((at, letter)) = letters.next() {
        if quote.is_none() && letter.is_ascii_whitespace() {
            words.extend(word.take());
            in_windows_path = false;
            continue;
        }
        let word = word.get_or_insert_default();
        // A path also starts the value of an option, as in `--model=C:\net.gz`.
        in_windows_path |= (word.is_empty() || word.ends_with('=')) && is_windows_path(&text[at..]);
        let is_escapable = |&(_, next): &(usize, char)| match quote {
            _ if in_windows_path => false,
            None => next.is_ascii_whitespace() || SPECIAL.contains(next),
            Some(quote) => quote == '"' && SPECIAL_IN_QUOTES.contains(next),
        };
        match letter {
            '\\' => match letters.next_if(is_escapable) {
                Some((_, '\n')) => {}
                escaped => word.push(escaped.map_or('\\', |(_, next)| next)),
            },
            '\'' | '"' if quote.is_none() => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            _ => word.push(letter),
        }
    }
    words.extend(word);
    if quote.is_none() { Ok(words) } else { Err(ParseCommandError) }
}

/// Whether the text starts as `C:\`, `\\server`, `.\` or `..\` do.
fn is_windows_path(text: &str) -> bool {
    match text.as_bytes() {
        [drive, b':', b'\\', ..] => drive.is_ascii_alphabetic(),
        [b'\\', b'\\', host, ..] => host.is_ascii_alphanumeric() || b"?.".contains(host),
        [b'.', b'\\', ..] | [b'.', b'.', b'\\', ..] => true,
        _ => false,
    }
}

/// The start of a command such as `C:\Program Files\KataGo\katago.exe gtp`, up to the program's
/// extension. Windows itself accepts such a path without quotes.
fn unquoted_windows_program(text: &str) -> Option<&str> {
    let mut end = 0;
    for piece in text.split_inclusive(' ') {
        let word = piece.trim_end().to_ascii_lowercase();
        let is_option = word.len() > 1 && word.starts_with(['-', '/']);
        if is_windows_path(&word) != (end == 0) || is_option || word.contains('"') {
            return None;
        }
        end += piece.len();
        if [".exe", ".bat", ".cmd"].iter().any(|extension| word.ends_with(extension)) {
            return Some(text[..end].trim_end());
        }
    }
    None
}

/// The word in a form that [`split`] reads back.
fn quoted(word: &str) -> String {
    let is_plain = |letter: char| !letter.is_whitespace() && !SPECIAL.contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r#"'"'"'"#))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_reads(text: &str, words: &[&str]) {
        let expected = EngineCommand::new(words[0], words[1..].iter().copied());
        assert_eq!(text.parse().as_ref(), Ok(&expected));
        assert_eq!(expected.to_string().parse(), Ok(expected), "printed and read again");
    }

    #[test]
    fn a_windows_program_stays_whole_with_or_without_quotes() {
        for path in [
            r"C:\Program Files\KataGo\katago.exe",
            r"c:\Program Files (x86)\Go - new\Leela Zero.EXE",
            r"D:\Игры\$go\_1\run.bat",
            r"\\club\share\gnugo.exe",
            r"\\?\C:\go\gnugo.exe",
            r"..\..\go\gnugo.exe",
            r"engines\gnugo",
        ] {
            for text in [path.into(), format!("\"{path}\""), format!("'{path}'")] {
                assert_reads(&text, &[path]);
                assert_reads(&format!(" {text}  gtp -v"), &[path, "gtp", "-v"]);
            }
        }
        assert_reads(r"C:\Users\O'Neil\go.exe gtp", &[r"C:\Users\O'Neil\go.exe", "gtp"]);
    }

    #[test]
    fn windows_paths_stay_whole_as_arguments() {
        assert_reads(
            r#"katago -model nets\b6.gz -config "C:\My Go\" --log=D:\logs\{seed}\ \\club\go"#,
            &[
                "katago",
                "-model",
                r"nets\b6.gz",
                "-config",
                r"C:\My Go\",
                r"--log=D:\logs\{seed}\",
                r"\\club\go",
            ],
        );
        assert_reads(r"C:\bin\run C:\go\go.exe", &[r"C:\bin\run", r"C:\go\go.exe"]);
        assert_reads(r"C:\bin\run -x go.exe", &[r"C:\bin\run", "-x", "go.exe"]);
    }

    #[test]
    fn quotes_and_escapes_are_read_as_in_a_posix_shell() {
        assert_reads(r"/opt/my\ go/gnugo \(1\) a\\b", &["/opt/my go/gnugo", "(1)", r"a\b"]);
        assert_reads(r#"sh -c "echo \"\$1\" \n" ''"#, &["sh", "-c", r#"echo "$1" \n"#, ""]);
        assert_reads(r#"a'b c'"d" 'it'\''s' '\"'"#, &["ab cd", "it's", r#"\""#]);
    }

    #[test]
    fn a_blank_command_or_an_open_quote_is_refused() {
        for text in ["", "  ", "'gnugo", r#""C:\go\gnugo.exe gtp"#] {
            assert_eq!(text.parse::<EngineCommand>(), Err(ParseCommandError), "{text}");
        }
    }
}
