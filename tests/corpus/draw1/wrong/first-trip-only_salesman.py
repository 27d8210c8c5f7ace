def travel(cost, here, left, paid):
    if not left:
        if cost[here][0] == 0:
            return -1
        return paid + cost[here][0]
    for city in sorted(left):
        if cost[here][city] > 0:
            result = travel(cost, city, left - {city}, paid + cost[here][city])
            if result != -1:
                return result
    return -1


def solve(cost):
    return travel(cost, 0, set(range(1, len(cost))), 0)
