def conflict(args, pieces, piece):
    (cost, budget), (worker, job) = args, piece
    if not (0 <= worker < len(cost) and 0 <= job < len(cost)):
        return "there is no such worker or job."
    if cost[worker][job] == 0:
        return "that worker cannot do that job."
    if any(worker == other for other, _ in pieces):
        return "that worker has a job already."
    if any(job == other for _, other in pieces):
        return "that job is taken."
    if sum(cost[w][j] for w, j in [*pieces, piece]) > budget:
        return "the hours are then over the budget."
    return None


def check(args, answer, expected):
    if answer is None:
        return None if expected is None else "it can be done."
    if len(answer) != len(args[0]):
        return "every worker needs one job."
    pieces = list(enumerate(answer))
    reasons = (conflict(args, pieces[:at], piece) for at, piece in enumerate(pieces))
    return next(filter(None, reasons), None)


def draw(args, pieces):
    n = len(args[0])
    return [["x" if (w, j) in pieces else "." for j in range(n)] for w in range(n)]
