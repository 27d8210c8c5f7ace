import java.util.*;

class Solution {
    private int[] numbers;
    private boolean[] busy;
    private final List<Integer> starts = new ArrayList<>();
    private int[] answer;

    public int[] solve(int[] numbers) {
        this.numbers = numbers;
        busy = new boolean[2 * numbers.length];
        answer = null;
        backtrack();
        return answer;
    }

    private void backtrack() {
        if (starts.size() == numbers.length) {
            answer = new int[busy.length];
            for (int i = 0; i < numbers.length; i++) {
                answer[starts.get(i)] = numbers[i];
                answer[starts.get(i) + numbers[i] + 1] = numbers[i];
            }
            return;
        }
        int k = numbers[starts.size()];
        for (int a = 0, b = k + 1; b < busy.length && answer == null; a++, b++) {
            if (busy[a] || busy[b]) continue;
            busy[a] = busy[b] = true;
            starts.add(a);
            backtrack();
            starts.remove(starts.size() - 1);
            busy[a] = busy[b] = false;
        }
    }
}
