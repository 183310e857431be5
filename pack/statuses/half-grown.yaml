pose: half
