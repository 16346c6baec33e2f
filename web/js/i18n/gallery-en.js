// The gallery of cards and the rules page, in English.

export const galleryEn = {
  about:
    "Each player has these 36 cards. In every example Black plays the card: a ring marks a stone that is new, and a dotted ring the place of one that has gone.",
  before: "Before",
  after: "After",
  shapeCaption: "All the stones of the shape land at once, on empty points.",
  shelves: {
    actions: ["Twelve actions", "These are the actions of the 1996 rules."],
    attested: [
      "Shapes on record",
      "Put all the stones of a shape on empty points, turned or flipped as you like. Published accounts name only these three of the original 24.",
    ],
    forerunner: ["Shapes from Joker Go", "These three are known from the game that Dango grew out of."],
    ours: ["Shapes of our choice", "The rest are not on record, so we chose eighteen of Go’s named shapes."],
  },
  rules: { showRulings: "Show our rulings", contents: "Contents" },
};
