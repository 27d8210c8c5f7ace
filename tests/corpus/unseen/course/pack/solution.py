import grader


def solve(weights, rooms):
    bags = []

    def pack(item):
        if item == len(weights):
            return True
        for bag in range(len(rooms)):
            if weights[item] <= rooms[bag]:
                grader.place(item, bag)
                rooms[bag] -= weights[item]
                bags.append(bag)
                if pack(item + 1):
                    return True
                bags.pop()
                rooms[bag] += weights[item]
                grader.remove(item, bag)
        return False

    return bags if pack(0) else None
