pose: young
