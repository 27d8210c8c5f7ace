import grader

n = int(input())
hats = []


def give(person):
    if person > n:
        print(*hats)
        return
    for hat in range(1, n + 1):
        if hat != person and hat not in hats:
            grader.place(person, hat)
            hats.append(hat)
            give(person + 1)
            hats.pop()
            grader.remove(person, hat)


give(1)
