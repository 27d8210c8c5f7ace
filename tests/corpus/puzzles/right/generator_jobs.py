def solve(cost, budget):
    def plans(rows, free, left):
        if not rows:
            yield ()
            return
        for job in sorted(free, key=lambda j: rows[0][j]):
            hours = rows[0][job]
            if 0 < hours <= left:
                for rest in plans(rows[1:], free - {job}, left - hours):
                    yield (job,) + rest

    plan = next(plans(cost, set(range(len(cost))), budget), None)
    return None if plan is None else list(plan)
