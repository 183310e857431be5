name: Crowbar
sprite: tool-crowbar
about: A machine destroyed cracks the tarmac all around it, and not only under it.
note: Property of the council, who have not asked.
bends: {lends: [{to: machines, status: prised}]}
