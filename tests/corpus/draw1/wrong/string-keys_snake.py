def rotate(direction, c):
    r, col = direction
    if c == "L":
        return (-col, r)
    return (col, -r)


def simulate(size, apples, commands):
    body = [(1, 1)]
    direction = (0, 1)
    sec = 0
    while True:
        sec += 1
        head = (body[0][0] + direction[0], body[0][1] + direction[1])
        if min(head) < 1 or max(head) > size:
            return sec
        if head in body:
            return sec
        body.insert(0, head)
        if head in apples:
            apples.discard(head)
        else:
            body.pop()
        if sec in commands:
            direction = rotate(direction, commands[sec])


size = int(input())
apples = set()
for i in range(int(input())):
    apples.add(tuple(map(int, input().split())))
commands = dict()
for i in range(int(input())):
    when, where = input().split()
    commands[when] = where
print(simulate(size, apples, commands))
