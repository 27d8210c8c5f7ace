package app;

import java.util.Scanner;
import model.*;

public class Main {
    public static void main(String[] args) {
        Board board = new Board(new Scanner(System.in).nextInt());
        board.fill(0);
        System.out.println("placements: " + board.placements);
    }
}
