"""A link to the deal on the table, which once that is finished is a challenge."""
