//! Turns text into glyphs of the embedded font.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use dango_rules::{Deck, Language};
use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{BufferClusterLevel, Direction, Feature, UnicodeBuffer};

/// The characters in a deck's names that the font lacks. Each is printed as `�`.
pub fn unprintable(deck: &Deck, language: Language) -> BTreeSet<char> {
    let fonts = Fonts::new();
    let names = deck.kinds().map(|(card, _)| card.name(language)).chain([deck.name()]);
    names
        .filter(|name| !name.is_ascii())
        .flat_map(|name| fonts.bold(name).missing.clone())
        .collect()
}

pub(crate) struct Fonts {
    pub(crate) bold: Weight,
    pub(crate) regular: Weight,
    shaped: RefCell<HashMap<(String, String), Rc<Text>>>,
}

pub(crate) struct Weight {
    pub(crate) font: Font,
    face: rustybuzz::Face<'static>,
}

/// A text's glyphs, measured in ems.
#[derive(Default)]
pub(crate) struct Text {
    pub(crate) string: String,
    pub(crate) glyphs: Vec<KrillaGlyph>,
    /// How many of the first glyphs are bold.
    pub(crate) bold_glyphs: usize,
    missing: Vec<char>,
}

impl Fonts {
    pub(crate) fn new() -> Self {
        Self {
            bold: Weight::new(notosans::BOLD_TTF),
            regular: Weight::new(notosans::REGULAR_TTF),
            shaped: RefCell::default(),
        }
    }

    pub(crate) fn bold(&self, string: &str) -> Rc<Text> {
        self.with_lead(string, "")
    }

    pub(crate) fn regular(&self, string: &str) -> Rc<Text> {
        self.with_lead("", string)
    }

    /// A text of `lead` in bold, followed by `rest` in the regular weight.
    pub(crate) fn with_lead(&self, lead: &str, rest: &str) -> Rc<Text> {
        let shape = || {
            let mut text = Text::default();
            self.bold.append(lead, &mut text);
            text.bold_glyphs = text.glyphs.len();
            self.regular.append(rest, &mut text);
            Rc::new(text)
        };
        self.shaped.borrow_mut().entry((lead.into(), rest.into())).or_insert_with(shape).clone()
    }
}

impl Weight {
    fn new(file: &'static [u8]) -> Self {
        let (font, face) = Font::new(file.into(), 0)
            .zip(rustybuzz::Face::from_slice(file, 0))
            .expect("the embedded fonts are sound");
        Self { font, face }
    }

    fn append(&self, string: &str, text: &mut Text) {
        if string.is_empty() {
            return;
        }
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(string);
        // The font has no right-to-left script.
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
        let no_ligatures = [Feature::new(Tag::from_bytes(b"liga"), 0, ..)];
        let shaped = rustybuzz::shape(&self.face, &no_ligatures, buffer);

        let stand_in = self.face.glyph_index(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        let ems = |units: i32| units as f32 / self.font.units_per_em();
        let offset = text.string.len();
        let infos = shaped.glyph_infos();
        for (index, (info, place)) in infos.iter().zip(shaped.glyph_positions()).enumerate() {
            let next = infos[index..].iter().find(|other| other.cluster != info.cluster);
            let start = info.cluster as usize;
            let end = next.map_or(string.len(), |next| next.cluster as usize);
            let (mut id, mut advance) = (info.glyph_id, place.x_advance);
            if id == 0 {
                let is_missing = |&character: &char| self.face.glyph_index(character).is_none();
                text.missing.extend(string[start..end].chars().filter(is_missing));
                id = stand_in.0.into();
                advance = self.face.glyph_hor_advance(stand_in).unwrap_or_default().into();
            }
            text.glyphs.push(KrillaGlyph::new(
                GlyphId::new(id),
                ems(advance),
                ems(place.x_offset),
                ems(place.y_offset),
                0.0,
                offset + start..offset + end,
                None,
            ));
        }
        text.string += string;
    }
}
