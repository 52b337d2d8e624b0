"""The game itself: cards, rules, an immutable state and a pure reducer."""
