//! The PDF document that the sheets are drawn on.

use dango_rules::Language;
use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use kurbo::Size;

use crate::Paper;
use crate::canvas::Canvas;
use crate::fonts::Fonts;
use crate::paragraph::PT;
use crate::words::Words;

/// The blank edge of a page of text, in millimetres.
pub(crate) const MARGIN: f64 = 11.0;

/// The PDF document, to which pages are added one by one.
pub(crate) struct Pages {
    document: Document,
    fonts: Fonts,
    settings: PageSettings,
    count: usize,
    pub(crate) is_two_sided: bool,
}

impl Pages {
    pub(crate) fn new(title: &str, language: Language, paper: Paper) -> Self {
        let tag = Words::of(language).tag;
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title.to_owned()).language(tag.to_owned()));
        let Size { width, height } = paper.size() / PT;
        let settings = PageSettings::from_wh(width as f32, height as f32).unwrap_or_default();
        Self { document, fonts: Fonts::new(), settings, count: 0, is_two_sided: false }
    }

    pub(crate) fn add(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let mut page = self.document.start_page_with(self.settings.clone());
        draw(&mut Canvas::new(page.surface(), &self.fonts));
        self.count += 1;
    }

    /// Adds a page on a new sheet, after a blank one if it would otherwise be the back of the last.
    pub(crate) fn add_sheet(&mut self, draw: impl FnOnce(&mut Canvas)) {
        if self.is_two_sided && self.count % 2 == 1 {
            self.add(|_| {});
        }
        self.add(draw);
    }

    /// The bytes of the finished PDF.
    pub(crate) fn finish(self) -> Result<Vec<u8>, String> {
        self.document.finish().map_err(|cause| format!("{cause:?}"))
    }
}
