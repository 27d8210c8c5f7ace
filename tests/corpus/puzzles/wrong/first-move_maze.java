import java.util.*;

class Solution {
    static int[][] MOVES = {{1, 0}, {0, 1}, {0, -1}, {-1, 0}};
    static boolean[][] visited;
    static List<int[]> route = new ArrayList<>();

    static boolean find(String[] maze, int r, int c) {
        visited[r][c] = true;
        route.add(new int[] {r, c});
        if (r == maze.length - 1 && c == maze[0].length() - 1) return true;
        for (int[] move : MOVES) {
            int nr = r + move[0], nc = c + move[1];
            if (nr < 0 || nc < 0 || nr >= maze.length || nc >= maze[0].length()) continue;
            if (visited[nr][nc] || maze[nr].charAt(nc) == '#') continue;
            return find(maze, nr, nc);
        }
        route.remove(route.size() - 1);
        return false;
    }

    static List<int[]> solve(String[] maze) {
        visited = new boolean[maze.length][maze[0].length()];
        return find(maze, 0, 0) ? route : null;
    }
}
