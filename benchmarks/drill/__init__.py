"""The fault drill: people's stories meet every fault at once, and must end as they do without.

    python -m benchmarks.drill [--events 5000] [--rounds 4] [--postgres] [--seed 0]

`stories` says what people do and what they are owed, `plots` plays one, `upheavals` has what goes
wrong meanwhile, `oracle` judges, and `running` shuffles them.
"""
