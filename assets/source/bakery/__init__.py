"""What the picture bakers share. A baker puts `assets/source` on its path to import this."""
