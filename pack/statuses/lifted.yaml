about: clears obstacles, and reaches fliers
makes: {traits: [lofted, stops-fliers]}
