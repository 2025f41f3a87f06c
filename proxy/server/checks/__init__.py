"""Routes that give a verdict and forward nothing: one file for each contract."""
