from typing import List


class Solution:
    def restoreIpAddresses(self, s: str) -> List[str]:
        res = []

        def backtrack(i, path):
            if len(path) == 4:
                res.append(".".join(path))
                return
            for size in (1, 2, 3):
                if i + size > len(s):
                    break
                seg = s[i:i + size]
                if size > 1 and seg[0] == "0":
                    break
                if int(seg) <= 255:
                    path.append(seg)
                    backtrack(i + size, path)
                    path.pop()

        backtrack(0, [])
        return res
