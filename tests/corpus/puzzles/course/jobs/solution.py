import grader


def solve(cost, budget):
    jobs = []

    def give(worker, hours):
        if worker == len(cost):
            return True
        for job, needed in enumerate(cost[worker]):
            if needed and job not in jobs and hours + needed <= budget:
                grader.place(worker, job)
                jobs.append(job)
                if give(worker + 1, hours + needed):
                    return True
                jobs.pop()
                grader.remove(worker, job)
        return False

    return jobs if give(0, 0) else None
