//! The rules of Go and of Dango.
