name: Cold Store
order: 2
about: Chiller blasts, ice, and rollers that shift a machine by a row.
opening: The committee has voted to expand into the cold store. Members should bring a cardigan.
closing: The cold store is now a store. The committee thanks the moss for its patience.
sprite: place-cold-store
scenery:
  green: "#13323a"
  tarmac: "#324564"
  sky: ["#101c38", "#6a9cc0"]
  kerb: kerb-frost
  frieze: icicles
  props: [racking, frozen-crates]
  skyline: [warehouse, frozen-crates, racking]
