makes: {traits: [loves-shade]}
