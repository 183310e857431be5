about: no different
