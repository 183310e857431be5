pose: bare
