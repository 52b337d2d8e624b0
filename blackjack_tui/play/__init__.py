"""A round in progress at any table, with its clock, its settings and its workers."""
