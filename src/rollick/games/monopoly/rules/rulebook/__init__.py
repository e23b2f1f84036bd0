"""The rules, a chapter to a module. A `*_refusal` says why not; the action then trusts it."""
