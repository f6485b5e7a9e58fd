"""Fits the small learners of config/fitted/. It needs the package and scikit-learn, not PyTorch."""
