pose: rest
