def solve(weights, rooms):
    if min(rooms) < 0:
        return None
    if not weights:
        return []
    for bag in range(len(rooms)):
        left = [room - weights[0] * (b == bag) for b, room in enumerate(rooms)]
        rest = solve(weights[1:], left)
        if rest is not None:
            return [bag] + rest
    return None
