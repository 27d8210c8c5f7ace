"""A piece is (stop, city). The trip starts at city 0, which is stop 0 and needs no piece."""


def conflict(args, pieces, piece):
    cost, (stop, city) = args[0], piece
    route = [0] + [other for _, other in pieces]
    if stop != len(route) or not 0 <= city < len(cost):
        return "that is not the next stop, or not a city."
    if city in route:
        return f"city {city} is already visited."
    if cost[route[-1]][city] == 0:
        return f"there is no road from {route[-1]} to {city}."
    return None
