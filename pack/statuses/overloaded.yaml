about: spills salt on the rows beside its own
