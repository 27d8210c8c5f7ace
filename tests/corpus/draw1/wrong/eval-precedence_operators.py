def make(chosen):
    if len(chosen) == len(signs):
        expr = nums[0]
        for k in range(len(chosen)):
            expr += chosen[k] + nums[k + 1]
        values.add(int(eval(expr)))
        return
    for k in range(len(signs)):
        if not used[k]:
            used[k] = True
            chosen.append(signs[k])
            make(chosen)
            chosen.pop()
            used[k] = False


n = int(input())
nums = input().split()
counts = list(map(int, input().split()))
signs = "+" * counts[0] + "-" * counts[1] + "*" * counts[2] + "/" * counts[3]
used = [False] * len(signs)
values = set()
make([])
print(max(values))
print(min(values))
