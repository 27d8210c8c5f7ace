import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<String> words = new ArrayList<>();
        while (input.hasNext()) words.add(input.next());
        for (int i = words.size(); i >= 0; i--) {
            System.out.println(words.get(i));
        }
    }
}
