//! Feedback that was once untrue of these files.

use serde_json::Value;

use crate::support::{Desk, Run, changed, corpus, diagnoses, line_of, notes, solver};

struct Told {
    text: String,
    report: Value,
    run: Run,
}

fn told(name: &str) -> Told {
    told_in("reported", name)
}

fn told_in(set: &str, name: &str) -> Told {
    let (desk, text) = (Desk::sharing(), corpus(&format!("{set}/wrong/{name}")));
    let (report, run) = desk.both(name, &text);
    Told { report, run, text }
}

impl Told {
    #[track_caller]
    fn names(&self, ids: &[&str]) -> &Self {
        assert_eq!(diagnoses(&self.report), ids);
        self
    }

    #[track_caller]
    fn blames(&self, code: &str) -> &Self {
        assert_eq!(self.report["causes"][0]["line"], line_of(&self.text, code), "{}", self.run.out);
        self
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        self.run.says(words);
        self
    }

    #[track_caller]
    fn never_says(&self, words: &str) -> &Self {
        self.run.never_says(words);
        self
    }

    #[track_caller]
    fn never_shows(&self, words: &str) -> &Self {
        self.run.never_shows(words);
        self
    }
}

#[test]
fn a_crash_is_the_headline_and_its_steps_name_no_other_bug() {
    told("no_nonlocal_ex1.py").names(&[]).blames("count += 1").says("`nonlocal count`");
    told("check_crashes_ex1.py").names(&[]).blames("missing_name").never_says("Step ");
    let underflow = told("crash_line_ex1.rs");
    underflow.names(&["usize-underflow"]).says("crash_line_ex1.rs:6");
    assert_eq!(underflow.report["diagnoses"][0]["line"], 6);
}

#[test]
#[ignore = "waits for time limits"]
fn a_hang_is_shown_at_its_cause() {
    let stuck = told("endless_loop_ex2.py");
    stuck.says("ran out of time");
    stuck.blames("col += 1");
    told("iter_samecol_ex2.py").says("a second time").never_shows("grader.place");
}

#[test]
fn wrong_answers_are_never_told_to_add_calls() {
    told("may_be_right_ex1.py").names(&[]).says("- 2 + 0").never_shows("grader.place");
    let half_done = told("half_done_ex1.rs");
    half_done.says("no recursive call yet").never_shows("grader::place");
    assert!(notes(&half_done.report).is_empty());
}

#[test]
#[ignore = "waits for time limits"]
fn a_search_that_is_only_slow_is_told_that_it_does_not_prune() {
    told("slow_ex1.rs").says("does not prune").never_says("never ends");
    told("generate_and_test_ex1.py").names(&["no-pruning"]).never_says("through");
}

#[test]
#[ignore = "waits for time limits"]
fn a_name_is_shown_only_where_the_cause_agrees() {
    told("and_for_or_ex3.rs").names(&[]);
    told("last_row_only_ex1.py").names(&[]).blames("for d in");
    told("by_value_counter_ex1.py").names(&[]).says("while row 0 has none");
    let any_square = told("any_square_ex1.py");
    any_square.blames("hit[y][x] = True").says("not only in the next row.").never_shows("n!");
    told("queens_left_ex1.rs")
        .blames("place(row + 1")
        .says("your answer is n, the size of the board.");
    told("pasted_lesson_ex2.py").names(&["never-started"]).says("nothing has called `place`");
}

#[test]
fn a_marking_loop_is_no_check() {
    told("grid_unmark_ex1.py").blames("blocked[r][c] = value").never_says("never comes to");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn feedback_in_cpp_and_java_says_only_what_happened() {
    told("shallow_clone_ex1.java").names(&["shallow-copy"]).never_says("leaves");
    told("double_call_ex3.java").says("2563").never_shows("5126");
    told("flag_overwritten_ex2.cpp").names(&["partial-scan"]);
    told("remove_index_ex2.java")
        .says("Index 1 out of bounds for length 1")
        .never_shows("length 4");
    let text = corpus("reported/wrong/no_return_base_ex1.java");
    let korean = Desk::new().submit("ex1.java", text, "--lang ko");
    korean.says("탐색이 멈추지 않았어요").says("번 인덱스를").never_says("리스트");
}

#[test]
fn the_compilers_suggestion_is_shown_whole() {
    told("deref_ex3.rs").says("`*count += 1;`");
}

#[test]
#[ignore = "needs g++"]
fn a_build_that_fails_in_cpp_is_told_the_true_reason() {
    told("count_name_ex1.cpp").says("`std::count`");
    told("line_directive_ex1.cpp")
        .says("line_directive_ex1.cpp:2")
        .says("nope")
        .never_says("memory");
    told("huge_array_ex1.cpp").says("array is too large").says("a[40000]").never_shows("extern");
}

#[test]
fn no_step_is_shown_where_the_code_writes_its_queen_to_another_row() {
    told_in("varied", "next-column-passed_ex1.py").blames("col + 1").never_says("puts a queen");
}

#[test]
#[ignore = "needs g++"]
fn a_right_answer_from_misread_steps_is_not_said_to_have_none() {
    told_in("varied", "start-per-column_ex1.cpp")
        .says("does not make the expected steps")
        .never_says("puts a queen");
}

#[test]
fn a_search_that_dies_out_at_once_is_not_given_two_names_by_chance() {
    told_in("varied", "insert-as-test_ex1.rs").names(&[]).never_says("has left");
}

#[test]
fn a_base_case_is_not_blamed_for_a_board_that_is_not_yet_full() {
    told_in("varied", "count-for-sum_ex1.rs").never_says("every choice is made");
}

#[test]
fn a_search_that_never_turns_back_is_not_given_two_names_by_chance() {
    told_in("varied", "not-binds-first_ex2.py").names(&[]).blames("not col[c]");
}

#[test]
fn a_break_with_a_label_is_what_leaves_the_row() {
    told_in("varied", "label-breaks-the-row_ex1.rs").blames("break 'cols").never_says("gives {0}");
}

#[test]
#[ignore = "needs g++"]
fn a_lambda_that_gives_nothing_has_no_result_to_drop() {
    told_in("varied", "later-boards-overwrite_ex2.cpp").blames("dfs();").never_says("a result");
}

#[test]
#[ignore = "needs g++"]
fn a_false_test_is_not_said_to_end_a_call_that_a_return_ends() {
    told_in("varied", "indent-is-no-block_ex3.cpp").blames("return;");
}

#[test]
#[ignore = "needs g++"]
fn an_undo_in_a_deeper_call_is_not_taken_for_that_of_the_queen_above() {
    told_in("varied", "unmarks-after-the-loop_ex1.cpp").never_says("This undo changes");
}

#[test]
#[ignore = "needs g++"]
fn a_row_that_moves_too_far_is_not_named_for_the_marks_that_it_leaves() {
    told_in("varied", "pre-increment-argument_ex1.cpp").names(&[]).blames("++row");
}

#[test]
#[ignore = "needs g++"]
fn no_test_is_said_to_let_a_square_through_where_one_saw_the_attack() {
    told_in("varied", "semicolon-after-if_ex1.cpp")
        .blames("(safe(r));")
        .never_says("{1,0} through");
    told_in("varied", "safe-if-one-misses_ex3.cpp").blames("x[i] != col").never_says("through");
}

#[test]
fn no_step_is_shown_where_a_turn_takes_out_a_queen_that_it_did_not_place() {
    told_in("varied", "pop-outside-the-if_ex1.rs").blames("stack.pop()").never_says("puts a queen");
}

#[test]
#[ignore = "needs g++"]
fn a_queen_that_is_read_in_another_row_is_not_said_to_block_from_her_own() {
    let unpopped = told_in("varied", "back-is-not-pop_ex2.cpp");
    unpopped.blames("q.back()");
    unpopped.says("Step 6 on 3×3 puts a queen on row 1, column 2").never_says("still blocks");
}

#[test]
fn a_search_that_starts_a_row_down_is_told_of_no_square_in_the_top_row() {
    told_in("varied", "starts-at-row-one_ex2.py").blames("queens(q, 1)").never_shows("0,0");
}

#[test]
#[ignore = "needs a JDK"]
fn calls_that_jump_between_rows_do_not_fill_a_board() {
    let jumps = told_in("varied", "recurses-on-column_ex2.java");
    jumps.blames("put(col + 1)").never_says("every choice is made").never_shows("place 2,5");
}

#[test]
#[ignore = "needs g++"]
fn a_loop_whose_squares_cannot_be_told_is_not_said_to_miss_one() {
    told_in("varied", "scan-takes-own-row_ex1.cpp").blames("i <= row").never_says("never comes");
}

#[test]
fn threads_lose_none_of_each_others_steps() {
    let (desk, threads) = (Desk::new(), solver("observed/threads_ex1.rs"));
    for _ in 0..8 {
        desk.submit("ex1.rs", &threads, "").exits(0);
    }
}

#[test]
fn the_thread_that_starts_first_does_not_decide_the_feedback() {
    let wrong = changed(&solver("observed/threads_ex1.rs"), "= (0..n)", "= (1..n)");
    // One thread ends before the next starts, from the left or from the right.
    let in_turn = changed(&wrong, ")).collect();", ").join().unwrap()).collect();");
    let from_left = changed(&in_turn, ".map(|job| job.join().unwrap())", "");
    let from_right = changed(&from_left, "(1..n)", "(1..n).rev()");
    let [left, right] = [from_left, from_right].map(|text| Desk::new().report("ex1.rs", text));
    assert_eq!(left["evidence"]["step"]["number"], 1);
    assert_eq!(left["evidence"]["step"], right["evidence"]["step"]);
}

#[test]
fn a_search_among_threads_has_only_the_cause_that_an_edit_proved() {
    let wrong = solver("observed/threads_ex1.rs").replace("!= up", "== up");
    let causes = &Desk::new().report("ex1.rs", &wrong)["causes"];
    assert_eq!(causes[0]["line"], line_of(&wrong, "== up"));
    assert_eq!((&causes[0]["checked"], &causes[1]), (&Value::Bool(true), &Value::Null));

    let twice_wrong = wrong.replace("col in 0..n", "col in 1..n");
    let causes = &Desk::new().report("ex1.rs", twice_wrong)["causes"];
    assert_eq!([&causes[0]["checked"], &causes[1]["checked"]], [true, true]);
}

#[test]
fn a_check_that_is_made_is_not_called_missing_where_its_mark_is_wrong() {
    told_in("varied", "marks-other-row_ex3.rs").names(&[]).says("lets 1,1 through");

    let mark = "d2[row + col] = True";
    let unmarked = changed(&corpus("reported/right/mended-false_in_loop_ex2.py"), mark, "True");
    let run = Desk::new().submit("ex2.py", &unmarked, "");
    run.says("with one more statement").never_says("not checked");
}

#[test]
#[ignore = "needs a JDK"]
fn a_list_is_not_called_an_array() {
    let crashed = told_in("varied", "list-read-past-end_ex2.java");
    crashed.says("used index 0 where the length is 0").never_says("array");
}

#[test]
fn the_dead_ends_of_a_check_that_errs_both_ways_are_not_taken_for_tries() {
    let both_ways = told_in("varied", "enumerate-then-rev_ex3.rs");
    both_ways.says("Step 3 on 4×4 puts a queen on row 2, column 3");
    // The solver's answer is its own count of placements.
    both_ways.says("14 (want 8) 14 (want 8)");
}

#[test]
#[ignore = "needs a JDK"]
fn a_queen_in_the_answer_of_a_solver_that_checks_first_is_no_try() {
    told_in("varied", "for-each-gives-values_ex2.java")
        .says("Step 4 on 2×2 puts a queen on row 1, column 0")
        .blames("row - q");
}

#[test]
#[ignore = "needs a JDK"]
fn a_second_call_in_one_turn_goes_on_under_the_same_queen() {
    let twice = told_in("varied", "searches-twice_ex3.java");
    twice.says("goes on to row 3, column 2").says("19 (want 8) 19 (want 8)");
}

#[test]
#[ignore = "needs a JDK"]
fn an_undo_that_empties_a_set_is_the_cause() {
    told_in("varied", "clears-the-sets_ex3.java").blames("files.clear()");
}

#[test]
#[ignore = "needs a JDK"]
fn a_check_that_reads_wrong_values_is_not_called_missing() {
    let fed_wrongly = told_in("varied", "digits-as-chars_ex2.java");
    fed_wrongly.names(&["no-column-check"]).says("q = 48").never_says("not checked");
}

#[test]
fn a_wrong_push_or_pop_is_a_cause_of_an_attacked_square() {
    told_in("varied", "pops-the-set_ex1.py").says(".pop()").says("still needs");
    told_in("varied", "slices-off-first_ex2.py").says("self.queens = self.queens[1:]");
    told_in("varied", "pushes-the-row_ex2.rs").says("q.push(row)");
}

#[test]
#[ignore = "needs g++"]
fn a_verdict_that_nothing_reads_is_the_cause() {
    told_in("varied", "call-outside-if_ex1.cpp").blames("promising(r);");
    told_in("varied", "comma-for-and_ex3.cpp").blames("if (!v[x],");
}
