class Solution(object):
    def restoreIpAddresses(self, s):
        self.result = []
        self.helper(s, 0, 0, "")
        return self.result

    def helper(self, s, pos, dots, current):
        if dots == 4:
            if pos == len(s):
                self.result.append(current[:-1])
            return
        for j in range(pos + 1, pos + 3):
            if j > len(s):
                return
            chunk = s[pos:j]
            if chunk.startswith("0"):
                continue
            if int(chunk) > 255:
                continue
            self.helper(s, j, dots + 1, current + chunk + ".")
