makes: {traits: [tall, stops-fliers]}
