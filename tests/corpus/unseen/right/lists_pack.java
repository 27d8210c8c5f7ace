import java.util.*;

class Solution {
    List<List<Integer>> bags = new ArrayList<>();

    boolean place(int[] weights, int[] rooms, int item) {
        if (item < 0) return true;
        for (int b = 0; b < rooms.length; b++) {
            List<Integer> bag = bags.get(b);
            if (bag.stream().mapToInt(i -> weights[i]).sum() + weights[item] > rooms[b]) continue;
            bag.add(item);
            if (place(weights, rooms, item - 1)) return true;
            bag.remove(bag.size() - 1);
        }
        return false;
    }

    public int[] solve(int[] weights, int[] rooms) {
        for (int room : rooms) bags.add(new ArrayList<>());
        if (!place(weights, rooms, weights.length - 1)) return null;
        int[] answer = new int[weights.length];
        for (int b = 0; b < rooms.length; b++) for (int item : bags.get(b)) answer[item] = b;
        return answer;
    }
}
