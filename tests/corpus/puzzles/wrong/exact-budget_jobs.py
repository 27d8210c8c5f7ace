def solve(cost, budget):
    n = len(cost)
    job_of = {}

    def staff(job, left):
        if left <= 0:
            return False
        if job == n:
            return True
        for worker in reversed(range(n)):
            if worker not in job_of and cost[worker][job] > 0:
                job_of[worker] = job
                if staff(job + 1, left - cost[worker][job]):
                    return True
                del job_of[worker]
        return False

    if staff(0, budget):
        return [job_of[worker] for worker in range(n)]
    return None
