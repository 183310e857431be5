name: Border Fork
sprite: tool-border-fork
about: A plant that you dig up refunds its sun, or less if it is hurt.
note: Four tines when lent. Three when returned.
bends: {refund: 100}
