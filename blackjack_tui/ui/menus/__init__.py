"""The lobby, the menus, and the pages to look things up in."""
