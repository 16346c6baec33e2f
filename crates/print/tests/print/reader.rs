//! Reads a PDF back with another library than the one that wrote it.

use dango_print::Printout;
use kurbo::{Affine, BezPath, Point, Rect, Shape, Size};
use lopdf::content::Operation;
use lopdf::{Document, Object, ObjectId};

const MM: f64 = 25.4 / 72.0;

/// All lengths are in millimetres, from the bottom left corner.
pub(crate) struct Page {
    pub(crate) size: Size,
    /// Without white space, since lines may break anywhere.
    text: String,
    /// The bounds of each stroked or filled figure.
    pub(crate) figures: Vec<Rect>,
    /// The bounds of the filled ones alone.
    pub(crate) filled: Vec<Rect>,
    /// Where each run of text begins.
    pub(crate) pens: Vec<Point>,
}

impl Page {
    pub(crate) fn count(&self, words: &str) -> usize {
        self.text.matches(&squeezed(words)).count()
    }

    pub(crate) fn figures_of(&self, size: (f64, f64)) -> Vec<Rect> {
        let is_that = |figure: &Rect| (figure.size() - size.into()).to_vec2().length() < 0.05;
        self.figures.iter().copied().filter(is_that).collect()
    }
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

pub(crate) fn document(printout: &Printout) -> Document {
    Document::load_mem(&printout.to_pdf().unwrap()).unwrap()
}

pub(crate) fn pages(printout: &Printout) -> Vec<Page> {
    read(&printout.to_pdf().unwrap())
}

pub(crate) fn read(pdf: &[u8]) -> Vec<Page> {
    let document = Document::load_mem(pdf).unwrap();
    document.get_pages().into_iter().map(|(number, id)| page(&document, number, id)).collect()
}

fn numbers(objects: &[Object]) -> Vec<f64> {
    objects.iter().flat_map(Object::as_float).map(f64::from).collect()
}

fn page(document: &Document, number: u32, id: ObjectId) -> Page {
    let media = document.get_dictionary(id).unwrap().get(b"MediaBox").unwrap();
    let media = numbers(media.as_array().unwrap());
    let mut page = Page {
        size: Size::new(media[2], media[3]) * MM,
        text: squeezed(&document.extract_text(&[number]).unwrap()),
        figures: Vec::new(),
        filled: Vec::new(),
        pens: Vec::new(),
    };
    let (mut frame, mut saved, mut path) = (Affine::scale(MM), Vec::new(), BezPath::new());
    for Operation { operator, operands } in
        document.get_and_decode_page_content(id).unwrap().operations
    {
        let values = numbers(&operands);
        let point = |index: usize| frame * Point::new(values[index], values[index + 1]);
        match operator.as_str() {
            "q" => saved.push(frame),
            "Q" => frame = saved.pop().unwrap(),
            "cm" => frame *= Affine::new(values.try_into().unwrap()),
            "m" => path.move_to(point(0)),
            "l" => path.line_to(point(0)),
            "c" => path.curve_to(point(0), point(2), point(4)),
            "S" | "f" => {
                let bounds = std::mem::take(&mut path).bounding_box();
                page.figures.push(bounds);
                page.filled.extend((operator == "f").then_some(bounds));
            }
            "n" => path = BezPath::new(),
            "Tm" => page.pens.push(point(4)),
            _ => {}
        }
    }
    page
}
