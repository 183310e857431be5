name: The Bandstand
order: 7
about: The band has gone home. The music has not.
opening: Concerts are on Sundays only. Members who hear one on any other day should tell the committee.
closing: The programme has ended. Deckchairs are to be returned, with whatever has grown through them.
sprite: place-bandstand
scenery: {green: "#16322a", tarmac: "#342a3c"}
