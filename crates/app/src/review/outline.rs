//! The brackets and semicolons that give an SGF text its shape.

/// Each `(`, `)` and `;` outside the values, with its offset.
pub(super) fn punctuation(sgf: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut is_in_value, mut is_escaped) = (false, false);
    sgf.bytes().enumerate().filter(move |&(_, byte)| {
        if !is_in_value {
            is_in_value = byte == b'[';
            return b"();".contains(&byte);
        }
        is_in_value = is_escaped || byte != b']';
        is_escaped = !is_escaped && byte == b'\\';
        false
    })
}

/// The outermost pairs of brackets, each with what it holds.
pub(super) fn trees(sgf: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut start) = (0_usize, 0);
    punctuation(sgf).filter_map(move |(at, sign)| {
        match sign {
            b'(' if depth == 0 => (depth, start) = (1, at),
            b'(' => depth += 1,
            b')' if depth > 0 => {
                depth -= 1;
                return (depth == 0).then(|| &sgf[start..=at]);
            }
            _ => {}
        }
        None
    })
}
