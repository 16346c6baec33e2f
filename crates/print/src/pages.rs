//! The PDF document that the sheets are drawn on.

use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use kurbo::Size;

use crate::Printout;
use crate::canvas::Canvas;
use crate::fonts::Fonts;
use crate::paragraph::PT;

/// The PDF document, to which pages are added one by one.
pub(crate) struct Pages {
    document: Document,
    fonts: Fonts,
    settings: PageSettings,
    count: usize,
    is_two_sided: bool,
}

impl Pages {
    pub(crate) fn new(printout: &Printout) -> Self {
        let words = printout.words();
        let title = printout.own_deck_name().into_iter();
        let title = [words.dango].into_iter().chain(title).collect::<Vec<_>>().join(": ");
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title).language(words.tag.to_owned()));
        let Size { width, height } = printout.page() / PT;
        let settings = PageSettings::from_wh(width as f32, height as f32).unwrap_or_default();
        Self { document, fonts: Fonts::new(), settings, count: 0, is_two_sided: printout.backs }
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
