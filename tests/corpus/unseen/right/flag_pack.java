import java.util.*;

class Solution {
    static int[] best;

    static void search(int[] weights, int[] rooms, int[] bags, int item) {
        if (best != null) return;
        if (item == weights.length) {
            best = bags.clone();
            return;
        }
        for (int bag = 0; bag < rooms.length; bag++) {
            if (rooms[bag] < weights[item]) continue;
            rooms[bag] -= weights[item];
            bags[item] = bag;
            search(weights, rooms, bags, item + 1);
            rooms[bag] += weights[item];
        }
    }

    static int[] solve(int[] weights, int[] rooms) {
        search(weights, rooms, new int[weights.length], 0);
        return best;
    }
}
