def solve(weights, rooms):
    order = sorted(range(len(weights)), key=lambda i: -weights[i])
    bag_of = {}

    def go(k):
        if k == len(order):
            return True
        item, tried = order[k], set()
        for bag, room in enumerate(rooms):
            if room < weights[item] or room in tried:
                continue
            tried.add(room)
            rooms[bag] -= weights[item]
            bag_of[item] = bag
            if go(k + 1):
                return True
            rooms[bag] = room
        return False

    return [bag_of[i] for i in range(len(weights))] if go(0) else None
