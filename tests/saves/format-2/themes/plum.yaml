format: 1
accent: "#d070f0"
