"""The round in progress, with no widgets. `flow` owns it."""
