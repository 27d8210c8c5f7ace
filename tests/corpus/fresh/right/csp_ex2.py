def backtrack(assignment, variables, domains, constraint):
    unassigned = [v for v in variables if v not in assignment]
    if not unassigned:
        return assignment
    var = unassigned[0]
    for value in domains[var]:
        trial = {**assignment, var: value}
        if all(constraint(var, value, v, w) for v, w in assignment.items()):
            result = backtrack(trial, variables, domains, constraint)
            if result is not None:
                return result
    return None


def solve(n):
    rows = list(range(n))
    found = backtrack({}, rows, {r: range(n) for r in rows},
                      lambda A, a, B, b: a != b and A + a != B + b and A - a != B - b)
    return found and [found[r] for r in rows]
