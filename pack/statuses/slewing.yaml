about: lifts two plants at a time
