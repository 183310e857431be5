once: true
