import java.util.*;

class Solution {
    private final List<List<String>> ans = new ArrayList<>();
    private final Deque<String> stack = new ArrayDeque<>();

    public List<List<String>> solve(String s) {
        dfs(s, 0);
        return ans;
    }

    private void dfs(String s, int idx) {
        if (idx == s.length()) {
            ans.add(new ArrayList<>(stack));
            return;
        }
        for (int i = idx; i < s.length(); i++) {
            if (!pal(s, idx, i)) continue;
            stack.addLast(s.substring(idx, i + 1));
            dfs(s, i);
            stack.removeLast();
        }
    }

    // 양 끝에서부터 비교
    private boolean pal(String s, int a, int b) {
        while (a < b) {
            if (s.charAt(a++) != s.charAt(b--)) return false;
        }
        return true;
    }
}
