//! Dango cards, boards and rules as PDF.
