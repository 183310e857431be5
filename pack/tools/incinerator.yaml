name: Incinerator
sprite: tool-incinerator
about: A machine destroyed goes up in flames, and burns the machines and plants beside it.
note: Bonfires are permitted after dusk. It is always dusk.
bends: {lends: [{to: machines, status: flammable}]}
