about: dig it up for compost
