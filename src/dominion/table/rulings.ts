/** Our rulings that both the rules pages and the set-up sheet give. */
export const RULINGS = {
  ownPiles:
    "You buy and gain only from the shared piles and your own, even with cards such as Workshop or Remodel.",
  emptyPiles:
    "Every private pile counts towards the three-pile ending, and for Poacher and other cards that count empty piles.",
  gridEmptyPiles:
    "Poacher and other cards that count empty piles use the same count as the ending. The half-gone pile counts once, not once each for Provinces and Colonies.",
  heirlooms:
    "An Heirloom takes a Copper’s place in whichever half of the starting deck its owner likes, even if that changes the opening.",
} as const;
