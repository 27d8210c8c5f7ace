import java.util.concurrent.atomic.AtomicInteger;

class Solution {
    public int solution(int n) {
        final AtomicInteger answer = new AtomicInteger();
        final StringBuilder path = new StringBuilder();
        new Runnable() {
            @Override
            public void run() {
                if (path.length() == n) { answer.incrementAndGet(); return; }
                outer:
                for (char c = '0'; c < '0' + n; c++) {
                    for (int i = 0; i < path.length(); i++) {
                        int gap = Math.abs(path.charAt(i) - c);
                        if (gap == 0 || gap == path.length() - i) continue outer;
                    }
                    path.append(c);
                    run();
                    path.setLength(path.length() - 1);
                }
            }
        }.run();
        return answer.get();
    }
}
