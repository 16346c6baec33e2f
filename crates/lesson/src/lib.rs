//! Lessons of Go and Dango as data, judged by the rules.
