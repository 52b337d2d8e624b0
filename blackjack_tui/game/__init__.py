"""The one owner of the live state, the random source and the clock."""
