def solve(weights, rooms):
    load = [0] * len(rooms)
    where = [-1] * len(weights)

    def put(i):
        if i == len(weights):
            return True
        for b in range(len(rooms)):
            if load[b] + weights[i] <= rooms[b]:
                load[b] += weights[i]
                where[i] = b
                if put(i + 1):
                    return True
        return False

    return where if put(0) else None
