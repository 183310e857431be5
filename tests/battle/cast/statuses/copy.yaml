about: made by another
once: true
