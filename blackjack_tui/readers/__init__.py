"""What people write, turned into plain values: rules, cards, charts, index lists and files."""
