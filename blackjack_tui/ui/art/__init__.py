"""Pure drawing: from data and a size to lines of styled text."""
