name: can
