import java.util.*;

class Solution {
    static boolean pack(int[] weights, int[] rooms, int[] bags, int item) {
        if (item == weights.length) return true;
        for (int bag = 0; bag < rooms.length; bag++) {
            rooms[bag] -= weights[item];
            bags[item] = bag;
            if (rooms[bag] >= 0 && pack(weights, rooms, bags, item + 1)) return true;
            rooms[item % rooms.length] += weights[item];
        }
        return false;
    }

    static int[] solve(int[] weights, int[] rooms) {
        int[] bags = new int[weights.length];
        return pack(weights, rooms, bags, 0) ? bags : null;
    }
}
