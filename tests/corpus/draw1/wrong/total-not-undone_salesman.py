class Trip:
    def __init__(self, cost):
        self.cost = cost
        self.route = [0]
        self.total = 0
        self.best = -1

    def extend(self):
        last = self.route[-1]
        if len(self.route) == len(self.cost):
            back = self.cost[last][0]
            if back > 0 and (self.best == -1 or self.total + back < self.best):
                self.best = self.total + back
            return
        for city, price in enumerate(self.cost[last]):
            if price == 0 or city in self.route:
                continue
            self.route.append(city)
            self.total += price
            self.extend()
            self.route.pop()


def solve(cost):
    trip = Trip(cost)
    trip.extend()
    return trip.best
