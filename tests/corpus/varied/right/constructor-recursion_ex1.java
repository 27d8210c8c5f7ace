public class Node {
    final int leaves;

    Node(int n, String path) {
        super();
        int sum = path.length() == n ? 1 : 0;
        for (char ch = 'a'; ch < 'a' + n; ch++) {
            boolean ok = true;
            for (int i = 0; i < path.length(); i++) {
                int gap = Math.abs(path.charAt(i) - ch);
                if (gap == 0 || gap == path.length() - i) ok = false;
            }
            if (ok) sum += new Node(n, path + ch).leaves;
        }
        leaves = sum;
    }

    static int solve(int n) { return new Node(n, "").leaves; }
}
