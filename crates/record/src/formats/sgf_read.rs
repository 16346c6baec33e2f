//! The SGF parser, for FF[1] to FF[4]. It doesn't recurse, and doesn't interpret values.

use std::borrow::Cow;

use crate::problem::{Warnings, excerpt};
use crate::sgf_syntax::{
    find_game, find_move, is_blank, is_name_byte, may_follow_value, stray_length,
};
use crate::tree::{Property, Tree};
use crate::{Error, Fault, MAX_DEPTH, MAX_NAME_LETTERS, Oddity, value};

/// How far a file has been read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) offset: usize,
    /// The line breaks before `counted_to`.
    breaks: u32,
    counted_to: usize,
}

impl Place {
    /// The line that `offset` is on. Lines end in LF, CR LF or CR.
    fn line(&mut self, bytes: &[u8]) -> u32 {
        for at in self.counted_to..self.offset {
            let is_break =
                bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
            self.breaks += u32::from(is_break);
        }
        self.counted_to = self.offset;
        self.breaks + 1
    }
}

/// Parses the next game, and moves past it even if it is bad.
pub(super) fn next_game(
    text: &str,
    place: &mut Place,
    warnings: &mut Warnings,
) -> Option<Result<Tree, Error>> {
    place.offset = find_game(text.as_bytes(), place.offset)?;
    let tree = Tree::new(place.line(text.as_bytes()));
    let mut parser =
        Parser { text, place, warnings, tree, open: Vec::new(), node: None, state: State::Opened };
    Some(match parser.game() {
        Ok(()) => {
            parser.skip_trailer();
            Ok(parser.tree)
        }
        Err(error) => {
            parser.skip_bad_game();
            Err(error)
        }
    })
}

struct Parser<'a> {
    text: &'a str,
    place: &'a mut Place,
    warnings: &'a mut Warnings,
    tree: Tree,
    /// For each open bracket, the node that it follows.
    open: Vec<Option<usize>>,
    /// The node that the next one follows; none before the root.
    node: Option<usize>,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Opened,
    InNode { has_move: bool },
    Closed,
}

impl<'a> Parser<'a> {
    fn game(&mut self) -> Result<(), Error> {
        if self.peek() == Some(b';') {
            self.warn(Oddity::Unopened);
            self.open.push(None);
        }
        loop {
            match self.peek() {
                None => break,
                Some(b'(') if self.another_game_starts() => break,
                Some(b'(') if self.skip_stray_text() => {}
                Some(b'(') => self.open_variation()?,
                Some(b')') => {
                    self.place.offset += 1;
                    self.node = self.open.pop().flatten().or(self.node);
                    self.state = State::Closed;
                    if self.open.is_empty() {
                        return Ok(());
                    }
                }
                Some(b';') => {
                    if self.state == State::Closed {
                        self.warn(Oddity::NodeAfterVariation);
                    }
                    self.start_node()?;
                    self.place.offset += 1;
                }
                Some(_) if self.skip_stray_text() => {}
                Some(byte) if byte.is_ascii_alphabetic() && self.state != State::Closed => {
                    self.property()?
                }
                Some(_) => {
                    let found = self.rest().chars().next().unwrap_or_default();
                    return Err(Fault::Unexpected { found }.at(self.line()));
                }
            }
        }
        self.warn(Oddity::Unclosed);
        Ok(())
    }

    fn rest(&self) -> &'a str {
        &self.text[self.place.offset..]
    }

    /// The next byte that is not blank.
    fn peek(&mut self) -> Option<u8> {
        loop {
            self.place.offset += match *self.text.as_bytes().get(self.place.offset)? {
                ..=b' ' => 1,
                byte @ ..0x80 => return Some(byte),
                byte => match self.rest().chars().next()? {
                    blank if is_blank(blank) => blank.len_utf8(),
                    _ => return Some(byte),
                },
            };
        }
    }

    fn line(&mut self) -> u32 {
        self.place.line(self.text.as_bytes())
    }

    fn warn(&mut self, oddity: Oddity) {
        let line = self.line();
        self.warnings.add(line, oddity);
    }

    /// Moves past any text that is no part of SGF, with a warning, and says whether there was some.
    fn skip_stray_text(&mut self) -> bool {
        let length = stray_length(self.rest());
        if length > 0 {
            self.warn(Oddity::StrayText { value: excerpt(self.rest()[..length].trim_end()) });
            self.place.offset += length;
        }
        length > 0
    }

    /// Whether another value of the property comes next, perhaps after a comma.
    fn has_next_value(&mut self) -> bool {
        if self.peek() == Some(b',') && self.rest()[1..].trim_start().starts_with('[') {
            self.warn(Oddity::StrayText { value: ",".into() });
            self.place.offset += 1;
        }
        self.peek() == Some(b'[')
    }

    /// Whether the bracket opens a root after some moves: this game then lacks its last bracket.
    fn another_game_starts(&self) -> bool {
        if self.open.len() != 1 || self.state == State::Opened || self.tree.len() == 1 {
            return false;
        }
        let node =
            self.rest().as_bytes()[1..].trim_ascii_start().strip_prefix(b";").unwrap_or_default();
        [b"GM[", b"FF[", b"SZ[", b"CA["]
            .iter()
            .any(|name| node.trim_ascii_start().starts_with(*name))
    }

    fn open_variation(&mut self) -> Result<(), Error> {
        if self.open.len() >= MAX_DEPTH {
            return Err(Fault::TooDeep.at(self.line()));
        }
        self.place.offset += 1;
        self.open.push(self.node);
        self.state = State::Opened;
        Ok(())
    }

    fn start_node(&mut self) -> Result<usize, Error> {
        let line = self.line();
        let node = self.node.map_or(Ok(0), |parent| self.tree.try_add_child(parent, line))?;
        self.node = Some(node);
        self.state = State::InNode { has_move: false };
        Ok(node)
    }

    fn property(&mut self) -> Result<(), Error> {
        let name = self.name();
        let is_move = value::mover(&name).is_some();
        if self.peek() != Some(b'[') {
            return Err(Fault::NoValue { property: excerpt(&name) }.at(self.line()));
        }
        if name.len() > MAX_NAME_LETTERS {
            return Err(Fault::LongName { property: excerpt(&name) }.at(self.line()));
        }
        let node = match (self.state, self.node) {
            (State::InNode { has_move }, Some(node)) if !(has_move && is_move) => node,
            _ => {
                self.warn(Oddity::MissingSemicolon);
                self.start_node()?
            }
        };
        if is_move {
            self.state = State::InNode { has_move: true };
        }
        while self.has_next_value() {
            let line = self.line();
            let Some(raw) = self.value(&name) else {
                self.place.offset = self.text.len();
                return Err(Fault::UnclosedValue { property: excerpt(&name) }.at(line));
            };
            self.tree.try_push(node, Property { name: &name, raw: &raw, line })?;
        }
        Ok(())
    }

    /// Before FF[4], small letters in a name mean nothing: `SiZe` is `SZ`.
    fn name(&mut self) -> Cow<'a, str> {
        let rest = self.rest();
        let name = &rest[..rest.bytes().take_while(|&byte| is_name_byte(byte)).count()];
        self.place.offset += name.len();
        if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
            return name.into();
        }
        let capitals = name.replace(|letter: char| letter.is_ascii_lowercase(), "");
        if name.len() > 2 && capitals.starts_with(|letter: char| letter.is_ascii_uppercase()) {
            return capitals.into();
        }
        self.warn(Oddity::LowerCase { property: excerpt(name) });
        name.to_ascii_uppercase().into()
    }

    /// The value at the `[`, escaped as it should have been.
    fn value(&mut self, name: &str) -> Option<Cow<'a, str>> {
        let rest = &self.rest()[1..];
        let bytes = rest.as_bytes();
        let mut mended = String::new();
        let (mut at, mut copied_to, mut unmatched) = (0, 0, 0_usize);
        loop {
            match *bytes.get(at)? {
                b'\\' => {
                    at += 1;
                    unmatched -= usize::from(unmatched > 0 && bytes.get(at) == Some(&b']'));
                }
                b'[' => unmatched += 1,
                // Chat such as `north [2k]: hello`, from a writer that does not escape.
                b']' if unmatched > 0 && !may_follow_value(&bytes[at + 1..]) => {
                    unmatched -= 1;
                    mended.extend([&rest[copied_to..at], "\\"]);
                    copied_to = at;
                }
                b']' => break,
                _ => {}
            }
            at += 1;
        }
        if unmatched > 0 && find_move(&bytes[at.saturating_sub(6)..at]).is_some() {
            self.warn(Oddity::MoveInText { property: excerpt(name) });
        }
        if !mended.is_empty() {
            self.warn(Oddity::UnescapedBracket { property: excerpt(name) });
        }
        self.place.offset += at + 2;
        Some(if mended.is_empty() {
            rest[..at].into()
        } else {
            (mended + &rest[copied_to..at]).into()
        })
    }

    /// Moves up to the next game, and warns if a bracket too many has cut moves off this one.
    fn skip_trailer(&mut self) {
        let bytes = self.text.as_bytes();
        let next = find_game(bytes, self.place.offset).unwrap_or(bytes.len());
        if let Some(at) = find_move(&bytes[self.place.offset..next]) {
            self.place.offset += at;
            self.warn(Oddity::MovesOutside);
        }
        self.place.offset = next;
    }

    /// Moves past the game's last bracket, so that its variations are not taken for games.
    fn skip_bad_game(&mut self) {
        let (mut depth, mut in_value, mut is_escaped) = (self.open.len(), false, false);
        let rest = self.rest().as_bytes();
        let last = rest.iter().position(|&byte| {
            match byte {
                _ if std::mem::take(&mut is_escaped) => {}
                b'\\' => is_escaped = in_value,
                b'[' | b']' => in_value = byte == b'[',
                b'(' if !in_value => depth += 1,
                b')' if !in_value => depth -= 1,
                _ => {}
            }
            depth == 0
        });
        self.place.offset += last.map_or(rest.len(), |at| at + 1);
    }
}
